//! The `study` and `report` commands.

use super::console::{Failure, note, print};
use super::flags::{ClaimFlags, FileFlags, SpeedFlags};
use super::numbers;
use super::run::write_tables;
use super::watch::Watcher;
use crate::{Folder, Study};
use clap::Args;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct StudyArgs {
    /// Games of Dice Wars. Each head start gets a tenth as many
    #[arg(long, value_name = "N", default_value = "10M", value_parser = numbers::count)]
    games: u64,
    /// Up to 15 digits
    #[arg(long, value_name = "S", default_value_t = 1, value_parser = numbers::seed)]
    seed: u64,
    #[command(flatten)]
    claim: ClaimFlags,
    /// Write a folder for each run, and the report, here
    #[arg(long, value_name = "DIR", default_value = "results", help_heading = "Output")]
    out: PathBuf,
    #[command(flatten)]
    files: FileFlags,
    #[command(flatten)]
    speed: SpeedFlags,
}

pub fn study(args: &StudyArgs) -> Result<(), Failure> {
    let mut study = Study::new(args.games, args.seed, args.claim.threshold, args.claim.confidence)?;
    let options = args.speed.options()?;
    let mut folders = Vec::new();
    for (name, run) in study.runs() {
        let mut folder = Folder::open(args.out.join(name))?;
        // Only as a check on what the folder holds: a study always plays afresh.
        folder.resume(run.clone(), args.files.force)?;
        folders.push(folder);
    }

    let watcher = Watcher::new(args.files.quiet)?;
    for (name, run) in study.runs() {
        watcher.play(&format!("{name} "), run, options, None)?;
        if watcher.was_interrupted() {
            note!("Interrupted. Nothing was written; the same command plays the study afresh.");
            return Err(Failure::Interrupted);
        }
    }
    for ((_, run), folder) in study.runs().zip(&mut folders) {
        write_tables(run, folder, &args.files)?;
    }
    let (reported, findings) = (crate::report(&args.out, args.files.force), study.findings()?);
    let printed = print(|out| out.write_all(findings.as_bytes()));
    note!("\nTables and charts are in {}; open {}.", args.out.display(), reported?.display());
    printed
}

pub fn report(folder: &Path, force: bool) -> Result<(), Failure> {
    let page = crate::report(folder, force)?;
    note!("Wrote {}, and beside it report.xlsx, README.md and charts.", page.display());
    Ok(())
}
