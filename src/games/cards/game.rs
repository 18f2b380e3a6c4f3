//! One game of War on plain queues: what `play` shows and what the kernels are tested against.

use super::card::{Card, Ranking, faces_of};
use super::deal::Deals;
use super::deck::Deck;
use super::hand::{Face, Hand, JOKER, MOST_CARDS, Notation};
use super::rules::{Player, Round, Rules};
use crate::base::error::Result;
use crate::base::message::{Blame, Message, require, text};
use crate::base::outcome::{Ending, Outcome};
use crate::base::pair::{Pair, by_seat};
use crate::engine::random::{Shuffler, StreamKey};
use crate::engine::stats::course::Ahead;
use crate::games::referee::{self, HasLeader, Playable, Step};
use std::collections::{BTreeSet, VecDeque};
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
struct Queues {
    hand: VecDeque<Card>,
    pile: Vec<Card>,
}

impl Player for Queues {
    fn count(&self) -> usize {
        self.hand.len() + self.pile.len()
    }

    fn draw(&mut self, shuffler: &mut Shuffler) -> Card {
        if self.hand.is_empty() {
            shuffler.shuffle(&mut self.pile);
            self.hand.extend(self.pile.drain(..));
        }
        self.hand.pop_front().expect("only a player with cards draws")
    }

    fn put_under_hand(&mut self, cards: &[Card]) {
        self.hand.extend(cards);
    }

    fn put_on_pile(&mut self, cards: &[Card]) {
        self.pile.extend(cards);
    }
}

/// One game of War. It displays as the last round, if any, and then each player's cards.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    pub(super) notation: Notation,
    /// The faces that given hands hold, from the lowest up. A game from a deck has none.
    faces: Option<Arc<[Face]>>,
    ranking: Ranking,
    players: [Queues; 2],
    pub(super) shuffler: Shuffler,
    /// The round that was played last. Before the first round it has no cards.
    last_round: Round,
    pub(super) wars: u64,
}

impl Game {
    /// A game between two hands of any sizes from one deck, which replace [`Rules::hand`].
    /// Numbered hands need not come from a deck of 2 to A.
    ///
    /// `seed` drives the shuffles of a [random](crate::games::cards::Pickup::is_random) pick-up order.
    pub fn new(rules: Rules, p1: &Hand, p2: &Hand, seed: u64) -> Result<Self> {
        Ok(Self::between(rules, p1, p2, seed)?)
    }

    pub(super) fn between(rules: Rules, p1: &Hand, p2: &Hand, seed: u64) -> Result<Self, Message> {
        rules.check_limits()?;
        let deck = rules.deck();
        let hands = [p1, p2];
        let size = p1.cards.len() + p2.cards.len();
        require!(
            size <= MOST_CARDS,
            "the two hands have {size} cards, but the limit is {MOST_CARDS}"
        );
        let are_numbered = hands.iter().any(|hand| hand.is_numbered)
            && hands.iter().all(|hand| hand.is_numbered || hand.reads_both_ways());
        if deck.is_numbered() || !are_numbered {
            let blame =
                |mistake: Message| match hands.iter().position(|&hand| !deck.supplies(&[hand])) {
                    Some(seat) => mistake.blaming(Blame::Player(seat)),
                    None => mistake.blaming_both_players(),
                };
            deck.check_supply(&hands, text!["the two hands"]).map_err(blame)?;
        }
        let notation = if are_numbered { Notation::Numbers } else { deck.notation() };
        let faces =
            Vec::from_iter(p1.cards.iter().chain(&p2.cards).copied().collect::<BTreeSet<_>>());
        let card = |face: &Face| faces.partition_point(|lower| lower < face) as Card;
        let [p1, p2] = hands.map_both(|hand| hand.cards.iter().map(card).collect::<Vec<_>>());
        let ends = if are_numbered && (deck.ranks == Deck::USUAL.ranks || !deck.supplies(&hands)) {
            // They are their own deck.
            [faces[0], faces.iter().copied().rfind(|&face| face != JOKER).unwrap_or(JOKER)]
        } else {
            deck.ends()
        };
        let are_there = ends.iter().all(|end| faces.contains(end));
        Ok(Self {
            notation,
            ranking: rules.ranking_between(are_there.then(|| ends.each_ref().map_both(card))),
            faces: Some(faces.into()),
            ..Self::start(rules, [&p1, &p2], shuffler(seed))
        })
    }

    /// A game from a random deal. A seed gives the same deal under all other rules.
    pub fn random(rules: Rules, seed: u64) -> Result<Self> {
        rules.check_limits()?;
        let mut shuffler = shuffler(seed);
        let deals = Deals::new(&rules);
        let deal = deals.random(&mut shuffler);
        Ok(Self::start(rules, deals.hands(&deal), shuffler))
    }

    /// Starts a game under a fixed pick-up order, which needs no shuffler.
    pub(super) fn without_chance(rules: Rules, hands: [&[Card]; 2]) -> Self {
        Self::start(rules, hands, Shuffler::idle())
    }

    pub(super) fn start(rules: Rules, hands: [&[Card]; 2], shuffler: Shuffler) -> Self {
        let players = hands
            .map_both(|cards| Queues { hand: cards.iter().copied().collect(), pile: Vec::new() });
        Self {
            notation: rules.deck().notation(),
            faces: None,
            ranking: rules.ranking(),
            rules,
            players,
            shuffler,
            last_round: Round::default(),
            wars: 0,
        }
    }

    /// How the game comes out from here, given up after `max_rounds`.
    pub fn play(&self, max_rounds: u64) -> Ending {
        referee::settle_exactly(self, max_rounds)
    }

    /// Plays one round, unless the game is over.
    pub fn play_round(&mut self) {
        if self.outcome().is_none() {
            self.rules.play_round(
                self.ranking,
                &mut self.players,
                &mut self.shuffler,
                &mut self.last_round,
            );
            self.wars += self.last_round.wars;
        }
    }

    /// A player's hand, their pile, and what they laid in the last round.
    pub(super) fn cards_of(&self, seat: usize) -> [String; 3] {
        let Queues { hand, pile } = self.players[seat].clone();
        [hand.into(), pile, self.last_round.laid[seat].clone()]
            .map(|cards| self.notation.write(&self.faces_of(&cards)))
    }

    fn faces_of(&self, cards: &[Card]) -> Vec<Face> {
        let given = |faces: &[Face]| cards.iter().map(|&card| faces[usize::from(card)]).collect();
        self.faces.as_deref().map_or_else(|| faces_of(cards), given)
    }

    pub(super) fn counts(&self) -> [usize; 2] {
        self.players.each_ref().map_both(Player::count)
    }

    pub(super) fn cards_for_a_war(&self) -> usize {
        self.rules.down as usize + 1
    }

    /// The cards that were compared last.
    pub(super) fn last_shown(&self) -> [String; 2] {
        let notation =
            if self.notation == Notation::List { Notation::Numbers } else { self.notation };
        let last = |laid: &Vec<Card>| {
            notation.write(&self.faces_of(&laid[laid.len() - 1..])).replace('T', "10")
        };
        self.last_round.laid.each_ref().map_both(last)
    }

    /// Which of the cards that each player laid in the last round were compared, by their places.
    pub(super) fn places_turned_up(&self) -> [Vec<usize>; 2] {
        let laid = self.last_round.laid.each_ref().map_both(Vec::len);
        // This is what the players had left after the first comparison.
        let mut left = by_seat(|seat| self.counts()[seat] + laid[seat] - 1);
        if let Some(taker) = self.taker() {
            left[taker] -= laid[0] + laid[1];
        }
        let mut places = [vec![0], vec![0]];
        for war in 0..self.last_round.wars as usize {
            let to_lay = self.rules.short.war(self.cards_for_a_war(), left).continue_value();
            for seat in [0, 1] {
                let cards = left[seat].min(to_lay.expect("the war was fought"));
                left[seat] -= cards;
                places[seat].push(places[seat][war] + cards);
            }
        }
        places
    }

    pub(super) fn taker(&self) -> Option<usize> {
        self.last_round.taker
    }

    fn outcome(&self) -> Option<Outcome> {
        self.last_round.outcome
    }
}

fn shuffler(seed: u64) -> Shuffler {
    Shuffler::new(StreamKey::new(seed, "cards play").generator(0))
}

impl Playable for Game {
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

    fn holds_chance(&self) -> bool {
        self.rules.pickup.is_random()
    }

    fn repeats(&self, earlier: &Self) -> bool {
        self.players == earlier.players && self.outcome().is_none()
    }
}

impl HasLeader for Game {
    fn ahead(&self) -> Ahead {
        self.players[0].count().cmp(&self.players[1].count())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards = by_seat(|seat| self.cards_of(seat));
        let [[.., first], [.., second]] = &cards;
        match self.taker() {
            Some(seat) => {
                writeln!(out, "{first} against {second}: Player {} takes the pot", seat + 1)?
            }
            None if first.is_empty() => {}
            None => writeln!(out, "{first} against {second}: too few cards for a war")?,
        }
        let [first, second] = by_seat(|seat| match &cards[seat] {
            [hand, pile, _] if pile.is_empty() => format!("Player {}: {hand}", seat + 1),
            [hand, pile, _] => format!("Player {}: {hand} (pile {pile})", seat + 1),
        });
        write!(out, "{}\n{}", first.trim_end(), second.trim_end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cards::{Pickup, Short};
    use proptest::prelude::*;
    use proptest::sample::select;
    use strum::VariantArray;

    fn all_cards(game: &Game) -> Vec<Card> {
        let held = game.players.iter().flat_map(|player| player.hand.iter().chain(&player.pile));
        let left_on_table = game.last_round.laid.iter().filter(|_| game.taker().is_none());
        let mut cards: Vec<Card> = held.chain(left_on_table.flatten()).copied().collect();
        cards.sort_unstable();
        cards
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_card_is_ever_lost_or_made(down in 0u32..6, pickup in select(Pickup::VARIANTS), short in select(Short::VARIANTS), seed: u64) {
            let mut game = Game::random(Rules::new(down, pickup, short), seed).unwrap();
            let deck: Vec<Card> = (0..52).map(|card| 2 + card / 4).collect();
            for _ in 0..600 {
                prop_assert_eq!(&all_cards(&game), &deck);
                game.play_round();
            }
        }
    }

    fn after_one_round(down: u32, pickup: Pickup, short: Short, hands: [&str; 2]) -> String {
        let [p1, p2] = hands.map(|hand| hand.parse().unwrap());
        let mut game = Game::new(Rules::new(down, pickup, short), &p1, &p2, 0).unwrap();
        game.play_round();
        let [p1, p2] = [0, 1].map(|seat| game.cards_of(seat)[0].clone());
        format!("{p1}/{p2} {}", game.outcome().map_or("-".into(), |outcome| outcome.to_string()))
    }

    #[test]
    fn each_fixed_order_picks_up_a_war_as_described() {
        let pot = |pickup| after_one_round(1, pickup, Short::Lose, ["5239", "54K"]);
        assert_eq!(pot(Pickup::WinnerFirst), "9/54K523 -");
        assert_eq!(pot(Pickup::SeatOrder), "9/52354K -");
        assert_eq!(pot(Pickup::NewestFirst), "9/K34255 -");
        assert_eq!(pot(Pickup::LoserFirst), "9/52354K -");
        assert_eq!(pot(Pickup::HighFirst), "9/K55432 -");
        assert_eq!(pot(Pickup::AsLaid), "9/55243K -");
        assert_eq!(
            after_one_round(3, Pickup::AsLaid, Short::LastCard, ["5A", "523469"]),
            "55A2346/9 -"
        );
        assert_eq!(after_one_round(1, Pickup::LoserFirst, Short::Lose, ["K", "23"]), "2K/3 -");
        assert_eq!(
            after_one_round(3, Pickup::NewestFirst, Short::LastCard, ["5A", "523469"]),
            "A654325/9 -"
        );
    }

    #[test]
    fn each_short_rule_treats_a_short_player_as_described() {
        let war = |short, hands| after_one_round(3, Pickup::SeatOrder, short, hands);
        assert_eq!(war(Short::Lose, ["5A", "523467"]), "A/23467 2");
        assert_eq!(war(Short::Lose, ["5AK", "52"]), "AK/2 1");
        assert_eq!(war(Short::Lose, ["5A", "52"]), "A/2 0");
        assert_eq!(war(Short::LastCard, ["5A", "523467"]), "5A52346/7 -");
        assert_eq!(war(Short::LastCard, ["5", "52"]), "/2 2");
        assert_eq!(war(Short::KeepCard, ["5", "5AKQ27"]), "55AKQ2/7 -");
        assert_eq!(war(Short::KeepCard, ["5", "55"]), "/ 0");
        assert_eq!(war(Short::Tie, ["5A", "523467"]), "A/23467 0");
        assert_eq!(war(Short::BothFewer, ["52A", "5K3467"]), "52A5K3/467 -");
        assert_eq!(war(Short::BothFewer, ["5", "52"]), "/2 2");
    }
}
