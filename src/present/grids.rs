//! A finding's figures as small tables.

use super::finding::{Asked, Case, Finding};
use super::measure::{Measure, format_share_of};
use super::questions::course;
use crate::base::words::format_count;
use crate::engine::stats::Counts;
use crate::table::text::{Grid, readable};

/// The most rows in a table of leads. Larger leads share one, so that a digest fits a screen.
const MOST_LEAD_ROWS: usize = 6;

struct Column {
    heading: &'static str,
    cells: Vec<String>,
    /// Whether the column stays even if all its cells are alike.
    is_needed: bool,
}

/// Makes a finding's tables: the outcomes and the leads of a single case, or else a row for each case.
pub fn of_finding(finding: &Finding<'_>) -> Vec<Grid> {
    match finding.single().filter(|case| case.has_games()) {
        Some(case) if finding.asked == Asked::Course => course::grids(case),
        Some(case)
            if finding.asked == Asked::Claim && case.figures.tally.with_leader().games() > 0 =>
        {
            vec![outcomes(case), leads(case)]
        }
        Some(case) => vec![outcomes(case)],
        None => vec![row_for_each_case(finding, false)],
    }
}

/// What varies, then the answer, then the other figures that differ. Its rules have their
/// labels, or if `is_terse` their names.
pub fn row_for_each_case(finding: &Finding<'_>, is_terse: bool) -> Grid {
    use Measure::*;
    let cases = &finding.cases;
    let answering = Measure::answering(finding.asked);
    let column = |heading, is_needed, cell: &dyn Fn(&Case<'_>) -> String| Column {
        heading,
        cells: cases.iter().map(cell).collect(),
        is_needed,
    };
    let rules = finding.variation.varied().map(|varied_rule| {
        let heading = if is_terse { varied_rule.rule.name } else { varied_rule.label };
        column(heading, true, &|case| {
            readable(case.rules.game().settings().cell(varied_rule.rule.name), 0)
        })
    });
    let mut columns = Vec::from_iter(rules);
    let is_shown = |&measure: &Measure| match measure {
        _ if measure == answering => false,
        Player2 => finding.seats_differ(),
        _ => cases.iter().any(|case| measure.occurs_in(case)),
    };
    let others: &[_] = match finding.asked {
        Asked::Course => &[Overtakes, Endless, Unfinished],
        _ => &[Player1, Player2, Ties, Endless, Unfinished, Length, Leader],
    };
    let others = others.iter().copied().filter(is_shown);
    for measure in [answering].into_iter().chain(others) {
        let is_of_seat = matches!(measure, Player1 | Player2) && finding.seats_differ();
        let heading = match measure {
            Player1 if is_terse => "P1 wins",
            Player2 if is_terse => "P2 wins",
            Overtakes if is_terse => "Overtakes",
            _ => measure.heading(),
        };
        let is_needed = measure == answering
            || is_of_seat
            || matches!(measure, Overtakes | Endless | Unfinished);
        columns.push(column(heading, is_needed, &|case| measure.cell(case)));
        if measure == Leader {
            columns.push(column("Claim", answering == Leader, &|case| {
                case.figures.summary().verdict.to_string()
            }));
        } else if measure == answering
            && cases[0].has_games()
            && measure.solved(&cases[0]).is_some()
        {
            columns.push(column("Exactly", true, &|case| measure.spell(measure.solved(case))));
        }
    }
    if finding.asked == Asked::Length && finding.confidence().is_none() {
        for (place, heading) in ["Half end by", "90% by", "99% by"].into_iter().enumerate() {
            columns.push(column(heading, false, &|case| {
                readable(&case.figures.percentiles()[place].1, 0)
            }));
        }
    }
    if finding.asked == Asked::Course {
        let midway = |case: &Case<'_>, cell: &dyn Fn(course::Round) -> String| {
            course::midway(case).map_or("-".into(), cell)
        };
        columns.extend([
            column("Ahead after", true, &|case| {
                midway(case, &|(round, _)| format!("round {}", format_count(round)))
            }),
            column("Then wins", true, &|case| {
                midway(case, &|round| course::ahead_wins(case, round))
            }),
        ]);
    }
    if cases[0].has_games() {
        columns
            .push(column("Games", false, &|case| format_count(case.figures.tally.total().games())));
    }
    columns.retain(|Column { cells, is_needed, .. }| {
        *is_needed || cells.len() == 1 || cells.iter().any(|cell| *cell != cells[0])
    });
    let rows = (0..cases.len())
        .map(|row| columns.iter().map(|column| column.cells[row].clone()).collect());
    Grid::new(&columns.iter().map(|column| column.heading).collect::<Vec<_>>(), rows)
}

fn outcomes(case: &Case<'_>) -> Grid {
    use Measure::*;
    let counts = case.figures.tally.total();
    let all = [
        (Player1, counts.p1_wins),
        (Player2, counts.p2_wins),
        (Ties, counts.ties),
        (Endless, counts.endless),
        (Unfinished, counts.unfinished),
    ];
    let shown = all
        .into_iter()
        .filter(|&(measure, games)| games > 0 || matches!(measure, Player1 | Player2));
    Grid::new(
        &["Outcome", "Games", "Share"],
        shown.map(|(measure, games)| {
            vec![measure.heading().into(), format_count(games), measure.cell(case)]
        }),
    )
}

/// How the leader fares with each size of lead.
pub(super) fn leads(case: &Case<'_>) -> Grid {
    let tally = case.figures.tally;
    let all = case.figures.tally.with_leader();
    let leads = Vec::from_iter(tally.for_leader());
    // Where leads spread widely a row takes several, so that the last does not hold most of the games.
    let in_last = |width: usize| {
        leads
            .iter()
            .skip((MOST_LEAD_ROWS - 1) * width)
            .map(|(_, counts)| counts.games())
            .sum::<u64>()
    };
    let width = (1..).find(|&width| 4 * in_last(width) <= all.games()).unwrap_or(1);
    let (first, last) = leads.split_at(leads.len().min((MOST_LEAD_ROWS - 1) * width));
    let bands = first.chunks(width).chain([last]).enumerate();
    let mut groups: Vec<_> = bands
        .filter_map(|(row, band)| {
            let name = match band {
                [] => return None,
                [(lead, _)] => lead.to_string(),
                [(least, _), ..] if row == MOST_LEAD_ROWS - 1 => format!("{least}+"),
                [(least, _), .., (most, _)] => format!("{least} to {most}"),
            };
            let mut sum = Counts::default();
            for (_, counts) in band.iter() {
                sum.add(counts, 1);
            }
            Some((name, sum))
        })
        .collect();
    if groups.len() > 1 {
        groups.push(("Any".into(), all));
    }
    let rows = groups.into_iter().map(|(lead, counts)| {
        let parts =
            [counts.p1_wins, counts.p2_wins, counts.ties, counts.endless + counts.unfinished];
        [lead, format_count(counts.games())]
            .into_iter()
            .chain(parts.map(|part| format_share_of(case.figures, part, counts.games())))
            .collect()
    });
    let grid = Grid::new(&["Lead", "Games", "Leader wins", "Loses", "Ties", "No end"], rows);
    let empty = [("Ties", all.ties), ("No end", all.endless + all.unfinished)]
        .into_iter()
        .filter(|&(_, games)| games == 0);
    empty.fold(grid, |grid, (heading, _)| grid.without(heading))
}
