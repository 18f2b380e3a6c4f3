//! The `study` and `report` commands.

use super::console::{Failure, note, print};
use super::flags::{ClaimFlags, FileFlags, SpeedFlags};
use super::watch::watched;
use crate::app::answer::Options;
use crate::app::answer::report::Report;
use crate::app::question::numbers;
use crate::present::study::Study;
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
    let (out, files) = (&args.out, &args.files);
    let done = watched(files.quiet, options.threads, |watch| {
        study.carry_out(out, files.force, files.csv_style(), options, watch)
    });
    if let Err(Failure::Interrupted) = done {
        note!(
            "Interrupted. Progress is saved in {}; run the same command again to resume.",
            out.display()
        );
    }
    let (page, findings) = done?;
    let printed = print(|out| out.write_all(findings.as_bytes()));
    note!("\nTables and charts are in {}; open {}.", out.display(), page.display());
    printed
}

pub fn report(folder: &Path, force: bool) -> Result<(), Failure> {
    let page = watched(false, None, |watch| {
        Report::open(folder, force)?.carry_out(Options::default(), watch)
    })?;
    note!("Wrote {}, and beside it report.xlsx, README.md and charts.", page.display());
    Ok(())
}
