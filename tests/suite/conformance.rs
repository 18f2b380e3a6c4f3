//! What every game must do: give the same bytes however its work is done.

use crate::support::{Files, Scratch, native_program, number, parse_csv, rows};
use proptest::prelude::*;
use std::sync::LazyLock;

/// A command on each line. Between them they reach every kernel, its rare paths and its edges.
const RUNS: &str = include_str!("../data/conformance.txt");

#[test]
fn every_kernel_and_thread_count_gives_the_bytes_of_the_rule_book() {
    let has_neon = warodds::Kernel::available().contains(&warodds::Kernel::Neon);
    assert_eq!(has_neon, cfg!(target_arch = "aarch64"));
    for run in RUNS.lines() {
        let scratch = Scratch::new();
        let plain = format!("{run} --kernel plain --threads 2 --table course --out plain");
        scratch.run_natively(&plain).ok();
        // The kernels are compiled once with a follower of the course and once without.
        let tables = |folder: &str| {
            let mut files = scratch.files(folder);
            files.retain(|name, _| !name.contains("course") && !name.starts_with('.'));
            files
        };
        let tuned = warodds::Kernel::available()
            .into_iter()
            .filter(|&kernel| kernel != warodds::Kernel::Plain);
        for (kernel, threads) in
            tuned.zip([1, 3, 8]).take(if native_program().is_some() { 1 } else { 3 })
        {
            let run = format!("{run} --kernel {kernel} --threads {threads}");
            scratch.run(&format!("{run} --out {kernel}")).ok();
            assert!(tables(&kernel.to_string()) == tables("plain"), "{run}");
            scratch.run(&format!("{run} --table course --out {kernel}-course")).ok();
            assert!(scratch.files(&format!("{kernel}-course")) == scratch.files("plain"), "{run}");
        }

        let total = |table: &str, column| {
            parse_csv(&scratch.read(&format!("plain/{table}.csv")))
                .iter()
                .map(|row| number(row, column))
                .sum::<f64>()
        };
        let ended: f64 =
            ["p1_wins", "p2_wins", "ties"].map(|column| total("summary", column)).iter().sum();
        assert_eq!(total("by-lead", "games"), total("summary", "games"), "{run}");
        assert_eq!(total("lengths", "games"), ended, "{run}");
        assert_eq!(
            ended + total("summary", "endless") + total("summary", "unfinished"),
            total("summary", "games")
        );
    }
}

#[test]
fn every_kernel_lists_the_games_of_war_as_the_rule_book_does() {
    for run in [
        "--pickup shuffled,discard --games 70",
        "--ranks 3 --games 8200",
        "--ranks 4,20 --suits 2 --jokers 1 --down 0,1 --pickup seat-order,newest-first --max-rounds 2000 --games 300",
    ] {
        let list =
            |kernel| rows(&format!("cards sample {run} --seed 4 --table games --kernel {kernel}"));
        let plain = list(warodds::Kernel::Plain);
        assert!(plain.len() >= 140);
        for kernel in warodds::Kernel::available() {
            assert!(kernel == warodds::Kernel::Plain || list(kernel) == plain, "{run} {kernel}");
        }
    }
}

#[test]
fn the_rows_of_a_combination_do_not_depend_on_the_rest_of_the_sweep() {
    for (game, flag) in [("coin", "--coins"), ("dice", "--points"), ("cards", "--down")] {
        let summary =
            |values| rows(&format!("{game} sample {flag} {values} --games 5000 --seed 9"));
        assert_eq!(summary("2-4")[1], summary("3")[0]);
        assert_eq!(summary("3")[0]["games"], "5000");
    }
}

/// Each has a handful of blocks, so that some of the shard counts exceed them.
const SHARDED: &[&str] = &[
    "coin enumerate --coins 6,12",
    "coin enumerate --coins 11 --p1 H --leader first-pass",
    "coin sample --coins 5,7 --games 400000 --seed 2",
    "dice sample --start 2,5 --games 600000 --seed 2",
    "cards sample --pickup shuffled,winner-first --games 9000 --seed 2",
    "cards enumerate --ranks 3 --down 0 --pickup newest-first",
];

/// The files of each of those runs, played whole.
static UNSHARDED: LazyLock<Vec<Files>> = LazyLock::new(|| {
    let files_of = |run| {
        let scratch = Scratch::new();
        scratch.run(&format!("{run} --out whole")).ok();
        scratch.files("whole")
    };
    SHARDED.iter().map(files_of).collect()
});

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        max_shrink_iters: 8,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_number_of_shards_in_any_order_merges_to_the_whole(order in (1..16usize).prop_flat_map(|count| Just((1..=count).collect::<Vec<_>>()).prop_shuffle())) {
        for (run, whole) in SHARDED.iter().zip(&*UNSHARDED) {
            let scratch = Scratch::new();
            for index in &order {
                scratch.run(&format!("{run} --shard {index}/{} --out {index}", order.len())).ok();
            }
            let folders: Vec<_> = order.iter().map(usize::to_string).collect();
            scratch.run(&format!("merge {} --out merged", folders.join(" "))).ok();
            prop_assert!(scratch.files("merged") == *whole, "{}", run);
        }
    }
}
