//! Words how Player 1 fares in Coin War with each number of heads.

use super::across::{self, Settings};
use crate::base::words::{count_with_noun, join_with};
use crate::engine::stats::Counts;
use crate::present::findings::cases::Case;
use crate::present::findings::head_counts::{Group, HeadCounts};
use crate::present::findings::measure::{Measure, share_of};
use crate::present::small_tables;
use crate::present::words::sentence::Sentence;
use crate::present::words::spelling::Spelled;
use crate::table::text::SmallTable;

pub const HEADING: &str = "Player 1's heads";

fn label(Group { heads, .. }: &Group) -> String {
    let [fewest, most] = [heads.start(), heads.end()];
    if fewest == most { most.to_string() } else { format!("{fewest} to {most}") }
}

impl Settings for HeadCounts<'_> {
    fn count(&self) -> usize {
        self.groups.len()
    }

    fn cases(&self) -> &[Case<'_>] {
        std::slice::from_ref(&self.case)
    }

    fn topic(&self) -> &'static str {
        "the number of heads"
    }

    fn name(&self, place: usize) -> String {
        let group = &self.groups[place];
        if group.heads == (1..=1) {
            count_with_noun(1, "head")
        } else {
            format!("{} heads", label(group))
        }
    }

    fn name_again(&self, place: usize) -> String {
        label(&self.groups[place])
    }

    fn name_all(&self, places: &[usize]) -> Option<String> {
        let (&last, others) = places.split_last()?;
        let others = others.iter().map(|&place| self.name_again(place));
        Some(join_with(others.chain([self.name(last)]), "or"))
    }

    fn name_every(&self) -> String {
        "each of these numbers of heads".into()
    }

    fn figure(&self, _: Measure, place: usize) -> Spelled {
        let counts = self.groups[place].counts;
        share_of(self.case.figures, counts.p1_wins, counts.games())
    }

    fn is_floor(&self, place: usize) -> bool {
        self.groups[place].counts.unfinished > 0
    }
}

/// Words how Player 1's wins go with the heads, from the fullest way to the shortest.
pub fn describe_wins(found: &HeadCounts<'_>) -> Vec<Sentence> {
    across::describe_tendency(found, Measure::Player1, &found.wins)
}

pub fn labelled_groups(found: &HeadCounts<'_>) -> Vec<(String, Counts)> {
    found.groups.iter().map(|group| (label(group), group.counts)).collect()
}

pub fn small_table(found: &HeadCounts<'_>) -> SmallTable {
    small_tables::outcomes_of_groups(HEADING, &labelled_groups(found), found.case.figures)
}
