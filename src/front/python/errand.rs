//! The commands that need threads or files.

use super::{PlayedGame, Question, Start, Watch};
use crate::app::answer::report::Report;
use crate::app::answer::{Options, Out};
use crate::app::{self};
use crate::base::error::{Error, Result};
use crate::present::study::Study;
use crate::run::Run;
use crate::store::{
    run_file, {self},
};
use crate::table::{CsvStyle, Format};
use std::fs::File;
use std::path::{Path, PathBuf};

/// How a command is carried out. None of it changes a figure.
#[derive(Default)]
pub struct Errand {
    /// As `--force`.
    pub force: bool,
    /// As `--decimal-comma`.
    pub style: CsvStyle,
    /// As `--threads` and `--kernel`.
    pub options: Options,
}

impl Errand {
    /// `play`.
    pub fn tell(
        question: &Question,
        start: &Start,
        with_trace: bool,
        format: Format,
        watch: &mut Watch<'_>,
    ) -> Result<PlayedGame> {
        let seed = app::answer::draw_seed()?;
        watch.supervise(|| super::tell(question, start, seed, with_trace, format))?
    }

    /// `enumerate`, `sample` or `solve`.
    pub fn run(
        &self,
        question: &Question,
        out: Option<&Path>,
        watch: &mut Watch<'_>,
    ) -> Result<Run> {
        let (run, folder) = app::answer::take_up(question, self.options, out, self.force, watch)?;
        self.finish(run, folder, watch)
    }

    /// `merge`. Only the question's table counts.
    pub fn merge(
        &self,
        question: &Question,
        shards: &[PathBuf],
        out: &Path,
        watch: &mut Watch<'_>,
    ) -> Result<Run> {
        let (run, folder) = app::answer::take_in(shards, question.table, out, self.force, watch)?;
        self.finish(run, Some(folder), watch)
    }

    fn finish(
        &self,
        mut run: Run,
        folder: Option<store::Folder>,
        watch: &mut Watch<'_>,
    ) -> Result<Run> {
        let mut out = folder.map(|folder| Out { folder, style: self.style });
        app::answer::carry_out(&mut run, self.options, out.as_mut(), true, watch)?;
        Ok(run)
    }

    /// `report`. Returns the path of the page.
    pub fn report(&self, folder: &Path, watch: &mut Watch<'_>) -> Result<PathBuf> {
        Report::open(folder, self.force)?.carry_out(self.options, watch)
    }

    /// `study`, with the question's games, seed and claim. Returns the findings and the path of the page.
    pub fn study(
        &self,
        question: &Question,
        out: &Path,
        watch: &mut Watch<'_>,
    ) -> Result<(String, PathBuf)> {
        let seed = question.seed.map_or_else(app::answer::draw_seed, Ok)?;
        let mut study = Study::new(question.games, seed, question.threshold, question.confidence)?;
        let (page, findings) = study.carry_out(out, self.force, self.style, self.options, watch)?;
        Ok((findings, page))
    }
}

/// What a file gives to `play`.
pub fn start_in_file(question: &Question, path: &Path) -> Result<Start> {
    let rules = question.first_rules();
    Ok(store::read_input(File::open(path), &path.display().to_string(), |text| {
        rules.game().start_in(text)
    })?)
}

/// A run as text, to send to another process.
pub fn pack(run: &Run) -> Result<String> {
    super::text(|out| run_file::write(run, run.is_finished(), out))
}

/// The run that [`pack`] was given.
pub fn unpack(text: &str) -> Result<Run> {
    Ok(run_file::parse(text).map_err(|problem| Error::Invalid(format!("the run {problem}")))?.run)
}
