//! `run.json`, format 1, as described in docs/run-json.md. Every later release must still read it.

use crate::engine::Shard;
use crate::error::{Error, Result};
use crate::experiment::Experiment;
use crate::games::Rules;
use crate::method::Method;
use crate::random::STREAM_VERSION;
use crate::run::{Part, Run};
use crate::stats::{Counts, Example, ExampleKind, Holding, Tally};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

pub(crate) const RUN_FILE: &str = "run.json";
const FORMAT: u32 = 1;

/// The part that every format shares.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    format: u32,
    stream: u32,
    finished: bool,
    shard: Shard,
    method: Method,
    #[serde(deserialize_with = "Option::deserialize")]
    max_rounds: Option<u64>,
    confidence: f64,
    threshold: f64,
    combinations: Vec<Combination>,
    /// Over the document as it is written without this field.
    #[serde(skip_serializing)]
    checksum: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Combination {
    rules: Rules,
    blocks_done: u64,
    cells: Vec<Cell>,
    /// Each length that occurred, as its distance from the one before.
    length_steps: Vec<u64>,
    length_games: Vec<u64>,
    standoffs: u64,
    examples: BTreeMap<ExampleKind, Example>,
}

/// Both holdings, the games of each outcome, and their rounds.
type Cell = (u32, u32, u64, u64, u64, u64, u64, u64);

pub(super) fn write(run: &Run, finished: bool, out: &mut dyn Write) -> io::Result<()> {
    let Experiment { method, max_rounds, confidence, threshold, ref rules } = run.experiment;
    let document = Document {
        format: FORMAT,
        stream: STREAM_VERSION,
        finished,
        shard: run.shard,
        method,
        max_rounds,
        confidence,
        threshold,
        combinations: rules
            .iter()
            .zip(&run.parts)
            .map(|(rules, part)| Combination::new(rules, part))
            .collect(),
        checksum: 0,
    };
    let unsealed = serde_json::to_vec(&document)?;
    out.write_all(&unsealed[..unsealed.len() - 1])?;
    writeln!(out, ",\"checksum\":{}}}", crc32fast::hash(&unsealed))
}

impl Run {
    /// Reads the `run.json` in a folder. A damaged one is an error, and is left as it is.
    pub fn load(folder: impl AsRef<Path>) -> Result<Self> {
        let (folder, path) = (folder.as_ref(), folder.as_ref().join(RUN_FILE));
        if !path.is_file() {
            return Err(Error::unusable(
                folder,
                if folder.is_dir() { "holds no run.json" } else { "is not a folder" },
            ));
        }
        let bytes = std::fs::read(&path).map_err(Error::io("read", &path))?;
        parse(&encoding_rs::UTF_8.decode(&bytes).0)
            .map_err(|problem| Error::unusable(&path, problem))
    }
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("is damaged ({cause}); restore it, or play its run again with --force")
}

fn unknown(cause: impl std::fmt::Display) -> String {
    format!(
        "is from a newer warodds, or not from warodds at all ({cause}); upgrade warodds, or choose another folder"
    )
}

/// A name that this release has never heard of is no sign of damage.
fn unreadable(error: serde_json::Error) -> String {
    match error.to_string().split_once(", expected") {
        Some((cause, _)) if cause.starts_with("unknown ") => {
            unknown(cause.replacen("variant", "name", 1))
        }
        _ => damaged(error),
    }
}

fn parse(text: &str) -> std::result::Result<Run, String> {
    let format = match serde_json::from_str(text) {
        Ok(Version { format }) => format,
        Err(error) if error.is_data() && !text.contains("\"combinations\"") => {
            return Err(unknown("it has no format number"));
        }
        Err(error) => return Err(damaged(error)),
    };
    if format > FORMAT {
        return Err(format!(
            "is of the newer format {format}, and this warodds reads format {FORMAT}; upgrade warodds"
        ));
    }
    let document: Document = serde_json::from_str(text).map_err(unreadable)?;
    if document.stream > STREAM_VERSION {
        return Err(format!("uses the newer random stream {}; upgrade warodds", document.stream));
    }
    if crc32fast::hash(&serde_json::to_vec(&document).map_err(damaged)?) != document.checksum {
        return Err(damaged("its checksum does not match what it holds"));
    }

    let Document {
        finished, shard, method, max_rounds, confidence, threshold, combinations, ..
    } = document;
    let rules = combinations.iter().map(|combination| combination.rules.clone()).collect();
    let mut run = Run::new(Experiment { rules, method, max_rounds, confidence, threshold }, shard)
        .map_err(unknown)?;
    for ((combination, workload), part) in
        combinations.into_iter().zip(&run.workloads).zip(&mut run.parts)
    {
        let is_whole = shard == Shard::WHOLE && combination.blocks_done == workload.blocks;
        let fits = |games: u128| {
            if is_whole { games == workload.games.into() } else { games <= workload.games.into() }
        };
        if combination.blocks_done > workload.blocks
            || !combination.games_if_consistent().is_some_and(fits)
        {
            return Err(damaged("its counts do not add up"));
        }
        *part = combination.into_part();
    }
    if finished && !run.is_finished() {
        return Err(damaged("`finished` disagrees with `blocks_done`"));
    }
    Ok(run)
}

impl Combination {
    fn new(rules: &Rules, Part { blocks_done, tally }: &Part) -> Self {
        let cell = |(&Holding(p1, p2), c): (_, &Counts)| {
            (p1, p2, c.p1_wins, c.p2_wins, c.ties, c.endless, c.unfinished, c.total_rounds)
        };
        let mut before = 0;
        Self {
            rules: rules.clone(),
            blocks_done: *blocks_done,
            cells: tally.cells.iter().map(cell).collect(),
            length_steps: tally
                .lengths
                .keys()
                .map(|&rounds| rounds - std::mem::replace(&mut before, rounds))
                .collect(),
            length_games: tally.lengths.values().copied().collect(),
            standoffs: tally.standoffs,
            examples: tally.examples.clone(),
        }
    }

    fn lengths(&self) -> impl Iterator<Item = (u64, u64)> {
        let rounds = self.length_steps.iter().scan(0u64, |rounds, &step| {
            *rounds = rounds.saturating_add(step);
            Some(*rounds)
        });
        rounds.zip(self.length_games.iter().copied())
    }

    /// The number of games, if the cells and the lengths tell of the same games and rounds.
    fn games_if_consistent(&self) -> Option<u128> {
        let (mut ended, mut others, mut rounds) = (0, 0, 0u64);
        for &(_, _, p1_wins, p2_wins, ties, endless, unfinished, total_rounds) in &self.cells {
            ended += u128::from(p1_wins) + u128::from(p2_wins) + u128::from(ties);
            others += u128::from(endless) + u128::from(unfinished);
            rounds = rounds.checked_add(total_rounds)?;
        }
        let mut unexplained = ended;
        for (length, games) in self.lengths() {
            unexplained = unexplained.checked_sub(games.into())?;
            rounds = rounds.checked_sub(length.checked_mul(games)?)?;
        }
        (unexplained == 0 && rounds == 0).then_some(ended + others)
    }

    fn into_part(self) -> Part {
        let cells = self.cells.iter().map(
            |&(p1, p2, p1_wins, p2_wins, ties, endless, unfinished, total_rounds)| {
                (
                    Holding(p1, p2),
                    Counts { p1_wins, p2_wins, ties, endless, unfinished, total_rounds },
                )
            },
        );
        let (cells, lengths) = (cells.collect(), self.lengths().collect());
        Part {
            blocks_done: self.blocks_done,
            tally: Tally { cells, lengths, standoffs: self.standoffs, examples: self.examples },
        }
    }
}
