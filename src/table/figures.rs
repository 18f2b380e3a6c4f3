//! The tables that every game has.

use super::{Row, Section, Value};
use crate::engine::stats::{Claim, Counts, Course, Interval, Solved, Solver, Summary, Tally};
use crate::engine::{Implementation, Method};
use std::sync::OnceLock;

/// The tally of one combination of rules, and how to read it.
#[derive(Clone, Copy)]
pub(crate) struct Figures<'a> {
    pub tally: &'a Tally,
    pub method: Method,
    pub claim: Claim,
    pub with: Implementation,
    pub max_rounds: Option<u64>,
    /// Once the games have been followed.
    pub course: Option<&'a Course>,
    pub solution: &'a OnceLock<Solved>,
    /// Nothing if the game has no solver, or if waiting for it would not do.
    pub solver: Option<&'a dyn Solver>,
}

impl<'a> Figures<'a> {
    /// The exact odds, worked out now if need be.
    pub fn solved(self) -> Option<&'a Solved> {
        let solved = self
            .solver
            .map(|solver| self.solution.get_or_init(|| solver.solve(self.method == Method::Solve)));
        solved.or(self.solution.get())
    }

    pub fn max_rounds(self) -> u64 {
        self.max_rounds.unwrap_or(u64::MAX)
    }

    pub fn summary(self) -> Summary {
        Summary::new(self.tally, self.claim)
    }

    pub fn summary_row(self) -> Row {
        let summary = self.summary();
        let method = if self.method.seed().is_some() { "sampled" } else { "exact" };
        let [low, high] = ends(summary.leader_win_interval);
        Row::from([("method", method.into()), ("seed", self.method.seed().into())])
            .with(self.outcomes(summary.counts))
            .with([
                ("sd_rounds", summary.sd_rounds.map(Value::Real).into()),
                ("longest_game", summary.longest_game.into()),
                ("max_rounds", self.max_rounds.into()),
                ("with_leader", summary.with_leader.into()),
                ("leader_wins", summary.leader_wins.into()),
                ("leader_losses", summary.leader_losses.into()),
                ("leader_win_rate", summary.leader_win_rate().map(Value::Rate).into()),
                ("leader_win_low", low),
                ("leader_win_high", high),
                ("threshold", Value::Rate(self.claim.threshold)),
                ("verdict", summary.verdict.to_string().into()),
            ])
    }

    /// From the solution if no games were played.
    pub fn percentiles(self) -> [(&'static str, Value); 3] {
        let [median, p90, p99] = match self.method {
            Method::Solve => self
                .solved()
                .and_then(|solved| solved.percentiles)
                .map_or([None; 3], |all| all.map(Some)),
            _ => [50, 90, 99].map(|percent| self.tally.percentile(percent)),
        };
        [("median_rounds", median.into()), ("p90_rounds", p90.into()), ("p99_rounds", p99.into())]
    }

    pub fn by_lead(self) -> Section<'a> {
        let groups = self.tally.by_lead().into_iter();
        self.outcomes_by(["lead"], groups.map(|(lead, counts)| ([lead.into()], counts)))
    }

    pub fn lengths(self) -> Section<'a> {
        let (ended, mut so_far) = (self.tally.total().ended(), 0);
        let rows = self.tally.lengths.iter().map(move |(&rounds, &games)| {
            so_far += games;
            vec![rounds.into(), games.into(), Value::rate(games, ended), Value::rate(so_far, ended)]
        });
        Section::new(&["rounds", "games", "share", "cumulative"], rows)
    }

    pub fn by_round(self) -> Section<'a> {
        let rounds = (0u64..).zip(self.course.into_iter().flat_map(Course::rounds));
        let rows = rounds.map(move |(round, counts)| {
            let [low, high] = ends(self.claim.interval(counts.ahead_wins, counts.with_ahead));
            let rates = [Value::rate(counts.ahead_wins, counts.with_ahead), low, high];
            let games =
                [round, counts.games, counts.with_ahead, counts.ahead_wins].map(Value::from);
            [&games[..], &rates, &[counts.overtakes.into(), counts.last_behind.into()]].concat()
        });
        let rates = ["ahead_win_rate", "ahead_win_low", "ahead_win_high"];
        let games = ["round", "games", "with_ahead", "ahead_wins"];
        Section::new(&[&games[..], &rates, &["overtakes", "last_behind"]].concat(), rows)
    }

    /// A row for each group of games: its keys, then the outcome columns.
    pub fn outcomes_by<const N: usize>(
        self,
        keys: [&'static str; N],
        groups: impl Iterator<Item = ([Value; N], Counts)> + Send + 'a,
    ) -> Section<'a> {
        let columns: Vec<_> = keys
            .into_iter()
            .chain(self.outcomes(Counts::default()).map(|(name, _)| name))
            .collect();
        let rows = groups.map(move |(keys, counts)| {
            keys.into_iter().chain(self.outcomes(counts).map(|(_, value)| value)).collect()
        });
        Section::new(&columns, rows)
    }

    pub fn outcomes(self, counts: Counts) -> [(&'static str, Value); 12] {
        let games = counts.games();
        let [low, high] = ends(self.claim.interval(counts.p1_wins, games));
        [
            ("games", games.into()),
            ("p1_wins", counts.p1_wins.into()),
            ("p2_wins", counts.p2_wins.into()),
            ("ties", counts.ties.into()),
            ("endless", counts.endless.into()),
            ("unfinished", counts.unfinished.into()),
            ("p1_win_rate", Value::rate(counts.p1_wins, games)),
            ("p2_win_rate", Value::rate(counts.p2_wins, games)),
            ("tie_rate", Value::rate(counts.ties, games)),
            ("p1_win_low", low),
            ("p1_win_high", high),
            ("mean_rounds", counts.mean_rounds().map(Value::Real).into()),
        ]
    }
}

fn ends(interval: Option<Interval>) -> [Value; 2] {
    interval.map_or([Value::Empty, Value::Empty], |Interval { low, high }| {
        [Value::Rate(low), Value::Rate(high)]
    })
}
