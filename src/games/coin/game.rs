//! Coin War as the rule book has it: queues of coins, a round at a time.

use super::army::{Army, Coin, unpack};
use super::rules::{Mechanics, Rules, Tiebreak};
use crate::base::error::Result;
use crate::base::mention::{using, value};
use crate::base::message::{Kind, Message, require_of, text};
use crate::base::outcome::{Ending, Outcome};
use crate::base::pair::{Pair, by_seat};
use crate::engine::stats::course::Ahead;
use crate::games::referee::{self, HasLeader, Playable, Step};
use crate::games::rule::Declared;
use std::collections::VecDeque;
use std::fmt;

/// One game of Coin War. It displays in the handout's layout: each army, then its prisoners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Mechanics,
    armies: [VecDeque<Coin>; 2],
    prisoners: [Vec<Coin>; 2],
}

impl Game {
    /// A game between two armies. The length of the first replaces [`Rules::coins`]. The second must be
    /// as long, unless [`Rules::p2_coins`] gives its length.
    pub fn new(rules: Rules, p1: &Army, p2: &Army) -> Result<Self> {
        Ok(Self::between(rules, p1, p2)?)
    }

    pub(super) fn between(rules: Rules, p1: &Army, p2: &Army) -> Result<Self, Message> {
        let coins = p1.0.len();
        let others = p2.0.len();
        if let Some(given) = rules.p2_coins {
            require_of!(
                "p2_coins",
                given as usize == others,
                value("p2_coins", given),
                ", but Player 2's army has {others}"
            );
        } else if coins != others {
            let cause = text![
                "the armies must be equally long, but Player 1 has {coins} coins and Player 2 has {others}"
            ];
            return Err(Message::new(Kind::Mistake, cause)
                .blaming_both_players()
                .remedy(text!["if that is meant, ", using("p2_coins", others)]));
        }
        let rules = Rules { coins: coins as u32, ..rules };
        rules.check_each_limit()?;
        Ok(Self::start(rules.mechanics(), [p1.clone(), p2.clone()]))
    }

    /// A game between armies whose unknown coins are tossed. The same seed, sizes and patterns give the same armies.
    pub fn random(rules: Rules, seed: u64) -> Result<Self> {
        rules.check_limits()?;
        Ok(Self::start(rules.mechanics(), super::kernel::tosses::toss_armies(&rules, seed)))
    }

    /// A game from each player's army and prisoners.
    pub(super) fn in_progress(rules: Rules, sides: [[Army; 2]; 2]) -> Result<Self, Message> {
        rules.check_each_limit()?;
        let [[p1, p1_prisoners], [p2, p2_prisoners]] = sides;
        Ok(Self {
            prisoners: [p1_prisoners.0, p2_prisoners.0],
            ..Self::start(rules.mechanics(), [p1, p2])
        })
    }

    pub(super) fn start(rules: Mechanics, armies: [Army; 2]) -> Self {
        Self { rules, armies: armies.map_both(|army| army.0.into()), prisoners: Default::default() }
    }

    pub(super) fn from_bits(rules: Mechanics, armies: [&[u64]; 2]) -> Self {
        // With room for every coin, no queue has to grow in the middle of a game.
        let room = rules.all_coins() as usize;
        let army = |seat: usize| {
            let mut army = Vec::with_capacity(room);
            army.extend(unpack(armies[seat], rules.coins[seat]));
            VecDeque::from(army)
        };
        Self { rules, armies: by_seat(army), prisoners: by_seat(|_| Vec::with_capacity(room)) }
    }

    /// Copies the board, to be played under another tie-break.
    pub fn with_tiebreak(&self, tiebreak: Tiebreak) -> Self {
        Self { rules: Mechanics { tiebreak, ..self.rules }, ..self.clone() }
    }

    /// How the game comes out from here, given up after `max_rounds`.
    pub fn play(&self, max_rounds: u64) -> Ending {
        referee::settle_exactly(self, max_rounds)
    }

    /// Plays one round, unless the game is over.
    pub fn play_round(&mut self) {
        let [Some(&first), Some(&second)] = self.armies.each_ref().map_both(VecDeque::front) else {
            return;
        };
        if first == second {
            for (army, prisoners) in self.armies.iter_mut().zip(&mut self.prisoners) {
                for _ in 0..=self.rules.down {
                    let Some(coin) = army.pop_front() else { break };
                    prisoners.push(coin);
                }
            }
        } else {
            let (winner, loser) = if first == Coin::Heads { (0, 1) } else { (1, 0) };
            self.armies[winner].pop_front();
            self.armies[loser].pop_front();
            let army = &mut self.armies[winner];
            army.push_back(Coin::Tails);
            army.push_back(Coin::Heads);
            for seat in [loser, winner] {
                for &coin in &self.prisoners[seat] {
                    army.push_back(coin);
                }
                self.prisoners[seat].clear();
            }
        }
    }

    /// A player's army and prisoners.
    pub(super) fn coins_of(&self, seat: usize) -> [Army; 2] {
        [Army(self.armies[seat].clone().into()), Army(self.prisoners[seat].clone())]
    }

    /// Each player's count in the tie-break and what it is a count of, once both armies are empty.
    pub(super) fn tiebreak(&self) -> Option<([usize; 2], &'static str)> {
        let heads =
            |prisoners: &Vec<Coin>| prisoners.iter().filter(|&&coin| coin == Coin::Heads).count();
        self.armies.iter().all(VecDeque::is_empty).then(|| match self.rules.tiebreak {
            Tiebreak::Heads => (self.prisoners.each_ref().map_both(heads), "the prisoners' heads"),
            Tiebreak::Coins => (self.prisoners.each_ref().map_both(Vec::len), "the prisoners"),
        })
    }

    /// The result, once an army is empty.
    fn outcome(&self) -> Option<Outcome> {
        let lengths = self.armies.each_ref().map_both(VecDeque::len);
        lengths
            .contains(&0)
            .then(|| Outcome::win_for_more(self.tiebreak().map_or(lengths, |(counts, _)| counts)))
    }
}

impl Playable for Game {
    fn repeats(&self, earlier: &Self) -> bool {
        self == earlier
    }

    fn step(&mut self, rounds_allowed: u64) -> Step {
        if let Some(outcome) = self.outcome() {
            return Step::Ended(outcome, 0);
        }
        if rounds_allowed == 0 {
            return Step::TooLong;
        }
        self.play_round();
        Step::Played(1)
    }
}

impl HasLeader for Game {
    fn ahead(&self) -> Ahead {
        let [first, second] = by_seat(|seat| self.armies[seat].len() + self.prisoners[seat].len());
        first.cmp(&second)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = by_seat(|seat| {
            let [army, prisoners] = self.coins_of(seat);
            // Without the dash, the prisoners of an emptied army would read as an army.
            let dash = if army.0.is_empty() && !prisoners.0.is_empty() { "-" } else { "" };
            format!("Player {}: {dash}{army} {prisoners}", seat + 1)
        });
        write!(out, "{}\n{}", first.trim_end(), second.trim_end())
    }
}
