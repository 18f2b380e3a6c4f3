//! Runs that are stopped, killed and resumed.
#![cfg(unix)]

use crate::processes::{signal, wait_for_line, wait_for_work, wait_until};
use crate::support::Scratch;
use std::io::Read;
use std::process::Child;

/// Far more than can be played before a test stops it.
const UNENDING: &str = "dice sample --games 1e13 --threads 1";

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

/// The plain kernel is many times slower than the one that finishes each run, so it is caught part way.
#[test]
fn a_run_stopped_at_several_moments_resumes_to_the_same_bytes() {
    for run in [
        "coin enumerate --coins 9-15",
        "dice sample --start 3,5 --games 20M --seed 3 --table course",
        "cards sample --pickup discard,shuffled --games 400k --seed 3",
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("{run} --out whole")).ok();
        let mut reached = 0.0;
        for name in ["KILL", "INT", "KILL", "TERM", "KILL"] {
            // A slow processor may need longer to finish a block.
            let has_played = (1..8).any(|attempt| {
                let child = start(&scratch, &format!("{run} --kernel plain --threads 2"));
                wait_for_work(&child, 0.05 * f64::from(1 << attempt));
                assert_eq!(signal(child, name).code, (name != "KILL").then_some(130), "{run}");
                let now = saved(&scratch).expect("run.json is always whole").progress().fraction;
                assert!((reached..1.0).contains(&now), "{run}: {now} after {reached}");
                std::mem::replace(&mut reached, now) < now || name == "KILL"
            });
            assert!(has_played && !scratch.path("here/summary.csv").exists(), "{run}");
        }
        scratch.run(&format!("{run} --threads 3 --out here")).told(&["Resuming"]);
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

/// Each would take minutes, so a test that passes was not kept waiting.
#[test]
fn a_signal_stops_the_solver_and_a_block_of_any_length() {
    for run in [
        "dice sample --points 100 --sides 2-100 --double-steals 1-100 --games 10k --seed 1",
        "dice solve --points 100 --sides 2-100 --double-steals 1-100",
        "dice solve --points 100 --start 1-199 --sides 2 --double-steals 0",
        "coin sample --coins 1000 --down 0 --kernel plain --max-rounds 1e9 --seed 1",
    ] {
        let scratch = Scratch::new();
        let child = start(&scratch, run);
        wait_for_work(&child, 0.2);
        let stopped = signal(child, "INT");
        assert_eq!(stopped.code, Some(130), "{run}");
        assert!(stopped.err.contains("same command"), "{run}: {}", stopped.err);
        assert!(scratch.read("here/run.json").contains("\"finished\":false"), "{run}");
    }
}

#[test]
fn a_later_run_clears_the_table_that_a_killed_one_was_writing() {
    let (scratch, run) = (Scratch::new(), "dice sample --games 30M --seed 1");
    let child = start(&scratch, &format!("{run} --table games"));
    let temporary = scratch.path("here/.warodds.temporary-1");
    wait_until(|| temporary.metadata().is_ok_and(|file| file.len() > 1 << 20));
    signal(child, "KILL");
    for folder in ["here", "whole"] {
        scratch.run(&format!("{run} --out {folder}")).ok();
    }
    assert!(scratch.files("here") == scratch.files("whole"));
}

#[test]
fn a_signal_stops_a_table_that_nobody_reads() {
    let scratch = Scratch::new();
    let mut child = scratch.command("coin enumerate --coins 20 --table positions").spawn().unwrap();
    let mut unread = child.stdout.take().unwrap();
    unread.read_exact(&mut [0; 10]).unwrap();
    assert_eq!(signal(child, "INT").code, Some(130));
}

#[test]
fn a_stopped_study_resumes() {
    let (scratch, study) = (Scratch::new(), "study --games 1e13 --out .");
    let dice =
        || warodds::Run::load(scratch.path("dice-wars")).map_or(0, |run| run.progress().games);
    let mut child = scratch.command(study).spawn().unwrap();
    wait_for_line(&mut child, "at this pace");
    assert_eq!(signal(child, "INT").code, Some(130));
    assert!(dice() > 0);
    let mut child = scratch.command(study).spawn().unwrap();
    wait_for_line(&mut child, "Resuming the study");
    signal(child, "KILL");
}

#[test]
fn a_long_or_large_run_is_announced_with_no_terminal() {
    for (run, warning) in [
        (UNENDING, "warning: at this pace it will take about"),
        ("coin sample --coins 501-1000 --down 981-1000 --games 5000", "GB of memory"),
    ] {
        let scratch = Scratch::new();
        let mut child = scratch.command(&format!("{run} --quiet")).spawn().unwrap();
        wait_for_line(&mut child, warning);
        signal(child, "KILL");
    }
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
