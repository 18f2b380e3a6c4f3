//! One command with its settings, however they were given, and the run or the game that it asks for.

use super::settings::{FormatName, Settings};
use crate::base::failure::Failure;
use crate::base::mention::{Command, Mention};
use crate::base::message::{Blame, Message, Text, text};
use crate::engine::{Method, Options, Shard};
use crate::games::rule::{Declared, Sweep};
use crate::games::{Rules, Start, Story, coin};
use crate::run::experiment::check_max_rounds;
use crate::run::{Experiment, Run};
use std::ffi::OsStr;
use std::path::PathBuf;

/// A command and its settings. No setting is refused until the question is asked, and then every
/// mistake is named.
#[derive(Clone)]
pub struct Question {
    pub(crate) command: Command,
    /// The game, if the command has one.
    pub(crate) usual: Option<Rules>,
    sweep: Sweep,
    pub(crate) settings: Settings,
    has_games: bool,
    unreadable: Vec<Message>,
    /// What the players start with, for `play`.
    pub start: Start,
    /// The shards to merge, or the one folder to report on.
    pub folders: Vec<PathBuf>,
    /// Whether every table must be ready afterwards. Otherwise only the games that the chosen table
    /// needs are played.
    pub needs_every_table: bool,
}

fn mistake(name: &'static str, problem: Text) -> Message {
    Message::mistake(Blame::Setting(name), text![Mention::Setting(name), problem])
}

impl Question {
    /// Makes a question with every setting at its default, unless the game has no such command.
    pub fn new(game: Option<&str>, command: Command) -> Option<Self> {
        let usual = game.and_then(Rules::of_game);
        let terms = usual.as_ref().map(|rules| rules.game().terms());
        let commands = terms
            .map_or(&[Command::Merge, Command::Report, Command::Study][..], |terms| terms.commands);
        commands.contains(&command).then(|| Self {
            command,
            usual,
            sweep: Sweep::default(),
            settings: Settings::of(command, terms.and_then(|terms| terms.max_rounds)),
            has_games: false,
            unreadable: Vec::new(),
            start: Start::default(),
            folders: Vec::new(),
            needs_every_table: false,
        })
    }

    /// Gives a rule or another setting the text of its flag, which for a switch is `true` or `false`.
    pub fn set(&mut self, name: &str, given: &OsStr) {
        let rules =
            self.usual.iter().flat_map(|rules| rules.game().rules()).map(|rule| (rule, true));
        let mut all = rules.chain(self.settings.rules().iter().map(|rule| (rule, false)));
        let Some((rule, is_rule)) = all.find(|(rule, _)| rule.name == name) else {
            return self.unreadable.push(format!("there is no setting `{name}`").into());
        };
        let text = given.to_string_lossy();
        self.has_games |= name == "games";
        let read = match self.command {
            _ if name == "out" && given.is_empty() => {
                Err("a folder needs a name; the current one is `.`".into())
            }
            // A path need not be text.
            _ if name == "out" => return self.settings.out = Some(given.into()),
            _ if !is_rule => self.settings.set(name, &text),
            Command::Play if rule.read_list(&text).is_ok_and(|values| values.len() > 1) => {
                Err("one game takes one setting, not several".into())
            }
            Command::Play => (rule.read)(&text).map(|value| self.sweep.choose(rule, [value])),
            _ => rule.read_list(&text).map(|values| self.sweep.choose(rule, values)),
        };
        self.unreadable.extend(read.err().map(|problem| mistake(rule.name, text![": {problem}"])));
    }

    /// A study's settings are those of its sample of dice.
    fn usual_rules(&self) -> Rules {
        self.usual.clone().unwrap_or(Rules::Dice(Default::default()))
    }

    /// The first combination, which for `play` is the only one.
    pub(crate) fn first_rules(&self) -> Rules {
        self.usual_rules().combination(&self.sweep, 0)
    }

    /// A warning if the way in which a setting was read may surprise.
    pub(crate) fn notice(&self) -> Option<Message> {
        self.first_rules().game().notice(&self.sweep)
    }

    pub(crate) fn method(&self, fresh_seed: u64) -> Option<Method> {
        let games = self.settings.games;
        let seed = self.settings.seed().unwrap_or(fresh_seed);
        match self.command {
            Command::Enumerate => Some(Method::Enumerate),
            Command::Sample | Command::Study => Some(Method::Sample { games, seed }),
            Command::Solve => Some(Method::Solve),
            Command::Play | Command::Merge | Command::Report => None,
        }
    }

    pub(crate) fn options(&self) -> Options {
        Options {
            threads: self.settings.threads.map(|threads| threads as usize),
            kernel: self.settings.kernel,
        }
    }

    /// The mistakes in the settings that can be found without looking at the game's rules.
    pub(crate) fn mistakes(&self) -> Vec<Message> {
        let command = self.command;
        let Settings { shard, out, seed, precision, format, .. } = &self.settings;
        let [of_games, of_out] = ["games", "out"].map(Mention::Setting);
        let conflicts = [
            (
                self.has_games && precision.is_some(),
                "precision",
                text![" or ", of_games, " may be given, but not both"],
            ),
            (
                shard.is_some() && out.is_none(),
                "shard",
                text![" needs ", of_out, ", to be saved for merging"],
            ),
            (
                shard.is_some() && seed.is_none() && command == Command::Sample,
                "seed",
                text![" is needed for a sharded sample, the same for every shard"],
            ),
            (
                command == Command::Merge && out.is_none(),
                "out",
                text![" is needed, for the whole run"],
            ),
            (
                command == Command::Play && *format == FormatName::Csv,
                "format",
                text![": one game is text or json"],
            ),
        ];
        let conflicts = conflicts.into_iter().filter(|(is_wrong, ..)| *is_wrong);
        let conflicts = conflicts.map(|(_, name, problem)| mistake(name, problem));
        self.unreadable
            .iter()
            .cloned()
            .chain(conflicts)
            .chain(self.options().implementation().err())
            .collect()
    }

    /// One bad rule may hide another, so the question is put again without those that were blamed.
    fn with_every_mistake<T>(
        &self,
        ask: &impl Fn(&Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut mistakes = match ask(self) {
            Ok(answer) => return Ok(answer),
            Err(failure) => failure.messages(),
        };
        let mut rest = self.clone();
        if rest.sweep.forget(|name| {
            mistakes.iter().any(|mistake| mistake.blames.contains(&Blame::Setting(name)))
        }) {
            let is_given = |blame: &Blame| match blame {
                Blame::Setting(name) => !rest.sweep.chosen(name).is_empty(),
                Blame::Player(_) => true,
            };
            let further = rest
                .with_every_mistake(ask)
                .err()
                .into_iter()
                .flat_map(|failure| failure.messages());
            mistakes.extend(further.filter(|mistake| mistake.blames.first().is_some_and(is_given)));
        }
        Err(Failure::of_mistakes(mistakes))
    }

    /// A run with nothing played. A sample that was given no seed takes `fresh_seed`.
    pub(crate) fn run(&self, fresh_seed: u64) -> Result<Run, Failure> {
        self.with_every_mistake(&|question| question.try_run(fresh_seed))
    }

    fn try_run(&self, fresh_seed: u64) -> Result<Run, Failure> {
        let Settings { max_rounds, threshold, confidence, precision, table, shard, .. } =
            self.settings;
        let mut mistakes = self.mistakes();
        let mut method = self.method(fresh_seed).expect("the command is a run");
        if let (Method::Sample { games, .. }, Some(precision)) = (&mut method, precision) {
            mistakes.extend(
                Method::games_within(precision, confidence).map(|enough| *games = enough).err(),
            );
        }
        let rules = self.usual_rules().swept(&self.sweep).unwrap_or_else(|too_many| {
            mistakes.push(too_many);
            vec![self.first_rules()]
        });
        let experiment = Experiment { rules, method, max_rounds, threshold, confidence };
        Failure::check(
            mistakes
                .into_iter()
                .chain(experiment.mistakes())
                .chain(experiment.check_table(table).err()),
        )?;
        let mut run = Run::new(experiment, shard.unwrap_or(Shard::WHOLE))?;
        run.kernel = self.options().implementation()?;
        run.request(table);
        Ok(run)
    }

    /// The positions that a student's Coin War must get right under these rules.
    pub(crate) fn exercises(&self) -> Result<Vec<coin::Position>, Failure> {
        let is_swept = !matches!(self.sweep.combinations(), Ok(1));
        let swept = is_swept.then(|| "a check takes one setting of each rule, not several".into());
        Failure::check(self.mistakes().into_iter().chain(swept))?;
        let rules = self.first_rules();
        let max_rounds = self.settings.max_rounds;
        check_max_rounds(rules.game().terms(), max_rounds)?;
        let rules = rules.as_coin().ok_or("only Coin War is checked by its positions")?;
        Ok(coin::homework::exercises(rules, max_rounds.unwrap_or(u64::MAX))?)
    }

    /// One game. Whatever is left to chance takes `fresh_seed`, if it was given no seed.
    pub(crate) fn story(&self, fresh_seed: u64) -> Result<Story, Failure> {
        self.with_every_mistake(&|question| question.try_story(fresh_seed))
    }

    fn try_story(&self, fresh_seed: u64) -> Result<Story, Failure> {
        let rules = self.first_rules();
        let max_rounds = self.settings.max_rounds;
        let game = rules.game();
        let mut mistakes = self.mistakes();
        mistakes.extend(check_max_rounds(game.terms(), max_rounds).err());
        // After a mistake the game is started only to find any more.
        let max_rounds = if mistakes.is_empty() { max_rounds.unwrap_or(u64::MAX) } else { 1 };
        let given = self.start.given.as_ref().map(|given| given.each_ref().map(String::as_str));
        let story = game.story(given, self.settings.seed().unwrap_or(fresh_seed), max_rounds);
        mistakes.extend(story.as_ref().err().into_iter().flat_map(Failure::messages));
        Failure::check(mistakes.into_iter().chain(game.limit_mistakes()))?;
        let mut story = story?;
        story.notices.splice(..0, self.notice().into_iter().chain(self.start.notice.clone()));
        Ok(story)
    }
}
