//! The tables that do not answer in sentences, for a terminal: a few columns under headings in words.

use super::findings::cases::{Asked, Case, Cases};
use super::findings::measure::Measure;
use super::words::spelling::{Spelled, Unit};
use super::words::{left_out, wording};
use crate::base::words::{capitalise, format_decimal, wrap_for_terminal};
use crate::engine::stats::{Estimate, Interval, Precision};
use crate::games::TableName;
use crate::run::Run;
use crate::table::text::{self, TextColumn, readable};
use crate::table::{Table, Value};
use std::io::{self, Write};

/// Writes a table of a complete run, and then its small print.
pub(crate) fn write(
    run: &Run,
    name: TableName,
    table: Table<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let cases = run.figures().map(|(rules, figures)| Case { rules, figures });
    let cases = Cases::of(cases).expect("a run has at least one combination");
    let source = TableColumns {
        names: table.columns().to_vec(),
        places: places_for(&cases),
        threshold: cases.threshold(),
    };
    let rules = cases.variation.varied().map(|varied| varied.rule.name);
    let mut columns = Vec::from_iter(rules.filter_map(|rule| source.column(rule, rule)));
    let own = match name {
        TableName::ByLead => source.outcomes(&cases, &[("Lead", "lead")]),
        TableName::ByHeadCount => source.outcomes(&cases, &[("Player 1's heads", "p1_heads")]),
        TableName::ByHeads => source.outcomes(
            &cases,
            &[("Player 1's heads", "p1_heads"), ("Player 2's heads", "p2_heads")],
        ),
        TableName::Lengths => source.lengths(&cases),
        TableName::Convergence => source.convergence(&cases),
        _ => source.of_each_game(&cases),
    };
    columns.extend(own.into_iter().flatten());
    text::write_columns(table, &columns, out)?;

    let rules = wording::fixed_rules(&cases);
    let mut small_print = match name {
        TableName::Games | TableName::Positions if rules.is_empty() => String::new(),
        TableName::Games | TableName::Positions => format!("With {rules}."),
        _ => wording::small_print(&cases).to_string(),
    };
    small_print.extend(left_out::cut_short(&cases).map(|said| format!(" {said}.")));
    out.write_all(wrap_for_terminal(&format!("\n{}", small_print.trim_start())).as_bytes())
}

/// A sample's percentages have about as many places as its games can fix.
fn places_for(cases: &Cases<'_>) -> usize {
    let games = cases[0].counts().games().max(1);
    if cases[0].is_sampled() { (games.ilog10() as usize / 2).max(2) - 1 } else { 2 }
}

/// The columns that a table has, from which those for a reader are made. One that it lacks gives none.
struct TableColumns {
    names: Vec<&'static str>,
    places: usize,
    threshold: f64,
}

impl TableColumns {
    fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|&other| other == name)
    }

    fn column(&self, heading: &str, name: &str) -> Option<TextColumn> {
        let (column, places) = (self.find(name)?, self.places);
        Some(TextColumn::new(heading, move |row| readable(&row[column], places)))
    }

    /// A column whose cells come from two numbers of their row, where it has both.
    fn of_pair(
        &self,
        heading: &str,
        [first, second]: [&str; 2],
        cell: impl Fn(f64, f64, usize) -> String + 'static,
    ) -> Option<TextColumn> {
        let (first, second, places) = (self.find(first)?, self.find(second)?, self.places);
        Some(TextColumn::new(heading, move |row| {
            let pair = row[first].as_f64().zip(row[second].as_f64());
            pair.map_or_else(String::new, |(first, second)| cell(first, second, places))
        }))
    }

    fn range(&self, ends: [&str; 2]) -> Option<TextColumn> {
        let threshold = (ends[0] == "leader_win_low").then_some(self.threshold);
        self.of_pair("Range", ends, move |low, high, places| {
            let precision = Precision::Within(Interval { low, high });
            let estimate = Estimate { value: low.midpoint(high), precision };
            let spelled = Spelled::beside(estimate, Unit::Rate, threshold).with_places(places);
            spelled.range.unwrap_or_default()
        })
    }

    /// What sorts the games into rows, and then each way in which some game of the run came out.
    fn outcomes(&self, cases: &Cases<'_>, keys: &[(&str, &str)]) -> Vec<Option<TextColumn>> {
        let occurs = |measure: &Measure| {
            cases.iter().any(|case| case.has_games() && measure.occurs_in(case))
        };
        let has_range = cases.confidence().is_some() && !cases.has_cut_games();
        let is_roomy = cases.len() == 1 && keys.len() == 1 && !has_range;
        let is_roomy = is_roomy && ![Measure::Endless, Measure::CutShort].iter().any(occurs);
        let column = |heading: &str, name| match is_roomy {
            true => self.column(heading, name),
            false => self.column(&heading.replace("Player ", "P").replace("'s", ""), name),
        };
        let share = |part, games, places| readable(&Value::Rate(part / games), places);

        let mut columns = Vec::from_iter(keys.iter().map(|&(heading, name)| column(heading, name)));
        columns.extend([column("Games", "games"), column("Share of games", "share")]);
        columns.push(column(Measure::Player1.heading(), "p1_win_rate"));
        columns.extend(has_range.then(|| self.range(["p1_win_low", "p1_win_high"])));
        let not_won = [
            (Measure::Ties, "ties"),
            (Measure::Endless, "endless"),
            (Measure::CutShort, "unfinished"),
        ];
        for (measure, name) in not_won.into_iter().filter(|(measure, _)| occurs(measure)) {
            columns.push(self.of_pair(measure.heading(), [name, "games"], share));
        }
        // Two keys and a range leave no room for what is, after all, the rest of the games.
        if keys.len() == 1 || !has_range {
            columns.push(column(Measure::Player2.heading(), "p2_win_rate"));
        }
        columns
    }

    fn lengths(&self, cases: &Cases<'_>) -> Vec<Option<TextColumn>> {
        vec![
            self.column("Rounds", "rounds"),
            self.column("Games", "games").filter(|_| cases[0].has_games()),
            self.column("Share", "share"),
            self.column("Over by then", "cumulative"),
        ]
    }

    /// The rate that the rules ask about, and how far it is from the exact one where that is known.
    fn convergence(&self, cases: &Cases<'_>) -> Vec<Option<TextColumn>> {
        let (measure, [rate, low, high, exact]) = match cases.asked() {
            Asked::Advantage => (
                Measure::Player1,
                ["p1_win_rate", "p1_win_low", "p1_win_high", "exact_p1_win_rate"],
            ),
            Asked::Claim | Asked::Length => (
                Measure::Leader,
                ["leader_win_rate", "leader_win_low", "leader_win_high", "exact_leader_win_rate"],
            ),
        };
        let error = self.of_pair("Error", [rate, exact], |rate, exact, places| {
            let points = format_decimal(100.0 * (rate - exact), places);
            if points.parse().is_ok_and(|points: f64| points > 0.0) {
                format!("+{points}")
            } else {
                points
            }
        });
        let is_known = cases.iter().any(|case| measure.solved(case).is_some());
        vec![
            self.column("Games", "games"),
            self.column(measure.heading(), rate),
            self.range([low, high]),
            self.column("Exactly", exact).filter(|_| is_known),
            error.filter(|_| is_known),
        ]
    }

    /// A row is one game, and keeps all that is said of it.
    fn of_each_game(&self, cases: &Cases<'_>) -> Vec<Option<TextColumn>> {
        let is_rule = |name: &str| cases.variation.all().any(|each| each.rule.name == name);
        let own = self.names.iter().filter(|name| !is_rule(name));
        own.map(|name| self.column(&capitalise(&name.replace('_', " ")), name)).collect()
    }
}
