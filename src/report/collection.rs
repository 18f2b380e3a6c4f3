//! The finished runs in a folder.

use crate::games::Terms;
use crate::output::digest::{method_in_words, rules_in_words};
use crate::output::words::percent;
use crate::store::{REPORT_DEPTH, RUN_FILE};
use crate::tables::Figures;
use crate::{Error, Result, Rules, Run, Shard};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

pub(super) struct NamedRun {
    /// Its path below the report's folder, or the game's title if it is that folder.
    pub name: String,
    pub path: PathBuf,
    pub run: Run,
}

/// One combination of rules in one run.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub rules: &'a Rules,
    pub figures: Figures<'a>,
}

impl Entry<'_> {
    pub fn terms(&self) -> &'static Terms {
        self.rules.game().terms()
    }

    /// Says whose figures these are.
    pub fn caption(&self) -> String {
        let (rules, method) =
            (rules_in_words(self.rules, |_| true), method_in_words(self.figures.method));
        format!("{} ({rules}): {method}.", self.terms().title)
    }

    pub fn has_games(&self) -> bool {
        !self.figures.tally.cells.is_empty()
    }
}

/// In the order of their names.
pub(super) struct Collection {
    pub runs: Vec<NamedRun>,
}

impl Collection {
    pub fn load(folder: &Path) -> Result<Self> {
        if !folder.is_dir() {
            return Err(Error::unusable(folder, "is not a folder"));
        }
        let mut collection = Self { runs: Vec::new() };
        collection.search(folder, &[])?;
        if collection.runs.is_empty() {
            return Err(Error::unusable(
                folder,
                "holds no run; make one with `warodds study` or a command's --out",
            ));
        }
        Ok(collection)
    }

    fn search(&mut self, folder: &Path, below: &[String]) -> Result<()> {
        if folder.join(RUN_FILE).exists() {
            let run = Run::load(folder)?;
            if run.shard != Shard::WHOLE {
                return Err(Error::unusable(
                    folder,
                    format!("is only shard {}; report on the output of `warodds merge`", run.shard),
                ));
            }
            if !run.is_finished() {
                let done = percent(run.progress().fraction, 1);
                return Err(Error::unusable(
                    folder,
                    format!("the run is unfinished ({done} done); the same command resumes it"),
                ));
            }
            let name = if below.is_empty() {
                run.experiment.terms().title.to_owned()
            } else {
                below.join("/")
            };
            self.runs.push(NamedRun { name, path: folder.to_owned(), run });
        } else if below.len() < REPORT_DEPTH {
            let names = std::fs::read_dir(folder)
                .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
            let mut names: Vec<_> = names.map_err(Error::io("read", folder))?;
            names.sort();
            for name in names.into_iter().filter(|name| folder.join(name).is_dir()) {
                let shown = name.to_string_lossy().replace(char::is_control, " ");
                self.search(&folder.join(name), &[below, &[shown]].concat())?;
            }
        }
        Ok(())
    }

    /// For each game that was run, its combinations of rules with the best evidence for each: those
    /// nearest the usual rules first.
    pub fn games(&self) -> Vec<Vec<Entry<'_>>> {
        let games = Rules::usual().map(|usual| {
            let of_game = self
                .runs
                .iter()
                .filter(|source| source.run.experiment.terms() == usual.game().terms());
            let mut entries: Vec<_> = of_game
                .flat_map(|source| {
                    source.run.figures().map(|(rules, figures)| Entry { rules, figures })
                })
                .collect();
            entries.sort_by_cached_key(|entry| {
                let settings =
                    entry.rules.game().settings().into_iter().zip(usual.game().settings());
                let departures = settings.filter(|(own, usual)| own != usual).count();
                let counts = entry.figures.tally.total();
                (
                    departures,
                    !entry.has_games(),
                    counts.unfinished > 0,
                    entry.figures.claim.confidence.is_some(),
                    Reverse(counts.games()),
                )
            });
            let mut seen = std::collections::BTreeSet::new();
            entries.retain(|entry| seen.insert(entry.rules.to_string()));
            entries
        });
        games.into_iter().filter(|entries| !entries.is_empty()).collect()
    }
}
