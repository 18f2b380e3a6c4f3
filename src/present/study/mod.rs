//! The whole experiment, and the article that tells what it found.

mod article;
mod evidence;
mod exhibits;
mod facts;
mod plan;
#[cfg(test)]
mod tests;

pub(crate) use article::Block;
pub(crate) use exhibits::{CHART_NAMES, Exhibit};
pub(crate) use plan::{Plan, Planned, StudyRuns};

use super::findings::finding::Finding;
use super::wordings;
use crate::base::error::Result;
use crate::base::message::require;
use crate::base::words::wrap_for_terminal;
use crate::engine::Shard;
use crate::run::Run;
use evidence::Evidence;
use facts::Facts;
use strum::VariantArray;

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
pub struct Study(Vec<(Planned, Run)>);

impl Study {
    /// A study with `dice_games` games of Dice Wars, and a tenth as many for each head start.
    pub fn new(dice_games: u64, seed: u64, threshold: f64, confidence: f64) -> Result<Self> {
        let plan = Plan { dice_games, seed, threshold, confidence };
        let mut runs = Vec::new();
        for &planned in Planned::VARIANTS.iter().filter(|planned| !planned.is_long()) {
            let mut run = Run::new(plan.experiment(planned), Shard::WHOLE)?;
            planned.tables().iter().for_each(|&table| run.request(table));
            runs.push((planned, run));
        }
        Ok(Self(runs))
    }

    /// Each run, to be played, with the name of its folder.
    pub fn runs(&mut self) -> impl Iterator<Item = (&'static str, &mut Run)> {
        self.0.iter_mut().map(|(planned, run)| ((*planned).into(), run))
    }

    /// What it found, in a few lines. Every run must have been played.
    pub fn findings(&self) -> Result<String> {
        let runs = Vec::from_iter(self.0.iter().map(|(_, run)| run));
        require!(
            runs.iter().all(|run| run.is_complete()),
            "the study has not been played to its end"
        );
        if let Some(study) = StudyRuns::among(&runs) {
            let facts = Facts::new(&Evidence::of(&study), study.plan, false);
            return Ok(article::summarise(&article::blocks_of(&facts)));
        }
        // Under another threshold each run answers for itself.
        let paragraphs = runs.into_iter().filter_map(Finding::of_run).map(|finding| {
            let wording = wordings::word(&finding);
            format!("{}: {}\n{}", finding.cases.terms().title, wording.question, wording.answer)
        });
        Ok(wrap_for_terminal(&Vec::from_iter(paragraphs).join("\n\n")))
    }
}

/// The study's text, and its charts in their order there.
pub(crate) struct Article {
    pub blocks: Vec<Block>,
    pub exhibits: Vec<Exhibit>,
}

impl Article {
    pub fn new(runs: &StudyRuns<'_>, has_playing_page: bool) -> Self {
        let evidence = Evidence::of(runs);
        let blocks = article::blocks_of(&Facts::new(&evidence, runs.plan, has_playing_page));
        Self { blocks, exhibits: exhibits::all_of(runs, &evidence) }
    }

    pub fn title(&self) -> &str {
        let Some(Block::Title(title)) = self.blocks.first() else {
            unreachable!("the template starts with it")
        };
        title
    }

    pub fn exhibit(&self, name: &str) -> &Exhibit {
        let found = self.exhibits.iter().find(|exhibit| exhibit.chart.name == name);
        found.expect("the template names only charts that are drawn")
    }

    /// Whether this heading follows the answer and the rules, which a wide screen sets beside the grid.
    pub fn ends_opening(&self, text: &str) -> bool {
        let second = self.blocks.iter().filter(|block| matches!(block, Block::Heading(_))).nth(1);
        matches!(second, Some(Block::Heading(own)) if own == text)
    }
}
