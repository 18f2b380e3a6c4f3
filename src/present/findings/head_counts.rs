//! How Player 1 fares in Coin War with each number of heads.

use super::cases::Case;
use super::tendency::Tendency;
use crate::engine::stats::{Counts, ratio};
use crate::games::TableName;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The most groups. A large army's counts share them, so that a digest fits a screen.
const MOST_GROUPS: u32 = 7;

/// The games in which Player 1 starts with some number of heads, or one of a few.
pub(crate) struct Group {
    pub heads: RangeInclusive<u32>,
    pub counts: Counts,
}

pub(crate) struct HeadCounts<'a> {
    pub case: Case<'a>,
    /// Two or more groups, from the fewest heads up. The conclusions go by their places.
    pub groups: Vec<Group>,
    pub wins: Tendency,
}

impl<'a> HeadCounts<'a> {
    /// Groups the games of a case, if it has the table and Player 1's heads vary.
    pub fn of(case: Case<'a>) -> Option<Self> {
        let game = case.rules.game();
        let has_table = game.tables(case.figures.method).contains(&TableName::ByHeadCount)
            && game.missing_setting_for(TableName::ByHeadCount).is_none();
        let groups = has_table.then(|| group(&case.figures.tally.by_p1_holding()));
        let groups = groups.filter(|groups| groups.len() > 1)?;

        let claim = case.figures.claim;
        let test = Tendency::test(claim.confidence, groups.len());
        let all = || groups.iter().map(|group| &group.counts);
        let rates = Vec::from_iter(all().map(|counts| ratio(counts.p1_wins, counts.games())));
        let evidence = all()
            .map(|counts| claim.rate_evidence(counts.p1_wins, counts.unfinished, counts.games()));
        let evidence = Vec::from_iter(evidence);
        let wins = Tendency::find(&rates, true, &|one, other| {
            test.compare(evidence[one], evidence[other])
        });
        Some(Self { case, groups, wins })
    }
}

/// Gathers the counts that occurred into bands of equal width.
fn group(by_heads: &BTreeMap<u32, Counts>) -> Vec<Group> {
    let fewest = by_heads.keys().next().copied().unwrap_or(0);
    let most = by_heads.keys().next_back().copied().unwrap_or(0);
    let width = (most - fewest + 1).div_ceil(MOST_GROUPS);
    let bands = (fewest..=most).step_by(width as usize).map(|start| {
        let heads = start..=most.min(start + width - 1);
        let mut counts = Counts::default();
        for (_, more) in by_heads.range(heads.clone()) {
            counts.add(more, 1);
        }
        Group { heads, counts }
    });
    bands.filter(|group| group.counts.games() > 0).collect()
}
