//! When a game is decided, and how often the lead changes hands. All of it is of the games that end.

use crate::base::words::{count_with_noun, format_count};
use crate::engine::stats::Course;
use crate::engine::stats::course::RoundCounts;
use crate::present::finding::{Case, Finding};
use crate::present::measure::{Measure, format_share_of};
use crate::present::phrases;
use crate::present::phrases::Wording;
use crate::run::RuleSettings;
use crate::table::text::Grid;

/// Where more rounds tell, a table skips some.
const MOST_ROWS: usize = 10;

/// A round, and the games that go on after it.
pub type Round = (u64, RoundCounts);

fn rounds<'a>(case: &Case<'a>) -> impl Iterator<Item = Round> + use<'a> {
    (0..).zip(case.figures.course.into_iter().flat_map(Course::rounds))
}

/// The rounds that at least one game in a hundred outlasts. Later ones are too rare to speak of.
pub fn telling(case: &Case<'_>) -> Vec<Round> {
    let ended = case.figures.tally.total().ended();
    rounds(case).take_while(|(_, counts)| 100 * counts.games >= ended).collect()
}

/// The last round that half of the games outlast, among those with someone ahead.
pub fn midway(case: &Case<'_>) -> Option<Round> {
    let ended = case.figures.tally.total().ended();
    let led = telling(case).into_iter().filter(|(_, counts)| counts.with_ahead > 0);
    led.reduce(|last, next| if 2 * next.1.games >= ended { next } else { last })
}

/// The round from which on the player ahead wins without fail. A sample cannot show that.
fn deciding(case: &Case<'_>) -> Option<Round> {
    let upsets = rounds(case).filter(|(_, counts)| counts.ahead_wins < counts.with_ahead);
    let after = upsets.last().map_or(0, |(round, _)| round + 1);
    let mut later = telling(case).into_iter().skip(after as usize);
    later.find(|(_, counts)| counts.with_ahead > 0).filter(|_| !case.is_sampled())
}

pub fn ahead_wins(case: &Case<'_>, (_, counts): Round) -> String {
    format_share_of(case.figures, counts.ahead_wins, counts.with_ahead)
}

/// What being ahead is worth, without a full stop.
fn worth(case: &Case<'_>) -> Option<String> {
    let when = |round| {
        if round == 0 {
            "at the start".into()
        } else {
            format!("after round {}", format_count(round))
        }
    };
    let all = case.figures.tally.total();
    let of_ended = if all.ended() < all.games() { ", if the game ends" } else { "" };
    if let Some((round, _)) = deciding(case) {
        return Some(format!("Whoever is ahead {} or later always wins{of_ended}", when(round)));
    }
    let (round, wins) = midway(case).map(|round| (round.0, ahead_wins(case, round)))?;
    Some(format!("Whoever is ahead {} goes on to win {wins} of the time{of_ended}", when(round)))
}

/// Says when one case's games are decided, without a last full stop.
pub fn answer(case: &Case<'_>) -> String {
    let comebacks = match Measure::Comebacks.counts(case).unwrap_or_default() {
        [_, 0] => "No game had a winner".into(),
        [comebacks, all] => format!(
            "Winners come from behind in {} of {}, or {}",
            format_count(comebacks),
            count_with_noun(all, "win"),
            Measure::Comebacks.cell(case)
        ),
    };
    worth(case).into_iter().chain([comebacks]).collect::<Vec<_>>().join(". ")
}

/// Words a finding on the course of games. `no_end` tells of the games that are left out.
pub fn wording(finding: &Finding<'_>, no_end: Vec<Option<String>>) -> Wording {
    let with = phrases::with_rules_in_words(finding);
    let across = |measure| phrases::describe_across(finding, measure, &finding.cases);
    let (question, answer) = match finding.single() {
        Some(case) => (format!("When is a game decided{with}?"), answer(case)),
        None => (
            format!("How often does the winner come from behind{with}?"),
            across(Measure::Comebacks).unwrap_or_else(|| "No game had a winner".into()),
        ),
    };
    let lasting = finding.single().and_then(|case| {
        let (round, counts) = deciding(case)?;
        let all = case.figures.tally.total().ended();
        let lasting = format_count(counts.games);
        let all = count_with_noun(all, "game");
        (round > 0)
            .then(|| format!("Play goes on after that round in {lasting} of the {all} that end."))
    });
    let details = [
        Some(format!("To be ahead is to hold more {}.", finding.terms().holding)),
        lasting,
        across(Measure::Overtakes).map(|said| said + "."),
        no_end.iter().any(Option::is_some).then(|| "Only games that end are counted.".into()),
    ];
    let details = details.into_iter().chain(no_end).flatten().collect();
    let mut wording = Wording {
        question,
        answer: answer + ".",
        details,
        basis: phrases::describe_basis(finding),
    };
    if let Some(other) = &finding.contrast {
        add_contrast(&mut wording, finding, other);
    }
    wording
}

/// Sets the comebacks of another game beside a finding's, whose question then names the size that it is true of.
fn add_contrast(wording: &mut Wording, own: &Finding<'_>, other: &Finding<'_>) {
    wording.question = format!(
        "When is a game decided with {}?",
        own.variation.all().take(1).map(RuleSettings::in_words).collect::<String>()
    );
    if let Some(case) =
        other.single().filter(|case| Measure::Comebacks.counts(case).unwrap_or_default()[1] > 0)
    {
        let title = other.terms().title;
        let share = Measure::Comebacks.cell(case);
        wording.answer += &format!(
            " In {title}{}, {share} of winners come from behind.",
            phrases::with_rules_in_words(other)
        );
        wording.basis += &format!(" {title}: {}", phrases::describe_basis(other));
    }
}

/// A few telling rounds, and then the totals. Nothing if no game ends.
pub fn grids(case: &Case<'_>) -> Vec<Grid> {
    let telling = telling(case);
    let named = [midway(case), deciding(case)];
    let is_short = telling.len() <= MOST_ROWS;
    let is_shown = |&(round, counts): &Round| {
        let is_plain = matches!(round.to_string().trim_end_matches('0'), "" | "1" | "2" | "5");
        let is_in_reach = 100 * round >= telling.len() as u64 || round == 0;
        counts.with_ahead > 0 && (is_short || is_plain && is_in_reach)
            || named.contains(&Some((round, counts)))
    };
    let rows = telling.iter().copied().filter(is_shown).map(|round @ (number, counts)| {
        let counts = [number, counts.games, counts.with_ahead].map(format_count);
        counts.into_iter().chain([ahead_wins(case, round)]).collect()
    });
    let by_round =
        Grid::new(&["After round", "Games going on", "Someone ahead", "That player wins"], rows);
    let [comebacks, wins] = Measure::Comebacks.counts(case).unwrap_or_default();
    let ended = case.figures.tally.total().ended();
    let figures = [Measure::Comebacks, Measure::Overtakes].map(|measure| measure.cell(case));
    let totals = Grid::new(
        &["Games ended", "Wins", "From behind", "Share", Measure::Overtakes.heading()],
        (ended > 0).then(|| {
            [ended, wins, comebacks].map(format_count).into_iter().chain(figures).collect()
        }),
    );
    [by_round, totals].into_iter().filter(|grid| !grid.rows.is_empty()).collect()
}
