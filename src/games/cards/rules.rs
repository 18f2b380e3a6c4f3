//! War as the rule book has it: the deal, and one round.

use super::hand::{self, ACE, Card, DECK, Hand, SUITS};
use crate::choice::choice;
use crate::error::{Result, SettingError, require_of};
use crate::outcome::Outcome;
use crate::random::Shuffler;
use crate::rule::{Declared, rules};

choice! {
    /// Where the winner of a round puts the pot.
    Pickup {
        /// Under their hand, in random order.
        #[default]
        Shuffled,
        /// On a side pile, which is shuffled into a new hand when they must draw from an empty one.
        Discard,
        /// Under their hand: their own cards as laid, then the loser's.
        WinnerFirst,
        /// Under their hand: Player 1's cards as laid, then Player 2's.
        SeatOrder,
        /// Under their hand, one from each player in turn: the winner first, the newest cards first.
        NewestFirst,
    }
}

impl Pickup {
    /// Whether anything is left to chance after the deal.
    pub fn is_random(self) -> bool {
        matches!(self, Self::Shuffled | Self::Discard)
    }
}

choice! {
    /// What becomes of a player with too few cards for a war.
    Short {
        /// They lose. If both are short, the one with fewer cards loses.
        #[default]
        Lose,
        /// They lay fewer face down, so that their last card is face up. With no card they lose.
        LastCard,
        /// As [`Short::LastCard`], but with no card left their face-up card fights on.
        KeepCard,
    }
}

rules! {
    /// The rules of War. The default is three down, `shuffled`, `lose` and an even deal.
    pub struct Rules {
        /// Cards that each player lays face down in a war.
        down: u32 = 3, { limit: Some((0, DECK as u32, "")), axis: Some("Cards laid face down") }
        /// Where the pot goes.
        pickup: Pickup = Pickup::Shuffled,
        /// What a player with too few cards for a war does.
        short: Short = Short::Lose,
        /// Give Player 1 these cards and Player 2 the rest, both shuffled.
        hand: Option<Hand> = None, {
            in_sweep: ". One hand, never a list",
            in_play: Some("Deal Player 1 these cards and Player 2 the rest, both shuffled"),
        }
    }
}

/// One player's cards: a hand, and under [`Pickup::Discard`] a side pile.
pub(super) trait Player {
    /// The cards in the hand and the pile together.
    fn count(&self) -> usize;
    /// Takes the top card, after shuffling the pile into the hand if that is empty. There is one.
    fn draw(&mut self, shuffler: &mut Shuffler) -> Card;
    fn put_under_hand(&mut self, cards: &[Card]);
    fn put_on_pile(&mut self, cards: &[Card]);
}

/// A few cards, kept without allocating.
#[derive(Clone, Copy, Debug)]
pub(super) struct FewCards {
    cards: [Card; DECK],
    len: usize,
}

impl FewCards {
    const EMPTY: Self = Self { cards: [0; DECK], len: 0 };

    #[inline(always)]
    fn push(&mut self, card: Card) {
        self.cards[self.len] = card;
        self.len += 1;
    }

    #[inline(always)]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.len]
    }

    #[inline(always)]
    fn face_up(&self) -> Card {
        self.cards[self.len - 1]
    }
}

/// What happened in a round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Round {
    /// Each player's cards in the order laid.
    pub laid: [FewCards; 2],
    /// Wars that reached a new face-up comparison.
    pub wars: u64,
    /// The seat that took the pot. Nobody does if a war could not be fought.
    pub taker: Option<usize>,
    /// The result of the game, if this round ended it.
    pub outcome: Option<Outcome>,
}

/// All the cards, Player 1's first.
#[derive(Clone, Copy)]
pub(super) struct Deal {
    pub cards: [Card; DECK],
    p1_cards: usize,
    is_even: bool,
}

impl Deal {
    #[inline(always)]
    pub fn shuffled(mut self, shuffler: &mut Shuffler) -> Self {
        if self.is_even {
            shuffler.shuffle(&mut self.cards);
        } else {
            let (first, second) = self.cards.split_at_mut(self.p1_cards);
            shuffler.shuffle(first);
            shuffler.shuffle(second);
        }
        self
    }

    #[inline(always)]
    pub fn hands(&self) -> [&[Card]; 2] {
        self.cards.split_at(self.p1_cards).into()
    }
}

impl Rules {
    /// Rules with these settings and an even deal. Their limits are checked when they are used.
    pub fn new(down: u32, pickup: Pickup, short: Short) -> Self {
        Self { down, pickup, short, hand: None }
    }

    pub(super) fn check_limits(&self) -> Result<(), SettingError> {
        self.check_each_limit()?;
        let held = self.hand.as_ref().map_or(0, |hand| hand.0.len());
        require_of!(
            "hand",
            held < DECK,
            "--hand holds all {DECK} cards, which leaves Player 2 an empty hand"
        );
        Ok(())
    }

    pub(super) fn sorted_hand(&self) -> Option<Hand> {
        self.hand.as_ref().map(Hand::sorted)
    }

    /// The cards before they are shuffled.
    pub(super) fn deal(&self) -> Deal {
        let given = self.sorted_hand().map_or_else(Vec::new, |hand| hand.0);
        let rest =
            (0..=ACE).flat_map(|rank| std::iter::repeat_n(rank, SUITS - hand::count(rank, &given)));
        let mut all = FewCards::EMPTY;
        given.iter().copied().chain(rest).for_each(|card| all.push(card));
        let is_even = given.is_empty();
        Deal { cards: all.cards, p1_cards: if is_even { DECK / 2 } else { given.len() }, is_even }
    }

    /// Plays a round between two players who both have a card.
    #[inline(always)]
    pub(super) fn play_round<P: Player>(
        &self,
        players: &mut [P; 2],
        shuffler: &mut Shuffler,
    ) -> Round {
        let mut round = Round { laid: [FewCards::EMPTY; 2], wars: 0, taker: None, outcome: None };
        let mut to_lay = 1;
        loop {
            for (player, laid) in players.iter_mut().zip(&mut round.laid) {
                for _ in 0..player.count().min(to_lay) {
                    laid.push(player.draw(shuffler));
                }
            }
            if round.laid[0].face_up() != round.laid[1].face_up() {
                break;
            }
            to_lay = self.down as usize + 1;
            let counts @ [first, second] = [players[0].count(), players[1].count()];
            let cannot_fight = match self.short {
                Short::Lose => first.min(second) < to_lay,
                Short::LastCard => first.min(second) == 0,
                Short::KeepCard => first.max(second) == 0,
            };
            if cannot_fight {
                round.outcome = Some(Outcome::for_more(counts));
                return round;
            }
            round.wars += 1;
        }

        let winner = usize::from(round.laid[1].face_up() > round.laid[0].face_up());
        self.pick_up(&round.laid, winner, &mut players[winner], shuffler);
        round.taker = Some(winner);
        round.outcome = (players[1 - winner].count() == 0).then_some(Outcome::ENDED[winner]);
        round
    }

    #[inline(always)]
    fn pick_up(
        &self,
        laid: &[FewCards; 2],
        winner: usize,
        player: &mut impl Player,
        shuffler: &mut Shuffler,
    ) {
        let first_seat = if matches!(self.pickup, Pickup::WinnerFirst | Pickup::NewestFirst) {
            winner
        } else {
            0
        };
        let in_turn = [laid[first_seat].cards(), laid[1 - first_seat].cards()];
        let mut pot = FewCards::EMPTY;
        if self.pickup == Pickup::NewestFirst {
            for age in 0..in_turn[0].len().max(in_turn[1].len()) {
                in_turn
                    .iter()
                    .filter_map(|cards| cards.iter().nth_back(age))
                    .for_each(|&card| pot.push(card));
            }
        } else {
            in_turn.into_iter().flatten().for_each(|&card| pot.push(card));
        }
        if self.pickup == Pickup::Shuffled {
            shuffler.shuffle(&mut pot.cards[..pot.len]);
        }
        if self.pickup == Pickup::Discard {
            player.put_on_pile(pot.cards());
        } else {
            player.put_under_hand(pot.cards());
        }
    }
}
