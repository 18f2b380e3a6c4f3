//! Bars that lie one below another, with their figures on them.

use super::canvas::{CHARACTER, Canvas, Frame};
use crate::base::words::format_percent;
use crate::present::plot::{Bar, Bars, Chart, Key};

const HEIGHT: f64 = 22.0;
const GAP: f64 = 4.0;
const LINE: f64 = 16.0;

/// A label longer than this goes above its bar.
const SHORT_LABEL: usize = 9;

/// The room that a figure like `33.4%` needs.
const FIGURE: f64 = 43.0;

pub(super) fn draw(canvas: &mut Canvas, chart: &Chart, Bars { layers, bars }: &Bars) {
    canvas.legend(layers);
    let longest = bars.iter().map(|bar| bar.label.chars().count()).max().unwrap_or(0);
    let are_short = (1..=SHORT_LABEL).contains(&longest);
    let mut frame =
        canvas.rest_of_width(if are_short { CHARACTER * longest as f64 + 10.0 } else { 0.0 });
    // The middle one of three layers is often too thin for its figure, which then gets a column.
    let is_thin = |bar: &Bar| bar.rates[1] > 0.0 && bar.rates[1] * (frame.width - FIGURE) < FIGURE;
    let beside = (layers.len() == 3 && bars.iter().any(is_thin)).then_some(1);
    let right = frame.x(1.0);
    frame.width -= if beside.is_some() { FIGURE + 4.0 } else { 0.0 };

    let top = canvas.take(if are_short || beside.is_some() { LINE + 6.0 } else { GAP });
    if are_short {
        canvas.text(canvas.edge(), top + LINE, r#"opacity="0.75""#, &chart.x_label);
    }
    if let Some(layer) = beside {
        canvas.text(right, top + LINE, r#"text-anchor="end" opacity="0.75""#, &layers[layer].name);
    }
    for bar in bars {
        if !are_short && !bar.label.is_empty() {
            for line in canvas.wrapped(&bar.label, 0.0) {
                let top = canvas.take(LINE + 2.0);
                canvas.text(frame.left, top + LINE - 2.0, "", &line);
            }
        }
        let row = Frame { top: canvas.take(HEIGHT + GAP), height: HEIGHT, ..frame };
        let baseline = row.y(0.5) + 4.5;
        if are_short {
            canvas.text(
                row.left - 8.0,
                baseline,
                r#"text-anchor="end" font-weight="bold""#,
                &bar.label,
            );
        }
        draw_bar(canvas, row, bar, layers, beside);
        if let Some(layer) = beside {
            canvas.text(
                right,
                baseline,
                r#"text-anchor="end""#,
                &format_percent(bar.rates[layer], 1),
            );
        }
    }
    let top = canvas.take(LINE);
    canvas.text(
        frame.x(0.5),
        top + LINE - 3.0,
        r#"text-anchor="middle" opacity="0.75""#,
        &chart.y_label,
    );
}

fn draw_bar(canvas: &mut Canvas, row: Frame, bar: &Bar, layers: &[Key], beside: Option<usize>) {
    let mut before = 0.0;
    for (layer, (&rate, key)) in
        bar.rates.iter().zip(layers).enumerate().filter(|(_, (rate, _))| **rate > 0.0)
    {
        let part = Frame { left: row.x(before), width: rate * row.width, ..row };
        canvas.rectangle(
            part,
            &key.colour,
            &format!("{}: {} {}", bar.label, key.name, format_percent(rate, 2)),
        );
        let figure = format_percent(rate, 1);
        if part.width >= CHARACTER * figure.len() as f64 + 5.0 && beside != Some(layer) {
            let (x, anchor) = match layer {
                0 => (part.left + 2.5, "start"),
                _ if layer + 1 == layers.len() => (part.x(1.0) - 2.5, "end"),
                _ => (part.x(0.5), "middle"),
            };
            let attributes = format!(
                r#"text-anchor="{anchor}" fill="{}" pointer-events="none""#,
                ink_on(&key.colour)
            );
            canvas.text(x, row.y(0.5) + 4.5, &attributes, &figure);
        }
        before += rate;
    }
    // The range runs along the foot of the bar, clear of the figures.
    if let Some(range) = bar.interval {
        canvas.line(
            [range.low, range.high].map(|end| (row.x(end), row.y(0.0))),
            r#"stroke="currentColor" stroke-width="3""#,
        );
    }
}

/// White for a dark colour, going by its green, which gives most of its lightness.
fn ink_on(colour: &str) -> &'static str {
    let green = colour.get(3..5).and_then(|digits| u8::from_str_radix(digits, 16).ok());
    if green < Some(0x76) { "#FFFFFF" } else { "#111111" }
}
