//! Draws charts as SVG that needs no script, font file or style sheet.

mod canvas;
mod cells;
mod changes;
mod lines;

use super::plot::{Chart, Plot};
use canvas::Canvas;
pub(crate) use canvas::Medium;

pub(crate) fn draw(chart: &Chart, medium: Medium) -> String {
    let mut canvas = Canvas::new(chart, medium);
    let frame = match &chart.plot {
        Plot::Lines(lines) => lines::lines(&mut canvas, lines),
        Plot::Bars(bars) if bars.is_sideways => lines::sideways_bars(&mut canvas, bars),
        Plot::Bars(bars) => lines::bars(&mut canvas, bars),
        Plot::Changes(changes) => changes::draw(&mut canvas, changes),
        Plot::Cells(cells) => cells::draw(&mut canvas, cells),
    };
    canvas.finish(chart, frame)
}
