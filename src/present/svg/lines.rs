//! Lines and dots on a vertical scale, each named at its end.

use super::canvas::{CHARACTER, Canvas, Frame, escape, paint};
use crate::base::words::{format_count, format_level};
use crate::engine::stats::Interval;
use crate::present::charts::common::round_step;
use crate::present::plot::{BLACK, Chart, Lines, Marks, Point, Series};
use crate::present::words::spelling::{Spelled, Unit};

/// Places values from `bottom` to `top` in a frame.
#[derive(Clone, Copy)]
struct Scale {
    frame: Frame,
    unit: Unit,
    bottom: f64,
    top: f64,
}

impl Scale {
    /// Draws a round scale that covers the given values.
    fn draw(canvas: &mut Canvas, frame: Frame, unit: Unit, [lowest, highest]: [f64; 2]) -> Self {
        // The finest step, as parts of one, and the most parts.
        let (parts, most) = if unit == Unit::Rate { (1e5, 100_000) } else { (1.0, u64::MAX) };
        let (lowest, highest) =
            ((lowest * parts) as u64, ((highest * parts).ceil() as u64).clamp(1, most));
        let lowest = lowest.min(highest - 1);
        let step = round_step(highest - lowest, 7);
        let (first, last) = (lowest / step, highest.div_ceil(step));
        let value = |steps: u64| (steps * step) as f64 / parts;
        let axis = Self { frame, unit, bottom: value(first), top: value(last) };
        for value in (first..=last).map(value) {
            let label = if unit == Unit::Rate {
                format_level(value)
            } else {
                tick_label(value as u64, last * step >= 100_000)
            };
            axis.rule(canvas, value, r#"stroke="currentColor" stroke-opacity="0.15""#);
            canvas.y_tick(axis.frame, axis.height_of(value), &label);
        }
        axis
    }

    fn height_of(self, rate: f64) -> f64 {
        (rate - self.bottom) / (self.top - self.bottom)
    }

    fn y(self, rate: f64) -> f64 {
        self.frame.y(self.height_of(rate))
    }

    fn rule(self, canvas: &mut Canvas, rate: f64, attributes: &str) {
        canvas.line([0.0, 1.0].map(|end| (self.frame.x(end), self.y(rate))), attributes);
    }

    /// Draws an interval with a cap of this width at each end.
    fn whisker(self, canvas: &mut Canvas, x: f64, interval: Interval, cap: f64, stroke: &str) {
        let half = cap / 2.0;
        let left = x - half;
        let low = self.y(interval.low.max(self.bottom));
        let high = self.y(interval.high);
        canvas.add(format_args!(
            r#"<path d="M{left:.1} {low:.1}h{cap}m-{half} 0V{high:.1}m-{half} 0h{cap}" fill="none" {stroke}/>"#
        ));
    }
}

const HEIGHT: f64 = 220.0;
const CROWDED_HEIGHT: f64 = 280.0;
const CAP: f64 = 8.0;

/// A chart with more dots than this has small ones, and no caps on its whiskers.
const MOST_LARGE_DOTS: usize = 60;

/// The room for the figures of the scale.
const LEFT: f64 = 50.0;
const LINE: f64 = 15.0;

/// The name of a line, to stand at the height of its last value.
struct EndLabel<'a> {
    value: f64,
    colour: &'a str,
    lines: Vec<String>,
}

/// Names the threshold and each line, with its last figure. A legend must do if the marks make no line,
/// or if the names would not fit beside the chart.
fn end_labels<'a>(plot: &'a Lines, characters: usize, height: f64) -> (Vec<EndLabel<'a>>, bool) {
    let label = |name: &str, colour, value| {
        let lines = textwrap::wrap(name, textwrap::Options::new(characters).break_words(false));
        EndLabel { value, colour, lines: lines.into_iter().map(Into::into).collect() }
    };
    let threshold = || plot.threshold.map(|value| label("“Almost always”", BLACK, value));
    let named = plot.series.iter().filter_map(|Series { key, marks, points }| {
        let last = points.last()?.y;
        let mut label = label(&key.name, &key.colour, last.value);
        label
            .lines
            .extend((*marks == Marks::LineAndDots).then(|| Spelled::new(last, plot.unit).figure));
        Some(label)
    });
    let all = Vec::from_iter(named.chain(threshold()));
    let lines: usize = all.iter().map(|label| label.lines.len()).sum();
    let are_lines =
        plot.series.iter().all(|series| matches!(series.marks, Marks::Line | Marks::LineAndDots));
    let fits = are_lines && LINE * (lines + all.len()) as f64 <= height;
    (if fits { all } else { Vec::from_iter(threshold()) }, fits)
}

/// Writes the labels from the top down, each as near its line as the others allow.
fn draw_end_labels(canvas: &mut Canvas, axis: Scale, mut labels: Vec<EndLabel<'_>>) {
    labels.sort_by(|one, other| other.value.total_cmp(&one.value));
    let height_of = |label: &EndLabel<'_>| LINE * label.lines.len() as f64 + 4.0;
    let mut left: f64 = labels.iter().map(height_of).sum();
    let mut free = axis.frame.top - LINE;
    let x = axis.frame.x(1.0) + 4.0;
    for label in labels {
        let height = height_of(&label);
        let top =
            (axis.y(label.value) - height / 2.0).min(axis.frame.y(0.0) + LINE - left).max(free);
        // The stroke has the line's colour, in which the words could be too faint to read.
        if label.colour != BLACK {
            canvas.line(
                [(x, top + 3.0), (x, top + height - 3.0)],
                &format!(r#"stroke="{}" stroke-width="3""#, label.colour),
            );
        }
        for (index, line) in label.lines.iter().enumerate() {
            canvas.text(x + 5.0, top + LINE * (index + 1) as f64 - 1.0, "", line);
        }
        free = top + height;
        left -= height;
    }
}

pub(super) fn draw(canvas: &mut Canvas, chart: &Chart, lines: &Lines) {
    let height = if lines.is_crowded { CROWDED_HEIGHT } else { HEIGHT };
    let (labels, are_named) = end_labels(lines, if canvas.is_narrow() { 9 } else { 18 }, height);
    if !are_named {
        canvas.legend(lines.series.iter().map(|series| &series.key));
    }
    let top = canvas.take(22.0);
    canvas.text(canvas.edge(), top + 14.0, r#"opacity="0.75""#, &chart.y_label);
    let longest =
        labels.iter().flat_map(|label| &label.lines).map(|line| line.chars().count()).max();
    let right = 12.0 + CHARACTER * longest.unwrap_or(0) as f64;
    let scale = if lines.is_logarithmic { " (logarithmic scale)" } else { "" };
    let frame = canvas.frame([LEFT, right], height, &format!("{}{scale}", chart.x_label));
    let axis = Scale::draw(canvas, frame, lines.unit, lines.extent());
    draw_end_labels(canvas, axis, labels);

    let (first, last) = lines
        .points()
        .fold((f64::MAX, 0.0f64), |(first, last), point| (first.min(point.x), last.max(point.x)));
    let scale = |x: f64| if lines.is_logarithmic { libm::log(x) } else { x };
    let across = |x: f64| {
        if first < last {
            0.03 + 0.94 * (scale(x) - scale(first)) / (scale(last) - scale(first))
        } else {
            0.5
        }
    };
    let (first, last) = (first as u64, last as u64);
    let ticks: Vec<u64> = if lines.is_logarithmic {
        let digits: &[u64] = if last / first > 1000 { &[1] } else { &[1, 2, 5] };
        (0..15).flat_map(|zeros| digits.iter().map(move |digit| digit * 10u64.pow(zeros))).collect()
    } else {
        (0..=last)
            .step_by(round_step(last - first, if last < 1000 { 11 } else { 7 }) as usize)
            .collect()
    };
    let ticks = ticks.into_iter().filter(|tick| (first..=last).contains(tick));
    canvas.x_ticks(
        axis.frame,
        ticks.map(|tick| (across(tick as f64), tick_label(tick, lines.is_logarithmic))),
    );

    if let Some(threshold) = lines.threshold {
        axis.rule(canvas, threshold, r#"stroke="currentColor" stroke-dasharray="5 4""#);
    }
    for index in 0..lines.series.len() {
        draw_series(canvas, axis, lines, index, |x| axis.frame.x(across(x)));
    }
}

/// A logarithmic scale reaches numbers too long to write out: `10k`, `1M`.
fn tick_label(tick: u64, is_short: bool) -> String {
    match tick.max(1).ilog(1000) {
        thousands @ 1.. if is_short && tick > 5000 => {
            format!(
                "{}{}",
                tick / 1000u64.pow(thousands),
                ["k", "M", "B", "T"][thousands as usize - 1]
            )
        }
        _ => format_count(tick),
    }
}

fn draw_series(
    canvas: &mut Canvas,
    axis: Scale,
    lines: &Lines,
    index: usize,
    x: impl Fn(f64) -> f64,
) {
    let Series { key, marks, points } = &lines.series[index];
    let colour = paint(&key.colour);
    let place = |point: &Point| (x(point.x), axis.y(point.y.value));
    // What later series will cover is drawn that much larger, and so shows around them.
    let covers = |point: &Point| {
        let is_near = |other: &Point| {
            other.x == point.x && (axis.y(other.y.value) - axis.y(point.y.value)).abs() < 3.0
        };
        lines.series[index + 1..]
            .iter()
            .filter(|later| later.marks != Marks::Line && later.points.iter().any(is_near))
            .count() as f64
    };
    for pair in points.windows(2).filter(|_| matches!(marks, Marks::Line | Marks::LineAndDots)) {
        let is_bare = *marks == Marks::Line;
        let is_solid = is_bare || pair[1].x - pair[0].x <= lines.step;
        let width = if is_bare { 2.0 } else { 2.0 + 2.0 * covers(&pair[0]).min(covers(&pair[1])) };
        let dashes = if is_solid { "" } else { r#" stroke-dasharray="2 3""# };
        canvas.line(
            pair.iter().map(place),
            &format!(r#"stroke="{colour}" stroke-width="{width}"{dashes}"#),
        );
    }
    let is_crowded = lines.series.iter().any(|series| series.points.len() > MOST_LARGE_DOTS);
    let (radius, cap, width) = match (marks, is_crowded) {
        (Marks::BoldDots, _) => (3.2, 0.0, 3.0),
        (_, true) if !canvas.is_narrow() => (1.7, 0.0, 1.3),
        (_, true) => (1.0, 0.0, 0.9),
        (_, false) => (2.6, CAP, 1.4),
    };
    let stroke = format!(r#"stroke="{colour}" stroke-width="{width}""#);
    for point in points.iter().filter(|_| *marks != Marks::Line) {
        let (x, y) = place(point);
        let radius = radius + 1.8 * covers(point);
        let fill = if point.y.is_exact() { colour } else { r##"#FFFFFF" class="paper"## };
        if let Some(interval) = point.y.interval() {
            axis.whisker(canvas, x, interval, cap, &stroke);
        }
        canvas.add(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" {stroke}><title>{}: {}</title></circle>"#,
            point.x, escape(&Spelled::new(point.y, axis.unit).in_full())
        ));
    }
}
