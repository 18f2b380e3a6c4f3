//! What every game must do: give the same bytes however its work is done.

use crate::support::{Files, Scratch, native_program, number, parse_csv, rows};
use proptest::prelude::*;
use std::sync::LazyLock;

/// Between them these reach every kernel, its rare paths and its edges.
const RUNS: &[&str] = &[
    "coin enumerate --coins 1-8 --tiebreak heads,coins --down 0-2",
    "coin sample --coins 1,2,6,15-17,31,32 --tiebreak heads,coins --down 0,1,5,70 --games 3001 --seed 1",
    "coin sample --coins 33,63-65,130 --tiebreak heads,coins --down 0,1,9,13,14,55,56,200 --games 101 --seed 1",
    "coin sample --coins 1000 --down 1,33 --games 20 --seed 1",
    "coin sample --coins 9,30,34 --down 0,1 --max-rounds 41 --games 5000 --seed 1",
    "coin sample --coins 33 --down 0,1 --max-rounds 200 --games 20000 --seed 1",
    "coin sample --coins 1,6,31 --p2-coins 1,7,32,33 --p1 x,H --down 0,1,70 --leader heads,first-pass --max-rounds 5000 --games 201 --seed 1",
    "coin sample --coins 70 --p2-coins 3,130 --p2 xHT --leader heads,first-pass --max-rounds 5000 --games 101 --seed 1",
    "coin enumerate --coins 32 --p1 HTTHHTHTTHHTHTHHHTTTHTHTTHx --p2 TTHHTHHTHTHHTTTHHTHTHHxxTHH --leader heads,first-pass",
    "coin sample --games 1 --seed 1",
    "coin sample --games 1000003 --seed 1",
    "dice sample --points 1,2,7 --sides 2,6,17,100 --double-steals 0-3,200 --games 2001 --seed 1",
    "dice sample --points 100 --start 1,100,199 --double-steals 0,2,199 --games 70 --seed 1",
    "dice sample --points 100 --sides 2 --double-steals 0 --games 70 --seed 1",
    "dice sample --games 1 --seed 1",
    "dice sample --games 1000003 --seed 1",
    "cards sample --down 0,1,3,30 --pickup shuffled,discard,winner-first,seat-order,newest-first,loser-first,high-first,as-laid --short lose,last-card,keep-card,tie,both-fewer --max-rounds 3000 --games 61 --seed 1",
    "cards sample --pickup shuffled,discard,winner-first,seat-order --max-rounds 60 --games 1000 --seed 1",
    "cards sample --hand AAAA --down 1,3 --pickup shuffled,discard,newest-first --max-rounds 3000 --games 300 --seed 1",
    "cards sample --hand 22223333444455556666777788889999TTTTJJJJQQQQKKKKAA --pickup shuffled,discard --games 300 --seed 1",
    "cards sample --ranks 2,31 --suits 1,2 --jokers 0,1,2,3 --down 0,3,6,7 --pickup shuffled,discard,newest-first --max-rounds 3000 --games 40 --seed 1",
    "cards sample --ranks 2 --suits 32 --down 0,3,30 --pickup shuffled,discard,winner-first --short lose,keep-card --max-rounds 3000 --games 100 --seed 1",
    "cards sample --ranks 2,25 --suits 3,10 --down 0,3,52 --pickup shuffled,discard,newest-first,high-first --short lose,keep-card --max-rounds 20000 --games 9 --seed 1",
    "cards sample --ranks 2 --suits 125 --down 0,1,40 --pickup shuffled,discard,winner-first --short last-card,both-fewer --max-rounds 3000 --games 40 --seed 1",
    "cards enumerate --ranks 2 --suits 2 --jokers 64 --hand AAKK --pickup seat-order --down 1",
    "cards enumerate --ranks 2-3 --suits 1,3 --jokers 0-1 --down 0,1 --pickup seat-order,high-first,newest-first --short lose,both-fewer --max-rounds 30",
    "cards enumerate --ranks 4 --suits 3 --hand AAKJ --pickup loser-first --down 1",
    "cards sample --leader sum --ranks 13,100 --suits 2 --jokers 0,2 --max-rounds 9000 --games 100 --seed 1",
    "cards sample --lowest beats-highest --ranks 2,9,20 --jokers 0,2 --down 1,3,9 --pickup shuffled,discard,winner-first,high-first,as-laid --short lose,keep-card --max-rounds 3000 --games 21 --seed 1",
    "cards enumerate --lowest beats-highest --leader sum --ranks 3,4 --suits 2 --down 0,1 --pickup as-laid,high-first,loser-first",
    "cards sample --games 1 --seed 1",
    "cards sample --games 17000 --seed 1",
];

#[test]
fn every_kernel_and_thread_count_gives_the_bytes_of_the_rule_book() {
    let has_neon = warodds::Kernel::available().contains(&warodds::Kernel::Neon);
    assert_eq!(has_neon, cfg!(target_arch = "aarch64"));
    for run in RUNS {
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
