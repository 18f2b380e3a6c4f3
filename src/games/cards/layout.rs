//! Finds the two hands in a file: on two lines, under two labels, or each after its count.

use super::reader::{by_rank, is_suit, number, words};

const LAYOUTS: &str = "a file holds two lines, two blocks under `Player 1:` and `Player 2:`, or each hand after its count";

/// A line that is not blank, and its number.
type Line<'a> = (usize, &'a str);

/// Both hands as `play` takes them, and a notice if the file could mean something else.
pub(super) fn hands_in(text: &str) -> Result<([String; 2], Option<String>), String> {
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let lines: Vec<Line> = lines.filter(|(_, line)| words(line).next().is_some()).collect();
    let hands = match lines[..] {
        [] => return Err(format!("line 1: nothing there; {LAYOUTS}")),
        [(_, first), ..] if first.contains(':') => labelled(&lines)?,
        [(_, first), (_, second)] => {
            let are_counted = [first, second].map(count_in_front);
            if let [Some(first), Some(second)] = are_counted
                && (first.is_no_card || second.is_no_card)
            {
                counted(&lines)?
            } else {
                let notice = are_counted.iter().all(Option::is_some).then(|| {
                    "The first number of each line is read as a card. If it counts the cards, put it on a line of its own."
                        .to_owned()
                });
                return Ok(([first, second].map(str::to_owned), notice));
            }
        }
        [(_, total), (_, first), (_, second)] if is_total_of(total, [first, second]) => {
            counted(&lines[1..])?
        }
        _ => counted(&lines)?,
    };
    Ok((hands, None))
}

/// Where cards are counted, or stand one to a line, `25` is one card.
fn as_list(cards: &[&str]) -> String {
    format!("[{}]", cards.join(" "))
}

fn cards_in(word: &str) -> usize {
    if number(word).is_some() { 1 } else { by_rank(word).map_or(1, |cards| cards.len()) }
}

/// The first word of a line, where that is the number of cards after it.
#[derive(Clone, Copy)]
struct Count {
    cards: usize,
    is_no_card: bool,
}

fn count_in_front(line: &str) -> Option<Count> {
    let cards: usize = words(line).next()?.parse().ok()?;
    let are_ranks = words(line).skip(1).any(|word| number(word).is_none());
    let is_no_card = line.contains(is_suit) || are_ranks && !(2..=10).contains(&cards);
    (cards == words(line).skip(1).map(cards_in).sum::<usize>())
        .then_some(Count { cards, is_no_card })
}

fn is_total_of(total: &str, hands: [&str; 2]) -> bool {
    let cards: Option<usize> = hands.iter().map(|line| Some(count_in_front(line)?.cards)).sum();
    cards.is_some() && total.trim().parse().ok() == cards
}

fn labelled(lines: &[Line]) -> Result<[String; 2], String> {
    let (mut blocks, mut seat) = ([None, None], 0);
    for &(place, mut line) in lines {
        if let Some((label, rest)) = line.split_once(':') {
            seat = match label.split_whitespace().collect::<String>().to_ascii_lowercase().as_str()
            {
                "player1" | "p1" => 0,
                "player2" | "p2" => 1,
                _ => {
                    return Err(format!(
                        "line {place}: expected `Player 1:` or `Player 2:`, but found `{label:.30}:`"
                    ));
                }
            };
            if blocks[seat].replace((rest, Vec::new())).is_some() {
                return Err(format!("line {place}: a second hand for Player {}", seat + 1));
            }
            line = "";
        }
        if let Some((_, below)) = blocks[seat].as_mut().filter(|_| !line.is_empty()) {
            below.push(line);
        }
    }
    let last = lines[lines.len() - 1].0;
    let hand = |seat: usize| {
        let (beside, below) = blocks[seat]
            .as_ref()
            .ok_or(format!("after line {last}: Player {}'s hand is missing", seat + 1))?;
        let is_column =
            words(beside).count() == 0 && below.iter().all(|line| words(line).count() == 1);
        Ok::<_, String>(if is_column {
            as_list(below)
        } else {
            format!("{beside} {}", below.join(" "))
        })
    };
    Ok([hand(0)?, hand(1)?])
}

fn counted(lines: &[Line]) -> Result<[String; 2], String> {
    let mut all =
        lines.iter().flat_map(|&(place, line)| words(line).map(move |word| (place, word)));
    let last = lines[lines.len() - 1].0;
    let mut hand = |player| {
        let (place, word) = all
            .next()
            .ok_or(format!("after line {last}: Player {player}'s hand is missing; {LAYOUTS}"))?;
        let count: usize = word.parse().map_err(|_| {
            format!("line {place}: expected the number of Player {player}'s cards, but found `{word:.30}`; {LAYOUTS}")
        })?;
        let (mut cards, mut found) = (Vec::new(), 0);
        while found < count
            && let Some((_, word)) = all.next()
        {
            found += cards_in(word);
            cards.push(word);
        }
        if found != count {
            return Err(format!(
                "line {place}: this gives Player {player} {count} cards, but {found} follow; {LAYOUTS}"
            ));
        }
        Ok(as_list(&cards))
    };
    let hands = [hand(1)?, hand(2)?];
    match all.next() {
        Some((place, word)) => {
            Err(format!("line {place}: `{word:.30}` is beyond both counts; {LAYOUTS}"))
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
        fn any_file_gives_hands_or_names_a_line(text in "([0-3]|25|KS|é|P[12]:|:|[ ,\r]|\n|\n){0,14}") {
            if let Err(problem) = hands_in(&text) {
                prop_assert!(problem.contains("line "), "{}", problem);
            }
        }
    }
}
