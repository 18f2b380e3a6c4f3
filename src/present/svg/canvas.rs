//! What every chart has: a title, a legend, a frame with labelled axes, and a caption.

use crate::present::SIGNATURE;
use crate::present::plot::{BLACK, Chart, Key, Plot};
use std::fmt::Display;

/// Where a chart is to be seen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Medium {
    /// A file of its own, with the chart on white between its title and its caption.
    File,
    /// A page, which has the title, the caption and the colours of ink and paper.
    Page,
    /// The same page on a phone. The chart is drawn that narrow, so that no text is shrunk.
    Phone,
}

const WIDTH: f64 = 590.0;
const PHONE_WIDTH: f64 = 340.0;
/// A square chart is this wide in a file, or it would be too high for a screen.
const SQUARE_WIDTH: f64 = 480.0;
const MARGIN: f64 = 14.0;

/// A generous mean width of a character in the 13-pixel type of labels.
pub(super) const CHARACTER: f64 = 6.9;

/// What a key's colour is drawn with.
pub(super) fn paint(colour: &str) -> &str {
    if colour == BLACK { "currentColor" } else { colour }
}

/// The rectangle that the data is drawn in.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Frame {
    /// The place that lies this share of the way across.
    pub fn x(self, share: f64) -> f64 {
        self.left + share * self.width
    }

    /// The place that lies this share of the way up.
    pub fn y(self, share: f64) -> f64 {
        self.top + (1.0 - share) * self.height
    }
}

/// An SVG in the making, which is filled from the top down.
pub(super) struct Canvas {
    medium: Medium,
    width: f64,
    /// Where the text at the left starts.
    edge: f64,
    body: String,
    used: f64,
}

pub(crate) fn escape(text: &str) -> impl Display {
    let Ok(escaped) = askama::filters::escape(text, askama::filters::Html);
    escaped.0
}

impl Canvas {
    pub fn new(chart: &Chart, medium: Medium) -> Self {
        let (width, edge) = match (medium, &chart.plot) {
            (Medium::File, Plot::Cells(_)) => (SQUARE_WIDTH, MARGIN),
            (Medium::File, _) => (WIDTH + 2.0 * MARGIN, MARGIN),
            (Medium::Page, _) => (WIDTH, 1.0),
            (Medium::Phone, _) => (PHONE_WIDTH, 1.0),
        };
        let mut canvas = Self { medium, width, edge, body: String::new(), used: 0.0 };
        if medium == Medium::File {
            canvas.used = 6.0;
            canvas.paragraph(&chart.title, 9.2, 21.0, r#"font-size="16" font-weight="bold""#);
            canvas.used += 2.0;
            canvas.small_print(&chart.small_print.to_string());
            canvas.used += 8.0;
        }
        canvas
    }

    pub fn is_narrow(&self) -> bool {
        self.medium == Medium::Phone
    }

    pub fn edge(&self) -> f64 {
        self.edge
    }

    /// Takes some height below all that is drawn, and returns its top.
    pub fn take(&mut self, height: f64) -> f64 {
        self.used += height;
        self.used - height
    }

    /// A frame of no height, from `indent` to the right edge.
    pub fn rest_of_width(&self, indent: f64) -> Frame {
        Frame {
            left: self.edge + indent,
            top: self.used,
            width: self.width - 2.0 * self.edge - indent,
            height: 0.0,
        }
    }

    pub fn add(&mut self, element: impl Display) {
        self.body += &format!("{element}\n");
    }

    pub fn text(&mut self, x: f64, y: f64, attributes: &str, text: &str) {
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{}</text>"#,
            escape(text)
        ));
    }

    /// Draws a line through the given points.
    pub fn line(&mut self, points: impl IntoIterator<Item = (f64, f64)>, attributes: &str) {
        let points: Vec<_> = points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.add(format_args!(r#"<polyline points="{}" {attributes}/>"#, points.join(" ")));
    }

    /// Draws a rectangle. `hint` is shown on pointing at it.
    pub fn rectangle(
        &mut self,
        Frame { left, top, width, height }: Frame,
        colour: &str,
        hint: &str,
    ) {
        self.add(format_args!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" fill="{}"><title>{}</title></rect>"#,
            paint(colour),
            escape(hint)
        ));
    }

    /// The lines that fit across, after `indent`.
    pub fn wrapped(&self, text: &str, indent: f64) -> Vec<String> {
        let characters = (self.width - 2.0 * self.edge - indent) / CHARACTER;
        textwrap::wrap(text, characters as usize).into_iter().map(Into::into).collect()
    }

    /// Writes lines across the whole width, in type whose characters are about so wide.
    fn paragraph(&mut self, text: &str, character: f64, line_height: f64, attributes: &str) {
        let characters = ((self.width - 2.0 * MARGIN) / character) as usize;
        for line in textwrap::wrap(text, characters).iter().filter(|line| !line.is_empty()) {
            self.used += line_height;
            self.text(MARGIN, self.used, attributes, line);
        }
    }

    fn small_print(&mut self, text: &str) {
        self.paragraph(text, 6.1, 16.0, r##"font-size="12" fill="#555555""##);
    }

    pub fn legend<'a>(&mut self, keys: impl IntoIterator<Item = &'a Key>) {
        let mut x = self.edge;
        self.used += 14.0;
        for Key { name, colour } in keys {
            let width = 17.0 + CHARACTER * name.chars().count() as f64;
            if x > self.edge && x + width > self.width - self.edge {
                x = self.edge;
                self.used += 19.0;
            }
            self.rectangle(
                Frame { left: x, top: self.used - 11.0, width: 12.0, height: 12.0 },
                colour,
                name,
            );
            for (index, line) in self.wrapped(name, 17.0).iter().enumerate() {
                self.used += if index > 0 { 16.0 } else { 0.0 };
                self.text(x + 17.0, self.used, "", line);
            }
            x += width + 11.0;
        }
        self.used += 6.0;
    }

    /// Makes room for the data within some margins, and below it for a line of ticks and the axis label.
    pub fn frame(&mut self, [left, right]: [f64; 2], height: f64, label_below: &str) -> Frame {
        let whole = self.rest_of_width(left);
        let frame = Frame { top: self.used + 10.0, width: whole.width - right, height, ..whole };
        self.used = frame.y(0.0) + 42.0;
        let half = CHARACTER * label_below.chars().count() as f64 / 2.0;
        let middle = frame.x(0.5).max(half).min(self.width - half);
        self.text(middle, self.used - 3.0, r#"text-anchor="middle""#, label_below);
        frame
    }

    /// Labels at the given shares of the way across: all of them, or every second, third and so on if
    /// they would touch.
    pub fn x_ticks(&mut self, frame: Frame, ticks: impl IntoIterator<Item = (f64, String)>) {
        let ticks: Vec<_> =
            ticks.into_iter().map(|(share, label)| (frame.x(share), label)).collect();
        let half = |label: &str| 2.0 + 0.5 * CHARACTER * label.chars().count() as f64;
        let fits = |&every: &usize| {
            let shown = || ticks.iter().step_by(every);
            shown()
                .zip(shown().skip(1))
                .all(|(left, right)| left.0 + half(&left.1) <= right.0 - half(&right.1))
        };
        for (x, label) in ticks.iter().step_by((1..ticks.len()).find(fits).unwrap_or(1)) {
            self.text(*x, frame.y(0.0) + 19.0, r#"text-anchor="middle""#, label);
        }
    }

    pub fn y_tick(&mut self, frame: Frame, share: f64, label: &str) {
        self.text(frame.left - 7.0, frame.y(share) + 4.5, r#"text-anchor="end""#, label);
    }

    pub fn finish(mut self, chart: &Chart) -> String {
        let mut own = String::new();
        let mut ink = String::new();
        if self.medium == Medium::File {
            self.used += 6.0;
            self.small_print(&chart.cut_short.and(&chart.notes).and(&chart.key).to_string());
            own = format!(
                "<!-- {SIGNATURE} -->\n<rect width=\"100%\" height=\"100%\" fill=\"#FFFFFF\"/>\n"
            );
            ink = format!(" xmlns=\"http://www.w3.org/2000/svg\" color=\"{BLACK}\"");
        }
        let (width, height) = (self.width, self.used + self.edge + 2.0);
        format!(
            "<svg{ink} width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{}\" \
             font-family=\"Helvetica, Arial, sans-serif\" font-size=\"13\" fill=\"currentColor\">\n{own}{}</svg>\n",
            escape(&chart.title),
            self.body
        )
    }
}
