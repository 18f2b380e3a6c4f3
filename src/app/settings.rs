//! The settings that are not rules of a game.

use crate::base::choice::choice;
use crate::base::mention::Command::{self, Enumerate, Merge, Play, Report, Sample, Solve, Study};
use crate::engine::{Kernel, Shard};
use crate::games::TableName;
use crate::games::rule::{RUNS, Seed, settings};
use crate::run::experiment::USUAL_LEVEL;
use crate::table::{CsvStyle, Format};
use std::path::PathBuf;

const SAMPLING: Option<&str> = Some("Sampling");
const VERDICT: Option<&str> = Some("Verdict");
const OUTPUT: Option<&str> = Some("Output");
const SPEED: Option<&str> = Some("Speed (never changes a table)");

const PLAYING: &[Command] = &[Enumerate, Sample, Solve, Study];
const WRITING: &[Command] = &[Enumerate, Sample, Solve, Merge, Study];
const LONG: &[Command] = &[Enumerate, Sample, Solve, Merge, Report, Study];

choice! {
    /// A [`Format`] without its style.
    FormatName {
        #[default]
        Text,
        Csv,
        Json,
    }
}

settings! {
    /// The settings that are not rules of a game. Those with a label are on the playing page.
    #[derive(Clone)]
    pub(crate) struct Settings {
        /// Cut a game short after this many rounds.
        max_rounds: Option<u64> = None, {
            label: "Round limit", hint: "A game that is still going after this many is stopped.", placeholder: "M",
        }
        /// How many games to play with each set of rules, like 5000, 1e7 or 10M.
        games: u64 = 1_000_000, {
            label: "Games", hint: "More games give a narrower range. 10M is ten million.",
            commands: &[Sample, Study], group: SAMPLING,
            help_in: &[(Study, "How many games of Dice Wars to play. Each head start gets a tenth as many")],
        }
        /// Play enough games to fix a win rate within this margin, like 0.01 or 1%.
        precision: Option<f64> = None, { commands: &[Sample], group: SAMPLING, placeholder: "E" }
        /// The same number always gives the same games. Up to 15 digits.
        seed: Option<Seed> = None, {
            label: "Seed", hint: "The same number gives the whole class the same games.",
            commands: &[Play, Sample, Study], group: SAMPLING, placeholder: "S",
            implied: Some("left to chance"),
        }
        /// How often a player must win for it to count as "almost always".
        threshold: f64 = USUAL_LEVEL, {
            label: "“Almost always”", hint: "It means winning at least this often.",
            commands: PLAYING, group: VERDICT, placeholder: "T",
        }
        /// How often a range should hold the true figure.
        confidence: f64 = USUAL_LEVEL, {
            label: "Confidence", hint: "A range holds the true figure about this often.",
            commands: PLAYING, hidden_in: &[Enumerate, Solve], group: VERDICT, placeholder: "C",
        }
        /// Save the tables in this folder. The same command goes on with a run that was stopped.
        out: Option<PathBuf> = None, {
            commands: WRITING, group: OUTPUT, placeholder: "DIR",
            help_in: &[
                (Merge, "Save the whole run's tables in this folder"),
                (Study, "Save the tables and the report in this folder"),
            ],
        }
        /// Play only part I of N, like 2/8, to share a run among computers.
        shard: Option<Shard> = None, { commands: RUNS, hidden_in: &[Solve], group: OUTPUT, placeholder: "I/N" }
        /// The table to print, and to save with the usual ones.
        table: TableName = TableName::Summary, {
            commands: &[Enumerate, Sample, Solve, Merge], group: OUTPUT,
        }
        /// Print text to read, or data for a spreadsheet or a program.
        format: FormatName = FormatName::Text, {
            commands: &[Play, Enumerate, Sample, Solve, Merge], group: OUTPUT,
        }
        /// Show every round.
        trace: bool = false, { commands: &[Play], group: OUTPUT }
        /// Replace a different run that is saved in the folder.
        force: bool = false, {
            commands: LONG, group: OUTPUT,
            help_in: &[(Report, "Rename any files that are in the way, and go on")],
        }
        /// Write CSV with semicolons and decimal commas.
        decimal_comma: bool = false, { commands: WRITING, group: OUTPUT }
        /// Show no progress.
        quiet: bool = false, { commands: LONG, group: OUTPUT }
        /// How many of the processor's cores to use.
        threads: Option<u32> = None, {
            commands: PLAYING, group: SPEED, implied: Some("RAYON_NUM_THREADS, or all"),
        }
        /// Which of the processor's instructions to play with.
        kernel: Kernel = Kernel::Auto, { commands: PLAYING, hidden_in: &[Solve], group: SPEED }
    }
}

impl Settings {
    /// The default settings of one command.
    pub fn of(command: Command, max_rounds: Option<u64>) -> Self {
        let usual = Self { max_rounds, ..Self::default() };
        match command {
            Study => Self {
                games: 10_000_000,
                seed: Some(Seed(1)),
                out: Some("results".into()),
                ..usual
            },
            _ => usual,
        }
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed.map(|seed| seed.0)
    }

    pub fn csv_style(&self) -> CsvStyle {
        if self.decimal_comma { CsvStyle::DecimalComma } else { CsvStyle::DecimalPoint }
    }

    pub fn format(&self) -> Format {
        match self.format {
            FormatName::Text => Format::Text,
            FormatName::Csv => Format::Csv(self.csv_style()),
            FormatName::Json => Format::Json,
        }
    }
}
