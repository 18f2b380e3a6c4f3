//! Finished runs as charts, a page, a workbook and a README.

mod collection;

use crate::app::answer::Watch;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::task;
use crate::engine::Options;
use crate::present::report::{Collection, ReportFiles};
use crate::present::study::CHART_NAMES;
use crate::run::Run;
use crate::store::ReportFolder;
use std::path::{Path, PathBuf};

/// Writes `report.html`, `report.xlsx`, `README.md` and `charts/*.svg` into a folder, and returns the
/// path of the page.
///
/// The folder is that of one finished run, or has finished runs below it. The same runs give the same
/// bytes. A file of an earlier report that was changed since is kept under a new name. So is one that
/// warodds never wrote, but only with `force`.
pub fn report(folder: impl AsRef<Path>, force: bool) -> Result<PathBuf> {
    let mut folder = open_existing(folder.as_ref(), force)?;
    let collection = collection::load(&folder)?;
    write(&mut folder, &collection, &mut Vec::new())
}

pub(super) fn open_existing(folder: &Path, force: bool) -> Result<ReportFolder> {
    if !folder.is_dir() {
        return Err(Error::unusable(folder, "is not a folder"));
    }
    ReportFolder::open(folder, force)
}

/// Opens the study's folder, and fails now if no report could be written once the `coming` runs are in
/// it.
pub(super) fn open_for_study(
    folder: &Path,
    force: bool,
    coming: &[(&str, &Run)],
) -> Result<ReportFolder> {
    let report = ReportFolder::open(folder, force)?;
    collection::load_beside(folder, coming)?;
    report.check(CHART_NAMES.split_whitespace())?;
    Ok(report)
}

/// Does what [`report`] does, with progress and notices.
pub(super) fn write_watched(
    folder: &mut ReportFolder,
    options: Options,
    watch: &mut Watch<'_>,
) -> Result<PathBuf> {
    let mut collection = watch.supervise(|| collection::load(folder))?;
    for source in &mut collection.runs {
        source.run.kernel = options.implementation()?;
    }
    let mut notices = Vec::new();
    let page = watch.supervise(|| write(folder, &collection, &mut notices));
    // Files that were moved must be named even if the report then failed.
    watch.notify(folder.take_notices());
    watch.set_aside.append(folder.take_set_aside());
    let page = page?;
    watch.notify(notices);
    Ok(page)
}

fn write(
    folder: &mut ReportFolder,
    collection: &Collection,
    notices: &mut Vec<Message>,
) -> Result<PathBuf> {
    let files = ReportFiles::new(collection, folder.path(), notices)?;
    task::begin("Writing the report".into());
    folder.write(files)
}
