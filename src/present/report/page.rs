//! The page and the README, filled in from the templates.

use super::{Collection, NamedRun};
use crate::base::mention::{Call, Mention, value};
use crate::base::words::format_duration;
use crate::games::{TableName, Terms};
use crate::present::SIGNATURE;
use crate::present::finding::Asked;
use crate::present::html::{Command, Exhibit, FindingView};
use crate::present::outline::{self, Rank};
use crate::present::plot::Chart;
use crate::run::QUICK_EFFORT;
use askama::Template;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const CYCLES_A_SECOND: f64 = 3e9;

/// A command that takes more seconds comes with a warning.
const PATIENCE: f64 = 20.0;

pub(crate) struct Content {
    signature: &'static str,
    title: String,
    pub parts: Vec<Part>,
    omissions: Vec<String>,
    has_playing_page: bool,
    has_workbook: bool,
}

/// One finding.
pub(crate) struct Part {
    pub terms: &'static Terms,
    pub exhibit: Exhibit,
    id: String,
    rank: Rank,
    /// Whether the part before it is of another game, and whether all before it are.
    opens_game: bool,
    is_first_of_game: bool,
    sources: Vec<Source>,
}

impl Part {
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
    /// Its folder in words, and as the start of a link.
    place: String,
    folder: String,
    files: Vec<String>,
}

impl Source {
    fn new(
        NamedRun { name, path, run, .. }: &NamedRun,
        top: &Path,
        table: &Option<Mention>,
    ) -> Self {
        let below = path.strip_prefix(top).unwrap_or(path).iter();
        let folder: String = below.map(|name| format!("{}/", name.display())).collect();
        let files = run.experiment.table_names().into_iter().map(|table| table.file_name());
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
        let topics = outline::of(
            &collection
                .runs
                .iter()
                .map(|source| (source.name.as_str(), &source.run))
                .collect::<Vec<_>>(),
        );
        let samples = topics
            .iter()
            .filter(|topic| topic.finding.single().is_some_and(|case| case.is_sampled()))
            .count();
        let mut parts = Vec::<Part>::new();
        let mut taken = BTreeMap::new();
        let mut unique = |name: &str| match taken
            .entry(name.to_owned())
            .and_modify(|count| *count += 1)
            .or_insert(1)
        {
            1 => name.to_owned(),
            count => format!("{name}-{count}"),
        };
        for topic in topics {
            let terms = topic.finding.terms();
            let rank = topic.rank;
            let table =
                (topic.finding.asked == Asked::Course).then(|| value("table", TableName::Course));
            let source = |&place: &usize| Source::new(&collection.runs[place], folder, &table);
            let sources = topic.runs.iter().map(source).collect();
            parts.push(Part {
                terms,
                exhibit: Exhibit::of(topic, QUICK_EFFORT / samples.max(2) as f64),
                id: unique(terms.command),
                rank,
                opens_game: parts.last().is_none_or(|part| part.terms != terms),
                is_first_of_game: parts.iter().all(|part| part.terms != terms),
                sources,
            });
        }
        // A chart on request stands once, with the last finding that it shows.
        let mut shown = BTreeSet::new();
        for charts in parts.iter_mut().rev().map(|part| &mut part.exhibit.charts) {
            let mut further = charts.split_off(charts.len().min(1));
            further.retain(|chart| shown.insert((chart.title.clone(), chart.basis.clone())));
            charts.extend(further);
        }
        // The study's charts keep their names, whatever else is there.
        let (own, study): (Vec<_>, Vec<_>) =
            parts.iter_mut().partition(|part| part.rank == Rank::Own);
        for chart in study.into_iter().chain(own).flat_map(|part| &mut part.exhibit.charts) {
            chart.name = unique(&chart.name);
        }
        let title = match &parts[0] {
            Part { rank: Rank::Main, .. } => "Does the player with more almost always win?".into(),
            first if parts.iter().all(|part| part.terms == first.terms) => {
                format!("The odds in {}", first.terms.title)
            }
            _ => "The odds in games of pure luck".into(),
        };
        Self {
            signature: SIGNATURE,
            title,
            parts,
            omissions: collection.omissions().collect(),
            has_workbook: cfg!(feature = "workbook"),
            has_playing_page: folder.join("play.html").is_file(),
        }
    }

    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        self.parts.iter().flat_map(|part| &part.exhibit.charts)
    }

    /// Those whose answers open the report.
    fn leading(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.rank != Rank::Further)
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
