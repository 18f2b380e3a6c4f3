//! Plays one game at a time, on the quickest board that its armies and the kernel allow.

use super::long::Board;
use super::trick::{MOST_COINS, Tricks};
use crate::base::outcome::Ending;
use crate::base::pair::Pair;
use crate::engine::Implementation;
use crate::engine::stats::Trail;
use crate::games::coin::Game;
use crate::games::coin::rules::Mechanics;
use crate::games::referee;

enum BoardKind {
    /// The queues of the rule book.
    Plain,
    /// One word for each army.
    Short(Tricks<u64>),
    /// A row of bits for each army.
    Long(Box<Board>),
}

/// Plays games from their starting armies, without vectors.
pub(super) struct SingleGames {
    rules: Mechanics,
    max_rounds: u64,
    board: BoardKind,
}

impl SingleGames {
    pub fn new(rules: Mechanics, max_rounds: u64, kernel: Implementation) -> Self {
        let board = match kernel {
            Implementation::Plain => BoardKind::Plain,
            _ if rules.longer() <= MOST_COINS => BoardKind::Short(Tricks::new(rules)),
            _ => BoardKind::Long(Board::new(rules).into()),
        };
        Self { rules, max_rounds, board }
    }

    /// Plays a game to its end.
    pub fn play(&mut self, armies: [&[u64]; 2]) -> Ending {
        match &mut self.board {
            BoardKind::Plain => {
                referee::settle(&mut Game::from_bits(self.rules, armies), 0, self.max_rounds)
            }
            BoardKind::Short(tricks) => {
                tricks.settle_start(armies.map_both(|army| army[0]), self.max_rounds)
            }
            BoardKind::Long(board) => {
                board.set_up(armies);
                let ending = board.settle(0, self.max_rounds);
                // Its leaps may have gone round the cycle more than once.
                match ending.period().and_then(|most| referee::period_within(&**board, most)) {
                    Some(period) => Ending::endless(ending.rounds_played(), period),
                    None => ending,
                }
            }
        }
    }

    /// Plays a game to its end, and leaves its trail from the standing after `first_round` on.
    pub fn follow(&mut self, armies: [&[u64]; 2], first_round: u64, trail: &mut Trail) -> Ending {
        trail.clear();
        let rounds = [first_round, 0];
        match &mut self.board {
            BoardKind::Plain => {
                let mut game = Game::from_bits(self.rules, armies);
                referee::follow_from(&mut game, rounds, self.max_rounds, trail)
            }
            BoardKind::Short(tricks) => {
                let mut game = tricks.start(armies.map_both(|army| army[0]));
                referee::follow_from(&mut game, rounds, self.max_rounds, trail)
            }
            BoardKind::Long(board) => {
                board.set_up(armies);
                board.follow(rounds, self.max_rounds, trail)
            }
        }
    }
}
