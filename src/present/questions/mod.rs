//! The sentences and the small tables that answer each question. Every figure in a sentence is one of
//! its tables', and every comparison is made by `trend` or by the test of `differences`.

pub(super) mod across;
pub(super) mod armies;
pub(super) mod batches;
pub(super) mod bias;
mod claim;
pub(super) mod course;
pub(super) mod differences;
pub(super) mod reason;
mod single;
mod sweep;

use super::findings::finding::{Asked, Finding, FromRows};
use super::grids::{self, Room};
use super::words::wording::Wording;
use crate::table::text::Grid;

pub(crate) fn word(finding: &Finding<'_>) -> Wording {
    match (&finding.from_rows, finding.asked, finding.single()) {
        (FromRows::Batches(batches), ..) => batches::wording(finding, batches),
        (FromRows::Armies(ranking), ..) => armies::wording(finding, ranking),
        (FromRows::Bias(biases), ..) => bias::wording(finding, biases),
        (_, Asked::Reason, _) => reason::wording(finding),
        (_, Asked::Differences, _) => differences::wording(finding),
        (_, Asked::Course, Some(case)) => course::wording(finding, case),
        (_, _, Some(case)) => single::wording(finding, case),
        (_, _, None) => sweep::wording(finding),
    }
}

pub(crate) fn grids(finding: &Finding<'_>, room: Room) -> Vec<Grid> {
    match (&finding.from_rows, finding.asked, finding.single()) {
        (FromRows::Batches(batches), ..) => batches::grids(finding, batches),
        (FromRows::Armies(ranking), ..) => vec![armies::grid(ranking, room)],
        (FromRows::Bias(biases), ..) => vec![bias::grid(finding, biases)],
        (_, Asked::Reason, _) => vec![reason::grid(finding)],
        (_, Asked::Differences, _) => differences::grids(finding, room),
        (_, Asked::Course, Some(case)) => course::grids(case),
        (_, _, Some(case)) if case.has_games() => single::grids(finding, case),
        _ => vec![grids::row_for_each_case(finding, room)],
    }
}
