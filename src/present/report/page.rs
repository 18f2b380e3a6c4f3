//! The page and the README, filled in from the templates.

use super::source::{Source, Sources};
use super::study::StudyInReport;
use super::{Collection, NamedRun};
use crate::games::TableName;
use crate::present::SIGNATURE;
use crate::present::html::FindingView;
use crate::present::plot::{Chart, Plot};
use crate::present::shown::{ShownFinding, UniqueNames, show_runs};
use askama::Template;
use std::fmt::Display;
use std::path::Path;

/// The study's article, if the folder holds a whole study, and the findings of all other runs.
pub(crate) struct Content<'a> {
    signature: &'static str,
    title: String,
    pub study: Option<StudyInReport<'a>>,
    pub sections: Vec<Section>,
    omissions: Vec<String>,
    has_playing_page: bool,
    has_workbook: bool,
}

/// One finding.
pub(crate) struct Section {
    pub shown: ShownFinding,
    id: String,
    /// Whether it is the first of its game.
    opens_game: bool,
    source: Source,
}

impl Section {
    fn source_html(&self) -> String {
        Sources { sources: std::slice::from_ref(&self.source) }.to_string()
    }
}

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    content: &'a Content<'a>,
}

#[derive(Template)]
#[template(path = "report.md", escape = "none")]
struct Readme<'a> {
    content: &'a Content<'a>,
}

impl<'a> Content<'a> {
    pub fn new(collection: &'a Collection, folder: &'a Path) -> Self {
        let study = StudyInReport::find(collection, folder);
        let sections = sections_of(collection, folder, study.as_ref());
        let game = |section: &Section| section.shown.terms.title;
        let title = match &study {
            Some(study) => study.article.title().to_owned(),
            None if sections.iter().all(|section| game(section) == game(&sections[0])) => {
                format!("The odds in {}", game(&sections[0]))
            }
            None => "The odds in games of pure luck".into(),
        };
        Self {
            signature: SIGNATURE,
            title,
            study,
            sections,
            omissions: collection.omissions().collect(),
            has_workbook: cfg!(feature = "workbook"),
            has_playing_page: collection.has_playing_page,
        }
    }

    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        let exhibits = self.study.iter().flat_map(|study| &study.article.exhibits);
        let others = self.sections.iter().flat_map(|section| &section.shown.charts);
        exhibits.map(|exhibit| &exhibit.chart).chain(others)
    }

    /// The grid of positions, if the report is of one run and has it in a fold.
    fn folded_grid(&self) -> Option<&Chart> {
        let is_grid =
            |chart: &&Chart| matches!(&chart.plot, Plot::Cells(cells) if !cells.picks.is_empty());
        self.charts().find(is_grid).filter(|_| self.is_one_finding())
    }

    fn is_one_finding(&self) -> bool {
        self.study.is_none() && self.sections.len() == 1
    }

    pub fn page(&self) -> String {
        format!("{}\n", Page { content: self })
    }

    pub fn readme(&self) -> String {
        format!("{}\n", Readme { content: self }.to_string().trim_end())
    }
}

/// The findings of all that the article does not tell of.
fn sections_of(
    collection: &Collection,
    folder: &Path,
    study: Option<&StudyInReport<'_>>,
) -> Vec<Section> {
    let of_study = study.into_iter().flat_map(|study| study.runs.all());
    let told =
        Vec::from_iter(of_study.map(|(planned, index, _)| {
            (index, [planned.tables(), &[TableName::Summary]].concat())
        }));
    let mut runs = Vec::from_iter(collection.runs.iter().map(NamedRun::in_folder));
    for (index, tables) in &told {
        runs[*index].told_elsewhere = tables;
    }
    let mut chart_names = UniqueNames::default();
    for exhibit in study.into_iter().flat_map(|study| &study.article.exhibits) {
        chart_names.take(&exhibit.chart.name);
    }
    let mut ids = UniqueNames::default();
    let mut sections = Vec::<Section>::new();
    for (shown, index) in show_runs(&runs, chart_names) {
        sections.push(Section {
            id: ids.take(shown.terms.command),
            opens_game: sections.last().is_none_or(|section| section.shown.terms != shown.terms),
            source: Source::new(
                &collection.runs[index],
                folder,
                shown.table.unwrap_or_default(),
                "these figures",
            ),
            shown,
        });
    }
    sections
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
