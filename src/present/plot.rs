//! What a chart shows, apart from how it is drawn. The page and the workbook both draw from this.

use crate::base::words::{format_decimal, format_percent};
use crate::engine::stats::Interval;
use crate::table::text::Grid;

// Okabe and Ito's palette, which readers with any common colour blindness can tell apart.
pub(crate) const BLUE: &str = "#0072B2";
pub(crate) const ORANGE: &str = "#E69F00";
pub(crate) const GREY: &str = "#D0D0D0";
pub(crate) const PURPLE: &str = "#CC79A7";
pub(crate) const BLACK: &str = "#222222";
/// The colours of a chart's lines: Okabe and Ito's, and then three of Paul Tol's.
pub(crate) const SERIES_COLOURS: [&str; 10] =
    [BLUE, ORANGE, "#009E73", BLACK, PURPLE, "#56B4E9", "#D55E00", "#999933", "#AA4499", "#888888"];

pub(crate) struct Chart {
    /// The name of the chart's file, such as `coin-by-lead`.
    pub name: String,
    /// The game and its rules, and then the claim.
    pub title: String,
    /// What it shows, as a sentence without a full stop.
    pub claim: String,
    /// The small print on how the figures were found.
    pub basis: String,
    /// How to read its marks, where that is not plain. Each sentence follows a space.
    pub key: String,
    pub x_label: String,
    pub y_label: String,
    pub plot: Plot,
    /// The chart's figures, unless the finding's own tables have them.
    pub table: Grid,
}

impl Chart {
    pub fn caption(&self) -> String {
        format!("{}{}", self.basis, self.key)
    }

    pub fn file_name(&self) -> String {
        format!("{}.svg", self.name)
    }
}

pub(crate) enum Plot {
    Lines(Lines),
    Bars(Bars),
    Cells(Cells),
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

/// What a vertical scale measures.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    Rate,
    Mean,
}

impl Unit {
    pub fn show(self, value: f64) -> String {
        if self == Self::Rate { format_percent(value, 2) } else { format_decimal(value, 1) }
    }
}

pub(crate) struct Lines {
    pub unit: Unit,
    pub series: Vec<Series>,
    pub threshold: Option<f64>,
    pub is_logarithmic: bool,
    /// Points that are further apart have untried values between them.
    pub step: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Marks {
    /// A level to compare with.
    Line,
    /// Dots, which are filled where exact, and hollow with a whisker where sampled.
    Dots,
    LineAndDots,
}

pub(crate) struct Series {
    pub key: Key,
    pub marks: Marks,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
    pub interval: Option<Interval>,
}

impl Point {
    /// The least and the most that it may truly be.
    pub fn ends(&self) -> [f64; 2] {
        self.interval.map_or([self.y; 2], |interval| [interval.low, interval.high])
    }
}

/// Bars that each add up to one.
pub(crate) struct Bars {
    /// The layers of each bar, from the bottom up.
    pub layers: Vec<Key>,
    pub bars: Vec<Bar>,
    /// Whether the bars lie down, so that each of many has room for its label.
    pub is_sideways: bool,
}

impl Bars {
    /// Makes bars without the layers that none of them has. The first layer always stays.
    pub(super) fn new(
        layers: impl IntoIterator<Item = Key>,
        mut bars: Vec<Bar>,
        is_sideways: bool,
    ) -> Self {
        let is_used = |&(layer, _): &(usize, Key)| {
            layer == 0 || bars.iter().any(|bar| bar.rates[layer] > 0.0)
        };
        let (used, layers): (Vec<_>, _) = layers.into_iter().enumerate().filter(is_used).unzip();
        for bar in bars.iter_mut() {
            bar.rates = used.iter().map(|&layer| bar.rates[layer]).collect();
        }
        Self { layers, bars, is_sideways }
    }
}

pub(crate) struct Bar {
    pub label: String,
    pub rates: Vec<f64>,
    /// The interval around the lowest layer's rate.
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
    /// Lines of text within the cell, and their colour.
    pub label: Option<(Vec<String>, &'static str)>,
    /// The text that is shown on pointing at the cell.
    pub hint: String,
}
