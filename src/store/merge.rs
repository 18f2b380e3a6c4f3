//! Adds up the shards of a run.

use super::record::Record;
use super::{course_file, run_file};
use crate::base::error::{Error, Result};
use crate::base::failure::Failure;
use crate::base::mention::value;
use crate::base::message::{Blame, Message, Text, require, text};
use crate::base::task;
use crate::base::words::format_percent;
use crate::engine::Shard;
use crate::games::TableName;
use crate::run::{Part, Run};
use std::collections::BTreeMap;
use std::path::Path;

/// The whole run, from the folders of all its shards in any order.
///
/// The error lists every folder that is damaged, unfinished, repeated or from another run, and the
/// shards that are left to play.
pub fn merge(folders: &[impl AsRef<Path>]) -> Result<Run> {
    Ok(add_up(folders)?)
}

/// Does what [`merge`] does, with an error that each front end can word in its own way.
pub(crate) fn add_up(folders: &[impl AsRef<Path>]) -> Result<Run, Failure> {
    require!(!folders.is_empty(), "there are no folders to merge");
    let mut sum = None::<Sum>;
    let mut problems = Vec::new();
    task::begin("Merging".into());
    for (index, folder) in folders.iter().map(AsRef::as_ref).enumerate() {
        task::advance(index as f64 / folders.len() as f64);
        let added = load_shard(folder).and_then(|shard| match &mut sum {
            Some(sum) => sum.add(folder, shard),
            none => none.insert(Sum::new(folder, &shard)?).add(folder, shard),
        });
        match added {
            Err(error @ Error::Io { .. }) => return Err(error.into()),
            Err(problem) => problems.push(problem.message().text()),
            Ok(()) => {}
        }
    }
    problems.extend(sum.as_ref().and_then(Sum::missing));
    match sum {
        Some(mut sum) if problems.is_empty() => {
            // A course is of use only if every shard has it.
            if !sum.run.parts.iter().all(Part::is_followed) {
                sum.run.forget_course();
            }
            sum.run.check_totals()?;
            Ok(sum.run)
        }
        _ => {
            let cause = problems
                .into_iter()
                .fold(text!["cannot merge:"], |all, problem| text![all, "\n  ", problem]);
            Err(Message::mistake(Blame::Setting("folders"), cause).into())
        }
    }
}

fn load_shard(folder: &Path) -> Result<Run> {
    let mut shard = run_file::load(folder)?;
    course_file::load(&Record::read(folder), &mut shard);
    Ok(shard)
}

struct Sum<'a> {
    run: Run,
    /// The folder that the others must agree with.
    first: &'a Path,
    shards: u64,
    added: BTreeMap<u64, &'a Path>,
}

impl<'a> Sum<'a> {
    fn new(first: &'a Path, shard: &Run) -> Result<Self> {
        let mut run = Run::new(shard.experiment.clone(), Shard::WHOLE)?;
        if shard.wants_course() {
            run.request(TableName::Course);
        }
        Ok(Self { run, first, shards: shard.shard.count, added: BTreeMap::new() })
    }

    fn add(&mut self, folder: &'a Path, shard: Run) -> Result<()> {
        let refuse = |problem: String| Err(Error::unusable(folder, problem));
        let first = self.first.display();
        let number = shard.shard;
        if let Some(difference) = shard.experiment.difference(&self.run.experiment) {
            return refuse(format!("is from a run with {difference} than {first}"));
        }
        if number.count != self.shards {
            return refuse(format!("is shard {number}, but {first} is one of {}", self.shards));
        }
        if !shard.is_finished() {
            let done = format_percent(shard.progress().fraction, 1);
            let part = if number == Shard::WHOLE {
                "the run".to_owned()
            } else {
                format!("shard {number}")
            };
            return refuse(format!(
                "{part} is unfinished ({done} done); the same command resumes it"
            ));
        }
        if let Some(twin) = self.added.get(&number.index) {
            return refuse(format!("shard {number} is repeated: it is also in {}", twin.display()));
        }
        self.added.insert(number.index, folder);
        let parts = self.run.parts.iter_mut().zip(&shard.parts);
        for (sum, part) in parts.filter(|(_, part)| part.blocks_done > 0) {
            sum.merge(part);
        }
        Ok(())
    }

    /// Lists them as Slurm's `--array` takes them.
    fn missing(&self) -> Option<Text> {
        let missing: Vec<_> = (1..=self.shards)
            .filter(|index| !self.added.contains_key(index))
            .map(Into::into)
            .collect();
        let list = crate::run::experiment::as_list(&missing);
        let shards = self.shards;
        let (noun, verb) = if missing.len() == 1 { ("shard", "is") } else { ("shards", "are") };
        // A whole run that was refused is not missing as well.
        (!missing.is_empty() && shards > 1).then(|| {
            let first = self.first.display();
            let rerun = value("shard", format!("I/{shards}"));
            text![
                "{noun} {list} of {shards} {verb} missing from the run in {first}; rerun with ",
                rerun,
                " for I = {list}"
            ]
        })
    }
}
