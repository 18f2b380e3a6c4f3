//! One game from start to end, for `play`.

use crate::base::mention::Call;
use crate::base::message::{Message, Text, text};
use crate::base::outcome::{Ending, Outcome};
use crate::base::task;
use crate::base::words::count_with_noun;
use crate::table::{Row, json};
use std::fmt::Display;
use std::io::{self, Write};

/// What `play` is told of a game.
#[derive(Clone, Default)]
pub struct Start {
    /// What each player starts with or rolls. Nothing for a random game.
    pub given: Option<[String; 2]>,
    /// One seat and its text, if only the other seat is left to chance.
    pub half: Option<(usize, String)>,
    /// A warning for the user, if a setting goes unused with this start.
    pub notice: Option<Message>,
}

impl Start {
    /// The start in a form's two boxes, of which an empty one is left to chance.
    pub fn from_boxes([p1, p2]: [String; 2]) -> Self {
        match [p1.is_empty(), p2.is_empty()] {
            [true, true] => Self::default(),
            [false, true] => Self { half: Some((0, p1)), ..Self::default() },
            [true, false] => Self { half: Some((1, p2)), ..Self::default() },
            [false, false] => Self { given: Some([p1, p2]), ..Self::default() },
        }
    }

    /// Whether all of it is left to chance.
    pub fn is_random(&self) -> bool {
        self.given.is_none() && self.half.is_none()
    }
}

/// Puts one seat's text and its rival's in the order of the seats.
pub(super) fn seated(seat: usize, own: String, rival: String) -> [String; 2] {
    if seat == 0 { [own, rival] } else { [rival, own] }
}

/// One game, of which the rounds are yet to be told.
pub struct Story {
    /// What each player starts with or rolls, as `play` takes it.
    pub(crate) start: [String; 2],
    pub(crate) ending: Ending,
    /// The seed, unless nothing was left to chance.
    pub(crate) seed: Option<u64>,
    /// Whether chance has a part after the start, so that the same start can give another game.
    pub(crate) shuffles: bool,
    /// The game's own facts.
    pub(crate) more: Row,
    /// The warnings that the user is shown beside the story.
    pub(crate) notices: Vec<Message>,
    pub(crate) replay: Call,
    /// The lines before the rounds.
    pub(crate) heading: String,
    /// How it ended, in sentences.
    pub(crate) result: Text,
    /// How it ended, as one line for scripts.
    pub(crate) last_line: String,
    /// How things stand before the first round.
    pub(crate) opening: Row,
    /// Each is played when it is asked for.
    pub(crate) rounds: Box<dyn Iterator<Item = Scene> + Send>,
}

/// How things stand after a round.
#[derive(Default)]
pub(crate) struct Scene {
    pub facts: Row,
    pub text: String,
    /// What happened, in a sentence.
    pub remark: String,
    /// Which of the cards that each player laid were turned up, by their places.
    pub face_up: [Vec<usize>; 2],
}

/// A game that shows its whole board after each round.
pub(super) trait Board: Display + Send + 'static {
    fn facts(&self) -> Row;

    /// Plays a round, and says what happened.
    fn next_round(&mut self) -> String;

    /// See [`Scene::face_up`].
    fn face_up(&self) -> [Vec<usize>; 2] {
        Default::default()
    }
}

impl Story {
    pub(super) fn of_board(
        mut board: impl Board,
        start: [String; 2],
        ending: Ending,
        replay: Call,
    ) -> Self {
        let heading = format!("{board}\n");
        let opening = board.facts();
        let scenes = (1..=ending.rounds_played()).map(move |round| {
            let remark = board.next_round();
            let facts = Row::from([("round", round.into())]).with_cells(board.facts());
            let gap = if round == ending.rounds_played() { "\n" } else { "" };
            Scene {
                facts,
                remark,
                face_up: board.face_up(),
                text: format!("\nRound {round}\n{board}\n{gap}"),
            }
        });
        Self {
            start,
            ending,
            seed: None,
            shuffles: false,
            more: Row::default(),
            notices: Vec::new(),
            replay,
            heading,
            result: text![sentence(ending)],
            last_line: ending.outcome().to_string(),
            opening,
            rounds: Box::new(scenes),
        }
    }

    pub(crate) fn facts(&self) -> Row {
        let [p1, p2] = self.start.clone();
        let common = Row::from([
            ("p1", p1.into()),
            ("p2", p2.into()),
            ("outcome", self.ending.outcome().label().into()),
            ("rounds", self.ending.rounds().into()),
            ("period", self.ending.period().into()),
            ("seed", self.seed.into()),
        ]);
        common.with_cells(self.more.clone())
    }

    pub(crate) fn scenes(&mut self) -> impl Iterator<Item = Scene> {
        self.rounds.by_ref().inspect(|_| task::checkpoint())
    }

    pub(crate) fn write_text(mut self, with_trace: bool, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.heading.as_bytes())?;
        if with_trace {
            self.scenes().try_for_each(|scene| out.write_all(scene.text.as_bytes()))?;
        }
        writeln!(out, "{}\n{}", self.result, self.last_line)
    }

    pub(crate) fn write_json(mut self, with_trace: bool, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{{")?;
        json::write_fields(self.facts(), out)?;
        if with_trace {
            write!(out, ", \"trace\": ")?;
            json::write_array(self.scenes().map(|scene| scene.facts), out)?;
        }
        writeln!(out, "}}")
    }
}

pub(super) fn sentence(ending: Ending) -> String {
    let played = count_with_noun(ending.rounds_played(), "round");
    match (ending.outcome(), ending.period()) {
        (_, Some(period)) => {
            let board = match ending.rounds_played() - period {
                0 => "the starting board".to_owned(),
                first => format!("the board after round {first}"),
            };
            format!(
                "The game never ends: {board} comes back every {}.",
                count_with_noun(period, "round")
            )
        }
        (Outcome::Unfinished, _) => format!("The game is still going after {played}."),
        (Outcome::Tie, _) => format!("The game is a tie after {played}."),
        (winner, _) => format!("Player {winner} wins after {played}."),
    }
}
