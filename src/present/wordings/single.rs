//! Words who wins under one combination of rules, and how long its games last.

use crate::base::words::{count_with_noun, format_count};
use crate::engine::stats::Counts;
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::exact::BesideExact;
use crate::present::findings::measure::{Measure, share_of};
use crate::present::small_tables::{self, SmallColumn};
use crate::present::words::left_out::{self, within_limit};
use crate::present::words::naming::{join_clauses, part_and_share, part_of};
use crate::present::words::phrases::Phrases;
use crate::present::words::sentence::{Sentence, say};
use crate::present::words::spelling::Spelled;
use crate::present::words::wording::Wording;
use crate::table::text::{SmallTable, readable};

/// A longer fraction is for a program to read.
const LONGEST_FRACTION: usize = 40;

pub fn advantage_wording(cases: &Cases<'_>, case: &Case<'_>) -> Wording {
    let counts = case.counts();
    let record = if case.has_games() {
        let wins = part_of(counts.p1_wins, counts.games(), "game") + &within_limit(cases);
        say!("Player 1 wins {}", part_and_share(wins, &Measure::Player1.spelled(case)))
    } else {
        describe_wins(case, Measure::Player1)
    };
    let exact = describe_exact(case, Measure::Player1);
    let others = describe_shares(case, Measure::Player2);
    let answer = match describe_only_game(case) {
        Some(only) => vec![Some(only), exact],
        None => vec![
            Some(record),
            exact,
            Some(others),
            left_out::cut_short(cases),
            describe_tied_rounds(case),
        ],
    };
    let leader = case.has_either_lead().then(|| describe_wins(case, Measure::Leader));
    let details = [describe_fraction(case, Measure::Player1), leader];
    let details = details.into_iter().chain(describe_lengths(case));
    Wording::new(cases, say!("how often does Player 1 win"), answer, details)
}

/// Says how the game came out, if there is just one and it was not cut short.
fn describe_only_game(case: &Case<'_>) -> Option<Sentence> {
    let Counts { p1_wins, p2_wins, ties, endless, .. } = case.counts();
    let outcomes = ["Player 1 wins it", "Player 1 loses it", "it is a tie", "it never ends"];
    let place = [p1_wins, p2_wins, ties, endless].iter().position(|&games| games == 1)?;
    (case.counts().games() == 1)
        .then(|| say!("there is only one game here, and {}", outcomes[place]))
}

/// Says how often Player 1 or the leader wins.
pub fn describe_wins(case: &Case<'_>, measure: Measure) -> Sentence {
    if measure.estimate(case).is_none() {
        return say!("in no game did one player have more {}", case.rules.game().lead_noun());
    }
    let Phrases { before, unit, .. } = Phrases::of(measure, &[*case]);
    say!("{before} {}{}", measure.spelled(case).followed_by(unit), within_limit(&[*case]))
}

/// Accounts for the games that were not cut short, from one player's wins on.
pub fn describe_shares(case: &Case<'_>, first: Measure) -> Sentence {
    let seats = [Measure::Player1, Measure::Player2].into_iter().skip_while(|&seat| seat != first);
    let others =
        [Measure::Ties, Measure::Endless].into_iter().filter(|other| other.occurs_in(case));
    let measures = Vec::from_iter(seats.chain(others));
    let shares = Spelled::alike(measures.iter().map(|measure| measure.spelled(case)), &[]);
    let at_least = if case.has_cut_games() { "at least " } else { "" };
    let clauses = measures.iter().zip(shares).enumerate().map(|(place, (&measure, share))| {
        let share =
            format!("{at_least}{}{}", share.figure, if place == 0 { " of games" } else { "" });
        match measure {
            Measure::Player1 | Measure::Player2 => format!("{} {share}", measure.heading()),
            _ => format!("{share} {}", left_out::fate(measure)),
        }
    });
    say!("{}", join_clauses(clauses))
}

/// Gives the exact figure to go with a sampled one, and says if the sample's range misses it.
pub fn describe_exact(case: &Case<'_>, measure: Measure) -> Option<Sentence> {
    let BesideExact { sampled, exact, is_missed } = BesideExact::of(case, measure)?;
    let figure = Spelled::exact_beside(exact, sampled, measure.unit());
    let kind = if measure == Measure::Length { "mean" } else { "rate" };
    let miss = match (1.0 - case.figures.claim.confidence?).recip().round() as u64 {
        _ if !is_missed => String::new(),
        1 => ", which the range misses, as most such ranges do".into(),
        one_in => {
            format!(", which the range misses, as about one in {} does", format_count(one_in))
        }
    };
    Some(say!("the exact {kind} is {figure}{miss}"))
}

/// Gives a solved figure as a fraction, if that is short.
pub fn describe_fraction(case: &Case<'_>, measure: Measure) -> Option<Sentence> {
    let [p1_win, mean_rounds] =
        case.rules.game().solver().filter(|_| !case.has_games())?.fractions();
    let fraction = if measure == Measure::Length { mean_rounds } else { p1_win };
    let noun = if measure == Measure::Length { "the mean length" } else { "Player 1's chance" };
    (fraction.len() <= LONGEST_FRACTION).then(|| say!("as a fraction, {noun} is {fraction}"))
}

/// Says how many rounds are level, in a game that cannot end so.
pub fn describe_tied_rounds(case: &Case<'_>) -> Option<Sentence> {
    if case.rules.game().terms().has_ties {
        return None;
    }
    let tied = if case.has_games() {
        share_of(case.figures, case.figures.tally.standoffs, case.counts().total_rounds).figure
    } else {
        readable(case.rules.game().summary(case.figures).get("tied_round_rate")?, 2)
    };
    Some(say!("a game cannot be tied, though {tied} of rounds are"))
}

/// Says how long games last on average, and which games those are if they are not all.
pub fn describe_mean_length(case: &Case<'_>) -> Sentence {
    let counts = case.counts();
    let mean = Measure::Length.spelled(case).followed_by(" rounds");
    match counts.ended() {
        0 if case.has_games() => {
            say!("no game ended within {}", count_with_noun(case.figures.max_rounds(), "round"))
        }
        1 => {
            let ended = if counts.games() == 1 { "" } else { " that ended" };
            say!("the only game{ended} took {}", count_with_noun(counts.total_rounds, "round"))
        }
        ended if ended == counts.games() => say!("games average {mean}"),
        _ => say!("games that end{} average {mean}", within_limit(&[*case])),
    }
}

/// Gives the mean length, and for exact games that were all played out the wars.
pub fn describe_lengths(case: &Case<'_>) -> [Option<Sentence>; 2] {
    let summary = case.rules.game().summary(case.figures);
    let cell = |column| {
        let cell = summary.get(column).filter(|cell| cell.as_f64() > Some(0.0))?;
        Some(readable(cell, 2))
    };
    let mut mean = describe_mean_length(case);
    if let Some(exact) = describe_exact(case, Measure::Length) {
        mean = say!("{}, and {}", mean.words, exact.words);
    } else if let Some(longest) = cell("longest_game").filter(|_| case.counts().ended() > 1) {
        mean = say!("{}, and the longest took {longest}", mean.words);
    }
    if case.is_sampled() || case.has_cut_games() {
        return [Some(mean), None];
    }
    let wars = cell("mean_wars").map(|wars| say!("they have {wars} wars on average"));
    [Some(mean), wars]
}

pub fn outcomes(case: &Case<'_>) -> SmallTable {
    let rare = [Measure::Ties, Measure::Endless, Measure::CutShort];
    let mut shown = vec![Measure::Player1, Measure::Player2];
    shown.extend(rare.into_iter().filter(|measure| measure.occurs_in(case)));
    let games = |measure: &Measure| format_count(measure.counts(case).unwrap_or_default()[0]);
    small_tables::from_columns([
        SmallColumn::new("Outcome", shown.iter().map(|measure| measure.heading().to_owned())),
        SmallColumn::new("Games", shown.iter().map(games)),
        SmallColumn::with_ranges("Share", shown.iter().map(|measure| measure.spelled(case))),
    ])
}
