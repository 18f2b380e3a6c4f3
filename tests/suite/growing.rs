//! A run that grows keeps what it played, and ends with the bytes of a fresh one.

use crate::support::{Scratch, parse_csv, repository};
use std::ops::ControlFlow;
use warodds::{Experiment, Folder, Kernel, Method, Rules, Run, Shard, dice};

#[test]
fn every_way_to_grow_ends_as_a_fresh_run() {
    for (run, smaller, larger) in [
        ("coin sample --seed 1", "--games 140000", "--games 140001"),
        ("coin sample --seed 1", "--games 131072", "--games 300k --coins 4-6 --threshold 0.8"),
        (
            "coin sample --seed 1 --games 99",
            "--p2-coins 5",
            "--p2-coins 6,5 --leader first-pass,heads",
        ),
        ("coin enumerate", "--coins 6,12", "--coins 12,3,6"),
        ("coin enumerate", "--coins 8", "--coins 8,9"),
        ("coin enumerate --table course", "--coins 6", "--coins 7,6"),
        ("dice sample --seed 1 --table course", "--games 300k", "--games 600k --start 4,5"),
        ("cards sample --seed 1 --ranks 4", "--games 9000", "--games 20000 --table course"),
        ("dice sample --seed 1", "--precision 0.01", "--precision 0.0009 --confidence 0.99"),
        ("dice sample --seed 1 --shard 2/3", "--games 300k --start 4,5", "--games 2M --start 4-6"),
        ("dice solve", "--start 3", "--start 1-4"),
        (
            "cards sample --seed 1 --pickup discard,seat-order --max-rounds 900",
            "--games 8200",
            "--games 9000",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("{run} {smaller} --out grown")).ok();
        scratch.run(&format!("{run} {larger} --out grown")).ok();
        scratch.run(&format!("{run} {larger} --out fresh")).ok();
        assert!(scratch.files("grown") == scratch.files("fresh"), "{run} {larger}");
        scratch.run(&format!("{run} {smaller} --out grown")).refused(&["different run", "--force"]);
    }
}

#[test]
fn runs_of_the_first_release_grow_whether_finished_or_stopped() {
    for (name, run) in [
        ("coin-sample", "coin sample --coins 40,7,3 --games 20000"),
        ("dice-sample-stopped", "dice sample --games 4M"),
        ("cards-sample", "cards sample --hand KKAA --pickup discard,seat-order --games 300"),
    ] {
        let scratch = Scratch::new();
        let saved = std::fs::read(repository(&format!("tests/data/format-1/{name}.json")));
        scratch.write("grown/run.json", saved.unwrap());
        scratch.run(&format!("{run} --out grown")).told(&["Keeping what", "seed 1"]);
        scratch.run(&format!("{run} --seed 1 --out fresh")).ok();
        for table in ["summary.csv", "by-lead.csv", "lengths.csv"] {
            assert_eq!(
                scratch.read(&format!("grown/{table}")),
                scratch.read(&format!("fresh/{table}"))
            );
        }
    }
}

#[test]
fn only_the_rest_is_played_and_a_stop_on_the_way_loses_nothing() {
    let scratch = Scratch::new();
    scratch.run("dice sample --games 600k --seed 1 --out run --table convergence").ok();
    let smaller = scratch.read("run/run.json");
    {
        let method = Method::Sample { games: 1 << 40, seed: 1 };
        let experiment = Experiment::new(vec![Rules::Dice(Default::default())], method);
        let mut folder = Folder::open(scratch.path("run")).unwrap();
        let mut run = folder.resume(Run::new(experiment, Shard::WHOLE).unwrap(), false).unwrap();
        assert_eq!(run.progress().games, 2 * 262_144);
        let options = warodds::Options::new(Some(1), Kernel::Auto).unwrap();
        run.play(options, Some(&mut folder), |_| ControlFlow::Break(())).unwrap();
        assert!(folder.take_notices()[0].contains("convergence.csv"));
    }
    assert_eq!(scratch.listing("run"), "run.before-growing.json run.json");
    assert_eq!(scratch.read("run/run.before-growing.json"), smaller);
    assert!(Run::load(scratch.path("run")).unwrap().progress().games >= 2 * 262_144);
}

/// Plays the first blocks of a run into `stopped`, growing what is there.
fn stop_after(scratch: &Scratch, blocks: u64, starts: &[u32], games: u64, shard: Shard) {
    let rules = starts.iter().map(|&start| Rules::Dice(dice::Rules::new(5, start, 6, 2)));
    let experiment = Experiment::new(rules.collect(), Method::Sample { games, seed: 1 });
    let mut folder = Folder::open(scratch.path("stopped")).unwrap();
    let mut run = folder.resume(Run::new(experiment, shard).unwrap(), false).unwrap();
    let mut left = 1..blocks;
    run.step(Kernel::Auto, |_| {
        left.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
    })
    .unwrap();
    let options = warodds::Options::new(Some(1), Kernel::Plain).unwrap();
    run.play(options, Some(&mut folder), |_| ControlFlow::Break(())).unwrap();
}

#[test]
fn a_stopped_sample_is_finished_at_any_size_that_it_has_not_passed() {
    for (shard, flag) in [(Shard::WHOLE, ""), (Shard::new(2, 3).unwrap(), "--shard 2/3")] {
        for more in [0, 1, 900_000] {
            let (scratch, run) =
                (Scratch::new(), format!("dice sample --start 4,5 --seed 1 {flag}"));
            stop_after(&scratch, 2, &[4, 5], 1 << 40, shard);
            let refusal = scratch.run(&format!("{run} --games 9 --out stopped")).err;
            let least = refusal.split_once("finish it at --games ").unwrap().1.split(' ').next();
            let least: u64 = least.unwrap().parse().unwrap();
            assert!(least >= 2 * 262_144);
            scratch
                .run(&format!("{run} --games {} --out stopped", least - 1))
                .refused(&["--force"]);
            for folder in ["stopped", "fresh"] {
                scratch.run(&format!("{run} --games {} --out {folder}", least + more)).ok();
            }
            assert!(scratch.files("stopped") == scratch.files("fresh"), "{flag} {more}");
        }
    }
}

#[test]
fn after_an_abandoned_growth_the_first_command_gets_its_run_back() {
    for starts in [&[5][..], &[4, 5]] {
        let (scratch, first) = (Scratch::new(), "dice sample --games 300k --seed 1 --out stopped");
        scratch.run(first).ok();
        let before = scratch.files("stopped");
        stop_after(&scratch, 3, starts, 1 << 40, Shard::WHOLE);
        let abandoned = scratch.read("stopped/run.json");
        scratch.run(first).told(&["Going back", "run.replaced-1.json"]);
        let mut after = scratch.files("stopped");
        assert_eq!(after.remove("run.replaced-1.json").unwrap(), abandoned.as_bytes());
        assert!(after == before);
    }
}

#[test]
fn a_stopped_growth_refuses_any_other_size_that_it_has_passed() {
    let (scratch, run) = (Scratch::new(), "dice sample --seed 1 --out stopped --games");
    scratch.run(&format!("{run} 300k")).ok();
    stop_after(&scratch, 5, &[5], 1 << 40, Shard::WHOLE);
    let before = scratch.files("stopped");
    for games in ["200k", "300001", "1M"] {
        let ways_on = ["finish it at --games", "go back to", "--games 300000", "--force"];
        scratch.run(&format!("{run} {games}")).refused(&ways_on);
    }
    assert!(scratch.files("stopped") == before);
}

#[test]
fn the_run_from_before_a_growth_outlives_its_run_json() {
    let first = "dice sample --games 300k --seed 1 --out stopped";
    for (next, home) in [("dice solve --out stopped", "run.replaced-1.json"), (first, "run.json")] {
        let scratch = Scratch::new();
        scratch.run(first).ok();
        let smaller = scratch.read("stopped/run.json");
        stop_after(&scratch, 3, &[5], 1 << 40, Shard::WHOLE);
        std::fs::remove_file(scratch.path("stopped/run.json")).unwrap();
        scratch.run(next).ok();
        assert_eq!(scratch.read(&format!("stopped/{home}")), smaller);
    }
}

#[test]
fn force_keeps_a_drawn_seed_only_to_go_on_with_its_run() {
    let scratch = Scratch::new();
    let seed_after = |flags: &str| {
        scratch.run(&format!("dice sample --out d {flags}")).ok();
        parse_csv(&scratch.read("d/summary.csv"))[0]["seed"].clone()
    };
    let first = seed_after("--games 10");
    assert_eq!(seed_after("--games 20 --force"), first);
    assert_ne!(seed_after("--games 20 --sides 8 --force"), first);
}

#[test]
fn a_shard_whose_blocks_would_change_does_not_grow() {
    let (scratch, run) = (Scratch::new(), "coin sample --games 9 --seed 1 --shard 1/2 --out part");
    scratch.run(&format!("{run} --coins 3,4")).ok();
    scratch
        .run(&format!("{run} --coins 4,3"))
        .refused(&["at other places in the sweep", "merge the shards first"]);
}
