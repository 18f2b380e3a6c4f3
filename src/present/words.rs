//! Rules, rates and tables for a reader who does not know the program.

use super::evidence::Entry;
use crate::base::words::{capitalised, counted, grouped, listed};
use crate::games::Rules;
use crate::games::rule::Rule;
use crate::present::digest::{estimate, method_in_words, sweep_columns};
use crate::run::{Experiment, Run};
use crate::table::text::Grid;
use crate::table::{Figures, Value};

/// A smaller sample is given as a count, since a bare rate would claim too much.
const FEWEST_FOR_A_RATE: u64 = 1000;

/// `90.16% of games`, `67.26%±0.37 of games` or `3 of 3 sampled games`.
pub(super) fn rate_of_games(figures: Figures<'_>, wins: u64, games: u64) -> String {
    match estimate(figures, wins, games) {
        Some(rate) if figures.claim.confidence.is_none() || games >= FEWEST_FOR_A_RATE => {
            format!("{rate} of games")
        }
        _ => format!("{} of {}", grouped(wins), counted(games, "sampled game")),
    }
}

/// The chosen rules, as they read after "with".
pub(super) fn settings(rules: &Rules, is_chosen: impl Fn(&Rule) -> bool) -> Vec<String> {
    let game = rules.game();
    let all = game.rules().iter().zip(game.settings());
    let chosen = all.filter(|(rule, (_, cell))| *cell != Value::Empty && is_chosen(rule));
    chosen.map(|(rule, (_, cell))| rule.in_words(&[cell])).collect()
}

/// Whether a rule is one that a reader of these rules must be told.
pub(super) fn is_told(rules: &Rules, rule: &Rule) -> bool {
    rules.game().settings_in_use().get(rule.name).is_some() && !rules.game().is_implied(rule.name)
}

pub(super) fn subject(entry: &Entry<'_>) -> String {
    let rules = listed(settings(entry.rules, |rule| is_told(entry.rules, rule)), "and");
    format!("{}, with {rules}.", capitalised(&method_in_words(entry.figures.method)))
}

/// Each rule in which the combinations differ, with its settings in order.
pub(super) fn varied(all: &[&Rules]) -> Vec<(&'static Rule, Vec<Value>)> {
    let rows: Vec<_> = all.iter().map(|rules| rules.game().settings()).collect();
    let is_implied = |rule: &&Rule| all.iter().all(|rules| rules.game().is_implied(rule.name));
    let of_rule = |rule: &'static Rule| {
        let mut cells: Vec<_> = rows.iter().map(|row| row.cell(rule.name).clone()).collect();
        cells.sort_by_cached_key(|cell| order(rule, cell));
        cells.dedup();
        (cells.len() > 1).then_some((rule, cells))
    };
    all[0].game().rules().iter().filter(|rule| !is_implied(rule)).filter_map(of_rule).collect()
}

/// Whether a rule is one of those that [`varied`] gave.
pub(super) fn is_among(varied: &[(&Rule, Vec<Value>)], rule: &Rule) -> bool {
    varied.iter().any(|(other, _)| other.name == rule.name)
}

/// Numbers by size, names as they are declared, and other text by the alphabet.
pub(super) fn order(rule: &Rule, cell: &Value) -> (i64, String) {
    let text = cell.to_string();
    let place = rule.notes.named.iter().position(|(name, _)| *name == text);
    (if let &Value::Integer(number) = cell { number } else { place.unwrap_or(0) as i64 }, text)
}

/// What sets a run apart: how it was examined, what it sweeps, and its unusual rules.
pub(crate) fn title(experiment: &Experiment) -> String {
    let (swept, first) = (varied(&Vec::from_iter(&experiment.rules)), &experiment.rules[0]);
    let is_unusual =
        |rule: &Rule| first.game().departures().get(rule.name).is_some() && !is_among(&swept, rule);
    let mut phrases: Vec<_> = swept.iter().map(|(rule, cells)| rule.in_words(cells)).collect();
    phrases.extend(settings(first, is_unusual));
    let rules = if phrases.is_empty() { "the usual rules".to_owned() } else { phrases.join("; ") };
    format!("{}, with {rules}", capitalised(&method_in_words(experiment.method)))
}

/// The rules that all of a run's combinations share.
pub(super) fn shared(experiment: &Experiment) -> Vec<String> {
    let (swept, first) = (varied(&Vec::from_iter(&experiment.rules)), &experiment.rules[0]);
    settings(first, |rule| is_told(first, rule) && !is_among(&swept, rule))
}

/// A row for each combination, with the answer next to the rules.
pub(super) fn summary(run: &Run) -> Grid {
    let (columns, grid) = sweep_columns(run);
    let rule =
        |column| run.experiment.rules[0].game().rules().iter().find(|rule| rule.name == column);
    let mut places: Vec<_> = (0..columns.len()).collect();
    places.sort_by_key(|&place| {
        (rule(columns[place]).is_none(), !matches!(columns[place], "leader_win_rate" | "verdict"))
    });
    let heading = |place: usize| match (rule(columns[place]), columns[place]) {
        (Some(rule), _) => rule.notes.label.to_owned(),
        (_, "p1_win_rate") => "Player 1 wins".into(),
        (_, "verdict") => "The claim".into(),
        (_, "mean_rounds") => "Mean rounds".into(),
        (_, "mean_wars") => "Mean wars".into(),
        (_, "sd_rounds") => "Standard deviation".into(),
        (_, "median_rounds") => "Half end by round".into(),
        (_, "p90_rounds") => "90% end by round".into(),
        (_, "p99_rounds") => "99% end by round".into(),
        (_, "exact_p1_win_rate") => "Player 1 wins, exactly".into(),
        (_, "exact_mean_rounds") => "Mean rounds, exactly".into(),
        (_, "p1_win_z" | "mean_rounds_z") => "Sample's gap, in standard errors".into(),
        _ => capitalised(&grid.headings[place]),
    };
    Grid {
        headings: places.iter().map(|&place| heading(place)).collect(),
        rows: grid
            .rows
            .iter()
            .map(|row| places.iter().map(|&place| row[place].clone()).collect())
            .collect(),
    }
}
