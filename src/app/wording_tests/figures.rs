//! The numbers in a text, and those that a run's tables allow it to have.

use crate::games::TableName;
use crate::present::findings::cases::Case;
use crate::present::findings::measure::Measure;
use crate::present::shown::ShownFinding;
use crate::run::{Run, tables};
use crate::table::{Row, Value, outcomes_in};

/// A number as a text shows it.
#[derive(Debug, PartialEq)]
pub struct Shown {
    value: f64,
    /// How far rounding may have moved it.
    slack: f64,
}

impl Shown {
    /// Whether it shows a figure, to the digits that it has.
    pub fn is(&self, figure: f64) -> bool {
        (figure - self.value).abs() <= self.slack
    }

    /// Whether it shows a figure to the two digits that follow "about".
    pub fn is_roughly(&self, figure: f64) -> bool {
        format!("{figure:.1e}").parse().is_ok_and(|rounded| self.is(rounded))
    }
}

/// Finds the numbers in a text. `1,024`, `-90.16%` and `1 to 4` give 1024, 90.16, 1 and 4.
pub fn numbers(text: &str) -> Vec<Shown> {
    let text = text.replace("Player 1", "").replace("Player 2", "").replace("99% by", "");
    let words = text.split(|mark: char| !mark.is_ascii_digit() && !",.".contains(mark));
    let words = words.map(|word| word.trim_matches([',', '.']).replace(',', ""));
    let shown = |word: String| {
        let places = word.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        Some(Shown { value: word.parse().ok()?, slack: 0.500_001 / 10f64.powi(places as i32) })
    };
    words.filter_map(shown).collect()
}

/// Every figure that the words of a finding may quote.
pub struct Tabled(Vec<f64>);

impl Tabled {
    pub fn new(shown: &ShownFinding, run: &Run) -> Self {
        let grids = shown.grids.iter().chain(shown.charts.iter().map(|chart| &chart.table));
        let in_grids = grids.flat_map(|grid| numbers(&grid.to_text()));
        let mut all = Self(in_grids.map(|number| number.value).collect());
        let summary = Vec::from_iter(tables::make(run, TableName::Summary).unwrap().rows());
        summary.iter().for_each(|row| all.add_summary(row, run));
        let asked = run.requested.iter().flat_map(|&name| tables::make(run, name).unwrap().rows());
        for (_, cell) in summary.iter().cloned().chain(asked).flatten() {
            all.add_cell(&cell);
        }

        all.add_totals_of_course(run);
        // The audit holds the exact figures to the truth. One range in twenty misses them.
        for case in Case::all_of(run) {
            let rates = [Measure::Player1, Measure::Leader].map(|measure| measure.solved(&case));
            all.0.extend(rates.into_iter().flatten().map(|rate| 100.0 * rate.value));
            all.0.extend(Measure::Length.solved(&case).map(|mean| mean.value));
        }
        all.0.push((1.0 - run.experiment.confidence).recip().round());
        // The games of the rows with some cut short are added up, and rows and comparisons are counted.
        let cut_short = summary.iter().filter(|row| row.cell("unfinished").as_f64() > Some(0.0));
        for column in ["games", "unfinished"] {
            all.0.push(cut_short.clone().filter_map(|row| row.cell(column).as_f64()).sum());
        }
        all.0.extend((0..=4 * summary.len()).map(|rows| rows as f64));
        all.0.extend(summary.iter().map(|row| outcomes_in(row).ended() as f64));
        all.0.push(100.0 * run.experiment.confidence);
        all.0.extend(run.parts[0].tally.safe_lead().map(|lead| lead as f64));
        all
    }

    /// Adds the comebacks and the mean number of overtakes, which follow from the sums of `course`.
    fn add_totals_of_course(&mut self, run: &Run) {
        let shares = Case::all_of(run).filter_map(|case| Measure::Comebacks.estimate(&case));
        self.0.extend(shares.map(|share| 100.0 * share.value));
        if run.requested.contains(&TableName::Course) && run.parts.len() == 1 {
            let ended = run.parts[0].tally.total().ended() as f64;
            let going_on = tables::make(run, TableName::Course).unwrap().rows();
            self.0.extend(
                going_on.filter_map(|row| Some(100.0 * row.cell("games").as_f64()? / ended)),
            );
        }
        for mean in Case::all_of(run).filter_map(|case| Measure::Overtakes.estimate(&case)) {
            self.0.extend(mean.ends());
            self.add_cell(&Value::Real(mean.value));
        }
    }

    fn add_cell(&mut self, cell: &Value) {
        let Some(figure) = cell.as_f64().map(f64::abs) else {
            return self.0.extend(numbers(&cell.to_string()).iter().map(|number| number.value));
        };
        self.0.push(if matches!(cell, Value::Rate(_)) { 100.0 * figure } else { figure });
        // A rough mean has two digits.
        self.0.extend(
            format!("{figure:.1e}").parse::<f64>().ok().filter(|_| matches!(cell, Value::Real(_))),
        );
    }

    /// Adds the shares and the intervals that follow from a row of the summary.
    fn add_summary(&mut self, row: &Row, run: &Run) {
        let count = |column| row.cell(column).as_f64().unwrap_or(0.0) as u64;
        let claim = run.experiment.claim();
        for part in ["p2_wins", "ties", "endless"] {
            let rate = claim.rate(count(part), count("games"));
            let figures =
                rate.into_iter().flat_map(|rate| rate.ends().into_iter().chain([rate.value]));
            self.0.extend(figures.map(|figure| 100.0 * figure));
        }
        for (_, figures) in run.figures() {
            self.0
                .extend(claim.mean_rounds(figures.tally).into_iter().flat_map(|mean| mean.ends()));
        }
    }

    /// The first number of a text that is none of the figures, to the digits that it shows.
    pub fn stray(&self, text: &str) -> Option<Shown> {
        let is_tabled = |number: &Shown| self.0.iter().any(|&figure| number.is(figure));
        numbers(text).into_iter().find(|number| !is_tabled(number))
    }
}
