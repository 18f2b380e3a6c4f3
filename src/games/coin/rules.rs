//! The rules of Coin War, and their limits.

use super::Pattern;
use super::army::MOST_COINS;
use crate::base::choice::choice;
use crate::base::mention::{Command, Mention, using, value};
use crate::base::message::{Message, require_of};
use crate::base::pair::by_seat;
use crate::games::rule::Named;
use crate::games::rule::{Declared, RUNS, rules};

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

choice! {
    /// What the lead counts.
    Leader {
        /// The heads in each starting army.
        #[default]
        Heads,
        /// The coins that each player captures while both are still showing their starting coins.
        FirstPass,
    }
}

rules! {
    /// The rules of Coin War. The default is the handout's: five coins, `heads`, one down.
    #[derive(Copy)]
    pub struct Rules {
        /// Coins in each army.
        coins: u32 = 5, {
            label: "Coins a side",
            hint: "Each army starts with this many.",
            topic: "the size of the armies",
            words: "{} coin{s} a side",
            label_beside: Some([
                "p2_coins",
                "Coins for Player 1",
                "the size of Player 1's army",
                "{} coin{s} for Player 1",
            ]),
            limit: Some((1, MOST_COINS, "coins a side")),
            in_sweep: ", such as 5 or 1-12. A longer --p1 or --p2 raises the default",
            help_in: &[(Command::Play, "Coins in each random army. Given armies set the size themselves")],
            is_replaced_by_start: true,
        }
        /// Who wins if both armies run out: the player with more heads among their prisoners, or with more prisoners.
        tiebreak: Tiebreak = Tiebreak::Heads, {
            label: "Tie-break",
            hint: "It decides a game in which both armies run out.",
            topic: "the tie-break",
            named: &[
                Named {
                    name: "heads",
                    label: "Heads",
                    words: "ties broken by heads",
                    sentence: "More heads among the prisoners wins",
                },
                Named {
                    name: "coins",
                    label: "Prisoners",
                    words: "ties broken by prisoners",
                    sentence: "More prisoners wins",
                },
            ],
        }
        /// Coins that each player lays face down when the front coins match.
        down: u32 = 1, {
            label: "Coins face down",
            hint: "After a match, each player adds this many prisoners.",
            topic: "the number of coins face down",
            words: "{} coin{s} face down after a match",
            limit: Some((0, MOST_COINS, "")),
        }
        /// The front of Player 1's army, like HHT or H?T. A ? is left to chance, as is the rest of the army.
        p1: Option<Pattern> = None, {
            label: "Player 1's known coins",
            hint: "HHT makes the army start that way, and the rest is tossed. In H?T the second coin is tossed too.",
            topic: "the front of Player 1's army",
            words: "Player 1's army starting {}",
            placeholder: "PATTERN",
            is_since_format_2: true,
            commands: RUNS,
        }
        /// The front of Player 2's army.
        p2: Option<Pattern> = None, {
            label: "Player 2's known coins",
            hint: "Type them in the same way.",
            topic: "the front of Player 2's army",
            words: "Player 2's army starting {}",
            placeholder: "PATTERN",
            is_since_format_2: true,
            commands: RUNS,
        }
        /// Coins in Player 2's army, if not as many as in Player 1's.
        p2_coins: Option<u32> = None, {
            label: "Coins for Player 2",
            hint: "Fill this in to make the armies unequal.",
            topic: "the size of Player 2's army",
            words: "{} coin{s} for Player 2",
            limit: Some((1, MOST_COINS, "coins a side")),
            implied: Some("as many"),
            is_since_format_2: true,
        }
        /// What the lead counts: starting heads, or the coins captured in the first pass through the armies.
        leader: Leader = Leader::Heads, {
            label: "Lead",
            hint: "The claim is that the leader almost always wins.",
            topic: "the way of counting the lead",
            named: &[
                Named {
                    name: "heads",
                    label: "Heads",
                    words: "the lead counted in heads",
                    sentence: "The leader starts with more heads",
                },
                Named {
                    name: "first-pass",
                    label: "First-pass captures",
                    words: "the lead counted in first-pass captures",
                    sentence: "The leader captures more starting coins",
                },
            ],
            is_since_format_2: true,
            commands: RUNS,
        }
    }
}

impl Rules {
    /// Rules with these settings. Their limits are checked when they are used.
    pub fn new(coins: u32, tiebreak: Tiebreak, down: u32) -> Self {
        Self { coins, tiebreak, down, ..Self::default() }
    }

    pub(super) fn check_limits(&self) -> Result<(), Message> {
        self.check_each_limit()?;
        let p2_size = if self.p2_coins.is_some() { "p2_coins" } else { "coins" };
        for (seat, (name, size)) in [("p1", "coins"), ("p2", p2_size)].into_iter().enumerate() {
            let given = self.pattern(seat).len();
            let coins = self.mechanics().coins[seat];
            require_of!(
                name,
                given <= coins,
                Mention::Setting(name), " has {given} coins, which is longer than ", value(size, coins);
                "shorten it, or ", using(size, given)
            );
        }
        Ok(())
    }

    pub(super) fn pattern(&self, seat: usize) -> &Pattern {
        [&self.p1, &self.p2][seat].as_ref().unwrap_or(&Pattern::NOTHING)
    }

    pub(super) fn tossed_coins(&self) -> [u32; 2] {
        by_seat(|seat| self.mechanics().coins[seat] - self.pattern(seat).known_coins())
    }

    /// Each army's tossed bits and known heads, for armies that fit a word.
    pub(super) fn masks(&self) -> [[u64; 2]; 2] {
        by_seat(|seat| self.pattern(seat).word(0, self.mechanics().coins[seat]))
    }

    pub(super) fn has_known_coins(&self) -> bool {
        self.tossed_coins() != self.mechanics().coins
    }

    pub(super) fn mechanics(&self) -> Mechanics {
        Mechanics {
            coins: [self.coins, self.p2_coins.unwrap_or(self.coins)],
            tiebreak: self.tiebreak,
            down: self.down,
        }
    }
}

/// The rules that decide how a board plays out, which are all that a kernel needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mechanics {
    /// The length of each starting army.
    pub coins: [u32; 2],
    pub tiebreak: Tiebreak,
    pub down: u32,
}

impl Mechanics {
    pub fn all_coins(self) -> u32 {
        self.coins[0] + self.coins[1]
    }

    pub fn shorter(self) -> u32 {
        self.coins[0].min(self.coins[1])
    }

    pub fn longer(self) -> u32 {
        self.coins[0].max(self.coins[1])
    }

    /// The coins that a match takes from each army: the distance between face-up coins.
    pub fn stride(self) -> u32 {
        self.down + 1
    }

    /// Roughly the mean length of a game. It only weighs the parts of a sweep for the progress bar.
    pub fn typical_rounds(self) -> f64 {
        let coins = f64::from(self.shorter());
        1.0 + (1.2 * coins + coins * coins / 9.0) / (1.0 + coins / 140.0) / f64::from(self.stride())
    }
}
