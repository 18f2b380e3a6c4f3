//! The rules of War with their limits, and one round as the rule book has it.

use super::card::{Card, Ranking, card_of};
use super::deck::Deck;
use super::hand::{Hand, MOST_CARDS, MOST_RANKS};
use crate::base::choice::choice;
use crate::base::mention::{Command, Mention};
use crate::base::message::{Blame, Message, require_of, text};
use crate::base::outcome::Outcome;
use crate::base::pair::Pair;
use crate::engine::random::Shuffler;
use crate::games::rule::Named;
use crate::games::rule::{Declared, RUNS, rules};
use std::ops::ControlFlow;

choice! {
    /// Where the winner of a round puts the pot.
    Pickup {
        /// The pot goes under the winner's hand, in random order.
        #[default]
        Shuffled,
        /// The pot goes on a side pile, which is shuffled into a new hand when its owner must draw from
        /// an empty one.
        Discard,
        /// The winner's cards go under the hand as laid, and then the loser's.
        WinnerFirst,
        /// Player 1's cards go under the hand as laid, and then Player 2's.
        SeatOrder,
        /// One card from each player in turn goes under the hand: the winner first, the newest cards
        /// first.
        NewestFirst,
        /// The loser's cards go under the hand as laid, and then the winner's.
        LoserFirst,
        /// The pot goes under the hand, sorted with the highest first.
        HighFirst,
        /// One card from each player in turn goes under the hand: Player 1 first, the oldest cards
        /// first.
        AsLaid,
    }
}

impl Pickup {
    /// Whether anything is left to chance after the deal.
    pub fn is_random(self) -> bool {
        matches!(self, Self::Shuffled | Self::Discard)
    }

    /// The seat whose cards start the pot, before it is [reordered](Self::reorder).
    #[inline(always)]
    pub(super) fn first_seat(self, winner: usize) -> usize {
        match self {
            Self::WinnerFirst | Self::NewestFirst | Self::HighFirst => winner,
            Self::LoserFirst => 1 - winner,
            Self::Shuffled | Self::Discard | Self::SeatOrder | Self::AsLaid => 0,
        }
    }

    /// The pot holds one seat's cards as laid, and from `second` on the other's.
    pub(super) fn reorder(self, pot: &mut [Card], second: usize, shuffler: &mut Shuffler) {
        match self {
            Self::Shuffled => shuffler.shuffle(pot),
            Self::NewestFirst | Self::AsLaid if pot.len() > 2 => {
                let laid = pot.to_vec();
                let mut rows = <[_; 2]>::from(laid.split_at(second)).map_both(<[Card]>::iter);
                let in_turn = (0..2).cycle().filter_map(|row| match self {
                    Self::AsLaid => rows[row].next(),
                    _ => rows[row].next_back(),
                });
                for (place, card) in pot.iter_mut().zip(in_turn) {
                    *place = *card;
                }
            }
            Self::HighFirst => pot.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
    }
}

choice! {
    /// What becomes of a player with too few cards for a war.
    Short {
        /// The short player loses. If both are short, the one with fewer cards loses.
        #[default]
        Lose,
        /// The short player lays fewer face down, so that their last card is face up. With no card they
        /// lose.
        LastCard,
        /// The short player does as under [`Short::LastCard`], but with no card left their face-up card
        /// fights on.
        KeepCard,
        /// The game is a tie, whoever is short.
        Tie,
        /// Both players lay as many as the shorter hand has, the last face up. A player with no card
        /// loses.
        BothFewer,
    }
}

impl Short {
    /// The most cards that each player lays in a war that calls for `full`, or how the game ends.
    #[inline(always)]
    pub(super) fn war(self, full: usize, counts: [usize; 2]) -> ControlFlow<Outcome, usize> {
        let (fewer, more) = (counts[0].min(counts[1]), counts[0].max(counts[1]));
        match self {
            _ if fewer >= full => ControlFlow::Continue(full),
            Self::LastCard if fewer > 0 => ControlFlow::Continue(full),
            Self::KeepCard if more > 0 => ControlFlow::Continue(full),
            Self::BothFewer if fewer > 0 => ControlFlow::Continue(fewer),
            Self::Tie => ControlFlow::Break(Outcome::Tie),
            _ => ControlFlow::Break(Outcome::win_for_more(counts)),
        }
    }
}

choice! {
    /// How the deck's lowest rank fares against its highest.
    Lowest {
        /// The lowest rank loses to the highest, as it does to every other.
        #[default]
        Loses,
        /// The lowest rank beats the highest, though it still loses to every other.
        BeatsHighest,
    }
}

choice! {
    /// What the lead counts.
    Leader {
        /// The cards of the highest rank.
        #[default]
        Aces,
        /// The sum of the cards: J is 11, Q 12, K 13, A 14, and a joker one more than the highest rank.
        Sum,
    }
}

rules! {
    /// The rules of War. The default is three down, `shuffled`, `lose` and an even deal of 52 cards.
    pub struct Rules {
        /// Cards that each player lays face down in a war.
        down: u32 = 3, {
            label: "Cards face down",
            hint: "In a war, each player lays this many before turning one up.",
            topic: "the number of cards face down",
            is_about_length: true,
            words: "{} card{s} face down in a war",
            limit: Some((0, 52, "")),
        }
        /// How the winner of a round picks up the cards.
        pickup: Pickup = Pickup::Shuffled, {
            label: "Pick-up",
            hint: "The winner of a round puts its cards back in play.",
            topic: "the pick-up",
            is_about_length: true,
            named: &[
                Named {
                    name: "shuffled",
                    label: "Shuffled",
                    words: "won cards shuffled under the hand",
                    sentence: "Won cards are shuffled, and go under the hand",
                },
                Named {
                    name: "discard",
                    label: "Side pile",
                    words: "won cards kept on a side pile",
                    sentence: "Won cards go on a side pile, to be shuffled later",
                },
                Named {
                    name: "winner-first",
                    label: "Winner's cards first",
                    words: "the winner's cards picked up first",
                    sentence: "The winner's cards go under first",
                },
                Named {
                    name: "seat-order",
                    label: "Player 1's cards first",
                    words: "Player 1's cards picked up first",
                    sentence: "Player 1's cards go under first",
                },
                Named {
                    name: "newest-first",
                    label: "Newest cards first",
                    words: "the newest cards picked up first",
                    sentence: "The newest cards go under first",
                },
                Named {
                    name: "loser-first",
                    label: "Loser's cards first",
                    words: "the loser's cards picked up first",
                    sentence: "The loser's cards go under first",
                },
                Named {
                    name: "high-first",
                    label: "Highest cards first",
                    words: "the highest cards picked up first",
                    sentence: "The highest cards go under first",
                },
                Named {
                    name: "as-laid",
                    label: "As laid",
                    words: "the cards picked up as they were laid",
                    sentence: "The cards go under as they were laid",
                },
            ],
        }
        /// What a player with too few cards for a war does.
        short: Short = Short::Lose, {
            label: "Rule for too few cards",
            hint: "What happens when a player runs short of cards in a war?",
            topic: "the rule for too few cards",
            is_about_length: true,
            named: &[
                Named {
                    name: "lose",
                    label: "Loss",
                    words: "a loss for too few cards in a war",
                    sentence: "That player loses",
                },
                Named {
                    name: "last-card",
                    label: "Last card turned up",
                    words: "a short hand's last card turned up",
                    sentence: "That player turns up their last card",
                },
                Named {
                    name: "keep-card",
                    label: "Last card fighting on",
                    words: "a short hand's last card fighting on",
                    sentence: "Their last card fights on in any more wars",
                },
                Named {
                    name: "tie",
                    label: "Tie",
                    words: "a tie for too few cards in a war",
                    sentence: "The game is a tie",
                },
                Named {
                    name: "both-fewer",
                    label: "Both laying fewer",
                    words: "both laying fewer if one hand is short",
                    sentence: "Both players lay fewer cards",
                },
            ],
        }
        /// Give Player 1 these cards and Player 2 the rest, both shuffled.
        hand: Option<Hand> = None, {
            label: "Player 1's cards",
            hint: "AAAA gives Player 1 only the aces, and Player 2 the rest.",
            topic: "Player 1's hand",
            words: "only {} dealt to Player 1",
            in_sweep: ". One hand, never a list",
            placeholder: "RANKS",
            help_in: &[(Command::Play, "Deal Player 1 these cards and Player 2 the rest, both shuffled")],
            is_replaced_by_start: true,
        }
        /// Different values of card: 13 is a full deck, and 8 the 32-card deck. More than 13 are numbered from 1.
        ranks: u32 = Deck::USUAL.ranks, {
            label: "Ranks",
            hint: "13 is a full deck, and 8 the 32-card deck.",
            topic: "the number of ranks",
            is_about_length: true,
            words: "{} ranks",
            limit: Some((2, MOST_RANKS, "ranks")),
            is_since_format_2: true,
        }
        /// Cards of each rank.
        suits: u32 = Deck::USUAL.suits, {
            label: "Suits",
            hint: "Each rank has this many cards.",
            topic: "the number of suits",
            is_about_length: true,
            words: "{} suit{s}",
            limit: Some((1, MOST_CARDS as u32 / 2, "suits")),
            is_since_format_2: true,
        }
        /// Jokers, written X, which beat every rank and tie with each other.
        jokers: u32 = Deck::USUAL.jokers, {
            label: "Jokers",
            hint: "A joker, written X, beats every rank.",
            topic: "the number of jokers",
            is_about_length: true,
            words: "{} joker{s}",
            limit: Some((0, MOST_CARDS as u32 - 2, "")),
            is_since_format_2: true,
        }
        /// What the lead counts: the aces that are dealt, or the sum of the cards, with an ace as 14.
        leader: Leader = Leader::Aces, {
            label: "Lead",
            hint: "The claim is that the leader almost always wins.",
            topic: "the way of counting the lead",
            named: &[
                Named {
                    name: "aces",
                    label: "Aces",
                    words: "the lead counted in aces",
                    sentence: "The leader is dealt more aces",
                },
                Named {
                    name: "sum",
                    label: "Sum of the cards",
                    words: "the lead counted as the sum of the cards",
                    sentence: "The leader's cards add up to more (an ace is 14)",
                },
            ],
            is_since_format_2: true,
            commands: RUNS,
        }
        /// Whether the deck's lowest rank beats its highest, as the six beats the ace in the Russian game.
        lowest: Lowest = Lowest::Loses, {
            label: "Lowest rank",
            hint: "In a full deck that is the 2, and the highest is the ace.",
            topic: "the rule for the lowest rank",
            is_about_length: true,
            named: &[
                Named {
                    name: "loses",
                    label: "Losing to all others",
                    words: "the lowest rank losing to all others",
                    sentence: "It loses to every other rank",
                },
                Named {
                    name: "beats-highest",
                    label: "Beating the highest",
                    words: "the lowest rank beating the highest",
                    sentence: "It beats the highest rank, and loses to the rest",
                },
            ],
            is_since_format_2: true,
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

/// What happened in a round. The next is played into the same one, which spares allocating.
#[derive(Clone, Debug, Default)]
pub(super) struct Round {
    /// Each player's cards in the order laid.
    pub laid: [Vec<Card>; 2],
    pot: Vec<Card>,
    /// Wars that reached a new face-up comparison.
    pub wars: u64,
    /// The seat that took the pot. Nobody does if a war could not be fought.
    pub taker: Option<usize>,
    /// The result of the game, if this round ended it.
    pub outcome: Option<Outcome>,
}

impl Rules {
    /// Rules with these settings and an even deal. Their limits are checked when they are used.
    pub fn new(down: u32, pickup: Pickup, short: Short) -> Self {
        Self { down, pickup, short, ..Self::default() }
    }

    pub(super) fn check_limits(&self) -> Result<(), Message> {
        self.check_each_limit()?;
        let Deck { ranks, suits, jokers } = self.deck();
        let size = self.deck().size();
        if size > MOST_CARDS {
            let cause = text![
                "{ranks} ranks, {suits} suits and {jokers} jokers make a deck of {size} cards, but the limit is {MOST_CARDS}"
            ];
            return Err(
                Message::mistake(Blame::Setting("suits"), cause).blaming(Blame::Setting("ranks"))
            );
        }
        let Some(hand) = &self.hand else { return Ok(()) };
        let supply = self.deck().check_supply(&[hand], Mention::Setting("hand").into());
        supply.map_err(|mistake| mistake.blaming(Blame::Setting("hand")))?;
        let held = hand.cards.len();
        require_of!(
            "hand",
            held < size,
            Mention::Setting("hand"),
            " holds all {size} cards, which leaves Player 2 an empty hand"
        );
        Ok(())
    }

    pub(super) fn deck(&self) -> Deck {
        Deck { ranks: self.ranks, suits: self.suits, jokers: self.jokers }
    }

    /// The cards in the deck.
    pub(crate) fn deck_size(&self) -> usize {
        self.deck().size()
    }

    pub(super) fn sorted_hand(&self) -> Option<Hand> {
        self.hand.as_ref().map(Hand::sorted)
    }

    /// The ranking among cards whose lowest and highest ranks are `ends`.
    pub(super) fn ranking_between(&self, ends: Option<[Card; 2]>) -> Ranking {
        Ranking { upset: ends.filter(|_| self.lowest == Lowest::BeatsHighest) }
    }

    /// The ranking among the cards of the deck.
    #[inline(always)]
    pub(super) fn ranking(&self) -> Ranking {
        self.ranking_between(Some(self.deck().ends().map_both(card_of)))
    }

    /// Plays a round between two players who both have a card.
    pub(super) fn play_round<P: Player>(
        &self,
        ranking: Ranking,
        players: &mut [P; 2],
        shuffler: &mut Shuffler,
        round: &mut Round,
    ) {
        let Round { laid, pot, wars, taker, outcome } = round;
        laid.iter_mut().for_each(Vec::clear);
        *wars = 0;
        *taker = None;
        let mut to_lay = 1;
        loop {
            for (player, laid) in players.iter_mut().zip(&mut *laid) {
                for _ in 0..player.count().min(to_lay) {
                    laid.push(player.draw(shuffler));
                }
            }
            if laid[0].last() != laid[1].last() {
                break;
            }
            let counts = [players[0].count(), players[1].count()];
            match self.short.war(self.down as usize + 1, counts) {
                ControlFlow::Continue(cards) => to_lay = cards,
                ControlFlow::Break(end) => {
                    *outcome = Some(end);
                    return;
                }
            }
            *wars += 1;
        }

        let winner =
            usize::from(!ranking.first_wins(laid.each_ref().map_both(|laid| laid[laid.len() - 1])));
        let first = self.pickup.first_seat(winner);
        pot.clear();
        for seat in [first, 1 - first] {
            for &card in laid[seat].iter() {
                pot.push(card);
            }
        }
        self.pickup.reorder(pot, laid[first].len(), shuffler);
        if self.pickup == Pickup::Discard {
            players[winner].put_on_pile(pot);
        } else {
            players[winner].put_under_hand(pot);
        }
        *taker = Some(winner);
        *outcome = (players[1 - winner].count() == 0).then_some(Outcome::ENDED[winner]);
    }
}
