//! Makes all the files of a report, in memory.

use super::collection::Collection;
use super::page::Content;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::task;
use crate::present::plot::Chart;
use crate::present::svg::{self, Medium};
use std::path::Path;

/// What each file of a report is to hold.
pub(crate) struct ReportFiles {
    pub page: String,
    pub readme: String,
    /// The name and the SVG of each chart.
    pub charts: Vec<(String, String)>,
    /// The workbook, unless the feature `workbook` is off.
    pub workbook: Option<Vec<u8>>,
}

impl ReportFiles {
    /// Makes the report that is to go into `folder`, and adds what the user should know to `notices`.
    pub fn new(collection: &Collection, folder: &Path, notices: &mut Vec<Message>) -> Result<Self> {
        task::begin("Drawing the charts".into());
        notices.extend(collection.warnings());
        let content = Content::new(collection, folder);
        let draw = |chart: &Chart| (chart.name.clone(), svg::draw(chart, Medium::File));
        #[cfg(feature = "workbook")]
        let workbook = Some(super::workbook::build(collection, &content, notices)?);
        #[cfg(not(feature = "workbook"))]
        let workbook = None;
        let charts = content.charts().map(draw).collect();
        Ok(Self { page: content.page(), readme: content.readme(), charts, workbook })
    }
}
