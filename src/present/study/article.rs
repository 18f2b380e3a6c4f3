//! The study's article, as blocks that the page, the README, the workbook and the terminal each lay out.
//!
//! Its template is Markdown, with a block to a line. A line like `[coin-by-lead]` stands for a chart.

use super::facts::Facts;
use crate::base::words::wrap_for_terminal;
use crate::present::svg::escape;

pub(crate) enum Block {
    Title(String),
    /// The answer to the title.
    Verdict(String),
    /// A heading, which is its section's finding.
    Heading(String),
    Paragraph(Prose),
    Link {
        text: String,
        target: String,
    },
    /// The name of a chart.
    Figure(String),
    /// The commands that repeat the whole study.
    Commands,
}

/// Text in which `**` sets words in bold, and `*` in italics.
pub(crate) struct Prose(pub String);

impl Prose {
    pub fn to_plain(&self) -> String {
        self.0.replace('*', "")
    }

    pub fn to_html(&self) -> String {
        let mark_up = |text: &str, mark: &str, tag: &str| -> String {
            let pieces = text.split(mark).enumerate();
            pieces
                .map(
                    |(at, piece)| {
                        if at % 2 == 1 { format!("<{tag}>{piece}</{tag}>") } else { piece.into() }
                    },
                )
                .collect()
        };
        mark_up(&mark_up(&escape(&self.0).to_string(), "**", "b"), "*", "dfn")
    }
}

pub(super) fn blocks_of(facts: &Facts) -> Vec<Block> {
    facts.to_string().lines().filter(|line| !line.is_empty()).map(block_of).collect()
}

fn block_of(line: &str) -> Block {
    let within = |start, end| line.strip_prefix(start)?.strip_suffix(end);
    if let Some(title) = line.strip_prefix("# ") {
        Block::Title(title.into())
    } else if let Some(heading) = line.strip_prefix("## ") {
        Block::Heading(heading.into())
    } else if let Some(verdict) = line.strip_prefix("> ") {
        Block::Verdict(verdict.into())
    } else if let Some((text, target)) = within("[", ")").and_then(|link| link.split_once("](")) {
        Block::Link { text: text.into(), target: target.into() }
    } else if let Some(name) = within("[", "]") {
        if name == "commands" { Block::Commands } else { Block::Figure(name.into()) }
    } else {
        Block::Paragraph(Prose(line.into()))
    }
}

/// The question and its answer, and then the heading of each section that has a chart.
pub(super) fn summarise(blocks: &[Block]) -> String {
    let mut sections = blocks.chunk_by(|_, next| !matches!(next, Block::Heading(_)));
    let opening = sections.next().unwrap_or_default().iter().filter_map(|block| match block {
        Block::Title(text) => Some(format!("Coin War: {text}\n")),
        Block::Verdict(text) => Some(format!("{text}\n\n")),
        Block::Paragraph(prose) => Some(format!("{} ", prose.to_plain())),
        _ => None,
    });
    let findings = sections.filter_map(|section| {
        let [Block::Heading(heading), rest @ ..] = section else { return None };
        rest.iter()
            .any(|block| matches!(block, Block::Figure(_)))
            .then(|| format!("\n- {heading}."))
    });
    wrap_for_terminal(&format!(
        "{}\n{}",
        String::from_iter(opening).trim_end(),
        String::from_iter(findings)
    ))
}
