//! Words what each later combination of rules changes.

use super::across;
use crate::base::words::format_count;
use crate::present::findings::cases::Cases;
use crate::present::findings::differences::{Changes, Differences, Overall};
use crate::present::findings::measure::Measure;
use crate::present::findings::tendency::Tendency;
use crate::present::small_tables::{self, Room, SmallColumn};
use crate::present::words::sentence::{Sentence, first_short, say};
use crate::present::words::spelling::Spelled;
use crate::present::words::wording::{self, MOST_SENTENCES, Wording};
use crate::present::words::{left_out, naming};
use crate::table::text::SmallTable;

pub fn wording(cases: &Cases<'_>, found: &Differences) -> Wording {
    let open = Vec::from_iter(found.measures_with(Overall::NotShown).map(|each| each.measure));
    let not_shown = (!open.is_empty()).then(|| across::describe_not_shown(cases, &open));
    let not_shown = [not_shown.and_then(first_short), describe_passing_only_alone(found)];
    let is_gap = matches!(found.overall(), Overall::Shown(_));
    let later = &if is_gap { cases.once_compared() } else { cases.clone() };
    let left_out = [
        left_out::cut_short_with_advice(later, !open.is_empty()),
        left_out::without_winner(later, Measure::Endless).filter(|_| !found.are_same_games),
    ];
    let known = found.measures.iter().filter(|changes| changes.overall != Overall::NotShown);
    let known = known.enumerate().map(|(place, changes)| match place {
        0 => across::choose_opening(cases, describe(cases, changes)),
        _ => first_short(describe(later, changes)),
    });
    // What is left out or not shown must not lose its place to one more thing that is known.
    let room = 2 * MOST_SENTENCES - left_out.iter().chain(&not_shown).flatten().count();
    let mut known = known.take(room);
    let mut said = Vec::new();
    match found.overall() {
        Overall::NotShown => said.extend(not_shown.into_iter().chain(left_out).chain(known)),
        _ => said.extend(known.next().into_iter().chain(left_out).chain(known).chain(not_shown)),
    }
    let wording = if found.are_same_games {
        said.push(Some(say!(
            "the games are the same, and only the way of counting the lead differs"
        )));
        Wording::new(cases, say!("which lead predicts the winner better"), said, [])
    } else {
        let word = match found.overall() {
            Overall::Shown(_) => say!("yes"),
            Overall::NotShown => say!("undecided"),
            Overall::Equal => say!("not to these figures"),
        };
        let question = say!("does {} make a difference", naming::topic(cases));
        Wording::new(cases, question, said, []).in_a_word(word)
    };
    wording.with_notes([
        Some(say!("each change is from the first row, and for a rate is in percentage points")),
        Some(wording::define_leader(cases)),
        wording::define_length(cases),
    ])
}

/// Words what one measure shows, from the fullest way to the shortest.
pub fn describe(cases: &Cases<'_>, changes: &Changes) -> Vec<Sentence> {
    match changes.overall {
        Overall::Shown(gap) => {
            across::describe_tendency(cases, changes.measure, &Tendency::Gap(gap))
        }
        Overall::Equal => across::describe_equal(cases, changes.measure, "in each case"),
        Overall::NotShown => across::describe_not_shown(cases, &[changes.measure]),
    }
}

/// Keeps the words from seeming to disagree with a verdict in the table.
fn describe_passing_only_alone(found: &Differences) -> Option<Sentence> {
    let gaps = match found.passing_only_alone() {
        0 => return None,
        1 => "one gap there looks",
        _ => "some gaps there look",
    };
    let all = format_count(found.comparisons as u64);
    Some(say!("{gaps} large, but with {all} comparisons chance could give that"))
}

/// A small table for each measure, whose first row is the baseline, and one for any games that did not end.
pub fn small_tables(cases: &Cases<'_>, found: &Differences, room: Room) -> Vec<SmallTable> {
    let small_table = |Changes { measure, rows, .. }: &Changes| {
        let changes = rows.iter().map(|row| {
            let spell = |difference| Spelled::difference(difference, measure.unit());
            row.difference.map_or_else(Spelled::missing, spell)
        });
        let no_change = Spelled::default();
        let verdicts = rows.iter().map(|row| row.alone.to_string());
        let gaps = (1..).zip(rows).filter(|(_, row)| row.alone.is_shown());
        let gaps = Vec::from_iter(gaps.map(|(later, _)| [0, later]));
        let figures = Spelled::alike(cases.iter().map(|case| measure.spelled(case)), &gaps);
        let mut columns = small_tables::rule_columns(cases, room);
        columns.extend([
            SmallColumn::of_figures(measure.heading(), figures),
            SmallColumn::with_ranges("Change", [no_change].into_iter().chain(changes)),
            SmallColumn::new("Verdict", ["baseline".to_owned()].into_iter().chain(verdicts)),
        ]);
        small_tables::from_columns(columns)
    };
    let mut not_ended = Vec::new();
    if cases.iter().any(|case| Measure::Endless.occurs_in(case)) {
        let shares = cases.iter().map(|case| Measure::Endless.spelled(case));
        not_ended.push(SmallColumn::of_figures(Measure::Endless.heading(), shares));
    }
    not_ended.extend(small_tables::cut_short_column(cases));
    let last = (!not_ended.is_empty()).then(|| {
        small_tables::from_columns([small_tables::rule_columns(cases, room), not_ended].concat())
    });
    found.measures.iter().map(small_table).chain(last).collect()
}
