//! What Dice Wars adds to the tables: the exact solution, alone or beside a sample.

use super::Rules;
use super::kernel::odds;
use crate::base::words::{decimal, percent, share};
use crate::engine::stats::ratio;
use crate::table::{Figures, Row, Section, Value};

/// A sampled figure beside the exact one.
pub(crate) struct Agreement {
    pub sampled: f64,
    pub exact: f64,
    /// The sampled figure's distance above the exact one, in standard errors.
    pub z: f64,
}

/// How a sample's win rate for Player 1 and its mean length compare with the solution.
pub(crate) fn agreement(figures: Figures<'_>) -> Option<[Agreement; 2]> {
    let (solved, counts) = (figures.solved()?, figures.tally.total());
    let games = counts.games() as f64;
    let compare = |sum: u64, exact: f64, sd: f64| {
        let sampled = sum as f64 / games;
        Agreement { sampled, exact, z: (sampled - exact) * games.sqrt() / sd }
    };
    let chance = solved.p1_win.nearest;
    Some([
        compare(counts.p1_wins, chance, (chance * (1.0 - chance)).sqrt()),
        compare(counts.total_rounds, solved.mean_rounds.nearest, solved.sd_rounds),
    ])
}

impl Rules {
    fn tied_round_chance(self) -> f64 {
        let tied = odds::kinds(self).into_iter().filter(|kind| kind.effect.tied);
        tied.map(|kind| kind.ways).sum::<u64>() as f64 / f64::from(self.sides.pow(4))
    }
}

pub(super) fn sampled_summary(figures: Figures<'_>) -> Row {
    let tied = Value::rate(figures.tally.standoffs, figures.tally.total().total_rounds);
    let beside_exact = agreement(figures).map(|[wins, rounds]| {
        [
            ("exact_p1_win_rate", Value::Rate(wins.exact)),
            ("exact_mean_rounds", Value::Real(rounds.exact)),
            ("p1_win_z", Value::Real(wins.z)),
            ("mean_rounds_z", Value::Real(rounds.z)),
        ]
    });
    figures.summary_row().with([("tied_round_rate", tied)]).with(beside_exact.into_iter().flatten())
}

pub(super) fn solved_summary(rules: Rules, figures: Figures<'_>) -> Row {
    // The columns are those of any summary, but no games were counted.
    let blank: Row =
        figures.summary_row().into_iter().map(|(name, _)| (name, Value::Empty)).collect();
    let Some(solved) = figures.solved() else { return blank };
    blank
        .with([
            ("method", "exact".into()),
            ("p1_win_rate", Value::Rate(solved.p1_win.nearest)),
            ("p2_win_rate", Value::Rate(1.0 - solved.p1_win.nearest)),
            ("tie_rate", Value::Rate(0.0)),
            ("mean_rounds", Value::Real(solved.mean_rounds.nearest)),
            ("sd_rounds", Value::Real(solved.sd_rounds)),
            ("tied_round_rate", Value::Rate(rules.tied_round_chance())),
        ])
        .with(figures.percentiles())
        .with([
            ("p1_win_exact", Value::Fraction(solved.p1_win.fraction.clone())),
            ("mean_rounds_exact", Value::Fraction(solved.mean_rounds.fraction.clone())),
        ])
}

pub(super) fn solved_lengths(rules: Rules) -> Section<'static> {
    let rows = rules.length_shares().map(|length| {
        let rates = [length.share, 1.0 - length.tail, length.tail].map(Value::Rate);
        [length.rounds.into(), Value::Empty].into_iter().chain(rates).collect()
    });
    Section::new(&["rounds", "games", "share", "cumulative", "tail"], rows)
}

pub(super) fn sampled_remarks(rules: Rules, figures: Figures<'_>) -> Vec<String> {
    let Some([wins, rounds]) = agreement(figures) else { return Vec::new() };
    let tied = ratio(figures.tally.standoffs, figures.tally.total().total_rounds);
    let is_level = rules.start == rules.points;
    let hint = if is_level { " For an edge that is known before it, try --start." } else { "" };
    vec![
        format!(
            "Player 1's win rate is {} sampled and {} exactly, {:.2} standard errors apart.",
            percent(wins.sampled, 4),
            percent(wins.exact, 4),
            wins.z.abs()
        ),
        format!(
            "The mean length is {} rounds sampled and {} exactly, {:.2} standard errors apart.",
            decimal(rounds.sampled, 4),
            decimal(rounds.exact, 4),
            rounds.z.abs()
        ),
        format!("{} of the rounds were tied.", share(tied)),
        format!("Who rolled more doubles is known only after the game.{hint}"),
    ]
}

pub(super) fn solved_remarks(rules: Rules, figures: Figures<'_>) -> Vec<String> {
    let Some(solved) = figures.solved() else { return Vec::new() };
    let [median, p90, p99] = solved.percentiles.unwrap_or_default();
    vec![
        format!(
            "Player 1 wins {} of games. Exactly:\n  {}",
            percent(solved.p1_win.nearest, 6),
            solved.p1_win.fraction
        ),
        format!(
            "A game lasts {} rounds on average, with a standard deviation of {}. The mean is exactly:\n  {}",
            decimal(solved.mean_rounds.nearest, 6),
            decimal(solved.sd_rounds, 4),
            solved.mean_rounds.fraction
        ),
        format!(
            "Half of all games end by round {median} (the median), 90% by round {p90} and 99% by round {p99}."
        ),
        format!("{} of rounds are tied.", percent(rules.tied_round_chance(), 2)),
    ]
}
