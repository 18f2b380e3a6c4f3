//! The folder that a report is written to.

use super::record::{EntryKind, Ownership};
use super::removal::Removal;
use super::report_files::{CHARTS, PAGE, PLAYING_PAGE, README, WORKBOOK, chart_file, is_of_report};
use super::unrecorded::Unrecorded;
use super::writer::FolderWriter;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::present::report::ReportFiles;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// A folder that is held for a report. No other process can open it meanwhile.
pub(crate) struct ReportFolder {
    writer: FolderWriter,
    /// Whether a foreign file that is in the way is kept under a new name, and not refused.
    force: bool,
}

impl ReportFolder {
    /// Creates the folder if need be.
    pub fn open(path: &Path, force: bool) -> Result<Self> {
        Ok(Self { writer: FolderWriter::open(path)?, force })
    }

    pub fn path(&self) -> &Path {
        self.writer.folder()
    }

    pub fn has_report(&self) -> bool {
        self.writer.record().lists(PAGE)
    }

    pub fn has_playing_page(&self) -> bool {
        self.path().join(PLAYING_PAGE).is_file()
    }

    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.writer.notices)
    }

    pub fn take_set_aside(&mut self) -> Unrecorded {
        std::mem::take(&mut self.writer.set_aside)
    }

    /// Fails if a report with charts of these names could not be written.
    pub fn check<'a>(&self, charts: impl Iterator<Item = &'a str>) -> Result<()> {
        let charts_folder = self.path().join(CHARTS);
        if charts_folder.is_file() {
            return Err(Error::unusable(&charts_folder, "is a file where the charts go; move it"));
        }
        if self.force {
            return Ok(());
        }
        self.writer.refuse_foreign(
            charts.map(chart_file).chain([README, PAGE, WORKBOOK].map(str::to_owned)),
        )
    }

    /// Takes away a report that is about to go out of date.
    pub fn remove_report(&mut self) -> Result<()> {
        let mut removal = Removal::default();
        take_away_report(&mut self.writer, &mut removal)?;
        self.writer.finish(removal)
    }

    /// Writes a report in the place of any earlier one, and returns the path of its page.
    pub fn write(&mut self, report: ReportFiles) -> Result<PathBuf> {
        self.check(report.charts.iter().map(|(name, _)| name.as_str()))?;
        self.remove_report()?;
        let charts_folder = self.path().join(CHARTS);
        fs::create_dir_all(&charts_folder).map_err(Error::io("create", &charts_folder))?;
        for (name, svg) in &report.charts {
            self.writer.write(&chart_file(name), |out| out.write_all(svg.as_bytes()))?;
        }
        if let Some(workbook) = &report.workbook {
            self.writer.write(WORKBOOK, |out| out.write_all(workbook))?;
        }
        self.writer.write(README, |out| out.write_all(report.readme.as_bytes()))?;
        self.writer.write(PAGE, |out| out.write_all(report.page.as_bytes()))?;
        Ok(self.path().join(PAGE))
    }
}

/// Takes away the files of a report, and returns whether any of them is deleted.
///
/// Inherited files stay until they are in the way, since some of them may never have been a report's.
pub(super) fn take_away_report(writer: &mut FolderWriter, removal: &mut Removal) -> Result<bool> {
    let written = writer.record().entries().filter(|entry| entry.kind == EntryKind::Written);
    let files: BTreeSet<String> =
        written.map(|entry| entry.file.clone()).filter(|file| is_of_report(file)).collect();
    let mut has_deleted = false;
    for file in files {
        has_deleted |= writer.take_away(&file, removal)? == Ownership::Own;
    }
    if has_deleted {
        removal.delete_if_emptied(writer.record().path(CHARTS));
    }
    Ok(has_deleted)
}
