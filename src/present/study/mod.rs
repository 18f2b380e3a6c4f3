//! The whole experiment, and its findings on one screen.

pub(crate) mod plan;

use super::findings::outline::{self, RunInFolder};
use super::questions;
use crate::base::error::Result;
use crate::base::message::require;
use crate::base::words::wrap_for_terminal;
use crate::engine::Shard;
use crate::games::TableName;
use crate::run::{Experiment, Run};

/// The runs that together put the claim to all three games.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let mut study = warodds::Study::new(10_000, 1, 0.95, 0.95)?;
/// for (_folder, run) in study.runs() {
///     run.play(warodds::Options::default(), None, |_| ControlFlow::Continue(()))?;
/// }
/// assert!(study.findings()?.contains("696 of 772"));
/// # Ok::<(), warodds::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Study(Vec<(&'static str, Run)>);

impl Study {
    /// A study with `dice_games` games of Dice Wars, and a tenth as many for each head start.
    pub fn new(dice_games: u64, seed: u64, threshold: f64, confidence: f64) -> Result<Self> {
        let run = |(name, experiment)| {
            Ok((name, Run::new(Experiment { threshold, confidence, ..experiment }, Shard::WHOLE)?))
        };
        let mut runs =
            plan::experiments(dice_games, seed).into_iter().map(run).collect::<Result<Vec<_>>>()?;
        runs[0].1.request(TableName::ByArmy);
        for (_, run) in runs.iter_mut().filter(|(name, _)| plan::COURSES.contains(name)) {
            run.request(TableName::Course);
        }
        Ok(Self(runs))
    }

    /// Each run, to be played, with the name of its folder.
    pub fn runs(&mut self) -> impl Iterator<Item = (&'static str, &mut Run)> {
        self.0.iter_mut().map(|(name, run)| (*name, run))
    }

    /// Each question and its answer, for a reader who is no statistician. Every run must have been played.
    pub fn findings(&self) -> Result<String> {
        require!(
            self.0.iter().all(|(_, run)| run.is_complete()),
            "the study has not been played to its end"
        );
        let runs: Vec<_> =
            self.0.iter().map(|(name, run)| RunInFolder::unsaved(name, run)).collect();
        let paragraphs = outline::findings_of(&runs).into_iter().map(|(finding, _)| {
            let wording = questions::word(&finding);
            format!("{}: {}\n{}", finding.cases.terms().title, wording.question, wording.answer)
        });
        Ok(wrap_for_terminal(&paragraphs.collect::<Vec<_>>().join("\n\n")))
    }
}
