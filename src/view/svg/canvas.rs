//! What every chart has: a title, a legend, a frame with labelled axes, and a caption.

use crate::view::SIGNATURE;
use crate::view::plot::{BLACK, Bars, Chart, Key, Plot};
use std::fmt::Display;

/// Narrow, so that the text stays legible when a phone shrinks the chart.
const WIDTH: f64 = 520.0;
const MARGIN: f64 = 14.0;
const FRAME_LEFT: f64 = 74.0;
pub(super) const FRAME_WIDTH: f64 = WIDTH - FRAME_LEFT - 24.0;

/// A generous mean width of a character in the 14-pixel type of labels.
const CHARACTER: f64 = 7.8;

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

/// Filled from the top down.
pub(super) struct Canvas {
    body: String,
    used: f64,
}

pub(super) fn escape(text: &str) -> impl Display {
    let Ok(escaped) = askama::filters::escape(text, askama::filters::Html);
    escaped.0
}

impl Canvas {
    pub fn new(title: &str) -> Self {
        let mut canvas = Self { body: String::new(), used: 6.0 };
        canvas.paragraph(title, 54, 21.0, r#"font-size="16" font-weight="bold""#);
        canvas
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

    /// Through the given points.
    pub fn line(&mut self, points: impl IntoIterator<Item = (f64, f64)>, attributes: &str) {
        let points: Vec<_> = points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.add(format_args!(r#"<polyline points="{}" {attributes}/>"#, points.join(" ")));
    }

    /// `hint` is shown on pointing at it.
    pub fn rectangle(
        &mut self,
        Frame { left, top, width, height }: Frame,
        colour: &str,
        hint: &str,
    ) {
        self.add(format_args!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}"><title>{}</title></rect>"#,
            escape(hint)
        ));
    }

    fn paragraph(&mut self, text: &str, characters: usize, line_height: f64, attributes: &str) {
        for line in textwrap::wrap(text, characters) {
            self.used += line_height;
            self.text(MARGIN, self.used, attributes, &line);
        }
    }

    pub fn legend<'a>(&mut self, keys: impl IntoIterator<Item = &'a Key>) {
        let mut x = MARGIN;
        self.used += 26.0;
        for Key { name, colour } in keys {
            let width = 18.0 + CHARACTER * name.chars().count() as f64;
            if x > MARGIN && x + width > WIDTH - MARGIN {
                (x, self.used) = (MARGIN, self.used + 20.0);
            }
            self.rectangle(
                Frame { left: x, top: self.used - 11.0, width: 12.0, height: 12.0 },
                colour,
                name,
            );
            self.text(x + 17.0, self.used, "", name);
            x += width + 10.0;
        }
    }

    /// Room for the data, and below it for one line of ticks and the axis label.
    pub fn frame(&mut self, height: f64) -> Frame {
        let frame = Frame { left: FRAME_LEFT, top: self.used + 18.0, width: FRAME_WIDTH, height };
        self.used = frame.y(0.0) + 46.0;
        frame
    }

    /// Labels at the given shares of the way across: all of them, or every second, third and so on if
    /// they would touch.
    pub fn x_ticks(&mut self, frame: Frame, ticks: impl IntoIterator<Item = (f64, String)>) {
        let ticks: Vec<_> =
            ticks.into_iter().map(|(share, label)| (frame.x(share), label)).collect();
        let half = |label: &str| 2.0 + 0.42 * CHARACTER * label.chars().count() as f64;
        let fits = |&every: &usize| {
            let shown = || ticks.iter().step_by(every);
            shown()
                .zip(shown().skip(1))
                .all(|(left, right)| left.0 + half(&left.1) <= right.0 - half(&right.1))
        };
        for (x, label) in ticks.iter().step_by((1..ticks.len()).find(fits).unwrap_or(1)) {
            self.text(*x, frame.y(0.0) + 19.0, r#"text-anchor="middle" font-size="13""#, label);
        }
    }

    pub fn y_tick(&mut self, frame: Frame, share: f64, label: &str) {
        self.text(
            frame.left - 7.0,
            frame.y(share) + 4.5,
            r#"text-anchor="end" font-size="13""#,
            label,
        );
    }

    pub fn finish(mut self, chart: &Chart, frame: Frame) -> String {
        let mut labels = [&chart.x_label, &chart.y_label];
        if matches!(chart.plot, Plot::Bars(Bars { is_sideways: true, .. })) {
            labels.reverse();
        }
        self.text(frame.x(0.5), self.used - 4.0, r#"text-anchor="middle""#, labels[0]);
        self.text(
            -frame.y(0.5),
            MARGIN + 9.0,
            r#"text-anchor="middle" transform="rotate(-90)""#,
            labels[1],
        );
        self.used += 6.0;
        self.paragraph(&chart.caption, 80, 16.0, r##"font-size="12" fill="#555555""##);
        let height = self.used + MARGIN;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" aria-label=\"{}\" \
             font-family=\"Helvetica, Arial, sans-serif\" font-size=\"14\" fill=\"{BLACK}\">\n\
             <!-- {SIGNATURE} -->\n<rect width=\"100%\" height=\"100%\" fill=\"#FFFFFF\"/>\n{}</svg>\n",
            escape(&chart.title),
            self.body
        )
    }
}
