//! The sentences and small tables of each kind of finding. Which way to say a thing is chosen here.

pub(super) mod across;
pub(super) mod armies;
pub(super) mod batches;
pub(super) mod bias;
mod claim;
pub(super) mod course;
pub(super) mod differences;
pub(super) mod head_counts;
pub(super) mod single;
pub(super) mod sweep;

use super::findings::cases::Case;
use super::findings::finding::{Answer, Finding};
use super::findings::head_counts::HeadCounts;
use super::findings::measure::Measure;
use super::small_tables::{self, Room};
use super::words::sentence::say;
use super::words::wording::Wording;
use crate::base::words::format_count;
use crate::table::text::SmallTable;

pub(crate) fn word(Finding { cases, answer, first_of }: &Finding<'_>) -> Wording {
    let wording = match answer {
        Answer::Claim(found) => claim::wording(cases, found),
        Answer::Advantage(case) => single::advantage_wording(cases, case),
        Answer::Sweep(found) => sweep::wording(cases, found),
        Answer::Course(found) => course::wording(cases, found),
        Answer::Differences(found) => differences::wording(cases, found),
        Answer::Batches(found) => batches::wording(cases, found),
        Answer::Armies(found) => armies::wording(cases, found),
        Answer::Bias(found) => bias::wording(cases, found),
    };
    wording.with_notes([first_of.map(|[first, all]| {
        let first =
            if first == 1 { "the first is".into() } else { format!("the first {first} are") };
        say!(
            "of {} sets of rules only {first} shown here, and the CSV has them all",
            format_count(all as u64)
        )
    })])
}

pub(crate) fn small_tables(
    Finding { cases, answer, .. }: &Finding<'_>,
    room: Room,
) -> Vec<SmallTable> {
    match answer {
        Answer::Claim(found) if found.case.has_games() => {
            of_games(&found.case, claim::leads(&found.case))
        }
        Answer::Claim(found) => {
            let lengths = small_tables::row_for_each_case(cases, Measure::Length, &[], room);
            claim::leads(&found.case).into_iter().chain([lengths]).collect()
        }
        Answer::Advantage(case) if case.has_games() => of_games(case, None),
        Answer::Advantage(_) => {
            vec![small_tables::row_for_each_case(cases, Measure::Player1, &[], room)]
        }
        Answer::Sweep(found) => {
            vec![small_tables::row_for_each_case(cases, found.measure, &found.gaps(cases), room)]
        }
        Answer::Course(found) => course::small_tables(found),
        Answer::Differences(found) => differences::small_tables(cases, found, room),
        Answer::Batches(found) => batches::small_tables(found),
        Answer::Armies(found) => vec![armies::small_table(found, room)],
        Answer::Bias(found) => vec![bias::small_table(found)],
    }
}

/// How the games of one combination came out: in all, by Player 1's heads, and by the lead if that is asked.
fn of_games(case: &Case<'_>, leads: Option<SmallTable>) -> Vec<SmallTable> {
    let by_heads = HeadCounts::of(*case).as_ref().map(head_counts::small_table);
    [single::outcomes(case)].into_iter().chain(by_heads).chain(leads).collect()
}
