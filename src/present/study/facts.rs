//! Every figure that the article quotes, and each choice between two wordings.
//!
//! The exact runs never change, so what the article says of them in words is asserted in `tests.rs`.
//! What rests on a sample is judged here.

use super::evidence::{Evidence, setting};
use super::plan::{MOST_DOWN, Plan};
use crate::base::words::{count_with_noun, format_count, format_level, format_percent};
use crate::engine::stats::{Conclusion, Counts, Verdict, ratio};
use crate::games::{Rules, cards};
use crate::present::findings::armies::Armies;
use crate::present::findings::cases::Case;
use crate::present::findings::course::CourseAnswer;
use crate::present::findings::exact::BesideExact;
use crate::present::findings::measure::Measure;
use askama::Template;
use std::borrow::Borrow;

/// It is there in every study, which `tests.rs` shows.
const ALWAYS: &str = "the exact runs have this figure";

#[derive(Template)]
#[template(path = "study.md", escape = "none")]
pub(super) struct Facts {
    threshold: String,
    confidence: String,
    has_playing_page: bool,
    coin: Coin,
    sizes: Sizes,
    order: Order,
    house: HouseRule,
    dice: Dice,
    war: War,
}

impl Facts {
    pub fn new(evidence: &Evidence<'_>, plan: Plan, has_playing_page: bool) -> Self {
        Self {
            threshold: format_level(plan.threshold),
            confidence: format_level(plan.confidence),
            has_playing_page,
            coin: Coin::new(&evidence.usual),
            sizes: Sizes::new(evidence),
            order: Order::new(evidence),
            house: HouseRule::new(evidence),
            dice: Dice::new(evidence),
            war: War::new(evidence),
        }
    }
}

/// A small number as a word.
fn word(number: impl Borrow<u64>) -> String {
    let mut words = "no one two three four five six seven eight nine ten".split(' ');
    words.nth(*number.borrow() as usize).map_or_else(|| count(number), str::to_owned)
}

fn count(number: impl Borrow<u64>) -> String {
    format_count(*number.borrow())
}

/// A rate to the nearest per cent, as a person would say it.
fn rounded(measure: Measure, case: &Case<'_>) -> String {
    format_percent(measure.estimate(case).map_or(0.0, |rate| rate.value), 0)
}

fn wins_of(counts: &Counts) -> String {
    format_percent(ratio(counts.p1_wins, counts.games()).expect(ALWAYS), 0)
}

fn random_games(case: &Case<'_>) -> String {
    count_with_noun(case.counts().games(), "random game")
}

struct Coin {
    coins: u64,
    starts: u64,
    with_leader: u64,
    leader_wins: u64,
    /// The leader loses one game in so many.
    one_in: u64,
    exact_rate: String,
    ties: String,
    safe_lead: u64,
    lead_of_one: String,
    lead_of_two: String,
}

impl Coin {
    fn new(usual: &Case<'_>) -> Self {
        let summary = usual.figures.summary();
        let leads = usual.figures.tally.for_leader();
        Self {
            coins: setting(usual, "coins"),
            starts: summary.counts.games(),
            with_leader: summary.with_leader,
            leader_wins: summary.leader_wins,
            one_in: ratio(summary.with_leader, summary.leader_losses).expect(ALWAYS).round() as u64,
            exact_rate: Measure::Leader.figure(usual),
            ties: rounded(Measure::Ties, usual),
            safe_lead: usual.figures.tally.safe_lead().expect(ALWAYS),
            lead_of_one: wins_of(&leads[&1]),
            lead_of_two: wins_of(&leads[&2]),
        }
    }
}

struct Sizes {
    last_holding: u64,
    largest_exact: usize,
    rate_of_largest_exact: String,
    largest_sampled: Option<(String, String)>,
    first_endless: u64,
    endless: u64,
    starts_with_endless: u64,
}

impl Sizes {
    fn new(Evidence { by_heads, large, .. }: &Evidence<'_>) -> Self {
        let holds = |case: &&Case<'_>| case.figures.summary().verdict == Verdict::Holds;
        let endless = by_heads.iter().find(|case| case.counts().endless > 0).expect(ALWAYS);
        let sampled =
            |case: &Case<'_>| (count(setting(case, "coins")), rounded(Measure::Leader, case));
        Self {
            last_holding: by_heads.iter().take_while(holds).count() as u64,
            largest_exact: by_heads.len(),
            rate_of_largest_exact: rounded(Measure::Leader, by_heads.last().expect(ALWAYS)),
            largest_sampled: large.last().map(sampled),
            first_endless: setting(endless, "coins"),
            endless: endless.counts().endless,
            starts_with_endless: endless.counts().games(),
        }
    }
}

struct Order {
    best: String,
    best_wins: u64,
    worst: String,
    worst_wins: u64,
    rivals: u64,
    deciding_round: u64,
    largest: usize,
    by_first_pass: String,
    by_heads: String,
}

impl Order {
    fn new(evidence: &Evidence<'_>) -> Self {
        let armies = Armies::of_small(evidence.usual).expect(ALWAYS);
        let gap = armies.order.expect(ALWAYS);
        let largest = evidence.largest_with_both_leads();
        Self {
            best: gap.best.army,
            best_wins: gap.best.wins,
            worst: gap.worst.army,
            worst_wins: gap.worst.wins,
            rivals: armies.ranking.rivals,
            deciding_round: CourseAnswer::new(evidence.usual).named_round().expect(ALWAYS).number,
            largest,
            by_first_pass: rounded(Measure::Leader, &evidence.by_first_pass[largest - 1]),
            by_heads: rounded(Measure::Leader, &evidence.by_heads[largest - 1]),
        }
    }
}

struct HouseRule {
    down: u64,
    ties: String,
    usual_by_prisoners: String,
    down_by_prisoners: String,
}

impl HouseRule {
    fn new(Evidence { usual, by_down, by_down_and_prisoners, .. }: &Evidence<'_>) -> Self {
        let by_prisoners = |down| rounded(Measure::Leader, &by_down_and_prisoners[down]);
        Self {
            down: MOST_DOWN.into(),
            ties: rounded(Measure::Ties, &by_down[MOST_DOWN as usize]),
            usual_by_prisoners: by_prisoners(setting(usual, "down") as usize),
            down_by_prisoners: by_prisoners(MOST_DOWN as usize),
        }
    }
}

/// How the sample of dice stands to the exact rate, with its own.
enum Sample {
    Agrees(String),
    Misses(String),
    /// Its range is so wide that it does not even show whether doubles help.
    TooSmall,
}

struct Dice {
    points: u64,
    all_points: u64,
    prize: u64,
    exact_rate: String,
    games: String,
    sample: Sample,
    has_convergence: bool,
    huge_lead: String,
    head_start: u64,
    head_start_rate: String,
    most_start: u64,
    most_start_rate: String,
}

impl Dice {
    fn new(Evidence { dice, head_starts, .. }: &Evidence<'_>) -> Self {
        let exact = |measure: Measure, case| measure.solved(case).expect(ALWAYS).value;
        let rate = Measure::Leader.figure(dice);
        let sample = match BesideExact::of(dice, Measure::Leader) {
            Some(both) if both.is_missed => Sample::Misses(rate),
            _ if does_a_lead_help(dice) => Sample::Agrees(rate),
            _ => Sample::TooSmall,
        };
        let huge =
            dice.rules.game().solver().and_then(|solver| solver.lead_shares().pop()).expect(ALWAYS);
        let points = setting(dice, "points");
        let head_start = points + 2;
        let start_rate = |start: u64| {
            format_percent(exact(Measure::Player1, &head_starts[start as usize - 1]), 0)
        };
        Self {
            points,
            all_points: 2 * points,
            prize: setting(dice, "double_steals"),
            exact_rate: format_percent(exact(Measure::Leader, dice), 2),
            games: random_games(dice),
            has_convergence: has_convergence(dice),
            sample,
            huge_lead: format_percent(huge.p1_wins / huge.share(), 0),
            head_start,
            head_start_rate: start_rate(head_start),
            most_start: head_starts.len() as u64,
            most_start_rate: start_rate(head_starts.len() as u64),
        }
    }
}

/// A smaller sample has too few stages to be seen closing in.
pub(super) fn has_convergence(dice: &Case<'_>) -> bool {
    dice.counts().games() >= 100
}

/// Whether a sample shows that the leader wins more than half of the games.
fn does_a_lead_help(case: &Case<'_>) -> bool {
    case.figures.claim.test.verdict(Measure::Leader.evidence(case), 0.5) == Verdict::Holds
}

struct War {
    games: String,
    rate: String,
    do_aces_only_help: bool,
    rounds: String,
    small_deck: u64,
    small_deck_rounds: String,
    is_small_deck_shorter: bool,
    endless: Option<String>,
}

impl War {
    fn new(Evidence { pickups, decks, .. }: &Evidence<'_>) -> Self {
        let (usual, small) = (&pickups[0], &decks[0]);
        let rounds =
            |case: &Case<'_>| count(case.counts().mean_rounds().unwrap_or_default().round() as u64);
        let is_seat_order = |case: &&Case<'_>| matches!(case.rules, Rules::Cards(rules) if rules.pickup == cards::Pickup::SeatOrder);
        let endless =
            pickups.iter().find(is_seat_order).filter(|case| Measure::Endless.occurs_in(case));
        let fails = usual.figures.summary().verdict == Verdict::Fails;
        Self {
            games: random_games(usual),
            rate: rounded(Measure::Leader, usual),
            do_aces_only_help: fails && does_a_lead_help(usual),
            rounds: rounds(usual),
            small_deck: setting(small, "ranks") * setting(small, "suits"),
            small_deck_rounds: rounds(small),
            is_small_deck_shorter: Measure::Length
                .conclude([usual, small], usual.figures.claim.test)
                == Conclusion::Lower,
            endless: endless.map(|case| rounded(Measure::Endless, case)),
        }
    }
}
