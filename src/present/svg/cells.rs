//! Squares of coloured cells.

use super::canvas::{CHARACTER, Canvas, Frame};
use crate::present::plot::{Cells, Chart};

pub(super) fn draw(canvas: &mut Canvas, chart: &Chart, Cells { legend, bands, cells, .. }: &Cells) {
    canvas.legend(legend);
    let longest = bands.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let left = 26.0 + CHARACTER * longest as f64;
    let frame = canvas.frame([left, 4.0], canvas.rest_of_width(left).width - 4.0, &chart.x_label);
    let turned = r#"text-anchor="middle" transform="rotate(-90)""#;
    canvas.text(-frame.y(0.5), canvas.edge() + 11.0, turned, &chart.y_label);
    let side = bands.iter().map(|(_, span)| span).sum::<usize>() as f64;
    let size = frame.width / side;
    for cell in cells {
        let (left, top) =
            (frame.x(cell.column as f64 / side), frame.y((cell.row + 1) as f64 / side));
        canvas.rectangle(
            Frame { left: left + 0.4, top: top + 0.4, width: size - 0.8, height: size - 0.8 },
            &cell.colour,
            &cell.hint,
        );
        if let Some((label, colour)) = &cell.label {
            let attributes =
                format!(r#"text-anchor="middle" fill="{colour}" pointer-events="none""#);
            canvas.text(left + size / 2.0, top + size / 2.0 + 4.5, &attributes, label);
        }
    }

    let mut start = 0.0;
    let mut ticks = Vec::new();
    let has_wide_bands = bands.iter().any(|&(_, span)| span > 1);
    for (label, span) in bands {
        if has_wide_bands && start > 0.0 {
            let gap = r##"class="gap" stroke="#FFFFFF" stroke-width="3" pointer-events="none""##;
            canvas.line([0.0, 1.0].map(|end| (frame.x(start), frame.y(end))), gap);
            canvas.line([0.0, 1.0].map(|end| (frame.x(end), frame.y(start))), gap);
        }
        let middle = start + *span as f64 / side / 2.0;
        canvas.y_tick(frame, middle, label);
        ticks.push((middle, label.clone()));
        start += *span as f64 / side;
    }
    canvas.x_ticks(frame, ticks);
}
