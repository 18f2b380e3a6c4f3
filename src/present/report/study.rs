//! The study's article in a report, where its charts and commands have files to point to.

use super::Collection;
use super::source::{Source, Sources, describe_time};
use crate::base::mention::{self, Call, value};
use crate::present::html::{Command, Figure, Table};
use crate::present::study::{Article, Block, Exhibit, Plan, Planned, StudyRuns};
use askama::Template;
use std::path::Path;

#[derive(Template)]
#[template(path = "study.html")]
pub(crate) struct StudyInReport<'a> {
    pub article: Article,
    pub runs: StudyRuns<'a>,
    collection: &'a Collection,
    folder: &'a Path,
}

impl<'a> StudyInReport<'a> {
    pub(super) fn find(collection: &'a Collection, folder: &'a Path) -> Option<Self> {
        let runs =
            StudyRuns::among(&Vec::from_iter(collection.runs.iter().map(|named| &named.run)))?;
        Some(Self {
            article: Article::new(&runs, collection.has_playing_page),
            runs,
            collection,
            folder,
        })
    }

    fn sources_of(&self, exhibit: &Exhibit) -> Vec<Source> {
        let sources = exhibit.sources.iter().filter_map(|&(planned, table, gives)| {
            Some(Source::new(
                &self.collection.runs[self.runs.place_of(planned)?],
                self.folder,
                table,
                gives,
            ))
        });
        sources.collect()
    }

    /// The commands that repeat everything, each after what it gives and how long it takes.
    pub(super) fn commands(&self) -> Vec<(String, Call)> {
        let Plan { dice_games, seed, confidence, .. } = self.runs.plan;
        let (long, short): (Vec<_>, Vec<_>) =
            self.runs.all().partition(|(planned, ..)| planned.is_long());
        let time = describe_time(short.iter().map(|(.., run)| run.effort()).sum());
        let settings =
            vec![value("games", dice_games), value("seed", seed), value("confidence", confidence)];
        let study =
            Call { game: "", command: mention::Command::Study, arguments: Vec::new(), settings };
        let but = if long.is_empty() {
            ""
        } else {
            ", and takes in any of the longer runs below that you have made"
        };
        let longer = long.into_iter().map(|(planned, _, run)| {
            let out = value("out", format!("results/{}", <&str>::from(planned)));
            let call = run.experiment.calls().swap_remove(0).with_settings([out]);
            let gives = match planned {
                Planned::CoinWarExact => "counts the games of larger armies",
                Planned::CoinWarExactFirstPass => "counts their first passes",
                _ => "plays random games with still larger armies",
            };
            (format!("This {gives}. {}", describe_time(run.effort())), call)
        });
        [(format!("This repeats the whole study{but}. {time}"), study)]
            .into_iter()
            .chain(longer)
            .collect()
    }

    pub(super) fn to_markdown(&self) -> String {
        let blocks = self.article.blocks.iter().map(|block| match block {
            Block::Title(text) => format!("# {text}"),
            Block::Verdict(text) => format!("**{text}**"),
            Block::Heading(text) => format!("## {text}"),
            Block::Paragraph(prose) => prose.0.clone(),
            Block::Link { text, target } => format!("[{text}]({target})"),
            Block::Figure(name) => {
                let chart = &self.article.exhibit(name).chart;
                format!("![{}](charts/{})", chart.title, chart.file_name())
            }
            Block::Commands => {
                let commands = self
                    .commands()
                    .into_iter()
                    .map(|(gives, call)| format!("{gives}\n\n```sh\n{call}\n```"));
                Vec::from_iter(commands).join("\n\n")
            }
        });
        Vec::from_iter(blocks).join("\n\n")
    }
}
