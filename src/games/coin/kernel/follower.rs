//! Follows single games, on the quickest board that shows who is ahead after every trick.

use super::long::Board;
use super::trick::{MOST_COINS, Tricks};
use crate::base::outcome::Ending;
use crate::base::task::checkpoint;
use crate::engine::Implementation;
use crate::engine::stats::Trail;
use crate::games::coin::Game;
use crate::games::coin::rules::Mechanics;
use crate::games::referee;

enum Way {
    Plain,
    Short(Tricks<u64>),
    Long(Box<Board>),
}

pub(super) struct Follower {
    rules: Mechanics,
    max_rounds: u64,
    way: Way,
    /// Of the last game.
    pub trail: Trail,
}

impl Follower {
    pub fn new(rules: Mechanics, max_rounds: u64, kernel: Implementation) -> Self {
        let way = match kernel {
            Implementation::Plain => Way::Plain,
            _ if rules.longer() <= MOST_COINS => Way::Short(Tricks::new(rules)),
            _ => Way::Long(Board::new(rules).into()),
        };
        Self { rules, max_rounds, way, trail: Trail::default() }
    }

    pub fn follow(&mut self, armies: [&[u64]; 2]) -> Ending {
        checkpoint();
        let max_rounds = self.max_rounds;
        let trail = &mut self.trail;
        match &mut self.way {
            Way::Plain => {
                referee::follow(&mut Game::from_bits(self.rules, armies), max_rounds, trail)
            }
            Way::Short(tricks) => {
                referee::follow(&mut tricks.start(armies.map(|army| army[0])), max_rounds, trail)
            }
            Way::Long(board) => {
                board.set_up(armies);
                referee::follow(&mut **board, max_rounds, trail)
            }
        }
    }
}
