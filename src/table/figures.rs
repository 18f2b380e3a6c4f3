//! One combination's figures, and the tables that every game makes from them.

use super::column::{self, Cells, Column};
use super::{Row, Section, Value};
use crate::engine::stats::{Claim, Counts, Course, Interval, Solved, Summary, Tally};
use crate::engine::{Implementation, Method};
use std::collections::BTreeMap;
use std::sync::OnceLock;

const P1_WINS: Column = Column::integer("p1_wins");
const P2_WINS: Column = Column::integer("p2_wins");
const TIES: Column = Column::integer("ties");
const ENDLESS: Column = Column::integer("endless");
const UNFINISHED: Column = Column::integer("unfinished");

/// The columns of `course`.
const COURSE: [Column; 9] = [
    Column::integer("round"),
    column::GAMES,
    Column::integer("with_ahead"),
    Column::integer("ahead_wins"),
    Column::rate("ahead_win_rate"),
    Column::rate("ahead_win_low"),
    Column::rate("ahead_win_high"),
    Column::integer("overtakes"),
    Column::integer("last_behind"),
];

/// The tally of one combination of rules, and how to read it.
#[derive(Clone, Copy)]
pub(crate) struct Figures<'a> {
    pub tally: &'a Tally,
    pub method: Method,
    pub claim: Claim,
    pub kernel: Implementation,
    pub max_rounds: Option<u64>,
    /// The course of the games, once they have been followed.
    pub course: Option<&'a Course>,
    /// A small tally of the blocks that end in each batch, if that was kept as they were played.
    pub by_batch: Option<&'a BTreeMap<u64, Tally>>,
    pub solution: &'a OnceLock<Option<Solved>>,
    /// What works the solution out, unless waiting for that would not do.
    pub exact_source: Option<&'a dyn ExactSource>,
}

/// Rules whose exact figures may be had without a wait.
pub(crate) trait ExactSource: Sync {
    /// The exact figures to set beside some others, or in their place if no games were played.
    fn work_out(&self, figures: Figures<'_>) -> Option<Solved>;
}

impl<'a> Figures<'a> {
    /// The exact odds, worked out now if need be.
    pub fn solved(self) -> Option<&'a Solved> {
        let source = self.exact_source?;
        self.solution.get_or_init(|| source.work_out(self)).as_ref()
    }

    /// The cells of Player 1's and the leader's exact win rates.
    pub fn exact_cells(self) -> [(Column, Value); 2] {
        let p1 = self.solved().map(|solved| solved.p1_win_rate);
        let leader = self.solved().and_then(|solved| solved.leader_win_rate);
        [(column::EXACT_P1_WIN_RATE, p1), (column::EXACT_LEADER_WIN_RATE, leader)]
            .map(|(column, rate)| (column, rate.map(Value::Rate).into()))
    }

    /// The round limit, which for a game that has none is never reached.
    pub fn max_rounds(self) -> u64 {
        self.max_rounds.unwrap_or(u64::MAX)
    }

    pub fn summary(self) -> Summary {
        let solved = (self.method == Method::Solve).then(|| self.solved()).flatten();
        Summary::new(self.tally, solved, self.claim)
    }

    /// The cells that every game's summary starts with.
    pub fn summary_cells(self) -> Cells {
        let summary = self.summary();
        let method = if self.method.seed().is_some() { "sampled" } else { "exact" };
        Cells::from([(column::METHOD, method.into()), (column::SEED, self.method.seed().into())])
            .with_cells(self.outcome_cells(summary.counts))
            .with_cells([
                (column::SD_ROUNDS, summary.sd_rounds.map(Value::Real).into()),
                (Column::optional_integer("longest_game"), summary.longest_game.into()),
                (Column::optional_integer("max_rounds"), self.max_rounds.into()),
            ])
            .with_cells(self.leader_cells())
            .with_cells(self.verdict_cells())
    }

    pub fn verdict_cells(self) -> [(Column, Value); 2] {
        [
            (Column::rate("threshold"), Value::Rate(self.claim.threshold)),
            (Column::text("verdict"), self.summary().verdict.to_string().into()),
        ]
    }

    /// The cells on how the leader fares.
    pub fn leader_cells(self) -> [(Column, Value); 6] {
        let summary = self.summary();
        let [low, high] = interval_cells(summary.leader_win_interval);
        [
            (column::WITH_LEADER, summary.with_leader.into()),
            (column::LEADER_WINS, summary.leader_wins.into()),
            (column::LEADER_LOSSES, summary.leader_losses.into()),
            (column::LEADER_WIN_RATE, summary.leader_win_rate().map(Value::Rate).into()),
            (Column::rate("leader_win_low"), low),
            (Column::rate("leader_win_high"), high),
        ]
    }

    /// The cells on how some games came out.
    pub fn outcome_cells(self, counts: Counts) -> [(Column, Value); 12] {
        let games = counts.games();
        let [low, high] = interval_cells(self.claim.interval(counts.p1_wins, games));
        [
            (column::GAMES, games.into()),
            (P1_WINS, counts.p1_wins.into()),
            (P2_WINS, counts.p2_wins.into()),
            (TIES, counts.ties.into()),
            (ENDLESS, counts.endless.into()),
            (UNFINISHED, counts.unfinished.into()),
            (column::P1_WIN_RATE, Value::rate(counts.p1_wins, games)),
            (column::P2_WIN_RATE, Value::rate(counts.p2_wins, games)),
            (column::TIE_RATE, Value::rate(counts.ties, games)),
            (Column::rate("p1_win_low"), low),
            (Column::rate("p1_win_high"), high),
            (column::MEAN_ROUNDS, counts.mean_rounds().map(Value::Real).into()),
        ]
    }

    /// The percentiles of the games' lengths, which come from the solution if no games were played.
    pub fn percentiles(self) -> [(Column, Value); 3] {
        let [median, p90, p99] = if self.method == Method::Solve {
            let solved = self.solved().and_then(|solved| solved.percentiles);
            solved.map_or([None; 3], |rounds| rounds.map(Some))
        } else {
            [50, 90, 99].map(|percent| self.tally.percentile(percent))
        };
        [
            (Column::optional_integer("median_rounds"), median.into()),
            (Column::optional_integer("p90_rounds"), p90.into()),
            (Column::optional_integer("p99_rounds"), p99.into()),
        ]
    }

    /// The rows of `by-lead`.
    pub fn by_lead(self) -> Section<'a> {
        let groups = self.tally.by_lead().into_iter();
        self.outcomes_by([column::LEAD], groups.map(|(lead, counts)| ([lead.into()], counts)))
    }

    /// The rows of `lengths`.
    pub fn lengths(self) -> Section<'a> {
        let ended = self.tally.total().ended();
        let mut so_far = 0;
        let rows = self.tally.lengths.iter().map(move |(&rounds, &games)| {
            so_far += games;
            vec![rounds.into(), games.into(), Value::rate(games, ended), Value::rate(so_far, ended)]
        });
        Section::new(&column::LENGTHS, rows)
    }

    /// The rows of `course`. There are none until the games have been followed.
    pub fn by_round(self) -> Section<'a> {
        let rounds = (0u64..).zip(self.course.into_iter().flat_map(Course::rounds));
        let rows = rounds.map(move |(round, counts)| {
            let interval = self.claim.interval(counts.ahead_wins, counts.with_ahead);
            let [low, high] = interval_cells(interval);
            vec![
                round.into(),
                counts.games.into(),
                counts.with_ahead.into(),
                counts.ahead_wins.into(),
                Value::rate(counts.ahead_wins, counts.with_ahead),
                low,
                high,
                counts.overtakes.into(),
                counts.last_behind.into(),
            ]
        });
        Section::new(&COURSE, rows)
    }

    /// Makes a row for each group of games: its keys, and then the outcome columns.
    pub fn outcomes_by<const N: usize>(
        self,
        keys: [Column; N],
        groups: impl Iterator<Item = ([Value; N], Counts)> + Send + 'a,
    ) -> Section<'a> {
        let outcome_columns = self.outcome_cells(Counts::default()).map(|(column, _)| column);
        let rows = groups.map(move |(keys, counts)| {
            let outcomes = self.outcome_cells(counts).map(|(_, value)| value);
            keys.into_iter().chain(outcomes).collect()
        });
        Section::new(&[&keys[..], &outcome_columns].concat(), rows)
    }
}

/// The games of each outcome in a row that has the outcome columns. Their rounds are left out.
pub(crate) fn outcomes_in(row: &Row) -> Counts {
    Counts {
        p1_wins: P1_WINS.count_in(row),
        p2_wins: P2_WINS.count_in(row),
        ties: TIES.count_in(row),
        endless: ENDLESS.count_in(row),
        unfinished: UNFINISHED.count_in(row),
        total_rounds: 0,
    }
}

/// The two ends of an interval, or two empty cells for an exact figure.
fn interval_cells(interval: Option<Interval>) -> [Value; 2] {
    match interval {
        Some(Interval { low, high }) => [Value::Rate(low), Value::Rate(high)],
        None => [Value::Empty, Value::Empty],
    }
}
