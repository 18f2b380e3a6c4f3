//! A finding in words, and the sentences that any finding may need.

use super::naming;
use crate::base::distinct::distinct_by;
use crate::base::words::{capitalise, count_with_noun, format_count, format_level};
use crate::engine::Method;
use crate::engine::stats::Counts;
use crate::present::findings::finding::{Case, Finding};
use crate::present::findings::measure::Measure;
use crate::run::RuleSettings;

/// A heading names the unusual rules if it then has at most so many words. The small print always does.
const MOST_HEADING_WORDS: usize = 18;

/// A finding in words, as every front end shows it.
pub(crate) struct Wording {
    pub question: String,
    /// The answer, which makes sense without the `details`.
    pub answer: String,
    pub details: Vec<String>,
    /// The small print: what was tried, and how the figures were found.
    pub basis: String,
}

impl Wording {
    /// Puts the parts together. `question` has no question mark, and no sentence has its full stop.
    pub(crate) fn new(
        finding: &Finding<'_>,
        question: &str,
        answer: impl IntoIterator<Item = String>,
        details: impl IntoIterator<Item = String>,
    ) -> Self {
        let sentence = |words: String| capitalise(&words) + ".";
        Self {
            question: finding.heading.map_or_else(|| heading(finding, question), str::to_owned),
            answer: Vec::from_iter(answer.into_iter().map(sentence)).join(" "),
            details: details.into_iter().map(sentence).collect(),
            basis: basis(finding),
        }
    }
}

fn heading(finding: &Finding<'_>, question: &str) -> String {
    match naming::unusual_rules(finding) {
        rules if rules.is_empty() => format!("{question}?"),
        rules
            if naming::count_words(question) + naming::count_words(&rules) < MOST_HEADING_WORDS =>
        {
            format!("{question}, with {rules}?")
        }
        _ => format!("{question}, under these rules?"),
    }
}

/// Says how the figures were found, and under which rules.
pub(crate) fn basis(finding: &Finding<'_>) -> String {
    let first = finding.cases[0].figures;
    let games = |case: &Case<'_>| case.figures.tally.total().games();
    let positions = Some(games(&finding.cases[0]))
        .filter(|&count| count > 1 && finding.cases.iter().all(|case| games(case) == count));
    let each = if finding.single().is_none() { " for each row" } else { "" };
    let methods = finding.cases.iter().map(|case| match (case.figures.method, positions) {
        (Method::Enumerate, Some(count)) => {
            format!("all {} starting positions", format_count(count))
        }
        (Method::Enumerate, None) => "every starting position".to_owned(),
        (Method::Sample { games: wanted, seed }, _) => {
            let part = if games(case) < wanted { "part of " } else { "" };
            format!("{part}{}{each} from seed {seed}", count_with_noun(wanted, "random game"))
        }
        (Method::Solve, _) => "solved exactly".to_owned(),
    });
    let methods = distinct_by(methods, String::clone);
    let limit = first.max_rounds.filter(|_| first.max_rounds != finding.terms().max_rounds);
    let limit = limit.map(|rounds| format!("a limit of {}", count_with_noun(rounds, "round")));
    let fixed =
        naming::join_phrases(finding.variation.fixed().map(RuleSettings::in_words).chain(limit));
    let with = if fixed.is_empty() { "" } else { ", with " };
    let mut sentences = vec![format!("{}{with}{fixed}.", capitalise(&methods.join(", or ")))];

    let varied = Vec::from_iter(finding.variation.varied().map(RuleSettings::in_words));
    if !varied.is_empty() {
        let gaps = if naming::is_grid(&finding.cases) { "" } else { "; not in every combination" };
        sentences.push(format!("Tried with {}{gaps}.", varied.join("; and with ")));
    }
    if let Some(confidence) = finding.confidence() {
        sentences.push(format!("Ranges are {} confidence intervals.", format_level(confidence)));
    }
    sentences.join(" ")
}

/// Words a part of some games, like `696 of 772 games`, `both games` or `the only game`.
pub(crate) fn part_of(part: u64, whole: u64, noun: &str) -> String {
    match (part, whole) {
        (1, 1) => format!("the only {noun}"),
        (0, 1) => format!("0 {noun}s out of 1"),
        (2, 2) => format!("both {noun}s"),
        _ if part == whole => format!("all {}", count_with_noun(whole, noun)),
        _ => format!("{} of {}", format_count(part), count_with_noun(whole, noun)),
    }
}

/// Says how many of some games were cut short, if any were.
pub(crate) fn cut_short_among(counts: Counts, max_rounds: u64) -> Option<String> {
    let verb = if counts.unfinished == 1 { "was" } else { "were" };
    let games = part_of(counts.unfinished, counts.games(), "game");
    let limit = count_with_noun(max_rounds, "round");
    (counts.unfinished > 0).then(|| format!("{games} {verb} cut short at the limit of {limit}"))
}

/// Says how many of a finding's games were cut short, if any were.
pub(crate) fn cut_short(finding: &Finding<'_>) -> Option<String> {
    let cases = finding.cases_cut_short();
    let mut counts = Counts::default();
    for case in &cases {
        counts.add(&case.figures.tally.total(), 1);
    }
    let said = cut_short_among(counts, cases.first()?.figures.max_rounds())?;
    Some(match naming::name_cases(finding, &cases) {
        _ if finding.single().is_some() => said,
        _ if cases.len() == finding.cases.len() => format!("in all, {said}"),
        Some(name) => format!("with {name}, {said}"),
        None => format!("with {} of {}, {said}", cases.len(), naming::all_cases(finding)),
    })
}

/// Says how many of a finding's games are proved never to end, if any are.
pub(crate) fn endless(finding: &Finding<'_>) -> Option<String> {
    let mut cases = finding.cases.clone();
    cases.retain(|case| Measure::Endless.occurs_in(case));
    let share = |case: &Case<'_>| Measure::Endless.estimate(case).map_or(0.0, |share| share.value);
    let most = cases.iter().max_by(|one, other| share(one).total_cmp(&share(other)))?;
    let spelled = Measure::Endless.spelled(most);
    Some(match naming::name_cases(finding, &cases) {
        _ if finding.single().is_some() => format!("{} of games never end", spelled.in_full()),
        Some(name) if cases.len() == 1 => {
            format!("with {name}, {} of games never end", spelled.in_full())
        }
        _ => format!(
            "up to {} of games never end, depending on {}",
            spelled.figure,
            naming::topic(finding)
        ),
    })
}
