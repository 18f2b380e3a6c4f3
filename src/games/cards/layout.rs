//! Finds the two hands in a file, where they may also stand each after its count.

use super::cell;
use super::deck::Deck;
use super::hand::{JOKER, MOST_CARDS, Notation};
use super::reader::{self, by_rank, is_beyond_decks, is_suit, number};
use super::{Game, Rules};
use crate::base::message::{Blame, Message};
use crate::games::Start;
use crate::games::input::layout::{self, Line, Passage, quoted, words};
use crate::games::input::pieces::{self, Pieces};
use crate::games::input::{block, names, spreadsheet};

const LAYOUTS: &str = "a file holds two lines, two blocks or columns under `Player 1` and `Player 2`, or each hand after its count";

const CARDS: Pieces = Pieces {
    noun: "hand",
    piece: "card",
    count: |text| {
        reader::read_one(text, Deck::USUAL).is_ok().then(|| words(text).map(cards_in).sum())
    },
    notation: |card| match number(card.trim_matches(layout::is_gap)) {
        None => Some(pieces::Notation::Letters),
        Some(2..=10 | JOKER) => None,
        Some(_) => Some(pieces::Notation::Numbers),
    },
    as_typed: cell::as_typed,
    other_meaning: "",
};

pub(super) fn start_in(text: &str, rules: &Rules) -> Result<Start, Message> {
    let lines = layout::lines(text);
    let passages = match spreadsheet::read(text, &CARDS)? {
        Some(sheet) => sheet,
        None => find(names::below_title(&lines))?,
    };
    for passage in &passages {
        refuse_doubtful_hand(passage, &lines)?;
    }
    // Where cards are counted, or stand one to a line, `25` is one card.
    let texts = passages.each_ref().map(|passage| {
        if passage.is_column { format!("[{}]", passage.text()) } else { passage.text() }
    });
    if rules.check_limits().is_ok() {
        check(&passages, texts.each_ref().map(String::as_str), rules)?;
    }
    Ok(Start { given: Some(texts), ..Start::default() })
}

/// Refuses a hand that is a single cell like `150,720`. Among other cells, that is one card.
fn refuse_doubtful_hand(passage: &Passage, lines: &[Line]) -> Result<(), Message> {
    let text = passage.text();
    let card = text.trim_matches(layout::is_gap);
    let Some(line) = lines.iter().find(|line| line.number == passage.lines[0].number) else {
        return Ok(());
    };
    let Some(cell) = cell::doubtful_cell(line, card) else { return Ok(()) };
    let two = cell.replace(',', " ");
    Err(line.blame(format!("{} could be one card or two; write {card} or {two}", quoted(&cell))))
}

/// Refuses now, with its line, what the game would refuse.
fn check(passages: &[Passage; 2], texts: [&str; 2], rules: &Rules) -> Result<(), Message> {
    let deck = rules.deck();
    let is_bad = |text: &str| reader::read_one(text, deck).is_err();
    let (hands, doubt) = reader::read(&texts, deck).map_err(|mut misread| {
        let passage = &passages[misread.seat];
        // A cell like `N/A` makes the whole hand look like ranks, so its numbers would be blamed.
        let bad_cell = passage.lines.iter().find(|line| passage.is_column && is_bad(&line.text));
        if let Some(cell) = bad_cell {
            misread.problem = format!(
                "{} is not a card; write a rank like K, or digits alone like 5000",
                quoted(&cell.text)
            );
        }
        passage.blame(is_bad, misread.into())
    })?;
    let game = || Game::between(rules.clone(), &hands[0], &hands[1], 0).map(drop);
    doubt.map_or_else(game, Err).map_err(|mistake| {
        passages[usize::from(mistake.blames != [Blame::Player(0)])].lines[0].blame(mistake)
    })
}

fn find(lines: &[Line]) -> Result<[Passage; 2], Message> {
    // Each hand has a line for each card at most, and one for its label or its count.
    if let Some(line) = lines.get(2 * (MOST_CARDS + 1)) {
        return Err(line.blame(format!("more than {MOST_CARDS} cards, which is the limit")));
    }
    let lines = &Vec::from_iter(lines.iter().map(cell::line_as_typed))[..];
    if let Some(passages) = layout::under_labels(lines, CARDS.noun)? {
        return block::checked(passages, &CARDS);
    }
    match lines {
        [] => Err(format!("line 1: nothing there; {LAYOUTS}").into()),
        [first, second] => match [first, second].map(count_in_front) {
            [Some(p1), Some(p2)] if p1.is_no_card || p2.is_no_card => counted(lines),
            [Some(_), Some(_)] => Err(first.blame(
                "the first number of each line could be a card or its count; for a card put `Player 1:` and `Player 2:` before the lines, and put a count on a line of its own",
            )),
            _ => block::checked([first, second].map(Passage::of_line), &CARDS),
        },
        [total, first, second] if is_total_of(total, [first, second]) => counted(&lines[1..]),
        _ => counted_or_in_blocks(lines),
    }
}

fn counted_or_in_blocks(lines: &[Line]) -> Result<[Passage; 2], Message> {
    let Some(blocks) = layout::in_blocks(lines) else { return counted(lines) };
    let whole = |block: &Passage| Line { number: 0, text: block.text() };
    let counts = blocks.each_ref().map(|block| count_in_front(&whole(block)));
    let is_miscounted = |block: &Passage| {
        block.lines[0].text.trim_matches(layout::is_gap).parse::<usize>().is_ok()
            && (block.text().contains(is_suit) || counts.iter().any(Option::is_some))
    };
    let may_be_cards = counts.iter().all(|count| count.is_some_and(|count| !count.is_no_card));
    match counted(lines) {
        Ok(_) if may_be_cards => Err(lines[0].blame(
            "the first number of each block could be a card or its count; for a card put `Player 1` and `Player 2` above the blocks, and for a count take out the blank line",
        )),
        Ok(hands) => Ok(hands),
        Err(problem) if blocks.iter().all(is_miscounted) => Err(problem),
        Err(_) => block::checked(blocks, &CARDS),
    }
}

fn cards_in(word: &str) -> usize {
    if number(word).is_some() { 1 } else { by_rank(word).map_or(1, |cards| cards.len()) }
}

/// The line with spaces within each word like `2535`, for a count that takes it as ranks.
fn spelled_out(line: &Line) -> Line {
    let spell = |word: &str| match number(word)
        .filter(|&card| is_beyond_decks(card))
        .and(by_rank(word).ok())
    {
        Some(cards) => Notation::Numbers.write(&cards),
        None => word.to_owned(),
    };
    line.with_text(&words(&line.text).map(spell).collect::<Vec<_>>().join(" "))
}

/// The first word of a line, where that is the number of cards after it.
#[derive(Clone, Copy)]
struct Count {
    cards: usize,
    is_no_card: bool,
}

fn count_in_front(line: &Line) -> Option<Count> {
    count_as_written(line).or_else(|| count_as_written(&spelled_out(line)))
}

fn count_as_written(Line { text, .. }: &Line) -> Option<Count> {
    let cards: usize = words(text).next()?.parse().ok()?;
    let are_ranks = words(text).skip(1).any(|word| number(word).is_none());
    let is_no_card = text.contains(is_suit) || are_ranks && !(2..=10).contains(&cards);
    (cards == words(text).skip(1).map(cards_in).sum::<usize>())
        .then_some(Count { cards, is_no_card })
}

fn is_total_of(total: &Line, hands: [&Line; 2]) -> bool {
    let cards: Option<usize> = hands.iter().map(|line| Some(count_in_front(line)?.cards)).sum();
    cards.is_some() && total.text.trim_matches(layout::is_gap).parse().ok() == cards
}

fn counted(lines: &[Line]) -> Result<[Passage; 2], Message> {
    let as_ranks = || counted_as_written(&lines.iter().map(spelled_out).collect::<Vec<_>>());
    counted_as_written(lines).or_else(|problem| as_ranks().or(Err(problem)))
}

fn counted_as_written(lines: &[Line]) -> Result<[Passage; 2], Message> {
    let mut all = lines.iter().flat_map(|line| words(&line.text).map(|word| line.with_text(word)));
    let mut line_of_last_card = None;
    let mut hand = |seat: usize| {
        let missing = || format!("{}; {LAYOUTS}", layout::missing(lines, seat, "hand"));
        let first = all.next().ok_or_else(missing)?;
        let player = seat + 1;
        let refuse = |problem: String| first.blame(format!("{problem}; {LAYOUTS}"));
        let count: usize = first.text.parse().map_err(|_| {
            refuse(format!(
                "expected the number of Player {player}'s cards, but found {}",
                quoted(&first.text)
            ))
        })?;
        if lines.len() > 1 && line_of_last_card == Some(first.number) {
            return Err(refuse(format!(
                "Player {player}'s count of {count} does not start a line"
            )));
        }
        let mut cards = Vec::new();
        let mut found = 0;
        while found < count
            && let Some(word) = all.next()
        {
            found += cards_in(&word.text);
            line_of_last_card = Some(word.number);
            cards.push(word);
        }
        match (count, found) {
            (0, _) => Err(first.blame(format!("Player {player} has an empty hand"))),
            _ if found == count => Ok(Passage { lines: cards, is_column: true, is_block: false }),
            _ => {
                Err(refuse(format!("this gives Player {player} {count} cards, but {found} follow")))
            }
        }
    };
    let hands = [hand(0)?, hand(1)?];
    match all.next() {
        Some(word) => {
            Err(word.blame(format!("{} is beyond both counts; {LAYOUTS}", quoted(&word.text))))
        }
        None => Ok(hands),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_file_gives_hands_or_names_a_line(text in "([0-3]|25|KS|é|P[12]:?|:|\"|;|[ ,\r]|\n|\n){0,14}") {
            if let Err(problem) = start_in(&text, &Rules::default()) {
                prop_assert!(problem.to_string().contains("line "), "{}", problem);
            }
        }
    }
}
