//! Finished runs as a page, a README and a workbook.

pub(crate) mod page;
#[cfg(feature = "workbook")]
pub(crate) mod workbook;

use crate::run::Run;
use std::path::PathBuf;

/// How far below its folder a report takes in runs.
pub(crate) const REPORT_DEPTH: usize = 3;

pub(crate) struct NamedRun {
    /// Its path below the report's folder, or the game's title if it is that folder.
    pub name: String,
    pub path: PathBuf,
    pub run: Run,
}

#[derive(Default)]
pub(crate) struct Collection {
    /// In the order of their names.
    pub runs: Vec<NamedRun>,
    /// The names of runs that lie too far down.
    pub too_deep: Vec<String>,
}

impl Collection {
    /// A sentence for each run that is left out.
    pub fn omissions(&self) -> impl Iterator<Item = String> {
        self.too_deep.iter().map(|name| {
            format!("The run in {name} is left out: it is more than {REPORT_DEPTH} folders down.")
        })
    }
}
