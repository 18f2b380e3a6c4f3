//! A seed keeps its results in every release. If one of these fails, mend the code, not the figure.

use crate::support::{Scratch, repository};
use serde_json::Value;

/// The tallies of a run, or the trace of one game. No column or sentence is part of a tally.
fn played(command: &str) -> String {
    let scratch = Scratch::new();
    if command.contains(" play ") {
        // A round of dice is one line, and has its rolls and the scores.
        let is_kept = |line: &&str| !command.starts_with("dice") || line.starts_with("Round");
        return scratch.run(command).ok().out.split_inclusive('\n').filter(is_kept).collect();
    }
    scratch.run(&format!("{command} --out run")).ok();
    let saved: Value = serde_json::from_str(&scratch.read("run/run.json")).unwrap();
    let fields = ["cells", "length_steps", "length_games", "standoffs", "examples"];
    let combinations = saved["combinations"].as_array().unwrap().iter();
    let tallies: Vec<_> = combinations.map(|saved| fields.map(|field| &saved[field])).collect();
    serde_json::to_string(&tallies).unwrap()
}

/// Each line of the file is the CRC-32 of what a command played when it was first released.
#[test]
fn seeds_play_the_games_that_they_always_played() {
    let pinned = std::fs::read_to_string(repository("tests/data/seeds.txt")).unwrap();
    assert!(pinned.lines().count() > 10);
    for (expected, command) in pinned.lines().map(|line| line.split_once(' ').unwrap()) {
        let found = format!("{:08x}", crc32fast::hash(played(command).as_bytes()));
        assert_eq!(found, expected, "warodds {command}");
    }
}
