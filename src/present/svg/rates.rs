//! Charts with a vertical scale: lines and stacked bars.

use super::canvas::{Canvas, Frame, escape, paint};
use crate::base::words::{format_count, format_level, format_percent};
use crate::engine::stats::Interval;
use crate::present::charts::common::round_step;
use crate::present::plot::{Bar, Bars, Key, Lines, Marks, Point, Series, Unit};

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
    fn draw(canvas: &mut Canvas, unit: Unit, lowest: f64, highest: f64) -> Self {
        // The finest step, as parts of one, and the most parts.
        let (parts, most) = if unit == Unit::Rate { (1e5, 100_000) } else { (1.0, u64::MAX) };
        let (lowest, highest) =
            ((lowest * parts) as u64, ((highest * parts).ceil() as u64).clamp(1, most));
        let step = round_step(highest - lowest, 7);
        let (first, last) = (lowest / step, highest.div_ceil(step));
        let value = |steps: u64| (steps * step) as f64 / parts;
        let axis =
            Self { frame: canvas.frame(190.0), unit, bottom: value(first), top: value(last) };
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

    fn whisker(self, canvas: &mut Canvas, x: f64, Interval { low, high }: Interval, colour: &str) {
        let left = x - 4.0;
        let low = self.y(low);
        let high = self.y(high);
        canvas.add(format_args!(r#"<path d="M{left:.1} {low:.1}h8m-4 0V{high:.1}m-4 0h8" fill="none" stroke="{colour}" stroke-width="1.3"/>"#));
    }
}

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
    let axis = Scale::draw(canvas, Unit::Rate, 0.0, 1.0);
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
            axis.whisker(canvas, x, interval, "currentColor");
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
    let points = || lines.series.iter().flat_map(|series| &series.points);
    let rates = || points().flat_map(Point::ends).chain(lines.threshold);
    // A win rate is read against an even chance, and anything else against none.
    let floor = if lines.threshold.is_some() { 0.5 } else { 0.0 };
    let ceiling = if lines.threshold.is_some() { 1.0 } else { 0.0 };
    let axis = Scale::draw(
        canvas,
        lines.unit,
        rates().fold(floor, f64::min),
        rates().fold(ceiling, f64::max),
    );

    let (first, last) = points()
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
    let place = |point: &Point| (x(point.x), axis.y(point.y));
    // What later series will cover is drawn that much larger, and so shows around them.
    let covers = |point: &Point| {
        let is_near =
            |other: &Point| other.x == point.x && (axis.y(other.y) - axis.y(point.y)).abs() < 3.0;
        lines.series[index + 1..].iter().filter(|later| later.points.iter().any(is_near)).count()
            as f64
    };
    for pair in points.windows(2).filter(|_| *marks != Marks::Dots) {
        let is_solid = *marks == Marks::Line || pair[1].x - pair[0].x <= lines.step;
        let width = 2.0 + 2.0 * covers(&pair[0]).min(covers(&pair[1]));
        let dashes = if is_solid { "" } else { r#" stroke-dasharray="2 3""# };
        canvas.line(
            pair.iter().map(place),
            &format!(r#"stroke="{colour}" stroke-width="{width}"{dashes}"#),
        );
    }
    for point in points.iter().filter(|_| *marks != Marks::Line) {
        let (x, y) = place(point);
        let radius = if points.len() > 40 { 1.6 } else { 2.6 } + 1.8 * covers(point);
        let fill = if point.interval.is_some() { r##"#FFFFFF" class="paper"## } else { colour };
        if let Some(interval) = point.interval {
            axis.whisker(canvas, x, interval, colour);
        }
        canvas.add(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" stroke="{colour}" stroke-width="1.5"><title>{}: {}</title></circle>"#,
            point.x, escape(&axis.unit.show(point.y))
        ));
    }
}
