//! Whatever a user does to a folder between commands, no byte of theirs is lost.

use crate::support::Scratch;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::collections::BTreeMap;
use std::fs;

const RUNS: &[&str] = &[
    "coin sample --coins 3 --seed 1 --games 20",
    "coin sample --coins 3 --seed 1 --games 20",
    "coin sample --coins 3 --seed 1 --games 40",
    "coin sample --coins 3,2 --seed 1 --games 40",
    "coin sample --coins 3 --seed 1 --games 20 --shard 1/2",
    "coin enumerate --coins 2",
    "merge d",
];
const FLAGS: &[&str] = &[
    "",
    "--force",
    "--force --table course",
    "--table course",
    "--table games",
    "--decimal-comma",
    "--threshold 0.5",
];

/// Names that warodds uses, and names that look like those.
const NAMES: &[&str] = &[
    "summary.csv",
    "games.csv",
    "course.csv",
    "examples.csv",
    "run.json",
    "run.before-growing.json",
    "run.unsaved.json",
    "run.replaced-1.json",
    "summary.replaced-1.csv",
    "README.md",
    "report.html",
    "report.xlsx",
    "charts/coin-by-lead.svg",
    "charts/mine.svg",
    ".summary.csv.BACKUP",
    ".README.md.261229",
    ".warodds.lock",
    ".warodds.record",
    ".warodds.course",
    ".warodds.solutions",
    ".warodds.temporary-1",
];

#[derive(Clone, Debug)]
enum Step {
    Command(String),
    /// Adds a line to some file, or else changes one of its bytes.
    Edit {
        file: Index,
        byte: Option<Index>,
    },
    Add(&'static str),
    Copy(Index, &'static str),
    Remove(Index),
    /// Makes it a folder of an earlier release.
    RemoveRecord,
}

fn step() -> impl Strategy<Value = Step> {
    let run =
        (select(RUNS), select(FLAGS)).prop_map(|(run, flags)| format!("{run} {flags} --out d"));
    let report = select(&["report d", "report d --force"][..]).prop_map(str::to_owned);
    prop_oneof![
        6 => run.prop_map(Step::Command),
        3 => report.prop_map(Step::Command),
        4 => any::<(Index, Option<Index>)>().prop_map(|(file, byte)| Step::Edit { file, byte }),
        3 => select(NAMES).prop_map(Step::Add),
        1 => (any::<Index>(), select(NAMES)).prop_map(|(file, name)| Step::Copy(file, name)),
        1 => any::<Index>().prop_map(Step::Remove),
        1 => Just(Step::RemoveRecord),
    ]
}

/// A folder, and the contents of the files that its user has made or changed.
struct User {
    scratch: Scratch,
    mine: Vec<Vec<u8>>,
}

impl User {
    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.scratch.files_below("d")
    }

    fn pick(&self, index: &Index) -> Option<(String, Vec<u8>)> {
        let files: Vec<_> = self.files().into_iter().collect();
        (!files.is_empty()).then(|| index.get(&files).clone())
    }

    fn save(&mut self, name: &str, bytes: Vec<u8>) {
        self.scratch.write(&format!("d/{name}"), &bytes);
        self.mine.push(bytes);
    }

    fn act(&mut self, step: &Step, number: usize) -> Option<()> {
        let note = format!("my note {number}\n").into_bytes();
        match step {
            Step::Command(_) => unreachable!("commands are warodds's steps"),
            Step::Edit { file, byte } => {
                let (name, mut bytes) = self.pick(file)?;
                match byte {
                    Some(byte) if !bytes.is_empty() => *byte.get_mut(&mut bytes) = 0xFF,
                    _ => bytes.extend(note),
                }
                self.save(&name, bytes);
            }
            Step::Add(name) => self.save(name, note),
            Step::Copy(file, name) => self.save(name, [self.pick(file)?.1, note].concat()),
            Step::Remove(file) => {
                fs::remove_file(self.scratch.path("d").join(self.pick(file)?.0)).ok()?
            }
            Step::RemoveRecord => fs::remove_file(self.scratch.path("d/.warodds.record")).ok()?,
        }
        Some(())
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200, ..Default::default() })]

    #[test]
    fn no_command_loses_what_the_user_made_or_changed(steps in prop::collection::vec(step(), 10..25)) {
        let mut user = User { scratch: Scratch::new(), mine: Vec::new() };
        user.scratch.run(&format!("{} --out d", RUNS[0])).ok();
        for (number, step) in steps.iter().enumerate() {
            let Step::Command(command) = step else {
                user.act(step, number);
                let files = user.files();
                user.mine.retain(|bytes| files.values().any(|held| held == bytes));
                continue;
            };
            let before = user.files();
            let finished = user.scratch.run(command);
            let after = user.files();
            prop_assert!(matches!(finished.code, Some(0 | 2)), "{command}: {}", finished.err);
            prop_assert!(finished.code == Some(0) || after == before, "{command} was refused, but changed files");
            for bytes in &user.mine {
                let (name, _) = after.iter().find(|(_, held)| *held == bytes).unwrap_or_else(|| panic!("{command} lost a file"));
                let is_moved = before.get(name) != Some(bytes);
                let is_told = finished.err.contains(name) || finished.err.contains("under new names");
                prop_assert!(!is_moved || is_told, "{command} moved a file to {name} in silence");
            }
        }
    }
}
