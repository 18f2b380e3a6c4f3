//! The pieces that the report and the playing page share. Each displays as HTML, with its text escaped.

use super::plot::{Chart, Plot};
use super::shown::ShownFinding;
use super::svg::{self, Medium};
use super::words::sentence::Paragraph;
use crate::base::mention::Call;
use crate::table::text::SmallTable;
use askama::Template;

#[derive(Template)]
#[template(path = "table.html")]
pub(crate) struct Table<'a> {
    /// It may be empty.
    pub title: &'a str,
    pub small_table: &'a SmallTable,
}

#[derive(Template)]
#[template(path = "figure.html")]
pub(crate) struct Figure<'a> {
    pub chart: &'a Chart,
    /// Whether its title starts with the game, as it must where no heading above has that.
    pub names_game: bool,
    /// Whether it has a fold of its own for its figures.
    pub has_fold: bool,
}

impl Figure<'_> {
    fn svg(&self) -> String {
        svg::draw(self.chart, Medium::Phone)
    }

    fn wide_svg(&self) -> String {
        svg::draw(self.chart, Medium::Page)
    }

    fn table(&self) -> Table<'_> {
        Table { title: "", small_table: &self.chart.table }
    }

    fn picks(&self) -> Option<&[String]> {
        if let Plot::Cells(cells) = &self.chart.plot { Some(&cells.picks) } else { None }
    }
}

#[derive(Template)]
#[template(path = "command.html")]
pub(crate) struct Command<'a> {
    pub call: &'a Call,
}

/// A finding as a section of a page.
#[derive(Template)]
#[template(path = "finding.html")]
pub(crate) struct FindingView<'a> {
    pub shown: &'a ShownFinding,
    pub id: &'a str,
    pub is_open: bool,
    /// The HTML on the runs behind the finding.
    pub sources: &'a str,
}

impl FindingView<'_> {
    /// The small print, but for what stands under the title of the first chart.
    fn other_small_print(&self) -> Paragraph {
        let said =
            Vec::from_iter(self.shown.charts.iter().take(1).flat_map(|chart| &chart.small_print.0));
        let all = self.shown.wording.small_print.0.iter();
        all.filter(|sentence| said.iter().all(|said| said.words != sentence.words))
            .cloned()
            .collect()
    }
}
