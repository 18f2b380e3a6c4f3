//! The study from start to report.

use super::report;
use super::runs;
use super::runs::interruption_notice;
use super::{Answer, Found, Watch};
use crate::app::question::Question;
use crate::base::error::{Error, Result};
use crate::base::failure::Failure;
use crate::base::message::Message;
use crate::present::study::Study;
use crate::store::{Folder, Predecessor};
use std::path::Path;

pub(super) fn answer_study(question: &Question, watch: &mut Watch<'_>) -> Result<Answer, Failure> {
    // A study's settings are checked as those of its sample of dice.
    question.run(0)?;
    let path = question.settings.out.clone().unwrap_or_default();
    play_study(question, &path, watch).map_err(|error| match error {
        Error::Interrupted => interruption_notice(Some(&path)).into(),
        error => error.into(),
    })
}

/// Plays the study and writes its report. Whatever could stop it is checked before a game is played.
fn play_study(question: &Question, path: &Path, watch: &mut Watch<'_>) -> Result<Answer> {
    let settings = &question.settings;
    let force = question.settings.force;
    let mut study = Study::new(
        settings.games,
        settings.seed().unwrap_or_default(),
        settings.threshold,
        settings.confidence,
    )?;
    let coming: Vec<_> = study.runs().map(|(name, run)| (name, &*run)).collect();
    let mut report = report::open_for_study(path, force, &coming)?;
    let mut folders = Vec::new();
    let mut saved = Vec::new();
    for (name, run) in coming {
        let mut folder = Folder::open(path.join(name))?;
        folder.coming_report = Some(path.to_owned());
        saved.push(watch.supervise(|| folder.resume(run.clone(), force))?);
        folders.push(folder);
    }
    if folders.iter().any(|folder| folder.predecessor() != Predecessor::Same) {
        report.remove_report()?;
        watch.notify(report.take_notices());
    }

    // A study is there to be repeated, so one that was finished is played afresh.
    let is_stopped = !report.has_report() || saved.iter().any(|run| !run.is_finished());
    if is_stopped && saved.iter().any(|run| run.progress().games > 0) {
        watch.notify([Message::note(format!("Resuming the study in {}.", path.display()))]);
        for ((_, run), saved) in study.runs().zip(saved) {
            *run = saved;
        }
    }
    for ((name, run), folder) in study.runs().zip(&mut folders) {
        watch.subject = Some(name);
        runs::finish(question, run, Some(folder), watch)?;
    }
    watch.subject = None;
    let page = report::write_watched(&mut report, question.options(), watch)?;
    let closing =
        format!("\nTables and charts are in {}; open {}.", path.display(), page.display());
    let findings = watch.supervise(|| study.findings())?;
    Ok(Answer { found: Found::Report(page, findings), closing: Some(Message::note(closing)) })
}
