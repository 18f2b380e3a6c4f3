//! What a chart shows, apart from how it is drawn. The page and the workbook both draw from this.

use super::words::sentence::{Paragraph, Sentence};
use super::words::spelling::Unit;
use crate::engine::stats::{Estimate, Interval};
use crate::table::text::SmallTable;

// Okabe and Ito's palette, which readers with any common colour blindness can tell apart.
pub(crate) const BLUE: &str = "#0072B2";
pub(crate) const ORANGE: &str = "#E69F00";
pub(crate) const GREY: &str = "#D0D0D0";
pub(crate) const PURPLE: &str = "#CC79A7";
pub(crate) const PINK: &str = "#EED0E1";
pub(crate) const RED: &str = "#D55E00";
pub(crate) const BLACK: &str = "#222222";
/// The colours of a chart's lines: Okabe and Ito's, and then three of Paul Tol's.
pub(crate) const SERIES_COLOURS: [&str; 10] =
    [BLUE, ORANGE, "#009E73", BLACK, PURPLE, "#56B4E9", RED, "#999933", "#AA4499", "#888888"];

pub(crate) struct Chart {
    /// The name of the chart's file, such as `coin-by-lead`.
    pub name: String,
    /// What a link to the chart calls it, like `the grid of all 1,024 positions`.
    pub topic: String,
    /// The game, and then the claim.
    pub title: String,
    /// The rules that are not the usual ones, as they read after "with". It is empty if there are none.
    #[cfg_attr(not(feature = "workbook"), allow(dead_code))]
    pub unusual_rules: String,
    /// What it shows.
    pub claim: Sentence,
    /// Its rules and how the figures were found, which stand under the title.
    pub small_print: Paragraph,
    /// A sentence on the games that were cut short. It is empty if there are none.
    pub cut_short: Paragraph,
    /// What it leaves out or is measured from, where that is not plain.
    pub notes: Paragraph,
    /// How to read the marks of its SVG. A spreadsheet draws its own.
    pub key: Paragraph,
    pub x_label: String,
    pub y_label: String,
    pub plot: Plot,
    /// The chart's figures, unless the finding's own tables have them.
    pub table: SmallTable,
}

impl Chart {
    /// The small print that holds however it is drawn.
    pub fn caption(&self) -> Paragraph {
        self.small_print.and(&self.cut_short).and(&self.notes)
    }

    pub fn file_name(&self) -> String {
        format!("{}.svg", self.name)
    }
}

pub(crate) enum Plot {
    Lines(Lines),
    Bars(Bars),
    Cells(Cells),
    Changes(Changes),
}

/// A colour and what it means.
#[derive(Clone)]
pub(crate) struct Key {
    pub name: String,
    pub colour: String,
}

impl Key {
    pub fn new(name: impl ToString, colour: &str) -> Self {
        Self { name: name.to_string(), colour: colour.to_owned() }
    }
}

pub(crate) struct Lines {
    pub unit: Unit,
    pub series: Vec<Series>,
    pub threshold: Option<f64>,
    pub is_logarithmic: bool,
    /// Whether the vertical scale covers only the points, so that their intervals can be seen.
    pub is_zoomed: bool,
    /// Whether it has so many marks that it needs more height.
    pub is_crowded: bool,
    /// Points that are further apart have untried values between them.
    pub step: f64,
}

impl Lines {
    /// Lines of rates against whole numbers, on plain scales.
    pub fn of_rates(series: Vec<Series>) -> Self {
        Self {
            unit: Unit::Rate,
            series,
            threshold: None,
            is_logarithmic: false,
            is_zoomed: false,
            is_crowded: false,
            step: 1.0,
        }
    }

    pub fn points(&self) -> impl Iterator<Item = &Point> {
        self.series.iter().flat_map(|series| &series.points)
    }

    /// The least and the most that the vertical scale must reach.
    pub fn extent(&self) -> [f64; 2] {
        // A win rate is read against an even chance, and anything else against none.
        let start = match (self.is_zoomed, self.threshold) {
            (true, _) => [f64::MAX, 0.0],
            (_, Some(threshold)) => [threshold.min(0.5), 1.0],
            _ => [0.0, 0.0],
        };
        let ends = self.points().flat_map(|point| point.y.ends());
        ends.fold(start, |[least, most], end| [least.min(end.max(0.0)), most.max(end)])
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Marks {
    /// An exact level or curve to compare with.
    Line,
    /// Dots, which are filled where exact, and hollow with a whisker where sampled.
    Dots,
    /// Dots that stand out from others by more than their colour.
    BoldDots,
    LineAndDots,
}

pub(crate) struct Series {
    pub key: Key,
    pub marks: Marks,
    pub points: Vec<Point>,
}

impl Series {
    /// A level line across the points from `first` to `last`.
    pub fn level(key: Key, y: f64, [first, last]: [f64; 2]) -> Self {
        let points = [first, last].map(|x| Point { x, y: Estimate::exact(y) });
        Self { key, marks: Marks::Line, points: points.into() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub x: f64,
    pub y: Estimate,
}

/// Differences from a baseline, each with its interval, beside a line at zero.
pub(crate) struct Changes {
    pub unit: Unit,
    pub rows: Vec<Change>,
}

pub(crate) struct Change {
    pub label: String,
    pub difference: Estimate,
    /// Whether the difference is shown, when it is judged on its own.
    pub is_shown: bool,
}

/// Bars that each add up to one.
pub(crate) struct Bars {
    /// The layers of each bar, from left to right.
    pub layers: Vec<Key>,
    pub bars: Vec<Bar>,
}

impl Bars {
    /// Makes bars without the layers that none of them has. The first layer always stays.
    pub(super) fn new(layers: impl IntoIterator<Item = Key>, mut bars: Vec<Bar>) -> Self {
        let is_used = |&(layer, _): &(usize, Key)| {
            layer == 0 || bars.iter().any(|bar| bar.rates[layer] > 0.0)
        };
        let (used, layers): (Vec<_>, _) = layers.into_iter().enumerate().filter(is_used).unzip();
        for bar in bars.iter_mut() {
            bar.rates = used.iter().map(|&layer| bar.rates[layer]).collect();
        }
        Self { layers, bars }
    }
}

pub(crate) struct Bar {
    pub label: String,
    pub rates: Vec<f64>,
    /// The interval around the first layer's rate.
    pub interval: Option<Interval>,
}

/// A square of coloured cells.
pub(crate) struct Cells {
    pub legend: Vec<Key>,
    /// The labels of the columns and of the rows alike, each with the number of cells that it spans.
    pub bands: Vec<(String, usize)>,
    pub cells: Vec<Cell>,
    /// The name of each column, which is that of each row too, if a reader can pick a cell.
    pub picks: Vec<String>,
}

pub(crate) struct Cell {
    pub column: usize,
    /// The cell's row, counted from the bottom.
    pub row: usize,
    pub colour: String,
    /// The text within the cell, and its colour.
    pub label: Option<(String, &'static str)>,
    /// The text that is shown on pointing at the cell.
    pub hint: String,
}
