//! What each later combination of rules changes, against the first.

use super::across;
use crate::base::words::format_count;
use crate::present::findings::cases::Cases;
use crate::present::findings::differences::{Changes, Differences, Overall};
use crate::present::grids::{self, Column, Room};
use crate::present::words::sentence::{Sentence, first_short, say};
use crate::present::words::spelling::Spelled;
use crate::present::words::wording::{self, MOST_SENTENCES, Wording};
use crate::present::words::{left_out, naming};
use crate::table::text::Grid;

pub fn wording(cases: &Cases<'_>, found: &Differences) -> Wording {
    let measures_with = |overall| {
        let measures = Vec::from_iter(found.measures_with(overall).map(|changes| changes.measure));
        (!measures.is_empty()).then_some(measures)
    };
    let not_shown =
        measures_with(Overall::NotShown).map(|measures| across::describe_not_shown(&measures));
    let equal =
        measures_with(Overall::Equal).map(|measures| across::describe_equal(cases, &measures));
    let cut_short = match not_shown {
        Some(_) => left_out::cut_short_with_advice(cases),
        None => left_out::cut_short(cases),
    };
    let not_shown = [not_shown, describe_passing_only_alone(found)];
    let shown = found.measures.iter().filter(|changes| changes.gap().is_some());
    let mut gaps = shown.filter_map(|changes| first_short(describe(cases, changes)));

    let (word, mut answer, details) = match found.overall() {
        Overall::Shown(_) => {
            let answer = vec![gaps.next(), cut_short.or_else(|| gaps.next())];
            // What is not shown must not lose its place to one more thing that is.
            let room = MOST_SENTENCES - not_shown.iter().flatten().count();
            let details = gaps.take(room).map(Some).chain(not_shown).chain([equal]);
            (say!("yes"), answer, details.collect())
        }
        Overall::NotShown => {
            (say!("undecided"), not_shown.into_iter().chain([cut_short]).collect(), vec![equal])
        }
        Overall::Equal => (say!("not to these figures"), vec![equal, cut_short], Vec::new()),
    };
    let question = if found.are_same_games {
        answer.insert(
            1,
            Some(say!("the games are the same, and only the lead is counted otherwise")),
        );
        say!("which lead predicts the winner better")
    } else {
        answer.insert(0, Some(word));
        say!("does {} make a difference", naming::topic(cases))
    };
    let baseline = naming::settings_of(cases, &cases[0]);
    Wording::new(cases, question, answer, details).with_notes([
        Some(say!(
            "each change is from the game with {baseline}, and for a rate is in percentage points"
        )),
        Some(wording::define_leader(cases)),
        wording::define_length(cases),
    ])
}

/// Words what one measure shows, from the fullest way to the shortest.
pub fn describe(cases: &Cases<'_>, changes: &Changes) -> Vec<Sentence> {
    match changes.overall {
        Overall::Shown(gap) => across::describe_gap(cases, changes.measure, gap),
        Overall::Equal => vec![across::describe_equal(cases, &[changes.measure])],
        Overall::NotShown => vec![across::describe_not_shown(&[changes.measure])],
    }
}

/// Keeps the words from seeming to disagree with a verdict in the table.
fn describe_passing_only_alone(found: &Differences) -> Option<Sentence> {
    let passing = Some(found.passing_only_alone()).filter(|&passing| passing > 0)?;
    let verb = if passing == 1 { "passes on its own" } else { "pass on their own" };
    let [passing, all] = [passing, found.comparisons].map(|count| format_count(count as u64));
    Some(say!(
        "{passing} of those comparisons {verb}, but not once the chance of an error is shared among all {all} that were made"
    ))
}

/// A grid for each measure, whose first row is the baseline.
pub fn grids(cases: &Cases<'_>, found: &Differences, room: Room) -> Vec<Grid> {
    let grid = |Changes { measure, rows, .. }: &Changes| {
        let changes = rows.iter().map(|row| {
            let spell = |difference| Spelled::difference(difference, measure.unit());
            row.difference.map_or_else(Spelled::missing, spell)
        });
        let no_change = Spelled::default();
        let verdicts = rows.iter().map(|row| row.alone.to_string());
        let mut columns = grids::rule_columns(cases, room);
        columns.extend([
            Column::of_figures(measure.heading(), cases.iter().map(|case| measure.spelled(case))),
            Column::with_ranges("Change", [no_change].into_iter().chain(changes)),
            Column::new("Verdict", ["baseline".to_owned()].into_iter().chain(verdicts)),
        ]);
        columns.extend(grids::cut_short_column(cases));
        grids::from_columns(columns)
    };
    found.measures.iter().map(grid).collect()
}
