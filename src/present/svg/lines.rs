//! Charts with a vertical scale: lines and stacked bars.

use super::canvas::{Canvas, Frame, escape, paint};
use crate::base::words::{format_count, format_level, format_percent};
use crate::engine::stats::Interval;
use crate::present::charts::common::round_step;
use crate::present::plot::{Bar, Bars, Key, Lines, Marks, Point, Series};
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
    fn draw(canvas: &mut Canvas, unit: Unit, [lowest, highest]: [f64; 2], height: f64) -> Self {
        // The finest step, as parts of one, and the most parts.
        let (parts, most) = if unit == Unit::Rate { (1e5, 100_000) } else { (1.0, u64::MAX) };
        let (lowest, highest) =
            ((lowest * parts) as u64, ((highest * parts).ceil() as u64).clamp(1, most));
        let lowest = lowest.min(highest - 1);
        let step = round_step(highest - lowest, 7);
        let (first, last) = (lowest / step, highest.div_ceil(step));
        let value = |steps: u64| (steps * step) as f64 / parts;
        let axis =
            Self { frame: canvas.frame(height), unit, bottom: value(first), top: value(last) };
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

const HEIGHT: f64 = 190.0;
/// A chart of many marks is this high even where it cannot be wide.
const CROWDED_HEIGHT: f64 = 280.0;
const CAP: f64 = 8.0;

/// A chart with more dots than this has small ones, and no caps on its whiskers.
const MOST_LARGE_DOTS: usize = 60;

/// A label longer than this goes above its bar.
const SHORT_LABEL: usize = 5;

/// Draws the layers of a bar. `place` gives the rectangle of a layer from where it starts and its
/// share.
fn stack(canvas: &mut Canvas, bar: &Bar, layers: &[Key], place: impl Fn(f64, f64) -> Frame) {
    let mut before = 0.0;
    for (&rate, key) in bar.rates.iter().zip(layers).filter(|&(&rate, _)| rate > 0.0) {
        let hint = format!("{}: {} {}", bar.label, key.name, format_percent(rate, 2));
        canvas.rectangle(place(before, rate), &key.colour, &hint);
        before += rate;
    }
}

pub(super) fn sideways_bars(canvas: &mut Canvas, Bars { layers, bars, .. }: &Bars) -> Frame {
    const PITCH: f64 = 16.0;
    canvas.legend(layers);
    let are_short = bars.iter().all(|bar| (1..=SHORT_LABEL).contains(&bar.label.len()));
    let above = |bar: &Bar| {
        if are_short || bar.label.is_empty() { Vec::new() } else { canvas.wrapped(&bar.label, 9.0) }
    };
    let above: Vec<_> = bars.iter().map(above).collect();
    let gap = if are_short { 0.0 } else { 8.0 };
    let frame =
        canvas.frame(above.iter().map(|lines| PITCH * (lines.len() + 1) as f64 + gap).sum());
    let frame =
        if are_short { Frame { width: frame.width - 4.0, ..frame } } else { canvas.widened(frame) };
    let mut top = frame.top;
    for (bar, lines) in bars.iter().zip(above) {
        for line in lines {
            top += PITCH;
            canvas.text(frame.left, top - 4.0, "", &line);
        }
        if are_short {
            canvas.text(frame.left - 7.0, top + PITCH - 3.5, r#"text-anchor="end""#, &bar.label);
        }
        stack(canvas, bar, layers, |before, rate| Frame {
            left: frame.x(before),
            top: top + 1.0,
            width: rate * frame.width,
            height: PITCH - 2.0,
        });
        top += PITCH + gap;
    }
    canvas.x_ticks(frame, [0.0, 0.25, 0.5, 0.75, 1.0].map(|rate| (rate, format_level(rate))));
    frame
}

pub(super) fn bars(canvas: &mut Canvas, Bars { layers, bars, .. }: &Bars) -> Frame {
    canvas.legend(layers);
    let axis = Scale::draw(canvas, Unit::Rate, [0.0, 1.0], HEIGHT);
    let frame = axis.frame;
    let count = bars.len() as f64;
    let width = (0.82 * frame.width / count).min(90.0);
    let middle = |index: usize| (index as f64 + 0.5) / count;
    for (index, bar) in bars.iter().enumerate() {
        let x = frame.x(middle(index));
        stack(canvas, bar, layers, |below, rate| Frame {
            left: x - width / 2.0,
            top: axis.y(below + rate),
            width,
            height: rate * frame.height,
        });
        if let Some(interval) = bar.interval {
            axis.whisker(canvas, x, interval, CAP, r#"stroke="currentColor" stroke-width="1.3""#);
        }
    }
    canvas.x_ticks(
        frame,
        bars.iter().enumerate().map(|(index, bar)| (middle(index), bar.label.clone())),
    );
    frame
}

pub(super) fn lines(canvas: &mut Canvas, lines: &Lines) -> Frame {
    if lines.series.len() > 1 {
        canvas.legend(lines.series.iter().map(|series| &series.key));
    } else {
        canvas.skip(10.0);
    }
    canvas.skip(if lines.threshold.is_some() { 10.0 } else { 0.0 });
    let height = if lines.is_wide { CROWDED_HEIGHT } else { HEIGHT };
    let axis = Scale::draw(canvas, lines.unit, lines.extent(), height);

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
        let label = format!("Dashed: “almost always”, {}", format_level(threshold));
        canvas.text(axis.frame.x(1.0), axis.frame.top - 9.0, r#"text-anchor="end""#, &label);
    }
    for index in 0..lines.series.len() {
        draw_series(canvas, axis, lines, index, |x| axis.frame.x(across(x)));
    }
    axis.frame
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
        let is_solid = *marks == Marks::Line || pair[1].x - pair[0].x <= lines.step;
        let width = 2.0 + 2.0 * covers(&pair[0]).min(covers(&pair[1]));
        let dashes = if is_solid { "" } else { r#" stroke-dasharray="2 3""# };
        canvas.line(
            pair.iter().map(place),
            &format!(r#"stroke="{colour}" stroke-width="{width}"{dashes}"#),
        );
    }
    let is_crowded = lines.series.iter().any(|series| series.points.len() > MOST_LARGE_DOTS);
    let (radius, cap, width) = match (marks, is_crowded) {
        (Marks::BoldDots, _) => (3.2, 0.0, 3.0),
        _ if canvas.is_wide() => (1.9, 0.0, 1.4),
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
