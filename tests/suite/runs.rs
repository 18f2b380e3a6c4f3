//! The run flags, and the forms of a table.

use crate::support::{Finished, Scratch, rows, warodds};
use std::io::Read;

#[test]
fn what_is_past_a_limit_or_makes_no_sense_is_refused_before_anything_is_written() {
    for (arguments, cause) in [
        ("coin enumerate --coins 25", "limit is 24"),
        ("coin enumerate --coins 0", "1 to 1000"),
        ("coin sample --coins 1001", "1 to 1000"),
        ("coin sample --coins 1-1000 --down 0-10", "10000"),
        ("coin sample --games 1.1e14", "10^14"),
        ("coin sample --coins 1,000", "comma between the thousands"),
        ("coin sample --down 5-1,000", "comma between the thousands"),
        ("coin sample --games 1,000", "no commas"),
        ("coin sample --threshold most", "0.95 or 95%"),
        ("coin sample --games 0", "10^14"),
        ("coin sample --precision 1e-9", "10^14"),
        ("coin sample --seed 1000000000000000", "15 digits"),
        ("coin sample --confidence 95", "between 0 and 1"),
        ("coin sample --threshold NaN", "from 0 to 1"),
        ("coin sample --threads 0", "--threads"),
        ("coin sample --max-rounds 0", "limit"),
        ("coin sample --table positions", "no table `positions`"),
        ("coin sample --shard 1/2", "--seed is needed"),
        ("coin enumerate --shard 3/2", "no shard 3 of 2"),
        ("coin enumerate --p1 HQ", "coin 2 is 'Q'"),
        ("coin sample --coins 3 --p2 HHHH", "use --coins 4"),
        ("coin sample --p2-coins 3 --p2 HHHH", "use --p2-coins 4"),
        ("coin enumerate --coins 30 --p1 HH", "58 unknown coins"),
        ("coin enumerate --coins 1 --p2-coins 33", "limit is 32"),
        ("coin sample --table by-army", "`coin enumerate` has it"),
        ("coin enumerate --leader heads,first-pass --table by-bias", "needs --leader heads"),
        ("coin sample --leader first-pass --table by-heads", "needs --leader heads"),
        ("dice sample --points 101", "1 to 100"),
        ("dice solve --start 10", "1 to 9"),
        ("dice solve --sides 1", "no game could end"),
        ("dice solve --sides 101", "2 to 100"),
        ("cards sample --pickup random", "seat-order"),
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("{arguments} --out here")).refused(&[cause]);
        assert!(!scratch.path("here").exists(), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly_in_every_format() {
    for format in ["text", "csv", "json"] {
        let scratch = Scratch::new();
        let mut child = scratch
            .command(&format!("coin enumerate --coins 24 --table positions --format {format}"))
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
        assert_eq!(Finished::from(child.wait_with_output().unwrap()).ok().err, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let finished = Finished::from(
        Scratch::new().command("coin enumerate --format csv").stdout(full).output().unwrap(),
    );
    assert_eq!(finished.code, Some(1));
    assert!(finished.err.contains("No space left"), "{}", finished.err);
}

#[test]
fn csv_holds_nothing_that_a_spreadsheet_would_alter_and_json_agrees_with_it() {
    for run in [
        "coin enumerate --coins 2",
        "coin sample --games 8 --max-rounds 1 --seed 999999999999999",
        "dice solve --points 100 --sides 2 --double-steals 0",
        "cards sample --hand 2222333344445555 --games 8 --seed 1",
    ] {
        let json: Vec<serde_json::Value> =
            serde_json::from_str(&warodds(&format!("{run} --format json")).ok().out).unwrap();
        for (column, cell) in &rows(run)[0] {
            assert!(json[0].get(column).is_some(), "{column}");
            match cell.parse::<f64>() {
                Ok(number) => {
                    assert!(
                        cell.chars().all(|character| "-.0123456789".contains(character)),
                        "{cell}"
                    );
                    assert!(cell.chars().filter(char::is_ascii_digit).count() <= 15, "{cell}");
                    assert_ne!(cell.split_once('.').map(|(_, places)| places.len()), Some(3));
                    assert_eq!(json[0][column].as_f64(), Some(number));
                }
                Err(_) => assert!(
                    !cell.contains(['/', ':'])
                        && json[0][column].as_str().unwrap_or_default() == cell
                ),
            }
        }
        let [point, comma] = ["", "--decimal-comma"]
            .map(|flag| warodds(&format!("{run} --format csv {flag}")).ok().out);
        assert_eq!(comma, point.replace(',', ";").replace('.', ","));
    }
}

#[test]
fn a_table_too_long_for_a_spreadsheet_brings_a_warning() {
    assert!(
        warodds("coin enumerate --coins 10 --table positions --format csv")
            .ok()
            .err
            .contains("1,048,576")
    );
}

#[test]
fn a_precision_sets_the_number_of_games() {
    assert_eq!(rows("dice sample --precision 0.01 --seed 1")[0]["games"], "9604");
}

#[test]
fn flags_are_read_as_people_type_them() {
    let output = |flags: &[&str]| {
        let scratch = Scratch::new();
        let mut command = scratch.command("coin sample --seed 1 --out here");
        Finished::from(command.args(flags).output().unwrap()).ok();
        scratch.files("here")
    };
    let with = |[threshold, confidence, precision, tiebreak]: [&str; 4]| {
        output(&[
            "--threshold",
            threshold,
            "--confidence",
            confidence,
            "--precision",
            precision,
            "--tiebreak",
            tiebreak,
        ])
    };
    let clean = with(["0.57", "0.999", "0.007", "heads,coins"]);
    assert!(with(["57%", "99.9%", "0.7%", "heads, coins"]) == clean);
    assert!(with(["0,57", "99,9 %", " 0,007", " Heads ,COINS "]) == clean);
    warodds("coin play random --coins 1,000").refused(&["comma between the thousands"]);
}

#[test]
fn every_help_has_an_example_and_completions_name_the_commands() {
    let games = [
        "coin",
        "coin play",
        "coin enumerate",
        "coin sample",
        "dice",
        "dice play",
        "dice sample",
        "dice solve",
        "cards",
        "cards play",
        "cards sample",
    ];
    for command in ["", "study", "merge", "report", "completions"].iter().chain(&games) {
        let help = warodds(&format!("{command} --help")).ok().out;
        assert!(
            help.split_once("Example")
                .is_some_and(|(_, rest)| rest.contains(&format!("warodds {command}"))),
            "{command}"
        );
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(warodds(&format!("completions {shell}")).ok().out.contains("double-steals"));
    }
}

#[test]
fn every_bad_setting_is_named_at_once() {
    let flags = "--points 0 --sides 101 --games many --confidence 2 --threads 0 --table by-heads";
    let refusal = warodds(&format!("dice sample {flags}"));
    assert_eq!(refusal.err.lines().filter(|line| line.starts_with("error: ")).count(), 6);
    refusal.refused(&[
        "--points 0",
        "--sides 101",
        "--games:",
        "--confidence 2",
        "--threads:",
        "by-heads",
    ]);
    warodds("coin play HQ TZ --max-rounds 0").refused(&[
        "Player 1's",
        "Player 2's",
        "--max-rounds",
    ]);
}
