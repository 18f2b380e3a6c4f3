//! The flags that several commands share.

use super::console::Failure;
use crate::app::answer::Options;
use crate::app::question::numbers;
use crate::base::choice::Choice;
use crate::engine::{Kernel, Shard};
use crate::games::TableName;
use crate::table::{CsvStyle, Format};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use std::ffi::OsStr;
use std::path::PathBuf;

/// Parses one of a setting's names, and lists them for the help and for completions.
pub fn one_of<T: Choice>() -> impl TypedValueParser<Value = T> {
    showing(|_| true)
}

/// Like [`one_of`], but lists only some of the names.
pub fn showing<T: Choice, F: Fn(&T) -> bool>(
    is_shown: F,
) -> impl TypedValueParser<Value = T> + use<T, F> {
    let names =
        T::VARIANTS.iter().map(|name| PossibleValue::new(name.to_string()).hide(!is_shown(name)));
    Trimmed(PossibleValuesParser::new(names)).map(|name| {
        *T::VARIANTS
            .iter()
            .find(|setting| setting.to_string().eq_ignore_ascii_case(&name))
            .expect("clap has checked the name")
    })
}

/// Takes no notice of spaces around a name, as in `"heads, coins"`.
#[derive(Clone)]
pub struct Trimmed(pub PossibleValuesParser);

impl TypedValueParser for Trimmed {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<String, clap::Error> {
        self.0.parse_ref(command, flag, text.to_string_lossy().trim().as_ref())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Sampling")]
pub struct SampleFlags {
    /// Games for each combination of rules: 10000000, 10_000_000, 1e7 or 10M
    #[arg(long, value_name = "N", default_value = "1M", value_parser = numbers::count)]
    pub games: u64,
    /// Instead of --games, enough games for a win rate within ±E
    #[arg(long, value_name = "E", conflicts_with = "games", value_parser = numbers::share)]
    pub precision: Option<f64>,
    /// Up to 15 digits [default: a fresh one, which is shown]
    #[arg(long, value_name = "S", value_parser = numbers::seed)]
    pub seed: Option<u64>,
}

#[derive(Args)]
#[command(next_help_heading = "Verdict")]
pub struct ClaimFlags {
    /// The win rate that "almost always" means
    #[arg(long, value_name = "T", default_value_t = 0.95, value_parser = numbers::share)]
    pub threshold: f64,
    /// The confidence of the intervals around sampled rates
    #[arg(long, value_name = "C", default_value_t = 0.95, value_parser = numbers::share)]
    pub confidence: f64,
}

#[derive(Args)]
#[command(next_help_heading = "Speed (never changes a table)")]
pub struct SpeedFlags {
    /// The number of threads [default: RAYON_NUM_THREADS, or one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// The code that plays the games
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Kernel>())]
    kernel: Kernel,
}

impl SpeedFlags {
    pub fn options(&self) -> Result<Options, Failure> {
        Ok(Options::new(self.threads, self.kernel)?)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct FileFlags {
    /// Replace the output of a different run
    #[arg(long)]
    pub force: bool,
    /// Write CSV with semicolons and decimal commas
    #[arg(long)]
    decimal_comma: bool,
    /// Show no progress bar
    #[arg(long)]
    pub quiet: bool,
}

impl FileFlags {
    pub fn csv_style(&self) -> CsvStyle {
        if self.decimal_comma { CsvStyle::DecimalComma } else { CsvStyle::DecimalPoint }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Text,
    Csv,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// The form of standard output
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: FormatName,
    /// The table for standard output. In text, summary and by-army are readable digests
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true, value_parser = one_of::<TableName>())]
    pub table: TableName,
    #[command(flatten)]
    pub files: FileFlags,
}

impl OutputFlags {
    pub fn format(&self) -> Format {
        match self.format {
            FormatName::Text => Format::Text,
            FormatName::Csv => Format::Csv(self.files.csv_style()),
            FormatName::Json => Format::Json,
        }
    }
}

#[derive(Args)]
pub struct RunFlags {
    #[command(flatten)]
    pub claim: ClaimFlags,
    /// Write every table and run.json here. The same command resumes a run that was stopped
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub out: Option<PathBuf>,
    /// Play only part I of N, for `warodds merge` to add up
    #[arg(long, value_name = "I/N", requires = "out", help_heading = "Output")]
    pub shard: Option<Shard>,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub speed: SpeedFlags,
}
