//! One game, a stretch of rounds at a time.

use super::names;
use super::request::Request;
use crate::app::question::Question;
use crate::base::failure::Failure;
use crate::base::outcome::Outcome;
use crate::games::Scene;
use crate::present::html::Command;
use serde_json::{Map, Value as Json, json};

const ROUNDS_AT_ONCE: usize = 500;

fn describe(scene: Scene) -> Json {
    let facts =
        scene.facts.into_iter().map(|(name, cell)| (name.to_owned(), cell.to_string().into()));
    json!({"facts": Map::from_iter(facts), "remark": scene.remark, "faceUp": scene.face_up})
}

pub(super) fn tell(question: &Question, request: &Request) -> Result<Json, Failure> {
    let story = question.story(request.fresh_seed())?;
    let opening = Scene { facts: story.opening, ..Scene::default() };
    let scenes = [opening].into_iter().chain(story.rounds);
    let scenes =
        Vec::from_iter(scenes.skip(request.first_round).take(ROUNDS_AT_ONCE).map(describe));
    Ok(json!({
        "kind": "game",
        "start": story.start,
        "seed": story.seed.map(|seed| seed.to_string()),
        "rounds": story.ending.rounds_played(),
        "isEndless": story.ending.outcome() == Outcome::Endless,
        "shuffles": story.shuffles,
        "result": names::words(question, &story.result),
        "notices": names::notices(question, story.notices),
        "command": Command { call: &story.replay }.to_string(),
        "firstRound": request.first_round,
        "scenes": scenes,
    }))
}
