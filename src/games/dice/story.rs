//! One game of Dice Wars, told.

use super::kernel::sample::chance_rounds;
use super::record::{read_record, read_rolls};
use super::{Game, Roll, Rules, random_rolls};
use crate::base::failure::Failure;
use crate::base::message::Blame;
use crate::base::outcome::{Ending, Outcome};
use crate::base::words::count_with_noun;
use crate::games::Ruleset;
use crate::games::story::{Scene, Story, sentence};
use crate::table::Row;
use std::cmp::Ordering;

/// One player's rolls, as `play` takes them.
fn write_rolls(rules: Rules, rolls: impl Iterator<Item = Roll>) -> String {
    let dice = rolls.flat_map(|roll| roll.dice()).map(|pips| pips.to_string());
    dice.collect::<Vec<_>>().join(if rules.sides > 9 { "," } else { "" })
}

/// Rolls against one seat's dice, until they run out or the game ends.
pub(super) fn fill_in(
    rules: Rules,
    seat: usize,
    text: &str,
    seed: u64,
) -> Result<[String; 2], Failure> {
    let game = Game::new(rules)?;
    let own = read_rolls(rules, seat + 1, text)
        .map_err(|mistake| mistake.blaming(Blame::Player(seat)))?;
    let rounds = own.into_iter().zip(chance_rounds(rules, seed)).map(|(roll, mut round)| {
        round[seat] = roll;
        round
    });
    let rounds = game.play_to_end(rounds);
    Ok([0, 1].map(|seat| write_rolls(rules, rounds.iter().map(|round| round[seat]))))
}

pub(super) fn tell(rules: Rules, given: Option<[&str; 2]>, seed: u64) -> Result<Story, Failure> {
    rules.check_limits()?;
    let rolls = match given {
        Some(texts) => read_record(rules, texts)?,
        None => random_rolls(rules, seed)?,
    };
    let seed = given.is_none().then_some(seed);
    let mut game = Game::start(rules);
    let mut end = Game::start(rules);
    for &round in rolls.iter() {
        end.play_round(round);
    }
    let ending = Ending::new(rolls.len() as u64, end.outcome().unwrap_or(Outcome::Unfinished));
    let start = [0, 1].map(|seat| write_rolls(rules, rolls.iter().map(|round| round[seat])));
    let opening = format!("Player 1: {}\nPlayer 2: {}\n", start[0], start[1]);
    let sentence = match end.outcome() {
        Some(_) => sentence(ending),
        None => format!(
            "The dice run out after {}, before the game is over.",
            count_with_noun(ending.rounds_played(), "round")
        ),
    };
    let (p1_score, p2_score) = end.scores();
    let p1_points = count_with_noun(p1_score.into(), "point");
    let scenes = (1u64..).zip(rolls).map(move |(round, [p1, p2])| {
        let before = game.scores().0;
        game.play_round([p1, p2]);
        let facts = Row::from([
            ("round", round.into()),
            ("p1_roll", p1.to_string().into()),
            ("p2_roll", p2.to_string().into()),
        ]);
        let remark = match p1.sum().cmp(&p2.sum()) {
            Ordering::Equal => format!("Both roll {}, so no point moves.", p1.sum()),
            order => {
                let (player, [own, other]) =
                    if order.is_gt() { (1, [p1, p2]) } else { (2, [p2, p1]) };
                let double = if own.is_double() { " with a double" } else { "" };
                let points = count_with_noun(before.abs_diff(game.scores().0).into(), "point");
                format!(
                    "Player {player} rolls {}{double} against {}, and takes {points}.",
                    own.sum(),
                    other.sum()
                )
            }
        };
        Scene {
            remark,
            facts: facts.with_cells(score_facts(game)),
            text: format!("Round {round}: {p1} against {p2}, scores {}\n", scores(game)),
            ..Scene::default()
        }
    });
    Ok(Story {
        replay: rules.replay(given.map(|_| start.clone()), u64::MAX, seed),
        start,
        ending,
        seed,
        shuffles: false,
        more: score_facts(end),
        notices: Vec::new(),
        heading: if given.is_none() { opening } else { String::new() },
        result: format!("{sentence} Player 1 has {p1_points}, and Player 2 has {p2_score}.").into(),
        last_line: scores(end),
        opening: score_facts(Game::start(rules)),
        rounds: Box::new(scenes),
    })
}

fn scores(game: Game) -> String {
    format!("{}, {}", game.scores().0, game.scores().1)
}

fn score_facts(game: Game) -> Row {
    Row::from([("p1_score", game.scores().0.into()), ("p2_score", game.scores().1.into())])
}
