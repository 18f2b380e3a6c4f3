//! Counts games that ended with undecided coins, and spreads each over all that those could have been.

use super::classes::choose;
use super::pool;
use crate::engine::stats::{CELLS_PER_HOLDING, Scoreboard};
use crate::games::coin::rules::{Leader, Mechanics};

/// A bound on the rounds of a game that ends with undecided coins. With a stride of 1 every coin is
/// shown in the first pass. With a longer one a round adds at least 2 to a clock that stays below 1,312.
const MOST_ROUNDS: usize = 1024;

/// How far the cell of a game's holdings moves for one more head of each player.
pub(super) fn head_steps(rules: Mechanics, leader: Leader) -> [u32; 2] {
    if leader == Leader::Heads { [rules.coins[1] + 1, 1] } else { [0, 0] }
}

/// A layer of a scoreboard's cells for each number of undecided coins that each player started with.
pub(super) struct Spread {
    cells: Vec<u64>,
    lengths: Box<[u32; MOST_ROUNDS]>,
    /// How far a cell moves for one more undecided coin of each player, and for one more head.
    pub layer_steps: [usize; 2],
    head_steps: [usize; 2],
}

impl Spread {
    /// Makes the layers for games with at most so many undecided coins of each player.
    pub fn new(rules: Mechanics, leader: Leader, most: [usize; 2]) -> Self {
        let layer = CELLS_PER_HOLDING * pool::holdings(rules);
        Self {
            cells: vec![0; layer * (most[0] + 1) * (most[1] + 1)],
            lengths: Box::new([0; _]),
            layer_steps: [layer * (most[1] + 1), layer],
            head_steps: head_steps(rules, leader).map(|step| CELLS_PER_HOLDING * step as usize),
        }
    }

    /// One game, which stands for `games`.
    #[inline(always)]
    pub fn record(&mut self, cell: usize, rounds: usize, games: u32) {
        debug_assert!(rounds < MOST_ROUNDS);
        self.cells[cell] += Scoreboard::entry(rounds);
        self.lengths[rounds % MOST_ROUNDS] += games;
    }

    /// A game that the prisoners' heads decide. Player 1 has `lead` more known ones, and
    /// `undecided[holder][owner]` coins are open. `cell` is that of a win for Player 1.
    pub fn record_tiebreak(
        &mut self,
        cell: usize,
        rounds: usize,
        lead: i32,
        undecided: [[u32; 2]; 2],
    ) {
        // For each number of heads among one owner's coins, each change of the lead and its ways.
        let [first, second] = [0, 1].map(|owner| {
            let [own, other] = undecided.map(|held| held[owner]);
            let step = self.head_steps[owner];
            (0..=own).flat_map(move |p1| {
                (0..=other).map(move |p2| {
                    (
                        (p1 + p2) as usize * step,
                        p1 as i32 - p2 as i32,
                        choose(own, p1) * choose(other, p2),
                    )
                })
            })
        });
        let second = Vec::from_iter(second);
        for (moved, change, ways) in first {
            for &(more_moved, more_change, more_ways) in &second {
                let outcome = [1, 2, 0][((lead + change + more_change).signum() + 1) as usize];
                self.cells[cell + moved + more_moved + outcome] +=
                    ways * more_ways * Scoreboard::entry(rounds);
            }
        }
        self.lengths[rounds] += 1 << undecided.as_flattened().iter().sum::<u32>();
    }

    /// A coin is tails or heads, so each layer goes into the one below twice: as it is, and moved by a head.
    #[inline(always)]
    pub fn add_to(&mut self, scoreboard: &mut Scoreboard) {
        for (layer, head) in self.layer_steps.into_iter().zip(self.head_steps) {
            while self.cells.len() > layer {
                let top = self.cells.len() - layer;
                let (below, top_layer) = self.cells[top - layer..].split_at_mut(layer);
                for moved in [0, head] {
                    for (cell, more) in below[moved..].iter_mut().zip(&*top_layer) {
                        *cell += more;
                    }
                }
                self.cells.truncate(top);
            }
        }
        scoreboard.add(&self.cells, &self.lengths[..]);
    }
}
