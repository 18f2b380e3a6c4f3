//! The summary of one combination of rules.

use super::claim;
use crate::base::words::{count_with_noun, format_count};
use crate::engine::stats::Counts;
use crate::present::findings::finding::{Asked, Case, Finding};
use crate::present::findings::measure::{Measure, share_of};
use crate::present::grids::{self, Column};
use crate::present::words::spelling::Spelled;
use crate::present::words::wording::{self, Wording, part_of};
use crate::table::Value;
use crate::table::text::{Grid, readable};

/// A longer fraction is for a program to read.
const LONGEST_FRACTION: usize = 40;

/// The most rows in a table of leads. Larger leads share one, so that a digest fits a screen.
const MOST_LEAD_ROWS: usize = 6;

pub fn wording(finding: &Finding<'_>, case: &Case<'_>) -> Wording {
    let cut_short = wording::cut_short(finding);
    let endless = wording::endless(finding);
    let lengths = describe_lengths(case);
    match finding.asked {
        Asked::Advantage => {
            let answer = describe_wins(case).into_iter().chain(cut_short);
            let details = describe_exact(case, Measure::Player1).into_iter().chain(lengths);
            let details = details.chain(endless).chain(claim::mention(finding));
            Wording::new(finding, "How often does Player 1 win", answer, details)
        }
        Asked::Length => {
            let mut lengths = lengths.into_iter();
            let answer = lengths.next().into_iter().chain(endless).chain(cut_short);
            let details = lengths.chain(describe_exact(case, Measure::Length));
            Wording::new(
                finding,
                "How long does a game last",
                answer,
                details.chain(claim::mention(finding)),
            )
        }
        _ => {
            let mut answer = claim::verdict(finding, case);
            let not_won = claim::describe_endless_leads(case);
            let endless = endless.filter(|_| not_won.is_none());
            // The answer has room for one more sentence.
            let mut further = cut_short.into_iter().chain(not_won).chain(claim::contrast(finding));
            answer.extend(further.next());
            let seats = [Measure::Player1, Measure::Player2].map(|seat| seat.clause(case));
            let seats = finding.seats_differ().then(|| seats.join(", and "));
            let caveat = finding.terms().caveat.map(str::to_owned);
            let details = further.chain(caveat).chain(seats).chain(lengths).chain(endless);
            Wording::new(finding, &claim::question(finding), answer, details)
        }
    }
}

fn describe_wins(case: &Case<'_>) -> [String; 2] {
    let counts = case.figures.tally.total();
    let p1 = if case.has_games() {
        let wins = part_of(counts.p1_wins, counts.games(), "game");
        format!("Player 1 wins {wins}, or {}", Measure::Player1.spelled(case).in_full())
    } else {
        Measure::Player1.clause(case) + " of games"
    };
    [p1, Measure::Player2.clause(case)]
}

/// The exact figure beside a sampled one, or a solved one as a fraction.
fn describe_exact(case: &Case<'_>, measure: Measure) -> Option<String> {
    let solved = case.figures.solved()?;
    let (what, exact) = match measure {
        Measure::Length => ("mean", &solved.mean_rounds),
        _ => ("chance for Player 1", &solved.p1_win),
    };
    let figure = if case.has_games() {
        Spelled::new(measure.solved(case)?, measure.unit()).figure
    } else {
        exact.fraction.clone()
    };
    (figure.len() <= LONGEST_FRACTION).then(|| format!("the exact {what} is {figure}"))
}

/// Says how long games last, beginning with their mean.
fn describe_lengths(case: &Case<'_>) -> Vec<String> {
    if Measure::Length.estimate(case).is_none() {
        return vec![format!(
            "no game ended within {}",
            count_with_noun(case.figures.max_rounds(), "round")
        )];
    }
    let summary = case.rules.game().summary(case.figures);
    let cell = |column| {
        summary.get(column).filter(|cell| cell.as_f64().is_some_and(|figure| figure > 0.0))
    };
    let exact =
        |column| cell(column).filter(|_| !case.is_sampled()).map(|cell: &Value| readable(cell, 2));
    let counts = case.figures.tally.total();
    let of_those = if counts.ended() < counts.games() { " of those" } else { "" };
    let sentences = [
        Some(Measure::Length.clause(case)),
        cell("longest_game")
            .map(|rounds| format!("the longest{of_those} took {}", readable(rounds, 0))),
        exact("median_rounds").zip(exact("p99_rounds")).map(|(half, most)| {
            format!("half{of_those} are over by round {half}, and 99% by round {most}")
        }),
        exact("mean_wars").map(|wars| format!("they have {wars} wars on average")),
        exact("tied_round_rate").map(|tied| format!("{tied} of rounds are tied")),
    ];
    sentences.into_iter().flatten().collect()
}

pub fn grids(finding: &Finding<'_>, case: &Case<'_>) -> Vec<Grid> {
    let has_leads = finding.asked == Asked::Claim && case.figures.tally.with_leader().games() > 0;
    [outcomes(case)].into_iter().chain(has_leads.then(|| leads(case))).collect()
}

fn outcomes(case: &Case<'_>) -> Grid {
    let rare = [Measure::Ties, Measure::Endless, Measure::CutShort];
    let mut shown = vec![Measure::Player1, Measure::Player2];
    shown.extend(rare.into_iter().filter(|measure| measure.occurs_in(case)));
    let games = |measure: &Measure| format_count(measure.counts(case).unwrap_or_default()[0]);
    grids::from_columns([
        Column::new("Outcome", shown.iter().map(|measure| measure.heading().to_owned())),
        Column::new("Games", shown.iter().map(games)),
        Column::with_ranges("Share", shown.iter().map(|measure| measure.spelled(case))),
    ])
}

/// How the leader fares with each size of lead.
fn leads(case: &Case<'_>) -> Grid {
    let groups = lead_groups(case);
    let shares = |part: fn(&Counts) -> u64| {
        groups.iter().map(move |(_, counts)| share_of(case.figures, part(counts), counts.games()))
    };
    let bar = Some(case.figures.claim.threshold);
    let wins = groups.iter().filter_map(|(_, counts)| {
        let rate = case.figures.claim.rate(counts.p1_wins, counts.games())?;
        Some(Spelled::beside(rate, Measure::Leader.unit(), bar))
    });
    let mut columns = vec![
        Column::new("Lead", groups.iter().map(|(name, _)| name.clone())),
        Column::new("Games", groups.iter().map(|(_, counts)| format_count(counts.games()))),
        Column::with_ranges(Measure::Leader.heading(), wins),
        Column::new("Loses", shares(|counts| counts.p2_wins).map(|share| share.figure)),
    ];
    type Part = fn(&Counts) -> u64;
    let rare: [(Measure, Part); 3] = [
        (Measure::Ties, |counts| counts.ties),
        (Measure::Endless, |counts| counts.endless),
        (Measure::CutShort, |counts| counts.unfinished),
    ];
    for (measure, part) in rare {
        if part(&case.figures.tally.with_leader()) > 0 {
            columns.push(Column::new(measure.heading(), shares(part).map(|share| share.figure)));
        }
    }
    grids::from_columns(columns)
}

/// The games with a leader in a few groups by the size of the lead, and then all together.
fn lead_groups(case: &Case<'_>) -> Vec<(String, Counts)> {
    let all = case.figures.tally.with_leader();
    let leads = Vec::from_iter(case.figures.tally.for_leader());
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
        groups.push(("Any".into(), all));
    }
    groups
}
