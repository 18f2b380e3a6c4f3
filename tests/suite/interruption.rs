//! Runs that are stopped, killed and resumed.
#![cfg(unix)]

use crate::support::{Finished, Scratch};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

/// Far more than can be played before a test stops it.
const UNENDING: &str = "dice sample --games 1e13 --threads 1";

fn wait_until(condition: impl Fn() -> bool) {
    let waited =
        (0..6000).take_while(|_| !condition()).map(|_| sleep(Duration::from_millis(10))).count();
    assert!(waited < 6000, "still waiting after a minute");
}

fn signal(child: Child, name: &str) -> Finished {
    Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap();
    child.wait_with_output().unwrap().into()
}

fn saved(scratch: &Scratch) -> Option<warodds::Run> {
    warodds::Run::load(scratch.path("here")).ok()
}

/// Starts a run into `here`, and returns once it holds the folder and has saved itself.
fn start(scratch: &Scratch, run: &str) -> Child {
    let modified =
        || scratch.path("here/run.json").metadata().and_then(|file| file.modified()).ok();
    let before = modified();
    let child = scratch.command(&format!("{run} --out here")).spawn().unwrap();
    wait_until(|| modified() != before);
    child
}

#[test]
fn a_run_stopped_at_several_moments_resumes_to_the_same_bytes() {
    for run in [
        "coin enumerate --coins 9-13",
        "dice sample --start 3,5 --games 6M --seed 3",
        "cards sample --pickup discard,seat-order --games 50k --seed 3",
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("{run} --out whole")).ok();
        for (name, milliseconds) in
            [("KILL", 0), ("INT", 300), ("KILL", 40), ("TERM", 150), ("KILL", 200)]
        {
            let child = start(&scratch, &format!("{run} --kernel plain --threads 2"));
            sleep(Duration::from_millis(milliseconds));
            signal(child, name);
            let is_finished = saved(&scratch).expect("run.json is always whole").is_finished();
            assert!(is_finished || !scratch.path("here/summary.csv").exists());
        }
        scratch.run(&format!("{run} --threads 3 --out here")).ok();
        assert!(scratch.files("here") == scratch.files("whole"), "{run}");
    }
}

#[test]
fn a_killed_run_keeps_its_last_save_and_its_drawn_seed() {
    let scratch = Scratch::new();
    let child = start(&scratch, UNENDING);
    wait_until(|| saved(&scratch).is_some_and(|run| run.progress().games > 0));
    signal(child, "KILL");
    let killed = saved(&scratch).unwrap();

    let stopped = signal(start(&scratch, UNENDING), "TERM");
    assert_eq!(stopped.code, Some(130));
    assert!(
        stopped.err.contains("Resuming") && stopped.err.contains("same command"),
        "{}",
        stopped.err
    );
    assert!(
        stopped.out.starts_with("PARTIAL") && stopped.out.contains("Player 1 wins"),
        "{}",
        stopped.out
    );
    let resumed = saved(&scratch).unwrap();
    assert_eq!(resumed.experiment(), killed.experiment());
    assert!(resumed.progress().games >= killed.progress().games);
}

#[test]
fn an_interrupted_run_hands_a_script_no_table() {
    let scratch = Scratch::new();
    scratch.run("dice sample --games 10 --seed 1 --out here").ok();
    let stopped =
        signal(start(&scratch, &format!("{UNENDING} --seed 1 --format csv --force")), "INT");
    assert_eq!((stopped.code, stopped.out.as_str()), (Some(130), ""));
    assert_eq!(scratch.listing("here"), "run.json run.replaced-1.json");
    scratch.run("report here").refused(&["unfinished"]);
    scratch.run("merge here --out merged").refused(&["here", "unfinished"]);
}

#[test]
fn two_processes_cannot_share_a_folder() {
    let scratch = Scratch::new();
    let first = start(&scratch, UNENDING);
    let second = scratch.run("coin enumerate --out here --force");
    signal(first, "KILL");
    assert_eq!(second.code, Some(1));
    assert!(second.err.contains("another warodds is writing here"), "{}", second.err);
}
