//! All that defines a run's results.

use crate::base::error::{Result, SettingError, require_of};
use crate::engine::Method;
use crate::engine::method::{
    check_confidence, {self},
};
use crate::engine::stats::Claim;
use crate::games::rule::{MOST_COMBINATIONS, flag};
use crate::games::{Rules, TableName, Terms};
use crate::table::Value;
use std::collections::BTreeSet;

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
        let combinations = self.rules.len();
        require_of!(
            "rules",
            (1..=Self::MOST_COMBINATIONS).contains(&combinations),
            "{combinations} combinations of rules: the limit is 1 to {}",
            Self::MOST_COMBINATIONS
        );
        let terms = self.terms();
        for rules in &self.rules {
            require_of!(
                "rules",
                rules.game().terms() == terms,
                "one experiment cannot mix different games"
            );
            rules.game().check(self.method)?;
        }
        self.method.check()?;
        if terms.max_rounds.is_some() {
            let is_allowed =
                self.max_rounds.is_some_and(|rounds| (1..=Self::MOST_ROUNDS).contains(&rounds));
            require_of!(
                "max_rounds",
                is_allowed,
                "--max-rounds: the limit is 1 to {} rounds",
                Self::MOST_ROUNDS
            );
        } else {
            require_of!(
                "max_rounds",
                self.max_rounds.is_none(),
                "{} always ends, so it takes no round limit",
                terms.title
            );
        }
        require_of!(
            "threshold",
            (0.0..=1.0).contains(&self.threshold),
            "--threshold {}: it must be from 0 to 1, like 0.95 or 95%",
            self.threshold
        );
        check_confidence(self.confidence)
    }

    pub(crate) fn terms(&self) -> &'static Terms {
        self.rules[0].game().terms()
    }

    pub(crate) fn table_names(&self) -> Vec<TableName> {
        let names = self.rules[0].game().tables(self.method).iter().copied();
        names.filter(|&name| self.obstacle(name).is_none()).collect()
    }

    pub(crate) fn check_table(&self, name: TableName) -> Result<(), SettingError> {
        let (names, game) = (self.table_names(), self.rules[0].game());
        let listed = names.iter().map(TableName::to_string).collect::<Vec<_>>().join(", ");
        let has_it = |&method: &Method| {
            game.terms().methods.contains(&method.name()) && game.tables(method).contains(&name)
        };
        let remedy = match Method::ALL.into_iter().find(has_it) {
            Some(method) if !has_it(&self.method) => {
                format!(". `{} {}` has it", game.terms().command, method.name())
            }
            _ => self
                .obstacle(name)
                .map_or_else(String::new, |lack| format!(". That table needs {lack}")),
        };
        require_of!(
            "table",
            names.contains(&name),
            "this run has no table `{name}`; it has {listed}{remedy}"
        );
        Ok(())
    }

    fn obstacle(&self, name: TableName) -> Option<&'static str> {
        self.rules.iter().find_map(|rules| rules.game().obstacle(name))
    }

    /// What the claim counts: `heads`, or in a sweep `heads or first-pass captures`.
    pub(crate) fn counted(&self) -> String {
        let mut seen = BTreeSet::new();
        let all = self.rules.iter().map(|rules| rules.game().counted());
        all.filter(|&counted| seen.insert(counted)).collect::<Vec<_>>().join(" or ")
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

    /// Those of the first release, and each later one that any combination uses.
    pub(crate) fn rule_columns(&self) -> Vec<&'static str> {
        let used = self.rules.iter().flat_map(|rules| rules.game().settings_in_use());
        let used: BTreeSet<_> = used.map(|(name, _)| name).collect();
        let names = self.rules[0].game().rules().iter().map(|rule| rule.name);
        names.filter(|name| used.contains(name)).collect()
    }

    /// Whether the first release could play it.
    pub(crate) fn is_of_first_release(&self) -> bool {
        let (used, rules) = (self.rule_columns(), self.rules[0].game().rules());
        !rules.iter().any(|rule| rule.notes.needs_format_2 && used.contains(&rule.name))
            && !self.rules.iter().any(|rules| rules.game().needs_format_2(self.method))
    }

    /// Each rule column with the values that it takes, in the order in which they first appear.
    pub(crate) fn swept_values(&self) -> Vec<(&'static str, Vec<Value>)> {
        let all: Vec<_> = self.rules.iter().map(|rules| rules.game().settings()).collect();
        let distinct = |name| {
            let (mut seen, cells) = (BTreeSet::new(), all.iter().map(|row| row.cell(name)));
            (name, cells.filter(|cell| seen.insert(cell.to_string())).cloned().collect())
        };
        self.rule_columns().into_iter().map(distinct).collect()
    }

    /// The command that repeats this experiment, or one for each combination if no sweep gives them.
    pub(crate) fn commands(&self) -> Vec<String> {
        let mut swept = self.swept_values();
        swept.retain(|(name, values)| {
            let is_implied = self.rules.iter().all(|rules| rules.game().is_implied(name));
            *values != [Value::Empty] && !is_implied
        });
        let combinations =
            swept.iter().fold(1usize, |count, (_, values)| count.saturating_mul(values.len()));
        if combinations != self.rules.len()
            || swept.iter().any(|(_, values)| values.contains(&Value::Empty))
        {
            return self.rules.iter().map(|rules| self.command(&rules.to_string())).collect();
        }
        let flags: Vec<_> =
            swept.iter().map(|(name, values)| flag(name, as_list(values))).collect();
        vec![self.command(&flags.join(" "))]
    }

    fn command(&self, rule_flags: &str) -> String {
        let game = self.terms().command;
        let mut command = format!("warodds {game} {} {rule_flags}", self.method.name());
        if let Method::Sample { games, seed } = self.method {
            command += &format!(" --games {games} --seed {seed}");
        }
        if let Some(rounds) = self.max_rounds.filter(|_| self.max_rounds != self.terms().max_rounds)
        {
            command += &format!(" --max-rounds {rounds}");
        }
        for (name, level) in [("confidence", self.confidence), ("threshold", self.threshold)] {
            if level != USUAL_LEVEL {
                command += &format!(" --{name} {level}");
            }
        }
        command
    }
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
