//! One game of War, told.

use super::hand::Notation;
use super::reader::{self, Misread};
use super::{Game, Lowest, Rules};
use crate::base::failure::Failure;
use crate::base::mention::Mention;
use crate::base::message::{Blame, Message, require_of, text};
use crate::base::outcome::Outcome;
use crate::base::words::{count_with_noun, join_with};
use crate::games::Ruleset;
use crate::games::story::{Board, Story, seated};
use crate::table::Row;

pub(super) fn tell(
    rules: Rules,
    start: Option<[&str; 2]>,
    seed: u64,
    max_rounds: u64,
) -> Result<Story, Failure> {
    rules.check_limits()?;
    let is_single = rules.hand.is_none() || start.is_none();
    require_of!(
        "hand",
        is_single,
        Mention::Setting("hand"),
        " or both players' hands may be given, but not both"
    );
    let is_random = rules.pickup.is_random();
    let mut notices = Vec::new();
    let game = match start {
        Some(texts) => game_between(rules.clone(), texts, seed)?,
        None => Game::random(rules.clone(), seed)?,
    };
    let ending = game.play(max_rounds);
    if ending.outcome() == Outcome::Unfinished && !is_random {
        notices.push(Message::warning(text![
            "A larger ",
            Mention::Setting("max_rounds"),
            " may finish it or prove it endless."
        ]));
    }
    let hands = [0, 1].map(|seat| game.cards_of(seat)[0].clone());
    let seed = (is_random || start.is_none()).then_some(seed);
    let replay = rules.replay(start.map(|_| hands.clone()), max_rounds, seed);
    Ok(Story { seed, shuffles: is_random, notices, ..Story::of_board(game, hands, ending, replay) })
}

/// Deals the rest of the deck against one seat's hand.
pub(super) fn fill_in(
    rules: &Rules,
    seat: usize,
    text: &str,
    seed: u64,
) -> Result<[String; 2], Failure> {
    let (hand, doubt) = reader::read_one(text, rules.deck())
        .map_err(|problem| Message::from(Misread { seat, problem }))?;
    Failure::check(doubt.map(|doubt| Message { blames: vec![Blame::Player(seat)], ..doubt }))?;
    let subject = text!["this hand"];
    rules
        .deck()
        .check_supply(&[&hand], subject)
        .map_err(|mistake| mistake.blaming(Blame::Player(seat)))?;
    let [rest, ..] = Game::random(Rules { hand: Some(hand), ..rules.clone() }, seed)?.cards_of(1);
    Ok(seated(seat, text.to_owned(), rest))
}

fn game_between(rules: Rules, texts: [&str; 2], seed: u64) -> Result<Game, Failure> {
    let deck = rules.deck();
    let lowest = rules.lowest;
    let (hands, doubt) = reader::read(&texts, deck).map_err(|misread| {
        let second = reader::read_one(texts[1], deck).err().filter(|_| misread.seat == 0);
        let second = second.map(|problem| Misread { seat: 1, problem });
        Failure::Mistakes([misread].into_iter().chain(second).map(Message::from).collect())
    })?;
    Failure::check(doubt)?;
    let mut game = Game::between(rules, &hands[0], &hands[1], seed)?;
    // The hands that are shown must play the same game if they are given again.
    let [p1, p2] = [0, 1].map(|seat| game.notation.write(&hands[seat].cards));
    let again = reader::read(&[&p1, &p2], deck).ok();
    let again = again.filter(|(_, doubt)| doubt.is_none()).map_or(Vec::new(), |(again, _)| again);
    let is_same = again.iter().map(|hand| &hand.cards).eq(hands.iter().map(|hand| &hand.cards));
    // As ranks they would have the deck's lowest and highest, and not their own.
    let needs_numbers = !deck.supplies(&again)
        || lowest == Lowest::BeatsHighest && game.notation == Notation::Numbers;
    if !is_same || needs_numbers && !again[0].is_numbered {
        game.notation = Notation::List;
    }
    Ok(game)
}

impl Board for Game {
    fn next_round(&mut self) -> String {
        let wars = self.wars;
        let had = self.counts();
        self.play_round();
        let wars = self.wars - wars;
        let needed = self.cards_for_a_war();
        let shown = self.last_shown();
        let Some(seat) = self.taker() else {
            let short = (1..).zip(self.counts()).filter(|&(_, left)| left < needed);
            let short =
                join_with(short.map(|(player, left)| format!("Player {player} has {left}")), "and");
            let needed = count_with_noun(needed as u64, "card");
            return format!(
                "Both show {}. A war takes {needed} from each, but {short} left.",
                shown[0]
            );
        };
        let result = format!("Player {}'s {} beats {}", seat + 1, shown[seat], shown[1 - seat]);
        if wars == 0 {
            return format!("{result}, and takes both cards.");
        }
        let short = (1..).zip(had).filter(|&(_, had)| had <= wars as usize * needed);
        let short: String = short
            .map(|(player, _)| {
                format!(" Player {player} was short of cards, and fought with the last.")
            })
            .collect();
        format!("After {}, {result}, and takes the pot.{short}", count_with_noun(wars, "war"))
    }

    fn face_up(&self) -> [Vec<usize>; 2] {
        self.places_turned_up()
    }

    fn facts(&self) -> Row {
        let [[p1_hand, p1_pile, p1_laid], [p2_hand, p2_pile, p2_laid]] =
            [0, 1].map(|seat| self.cards_of(seat).map(Into::into));
        Row::from([
            ("p1_laid", p1_laid),
            ("p2_laid", p2_laid),
            ("taker", self.taker().map(|seat| Outcome::ENDED[seat].label()).into()),
            ("p1_hand", p1_hand),
            ("p2_hand", p2_hand),
            ("p1_pile", p1_pile),
            ("p2_pile", p2_pile),
        ])
    }
}
