//! Reads hands as people write them: by rank, with suits, or by number.

use super::deck::Deck;
use super::hand::{Face, HIGHEST_NUMBER, Hand, JOKER, MOST_CARDS, MOST_RANKS, Notation, RANKS};
use crate::base::error::{Error, Result};
use crate::base::message::{Blame, Message};
use crate::games::input::layout::words;
use crate::games::rule::{Setting, Syntax};
use crate::table::Value;
use std::str::FromStr;

const SUITS: &str = "CDHS♣♦♥♠♧♢♡♤";

/// The names of cards, and their letters. Without this `Jack` would be a jack, the ace of clubs and a
/// king.
const NAMES: [(&str, char); 5] =
    [("jack", 'J'), ("queen", 'Q'), ("king", 'K'), ("ace", 'A'), ("joker", 'X')];

/// What is wrong, and with which of the hands.
pub(super) struct Misread {
    pub seat: usize,
    pub problem: String,
}

impl From<Misread> for Message {
    fn from(Misread { seat, problem }: Misread) -> Self {
        Self::mistake(Blame::Player(seat), format!("Player {}'s hand: {problem}", seat + 1))
    }
}

/// Some hands, and the mistake of a text that could also mean something else. Only a stored run's hand is
/// taken in spite of that.
type Reading = (Vec<Hand>, Option<Message>);

/// Reads some hands, all by rank or all by number.
pub(super) fn read(texts: &[&str], deck: Deck) -> Result<Reading, Misread> {
    let ranked = read_each(texts, by_rank, false);
    let numbered = read_each(texts, by_number, true);
    let all_words = || texts.iter().flat_map(|text| words(text));
    let must_be_numbers = deck.is_numbered() || texts.iter().any(|text| is_list(text));
    match (ranked, numbered) {
        (_, Ok(numbered)) if must_be_numbers => Ok((numbered, None)),
        (Ok(ranked), Ok(numbered)) => Ok(choose_reading(texts, deck, ranked, numbered)),
        (Err(_), Ok(numbered)) => {
            let is_odd = is_large(&numbered) && are_single(&numbered);
            let doubt = is_odd.then(|| doubt_of_large_number(&numbered));
            Ok((numbered, doubt))
        }
        // Where neither reading works, the error is that of the one that was likelier meant.
        (Err(_), Err(as_numbers)) if !texts.iter().any(|text| text.contains(is_letter_of_card)) => {
            Err(as_numbers)
        }
        (_, Err(as_numbers)) if deck.is_numbered() && all_words().all(is_number_or_joker) => {
            Err(as_numbers)
        }
        (ranked, Err(_)) => {
            let in_hand = |(seat, text): (usize, &&str)| {
                Some(words(text).find_map(doubt_of_word)?.blaming(Blame::Player(seat)))
            };
            Ok((ranked?, texts.iter().enumerate().find_map(in_hand)))
        }
    }
}

fn read_each(
    texts: &[&str],
    read_cards: fn(&str) -> Result<Vec<Face>, String>,
    is_numbered: bool,
) -> Result<Vec<Hand>, Misread> {
    let read_hand = |(seat, text): (usize, &&str)| {
        let problem = match read_cards(text) {
            Ok(cards) if cards.is_empty() => "an empty hand; write one like AKT72".to_owned(),
            Ok(cards) if cards.len() > MOST_CARDS => {
                format!("more than {MOST_CARDS} cards, which is the limit")
            }
            Ok(cards) => return Ok(Hand { cards, is_numbered }),
            Err(problem) => problem,
        };
        Err(Misread { seat, problem })
    };
    texts.iter().enumerate().map(read_hand).collect()
}

/// Decides between two readings of the same digits, such as `25 49` as four ranks or as two numbers.
fn choose_reading(texts: &[&str], deck: Deck, ranked: Vec<Hand>, numbered: Vec<Hand>) -> Reading {
    // `2535` is hardly a hand of one card, and what is dealt from a deck has no such number.
    if is_large(&numbered) && (texts.len() == 1 || are_single(&numbered)) {
        return (ranked, None);
    }
    let is_one_word = texts.iter().flat_map(|text| words(text)).nth(1).is_none();
    let differing = (0..texts.len()).find(|&seat| ranked[seat].cards != numbered[seat].cards);
    let Some(seat) = differing.filter(|_| !is_one_word) else { return (ranked, None) };
    if !deck.supplies(&ranked) {
        let doubt = is_large(&numbered).then(|| doubt_of_large_number(&numbered));
        return (numbered, doubt);
    }
    let given = Notation::Numbers.write(&numbered[seat].cards);
    let [as_ranks, as_numbers] = [&ranked, &numbered].map(|hands| hands[seat].cards.len());
    let cause = format!("\"{given:.30}\" could be {as_ranks} cards or {as_numbers}");
    // Two digits together would be as doubtful as before.
    let is_short = ranked.iter().all(|hand| hand.cards.len() < 3);
    let ranks = spell(&ranked, if is_short { Notation::Numbers } else { Notation::Ranks });
    let numbers = spell(&numbered, Notation::List);
    let remedy = format!("write {ranks} for ranks, or {numbers} for numbered cards");
    (ranked, Some(Message::mistake(Blame::Player(seat), cause).remedy(remedy)))
}

/// All the hands, since they are read alike.
fn spell(hands: &[Hand], notation: Notation) -> String {
    let quoted = |hand: &Hand| format!("\"{}\"", notation.write(&hand.cards));
    Vec::from_iter(hands.iter().map(quoted)).join(" and ")
}

fn is_letter_of_card(mark: char) -> bool {
    "TJQKA".contains(mark.to_ascii_uppercase()) || is_suit(mark)
}

/// Whether it is a number beyond any deck's, which may also be several ranks.
pub(super) fn is_beyond_decks(card: Face) -> bool {
    (MOST_RANKS + 1..JOKER).contains(&card)
}

fn is_large(hands: &[Hand]) -> bool {
    hands.iter().flat_map(|hand| &hand.cards).any(|&card| is_beyond_decks(card))
}

fn are_single(hands: &[Hand]) -> bool {
    hands.iter().all(|hand| hand.cards.len() == 1)
}

fn doubt_of_large_number(hands: &[Hand]) -> Message {
    let largest_in = |seat: usize| hands[seat].cards.iter().filter(|&&card| card != JOKER).max();
    let seat = (0..hands.len()).rev().max_by_key(|&seat| largest_in(seat)).unwrap_or_default();
    let large = largest_in(seat).copied().unwrap_or_default();
    let cause =
        format!("\"{large}\" could be one numbered card, or ranks that this deck does not have");
    let numbers = spell(hands, Notation::List);
    Message::mistake(Blame::Player(seat), cause)
        .remedy(format!("write {numbers} for numbered cards, or put spaces between the ranks"))
}

/// A word of letters may have suits among some of its cards by chance.
fn doubt_of_word(word: &str) -> Option<Message> {
    let cards = by_rank(word).ok().filter(|_| word.chars().all(char::is_alphabetic))?;
    let suits = word.chars().filter(|&mark| is_suit(mark)).count();
    (1..cards.iter().filter(|&&card| card != JOKER).count()).contains(&suits).then(|| {
        let ranks = Notation::Ranks.write(&cards);
        let cause = format!("\"{word}\" could be a word, or cards of which only some have a suit");
        Message::from(cause).remedy(format!("write {ranks} for those {} cards", cards.len()))
    })
}

fn is_list(text: &str) -> bool {
    text.contains('[')
}

fn is_number_or_joker(word: &str) -> bool {
    word.bytes().all(|digit| digit.is_ascii_digit()) || word.eq_ignore_ascii_case("X")
}

/// The card that a word is as a number.
pub(super) fn number(word: &str) -> Option<Face> {
    let number = word.parse().ok().filter(|number| *number <= HIGHEST_NUMBER);
    number.filter(|_| is_number_or_joker(word)).or(word.eq_ignore_ascii_case("X").then_some(JOKER))
}

/// Refuses a number like `1,003` or `1 003`, which would otherwise pass for two cards.
fn refuse_thousands(text: &str) -> Result<(), String> {
    let words: Vec<&str> = words(text).collect();
    let numbers = || words.iter().filter(|word| word.bytes().all(|digit| digit.is_ascii_digit()));
    // Cards may also all be padded to one width, like `007 120`.
    if numbers().all(|word| word.len() >= 3) {
        return Ok(());
    }
    let is_padded = |word: &str| word.len() == 3 && word.starts_with('0') && number(word).is_some();
    match words.windows(2).find(|pair| pair[0].len() <= 3 && is_padded(pair[1])) {
        Some([thousands, rest]) => Err(format!(
            "{thousands} and {rest} look like one number with its thousands set off; write {thousands}{rest}, or leave out the leading 0"
        )),
        _ => Ok(()),
    }
}

fn by_number(text: &str) -> Result<Vec<Face>, String> {
    refuse_thousands(text)?;
    let read = |(place, word): (usize, &str)| {
        number(word).ok_or_else(|| {
            format!(
                "card {place} is {word:.20}, but the ranks are 2 to A, and numbered cards go from 0 to the limit of {HIGHEST_NUMBER} with spaces between"
            )
        })
    };
    (1..).zip(words(text)).map(read).collect()
}

fn is_name(word: &str, name: &str) -> bool {
    word.trim_end_matches(['s', 'S']).eq_ignore_ascii_case(name)
}

pub(super) fn is_suit(mark: char) -> bool {
    SUITS.contains(mark.to_ascii_uppercase())
}

/// A hand has its suits all behind their ranks, or all before.
pub(super) fn by_rank(text: &str) -> Result<Vec<Face>, String> {
    let mut cards = Vec::new();
    let mut marks = Vec::new();
    let is_list = is_list(text);
    for word in words(text) {
        let is_no_ranks = |card| card <= MOST_RANKS || word.replace("10", "T").contains(['0', '1']);
        if is_list
            && number(word).is_some_and(|card| (11..JOKER).contains(&card) && is_no_ranks(card))
        {
            return Err(format!(
                "{word} is a numbered card, and those do not mix with the ranks 2 to A"
            ));
        }
        if let Some((name, rank)) = NAMES.iter().find(|(name, _)| is_name(word, name)) {
            return Err(format!("{word:.20} is a name; write {rank} for each {name}"));
        }
        marks.extend(word.replace("10", "T").chars());
    }
    let suits_lead = marks.first().copied().is_some_and(is_suit);
    for (index, &mark) in marks.iter().enumerate() {
        let place = cards.len() + 1;
        let capital = mark.to_ascii_uppercase();
        let its_rank = marks.get(if suits_lead { index + 1 } else { index.wrapping_sub(1) });
        match RANKS.find(capital) {
            Some(rank) => cards.push(rank as Face + 2),
            None if capital == 'X' => cards.push(JOKER),
            None if is_suit(mark) && its_rank.is_some_and(|&rank| !is_suit(rank)) => {}
            None if is_suit(mark) => {
                return Err(format!("card {place} has the suit {mark:?}, but no rank"));
            }
            None => {
                return Err(format!(
                    "card {place} is {mark:?}, but the ranks are 2 to 9, T (or 10), J, Q, K and A, and a joker is X"
                ));
            }
        }
    }
    Ok(cards)
}

/// One hand on its own.
pub(super) fn read_one(text: &str, deck: Deck) -> Result<(Hand, Option<Message>), String> {
    let (mut hands, doubt) = read(&[text], deck).map_err(|misread| misread.problem)?;
    Ok((hands.swap_remove(0), doubt))
}

impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (hand, doubt) = read_one(text, Deck::USUAL).map_err(Error::Invalid)?;
        doubt.map_or(Ok(hand), |doubt| Err(doubt.into()))
    }
}

impl TryFrom<String> for Hand {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::read(&text).map_err(Error::Invalid)
    }
}

impl Setting for Hand {
    fn syntax() -> Syntax {
        Syntax::Text
    }

    fn read(text: &str) -> Result<Self, String> {
        Ok(read_one(text, Deck::USUAL)?.0)
    }

    fn as_chosen(text: &str) -> Result<Value, String> {
        Self::read(text).map(|_| text.into())
    }

    /// A flag has no spaces.
    fn value(&self) -> Value {
        self.to_string().replace(' ', ",").into()
    }

    /// A spreadsheet would round a long run of digits, so that gets spaces.
    fn cell(&self) -> Value {
        let sorted = self.sorted();
        if sorted.is_numbered || sorted.cards.len() <= 11 || sorted.cards[0] >= 10 {
            return sorted.value();
        }
        sorted
            .cards
            .chunks(4)
            .map(|cards| Notation::Ranks.write(cards))
            .collect::<Vec<_>>()
            .join(" ")
            .into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn hand() -> impl Strategy<Value = Hand> {
        let of = |cards: std::ops::RangeInclusive<Face>, is_numbered| {
            let cards = prop::collection::vec(prop_oneof![9 => cards, 1 => Just(JOKER)], 1..6);
            cards.prop_map(move |cards| Hand { cards, is_numbered })
        };
        prop_oneof![
            of(2..=14, false),
            of(2..=9, false),
            of(0..=100, true),
            of(0..=HIGHEST_NUMBER, true),
            of(2..=10, true)
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_printed_hand_reads_back_the_same(hand in hand()) {
            prop_assert_eq!(&hand.to_string().parse::<Hand>().unwrap(), &hand);
            prop_assert_eq!(&hand.value().to_string().parse::<Hand>().unwrap(), &hand);
            let notation = if hand.is_numbered { Notation::Numbers } else { Notation::Ranks };
            let mut cell = Vec::new();
            notation.write_cell(hand.cards.iter().copied(), &mut cell);
            prop_assert_eq!(String::from_utf8(cell).unwrap().parse::<Hand>().unwrap().cards, hand.cards);
        }

        #[test]
        fn any_text_gives_hands_that_read_back_or_a_message(
            texts in prop::array::uniform2("[0-9AKTXxShd♠é\\[\\] ,+]{0,9}|[0-9 ]{1,12}|\\PC{0,6}"),
            ranks in 2u32..60,
        ) {
            match read(&[&texts[0], &texts[1]], Deck { ranks, ..Deck::USUAL }) {
                Ok((hands, _)) => for hand in hands {
                    prop_assert_eq!(hand.to_string().parse::<Hand>().unwrap(), hand);
                },
                Err(misread) => prop_assert!(misread.seat < 2 && !misread.problem.is_empty()),
            }
        }
    }
}
