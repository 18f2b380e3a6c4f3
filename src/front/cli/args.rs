//! The commands and their help.

use super::flags::OutputFlags;
use super::play::{CardsPlay, CoinPlay, DicePlay};
use super::run::{Exact, Sample};
use super::study::StudyArgs;
use crate::games::{cards, coin, dice};
use clap::{Parser, Subcommand};
use std::path::PathBuf;

/// Exact and sampled odds for Coin War, Dice Wars and the card game War
#[derive(Parser)]
#[command(name = "warodds", version, max_term_width = 100)]
#[command(
    after_help = "Examples:\n  warodds study\n  warodds coin play THHTT TTHTH --trace\n  warodds dice sample --games 10M --seed 1 --out dice"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Command {
    /// Run the whole experiment, write its tables and report, and say what it found
    #[command(
        after_help = "Examples:\n  warodds study\n  warodds study --games 100M --threshold 0.9 --out my-results"
    )]
    Study(StudyArgs),
    /// Coin War: play one game, or count or sample many
    #[command(subcommand, after_help = "Example:\n  warodds coin enumerate --coins 1-12")]
    Coin(CoinCommand),
    /// Dice Wars: replay one game, sample many, or solve it exactly
    #[command(subcommand, after_help = "Example:\n  warodds dice solve --start 1-9")]
    Dice(DiceCommand),
    /// The card game War: play one game, or count or sample many
    #[command(subcommand, after_help = "Example:\n  warodds cards sample --games 1M --seed 1")]
    Cards(CardsCommand),
    /// Add up the shards of a run
    #[command(after_help = "Example:\n  warodds merge shard-1 shard-2 shard-3 --out whole")]
    Merge {
        /// The --out folder of each shard, in any order
        #[arg(value_name = "DIR", required = true)]
        folders: Vec<PathBuf>,
        /// Write the whole run's tables and run.json here
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        #[command(flatten)]
        output: OutputFlags,
    },
    /// Turn finished runs into charts, a page, a workbook and a README
    #[command(after_help = "Example:\n  warodds report results")]
    Report {
        /// One run's --out folder, or a folder of them. The report is written into it
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Replace files of the same names that no report wrote
        #[arg(long)]
        force: bool,
    },
    /// Print a script that lets a shell complete these commands
    #[command(after_help = "Example:\n  source <(warodds completions bash)")]
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub enum CoinCommand {
    /// Play one game. The last line is 1, 2, 0 (a tie), endless or unfinished
    #[command(
        after_help = "Examples:\n  warodds coin play THHTT TTHTH --trace\n  echo random | warodds coin play --seed 7"
    )]
    Play(CoinPlay),
    /// Count the results of every starting position
    #[command(
        after_help = "Examples:\n  warodds coin enumerate\n  warodds coin enumerate --coins 1-12 --tiebreak heads,coins --format csv"
    )]
    Enumerate(Exact<coin::Rules>),
    /// Play games from random starting positions
    #[command(after_help = "Example:\n  warodds coin sample --coins 26 --games 10M --seed 1")]
    Sample(Sample<coin::Rules>),
}

#[derive(Subcommand)]
pub enum DiceCommand {
    /// Replay a recorded game, or play a random one. The last line is the scores
    #[command(
        after_help = "Examples:\n  warodds dice play 524351625566 652415242323 --trace\n  warodds dice play --seed 7"
    )]
    Play(DicePlay),
    /// Play random games, and compare them with the exact odds
    #[command(after_help = "Example:\n  warodds dice sample --start 1-9 --games 1M --seed 1")]
    Sample(Sample<dice::Rules>),
    /// Work out the win chance and the length exactly
    #[command(after_help = "Example:\n  warodds dice solve --points 50 --start 1-99 --format json")]
    Solve(Exact<dice::Rules>),
}

#[derive(Subcommand)]
pub enum CardsCommand {
    /// Play one game. The last line is 1, 2, 0 (a tie), endless or unfinished
    #[command(
        after_help = "Examples:\n  warodds cards play --seed 7\n  warodds cards play AK72 \"Q 10 7 3\" --pickup winner-first --trace\n  warodds cards play deal.txt --pickup seat-order --short tie"
    )]
    Play(CardsPlay),
    /// Count the results of every deal of a small deck, under a fixed pick-up order
    #[command(
        after_help = "Example:\n  warodds cards enumerate --ranks 3 --down 0 --pickup newest-first"
    )]
    Enumerate(Exact<cards::Rules>),
    /// Play games from random deals
    #[command(
        after_help = "Examples:\n  warodds cards sample --games 1M --seed 1\n  warodds cards sample --hand AAAA --down 1-3\n  warodds cards sample --ranks 8,13 --jokers 0,2"
    )]
    Sample(Sample<cards::Rules>),
}
