//! The page and the README, filled in from the templates.

use crate::base::mention::Call;
use crate::base::words::duration;
use crate::games::Terms;
use crate::present::findings::{
    Finding, {self},
};
use crate::present::html::{Command, Figure, Findings, Summary};
use crate::present::plot::Chart;
use crate::present::report::{Collection, NamedRun};
use crate::present::{SIGNATURE, charts};
use askama::Template;
use std::path::Path;

const CYCLES_A_SECOND: f64 = 3e9;

/// A command that takes more seconds comes with a warning.
const PATIENCE: f64 = 20.0;

pub(crate) struct Content {
    signature: &'static str,
    pub parts: Vec<Part>,
    omissions: Vec<String>,
    has_playing_page: bool,
    has_workbook: bool,
}

/// All about one game.
pub(crate) struct Part {
    pub terms: &'static Terms,
    pub findings: Vec<Finding>,
    pub charts: Vec<Chart>,
    runs: Vec<RunAccount>,
}

struct RunAccount {
    summary: Summary,
    commands: Vec<Call>,
    warning: Option<String>,
    /// Its folder in words, and as the start of a link.
    place: String,
    folder: String,
    files: Vec<String>,
}

impl RunAccount {
    fn new(NamedRun { name, path, run }: &NamedRun, top: &Path) -> Self {
        let below = path.strip_prefix(top).unwrap_or(path).iter();
        let folder: String = below.map(|name| format!("{}/", name.display())).collect();
        let files = run.experiment.table_names().into_iter().map(|table| table.file_name());
        let seconds = run.effort() / CYCLES_A_SECOND;
        Self {
            summary: Summary::of(run),
            commands: run.experiment.calls(),
            warning: (seconds > PATIENCE)
                .then(|| format!("This takes a while: {} on one core.", duration(seconds))),
            place: if folder.is_empty() { "this folder".into() } else { name.clone() },
            folder,
            files: files.filter(|file| path.join(file).exists()).collect(),
        }
    }
}

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    content: &'a Content,
}

#[derive(Template)]
#[template(path = "report.md", escape = "none")]
struct Readme<'a> {
    content: &'a Content,
}

impl Content {
    pub fn new(collection: &Collection, folder: &Path) -> Self {
        let parts = collection.evidence().into_iter().map(|evidence| {
            let runs = collection
                .runs
                .iter()
                .filter(|source| source.run.experiment.terms() == evidence.terms());
            Part {
                terms: evidence.terms(),
                findings: findings::all(&evidence),
                charts: charts::all(&evidence),
                runs: runs.map(|source| RunAccount::new(source, folder)).collect(),
            }
        });
        Self {
            signature: SIGNATURE,
            parts: parts.collect(),
            omissions: collection.omissions().collect(),
            has_workbook: cfg!(feature = "workbook"),
            has_playing_page: folder.join("play.html").is_file(),
        }
    }

    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        self.parts.iter().flat_map(|part| &part.charts)
    }

    pub fn page(&self) -> String {
        format!("{}\n", Page { content: self })
    }

    pub fn readme(&self) -> String {
        format!("{}\n", Readme { content: self }.to_string().trim_end())
    }
}

/// Keeps text from being read as Markdown or HTML.
fn literal(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' => format!("\\{character}"),
        _ => character.to_string(),
    });
    escaped.collect()
}
