//! A finding in sentences. Each figure in them is a cell of its tables.

use super::finding::{Asked, Case, Finding};
use super::measure::{Measure, format_share_of};
use super::phrases::Wording;
use super::questions::{course, reason};
use crate::base::words::{count_with_noun, format_count, format_level};
use crate::engine::stats::Verdict;
use crate::present::phrases;
use crate::table::Value;
use crate::table::text::readable;

/// A longer fraction is for a program to read.
const LONGEST_FRACTION: usize = 40;

fn sentence(words: Option<String>) -> Option<String> {
    words.map(|words| words + ".")
}

fn answer(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Holds => "Yes",
        Verdict::Fails => "No",
        Verdict::Undecided => "Undecided",
    }
}

pub fn word(finding: &Finding<'_>) -> Wording {
    let with = phrases::with_rules_in_words(finding);
    let all = |measure| sentence(phrases::describe_across(finding, measure, &finding.cases));
    let seats = || {
        [all(Measure::Player1), all(Measure::Player2)]
            .map(|said| said.filter(|_| finding.seats_differ()))
    };
    let (question, answer, details) = match (finding.asked, finding.single()) {
        (Asked::Reason, _) => return reason::wording(finding),
        (Asked::Course, _) => return course::wording(finding, describe_games_without_end(finding)),
        (Asked::Claim, single) => {
            let comma = if with.is_empty() { "" } else { "," };
            let question = format!(
                "Does the player with more {} almost always win{comma}{with}?",
                finding.lead_noun()
            );
            let (answer, standing) = single
                .map_or_else(|| describe_verdicts(finding), |case| describe_verdict(finding, case));
            let caveat = finding.terms().caveat.map(str::to_owned);
            let length = if single.is_some() {
                describe_length(finding)
            } else {
                describe_games_without_end(finding)
            };
            (question, answer, [vec![standing, caveat], seats().into(), length].concat())
        }
        (Asked::Advantage, single) => {
            let answer = single.filter(|case| case.has_games()).map(|case| {
                let counts = case.figures.tally.total();
                let [p1, p2] =
                    [Measure::Player1, Measure::Player2].map(|measure| measure.cell(case));
                format!(
                    "Player 1 wins {} of {}, or {p1}, and Player 2 wins {p2}.",
                    format_count(counts.p1_wins),
                    count_with_noun(counts.games(), "game")
                )
            });
            let length = if single.is_some() {
                describe_length(finding)
            } else {
                describe_games_without_end(finding)
            };
            let details = [
                vec![describe_exact(finding, Measure::Player1)],
                length,
                vec![mention_claim(finding)],
            ]
            .concat();
            (
                format!("How often does Player 1 win{with}?"),
                answer.or_else(|| all(Measure::Player1)).unwrap_or_default(),
                details,
            )
        }
        (Asked::Length, _) => {
            let mut length = describe_length(finding).into_iter().flatten();
            // A mean is not whole without the games that it leaves out.
            let answer = length
                .next()
                .into_iter()
                .chain(describe_endless(finding))
                .collect::<Vec<_>>()
                .join(" ");
            let mut details: Vec<_> =
                length.filter(|said| !answer.contains(said)).map(Some).collect();
            details.extend([describe_exact(finding, Measure::Length), mention_claim(finding)]);
            (format!("How long does a game last{with}?"), answer, details)
        }
    };
    Wording {
        question,
        answer,
        details: details.into_iter().flatten().collect(),
        basis: phrases::describe_basis(finding),
    }
}

/// The answer of one combination to the claim, and where that stands against the threshold.
fn describe_verdict(finding: &Finding<'_>, case: &Case<'_>) -> (String, Option<String>) {
    let figures = case.figures;
    let led = case.figures.tally.with_leader();
    let verdict = figures.summary().verdict;
    if led.games() == 0 {
        return (
            format!(
                "Undecided. In no game did one player have more {} than the other.",
                finding.lead_noun()
            ),
            None,
        );
    }
    let standing = match verdict {
        Verdict::Holds => "That win rate reaches",
        Verdict::Fails => "That win rate is short of",
        _ if figures.claim.verdict(led.p1_wins, 0, led.games()) != verdict => {
            "Unfinished games could put that win rate on either side of"
        }
        _ => "More games are needed to tell that win rate from",
    };
    let no_end = match [led.p2_wins, led.endless + led.unfinished]
        .map(|games| (games, format_share_of(figures, games, led.games())))
    {
        [_, (0, _)] => String::new(),
        [(0, _), (_, no_end)] => {
            format!(" That player loses none of them, but {no_end} have no end.")
        }
        [(_, losses), (_, no_end)] => {
            format!(" That player loses {losses}, and {no_end} have no end.")
        }
    };
    let wins = format_count(led.p1_wins);
    let games = count_with_noun(led.games(), "game");
    let rate = Measure::Leader.cell(case);
    (
        format!(
            "{}. That player wins {wins} of the {games} in which someone has more, or {rate}.{no_end}",
            answer(verdict)
        ),
        Some(format!(
            "{standing} the {} taken to mean “almost always”.",
            format_level(finding.threshold())
        )),
    )
}

/// Each verdict that a sweep has, with the cases that have it.
fn group_by_verdict<'a>(finding: &Finding<'a>) -> Vec<(Verdict, Vec<Case<'a>>)> {
    let having = |verdict| {
        finding
            .cases
            .iter()
            .copied()
            .filter(|case| case.figures.summary().verdict == verdict)
            .collect::<Vec<_>>()
    };
    let groups = [Verdict::Holds, Verdict::Undecided, Verdict::Fails]
        .map(|verdict| (verdict, having(verdict)));
    groups.into_iter().filter(|(_, cases)| !cases.is_empty()).collect()
}

/// Where in a sweep some cases are: `with 1 to 4 coins a side`, `in all 8 cases tried`.
fn describe_place(finding: &Finding<'_>, cases: &[Case<'_>], is_last: bool) -> String {
    let count = format_count(cases.len() as u64);
    let is_simple = finding.variation.varied().count() == 1;
    match phrases::name_cases(finding, cases) {
        _ if cases.len() == finding.cases.len() && cases.len() == 2 => "in both cases tried".into(),
        _ if cases.len() == finding.cases.len() => format!("in all {count} cases tried"),
        _ if is_last && !is_simple => "in the other cases tried".into(),
        Some(which) => format!("with {which}"),
        None => {
            format!("in {count} of the {} cases tried", format_count(finding.cases.len() as u64))
        }
    }
}

fn describe_verdicts(finding: &Finding<'_>) -> (String, Option<String>) {
    let groups = group_by_verdict(finding);
    let verdicts = groups.iter().enumerate().map(|(place, (verdict, cases))| {
        format!(
            "{} {}.",
            answer(*verdict),
            describe_place(finding, cases, place + 1 == groups.len())
        )
    });
    let sentences: Vec<_> = verdicts
        .chain(sentence(phrases::describe_across(finding, Measure::Leader, &finding.cases)))
        .collect();
    (
        sentences.join(" "),
        Some(format!(
            "“Almost always” is taken to mean {} or more.",
            format_level(finding.threshold())
        )),
    )
}

/// One line on the claim, unless the leader is simply one of the players.
fn mention_claim(finding: &Finding<'_>) -> Option<String> {
    let is_new = |case: &Case<'_>| {
        let leads: Vec<_> = case.figures.tally.by_lead().into_keys().map(i64::signum).collect();
        leads.first() != leads.last()
    };
    if !finding.cases.iter().any(is_new) {
        return None;
    }
    let more = finding.lead_noun();
    let threshold = format_level(finding.threshold());
    if let Some(case) = finding.single() {
        return Some(format!(
            "When one player has more {more}, that player wins {}.",
            Measure::Leader.cell(case)
        ));
    }
    let groups = group_by_verdict(finding);
    let clauses = groups.iter().enumerate().map(|(place, (verdict, cases))| {
        let verb = if *verdict == Verdict::Undecided { "is " } else { "" };
        format!("{verb}{verdict} {}", describe_place(finding, cases, place + 1 == groups.len()))
    });
    Some(format!(
        "The claim that more {more} almost always win ({threshold}) {}.",
        Vec::from_iter(clauses).join(", and ")
    ))
}

/// The exact figure beside a sampled one, or a solved one as a fraction.
fn describe_exact(finding: &Finding<'_>, measure: Measure) -> Option<String> {
    let case = finding.single()?;
    let solved = case.figures.solved()?;
    let (what, exact) = if measure == Measure::Length {
        ("mean", &solved.mean_rounds)
    } else {
        ("chance", &solved.p1_win)
    };
    let figure =
        if case.has_games() { measure.spell(measure.solved(case)) } else { exact.fraction.clone() };
    (figure.len() <= LONGEST_FRACTION).then(|| format!("The exact {what} is {figure}."))
}

/// How long games last, and then how many have no length.
fn describe_length(finding: &Finding<'_>) -> Vec<Option<String>> {
    let none = || {
        format!(
            "No game ended within {}.",
            count_with_noun(finding.cases[0].figures.max_rounds(), "round")
        )
    };
    let mut sentences = vec![Some(
        sentence(phrases::describe_across(finding, Measure::Length, &finding.cases))
            .unwrap_or_else(none),
    )];
    if let Some(case) = finding.single() {
        let summary = case.rules.game().summary(case.figures);
        let cell = |column| {
            summary.get(column).filter(|cell| cell.as_f64().is_some_and(|figure| figure > 0.0))
        };
        let exact = |column| {
            cell(column).filter(|_| !case.is_sampled()).map(|cell: &Value| readable(cell, 2))
        };
        sentences.extend([
            cell("longest_game").map(|rounds| format!("The longest took {}.", readable(rounds, 0))),
            exact("median_rounds").zip(exact("p99_rounds")).map(|(half, most)| {
                format!("Half are over by round {half}, and 99% by round {most}.")
            }),
            exact("mean_wars").map(|wars| format!("They have {wars} wars on average.")),
            exact("tied_round_rate").map(|tied| format!("{tied} of rounds are tied.")),
        ]);
    }
    sentences.into_iter().chain(describe_games_without_end(finding)).collect()
}

fn describe_games_without_end(finding: &Finding<'_>) -> Vec<Option<String>> {
    vec![describe_endless(finding), phrases::describe_cut_short(finding)]
}

fn describe_endless(finding: &Finding<'_>) -> Option<String> {
    sentence(phrases::describe_across(
        finding,
        Measure::Endless,
        &phrases::cases_showing(finding, Measure::Endless),
    ))
}
