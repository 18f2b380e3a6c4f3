//! The card game War.
//!
//! Both players turn up their top card, and the higher takes the pot. Equal cards start a *war*: each
//! lays some cards face down and one face up, until the face-up cards differ. A round is one pot.
//! Tables differ on what a player short of cards does and on how the pot is picked up, so both are
//! rules here.
//!
//! ```
//! use warodds::cards::{Game, Pickup, Rules, Short};
//!
//! let rules = Rules::new(0, Pickup::NewestFirst, Short::Lose);
//! let (p1, p2) = ("AJJ7Q8QQK8KKT8TT".parse()?, "A7AAQJJ7K997T998".parse()?);
//! assert_eq!(Game::new(rules, &p1, &p2, 0)?.play(10_000).period(), Some(48));
//! # Ok::<(), warodds::Error>(())
//! ```

mod card;
mod cell;
mod deal;
mod deck;
mod examples;
mod game;
mod hand;
mod kernel;
mod layout;
mod reader;
mod rules;
mod story;

pub use game::Game;
pub use hand::Hand;
pub use rules::{Leader, Lowest, Pickup, Rules, Short};

use super::ruleset::{Defaults, Describe, Play, Tables};
use super::{Start, Story, Terms};
use crate::base::failure::Failure;
use crate::base::mention::Command;
use crate::base::message::{Blame, Message, require_of};
use crate::engine::stats::{Example, ratio};
use crate::engine::{Job, Method, Sampler};
use crate::games::TableName;
use crate::games::rule::Sweep;
use crate::table::{Cells, Column, Figures, Section, Value};
use deck::Deck;

/// The default number of rounds after which a game is given up.
pub const DEFAULT_MAX_ROUNDS: u64 = 100_000;

const LISTED_COLUMNS: [Column; 3] =
    [examples::P1_HAND, examples::P2_HAND, Column::optional_integer("wars")];

impl Defaults for Rules {
    /// What `25 49` means depends on the deck.
    fn fill_in_implied(&mut self, sweep: &Sweep) {
        self.hand = hand_of(sweep, self.deck()).map(|(hand, _)| hand);
    }

    fn doubt(&self, sweep: &Sweep) -> Option<Message> {
        let doubt = hand_of(sweep, self.deck())?.1?;
        Some(Message { blames: vec![Blame::Setting("hand")], ..doubt })
    }

    fn requires_format_2(&self, method: Method) -> bool {
        method == Method::Enumerate
            || matches!(self.pickup, Pickup::LoserFirst | Pickup::HighFirst | Pickup::AsLaid)
            || matches!(self.short, Short::Tie | Short::BothFewer)
    }
}

impl Play for Rules {
    fn check(&self, method: Method) -> Result<(), Message> {
        require_of!(
            "method",
            method != Method::Solve,
            "War can be enumerated or sampled, but not solved"
        );
        self.check_limits()?;
        if method == Method::Enumerate { kernel::enumerate::check(self) } else { Ok(()) }
    }

    #[cfg(not(target_family = "wasm"))]
    fn start_in(&self, text: &str) -> Result<Start, Message> {
        layout::start_in(text, self)
    }

    fn story(
        &self,
        start: Option<[&str; 2]>,
        seed: u64,
        max_rounds: u64,
    ) -> Result<Story, Failure> {
        story::tell(self.clone(), start, seed, max_rounds)
    }

    fn fill_in_start(&self, seat: usize, text: &str, seed: u64) -> Result<[String; 2], Failure> {
        story::fill_in(self, seat, text, seed)
    }

    fn sampler(&self, max_rounds: u64) -> Box<dyn Sampler> {
        Box::new(kernel::sample::CardSampler { rules: self.clone(), max_rounds })
    }

    fn start_of(&self, example: &Example) -> Option<[String; 2]> {
        Some(examples::start_of(self, example))
    }

    fn enumeration(&self, max_rounds: u64) -> Option<Box<dyn Job>> {
        Some(Box::new(kernel::enumerate::Enumeration::new(self, max_rounds)?))
    }
}

impl Tables for Rules {
    fn tables(&self, method: Method) -> &'static [TableName] {
        use TableName::*;
        match method {
            Method::Enumerate => &[Summary, ByLead, Lengths, Examples, Course, Differences],
            _ => &[Summary, ByLead, Lengths, Games, Convergence, Course, Differences, Batches],
        }
    }

    fn listed_columns(&self) -> &'static [Column] {
        &LISTED_COLUMNS
    }

    fn summary(&self, figures: Figures<'_>) -> Cells {
        let wars = ratio(figures.tally.standoffs, figures.tally.total().ended());
        figures
            .summary_cells()
            .with_cells([(Column::real("mean_wars"), wars.map(Value::Real).into())])
    }

    fn own_section<'a>(&self, name: TableName, figures: Figures<'a>) -> Option<Section<'a>> {
        (name == TableName::Examples).then(|| examples::section(self, figures))
    }
}

impl Describe for Rules {
    fn terms(&self) -> &'static Terms {
        &Terms {
            command: "cards",
            title: "War",
            about: "The card game. Both players turn up their top card, and the higher takes both. Equal cards start a war: each lays some cards face down, usually three, and turns up another. Whoever gets all the cards wins.",
            commands: &[Command::Play, Command::Enumerate, Command::Sample],
            holding: "cards",
            max_rounds: Some(DEFAULT_MAX_ROUNDS),
            has_ties: true,
            caveat: None,
        }
    }

    fn lead_noun(&self) -> &'static str {
        match self.leader {
            Leader::Aces => "aces",
            Leader::Sum => "card points",
        }
    }

    fn has_advantage(&self) -> bool {
        self.hand.is_some()
    }

    fn favours_a_seat(&self) -> bool {
        matches!(self.pickup, Pickup::SeatOrder | Pickup::AsLaid) || self.deck_size() % 2 == 1
    }
}

/// A hand that this deck cannot read is left as the usual deck reads it, for the checks to refuse.
fn hand_of(sweep: &Sweep, deck: Deck) -> Option<(Hand, Option<Message>)> {
    let text = sweep.chosen("hand").first()?.to_string();
    let own = deck.is_within_limits().then(|| reader::read_one(&text, deck).ok()).flatten();
    own.or_else(|| reader::read_one(&text, Deck::USUAL).ok())
}
