//! One game of Coin War, told.

use super::army::Coin;
use super::army::MOST_COINS;
use super::board::Side;
use super::{Game, Rules, Tiebreak, game_between};
use crate::base::failure::Failure;
use crate::base::mention::value;
use crate::base::message::text;
use crate::base::outcome::Outcome;
use crate::games::Ruleset;
use crate::games::story::{Board, Story, seated};
use crate::table::Row;

/// Tosses an army against one seat's, with as many coins as that has.
pub(super) fn fill_in(
    rules: Rules,
    seat: usize,
    text: &str,
    seed: u64,
) -> Result<[String; 2], Failure> {
    let coins = Side::read(seat, text)?.army.0.len() as u32;
    let rules = Rules { coins: coins.clamp(1, MOST_COINS), ..rules };
    let [rival, _] = Game::random(rules, seed)?.coins_of(1 - seat);
    Ok(seated(seat, text.to_owned(), rival.to_string()))
}

pub(super) fn tell(
    rules: Rules,
    start: Option<[&str; 2]>,
    seed: u64,
    max_rounds: u64,
) -> Result<Story, Failure> {
    rules.check_limits()?;
    let (game, is_in_progress) = match start {
        Some(texts) => game_between(rules, texts)?,
        None => (Game::random(rules, seed)?, false),
    };
    let ending = game.play(max_rounds);
    let (other, counting) = match rules.tiebreak {
        Tiebreak::Heads => (Tiebreak::Coins, "all prisoners, not just heads"),
        Tiebreak::Coins => (Tiebreak::Heads, "only the heads among the prisoners"),
    };
    let result = match game.with_tiebreak(other).play(max_rounds).outcome() {
        same if same == ending.outcome() => None,
        Outcome::Tie => Some("it would be a tie".to_owned()),
        winner => Some(format!("Player {winner} would win")),
    };
    let aside = result.map(|result| {
        text![
            "\nBoth armies ran out. With ",
            value("tiebreak", other),
            ", which counts {counting}, {result}."
        ]
    });
    let armies = [0, 1].map(|seat| match game.coins_of(seat) {
        [army, prisoners] if is_in_progress => format!("{army}/{prisoners}"),
        [army, _] => army.to_string(),
    });
    let seed = start.is_none().then_some(seed);
    let coins = game.coins_of(0)[0].0.len() as u32;
    // Without armies, `coin play` would wait for its input.
    let replay = Rules { coins, ..rules }.replay(Some(armies.clone()), max_rounds, None);
    // The start is shown as it is typed, so that it reads back as the same board.
    let heading = format!("Player 1: {}\nPlayer 2: {}\n", armies[0], armies[1]);
    let story = Story::of_board(game, armies, ending, replay);
    Ok(Story { seed, heading, result: story.result.and(aside.unwrap_or_default()), ..story })
}

impl Board for Game {
    fn next_round(&mut self) -> String {
        let [first, second] =
            [0, 1].map(|seat| self.coins_of(seat)[0].0.first() == Some(&Coin::Heads));
        self.play_round();
        let what: String = match (first, second) {
            (true, true) => "Both show heads, so prisoners are taken.".into(),
            (false, false) => "Both show tails, so prisoners are taken.".into(),
            _ => format!(
                "Player {} shows heads, and takes both coins and any prisoners.",
                1 + u8::from(second)
            ),
        };
        let Some(([p1, p2], counted)) = self.tiebreak() else { return what };
        format!(
            "{what} Both armies are empty, so the tie-break counts {counted}: Player 1 has {p1}, and Player 2 has {p2}."
        )
    }

    fn facts(&self) -> Row {
        let [[p1_army, p1_prisoners], [p2_army, p2_prisoners]] =
            [0, 1].map(|seat| self.coins_of(seat).map(|coins| coins.to_string().into()));
        Row::from([
            ("p1_army", p1_army),
            ("p2_army", p2_army),
            ("p1_prisoners", p1_prisoners),
            ("p2_prisoners", p2_prisoners),
        ])
    }
}
