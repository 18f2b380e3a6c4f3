//! Words when one combination's games are decided.

use crate::base::words::{count_with_noun, format_count};
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::course::{Ahead, CourseAnswer, Round};
use crate::present::findings::measure::{Measure, share_of};
use crate::present::small_tables::{self, SmallColumn};
use crate::present::words::left_out;
use crate::present::words::naming::{part_and_share, part_of};
use crate::present::words::phrases::do_all_end;
use crate::present::words::sentence::{Sentence, say};
use crate::present::words::spelling::Spelled;
use crate::present::words::wording::{self, Wording};
use crate::table::text::SmallTable;

/// Of more common rounds than this, a small table skips some.
const MOST_ROWS: usize = 10;

pub fn wording(cases: &Cases<'_>, found: &CourseAnswer<'_>) -> Wording {
    let case = &found.case;
    let question = match found.ahead {
        Ahead::AlwaysWins(_) => say!("when is a game decided"),
        Ahead::MayWin(_) | Ahead::Nobody => say!("how safe is it to be ahead"),
    };
    let answer = [
        describe_ahead(found),
        Some(describe_comebacks(case)),
        left_out::cut_short_with_advice(cases, true),
    ];
    let going_on = found.named_round().filter(|round| round.number > 0).map(|round| {
        let share = share_of(case.figures, round.counts.games, case.counts().ended()).figure;
        let games = if do_all_end(cases) { "games" } else { "the games that ended" };
        say!("{share} of {games} last more than {}", count_with_noun(round.number, "round"))
    });
    let overtakes = Measure::Overtakes.occurs_in(case).then(|| {
        let often = Measure::Overtakes.spelled(case).followed_by(" times a game");
        say!("the player ahead is overtaken {often}").after(&games_counted(case))
    });
    let details = [left_out::without_winner(cases, Measure::Endless), going_on, overtakes];

    let wording = Wording::new(cases, question, answer, details);
    wording.with_notes([Some(wording::define_ahead(cases))])
}

fn ahead_wins(case: &Case<'_>, round: Round) -> Spelled {
    share_of(case.figures, round.counts.ahead_wins, round.counts.with_ahead)
}

fn name_moment(round: Round) -> String {
    match round.number {
        0 => "at the start".into(),
        number => format!("after round {}", format_count(number)),
    }
}

/// The opening that keeps a sentence to the games that it counts.
fn games_counted(case: &Case<'_>) -> String {
    let counts = case.counts();
    if counts.ended() == counts.games() {
        return String::new();
    }
    format!("in the {} that ended, ", count_with_noun(counts.ended(), "game"))
}

/// Says what it is worth to be ahead, unless nobody is.
pub fn describe_ahead(found: &CourseAnswer<'_>) -> Option<Sentence> {
    let said = match found.ahead {
        Ahead::AlwaysWins(round) => {
            say!("whoever is ahead {} or later always wins", name_moment(round))
        }
        Ahead::MayWin(round) => {
            let rate = ahead_wins(&found.case, round).followed_by(" of the time");
            say!("whoever is ahead {} wins {rate}", name_moment(round))
        }
        Ahead::Nobody => return None,
    };
    Some(said.after(&games_counted(&found.case)))
}

fn describe_comebacks(case: &Case<'_>) -> Sentence {
    let [comebacks, wins @ (1..)] = Measure::Comebacks.counts(case).unwrap_or_default() else {
        return say!("no game had a winner{}", left_out::within_limit(&[*case]));
    };
    let record = part_and_share(part_of(comebacks, wins, "win"), &Measure::Comebacks.spelled(case));
    let said = say!("the winner comes from behind in {record}");
    if case.has_cut_games() { said.after(&games_counted(case)) } else { said }
}

/// A few of the common rounds, and then the totals. There are none if no game ends.
pub fn small_tables(found: &CourseAnswer<'_>) -> Vec<SmallTable> {
    let case = &found.case;
    let mut shown = found.common_rounds.clone();
    let count = shown.len();
    shown.retain(|&round| {
        let is_plain =
            matches!(round.number.to_string().trim_end_matches('0'), "" | "1" | "2" | "5");
        let is_in_reach = 100 * round.number >= count as u64 || round.number == 0;
        round.counts.with_ahead > 0 && (count <= MOST_ROWS || is_plain && is_in_reach)
            || found.named_round() == Some(round)
    });
    let column = |heading, count: fn(&Round) -> u64| {
        SmallColumn::new(heading, shown.iter().map(count).map(format_count))
    };
    let by_round = small_tables::from_columns([
        column("After round", |round| round.number),
        column("Games going on", |round| round.counts.games),
        column("Someone ahead", |round| round.counts.with_ahead),
        SmallColumn::with_ranges(
            "That player wins",
            shown.iter().map(|&round| ahead_wins(case, round)),
        ),
    ]);
    let has_games = case.counts().ended() > 0;
    [by_round, totals(case)]
        .into_iter()
        .filter(|small_table| has_games && !small_table.rows.is_empty())
        .collect()
}

fn totals(case: &Case<'_>) -> SmallTable {
    let counts = case.counts();
    let [comebacks, wins] = Measure::Comebacks.counts(case).unwrap_or_default();
    let count = |heading, count| SmallColumn::new(heading, [format_count(count)]);
    let mut columns = vec![
        count("Wins", wins),
        count("From behind", comebacks),
        SmallColumn::with_ranges("Share", [Measure::Comebacks.spelled(case)]),
    ];
    columns.extend(
        (counts.unfinished > 0).then(|| count(Measure::CutShort.heading(), counts.unfinished)),
    );
    small_tables::from_columns(columns)
}
