//! A run that a finding rests on: its commands, how long they take, and its files.

use super::NamedRun;
use crate::base::mention::{Call, value};
use crate::base::words::format_duration;
use crate::games::TableName;
use crate::present::html::Command;
use askama::Template;
use std::path::Path;

const CYCLES_A_SECOND: f64 = 3e9;

pub(super) struct Source {
    /// What the commands give, and how long they take.
    pub about: String,
    pub commands: Vec<Call>,
    /// The run's folder in words, and as the start of a link.
    pub place: String,
    folder: String,
    files: Vec<String>,
}

#[derive(Template)]
#[template(path = "sources.html")]
pub(super) struct Sources<'a> {
    pub sources: &'a [Source],
}

/// How long work of so many CPU cycles takes, as a sentence.
pub(super) fn describe_time(effort: f64) -> String {
    match effort / CYCLES_A_SECOND {
        ..10.0 => "It takes a few seconds at most.".into(),
        seconds => format!("It takes {} on one core.", format_duration(seconds)),
    }
}

impl Source {
    pub fn new(named: &NamedRun, top: &Path, table: TableName, gives: &str) -> Self {
        let NamedRun { name, path, run, tables_on_disk, .. } = named;
        let below = path.strip_prefix(top).unwrap_or(path).iter();
        let folder: String = below.map(|name| format!("{}/", name.display())).collect();
        let table = (table != TableName::Summary).then(|| value("table", table));
        let calls = run.experiment.calls().into_iter();
        Self {
            about: format!("This gives {gives}. {}", describe_time(run.effort())),
            commands: calls.map(|call| call.with_settings(table.clone())).collect(),
            place: if folder.is_empty() { "this folder".into() } else { name.clone() },
            folder,
            files: tables_on_disk.iter().map(|table| table.file_name()).collect(),
        }
    }
}
