//! All that defines a run's results.

use super::variation::Variation;
use crate::base::error::{Result, SettingError};
use crate::base::mention::{Call, Mention, value};
use crate::base::message::{Blame, Message, Text, require_of, text};
use crate::engine::BATCHES;
use crate::engine::method::{self, check_confidence};
use crate::engine::stats::Claim;
use crate::engine::{Job, Method};
use crate::games::rule::MOST_COMBINATIONS;
use crate::games::{Rules, TableName, Terms};
use crate::table::Value;

/// The default of both the confidence and the threshold.
pub(crate) const USUAL_LEVEL: f64 = 0.95;

/// Which games to play and how to judge them. The same experiment always gives the same tables.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Experiment {
    /// Combinations of the rules of one game. The rows of each do not depend on the others.
    pub rules: Vec<Rules>,
    /// How the figures are found.
    pub method: Method,
    /// The rounds after which a game is given up. Dice games always end, and have none.
    pub max_rounds: Option<u64>,
    /// The confidence of the intervals around sampled rates.
    pub confidence: f64,
    /// The win rate that "almost always" means.
    pub threshold: f64,
}

impl Experiment {
    /// The most combinations of rules in one experiment.
    pub const MOST_COMBINATIONS: usize = MOST_COMBINATIONS;
    /// The largest round limit.
    pub const MOST_ROUNDS: u64 = 1_000_000_000;
    /// A spreadsheet would change a seed of more than 15 digits.
    pub const LARGEST_SEED: u64 = method::LARGEST_SEED;

    /// An experiment with the game's usual round limit, and a confidence and threshold of 0.95.
    pub fn new(rules: Vec<Rules>, method: Method) -> Self {
        let max_rounds = rules.first().and_then(|rules| rules.game().terms().max_rounds);
        Self { rules, method, max_rounds, confidence: USUAL_LEVEL, threshold: USUAL_LEVEL }
    }

    /// Makes the checks of [`Run::new`](crate::Run::new), and says which setting fails them.
    ///
    /// ```
    /// use warodds::{Experiment, Method, Rules, dice};
    ///
    /// let rules = vec![Rules::Dice(dice::Rules::new(5, 5, 6, 999))];
    /// let error = Experiment::new(rules, Method::Solve).check().unwrap_err();
    /// assert_eq!(error.setting, "double_steals");
    /// ```
    pub fn check(&self) -> Result<(), SettingError> {
        self.mistakes().into_iter().next().map_or(Ok(()), |mistake| Err(mistake.into()))
    }

    pub(crate) fn mistakes(&self) -> Vec<Message> {
        if let Err(mistake) = self.check_combinations() {
            return vec![mistake];
        }
        let of_rules = self.rules.iter().flat_map(|rules| {
            rules.game().check(self.method).err().into_iter().chain(rules.game().limit_mistakes())
        });
        let others = [
            self.method.check(),
            check_max_rounds(self.terms(), self.max_rounds),
            check_threshold(self.threshold),
            check_confidence(self.confidence),
        ];
        of_rules.chain(others.into_iter().filter_map(Result::err)).collect()
    }

    fn check_combinations(&self) -> Result<(), Message> {
        let count = self.rules.len();
        let is_within = (1..=MOST_COMBINATIONS).contains(&count);
        require_of!(
            "rules",
            is_within,
            "{count} combinations of rules: the limit is 1 to {MOST_COMBINATIONS}"
        );
        let is_one_game = self.rules.iter().all(|rules| rules.game().terms() == self.terms());
        require_of!("rules", is_one_game, "one experiment cannot mix different games");
        Ok(())
    }

    pub(crate) fn terms(&self) -> &'static Terms {
        self.rules[0].game().terms()
    }

    /// The games that one combination has to play, unless it is solved instead.
    pub(crate) fn job(&self, combination: usize) -> Option<Box<dyn Job>> {
        self.rules[combination].game().job(self.method, self.max_rounds.unwrap_or(u64::MAX))
    }

    pub(crate) fn table_names(&self) -> Vec<TableName> {
        let names = self.rules[0].game().tables(self.method).iter().copied();
        names.filter(|&name| self.unmet_need_of(name).is_none()).collect()
    }

    /// Fails unless the experiment has the table, and says what would have it.
    pub(crate) fn check_table(&self, name: TableName) -> Result<(), Message> {
        let names = self.table_names();
        if names.contains(&name) {
            return Ok(());
        }
        let game = self.rules[0].game();
        let has_table = |method: &Method| {
            game.terms().commands.contains(&method.command())
                && game.tables(*method).contains(&name)
        };
        let remedy = if has_table(&self.method) {
            self.unmet_need_of(name).map(|need| text!["that table needs ", need])
        } else {
            let other = Method::ALL.into_iter().find(has_table);
            other.map(|method| {
                text![Mention::Command(Some(game.terms().command), method.command()), " has it"]
            })
        };
        let listed = names.iter().map(TableName::to_string).collect::<Vec<_>>().join(", ");
        let cause = text!["this run has no table `{name}` (it has {listed})"];
        Err(Message { remedy, ..Message::mistake(Blame::Setting("table"), cause) })
    }

    /// What a table of this game and method needs that the experiment lacks, as it reads after "needs".
    fn unmet_need_of(&self, name: TableName) -> Option<Text> {
        match (name, self.method) {
            (TableName::Differences, _) if self.rules.len() < 2 => {
                Some(text!["two or more settings of some rule to compare"])
            }
            (TableName::Batches, Method::Sample { games, .. }) if games < BATCHES => {
                Some(text!["at least {BATCHES} games"])
            }
            _ => self
                .rules
                .iter()
                .find_map(|rules| rules.game().missing_setting_for(name))
                .map(Text::from),
        }
    }

    pub(crate) fn claim(&self) -> Claim {
        Claim::new(self.threshold, self.method.seed().map(|_| self.confidence))
    }

    /// What makes `other` play different games, if anything does.
    pub(crate) fn difference_in_games(&self, other: &Self) -> Option<&'static str> {
        let settings =
            |experiment: &Self| experiment.rules.iter().map(Rules::to_string).collect::<Vec<_>>();
        let differences = [
            (settings(self) != settings(other), "other rules"),
            (
                std::mem::discriminant(&self.method) != std::mem::discriminant(&other.method),
                "another method",
            ),
            (self.method.seed() != other.method.seed(), "another seed"),
            (self.method != other.method, "another number of games"),
            (self.max_rounds != other.max_rounds, "another round limit"),
        ];
        differences.into_iter().find(|&(differs, _)| differs).map(|(_, what)| what)
    }

    /// What makes `other` give different tables, if anything does.
    pub(crate) fn difference(&self, other: &Self) -> Option<&'static str> {
        let judged_alike = (self.threshold, self.confidence) == (other.threshold, other.confidence);
        self.difference_in_games(other)
            .or((!judged_alike).then_some("another threshold or confidence"))
    }

    pub(crate) fn variation(&self) -> Variation {
        Variation::of(&self.rules)
    }

    /// Whether the first release could not play it.
    pub(crate) fn requires_format_2(&self) -> bool {
        self.variation().all().any(|varied_rule| varied_rule.rule.notes.is_since_format_2)
            || self.rules.iter().any(|rules| rules.game().requires_format_2(self.method))
    }

    /// The command that repeats this experiment, or one for each combination if no sweep gives them.
    pub(crate) fn calls(&self) -> Vec<Call> {
        let variation = self.variation();
        let sizes = variation.stated().map(|stated| stated.values.len());
        let is_every_combination = sizes.fold(1, usize::saturating_mul) == self.rules.len();
        // A list on the command line has no way to leave a rule out.
        let can_be_listed = variation.stated().all(|stated| !stated.values.contains(&Value::Empty));
        if !is_every_combination || !can_be_listed {
            return self.rules.iter().map(|rules| self.call(rules.mentions())).collect();
        }
        let lists =
            variation.stated().map(|stated| value(stated.rule.name, as_list(&stated.values)));
        vec![self.call(lists.collect())]
    }

    /// The command with these rules, and with every other setting that is not at its default.
    fn call(&self, mut settings: Vec<Mention>) -> Call {
        if let Method::Sample { games, seed } = self.method {
            settings.extend([value("games", games), value("seed", seed)]);
        }
        if let Some(rounds) = self.max_rounds.filter(|_| self.max_rounds != self.terms().max_rounds)
        {
            settings.push(value("max_rounds", rounds));
        }
        for (name, level) in [("confidence", self.confidence), ("threshold", self.threshold)] {
            if level != USUAL_LEVEL {
                settings.push(value(name, level));
            }
        }
        Call {
            game: self.terms().command,
            command: self.method.command(),
            arguments: Vec::new(),
            settings,
        }
    }
}

pub(crate) fn check_max_rounds(terms: &Terms, max_rounds: Option<u64>) -> Result<(), Message> {
    let title = terms.title;
    let most = Experiment::MOST_ROUNDS;
    if terms.max_rounds.is_some() {
        let is_allowed = max_rounds.is_some_and(|rounds| (1..=most).contains(&rounds));
        require_of!(
            "max_rounds",
            is_allowed,
            Mention::Setting("max_rounds"),
            ": the limit is 1 to {most} rounds"
        );
    } else {
        require_of!(
            "max_rounds",
            max_rounds.is_none(),
            "{title} always ends, so it takes no round limit"
        );
    }
    Ok(())
}

fn check_threshold(threshold: f64) -> Result<(), Message> {
    let is_share = (0.0..=1.0).contains(&threshold);
    require_of!(
        "threshold",
        is_share,
        value("threshold", threshold),
        ": it must be from 0 to 1, like 0.95 or 95%"
    );
    Ok(())
}

/// Joins values with commas, and consecutive numbers into ranges.
pub(crate) fn as_list(values: &[Value]) -> String {
    let runs = values.chunk_by(Value::is_followed_by);
    let items = runs.map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    items.collect::<Vec<_>>().join(",")
}
