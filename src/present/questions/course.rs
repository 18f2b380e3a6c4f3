//! When one combination's games are decided, and how often the lead changes hands. All of it is of the
//! games that end.

use crate::base::words::format_count;
use crate::engine::stats::Course;
use crate::engine::stats::course::RoundCounts;
use crate::present::findings::finding::{Case, Finding};
use crate::present::findings::measure::{Measure, share_of};
use crate::present::grids::{self, Column};
use crate::present::words::naming;
use crate::present::words::spelling::Spelled;
use crate::present::words::wording::{self, Wording, part_of};
use crate::table::text::Grid;

/// Where more rounds tell, a table skips some.
const MOST_ROWS: usize = 10;

/// A round, and the games that go on after it.
pub type Round = (u64, RoundCounts);

fn rounds<'a>(case: &Case<'a>) -> impl Iterator<Item = Round> + use<'a> {
    (0..).zip(case.figures.course.into_iter().flat_map(Course::rounds))
}

/// The rounds that at least one game in a hundred outlasts. Later ones are too rare to speak of.
pub fn common_rounds(case: &Case<'_>) -> Vec<Round> {
    let ended = case.figures.tally.total().ended();
    rounds(case).take_while(|(_, counts)| 100 * counts.games >= ended).collect()
}

/// The last round that half of the games outlast, among those with someone ahead.
fn middle_round(case: &Case<'_>) -> Option<Round> {
    let ended = case.figures.tally.total().ended();
    let led = common_rounds(case).into_iter().filter(|(_, counts)| counts.with_ahead > 0);
    led.reduce(|last, next| if 2 * next.1.games >= ended { next } else { last })
}

/// The round from which on the player ahead wins without fail. A sample cannot show that, and nor can
/// games of which some were cut short.
fn deciding_round(case: &Case<'_>) -> Option<Round> {
    if case.is_sampled() || case.figures.tally.total().unfinished > 0 {
        return None;
    }
    let upsets = rounds(case).filter(|(_, counts)| counts.ahead_wins < counts.with_ahead);
    let after = upsets.last().map_or(0, |(round, _)| round + 1);
    common_rounds(case).into_iter().skip(after as usize).find(|(_, counts)| counts.with_ahead > 0)
}

fn ahead_wins(case: &Case<'_>, (_, counts): Round) -> Spelled {
    share_of(case.figures, counts.ahead_wins, counts.with_ahead)
}

fn name_moment(round: u64) -> String {
    if round == 0 { "at the start".into() } else { format!("after round {}", format_count(round)) }
}

/// The words that keep a claim to the games that it counts.
fn games_counted(case: &Case<'_>) -> &'static str {
    let counts = case.figures.tally.total();
    match (counts.unfinished, counts.endless) {
        (0, 0) => "",
        (0, _) => "in the games that end, ",
        _ => "in the games that were not cut short, ",
    }
}

/// Says in few words what being ahead is worth, unless nobody ever is.
pub fn describe_lead(case: &Case<'_>) -> Option<String> {
    let among = games_counted(case);
    Some(match (deciding_round(case), middle_round(case)?) {
        (Some((round, _)), _) => {
            format!("{among}whoever is ahead {} or later always wins", name_moment(round))
        }
        (None, round) => {
            format!(
                "{among}whoever is ahead {} wins {}",
                name_moment(round.0),
                ahead_wins(case, round).in_full()
            )
        }
    })
}

/// Says what being ahead is worth, and why that round is the one to look at.
fn explain_lead(case: &Case<'_>) -> Option<String> {
    let round @ (number, counts) = middle_round(case)?;
    let ended = case.figures.tally.total().ended();
    let outlasted = rounds(case).nth(number as usize + 1).map_or(0, |(_, next)| next.games);
    let is_median = 2 * counts.games >= ended && 2 * outlasted < ended;
    if deciding_round(case).is_some() || !is_median || !games_counted(case).is_empty() {
        return describe_lead(case);
    }
    Some(format!(
        "half of the games last {} rounds or more, and whoever is ahead {} wins {} of the time",
        format_count(number + 1),
        name_moment(number),
        ahead_wins(case, round).in_full()
    ))
}

fn describe_comebacks(case: &Case<'_>) -> String {
    match Measure::Comebacks.counts(case).unwrap_or_default() {
        [_, 0] => "no game had a winner".into(),
        [comebacks, all] => {
            let share = Measure::Comebacks.spelled(case).in_full();
            let those = if case.figures.tally.total().unfinished > 0 { "in those, " } else { "" };
            format!(
                "{those}the winner comes from behind in {}, or {share}",
                part_of(comebacks, all, "win")
            )
        }
    }
}

pub fn wording(finding: &Finding<'_>, case: &Case<'_>) -> Wording {
    let question = if deciding_round(case).is_some() {
        "When is a game decided"
    } else {
        "How safe is a lead"
    };
    let contrast = finding.contrast.as_deref();
    let answer = [
        wording::cut_short(finding),
        explain_lead(case),
        Some(describe_comebacks(case)),
        contrast.and_then(describe_contrast),
    ];
    let lasting = deciding_round(case).filter(|&(round, _)| round > 0).map(|(round, counts)| {
        let games = part_of(counts.games, case.figures.tally.total().ended(), "game");
        format!("play goes on {} in {games}", name_moment(round))
    });
    let details = [
        wording::cut_short(finding).map(|_| {
            "short games are no fair sample, so a higher limit may change every figure".into()
        }),
        Some(format!("to be ahead is to hold more {}", finding.terms().holding)),
        lasting,
        Measure::Overtakes.estimate(case).map(|_| Measure::Overtakes.clause(case)),
        wording::endless(finding),
    ];
    let mut wording = Wording::new(
        finding,
        question,
        answer.into_iter().flatten(),
        details.into_iter().flatten(),
    );
    if let Some(other) = contrast {
        wording.basis += &format!(" {}: {}", other.terms().title, wording::basis(other));
    }
    wording
}

/// Gives the comebacks of another game.
fn describe_contrast(other: &Finding<'_>) -> Option<String> {
    let case = other.single().filter(|case| Measure::Comebacks.estimate(case).is_some())?;
    let rules = naming::unusual_rules(other);
    let with = if rules.is_empty() { "" } else { " with " };
    let share = Measure::Comebacks.spelled(case).in_full();
    Some(format!("in {}{with}{rules}, {share} of winners do", other.terms().title))
}

/// A few telling rounds, and then the totals. There are none if no game ends.
pub fn grids(case: &Case<'_>) -> Vec<Grid> {
    let mut shown = common_rounds(case);
    let count = shown.len();
    let named = [middle_round(case), deciding_round(case)];
    shown.retain(|&(round, counts)| {
        let is_plain = matches!(round.to_string().trim_end_matches('0'), "" | "1" | "2" | "5");
        let is_in_reach = 100 * round >= count as u64 || round == 0;
        counts.with_ahead > 0 && (count <= MOST_ROWS || is_plain && is_in_reach)
            || named.contains(&Some((round, counts)))
    });
    let column = |heading, count: fn(&Round) -> u64| {
        Column::new(heading, shown.iter().map(count).map(format_count))
    };
    let by_round = grids::from_columns([
        column("After round", |(round, _)| *round),
        column("Games going on", |(_, counts)| counts.games),
        column("Someone ahead", |(_, counts)| counts.with_ahead),
        Column::with_ranges("That player wins", shown.iter().map(|&round| ahead_wins(case, round))),
    ]);
    let has_games = case.figures.tally.total().ended() > 0;
    [by_round, totals(case)].into_iter().filter(|grid| has_games && !grid.rows.is_empty()).collect()
}

pub fn totals(case: &Case<'_>) -> Grid {
    let counts = case.figures.tally.total();
    let [comebacks, wins] = Measure::Comebacks.counts(case).unwrap_or_default();
    let count = |heading, count| Column::new(heading, [format_count(count)]);
    let mut columns = vec![
        count("Wins", wins),
        count("From behind", comebacks),
        Column::with_ranges("Share", [Measure::Comebacks.spelled(case)]),
    ];
    columns.extend(
        (counts.unfinished > 0).then(|| count(Measure::CutShort.heading(), counts.unfinished)),
    );
    grids::from_columns(columns)
}
