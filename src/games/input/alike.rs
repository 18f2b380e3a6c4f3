//! What shows that one of a player's cells is not like the others, and so may be no part of the game.

use super::grid::Cell;

/// The first of some places that is further from the one before, or nearer, than the second is from the first.
pub(super) fn first_out_of_step(places: &[usize]) -> Option<usize> {
    let step = places.get(1)? - places[0];
    (2..places.len()).find(|&at| places[at] - places[at - 1] != step)
}

/// Player 1's last cell, if each player's is the sum of those before it.
pub(super) fn sum_at_end<'a>(held: &[Vec<&'a Cell>; 2]) -> Option<&'a Cell> {
    let is_sum = |cells: &Vec<&Cell>| {
        let Some((last, before)) = cells.split_last() else { return false };
        let sum: Option<u64> = before.iter().map(|cell| cell.number()).sum();
        !before.is_empty() && sum.is_some() && sum == last.number()
    };
    held[0].last().copied().filter(|_| held.iter().all(is_sum))
}
