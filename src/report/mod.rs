//! Finished runs as charts, a page, a workbook and a README.

mod charts;
mod collection;
mod findings;
mod page;
mod plot;
mod svg;
mod workbook;

use crate::store::{Lock, ReportFiles, write_atomically};
use crate::{Error, Result};
use collection::Collection;
use std::fs;
use std::path::{Path, PathBuf};

/// Writes `report.html`, `report.xlsx`, `README.md` and `charts/*.svg` into a folder, and returns the
/// path of the page.
///
/// The folder is that of one finished run, or has finished runs below it. None is played again, and
/// the same runs give the same bytes. Files that no report wrote are replaced only with `force`.
pub fn report(folder: impl AsRef<Path>, force: bool) -> Result<PathBuf> {
    let folder = folder.as_ref();
    let collection = Collection::load(folder)?;
    let _lock = Lock::acquire(folder, &mut Vec::new())?;
    let (charts, findings) = (charts::all(&collection), findings::all(&collection));
    let files = ReportFiles::of(folder);

    let drawn = charts.iter().map(|chart| (files.chart(&chart.name), svg::draw(chart)));
    let mut texts: Vec<_> = drawn.collect();
    let content = page::Content::new(
        &collection,
        &findings,
        &charts,
        texts.iter().map(|(_, svg)| svg.as_str()),
    );
    let (page, readme) = (content.page(), content.readme());
    texts.extend([(files.readme.clone(), readme), (files.page.clone(), page)]);

    let strangers = files.strangers(charts.iter().map(|chart| chart.name.as_str()));
    if let Some(path) = strangers.first().filter(|_| !force) {
        return Err(Error::unusable(
            path,
            "was not written by a report; move it, or add --force to replace it",
        ));
    }

    let workbook = workbook::build(&collection, &findings, &charts).map_err(std::io::Error::other);
    let workbook = workbook.map_err(Error::io("build", &files.workbook))?;
    files.remove()?;
    fs::create_dir_all(&files.charts).map_err(Error::io("create", &files.charts))?;
    for (path, text) in &texts {
        write_atomically(path, |out| out.write_all(text.as_bytes()))?;
    }
    write_atomically(&files.workbook, |out| out.write_all(&workbook))?;
    Ok(files.page)
}
