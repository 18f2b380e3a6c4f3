//! Finished runs as charts, a page, a workbook and a README.

mod charts;
mod collection;
mod findings;
mod page;
mod plot;
mod svg;
mod workbook;

use crate::store::{Lock, remove_if_present, write_atomically};
use crate::{Error, Result};
use collection::Collection;
use std::fs;
use std::path::{Path, PathBuf};

/// In every text file of a report, by which a later report knows what it may replace.
const SIGNATURE: &str = "Written by warodds report";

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
    let [page_path, workbook_path, readme_path, charts_path] =
        ["report.html", "report.xlsx", "README.md", "charts"].map(|name| folder.join(name));

    let drawn = charts.iter().map(|chart| (charts_path.join(chart.file_name()), svg::draw(chart)));
    let mut texts: Vec<_> = drawn.collect();
    let content = page::Content::new(
        &collection,
        &findings,
        &charts,
        texts.iter().map(|(_, svg)| svg.as_str()),
    );
    let (page, readme) = (content.page(), content.readme());
    texts.extend([(readme_path.clone(), readme), (page_path.clone(), page)]);

    // A workbook cannot carry the signature, so the files beside it answer for it.
    let strangers =
        texts.iter().map(|(path, _)| path).filter(|path| path.exists() && !is_signed(path));
    let lone_workbook =
        (workbook_path.exists() && !is_signed(&page_path) && !is_signed(&readme_path))
            .then_some(&workbook_path);
    if let Some(path) = strangers.chain(lone_workbook).find(|_| !force) {
        return Err(Error::unusable(
            path,
            "was not written by a report; move it, or add --force to replace it",
        ));
    }

    let workbook = workbook::build(&collection, &findings, &charts).map_err(std::io::Error::other);
    let workbook = workbook.map_err(Error::io("build", &workbook_path))?;
    fs::create_dir_all(&charts_path).map_err(Error::io("create", &charts_path))?;
    for (path, text) in &texts {
        write_atomically(path, |out| out.write_all(text.as_bytes()))?;
    }
    write_atomically(&workbook_path, |out| out.write_all(&workbook))?;
    for entry in fs::read_dir(&charts_path).map_err(Error::io("read", &charts_path))?.flatten() {
        let path = entry.path();
        if charts::is_chart_name(&entry.file_name().to_string_lossy())
            && !texts.iter().any(|(written, _)| *written == path)
            && is_signed(&path)
        {
            remove_if_present(&path)?;
        }
    }
    Ok(page_path)
}

fn is_signed(path: &Path) -> bool {
    fs::read_to_string(path).is_ok_and(|text| text.contains(SIGNATURE))
}
