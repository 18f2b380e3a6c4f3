//! Keeps the solutions of an unfinished run, so that it need not work them out again.

use super::origin::spell_rules;
use super::solution_lines::{SOLUTIONS_FILE, seal, unseal};
use super::writer::FolderWriter;
use crate::base::error::Result;
use crate::engine::stats::Solved;
use crate::run::Run;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Gives `run` the solutions that are saved, and returns their number.
pub(super) fn load(folder: &Path, run: &Run) -> usize {
    let text = fs::read_to_string(folder.join(SOLUTIONS_FILE)).unwrap_or_default();
    let lines = text.lines().filter_map(unseal);
    let mut saved: BTreeMap<String, Solved> =
        lines.filter_map(|json| serde_json::from_str(json).ok()).collect();
    let found = (0..run.solutions.len()).filter_map(|combination| {
        run.solutions[combination].set(saved.remove(&key(run, combination))?).ok()
    });
    found.count()
}

pub(super) fn add(writer: &mut FolderWriter, run: &Run, combinations: &[usize]) -> Result<()> {
    let line = |&combination: &usize| {
        let solved = (key(run, combination), run.solutions[combination].get());
        seal(&serde_json::to_string(&solved).expect("it has no map"))
    };
    let lines: String = combinations.iter().map(line).collect();
    writer.append(SOLUTIONS_FILE, lines.as_bytes())
}

pub(super) fn remove(writer: &mut FolderWriter) -> Result<()> {
    writer.remove_own(SOLUTIONS_FILE)
}

fn key(run: &Run, combination: usize) -> String {
    let rules = spell_rules(&run.experiment.rules[combination]);
    format!("{} {rules}", run.experiment.method.command())
}
