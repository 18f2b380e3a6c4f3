//! Counts games that ended with undecided coins, and spreads each over all that those could have been.

use super::classes::choose;
use super::packing;
use crate::base::outcome::Outcome;
use crate::base::pair::Pair;
use crate::engine::stats::{CELLS_PER_HOLDING, Scoreboard};
use crate::games::coin::rules::{Leader, Mechanics};

/// A bound on the rounds of a game that ends with undecided coins. With a stride of 1 every coin is
/// shown in the first pass. With a longer one a round adds at least 2 to a clock that stays below 1,312.
const MOST_ROUNDS: usize = 1024;

/// How far the cell of a game's holdings moves for one more head of each player.
pub(super) fn head_steps(rules: Mechanics, leader: Leader) -> [u32; 2] {
    if leader == Leader::Heads { [rules.coins[1] + 1, 1] } else { [0, 0] }
}

/// One way for some undecided coins to fall.
struct Toss {
    /// How far the game's cell moves for the heads among them.
    cells_moved: usize,
    /// What they add to Player 1's lead in the tie-break.
    lead: i32,
    ways: u64,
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
        let layer = CELLS_PER_HOLDING * packing::holdings(rules);
        Self {
            cells: vec![0; layer * (most[0] + 1) * (most[1] + 1)],
            lengths: Box::new([0; _]),
            layer_steps: [layer * (most[1] + 1), layer],
            head_steps: head_steps(rules, leader)
                .map_both(|step| CELLS_PER_HOLDING * step as usize),
        }
    }

    /// Records one game, which stands for `games`.
    #[inline(always)]
    pub fn record(&mut self, cell: usize, rounds: usize, games: u32) {
        debug_assert!(rounds < MOST_ROUNDS);
        self.cells[cell] += Scoreboard::entry(rounds);
        self.lengths[rounds % MOST_ROUNDS] += games;
    }

    /// Records a game that the prisoners' heads decide. Player 1 has `lead` more known ones, and
    /// `undecided[holder][owner]` coins are open. `cell` is that of a win for Player 1.
    pub fn record_tiebreak(
        &mut self,
        cell: usize,
        rounds: usize,
        lead: i32,
        undecided: [[u32; 2]; 2],
    ) {
        let of_p2 = self.tosses_of(1, undecided);
        for first in self.tosses_of(0, undecided) {
            for second in &of_p2 {
                let outcome = Outcome::win_for_more([lead + first.lead + second.lead, 0]);
                let cell = cell + first.cells_moved + second.cells_moved + outcome as usize;
                self.cells[cell] += first.ways * second.ways * Scoreboard::entry(rounds);
            }
        }
        self.lengths[rounds] += 1 << undecided.as_flattened().iter().sum::<u32>();
    }

    /// Lists how the undecided coins of one owner can fall, by the heads that each player then holds.
    fn tosses_of(&self, owner: usize, undecided: [[u32; 2]; 2]) -> Vec<Toss> {
        let [p1_holds, p2_holds] = undecided.map_both(|held| held[owner]);
        let mut tosses = Vec::new();
        for p1_heads in 0..=p1_holds {
            for p2_heads in 0..=p2_holds {
                tosses.push(Toss {
                    cells_moved: (p1_heads + p2_heads) as usize * self.head_steps[owner],
                    lead: p1_heads as i32 - p2_heads as i32,
                    ways: choose(p1_holds, p1_heads) * choose(p2_holds, p2_heads),
                });
            }
        }
        tosses
    }

    /// Folds the layers into a scoreboard. A coin is tails or heads, so each layer goes into the one below twice: as it is, and moved by a head.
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
