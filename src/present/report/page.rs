//! The page and the README, filled in from the templates.

use super::{Collection, NamedRun};
use crate::base::mention::{Call, Mention, value};
use crate::base::words::format_duration;
use crate::present::SIGNATURE;
use crate::present::findings::outline::{Placement, Rank};
use crate::present::html::{Command, FindingView};
use crate::present::plot::{Chart, Plot};
use crate::present::shown::{ShownFinding, UniqueNames, show_runs};
use askama::Template;
use std::fmt::Display;
use std::path::Path;

const CYCLES_A_SECOND: f64 = 3e9;

/// A command that takes more seconds comes with a warning.
const PATIENCE: f64 = 20.0;

pub(crate) struct Content {
    signature: &'static str,
    title: String,
    pub sections: Vec<Section>,
    omissions: Vec<String>,
    has_playing_page: bool,
    has_workbook: bool,
}

/// One finding.
pub(crate) struct Section {
    pub shown: ShownFinding,
    id: String,
    rank: Rank,
    /// Whether the section before it is of another game, and whether all before it are.
    opens_game: bool,
    is_first_of_game: bool,
    sources: Vec<Source>,
}

impl Section {
    fn sources_html(&self) -> String {
        Sources { sources: &self.sources }.to_string()
    }
}

#[derive(Template)]
#[template(path = "sources.html")]
struct Sources<'a> {
    sources: &'a [Source],
}

/// A run that a finding rests on.
struct Source {
    commands: Vec<Call>,
    warning: Option<String>,
    /// The run's folder in words, and as the start of a link.
    place: String,
    folder: String,
    files: Vec<String>,
}

impl Source {
    fn new(
        NamedRun { name, path, run, tables_on_disk, .. }: &NamedRun,
        top: &Path,
        table: &Option<Mention>,
    ) -> Self {
        let below = path.strip_prefix(top).unwrap_or(path).iter();
        let folder: String = below.map(|name| format!("{}/", name.display())).collect();
        let seconds = run.effort() / CYCLES_A_SECOND;
        Self {
            commands: run
                .experiment
                .calls()
                .into_iter()
                .map(|call| call.with_settings(table.clone()))
                .collect(),
            warning: (seconds > PATIENCE)
                .then(|| format!("{} on one core", format_duration(seconds))),
            place: if folder.is_empty() { "this folder".into() } else { name.clone() },
            folder,
            files: tables_on_disk.iter().map(|table| table.file_name()).collect(),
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
        let runs = Vec::from_iter(collection.runs.iter().map(NamedRun::in_folder));
        let mut sections = Vec::<Section>::new();
        let mut ids = UniqueNames::default();
        for (shown, Placement { rank, runs }) in show_runs(&runs) {
            let terms = shown.terms;
            let table = shown.table.map(|table| value("table", table));
            let source = |&index: &usize| Source::new(&collection.runs[index], folder, &table);
            sections.push(Section {
                shown,
                id: ids.take(terms.command),
                rank,
                opens_game: sections.last().is_none_or(|section| section.shown.terms != terms),
                is_first_of_game: sections.iter().all(|section| section.shown.terms != terms),
                sources: runs.iter().map(source).collect(),
            });
        }
        let title = match &sections[0] {
            Section { rank: Rank::Main, .. } => {
                "Does the player with more almost always win?".into()
            }
            first if sections.iter().all(|section| section.shown.terms == first.shown.terms) => {
                format!("The odds in {}", first.shown.terms.title)
            }
            _ => "The odds in games of pure luck".into(),
        };
        Self {
            signature: SIGNATURE,
            title,
            sections,
            omissions: collection.omissions().collect(),
            has_workbook: cfg!(feature = "workbook"),
            has_playing_page: collection.has_playing_page,
        }
    }

    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        self.sections.iter().flat_map(|section| &section.shown.charts)
    }

    /// The first grid of positions, which is the experiment itself.
    fn grid_of_positions(&self) -> Option<&Chart> {
        self.charts()
            .find(|chart| matches!(&chart.plot, Plot::Cells(cells) if !cells.picks.is_empty()))
    }

    /// The sections whose answers open the report.
    fn leading(&self) -> impl Iterator<Item = &Section> {
        self.sections.iter().filter(|section| section.rank != Rank::Further)
    }

    pub fn page(&self) -> String {
        format!("{}\n", Page { content: self })
    }

    pub fn readme(&self) -> String {
        format!("{}\n", Readme { content: self }.to_string().trim_end())
    }
}

/// Keeps text from being read as Markdown or HTML.
fn literal(text: impl Display) -> String {
    let text = text.to_string();
    let escaped = text.chars().map(|character| match character {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' => format!("\\{character}"),
        _ => character.to_string(),
    });
    escaped.collect()
}
