//! Differences, one below another, beside a line at zero.

use super::canvas::{Canvas, escape};
use crate::base::words::format_decimal;
use crate::present::plot::{BLUE, Change, Changes, Chart};
use crate::present::words::spelling::{Spelled, Unit};

/// The height of a line of a label, and that of a difference with the gap below it.
const LINE: f64 = 16.0;
const MARK: f64 = 22.0;

const MOST_STEPS: f64 = 5.0;

/// The colour of a difference that may be none.
const UNDECIDED: &str = "#888888";

pub(super) fn draw(canvas: &mut Canvas, chart: &Chart, Changes { unit, rows }: &Changes) {
    let scale = if *unit == Unit::Rate { 100.0 } else { 1.0 };
    let ends = || rows.iter().flat_map(|row| row.difference.ends()).map(|end| scale * end);
    let least = ends().fold(0.0, f64::min);
    let most = ends().fold(0.0, f64::max);
    let (step, places) = round_step(if most > least { most - least } else { MOST_STEPS });
    // There is room on both sides of zero, whichever way the differences go.
    let first = (least / step).floor().min(-1.0) as i64;
    let last = (most / step).ceil().max(1.0) as i64;
    let across = |value: f64| (value / step - first as f64) / (last - first) as f64;

    let labels = Vec::from_iter(rows.iter().map(|row| canvas.wrapped(&row.label, 9.0)));
    let height = labels.iter().map(|lines| LINE * lines.len() as f64 + MARK).sum();
    let frame = canvas.frame([14.0, 18.0], height, &chart.y_label);
    let mut top = frame.top;
    for (Change { label, difference, is_shown }, lines) in rows.iter().zip(labels) {
        for line in lines {
            top += LINE;
            canvas.text(frame.left, top - 4.0, "", &line);
        }
        for tick in first..=last {
            let x = frame.x(across(tick as f64 * step));
            let opacity = if tick == 0 { 1.0 } else { 0.15 };
            let attributes = format!(r#"stroke="currentColor" stroke-opacity="{opacity}""#);
            canvas.line([(x, top), (x, top + MARK - 2.0)], &attributes);
        }
        let y = top + MARK / 2.0 - 1.0;
        let colour = if *is_shown { BLUE } else { UNDECIDED };
        let ends = difference.ends().map(|end| (frame.x(across(scale * end)), y));
        canvas.line(ends, &format!(r#"stroke="{colour}" stroke-width="3""#));
        let x = frame.x(across(scale * difference.value));
        let hint = format!("{label}: {}", Spelled::difference(*difference, *unit).in_full());
        canvas.add(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="4" fill="{colour}"><title>{}</title></circle>"#,
            escape(&hint)
        ));
        top += MARK;
    }
    let ticks = (first..=last).map(|tick| {
        let value = tick as f64 * step;
        let plus = if tick > 0 { "+" } else { "" };
        (
            across(value),
            format!("{plus}{}", format_decimal(value, if tick == 0 { 0 } else { places })),
        )
    });
    canvas.x_ticks(frame, ticks);
}

/// A round step that covers `span` in a few, and the decimal places that it has.
fn round_step(span: f64) -> (f64, usize) {
    let power = libm::log10(span / MOST_STEPS).floor();
    let steps = [(1.0, power), (2.0, power), (5.0, power), (1.0, power + 1.0)];
    let steps =
        steps.map(|(digit, power)| (digit * libm::exp10(power), (-power).max(0.0) as usize));
    steps.into_iter().find(|(step, _)| step * MOST_STEPS >= span).unwrap_or(steps[3])
}
