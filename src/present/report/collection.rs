//! The runs that a report is made from.

use crate::base::message::Message;
use crate::games::TableName;
use crate::present::findings::outline::{OpenSaved, RunInFolder};
use crate::run::Run;
use crate::table::Table;
use std::path::PathBuf;

/// How far below its folder a report takes in runs.
pub(crate) const REPORT_DEPTH: usize = 3;

/// A finished run, and the folder that it is saved in.
pub(crate) struct NamedRun {
    /// The run's path below the report's folder, or the game's title if it is that folder.
    pub name: String,
    pub path: PathBuf,
    pub run: Run,
    /// The tables that have a file to link to.
    pub tables_on_disk: Vec<TableName>,
    /// The tables whose files somebody has changed.
    pub changed_tables: Vec<TableName>,
    pub open_saved: Box<OpenSaved>,
}

impl NamedRun {
    /// One of the run's tables, unless that could be had only by playing a long run again.
    pub fn table(&self, name: TableName) -> Option<Table<'_>> {
        let (table, plays_again) = self.in_folder().table(name);
        (!plays_again || self.run.is_quick()).then_some(table)
    }

    pub fn in_folder(&self) -> RunInFolder<'_> {
        RunInFolder {
            name: &self.name,
            run: &self.run,
            open_saved: &self.open_saved,
            told_elsewhere: &[],
        }
    }
}

#[derive(Default)]
pub(crate) struct Collection {
    /// The runs, in the order of their names.
    pub runs: Vec<NamedRun>,
    /// The names of runs that lie too far down.
    pub too_deep: Vec<String>,
    /// Whether the playing page lies beside the report.
    pub has_playing_page: bool,
}

impl Collection {
    /// A sentence for each run that is left out.
    pub fn omissions(&self) -> impl Iterator<Item = String> {
        self.too_deep.iter().map(|name| {
            format!("The run in {name} is left out: it is more than {REPORT_DEPTH} folders down.")
        })
    }

    /// Warns of each run that is left out, and of each link to a table that is no longer the run's own.
    pub fn warnings(&self) -> Vec<Message> {
        let changed = self.runs.iter().flat_map(|named| {
            named.changed_tables.iter().map(|name| {
                let path = named.path.join(name.file_name());
                format!(
                    "{} was changed after warodds wrote it. The report links to it, but shows the run's own figures.",
                    path.display()
                )
            })
        });
        self.omissions().chain(changed).map(Message::warning).collect()
    }
}
