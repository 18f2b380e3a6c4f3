//! The line and bar charts again as native ones, each beside the cells that it is drawn from.

use crate::engine::stats::Estimate;
use crate::present::plot::{BLACK, BLUE, Bar, Bars, Changes, Chart, Key, Lines, Marks, Plot};
use crate::present::words::spelling::Unit;
use rust_xlsxwriter::{
    Chart as Native, ChartAxisLabelPosition, ChartErrorBars, ChartErrorBarsType, ChartFont,
    ChartLegendPosition, ChartLine, ChartLineDashType, ChartMarker, ChartMarkerType, ChartRange,
    ChartSeries, ChartSolidFill, ChartType, Format, FormatAlign, Worksheet, XlsxError,
};

const SHEET: &str = "Charts";

/// The rows that a chart covers, and the first column to its right.
const CHART_ROWS: u32 = 21;
const DATA_COLUMN: u16 = 12;

/// Above this rate a spreadsheet would take its scale past 100%.
const NEARLY_ALL: f64 = 0.9;

/// More dots would hide those of another series.
const MOST_DOTS_ON_A_LINE: usize = 40;

/// The characters in a line of the caption below a chart.
const CAPTION_CHARACTERS: usize = 110;

pub(super) fn sheet<'a>(charts: impl Iterator<Item = &'a Chart>) -> Result<Worksheet, XlsxError> {
    let mut data = Data {
        sheet: Worksheet::new(),
        unit: Unit::Rate,
        row: 0,
        next_column: DATA_COLUMN,
        rows_used: 0,
    };
    data.sheet.set_name(SHEET)?.set_column_range_width(DATA_COLUMN, DATA_COLUMN + 12, 18)?;
    data.sheet.set_column_width(DATA_COLUMN, 38)?;
    for chart in charts {
        data.unit = match chart.plot {
            Plot::Lines(Lines { unit, .. }) | Plot::Changes(Changes { unit, .. }) => unit,
            _ => Unit::Rate,
        };
        let mut native = match &chart.plot {
            Plot::Lines(lines) => data.lines(lines, &chart.x_label)?,
            Plot::Bars(Bars { layers, bars }) if bars.len() == 1 => {
                data.layers(layers, &bars[0], chart)?
            }
            Plot::Bars(bars) => data.bars(bars, &chart.x_label)?,
            Plot::Changes(changes) => data.changes(changes, chart)?,
            Plot::Cells(_) => continue,
        };
        native.set_width(720).set_height(410).set_alt_text(format!(
            "{} by {}",
            chart.y_label,
            chart.x_label.to_lowercase()
        ));
        let title = match chart.unusual_rules.as_str() {
            "" => chart.title.clone(),
            rules => format!("{}\nWith {rules}", chart.title),
        };
        native.title().set_name(&title).set_font(ChartFont::new().set_size(12).set_bold());
        native
            .y_axis()
            .set_name(&chart.y_label)
            .set_num_format(if data.unit == Unit::Rate { "0.0#%" } else { "General" })
            .set_major_gridlines_line(ChartLine::new().set_color("#E3E3E3"));
        data.sheet.insert_chart(data.row, 0, &native)?;
        let caption = chart.caption().to_string();
        let first = data.row + CHART_ROWS;
        // A line to spare also keeps the range from being a single row, however short the caption.
        let last = first + textwrap::wrap(&caption, CAPTION_CHARACTERS).len() as u32;
        let wrapped = Format::new().set_text_wrap().set_align(FormatAlign::Top).set_font_size(9);
        data.sheet.merge_range(first, 0, last, DATA_COLUMN - 2, &caption, &wrapped)?;
        data.row = (last + 1).max(data.row + data.rows_used + 2) + 1;
        data.next_column = DATA_COLUMN;
        data.rows_used = 0;
    }
    Ok(data.sheet)
}

fn new_chart(kind: ChartType, x_label: &str) -> Native {
    let mut native = Native::new(kind);
    native.x_axis().set_name(x_label);
    native.legend().set_position(ChartLegendPosition::Bottom);
    native
}

/// Writes the columns of one chart after another.
struct Data {
    sheet: Worksheet,
    unit: Unit,
    row: u32,
    next_column: u16,
    rows_used: u32,
}

type CellRange = (&'static str, u32, u16, u32, u16);

impl Data {
    fn column<T: rust_xlsxwriter::IntoExcelData>(
        &mut self,
        heading: &str,
        cells: Vec<T>,
        format: &str,
    ) -> Result<CellRange, XlsxError> {
        let column = self.next_column;
        let first = self.row + 2;
        let rows = cells.len() as u32;
        self.sheet.write_string_with_format(
            first - 1,
            column,
            heading,
            &Format::new().set_bold().set_text_wrap().set_align(FormatAlign::Right),
        )?;
        self.sheet.write_column_with_format(
            first,
            column,
            cells,
            &Format::new().set_num_format(format).set_align(FormatAlign::Right),
        )?;
        self.next_column = column + 1;
        self.rows_used = self.rows_used.max(rows);
        Ok((SHEET, first, column, first + rows - 1, column))
    }

    fn series<'a>(
        &mut self,
        native: &'a mut Native,
        name: &str,
        labels: CellRange,
        values: Vec<f64>,
    ) -> Result<&'a mut ChartSeries, XlsxError> {
        let values @ (_, first, column, ..) =
            self.column(name, values, if self.unit == Unit::Rate { "0.00%" } else { "0.0" })?;
        Ok(native
            .add_series()
            .set_name((SHEET, first - 1, column))
            .set_categories(labels)
            .set_values(values))
    }

    /// Writes how far each interval reaches up and down, unless there are none, and makes whiskers of that.
    fn whiskers(&mut self, figures: &[Estimate]) -> Result<Option<ChartErrorBars>, XlsxError> {
        if figures.iter().all(|figure| figure.interval().is_none()) {
            return Ok(None);
        }
        let format = if self.unit == Unit::Rate { "0.00%" } else { "0.00" };
        let mut reach = |heading, end: usize| {
            let cells = figures.iter().map(|figure| (figure.ends()[end] - figure.value).abs());
            let (sheet, top, left, bottom, right) =
                self.column(heading, cells.collect(), format)?;
            Ok::<_, XlsxError>(ChartRange::new_from_range(sheet, top, left, bottom, right))
        };
        let reaches =
            ChartErrorBarsType::Custom(reach("Range above", 1)?, reach("Range below", 0)?);
        Ok(Some(ChartErrorBars::new().set_type(reaches).clone()))
    }

    fn changes(
        &mut self,
        Changes { rows, .. }: &Changes,
        chart: &Chart,
    ) -> Result<Native, XlsxError> {
        let mut native = new_chart(ChartType::Column, &chart.x_label);
        let labels =
            self.column(&chart.x_label, rows.iter().map(|row| &row.label).collect(), "@")?;
        let changes = Vec::from_iter(rows.iter().map(|row| row.difference));
        let values = changes.iter().map(|change| change.value).collect();
        let series = self.series(&mut native, &chart.y_label, labels, values)?;
        series.set_format(ChartSolidFill::new().set_color(BLUE));
        if let Some(whiskers) = self.whiskers(&changes)? {
            series.set_y_error_bars(&whiskers);
        }
        native.x_axis().set_label_position(ChartAxisLabelPosition::Low);
        Ok(native)
    }

    fn bars(&mut self, Bars { layers, bars }: &Bars, x_label: &str) -> Result<Native, XlsxError> {
        let mut native = new_chart(ChartType::ColumnStacked, x_label);
        let labels = self.column(x_label, bars.iter().map(|bar| &bar.label).collect(), "@")?;
        for (layer, key) in layers.iter().enumerate() {
            let series = self.series(
                &mut native,
                &key.name,
                labels,
                bars.iter().map(|bar| bar.rates[layer]).collect(),
            )?;
            series.set_format(ChartSolidFill::new().set_color(key.colour.as_str())).set_gap(25);
        }
        native.y_axis().set_max(1);
        Ok(native)
    }

    /// The layers of a single bar side by side, since one column would have nothing to be set against.
    fn layers(&mut self, layers: &[Key], bar: &Bar, chart: &Chart) -> Result<Native, XlsxError> {
        let mut native = Native::new(ChartType::Column);
        let labels = self.column("Games", layers.iter().map(|key| &key.name).collect(), "@")?;
        let series = self.series(&mut native, &chart.y_label, labels, bar.rates.clone())?;
        series.set_format(ChartSolidFill::new().set_color(BLUE)).set_gap(25);
        native.legend().set_hidden();
        Ok(native)
    }

    fn lines(&mut self, lines: &Lines, x_label: &str) -> Result<Native, XlsxError> {
        let mut native = new_chart(ChartType::ScatterStraightWithMarkers, x_label);
        for (index, drawn) in lines.series.iter().enumerate() {
            let has_gap = drawn.points.windows(2).any(|pair| pair[1].x - pair[0].x > lines.step);
            let dashes = if has_gap && drawn.marks != Marks::Line {
                ChartLineDashType::RoundDot
            } else {
                ChartLineDashType::Solid
            };
            let colour = drawn.key.colour.as_str();
            let points = &drawn.points;
            let labels = self.column(x_label, points.iter().map(|point| point.x).collect(), "0")?;
            let series = self.series(
                &mut native,
                &drawn.key.name,
                labels,
                points.iter().map(|point| point.y.value).collect(),
            )?;
            if let Some(mut whiskers) =
                self.whiskers(&Vec::from_iter(points.iter().map(|point| point.y)))?
            {
                series.set_y_error_bars(whiskers.set_format(ChartLine::new().set_color(colour)));
            }
            series.set_format(
                ChartLine::new()
                    .set_color(colour)
                    .set_width(1.75)
                    .set_dash_type(dashes)
                    .set_hidden(matches!(drawn.marks, Marks::Dots | Marks::BoldDots)),
            );
            let mut marker = ChartMarker::new();
            series.set_marker(match drawn.marks {
                Marks::Line => marker.set_none(),
                Marks::LineAndDots if points.len() > MOST_DOTS_ON_A_LINE => marker.set_none(),
                _ => marker
                    .set_type(ChartMarkerType::Circle)
                    // Each shows around those that are drawn over it.
                    .set_size((2 + 3 * (lines.series.len() - index)).min(14) as u8)
                    .set_format(ChartSolidFill::new().set_color(colour)),
            });
        }
        if let Some(threshold) = lines.threshold {
            let all = || lines.points().map(|point| point.x);
            let labels = self.column(
                x_label,
                vec![all().fold(f64::MAX, f64::min), all().fold(0.0, f64::max)],
                "0",
            )?;
            let series = self.series(&mut native, "Almost always", labels, vec![threshold; 2])?;
            series.set_format(
                ChartLine::new()
                    .set_color(BLACK)
                    .set_width(1)
                    .set_dash_type(ChartLineDashType::Dash),
            );
            series.set_marker(ChartMarker::new().set_none());
        }
        let [least, most] = lines.extent();
        if lines.is_zoomed && least < most {
            // A spreadsheet counts its ticks from the bottom of the scale, so that must be round.
            let step = libm::exp10(libm::log10((most - least) / 2.0).floor());
            let top = (most / step).ceil() * step;
            native.y_axis().set_min((least / step).floor() * step).set_max(top.min(1.0));
        } else if lines.unit == Unit::Rate && most > NEARLY_ALL {
            native.y_axis().set_max(1);
        }
        if lines.is_logarithmic {
            native.x_axis().set_log_base(10);
        }
        Ok(native)
    }
}
