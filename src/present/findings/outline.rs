//! Gathers the findings of some runs, and puts them in order.

use super::finding::{Answer, Finding};
use crate::games::TableName;
use crate::run::{Run, tables};
use crate::table::Table;
use crate::table::saved::SavedTable;

/// A table with a finding for each combination gets them for only the first so many.
pub(crate) const MOST_OF_ONE_TABLE: usize = 6;

/// Opens the file that a table was saved to, if its rows can be read back from there.
pub(crate) type OpenSaved = dyn Fn(TableName, &Table<'_>) -> Option<SavedTable> + Send + Sync;

/// A complete run, with the name of its folder.
#[derive(Clone, Copy)]
pub(crate) struct RunInFolder<'a> {
    pub name: &'a str,
    pub run: &'a Run,
    pub open_saved: &'a OpenSaved,
    /// The tables that get no finding, since the study's article tells of them.
    pub told_elsewhere: &'a [TableName],
}

impl<'a> RunInFolder<'a> {
    /// A run with no files to read its tables back from.
    pub fn unsaved(name: &'a str, run: &'a Run) -> Self {
        Self { name, run, open_saved: &|_, _| None, told_elsewhere: &[] }
    }

    /// One of the run's tables, and whether reading it plays games again.
    pub fn table(self, name: TableName) -> (Table<'a>, bool) {
        let table = tables::make_unchecked(self.run, name);
        if !name.plays_games() {
            return (table, false);
        }
        let saved = (self.open_saved)(name, &table);
        let plays_again = saved.is_none();
        (table.read_back(saved), plays_again)
    }

    /// The findings of each table that the run was asked for, and then its own.
    fn findings(self) -> Vec<Finding<'a>> {
        let mut names = self.run.experiment.table_names();
        names.retain(|name| self.run.requested.contains(name));
        names.push(TableName::Summary);
        names.retain(|name| !self.told_elsewhere.contains(name));
        let of_table = |name| {
            let (mut table, _) = self.table(name);
            Finding::of_table(self.run, name, &mut table.next_rows(), MOST_OF_ONE_TABLE)
        };
        names.into_iter().flat_map(of_table).collect()
    }
}

/// A finding, and the index of its run.
type Placed<'a> = (Finding<'a>, usize);

/// Makes the findings of some runs, in reading order.
pub(crate) fn findings_of<'a>(runs: &[RunInFolder<'a>]) -> Vec<Placed<'a>> {
    let of_run = |(index, run): (usize, &RunInFolder<'a>)| {
        run.findings().into_iter().map(move |finding| (finding, index))
    };
    let mut findings = Vec::from_iter(runs.iter().enumerate().flat_map(of_run));
    sort_for_reading(&mut findings);
    findings
}

/// Keeps a game's findings together. The claim under the usual rules is nobody's own question, so it goes last.
fn sort_for_reading(findings: &mut [Placed<'_>]) {
    findings.sort_by_cached_key(|(finding, _)| {
        matches!(finding.answer, Answer::Claim(_))
            && finding.cases.variation.fixed().all(|fixed| fixed.is_usual)
    });
    let games: Vec<_> = findings.iter().map(|(finding, _)| finding.cases.terms()).collect();
    findings.sort_by_cached_key(|(finding, _)| {
        games.iter().position(|&game| game == finding.cases.terms())
    });
}
