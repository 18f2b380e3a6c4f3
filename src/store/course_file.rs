//! Keeps the course of a run's games, so that they are followed only once.
//!
//! `course.csv` would not serve: it lacks the spread of the overtakes, and a stopped run has none.
//! docs/run-json.md has this file's format, which every later release must read.

use super::origin::Origin;
use super::record::Record;
use super::removal::Removal;
use super::writer::FolderWriter;
use crate::base::error::Result;
use crate::engine::stats::course::{Course, PackedNumbers};
use crate::games::TableName;
use crate::run::Run;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fs::File;
use std::io::BufReader;

pub(super) const COURSE_FILE: &str = ".warodds.course";
/// The course that goes with `run.before-growing.json`.
pub(super) const COURSE_BEFORE_GROWING: &str = ".warodds.course.before-growing";

/// A combination's number of blocks, and their course if they were followed.
type StoredPart<'a> = (u64, Option<StoredCourse<'a>>);

/// The shape of format 1, which stays as it is whatever becomes of [`Course`].
#[derive(Serialize, Deserialize)]
struct StoredCourse<'a> {
    changes: Cow<'a, [u8]>,
    squared_overtakes: u128,
    overtakes: u64,
    comebacks: u64,
}

impl<'a> StoredCourse<'a> {
    fn new(course: &'a Course) -> Self {
        let &Course { ref changes, squared_overtakes, overtakes, comebacks } = course;
        Self { changes: Cow::Borrowed(&changes.0), squared_overtakes, overtakes, comebacks }
    }

    fn into_course(self) -> Course {
        let Self { changes, squared_overtakes, overtakes, comebacks } = self;
        let changes = PackedNumbers(changes.into_owned());
        Course { changes, squared_overtakes, overtakes, comebacks }
    }
}

pub(super) fn origin(run: &Run) -> Origin {
    Origin::of_games(&run.experiment, run.shard)
}

/// The blocks of a run whose games have been followed.
pub(super) fn blocks_followed(run: &Run) -> u64 {
    run.parts.iter().filter(|part| part.is_followed()).map(|part| part.blocks_done).sum()
}

/// Writes each combination's number of blocks, and their course.
pub(super) fn save(writer: &mut FolderWriter, run: &Run) -> Result<()> {
    let parts: Vec<StoredPart<'_>> = run
        .parts
        .iter()
        .map(|part| (part.blocks_done, part.course.get().map(StoredCourse::new)))
        .collect();
    let (mut staged, ()) =
        writer.stage(COURSE_FILE, |out| Ok(serde_json::to_writer(out, &parts)?))?;
    staged.describe(origin(run), None);
    writer.put_in_place(staged)
}

/// Gives a run the course that is saved of its very games, and notes that it was asked for.
pub(super) fn load(record: &Record, run: &mut Run) {
    let Some(parts) = [COURSE_FILE, COURSE_BEFORE_GROWING]
        .iter()
        .find_map(|file| read(record, file, origin(run)))
    else {
        return;
    };
    for (part, (blocks_done, course)) in run.parts.iter_mut().zip(parts) {
        if let Some(course) = course.filter(|_| blocks_done == part.blocks_done) {
            part.course = course.into_course().into();
        }
    }
    run.request(TableName::Course);
}

/// Keeps a copy of the course of a run that is about to grow, if it has one.
pub(super) fn set_aside_before_growing(
    writer: &mut FolderWriter,
    removal: &mut Removal,
) -> Result<()> {
    let record = writer.record();
    let Some(origin) = record.matching_entry(COURSE_FILE).and_then(|entry| entry.origin) else {
        return Ok(());
    };
    let path = record.path(COURSE_FILE);
    let (mut staged, _) =
        writer.stage(COURSE_BEFORE_GROWING, |out| std::io::copy(&mut File::open(path)?, out))?;
    staged.describe(origin, None);
    removal.delete_on_failure(writer.record().path(COURSE_BEFORE_GROWING));
    writer.put_in_place(staged)
}

fn read(record: &Record, file: &str, origin: Origin) -> Option<Vec<StoredPart<'static>>> {
    record.matching_entry(file).filter(|entry| entry.origin == Some(origin))?;
    let file = File::open(record.path(file)).ok()?;
    serde_json::from_reader(BufReader::new(file)).ok()
}
