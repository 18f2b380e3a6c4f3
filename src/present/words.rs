//! Rules, rates and tables for a reader who does not know the program.

use crate::base::words::{capitalised, counted, grouped};
use crate::games::Rules;
use crate::games::rule::Rule;
use crate::present::digest::{estimate, method_in_words, sweep_columns};
use crate::run::Spread;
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

/// What sets a run apart: how it was examined, what it sweeps, and its unusual rules.
pub(crate) fn title(experiment: &Experiment) -> String {
    let variation = experiment.variation();
    let unusual = variation.fixed().filter(|spread| !spread.is_usual);
    let phrases = Vec::from_iter(variation.varied().chain(unusual).map(Spread::in_words));
    let rules = if phrases.is_empty() { "the usual rules".to_owned() } else { phrases.join("; ") };
    format!("{}, with {rules}", capitalised(&method_in_words(experiment.method)))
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
