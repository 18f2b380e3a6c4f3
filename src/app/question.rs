//! One command with its settings, however they were given, and the run or the game that it asks for.

use super::settings::{FormatName, Settings};
use crate::base::failure::Failure;
use crate::base::mention::{Command, Mention};
use crate::base::message::{Blame, Message, Text, text};
use crate::engine::{Method, Options, Shard};
use crate::games::rule::{Declared, Rule, Sweep};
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
        let is_named = |rule: &&Rule| rule.name == name;
        let of_game =
            self.usual.as_ref().and_then(|usual| usual.game().rules().iter().find(is_named));
        let (rule, read) = if let Some(rule) = of_game {
            (rule, self.set_rule(rule, &given.to_string_lossy()))
        } else if let Some(rule) = self.settings.rules().iter().find(is_named) {
            (rule, self.set_other(name, given))
        } else {
            self.unreadable.push(format!("there is no setting `{name}`").into());
            return;
        };
        if let Err(problem) = read {
            self.unreadable.push(mistake(rule.name, text![": {problem}"]));
        }
    }

    fn set_rule(&mut self, rule: &'static Rule, text: &str) -> Result<(), String> {
        let values = match self.command {
            Command::Play if rule.read_list(text).is_ok_and(|values| values.len() > 1) => {
                return Err("one game takes one setting, not several".into());
            }
            Command::Play => vec![(rule.read)(text)?],
            _ => rule.read_list(text)?,
        };
        self.sweep.choose(rule, values);
        Ok(())
    }

    fn set_other(&mut self, name: &str, given: &OsStr) -> Result<(), String> {
        self.has_games |= name == "games";
        if name != "out" {
            return self.settings.set(name, &given.to_string_lossy());
        }
        if given.is_empty() {
            return Err("a folder needs a name; the current one is `.`".into());
        }
        // A path need not be text.
        self.settings.out = Some(given.into());
        Ok(())
    }

    /// The game's usual rules. A study's settings are those of its sample of dice.
    fn usual_rules(&self) -> Rules {
        self.usual.clone().unwrap_or(Rules::Dice(Default::default()))
    }

    /// The first combination, which for `play` is the only one.
    pub(crate) fn first_rules(&self) -> Rules {
        self.usual_rules().combination(&self.sweep, 0)
    }

    /// Every combination of rules, or none if a rule cannot be read or is past its limit.
    pub(crate) fn sound_rules(&self) -> Vec<Rules> {
        let usual = self.usual_rules();
        let mut blamed = self.unreadable.iter().flat_map(|mistake| &mistake.blames);
        let is_rule = |blame: &Blame| {
            usual.game().rules().iter().any(|rule| *blame == Blame::Setting(rule.name))
        };
        let all = usual.swept(&self.sweep).unwrap_or_default();
        let is_past_limit = all.iter().any(|rules| rules.game().check_each_limit().is_err());
        if blamed.any(is_rule) || is_past_limit { Vec::new() } else { all }
    }

    /// The mistake of a rule that could be read in two ways.
    fn doubt(&self) -> Option<Message> {
        let has_rules = !matches!(self.command, Command::Merge | Command::Report);
        has_rules.then(|| self.first_rules().game().doubt(&self.sweep))?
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
        let mut mistakes = self.unreadable.clone();
        let mut refuse = |name, problem| mistakes.push(mistake(name, problem));
        if self.has_games && precision.is_some() {
            refuse(
                "precision",
                text![" or ", Mention::Setting("games"), " may be given, but not both"],
            );
        }
        if shard.is_some() && out.is_none() {
            refuse("shard", text![" needs ", Mention::Setting("out"), ", to be saved for merging"]);
        }
        if shard.is_some() && seed.is_none() && command == Command::Sample {
            refuse("seed", text![" is needed for a sharded sample, the same for every shard"]);
        }
        if command == Command::Merge && out.is_none() {
            refuse("out", text![" is needed, for the whole run"]);
        }
        if command == Command::Play && *format == FormatName::Csv {
            refuse("format", text![": one game is text or json"]);
        }
        mistakes.extend(self.options().implementation().err());
        mistakes.extend(self.doubt());
        mistakes
    }

    /// Asks, and on failure finds every mistake. One bad rule may hide another, so the question is put again without those that were blamed.
    fn ask_for_every_mistake<T>(
        &self,
        ask: &impl Fn(&Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut mistakes = match ask(self) {
            Ok(answer) => return Ok(answer),
            Err(failure) => failure.messages(),
        };
        let mut rest = self.clone();
        let is_blamed =
            |name| mistakes.iter().any(|mistake| mistake.blames.contains(&Blame::Setting(name)));
        if rest.sweep.forget(is_blamed)
            && let Err(further) = rest.ask_for_every_mistake(ask)
        {
            // A rule that is back at its default may clash with the others, but that is not the user's mistake.
            let was_given = |blame: &Blame| match blame {
                Blame::Setting(name) => !rest.sweep.chosen(name).is_empty(),
                Blame::Player(_) => true,
            };
            let further = further.messages().into_iter();
            mistakes
                .extend(further.filter(|mistake| mistake.blames.first().is_some_and(was_given)));
        }
        Err(Failure::of_mistakes(mistakes))
    }

    /// Makes the run that is asked for, with nothing played. A sample that was given no seed takes `fresh_seed`.
    pub(crate) fn run(&self, fresh_seed: u64) -> Result<Run, Failure> {
        self.ask_for_every_mistake(&|question| question.try_run(fresh_seed))
    }

    fn try_run(&self, fresh_seed: u64) -> Result<Run, Failure> {
        let Settings { max_rounds, threshold, confidence, precision, table, shard, .. } =
            self.settings;
        let mut mistakes = self.mistakes();
        let mut method = self.method(fresh_seed).expect("the command is a run");
        if let (Method::Sample { games, .. }, Some(precision)) = (&mut method, precision) {
            match Method::games_within(precision, confidence) {
                Ok(enough) => *games = enough,
                Err(mistake) => mistakes.push(mistake),
            }
        }
        let rules = self.usual_rules().swept(&self.sweep).unwrap_or_else(|too_many| {
            mistakes.push(too_many);
            vec![self.first_rules()]
        });
        let experiment = Experiment { rules, method, max_rounds, threshold, confidence };
        mistakes.extend(experiment.mistakes());
        mistakes.extend(experiment.check_table(table).err());
        Failure::check(mistakes)?;
        let mut run = Run::new(experiment, shard.unwrap_or(Shard::WHOLE))?;
        run.kernel = self.options().implementation()?;
        run.request(table);
        Ok(run)
    }

    /// The positions that a student's Coin War must get right under these rules.
    pub(crate) fn exercises(&self) -> Result<Vec<coin::Position>, Failure> {
        let mut mistakes = self.mistakes();
        if self.sweep.combinations() != Ok(1) {
            mistakes.push("a check takes one setting of each rule, not several".into());
        }
        Failure::check(mistakes)?;
        let rules = self.first_rules();
        let max_rounds = self.settings.max_rounds;
        check_max_rounds(rules.game().terms(), max_rounds)?;
        let rules = rules.as_coin().ok_or("only Coin War is checked by its positions")?;
        Ok(coin::homework::exercises(rules, max_rounds.unwrap_or(u64::MAX))?)
    }

    /// Plays the one game that is asked for. Whatever is left to chance takes `fresh_seed`, if it was given no seed.
    pub(crate) fn story(&self, fresh_seed: u64) -> Result<Story, Failure> {
        self.ask_for_every_mistake(&|question| question.try_story(fresh_seed))
    }

    fn try_story(&self, fresh_seed: u64) -> Result<Story, Failure> {
        let rules = self.first_rules();
        let max_rounds = self.settings.max_rounds;
        let game = rules.game();
        let mut mistakes = self.mistakes();
        mistakes.extend(check_max_rounds(game.terms(), max_rounds).err());
        // After a mistake the game is started only to find any more.
        let max_rounds = if mistakes.is_empty() { max_rounds.unwrap_or(u64::MAX) } else { 1 };
        let seed = self.settings.seed().unwrap_or(fresh_seed);
        let tell = |given: Option<&[String; 2]>| {
            game.story(given.map(|given| given.each_ref().map(String::as_str)), seed, max_rounds)
        };
        let story = match &self.start.half {
            Some((seat, text)) => game
                .fill_in_start(*seat, text, seed)
                .and_then(|given| tell(Some(&given)))
                .map(|story| Story { seed: Some(seed), ..story }),
            None => tell(self.start.given.as_ref()),
        };
        if let Err(failure) = &story {
            mistakes.extend(failure.messages());
        }
        Failure::check(mistakes.into_iter().chain(game.limit_mistakes()))?;
        let mut story = story?;
        story.notices.splice(..0, self.start.notice.clone());
        Ok(story)
    }
}
