//! Finished runs as charts, a page, a workbook and a README.

mod collection;

use crate::app::answer::Watch;
use crate::app::answer::solve::solve;
use crate::base::error::{Error, Result};
use crate::base::mention::using_force;
use crate::base::message::{Message, text};
use crate::base::task;
use crate::engine::Options;
use crate::present::charts;
use crate::present::report::{Collection, page};
use crate::present::svg::{self, Medium};
use crate::run::Run;
use crate::store::{Lock, Removal, ReportFiles, create_folder, write_atomically};
use std::fs;
use std::path::{Path, PathBuf};

/// Writes `report.html`, `report.xlsx`, `README.md` and `charts/*.svg` into a folder, and returns the
/// path of the page.
///
/// The folder is that of one finished run, or has finished runs below it. The
/// same runs give the same bytes. Files that no report wrote are replaced only with `force`.
pub fn report(folder: impl AsRef<Path>, force: bool) -> Result<PathBuf> {
    let collection = Collection::load(folder.as_ref())?;
    Report::open(folder.as_ref(), force)?.write(&collection)
}

/// A folder that is held for a report.
pub(crate) struct Report {
    folder: PathBuf,
    files: ReportFiles,
    force: bool,
    notices: Vec<Message>,
    _lock: Lock,
}

impl Report {
    pub fn open(folder: &Path, force: bool) -> Result<Self> {
        require_folder(folder)?;
        let mut notices = Vec::new();
        let _lock = Lock::acquire(folder, &mut notices)?;
        let files = ReportFiles::of(folder);
        files.clear_temporaries(folder);
        Ok(Self { folder: folder.to_owned(), files, force, notices, _lock })
    }

    /// Fails now if a report could not be written once the `coming` runs are in the folders named.
    pub fn open_for(folder: &Path, force: bool, coming: &[(&str, &Run)]) -> Result<Self> {
        create_folder(folder)?;
        let report = Self::open(folder, force)?;
        Collection::beside(folder, coming)?;
        report.check_files(charts::OF_STUDY.split_whitespace())?;
        Ok(report)
    }

    pub fn exists(&self) -> bool {
        self.files.exist()
    }

    /// Removes a report that is about to go out of date.
    pub fn remove(&self) -> Result<()> {
        let mut removal = Removal::default();
        self.files.remove(&mut removal)?;
        removal.commit();
        Ok(())
    }

    /// [`report`] with progress.
    pub fn write_watched(&mut self, options: Options, watch: &mut Watch<'_>) -> Result<PathBuf> {
        let mut collection = watch.supervise(|| Collection::load(&self.folder))??;
        for source in &mut collection.runs {
            source.run.with = options.implementation()?;
            solve(&source.run, None, watch)?;
        }
        let page = watch.supervise(|| self.write(&collection))??;
        watch.tell(self.notices.drain(..));
        watch.tell(collection.omissions().map(Message::warning));
        Ok(page)
    }

    /// Returns the files that `force` will replace.
    fn check_files<'a>(&self, charts: impl Iterator<Item = &'a str>) -> Result<Vec<PathBuf>> {
        if self.files.charts.is_file() {
            return Err(Error::unusable(
                &self.files.charts,
                "is a file where the charts go; move it",
            ));
        }
        let foreign = self.files.foreign(charts);
        if let Some(path) = foreign.iter().find(|path| path.is_dir()) {
            return Err(Error::unusable(
                path,
                "is a folder where a file of the report goes; move it",
            ));
        }
        match foreign.first().filter(|_| !self.force) {
            Some(path) => Err(Error::unusable(
                path,
                Message::from("was not written by a report").remedy(text![
                    "move it, or ",
                    using_force(),
                    " to replace it"
                ]),
            )),
            None => Ok(foreign),
        }
    }

    fn write(&mut self, collection: &Collection) -> Result<PathBuf> {
        collection.check_tables()?;
        task::begin("Drawing the charts".into());
        let content = page::Content::new(collection, &self.folder);
        let foreign = self.check_files(content.charts().map(|chart| chart.name.as_str()))?;
        let files = &self.files;
        let drawn = content
            .charts()
            .map(|chart| (files.chart(&chart.name), svg::draw(chart, Medium::File)));
        let texts = drawn.chain([
            (files.readme.clone(), content.readme()),
            (files.page.clone(), content.page()),
        ]);
        let written = texts.map(|(path, text)| (path, text.into_bytes()));
        #[cfg(feature = "workbook")]
        let written = {
            let workbook = crate::present::report::workbook::build(collection, &content)
                .map_err(std::io::Error::other);
            written.chain([(
                files.workbook.clone(),
                workbook.map_err(Error::io("build", &files.workbook))?,
            )])
        };
        let written = Vec::from_iter(written);

        task::begin("Writing the report".into());
        self.remove()?;
        fs::create_dir_all(&files.charts).map_err(Error::io("create", &files.charts))?;
        for (path, bytes) in &written {
            write_atomically(path, |out| out.write_all(bytes))?;
        }
        let replaced = |path: &PathBuf| {
            Message::note(format!("Replaced {}, which no report wrote.", path.display()))
        };
        self.notices.extend(foreign.iter().map(replaced));
        Ok(files.page.clone())
    }
}

fn require_folder(folder: &Path) -> Result<()> {
    if folder.is_dir() { Ok(()) } else { Err(Error::unusable(folder, "is not a folder")) }
}
