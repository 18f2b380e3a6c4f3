//! What each player holds of what the lead counts.

use super::Leader;
use super::rules::Mechanics;
use crate::base::pair::Pair;
use crate::engine::stats::Holding;

/// Reads it off the starting armies, a coin at a time.
#[inline(always)]
pub(super) fn holding(leader: Leader, rules: Mechanics, armies: [&[u64]; 2]) -> Holding {
    let [p1, p2] = match leader {
        Leader::Heads => [heads(armies[0]), heads(armies[1])],
        Leader::FirstPass => first_pass(rules, armies),
    };
    Holding(p1, p2)
}

/// One word is the common case, and spares setting up a loop.
#[inline(always)]
fn heads(words: &[u64]) -> u32 {
    match *words {
        [word] => word.count_ones(),
        _ => words.iter().map(|word| word.count_ones()).sum(),
    }
}

/// Each trick captures the opponent's coins in it. The undecided tail counts for nobody.
fn first_pass(rules: Mechanics, armies: [&[u64]; 2]) -> [u32; 2] {
    let mut captured = [0, 0];
    let mut trick_start = 0;
    let mut place = 0;
    while place < rules.shorter() {
        let [first, second] =
            armies.map_both(|words| words[place as usize / 64] >> (place % 64) & 1);
        if first == second {
            place += rules.stride();
        } else {
            place += 1;
            captured[usize::from(second > first)] += place - trick_start;
            trick_start = place;
        }
    }
    captured
}
