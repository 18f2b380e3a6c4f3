//! `run.json`, as described in docs/run-json.md. Every later release must read every format.
//!
//! Format 2 has the shape of format 1, and may also hold the rules that came later. A format that
//! changes the shape gets its own types beside `document`, and [`parse`] migrates them.

mod document;

use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::engine::random::STREAM_VERSION;
use crate::engine::{Method, Shard};
use crate::run::stored::{Combination, damaged, unknown};
use crate::run::{Experiment, Run};
use document::{Document, StoredMethod};
use serde::Deserialize;
use std::io::{self, Write};
use std::path::Path;

pub(crate) const RUN_FILE: &str = "run.json";
/// Holds a run while it grows, so that one that grows too far to finish can be had back.
pub(super) const BEFORE_GROWING: &str = "run.before-growing.json";
/// Holds what could not be saved while another program had `run.json` open.
pub(super) const UNSAVED: &str = "run.unsaved.json";
const NEWEST_FORMAT: u32 = 2;

/// The part that every format shares.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

pub(crate) fn write(run: &Run, finished: bool, out: &mut dyn Write) -> io::Result<()> {
    let Experiment { method, max_rounds, confidence, threshold, ref rules } = run.experiment;
    let document = Document {
        format: if run.experiment.requires_format_2() { 2 } else { 1 },
        stream: STREAM_VERSION,
        finished,
        shard: run.shard.to_string(),
        method: match method {
            Method::Enumerate => StoredMethod::Enumerate,
            Method::Sample { games, seed } => StoredMethod::Sample { games, seed },
            Method::Solve => StoredMethod::Solve,
        },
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
    let without_checksum = serde_json::to_vec(&document)?;
    out.write_all(&without_checksum[..without_checksum.len() - 1])?;
    writeln!(out, ",\"checksum\":{}}}", crc32fast::hash(&without_checksum))
}

/// Whether a text has exactly the bytes that its checksum was made from, with no layout added.
pub(super) fn is_as_written(text: &str) -> bool {
    let parts = text.strip_suffix("}\n").and_then(|text| text.rsplit_once(",\"checksum\":"));
    parts.is_some_and(|(fields, checksum)| {
        checksum == crc32fast::hash(format!("{fields}}}").as_bytes()).to_string()
    })
}

/// Reads the run in a folder's `run.json`.
pub(crate) fn load(folder: &Path) -> Result<Run> {
    Ok(Saved::load(folder, RUN_FILE)?.run)
}

/// What a `run.json` holds.
pub(crate) struct Saved {
    pub run: Run,
    /// Whether it has nothing left to play, and no table left to write.
    pub is_finished: bool,
}

impl Saved {
    pub fn load(folder: &Path, name: &str) -> Result<Self> {
        let path = folder.join(name);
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

/// A name that this release has never heard of is no sign of damage.
fn unreadable(error: serde_json::Error) -> Message {
    match error.to_string().split_once(", expected") {
        Some((cause, _)) if cause.starts_with("unknown ") => {
            unknown(cause.replacen("variant", "name", 1))
        }
        _ => damaged(error),
    }
}

pub(crate) fn parse(text: &str) -> Result<Saved, Message> {
    let format = match serde_json::from_str(text) {
        Ok(Version { format }) => format,
        Err(error) if error.is_data() && !text.contains("\"combinations\"") => {
            return Err(unknown("it has no format number"));
        }
        Err(error) => return Err(damaged(error)),
    };
    if format > NEWEST_FORMAT {
        return Err(format!(
            "is of the newer format {format}, and this warodds reads formats up to {NEWEST_FORMAT}; upgrade warodds").into());
    }
    let mut document: Document = serde_json::from_str(text).map_err(unreadable)?;
    if document.stream > STREAM_VERSION {
        return Err(
            format!("uses the newer random stream {}; upgrade warodds", document.stream).into()
        );
    }
    let rules = document.combinations.iter_mut().map(|combination| combination.rules.read());
    let rules = rules.collect::<Result<_, _>>()?;
    if crc32fast::hash(&serde_json::to_vec(&document).map_err(damaged)?) != document.checksum {
        return Err(damaged("its checksum does not match what it holds"));
    }

    let Document {
        finished, shard, method, max_rounds, confidence, threshold, combinations, ..
    } = document;
    let shard: Shard = shard.parse().map_err(damaged)?;
    let method = match method {
        StoredMethod::Enumerate => Method::Enumerate,
        StoredMethod::Sample { games, seed } => Method::Sample { games, seed },
        StoredMethod::Solve => Method::Solve,
    };
    let mut run = Run::new(Experiment { rules, method, max_rounds, confidence, threshold }, shard)
        .map_err(unknown)?;
    for (combination, part) in combinations.into_iter().zip(&mut run.parts) {
        *part = combination.into_part();
    }
    if !run.adds_up() {
        return Err(damaged("its counts do not add up"));
    }
    if finished && !run.is_finished() {
        return Err(damaged("`finished` disagrees with `blocks_done`"));
    }
    Ok(Saved { run, is_finished: finished })
}
