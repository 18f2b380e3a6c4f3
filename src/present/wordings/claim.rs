//! Words whether the leader almost always wins, under one combination of rules.

use super::single;
use crate::engine::stats::{Counts, Tally};
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::claim::{ClaimAnswer, Standing};
use crate::present::findings::measure::{Measure, share_of};
use crate::present::small_tables::{self, GamesOf, NOT_WON, SmallColumn};
use crate::present::words::left_out::{self, within_limit};
use crate::present::words::naming::{join_clauses, part_and_share, part_of};
use crate::present::words::phrases::name_leader;
use crate::present::words::sentence::{Sentence, say};
use crate::present::words::spelling::Spelled;
use crate::present::words::wording::{Wording, name_threshold};
use crate::table::text::SmallTable;

/// The most rows in a table of leads. Larger leads share one, so that a digest fits a screen.
const MOST_LEAD_ROWS: usize = 6;

pub fn wording(cases: &Cases<'_>, found: &ClaimAnswer<'_>) -> Wording {
    let case = &found.case;
    let bar = name_threshold(case.figures.claim.threshold);
    let (word, bar) = match found.standing {
        Standing::Holds => (say!("yes"), Some(bar)),
        Standing::Fails => (say!("no"), Some(bar)),
        Standing::NoLeader => (say!("undecided"), None),
        Standing::CutShort => {
            (say!("undecided"), Some(bar.followed_by(", which might yet be reached")))
        }
        Standing::TooFewGames => {
            (say!("undecided"), Some(bar.followed_by(", which is inside that range")))
        }
    };
    let cut_short = left_out::cut_short_with_advice(cases, found.standing == Standing::CutShort);
    let exact = single::describe_exact(case, Measure::Leader);
    let length = (!case.has_games()).then(|| single::describe_mean_length(case));
    let other_leads = describe_other_leads(case);
    let endless = left_out::without_winner(cases, Measure::Endless);
    let seats = cases.seats_differ().then(|| single::describe_shares(case, Measure::Player1));
    let endless = endless.filter(|_| other_leads.is_none() && seats.is_none());
    let answer = [Some(describe_record(case)), exact, bar, cut_short, other_leads, length];

    let caveat = cases.terms().caveat.map(|caveat| say!("{caveat}"));
    let details = [caveat, single::describe_tied_rounds(case), endless, seats]
        .into_iter()
        .chain([single::describe_fraction(case, Measure::Length)])
        .chain(single::describe_lengths(case).into_iter().filter(|_| case.has_games()));
    let question = say!("does {} almost always win", name_leader(cases));
    Wording::new(cases, question, answer, details).in_a_word(word)
}

fn describe_record(case: &Case<'_>) -> Sentence {
    let led = case.figures.tally.with_leader();
    if !case.has_games() || led.games() == 0 {
        return single::describe_wins(case, Measure::Leader);
    }
    let wins = part_of(led.p1_wins, led.games(), "game") + &within_limit(&[*case]);
    let record = part_and_share(wins, &Measure::Leader.spelled(case));
    say!("{} wins {record}", name_leader(&[*case]))
}

/// Says what becomes of the games that the leader does not win, unless they are all lost.
fn describe_other_leads(case: &Case<'_>) -> Option<Sentence> {
    let led = case.figures.tally.with_leader();
    if led.ties + led.endless == 0 || case.has_cut_games() {
        return None;
    }
    let shares = [led.p2_wins, led.ties, led.endless];
    let shares =
        Spelled::alike(shares.map(|games| share_of(case.figures, games, led.games())), &[]);
    let lost = if led.p2_wins == 0 { "none" } else { &shares[0].figure };
    let others =
        [(Measure::Ties, led.ties), (Measure::Endless, led.endless)].into_iter().zip(&shares[1..]);
    let others = others.filter(|&((_, games), _)| games > 0);
    let others =
        others.map(|((measure, _), share)| format!("{} {}", share.figure, left_out::fate(measure)));
    let clauses = [format!("loses {lost} of those games")].into_iter().chain(others);
    Some(say!("that player {}", join_clauses(clauses)))
}

/// How the leader fares with each size of lead, if any game has one. Level starts get a row if some
/// games are won by nobody, which is all that can be said of them here.
pub fn leads(case: &Case<'_>) -> Option<SmallTable> {
    let tally = case.leads();
    let groups = Some(lead_groups(&tally)).filter(|groups| !groups.is_empty())?;
    let not_won = Vec::from_iter(NOT_WON.into_iter().filter(|(_, part)| part(&case.counts()) > 0));
    let level = case.figures.tally.by_lead().remove(&0).filter(|_| !not_won.is_empty());
    let led = || groups.iter().map(|(_, counts)| counts);
    let all = || level.iter().chain(led());
    let share =
        |part: GamesOf, counts: &Counts| share_of(case.figures, part(counts), counts.games());
    let no_leader = || level.map(|_| Spelled::missing()).into_iter();

    let bar = Some(case.figures.claim.threshold);
    let wins = led().filter_map(|counts| {
        let rate = case.figures.claim.rate(counts.p1_wins, counts.games())?;
        Some(Spelled::beside(rate, Measure::Leader.unit(), bar))
    });
    let losses = no_leader().chain(led().map(|counts| share(|counts| counts.p2_wins, counts)));
    let names = groups.iter().map(|(name, _)| name.clone());
    let mut columns = vec![
        SmallColumn::new("Lead", level.map(|_| "Level".to_owned()).into_iter().chain(names)),
        small_tables::games_column(all(), tally.total().games(), case.figures),
        SmallColumn::with_ranges(Measure::Leader.heading(), no_leader().chain(wins)),
        SmallColumn::of_figures("Loses", losses),
    ];
    for (measure, part) in not_won {
        columns.push(SmallColumn::of_figures(
            measure.heading(),
            all().map(|counts| share(part, counts)),
        ));
    }
    Some(small_tables::from_columns(columns))
}

/// The games with a leader in a few groups by the size of the lead, and then all together.
fn lead_groups(tally: &Tally) -> Vec<(String, Counts)> {
    let all = tally.with_leader();
    let leads = Vec::from_iter(tally.for_leader());
    // Where leads spread widely a row takes several, so that the last does not hold most of the games.
    let games_in_last = |width: usize| -> u64 {
        leads.iter().skip((MOST_LEAD_ROWS - 1) * width).map(|(_, counts)| counts.games()).sum()
    };
    let width = (1..).find(|&width| 4 * games_in_last(width) <= all.games()).unwrap_or(1);
    let (first, last) = leads.split_at(leads.len().min((MOST_LEAD_ROWS - 1) * width));
    let mut groups = Vec::new();
    for (row, band) in first.chunks(width).chain([last]).enumerate() {
        let name = match band {
            [] => continue,
            [(lead, _)] => lead.to_string(),
            [(least, _), ..] if row == MOST_LEAD_ROWS - 1 => format!("{least}+"),
            [(least, _), .., (most, _)] => format!("{least} to {most}"),
        };
        let mut sum = Counts::default();
        for (_, counts) in band {
            sum.add(counts, 1);
        }
        groups.push((name, sum));
    }
    if groups.len() > 1 {
        groups.push(("Any lead".into(), all));
    }
    groups
}
