//! A run in sentences and small tables.

use crate::base::task;
use crate::base::words::{counted, decimal, grouped, level, percent, share, wrap};
use crate::engine::stats::{Counts, Interval, Verdict, ratio};
use crate::engine::{Method, Shard};
use crate::games::{Rules, TableName, Terms};
use crate::run::Run;
use crate::table::text::{Grid, readable};
use crate::table::{Figures, Row, Value};
use std::collections::BTreeSet;

/// Larger leads share one row, so that the table fits a screen.
const MOST_LEAD_ROWS: u64 = 12;

impl Run {
    /// A readable account of the results. That of an incomplete run says so in its first line.
    pub fn digest(&self) -> String {
        digest(self)
    }

    /// The account that stands for a table in text, if it has one.
    pub(crate) fn digest_of(&self, name: TableName) -> Option<String> {
        if name == TableName::Summary {
            return Some(self.digest());
        }
        let accounts = self.figures().enumerate().map(|(index, (rules, figures))| {
            task::begin_part(index, self.parts.len());
            Some(format!(
                "{}\n\n{}",
                subject(rules, figures.method),
                rules.game().digest_of(name, figures)?
            ))
        });
        Some(wrap(&accounts.collect::<Option<Vec<_>>>()?.join("\n\n")))
    }
}

fn digest(run: &Run) -> String {
    let mut paragraphs = Vec::new();
    if !run.is_complete() {
        paragraphs.push(partial_notice(run));
    }
    // Part of a sample is a smaller sample, but part of an enumeration is nothing in particular.
    let has_estimate = run.experiment.method.seed().is_some() && run.progress().games > 0;
    if run.is_complete() || has_estimate {
        paragraphs.push(heading(run));
        match run.figures().collect::<Vec<_>>()[..] {
            [(rules, figures)] => {
                if figures.method != Method::Solve {
                    paragraphs.extend(worth(rules, figures));
                    paragraphs.extend(account(rules, figures));
                }
                paragraphs.push(rules.game().remarks(figures).join("\n"));
            }
            _ => paragraphs.extend(sweep(run)),
        }
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    wrap(&paragraphs.join("\n\n"))
}

fn partial_notice(run: &Run) -> String {
    let progress = run.progress();
    let whose = if run.shard == Shard::WHOLE {
        "the run".to_owned()
    } else {
        format!("shard {}", run.shard)
    };
    let state = if run.is_finished() {
        "finished".to_owned()
    } else {
        format!("{} done", percent(progress.fraction, 1))
    };
    format!("PARTIAL RESULT: {whose} is {state}, with {} so far.", counted(progress.games, "game"))
}

/// The game, the rules that all combinations share, and how it was examined.
pub(crate) fn heading(run: &Run) -> String {
    let experiment = &run.experiment;
    let swept = swept_columns(run);
    let shared = rules_in_words(&experiment.rules[0], |name| !swept.contains(&name));
    let shared = if shared.is_empty() { shared } else { format!(" ({shared})") };
    let part = if run.is_complete() { "" } else { "part of " };
    let each = if swept.is_empty() || experiment.method.seed().is_none() {
        ""
    } else {
        ", for each combination"
    };
    format!(
        "{}{shared}: {part}{}{each}",
        experiment.terms().title,
        method_in_words(experiment.method)
    )
}

/// The [`heading`] of one combination.
pub(crate) fn subject(rules: &Rules, method: Method) -> String {
    let title = rules.game().terms().title;
    format!("{title} ({}): {}", rules_in_words(rules, |_| true), method_in_words(method))
}

fn swept_columns(run: &Run) -> Vec<&'static str> {
    let spreads = run.experiment.variation().0.into_iter();
    spreads.filter(|spread| spread.values.len() > 1).map(|spread| spread.rule.name).collect()
}

/// The chosen rule columns, like `coins 5, down 1`.
pub(crate) fn rules_in_words(rules: &Rules, is_chosen: impl Fn(&str) -> bool) -> String {
    let settings = rules.game().settings_in_use().into_iter();
    let chosen = settings.filter(|(name, value)| is_chosen(name) && *value != Value::Empty);
    chosen
        .map(|(name, value)| format!("{} {value}", name.replace('_', "-")))
        .collect::<Vec<_>>()
        .join(", ")
}

pub(crate) fn method_in_words(method: Method) -> String {
    match method {
        Method::Enumerate => "every starting position".to_owned(),
        Method::Sample { games, seed } => {
            format!("{} from seed {seed}", counted(games, "random game"))
        }
        Method::Solve => "solved exactly".to_owned(),
    }
}

pub(crate) fn question(counted: &str) -> String {
    format!("Does the player with more {counted} almost always win?")
}

/// What the advantage that was set is worth, if one was.
pub(crate) fn worth(rules: &Rules, figures: Figures<'_>) -> Option<String> {
    let (advantage, counts) = (rules.game().advantage()?, figures.tally.total());
    let exactly = figures.solved().map_or_else(String::new, |solved| {
        format!(" The exact chance is {}.", percent(solved.p1_win.nearest, 2))
    });
    Some(format!(
        "With {advantage}, Player 1 wins {} of {}, or {}{}.{exactly}",
        grouped(counts.p1_wins),
        counted(counts.games(), "game"),
        share(ratio(counts.p1_wins, counts.games())),
        within(figures, counts.p1_wins, counts.games())
    ))
}

/// The interval around a sampled rate, in brackets after a space.
fn within(figures: Figures<'_>, wins: u64, games: u64) -> String {
    let interval = figures.claim.interval(wins, games).zip(figures.claim.confidence);
    interval.map_or_else(String::new, |(interval, confidence)| {
        format!(" ({} at {} confidence)", range(interval), level(confidence))
    })
}

/// A rate with the wider side of its interval, if it has one, like `67.26%±0.38`.
pub(crate) fn estimate(figures: Figures<'_>, wins: u64, games: u64) -> Option<String> {
    let rate = ratio(wins, games)?;
    let Some(interval) = figures.claim.interval(wins, games) else { return Some(percent(rate, 2)) };
    let reach = 100.0 * interval.reach_from(rate);
    // Enough places that the margin never reads as none.
    let places = (2..7).find(|&places| reach >= 0.5 / 10f64.powi(places as i32)).unwrap_or(7);
    Some(format!("{}±{reach:.places$}", percent(rate, places)))
}

fn account(rules: &Rules, figures: Figures<'_>) -> Vec<String> {
    let (terms, more) = (rules.game().terms(), rules.game().counted());
    let summary = figures.summary();
    let leads = lead_grid(terms, figures);
    vec![
        format!(
            "{} {} {}{}",
            question(more),
            answer(summary.verdict),
            evidence(more, figures),
            cut_short([figures])
        ),
        outcome_grid(terms, figures).to_text(),
        if leads.rows.is_empty() { String::new() } else { leads.to_text() },
        length(figures),
    ]
}

pub(crate) fn length(figures: Figures<'_>) -> String {
    let summary = figures.summary();
    match (summary.counts.mean_rounds(), summary.longest_game) {
        (Some(mean), Some(longest)) => format!(
            "Games that end last {} rounds on average, and the longest {}.",
            decimal(mean, 2),
            grouped(longest)
        ),
        _ => format!("No game ended within {}.", counted(figures.max_rounds(), "round")),
    }
}

pub(crate) fn answer(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Holds => "Yes.",
        Verdict::Fails => "No.",
        Verdict::Undecided => "Undecided.",
    }
}

/// The leader's win rate, what it is out of, and where it stands against the threshold.
pub(crate) fn evidence(more: &str, figures: Figures<'_>) -> String {
    let summary = figures.summary();
    let Some(rate) = summary.leader_win_rate() else {
        return format!("In no game did one player have more {more} than the other.");
    };
    let interval = within(figures, summary.leader_wins, summary.with_leader);
    let is_tipped_by_unfinished =
        figures.claim.verdict(summary.leader_wins, 0, summary.with_leader) != summary.verdict;
    let standing = match summary.verdict {
        Verdict::Holds => "That reaches",
        Verdict::Fails => "That is short of",
        Verdict::Undecided if is_tipped_by_unfinished => {
            "Unfinished games could put that on either side of"
        }
        Verdict::Undecided => "More games are needed to tell that from",
    };
    format!(
        "That player wins {} of the {} in which someone has more, or {}{interval}. {standing} the {} taken to mean \"almost always\".",
        grouped(summary.leader_wins),
        counted(summary.with_leader, "game"),
        percent(rate, 2),
        level(figures.claim.threshold)
    )
}

/// A sentence, after a space, on the games that were given up. Nothing if none were.
pub(crate) fn cut_short<'a>(all: impl IntoIterator<Item = Figures<'a>>) -> String {
    let (mut unfinished, mut games, mut limits) = (0u64, 0u64, BTreeSet::new());
    for figures in all {
        let counts = figures.tally.total();
        unfinished += counts.unfinished;
        games = games.saturating_add(counts.games());
        limits.extend((counts.unfinished > 0).then(|| figures.max_rounds()));
    }
    let limit = match Vec::from_iter(limits)[..] {
        [] => return String::new(),
        [rounds] => counted(rounds, "round"),
        _ => "their round limits".to_owned(),
    };
    let verb = if unfinished == 1 { "was" } else { "were" };
    format!(
        " {} of the {} {verb} cut short, unfinished, at {limit} (--max-rounds).",
        grouped(unfinished),
        counted(games, "game")
    )
}

pub(crate) fn range(interval: Interval) -> String {
    let places = if interval.high - interval.low < 5e-4 { 4 } else { 2 };
    format!("{} to {}", percent(interval.low, places), percent(interval.high, places))
}

/// Appends a heading for the intervals, if the figures have them.
fn with_interval_heading(mut grid: Grid, figures: Figures<'_>) -> Grid {
    grid.headings.extend(
        figures.claim.confidence.map(|confidence| format!("{} interval", level(confidence))),
    );
    grid
}

pub(crate) fn outcome_grid(terms: &Terms, figures: Figures<'_>) -> Grid {
    let counts = figures.tally.total();
    let always = [("Player 1 wins", counts.p1_wins), ("Player 2 wins", counts.p2_wins)];
    let ties = terms.can_tie.then_some(("Tie", counts.ties));
    let rare = [("Endless", counts.endless), ("Unfinished", counts.unfinished)]
        .into_iter()
        .filter(|&(_, games)| games > 0);
    let rows = always.into_iter().chain(ties).chain(rare).map(|(name, games)| {
        let cells = [name.to_owned(), grouped(games), share(ratio(games, counts.games()))];
        cells.into_iter().chain(figures.claim.interval(games, counts.games()).map(range)).collect()
    });
    with_interval_heading(Grid::new(&["Outcome", "Games", "Share"], rows), figures)
}

/// How the leader fares with each size of lead.
fn lead_grid(terms: &Terms, figures: Figures<'_>) -> Grid {
    let mut groups: Vec<(String, Counts)> = Vec::new();
    for (row, (lead, counts)) in (1..).zip(figures.tally.for_leader()) {
        match groups.last_mut() {
            Some((name, rest)) if row > MOST_LEAD_ROWS => {
                *name = format!("{}+", name.trim_end_matches('+'));
                rest.add(&counts, 1);
            }
            _ => groups.push((lead.to_string(), counts)),
        }
    }
    let rows = groups.into_iter().map(|(lead, counts)| {
        let rates = [counts.p2_wins, counts.ties, counts.p1_wins]
            .map(|games| share(ratio(games, counts.games())));
        let interval = figures.claim.interval(counts.p1_wins, counts.games()).map(range);
        [lead, grouped(counts.games())].into_iter().chain(rates).chain(interval).collect()
    });
    let grid = Grid::new(&["Lead", "Games", "Leader loses", "Ties", "Leader wins"], rows);
    with_interval_heading(if terms.can_tie { grid } else { grid.without("Ties") }, figures)
}

fn sweep(run: &Run) -> Vec<String> {
    let experiment = &run.experiment;
    let played = || played(run).map(|(_, figures)| figures);
    let margins = experiment.method.seed().map_or_else(String::new, |_| {
        format!(
            " A ± is the reach of the {} interval, in percentage points.",
            level(experiment.confidence)
        )
    });
    let key = match experiment.method {
        Method::Solve => {
            "For the exact fractions, add --format json or solve one combination.".into()
        }
        _ => format!(
            "The leader is the player with more {}, and \"almost always\" is taken to mean {} or more.{margins} {}{}",
            experiment.counted(),
            level(experiment.threshold),
            verdict_counts(played()),
            cut_short(played())
        ),
    };
    vec![sweep_grid(run).to_text(), key]
}

fn played(run: &Run) -> impl Iterator<Item = (&Rules, Figures<'_>)> {
    let is_complete = run.is_complete();
    run.figures().filter(move |(_, figures)| is_complete || !figures.tally.cells.is_empty())
}

/// A sentence on how many combinations have each verdict.
pub(crate) fn verdict_counts<'a>(all: impl Iterator<Item = Figures<'a>>) -> String {
    let verdicts: Vec<_> = all.map(|figures| figures.summary().verdict).collect();
    let kinds = [
        (Verdict::Holds, "holds"),
        (Verdict::Fails, "fails"),
        (Verdict::Undecided, "is undecided"),
    ];
    let clauses = kinds.into_iter().filter_map(|(kind, verb)| {
        match verdicts.iter().filter(|&&verdict| verdict == kind).count() {
            0 => None,
            count if count == verdicts.len() && count > 2 => {
                Some(format!("{verb} for all {count}"))
            }
            count => Some(format!("{verb} for {count}")),
        }
    });
    format!(
        "Of the {} of rules here, the claim {}.",
        counted(verdicts.len() as u64, "combination"),
        clauses.collect::<Vec<_>>().join(" and ")
    )
}

/// A row for each combination.
pub(crate) fn sweep_grid(run: &Run) -> Grid {
    sweep_columns(run).1
}

/// The same, after the names of its columns.
pub(crate) fn sweep_columns(run: &Run) -> (Vec<&'static str>, Grid) {
    let record = |(rules, figures): (&Rules, Figures<'_>)| {
        let (all, leader) = (figures.tally.total(), figures.tally.with_leader());
        let rates = [("p1_win_rate", all), ("leader_win_rate", leader)].map(|(name, counts)| {
            Some((name, estimate(figures, counts.p1_wins, counts.games())?.into()))
        });
        let record = rules.game().settings().with(rules.game().summary(figures));
        record.with(rates.into_iter().flatten())
    };
    let records: Vec<Row> = played(run).map(record).collect();
    let common = [
        ("games", "games"),
        ("p1_win_rate", "P1 wins"),
        ("tie_rate", "ties"),
        ("endless", "endless"),
        ("unfinished", "unfinished"),
        ("mean_rounds", "rounds"),
        ("leader_win_rate", "leader wins"),
        ("verdict", "verdict"),
    ];
    let own = run.experiment.rules[0].game().digest_columns(run.experiment.method);
    let says_something = |(name, _): &(&str, &str)| {
        let is_blank =
            |value: &Value| matches!(value, Value::Empty | Value::Integer(0) | Value::Rate(0.0));
        let is_in_heading =
            *name == "games" && run.is_complete() && run.experiment.method.seed().is_some();
        !is_in_heading && !records.iter().all(|record| is_blank(record.cell(name)))
    };
    let mut columns: Vec<_> = swept_columns(run).into_iter().map(|name| (name, name)).collect();
    columns.extend(common.into_iter().chain(own.iter().copied()).filter(says_something));
    let rows = records
        .iter()
        .map(|record| columns.iter().map(|(name, _)| readable(record.cell(name), 2)).collect());
    let headings: Vec<_> = columns.iter().map(|&(_, heading)| heading).collect();
    (columns.iter().map(|&(name, _)| name).collect(), Grid::new(&headings, rows))
}
