//! What each later combination of rules changes, against the first.

use super::across;
use crate::base::words::{format_count, format_level};
use crate::engine::stats::{Direction, Estimate};
use crate::present::findings::finding::Finding;
use crate::present::findings::measure::Measure;
use crate::present::grids::{self, Column, Room};
use crate::present::words::naming;
use crate::present::words::spelling::{Spelled, Unit};
use crate::present::words::wording::{self, Wording};
use crate::table::text::Grid;

/// The measures that are compared: first those that change, and among them first the one that the rules
/// ask about. Ties are left out if there are none.
pub fn measures(finding: &Finding<'_>) -> Vec<Measure> {
    let mut measures = vec![Measure::Leader, Measure::Length, Measure::Player1, Measure::Ties];
    measures.retain(|&measure| {
        measure != Measure::Ties || finding.cases.iter().any(|case| measure.occurs_in(case))
    });
    let asked = Measure::answering(finding.asked_by_rules());
    measures.sort_by_key(|&measure| (!changes(finding, measure), measure != asked));
    measures
}

/// The difference of each later case from the first.
pub fn of_later_cases(finding: &Finding<'_>, measure: Measure) -> Vec<Option<Estimate>> {
    finding.cases[1..].iter().map(|later| measure.difference(&finding.cases[0], later)).collect()
}

fn directions(finding: &Finding<'_>, measure: Measure) -> Vec<Direction> {
    let differences = of_later_cases(finding, measure).into_iter();
    differences
        .map(|difference| difference.map_or(Direction::Undecided, Estimate::direction))
        .collect()
}

fn changes(finding: &Finding<'_>, measure: Measure) -> bool {
    directions(finding, measure).into_iter().any(Direction::is_change)
}

pub fn wording(finding: &Finding<'_>) -> Wording {
    let measures = measures(finding);
    let is_equal = |&measure: &Measure| {
        directions(finding, measure).iter().all(|&way| way == Direction::Equal)
    };
    let opening = if changes(finding, measures[0]) {
        "yes"
    } else if measures.iter().all(is_equal) {
        "no"
    } else {
        "these games show no clear change"
    };
    let mut described = measures.iter().map(|&measure| describe(finding, measure));
    let answer = [opening.to_owned()].into_iter().chain(described.next().unwrap_or_default());

    let mut details = Vec::from_iter(described.flatten());
    if !measures.contains(&Measure::Ties) {
        details.push("no game was tied".into());
    }
    if finding.cases.len() > 2 {
        let first = naming::settings_of(finding, &finding.cases[..1]);
        details
            .insert(0, format!("the first row, with {first}, is what the others are set against"));
    }
    details.extend(wording::endless(finding).into_iter().chain(wording::cut_short(finding)));
    details.push(format!("the leader is the player with more {}", finding.lead_noun()));
    details.push("a change in a rate is in percentage points".into());
    details.extend(finding.confidence().map(|confidence| {
        let false_alarms = format_level(1.0 - confidence);
        format!("where nothing really changes, {false_alarms} of comparisons still show a change by chance")
    }));
    Wording::new(
        finding,
        &format!("Does {} change the game", naming::topic(finding)),
        answer,
        details,
    )
}

fn describe(finding: &Finding<'_>, measure: Measure) -> Vec<String> {
    match (&finding.cases[..], &of_later_cases(finding, measure)[..]) {
        ([baseline, later], [Some(_)]) => across::describe_pair(finding, measure, baseline, later),
        (_, differences) => {
            let mut changed = (1..)
                .zip(differences)
                .filter(|(_, change)| change.is_some_and(|change| change.direction().is_change()));
            let sizes = match (changed.next(), changed.next()) {
                (Some((only, _)), None) => describe_change(finding, measure, only),
                (Some(_), Some(_)) => describe_sizes(measure, differences),
                _ => None,
            };
            [count_changes(finding, measure)].into_iter().chain(sizes).collect()
        }
    }
}

/// Says how much the one case that differs does.
fn describe_change(finding: &Finding<'_>, measure: Measure, index: usize) -> Option<String> {
    let later = &finding.cases[index];
    let change = across::change_clause(measure, measure.difference(&finding.cases[0], later)?);
    Some(format!("with {}, {change}", naming::name_cases(finding, &[*later])?))
}

fn describe_sizes(measure: Measure, differences: &[Option<Estimate>]) -> Option<String> {
    let mut differences = Vec::from_iter(differences.iter().flatten());
    differences.sort_by(|one, other| one.value.total_cmp(&other.value));
    let [least, most] = [differences.first()?, differences.last()?]
        .map(|&&difference| Spelled::difference(difference, measure.unit()).figure);
    let span = if least == most {
        format!("are all {least}")
    } else {
        format!("run from {least} to {most}")
    };
    Some(format!("the changes {span} {}", unit(measure)))
}

/// Says how many of the later cases differ in each way, like `the mean length is higher in 3 of the 4
/// later rows, and undecided in 1`.
pub fn count_changes(finding: &Finding<'_>, measure: Measure) -> String {
    let directions = directions(finding, measure);
    let ways = [
        (Direction::Higher, "higher"),
        (Direction::Lower, "lower"),
        (Direction::Equal, "the same"),
        (Direction::Undecided, "not clearly different"),
    ];
    let mut clauses = Vec::new();
    for (way, words) in ways {
        let count = directions.iter().filter(|&&direction| direction == way).count();
        let all = format_count(directions.len() as u64);
        clauses.extend(match count {
            0 => None,
            _ if directions.len() == 1 => Some(format!("{words} in the second row")),
            _ if count == directions.len() => Some(format!("{words} in every later row")),
            _ if clauses.is_empty() => {
                Some(format!("{words} in {} of the {all} later rows", format_count(count as u64)))
            }
            _ => Some(format!("{words} in {}", format_count(count as u64))),
        });
    }
    format!("{} is {}", measure.noun(), naming::join_phrases(clauses))
}

/// What a difference of this measure is counted in.
pub fn unit(measure: Measure) -> &'static str {
    if measure.unit() == Unit::Rate { "points" } else { "rounds" }
}

/// A table for each measure, whose first row is the baseline.
pub fn grids(finding: &Finding<'_>, room: Room) -> Vec<Grid> {
    let grid = |measure: Measure| {
        let changes = of_later_cases(finding, measure).into_iter().map(|difference| {
            difference.map_or_else(Spelled::missing, |difference| {
                Spelled::difference(difference, measure.unit())
            })
        });
        let no_change = Spelled { figure: String::new(), range: None };
        let verdicts =
            directions(finding, measure).into_iter().map(|direction| direction.to_string());
        let mut columns = grids::rule_columns(finding, room);
        columns.extend([
            Column::new(measure.heading(), finding.cases.iter().map(|case| measure.figure(case))),
            Column::with_ranges("Change", [no_change].into_iter().chain(changes)),
            Column::new("Verdict", ["baseline".to_owned()].into_iter().chain(verdicts)),
        ]);
        columns.extend(grids::cut_short_column(finding));
        grids::from_columns(columns)
    };
    measures(finding).into_iter().map(grid).collect()
}
