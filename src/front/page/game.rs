//! One game, a stretch of rounds at a time.

use super::{Refusal, Request, blame};
use crate::app::question::Question;
use crate::engine::Method;
use crate::games::rule::flag;
use crate::games::{Start, Story};
use crate::present::html::Command;
use crate::table::Row;
use serde_json::{Map, Value as Json, json};

const ROUNDS_AT_ONCE: usize = 500;

pub(super) fn tell(request: &Request) -> Result<Json, Refusal> {
    let question = request.question(&["p1", "p2"])?;
    question.first_rules().game().check(Method::Sample { games: 1, seed: 0 })?;
    let texts = ["p1", "p2"].map(|seat| request.settings.get(seat).cloned().unwrap_or_default());
    let start =
        Start { given: texts.iter().any(|text| !text.is_empty()).then_some(texts), notice: None };
    let story = question.story(&start, request.fresh_seed).map_err(|error| {
        let problem = error.to_string();
        blame(if problem.starts_with("Player 2") { "p2" } else { "p1" }, problem)
    })?;

    let line = command(&question, &story);
    let scene = |facts: Row, remark: String| {
        let facts =
            facts.into_iter().map(|(name, cell)| (name.to_owned(), cell.to_string().into()));
        json!({"facts": Map::from_iter(facts), "remark": remark})
    };
    let rounds = story.rounds.map(|round| (round.facts, round.remark));
    let scenes = [(story.opening, String::new())]
        .into_iter()
        .chain(rounds)
        .skip(request.first_round)
        .take(ROUNDS_AT_ONCE);
    // The last line is the bare result, for scripts.
    let lines: Vec<_> = story.text[1].lines().collect();
    Ok(json!({
        "kind": "game",
        "start": story.start,
        "seed": story.seed,
        "rounds": story.ending.rounds_played(),
        "result": lines[..lines.len() - 1].join(" "),
        "notices": story.notices,
        "command": Command { line: &line }.to_string(),
        "firstRound": request.first_round,
        "scenes": Vec::from_iter(scenes.map(|(facts, remark)| scene(facts, remark))),
    }))
}

/// It is made of what was read, never of what was typed, and so holds nothing for a shell to act on.
fn command(question: &Question, story: &Story) -> String {
    let rules = question.first_rules();
    let (game, quoted) = (rules.game(), |text: &String| {
        if text.contains([' ', '[', ',']) { format!("\"{text}\"") } else { text.clone() }
    });
    let settings =
        game.departures().into_iter().filter(|(name, _)| !matches!(*name, "coins" | "hand"));
    let mut words = vec![format!("warodds {} play", game.terms().command)];
    words.extend(
        story.start.iter().map(quoted).chain(settings.map(|(name, value)| flag(name, value))),
    );
    words.extend(
        question
            .max_rounds
            .filter(|_| question.max_rounds != game.terms().max_rounds)
            .map(|rounds| flag("max_rounds", rounds)),
    );
    words.extend(story.seed.map(|seed| flag("seed", seed)));
    words.join(" ") + " --trace"
}
