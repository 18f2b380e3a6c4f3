//! The solutions of an unfinished run, kept so that it need not work them out again.
//!
//! Lines are only ever added, each with its own checksum, so a kill costs at most the last. The file
//! goes once the tables are written, and is no part of the format.

use super::files::remove_if_present;
use crate::base::error::{Error, Result};
use crate::engine::Method;
use crate::engine::stats::Solved;
use crate::run::Run;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

const FILE: &str = ".warodds.solutions";

/// Gives `run` those that are saved, and returns their number.
pub(super) fn load(folder: &Path, run: &Run) -> usize {
    let text = fs::read_to_string(folder.join(FILE)).unwrap_or_default();
    let records = text.lines().filter_map(|line| {
        let (checksum, record) = line.split_once(' ')?;
        let is_whole = checksum.parse() == Ok(crc32fast::hash(record.as_bytes()));
        serde_json::from_str(record).ok().filter(|_| is_whole)
    });
    let mut saved: BTreeMap<String, Solved> = records.collect();
    let found = (0..run.solutions.len()).filter_map(|combination| {
        run.solutions[combination].set(saved.remove(&key(run, combination))?).ok()
    });
    found.count()
}

pub(super) fn add(folder: &Path, run: &Run, combinations: &[usize]) -> Result<()> {
    let path = folder.join(FILE);
    let attempt = || {
        let mut lines = String::new();
        for &combination in combinations {
            let solved = run.solutions[combination].get();
            let record = serde_json::to_string(&(key(run, combination), solved))?;
            lines += &format!("\n{} {record}", crc32fast::hash(record.as_bytes()));
        }
        File::options().append(true).create(true).open(&path)?.write_all(lines.as_bytes())
    };
    attempt().map_err(Error::io("write", &path))
}

pub(super) fn remove(folder: &Path) -> Result<()> {
    remove_if_present(&folder.join(FILE))
}

fn key(run: &Run, combination: usize) -> String {
    let command = if run.experiment.method == Method::Solve { "solve" } else { "sample" };
    format!("{command} {}", run.experiment.rules[combination])
}
