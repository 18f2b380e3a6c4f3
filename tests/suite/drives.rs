//! Drives that cannot flush, that hold a file for a moment, or that fill up.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use crate::stand_ins;
use crate::support::{Finished, Scratch};

const EIO: i32 = 5;
const EACCES: i32 = 13;
const EBUSY: i32 = 16;
const EINVAL: i32 = 22;
const ENOTTY: i32 = 25;
const ENOSPC: i32 = 28;
const ENOSYS: i32 = 38;
const ENOTSUP: i32 = 95;

fn run(scratch: &Scratch, fault: &str, arguments: &str) -> Finished {
    stand_ins::command(scratch, arguments).env("FAULT", fault).output().unwrap().into()
}

#[test]
fn only_a_drive_that_cannot_flush_is_no_error() {
    let scratch = Scratch::new();
    for errno in [ENOTSUP, ENOTTY, EINVAL, ENOSYS, EIO, ENOSPC] {
        let fault = format!("fsync 1 999 {errno}");
        let done = run(&scratch, &fault, &format!("coin enumerate --out {errno}"));
        let is_real = [EIO, ENOSPC].contains(&errno);
        assert_eq!(done.code, Some(i32::from(is_real)), "{}", done.err);
        assert_eq!(scratch.path(&format!("{errno}/summary.csv")).exists(), !is_real);
    }
}

#[test]
fn every_rename_and_removal_outlasts_a_virus_scanner() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --coins 1,2 --out fresh").ok();
    for (first, errno) in (1..80).zip([EACCES, EBUSY].into_iter().cycle()) {
        scratch.run(&format!("coin enumerate --coins 1 --out {first}")).ok();
        let fault = format!("move {first} {} {errno}", first + 20);
        run(&scratch, &fault, &format!("coin enumerate --coins 1,2 --out {first}")).ok();
        assert!(scratch.files(&first.to_string()) == scratch.files("fresh"), "{fault}");
    }
}

#[test]
fn an_error_that_cannot_pass_is_not_tried_again_or_put_down_to_another_program() {
    let failed = run(&Scratch::new(), &format!("move 4 4 {EIO}"), "coin enumerate --out d");
    assert_eq!(failed.code, Some(1));
    assert!(!failed.err.contains("close it"), "{}", failed.err);
}

#[test]
fn a_growing_run_that_fills_the_disk_at_any_moment_is_finished_by_the_next() {
    let scratch = Scratch::new();
    let sample =
        |games, folder: &str| format!("coin sample --games {games} --seed 1 --out {folder}");
    scratch.run(&sample(200, "fresh")).ok();
    // The run makes about forty writes.
    for first in 1..60 {
        let folder = first.to_string();
        scratch.run(&sample(100, &folder)).ok();
        let filled = run(&scratch, &format!("write {first} 999 {ENOSPC}"), &sample(200, &folder));
        scratch.run(&sample(200, &folder)).ok();
        assert_eq!(scratch.listing(&folder), scratch.listing("fresh"), "{first}: {}", filled.err);
    }
}
