//! The positions on which a student's Coin War is tried.

use super::kernel::trick::MOST_COINS;
use super::{Position, Rules};
use crate::base::message::{Message, require, require_of};
use crate::base::task::checkpoint;
use crate::games::coin;

/// The most unknown coins in a check. Its positions are all held at once, to be sorted.
const MOST_UNKNOWN_COINS: u32 = 20;

/// Every position that ends, the shortest games first.
pub fn exercises(rules: Rules, max_rounds: u64) -> Result<Vec<Position>, Message> {
    rules.check_limits()?;
    let unknown = rules.tossed_coins().iter().sum::<u32>();
    let longer = rules.mechanics().longer();
    require_of!(
        "coins",
        unknown <= MOST_UNKNOWN_COINS && longer <= MOST_COINS,
        "a check tries every position, so its limit is {MOST_UNKNOWN_COINS} unknown coins in all, in armies of up to {MOST_COINS}"
    );
    let all = coin::play_positions(rules, max_rounds).inspect(|_| checkpoint());
    let mut positions: Vec<_> = all.filter(|position| position.ending.rounds().is_some()).collect();
    require!(!positions.is_empty(), "no game ends under these rules, so there is nothing to check");
    positions.sort_by_cached_key(|position| position.ending.rounds());
    Ok(positions)
}
