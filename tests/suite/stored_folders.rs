//! A folder with a record and a course of format 1 is honoured whole, and nothing in it is played again.
//!
//! The fixtures are what a release wrote. Never regenerate them; add a folder for a new format.

use crate::support::{Scratch, files_below, repository};

/// Each fixture's name, the command that wrote it, and the tables that were asked for there.
const FOLDERS: [(&str, &str, &[&str]); 5] = [
    (
        "coin-sample",
        "coin sample --coins 3 --p1 H?,T --p2-coins 4 --max-rounds 50 --games 100 --seed 1 \
         --confidence 0.9 --threshold 0.8",
        &["games", "convergence", "batches", "course"],
    ),
    (
        "coin-enumerate",
        "coin enumerate --coins 3 --tiebreak heads,coins --leader first-pass",
        &["by-army", "course", "differences"],
    ),
    (
        "cards-sample",
        "cards sample --ranks 20 --suits 2 --jokers 1 --hand 20,X,5 --games 5 --seed 1 --decimal-comma",
        &["games", "course"],
    ),
    ("dice-sample", "dice sample --points 3 --start 2 --games 20 --seed 1", &["games", "course"]),
    ("dice-solve", "dice solve --points 2", &["summary"]),
];

/// Copies a fixture to the folder `d`.
fn copy_of(name: &str) -> Scratch {
    let scratch = Scratch::new();
    for (file, bytes) in files_below(&repository("tests/data/folder-1").join(name)) {
        scratch.write(&format!("d/{file}"), bytes);
    }
    scratch
}

/// Changes a file and its checksum in the record, so that it can be told from one that is made anew.
fn mark(scratch: &Scratch, file: &str, change: impl Fn(&str) -> String) {
    let path = format!("d/{file}");
    let before = scratch.read(&path);
    let after = change(&before);
    assert_ne!(before, after);
    let cells =
        |text: &str| format!("{file},written,{},{},", text.len(), crc32fast::hash(text.as_bytes()));
    let record = scratch.read("d/.warodds.record").replace(&cells(&before), &cells(&after));
    scratch.write("d/.warodds.record", record);
    scratch.write(&path, after);
}

/// A column may be added at the end, and an empty cell filled.
fn assert_summary_is_kept(old: &str, new: &str) {
    assert_eq!(old.lines().count(), new.lines().count());
    for (old, new) in old.lines().zip(new.lines()) {
        let mut cells = new.split([',', ';']);
        let is_kept = |old: &str| cells.next().is_some_and(|new| old.is_empty() || new == old);
        assert!(old.split([',', ';']).all(is_kept), "{old}\n{new}");
    }
}

#[test]
fn the_same_commands_change_none_of_its_files_but_to_add_to_the_summary() {
    for (name, run, tables) in FOLDERS {
        let scratch = copy_of(name);
        let mut before = scratch.files_below("d");
        let summary = scratch.read("d/summary.csv");
        for table in tables {
            let again = scratch.run(&format!("{run} --table {table} --out d")).ok();
            let said = Vec::from_iter(again.err.lines());
            let is_routine = said[0].contains("nothing to play") && said[1].starts_with("Wrote");
            assert!(is_routine && said.len() == 2, "{name}: {said:?}");
        }
        let after = scratch.files_below("d");
        let record = String::from_utf8(before.remove(".warodds.record").unwrap()).unwrap();
        before.remove("summary.csv");
        assert_summary_is_kept(&summary, &scratch.read("d/summary.csv"));
        for line in record.lines().filter(|line| !line.starts_with("summary.csv")) {
            assert!(scratch.read("d/.warodds.record").contains(line), "{name}: {line}");
        }
        for (file, bytes) in before {
            assert!(after[&file] == bytes, "{name}: {file}");
        }
    }
}

#[test]
fn its_tables_of_games_are_read_back() {
    for (name, run, tables) in FOLDERS {
        let played = ["games", "convergence", "batches", "by-army"];
        for table in tables.iter().filter(|table| played.contains(table)) {
            let scratch = copy_of(name);
            let file = format!("{table}.csv");
            mark(&scratch, &file, |text| {
                let mut lines = Vec::from_iter(text.split_inclusive('\n'));
                lines[1..].reverse();
                lines.concat()
            });
            let marked = scratch.read(&format!("d/{file}"));
            let printed = scratch.run(&format!("{run} --table {table} --format csv --out d")).ok();
            assert!(printed.out == marked, "{name}: {table}");
        }
    }
}

#[test]
fn its_course_is_read_back() {
    for (name, run, _) in FOLDERS.iter().filter(|(.., tables)| tables.contains(&"course")) {
        let scratch = copy_of(name);
        let stored = scratch.read("d/course.csv");
        // The last byte is the change of `last_behind` in the last round.
        mark(&scratch, ".warodds.course", |text| {
            let mut parts: serde_json::Value = serde_json::from_str(text).unwrap();
            *parts[0][1]["changes"].as_array_mut().unwrap().last_mut().unwrap() = 100.into();
            parts.to_string()
        });
        let printed = scratch.run(&format!("{run} --table course --format csv --out d")).ok();
        assert!(printed.out != stored, "{name}");
    }
}

#[test]
fn its_files_are_known_as_warodds_own() {
    for (name, run, _) in FOLDERS {
        let scratch = copy_of(name);
        scratch.run("report d").ok();
        scratch
            .run(&format!("{} --threshold 0.6 --out d", run.replace("--threshold 0.8", "")))
            .ok();
        scratch.run("coin enumerate --coins 1 --force --out d").ok();
        let mut kept = Vec::from_iter(scratch.files_below("d").into_keys());
        kept.retain(|file| file.contains("replaced"));
        assert_eq!(kept, ["run.replaced-1.json"], "{name}");
    }
}
