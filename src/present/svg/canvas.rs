//! What every chart has: a title, a legend, a frame with labelled axes, and a caption.

use crate::present::SIGNATURE;
use crate::present::plot::{BLACK, Bars, Chart, Key, Plot};
use std::fmt::Display;

/// Where a chart is to be seen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Medium {
    /// A file of its own, with the chart on white between its title and its caption.
    File,
    /// A page, which has the title, the caption and the colours of ink and paper. The chart is as
    /// narrow as a phone, so that no text is shrunk.
    Page,
    /// A page on a large screen, where a chart of many marks takes the whole width.
    WidePage,
}

const FILE_WIDTH: f64 = 520.0;
const WIDE: f64 = 760.0;
const MARGIN: f64 = 14.0;

/// A generous mean width of a character in the 13-pixel type of labels.
const CHARACTER: f64 = 6.9;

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

pub(super) fn escape(text: &str) -> impl Display {
    let Ok(escaped) = askama::filters::escape(text, askama::filters::Html);
    escaped.0
}

impl Canvas {
    pub fn new(chart: &Chart, medium: Medium) -> Self {
        let (width, edge) =
            if medium == Medium::File { (FILE_WIDTH, MARGIN) } else { (340.0, 1.0) };
        let width = if chart.is_wide() && medium != Medium::Page { WIDE } else { width };
        let mut canvas = Self { medium, width, edge, body: String::new(), used: -10.0 };
        if medium == Medium::File {
            canvas.used = 6.0;
            canvas.paragraph(&chart.title, 54, 21.0, r#"font-size="16" font-weight="bold""#);
        }
        canvas
    }

    pub fn is_wide(&self) -> bool {
        self.width == WIDE
    }

    pub fn skip(&mut self, height: f64) {
        self.used += height;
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

    /// Writes lines of which so many `characters` fit a file of the usual width.
    fn paragraph(&mut self, text: &str, characters: usize, line_height: f64, attributes: &str) {
        let characters = (characters as f64 * self.width / FILE_WIDTH) as usize;
        for line in textwrap::wrap(text, characters) {
            self.used += line_height;
            self.text(MARGIN, self.used, attributes, &line);
        }
    }

    pub fn legend<'a>(&mut self, keys: impl IntoIterator<Item = &'a Key>) {
        let mut x = self.edge;
        self.used += 26.0;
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
    }

    /// The width of a frame that has a scale and its label at the left.
    pub fn frame_width(&self) -> f64 {
        self.width - 2.0 * self.edge - 74.0
    }

    /// Makes room for the data, and below it for one line of ticks and the axis label.
    pub fn frame(&mut self, height: f64) -> Frame {
        let frame = Frame {
            left: self.edge + 60.0,
            top: self.used + 18.0,
            width: self.frame_width(),
            height,
        };
        self.used = frame.y(0.0) + 46.0;
        frame
    }

    /// Widens a frame to start from the very edge.
    pub fn widened(&self, frame: Frame) -> Frame {
        let left = self.edge + 9.0;
        Frame { left, width: frame.x(1.0) - left - 4.0, ..frame }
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

    pub fn finish(mut self, chart: &Chart, frame: Frame) -> String {
        let is_sideways =
            matches!(chart.plot, Plot::Bars(Bars { is_sideways: true, .. }) | Plot::Changes(_));
        let below = if is_sideways { &chart.y_label } else { &chart.x_label };
        let half = CHARACTER * below.chars().count() as f64 / 2.0;
        self.text(
            frame.x(0.5).min(self.width - half),
            self.used - 4.0,
            r#"text-anchor="middle""#,
            below,
        );
        if !is_sideways {
            let turned = r#"text-anchor="middle" transform="rotate(-90)""#;
            self.text(-frame.y(0.5), self.edge + 10.0, turned, &chart.y_label);
        }
        let mut own = String::new();
        let mut ink = String::new();
        if self.medium == Medium::File {
            self.used += 6.0;
            self.paragraph(
                &chart.caption().and(&chart.key).to_string(),
                80,
                16.0,
                r##"font-size="12" fill="#555555""##,
            );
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
