//! What a run has played is not played again.
//!
//! No test here is timed. Each plants another run's results in a folder, and sees them come back.

use crate::support::{Scratch, warodds};
use std::fs;

/// Copies a file from the folder `other` to `d`, with its fingerprint, so that it passes for `d`'s own.
fn plant(scratch: &Scratch, file: &str) {
    let line_in = |folder: &str| {
        let record = scratch.read(&format!("{folder}/.warodds.record"));
        record.lines().find(|line| line.starts_with(file)).unwrap().to_owned()
    };
    let [own, other] = ["d", "other"].map(line_in);
    let mut cells: Vec<&str> = other.split(',').collect();
    cells[4] = own.split(',').nth(4).unwrap();
    let record = scratch.read("d/.warodds.record").replace(&own, &cells.join(","));
    scratch.write("d/.warodds.record", record);
    fs::copy(scratch.path("other").join(file), scratch.path("d").join(file)).unwrap();
}

#[test]
fn a_saved_table_is_read_back_in_every_format() {
    for (run, other, table) in [
        ("cards sample --games 300 --seed 1", "cards sample --games 300 --seed 2", "games"),
        ("dice sample --games 300 --seed 1", "dice sample --games 300 --seed 2", "games"),
        ("coin sample --games 300 --seed 1", "coin sample --games 300 --seed 2", "convergence"),
        ("coin enumerate --max-rounds 9", "coin enumerate", "by-army"),
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("{run} --table {table} --out d")).ok();
        scratch.run(&format!("{other} --table {table} --out other")).ok();
        plant(&scratch, &format!("{table}.csv"));
        for format in ["csv", "json", "csv --decimal-comma", "text", "csv --threshold 0.5"] {
            let flags = format!("--table {table} --format {format}");
            let printed = scratch.run(&format!("{run} {flags} --out d")).ok().out;
            let expected = warodds(&format!("{other} {flags}")).ok().out;
            // Text ends with the rules of the run that was asked for.
            let rows = |text: &str| {
                let small_print = text.rfind("\n\n").filter(|_| format == "text");
                text[..small_print.unwrap_or(text.len())].to_owned()
            };
            assert_eq!(rows(&printed), rows(&expected), "{run} {flags}");
        }
    }
}

#[test]
fn a_saved_course_serves_the_table_the_report_and_a_larger_run() {
    let scratch = Scratch::new();
    let course = |flags: &str| {
        scratch
            .run(&format!("coin sample --games 131072 --table course --format csv {flags}"))
            .ok()
            .out
    };
    course("--seed 1 --out d");
    let planted = course("--seed 2 --out other");
    plant(&scratch, ".warodds.course");
    assert_eq!(course("--seed 1 --out d"), planted);
    assert_eq!(course("--seed 1 --out d --confidence 0.5"), course("--seed 2 --confidence 0.5"));

    let comebacks = |folder: &str| {
        scratch.run(&format!("report {folder}")).ok();
        let readme = scratch.read(&format!("{folder}/README.md"));
        readme.split_once("from behind in ").unwrap().1.split(' ').next().unwrap().to_owned()
    };
    assert_eq!(comebacks("d"), comebacks("other"));
    assert!(course("--seed 1 --out d --coins 5,6").starts_with(&planted));
}

#[test]
fn a_new_threshold_or_confidence_removes_only_the_tables_that_it_changes() {
    for (run, tables) in [
        ("coin enumerate", &["by-army", "by-bias", "course"][..]),
        ("coin sample --games 500 --seed 1", &["games", "convergence", "course"]),
        ("dice sample --games 500 --seed 1", &["games", "convergence", "course"]),
    ] {
        for change in ["--threshold 0.6", "--confidence 0.8"] {
            let scratch = Scratch::new();
            for table in tables {
                scratch.run(&format!("{run} --table {table} --out d")).ok();
                scratch.run(&format!("{run} {change} --table {table} --out fresh")).ok();
            }
            let changed = scratch.run(&format!("{run} {change} --out d")).ok();
            if tables.contains(&"convergence") && change.contains("confidence") {
                changed.told(&["out of date: convergence.csv."]);
                scratch.run(&format!("{run} {change} --table convergence --out d")).ok();
            }
            assert!(scratch.files("d") == scratch.files("fresh"), "{run} {change}");
        }
    }
}
