//! Files that another program holds, which Windows lets nobody replace, move or remove.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use crate::processes::{signal, wait_for_line, wait_for_work, wait_until};
use crate::stand_ins::command;
use crate::support::{Finished, Scratch};
use warodds::Run;

#[track_caller]
fn fails_on(scratch: &Scratch, held: &str, arguments: &str) {
    scratch.write("held", held);
    let failed = Finished::from(command(scratch, arguments).output().unwrap());
    assert_eq!(failed.code, Some(1), "{arguments} with {held}: {}", failed.err);
    assert!(failed.err.contains(held) && failed.err.contains("close it"), "{}", failed.err);
}

#[test]
fn a_run_or_report_that_cannot_be_replaced_stays_whole() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out d").ok();
    scratch.run("report d").ok();
    let all = || [scratch.files("d"), scratch.files("d/charts")];
    let before = all();
    for held in
        ["summary.csv", "positions.csv", "report.xlsx", "README.md", "run.json", ".warodds.record"]
    {
        for run in ["dice solve --force", "coin enumerate --coins 5,6"] {
            fails_on(&scratch, held, &format!("{run} --out d"));
            assert!(all() == before, "{run} with {held}");
        }
    }
    fails_on(&scratch, "report.xlsx", "report d");
    assert!(all() == before);
}

#[test]
fn tables_in_two_styles_are_not_marked_finished() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out d").ok();
    fails_on(&scratch, "lengths.csv", "coin enumerate --decimal-comma --out d");
    assert!(scratch.read("d/run.json").contains("\"finished\":false"));
    scratch.run("report d").refused(&["before all its tables were written"]);
    for folder in ["d", "fresh"] {
        scratch.run(&format!("coin enumerate --decimal-comma --out {folder}")).ok();
    }
    assert!(scratch.files("d") == scratch.files("fresh"));
}

#[test]
fn a_long_run_outlasts_a_held_run_json_and_loses_no_game() {
    let (scratch, run) = (Scratch::new(), "dice sample --games 1e13 --seed 1 --threads 1 --out d");
    let games = || Run::load(scratch.path("d")).map_or(0, |run| run.progress().games);
    let mut child = command(&scratch, run).spawn().unwrap();
    wait_until(|| scratch.path("d/run.json").exists());
    scratch.write("held", "run.json");
    wait_for_line(&mut child, "warning: cannot replace d/run.json");
    assert_eq!(games(), 0);
    scratch.write("held", "");
    wait_until(|| games() > 0 && !scratch.path("d/run.unsaved.json").exists());

    scratch.write("held", "run.json");
    wait_for_work(&child, 0.2);
    assert_eq!(signal(child, "INT").code, Some(1));
    assert_eq!(scratch.listing("d"), "run.json run.unsaved.json");
    let (saved, mut folder) = (games(), warodds::Folder::open(scratch.path("d")).unwrap());
    let resumed = folder.resume(folder.saved_run().unwrap().unwrap(), false).unwrap();
    assert!(resumed.progress().games > saved);
}
