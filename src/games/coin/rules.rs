//! Coin War as the rule book has it: queues of coins, a round at a time.

use super::army::{Army, Coin, MOST_COINS};
use crate::choice::choice;
use crate::error::{Result, require};
use crate::games::referee::{self, Playable, Step};
use crate::outcome::{Ending, Outcome};
use crate::rule::{Declared, rules};
use std::collections::VecDeque;
use std::fmt;

choice! {
    /// Who wins when a round empties both armies.
    Tiebreak {
        /// The player with more heads among their prisoners, as in the inventor's rules.
        #[default]
        Heads,
        /// The player with more prisoners, as in a circulated copy of the handout.
        Coins,
    }
}

rules! {
    /// The rules of Coin War. The default is the handout's: five coins, `heads`, one down.
    #[derive(Copy)]
    pub struct Rules {
        /// Coins in each army.
        coins: u32 = 5, {
            limit: Some((1, MOST_COINS, "coins a side")),
            in_sweep: ", such as 5 or 1-12",
            in_play: Some("Coins in each random army. Given armies set the size themselves"),
            axis: Some("Coins a side"),
        }
        /// What decides when both armies are empty: more heads among the prisoners, or more prisoners.
        tiebreak: Tiebreak = Tiebreak::Heads,
        /// Further coins that each player imprisons after a match.
        down: u32 = 1, { limit: Some((0, MOST_COINS, "")), axis: Some("Coins imprisoned face down") }
    }
}

impl Rules {
    /// Rules with these settings. Their limits are checked when they are used.
    pub fn new(coins: u32, tiebreak: Tiebreak, down: u32) -> Self {
        Self { coins, tiebreak, down }
    }

    /// The coins that a match takes from each army: the distance between face-up coins.
    pub(super) fn stride(&self) -> u32 {
        self.down + 1
    }

    /// Roughly the mean length of a game. It only weighs the parts of a sweep for the progress bar.
    pub(super) fn typical_rounds(&self) -> f64 {
        let coins = f64::from(self.coins);
        1.0 + (1.2 * coins + coins * coins / 9.0) / (1.0 + coins / 140.0) / f64::from(self.stride())
    }
}

/// One game of Coin War. It displays in the handout's layout: each army, then its prisoners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    armies: [VecDeque<Coin>; 2],
    prisoners: [Vec<Coin>; 2],
}

impl Game {
    /// A game between two equally long armies, whose length replaces [`Rules::coins`].
    pub fn new(rules: Rules, p1: &Army, p2: &Army) -> Result<Self> {
        let (coins, others) = (p1.0.len(), p2.0.len());
        require!(
            coins == others,
            "the armies must be equally long, but Player 1 has {coins} coins and Player 2 has {others}"
        );
        let rules = Rules { coins: coins as u32, ..rules };
        rules.check_each_limit()?;
        Ok(Self::start(rules, [p1.clone(), p2.clone()]))
    }

    /// A game between armies of tossed coins. The same seed and size give the same armies.
    pub fn random(rules: Rules, seed: u64) -> Result<Self> {
        rules.check_each_limit()?;
        Ok(Self::start(rules, super::sample::toss_armies(rules.coins, seed)))
    }

    pub(super) fn start(rules: Rules, armies: [Army; 2]) -> Self {
        Self { rules, armies: armies.map(|army| army.0.into()), prisoners: Default::default() }
    }

    pub(super) fn from_bits(rules: Rules, armies: [&[u64]; 2]) -> Self {
        Self::start(rules, armies.map(|words| Army::from_bits(words, rules.coins)))
    }

    /// The same board under another tie-break.
    pub fn with_tiebreak(&self, tiebreak: Tiebreak) -> Self {
        Self { rules: Rules { tiebreak, ..self.rules }, ..self.clone() }
    }

    /// How the game comes out from here, given up after `max_rounds`.
    pub fn play(&self, max_rounds: u64) -> Ending {
        referee::settle_exactly(self, max_rounds)
    }

    /// Plays one round, unless the game is over.
    pub fn play_round(&mut self) {
        let [Some(&first), Some(&second)] = self.armies.each_ref().map(VecDeque::front) else {
            return;
        };
        if first == second {
            for (army, prisoners) in self.armies.iter_mut().zip(&mut self.prisoners) {
                for _ in 0..army.len().min(1 + self.rules.down as usize) {
                    prisoners.extend(army.pop_front());
                }
            }
        } else {
            let (winner, loser) = if first == Coin::Heads { (0, 1) } else { (1, 0) };
            self.armies[winner].pop_front();
            self.armies[loser].pop_front();
            self.armies[winner].extend([Coin::Tails, Coin::Heads]);
            self.armies[winner].extend(self.prisoners[loser].drain(..));
            self.armies[winner].extend(self.prisoners[winner].drain(..));
        }
    }

    /// The result, once an army is empty.
    fn outcome(&self) -> Option<Outcome> {
        let score = |prisoners: &Vec<Coin>| match self.rules.tiebreak {
            Tiebreak::Heads => prisoners.iter().filter(|&&coin| coin == Coin::Heads).count(),
            Tiebreak::Coins => prisoners.len(),
        };
        match self.armies.each_ref().map(VecDeque::len) {
            [0, 0] => Some(Outcome::for_more(self.prisoners.each_ref().map(score))),
            lengths @ ([0, _] | [_, 0]) => Some(Outcome::for_more(lengths)),
            _ => None,
        }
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

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = [0, 1].map(|seat| {
            let army = Army(self.armies[seat].clone().into());
            let prisoners = Army(self.prisoners[seat].clone());
            // Without the dash, the prisoners of an emptied army would read as an army.
            let dash = if army.0.is_empty() && !prisoners.0.is_empty() { "-" } else { "" };
            format!("Player {}: {dash}{army} {prisoners}", seat + 1)
        });
        write!(out, "{}\n{}", first.trim_end(), second.trim_end())
    }
}
