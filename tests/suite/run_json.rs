//! Stored runs open in every later release, and damaged ones never do.
//!
//! The fixtures are what a release wrote. Never regenerate them; add a folder for a new format.

use crate::support::{Scratch, repository};
use serde_json::Value;
use std::fs;
use warodds::Run;

/// Each fixture's name and the command that wrote it. The `stopped` ones were interrupted.
const FORMAT_1: &[(&str, &str)] = &[
    ("coin-enumerate", "coin enumerate --coins 2,6 --tiebreak coins"),
    ("coin-enumerate-stopped", "coin enumerate --coins 13"),
    ("coin-sample", "coin sample --coins 3,40 --games 100 --seed 1"),
    ("dice-sample-stopped", "dice sample --games 3M --seed 1"),
    ("dice-solve", "dice solve --start 1,5"),
    (
        "cards-sample",
        "cards sample --hand AAKK --pickup discard,seat-order --games 20 --seed 1 --threshold 0.5",
    ),
];

const FORMAT_2: &[(&str, &str)] = &[
    ("coin-known", "coin enumerate --p1 H?T,T --p2 T --leader heads,first-pass"),
    ("coin-known-stopped", "coin enumerate --coins 13 --p1 HT --leader first-pass"),
    ("coin-unequal", "coin sample --coins 3,40 --p2-coins 3,5 --games 100 --seed 1"),
    (
        "cards-deck",
        "cards sample --ranks 20 --suits 2 --jokers 1 --hand 20,X,5 --short tie --games 20 --seed 1",
    ),
    ("cards-enumerate", "cards enumerate --ranks 3 --down 0 --pickup loser-first"),
];

fn fixture(name: &str) -> String {
    let read =
        |format| fs::read_to_string(repository(&format!("tests/data/format-{format}/{name}.json")));
    read(1).or_else(|_| read(2)).unwrap()
}

#[test]
fn every_format_resumes_to_the_tables_of_a_fresh_run() {
    for (name, run) in FORMAT_1.iter().chain(FORMAT_2) {
        let scratch = Scratch::new();
        scratch.write("stored/run.json", fixture(name));
        let is_stopped = name.ends_with("stopped");
        assert!(
            *name == "dice-solve"
                || Run::load(scratch.path("stored")).unwrap().progress().games > 0
        );
        let resumed = scratch.run(&format!("{run} --out stored")).ok();
        assert!(
            resumed.err.contains(if is_stopped { "Resuming" } else { "nothing to play" }),
            "{name}: {}",
            resumed.err
        );
        scratch.run(&format!("{run} --out fresh")).ok();
        assert!(scratch.files("stored") == scratch.files("fresh"), "{name}");
    }
}

#[test]
fn a_stored_shard_merges_with_a_fresh_one() {
    for (name, run) in [
        ("coin-enumerate-shard", "coin enumerate --coins 3,12"),
        ("coin-known-shard", "coin enumerate --coins 11 --p1 H"),
    ] {
        let scratch = Scratch::new();
        scratch.write("first/run.json", fixture(name));
        scratch.run(&format!("{run} --shard 2/2 --out second")).ok();
        scratch.run("merge first second --out merged").ok();
        scratch.run(&format!("{run} --out whole")).ok();
        assert!(scratch.files("merged") == scratch.files("whole"));
    }
}

/// Copies of `value`, each with one number changed or one field or element gone.
fn damaged_copies(value: &Value) -> Vec<Value> {
    let mut copies = Vec::new();
    match value {
        Value::Number(number) => {
            copies.push(number.as_u64().map_or(0.25.into(), |number| (number + 1).into()))
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                let replaced =
                    damaged_copies(item).into_iter().map(|copy| vec![copy]).chain([vec![]]);
                copies.extend(
                    replaced.map(|middle| {
                        [&items[..index], &middle, &items[index + 1..]].concat().into()
                    }),
                );
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                let mut rest = fields.clone();
                rest.remove(name);
                let with = |copy| {
                    rest.clone().into_iter().chain([(name.clone(), copy)]).collect::<Value>()
                };
                copies.extend(damaged_copies(field).into_iter().map(with));
                copies.push(rest.into());
            }
        }
        _ => {}
    }
    copies
}

#[test]
fn any_cut_changed_count_or_missing_field_is_an_error() {
    let scratch = Scratch::new();
    let opens = |text: &str| {
        scratch.write("run/run.json", text);
        Run::load(scratch.path("run")).is_ok()
    };
    for name in ["coin-enumerate", "cards-sample", "dice-solve", "coin-known"] {
        let text = fixture(name);
        let value: Value = serde_json::from_str(&text).unwrap();
        assert!(
            opens(&format!("\u{feff}{value:#}").replace('\n', "\r\n")),
            "an editor's layout is no damage"
        );
        assert!((0..text.trim_end().len()).all(|length| !opens(&text[..length])));
        for copy in damaged_copies(&value) {
            assert!(!opens(&copy.to_string()), "{copy}");
        }
    }
}

#[test]
fn a_damaged_file_is_reported_and_left_as_it_is() {
    let (scratch, damaged) =
        (Scratch::new(), fixture("coin-sample").replace("\"games\":100", "\"games\":101"));
    scratch.write("run/run.json", &damaged);
    scratch.run("coin sample --coins 3,40 --games 101 --out run").refused(&["run.json", "damaged"]);
    scratch.run("report run").refused(&["run.json", "damaged"]);
    assert_eq!(Vec::from_iter(scratch.files("run").into_values()), [damaged.into_bytes()]);
}

#[test]
fn what_this_release_does_not_know_is_not_called_damage() {
    let changed = |from, to| fixture("cards-sample").replace(from, to);
    for (text, cause) in [
        (changed("\"cards\"", "\"chess\""), "`chess`"),
        (changed("\"discard\"", "\"sleeve\""), "`sleeve`"),
        (changed("\"down\":3", "\"down\":3,\"trumps\":1"), "`trumps`"),
        ("{\"steps\": [\"build\"]}".to_owned(), "no format number"),
    ] {
        let scratch = Scratch::new();
        scratch.write("run/run.json", text);
        let refusal = scratch.run("dice solve --out run");
        assert!(!["damaged", "--force"].iter().any(|word| refusal.err.contains(word)), "{cause}");
        refusal.refused(&["newer warodds, or not from warodds", cause]);
    }
}
