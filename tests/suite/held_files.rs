//! Files that another program holds, which Windows lets nobody replace, move or remove.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use crate::processes::{signal, wait_for_line, wait_until};
use crate::support::{Finished, Scratch};
use std::process::Command;
use warodds::Run;

/// They refuse the file whose name is in the file `held`, and else call the C library's own.
/// Nothing sleeps, so that a test does not wait for the retries.
const STAND_INS: &str = r#"
    use std::ffi::{c_char, CStr};
    type Name = *const c_char;
    extern "C" {
        fn __errno_location() -> *mut i32;
        fn renameat2(from_in: i32, from: Name, to_in: i32, to: Name, flags: u32) -> i32;
        fn unlinkat(folder: i32, name: Name, flags: i32) -> i32;
    }
    unsafe fn is_held(name: Name) -> bool {
        let held = std::fs::read_to_string("held").unwrap_or_default();
        *__errno_location() = 13;
        CStr::from_ptr(name).to_string_lossy().rsplit('/').next() == Some(&held)
    }
    #[no_mangle] pub unsafe extern "C" fn renameat(a: i32, from: Name, b: i32, to: Name) -> i32 {
        if is_held(from) || is_held(to) { -1 } else { renameat2(a, from, b, to, 0) }
    }
    #[no_mangle] pub unsafe extern "C" fn rename(from: Name, to: Name) -> i32 {
        renameat(-100, from, -100, to)
    }
    #[no_mangle] pub unsafe extern "C" fn unlink(name: Name) -> i32 {
        if is_held(name) { -1 } else { unlinkat(-100, name, 0) }
    }
    #[no_mangle] pub extern "C" fn nanosleep() -> i32 { 0 }
    #[no_mangle] pub extern "C" fn clock_nanosleep() -> i32 { 0 }"#;

fn command(scratch: &Scratch, arguments: &str) -> Command {
    scratch.command_with(STAND_INS, arguments)
}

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
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert_eq!(signal(child, "INT").code, Some(1));
    assert_eq!(scratch.listing("d"), "run.json run.unsaved.json");
    let (saved, mut folder) = (games(), warodds::Folder::open(scratch.path("d")).unwrap());
    let resumed = folder.resume(folder.saved_run().unwrap().unwrap(), false).unwrap();
    assert!(resumed.progress().games > saved);
}
