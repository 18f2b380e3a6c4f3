//! The summary or the course of several combinations of rules.

use super::{across, claim};
use crate::engine::stats::Verdict;
use crate::present::findings::finding::{Asked, Finding};
use crate::present::findings::measure::Measure;
use crate::present::findings::trend;
use crate::present::grids;
use crate::present::words::naming;
use crate::present::words::wording::{self, Wording};

/// So many lines along a number are described one by one, if each has at least [`FEWEST_IN_LINE`] cases.
const MOST_LINES: usize = 3;
const FEWEST_IN_LINE: usize = 5;

/// What does not fit in so many sentences of an answer goes to the details.
const MOST_SENTENCES: usize = 3;

pub fn wording(finding: &Finding<'_>) -> Wording {
    let measure = Measure::answering(finding.asked);
    let mut lines = describe_lines(finding).into_iter();
    let mut answer = lines.next().unwrap_or_else(|| answer(finding));
    // A figure is not whole without the games that it leaves out.
    let mut left_out =
        Vec::from_iter(wording::endless(finding).into_iter().chain(wording::cut_short(finding)));
    if matches!(finding.asked, Asked::Length | Asked::Course) {
        answer.append(&mut left_out);
    } else if !finding.cases_cut_short().is_empty() {
        answer.extend(left_out.pop());
    }
    let mut details = answer.split_off(answer.len().min(MOST_SENTENCES));
    details.extend(lines.filter_map(|sentences| sentences.into_iter().next()));

    if finding.asked == Asked::Course {
        details.push(format!("to be ahead is to hold more {}", finding.terms().holding));
        details.extend(across::describe_span(finding, Measure::Overtakes));
    }
    if measure != Measure::Length {
        details.extend(describe_other(finding, Measure::Length));
    }
    // What is the same in every row has no column.
    let others = grids::constant_measures(finding).into_iter();
    let others =
        others.filter(|&other| ![measure, Measure::Length, Measure::Overtakes].contains(&other));
    let clauses = Vec::from_iter(others.map(|other| other.clause(&finding.cases[0])));
    details.extend(
        (!clauses.is_empty()).then(|| format!("in every row {}", naming::join_phrases(clauses))),
    );
    details.extend(left_out);
    match finding.asked {
        Asked::Claim => details.push(format!(
            "the leader is the player with more {}, and only games that have one count for the leader's win rate",
            finding.lead_noun()
        )),
        Asked::Course => {}
        _ => details.extend(claim::mention(finding)),
    }
    Wording::new(finding, &question(finding), answer, details)
}

fn question(finding: &Finding<'_>) -> String {
    let topic = naming::topic(finding);
    match finding.asked {
        Asked::Advantage => format!("How does {topic} change Player 1's chances"),
        Asked::Length => format!("How does {topic} change the length of a game"),
        Asked::Course => format!("How does {topic} change the comebacks"),
        _ if finding.cases.len() == 2 => format!("Does {topic} change how often the leader wins"),
        _ => format!("Does the leader almost always win, whatever {topic}"),
    }
}

fn answer(finding: &Finding<'_>) -> Vec<String> {
    let measure = Measure::answering(finding.asked);
    let figures = across::describe(finding, measure);
    if finding.asked != Asked::Claim {
        return figures;
    }
    let verdicts = claim::verdicts(finding);
    if finding.cases.len() == 2 {
        return figures.into_iter().chain([verdicts]).collect();
    }
    let common = claim::common_verdict(finding);
    let opening = match common {
        Some(Verdict::Holds) => format!("yes, {verdicts}"),
        Some(Verdict::Fails) => format!("no, {verdicts}"),
        _ => verdicts,
    };
    let lacks_trend = across::line_with_trend(finding, measure).is_none();
    let closest =
        across::top(finding, measure).filter(|_| common == Some(Verdict::Fails) && lacks_trend);
    match closest {
        Some((rate, name)) => {
            vec![opening, format!("the closest is {}, with {name}", rate.in_full())]
        }
        None => [opening].into_iter().chain(figures).collect(),
    }
}

/// Answers for each line of a sweep that has a few long ones, and else for none.
fn describe_lines(finding: &Finding<'_>) -> Vec<Vec<String>> {
    let lines = naming::axis(finding).map(|axis| naming::lines(finding, axis)).unwrap_or_default();
    let are_few =
        (2..=MOST_LINES).contains(&lines.len()) && finding.variation.varied().count() == 2;
    if !are_few || lines.iter().any(|line| line.cases.len() < FEWEST_IN_LINE) {
        return Vec::new();
    }
    let describe = |line: naming::Line<'_>| {
        let part = finding.part(line.cases)?;
        let mut sentences = match part.asked {
            Asked::Claim => {
                let figures = across::describe(&part, Measure::Leader).into_iter().take(1);
                [claim::verdicts(&part)].into_iter().chain(figures).collect()
            }
            _ => answer(&part),
        };
        sentences[0] = format!("with {}, {}", line.name, sentences[0]);
        Some(sentences)
    };
    lines.into_iter().filter_map(describe).collect()
}

/// One sentence on a figure that was not asked for.
fn describe_other(finding: &Finding<'_>, measure: Measure) -> Vec<String> {
    match trend::cases_with_figure(measure, &finding.cases)[..] {
        [baseline, later] if finding.cases.len() == 2 => {
            across::describe_pair(finding, measure, &baseline, &later)
        }
        _ => Vec::from_iter(across::describe_span(finding, measure)),
    }
}
