//! The files of a report, and how they are told from a user's own.

use super::Removal;
use super::files::clear_temporaries;
use crate::base::error::{Error, Result};
use crate::present::SIGNATURE;
use std::fs;
use std::path::{Path, PathBuf};

/// Where a folder's report is, or would be.
#[derive(Debug)]
pub(crate) struct ReportFiles {
    pub page: PathBuf,
    pub readme: PathBuf,
    pub workbook: PathBuf,
    pub charts: PathBuf,
}

impl ReportFiles {
    pub fn of(folder: &Path) -> Self {
        let [page, readme, workbook, charts] =
            ["report.html", "README.md", "report.xlsx", "charts"].map(|name| folder.join(name));
        Self { page, readme, workbook, charts }
    }

    pub fn chart(&self, name: &str) -> PathBuf {
        self.charts.join(format!("{name}.svg"))
    }

    /// Whether a report has been written here.
    pub fn exist(&self) -> bool {
        signed_text(&self.readme).or_else(|| signed_text(&self.page)).is_some()
    }

    /// The files that a report with these charts would replace, though no report wrote them.
    pub fn foreign<'a>(&self, charts: impl Iterator<Item = &'a str>) -> Vec<PathBuf> {
        let texts =
            charts.map(|name| self.chart(name)).chain([self.readme.clone(), self.page.clone()]);
        let mut foreign: Vec<_> = texts.filter(|path| signed_text(path).is_none()).collect();
        // A workbook cannot carry the signature, so the files beside it answer for it.
        foreign.extend((!self.exist()).then(|| self.workbook.clone()));
        foreign.retain(|path| path.exists());
        foreign
    }

    /// Removes the report, and returns whether there was one. A user's copy of a chart is signed
    /// too, so a chart goes only if the page or the README shows it.
    pub fn remove(&self, removal: &mut Removal) -> Result<bool> {
        let texts = [&self.readme, &self.page].map(|path| Some((path, signed_text(path)?)));
        let texts: Vec<_> = texts.into_iter().flatten().collect();
        if texts.is_empty() {
            return Ok(false);
        }
        for chart in Vec::from_iter(fs::read_dir(&self.charts).into_iter().flatten()) {
            let path = chart.map_err(Error::io("read", &self.charts))?.path();
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let mentions = [format!("(charts/{name}.svg)"), format!("<figure id=\"{name}\"")];
            let is_shown = |mention| texts.iter().any(|(_, text)| text.contains(mention));
            if path == self.chart(&name)
                && mentions.iter().any(is_shown)
                && signed_text(&path).is_some()
            {
                removal.remove(&path)?;
            }
        }
        if self.workbook.exists() {
            removal.remove(&self.workbook)?;
        }
        texts.iter().try_for_each(|(path, _)| removal.remove(path))?;
        removal.remove_if_empty(&self.charts);
        Ok(true)
    }

    pub fn clear_temporaries(&self, folder: &Path) {
        let files = [&self.page, &self.readme, &self.workbook];
        clear_temporaries(folder, |name| files.iter().any(|file| file.ends_with(name)));
        clear_temporaries(&self.charts, |name| name.ends_with(".svg"));
    }
}

fn signed_text(path: &Path) -> Option<String> {
    fs::read_to_string(path).ok().filter(|text| text.contains(SIGNATURE))
}
