//! The study from start to report, as every front end runs it.

use crate::app::answer::report::Report;
use crate::app::answer::{Options, Out, Watch};
use crate::app::{self};
use crate::base::error::Result;
use crate::base::message::Message;
use crate::present::study::Study;
use crate::store::{Before, Folder};
use crate::table::CsvStyle;
use std::path::{Path, PathBuf};

impl Study {
    /// Plays and writes each run under `path`, and then a report. Returns the path of the page, and the findings.
    ///
    /// Whatever could stop it is checked before a game is played.
    pub(crate) fn carry_out(
        &mut self,
        path: &Path,
        force: bool,
        style: CsvStyle,
        options: Options,
        watch: &mut Watch<'_>,
    ) -> Result<(PathBuf, String)> {
        let coming: Vec<_> = self.runs().map(|(name, run)| (name, &*run)).collect();
        let mut report = Report::open_for(path, force, &coming)?;
        let (mut outs, mut saved) = (Vec::new(), Vec::new());
        for (name, run) in coming {
            let mut folder = Folder::open(path.join(name))?;
            saved.push(watch.supervise(|| folder.resume(run.clone(), force))??);
            outs.push(Out { folder, style });
        }
        if outs.iter().any(|out| out.folder.before() != Before::Same) {
            report.remove()?;
        }

        // A study is there to be repeated, so one that was finished is played afresh.
        let is_stopped = !report.exists() || saved.iter().any(|run| !run.is_finished());
        if is_stopped && saved.iter().any(|run| run.progress().games > 0) {
            watch.tell([Message::note(format!("Resuming the study in {}.", path.display()))]);
            self.runs().zip(saved).for_each(|((_, run), saved)| *run = saved);
        }
        for ((name, run), out) in self.runs().zip(&mut outs) {
            watch.subject = Some(name);
            app::answer::carry_out(run, options, Some(out), true, watch)?;
        }
        watch.subject = None;
        Ok((report.carry_out(options, watch)?, watch.supervise(|| self.findings())??))
    }
}
