//! Draws charts as SVG that needs no script, font file or style sheet.

mod bars;
mod canvas;
mod cells;
mod changes;
mod lines;

use super::plot::{Chart, Plot};
use canvas::Canvas;
pub(crate) use canvas::{Medium, escape};

pub(crate) fn draw(chart: &Chart, medium: Medium) -> String {
    let mut canvas = Canvas::new(chart, medium);
    match &chart.plot {
        Plot::Lines(plot) => lines::draw(&mut canvas, chart, plot),
        Plot::Bars(plot) => bars::draw(&mut canvas, chart, plot),
        Plot::Changes(plot) => changes::draw(&mut canvas, chart, plot),
        Plot::Cells(plot) => cells::draw(&mut canvas, chart, plot),
    }
    canvas.finish(chart)
}
