//! The lesson on sampling error: how many of a hundred intervals cover the true rate.

use crate::base::words::{format_count, format_level};
use crate::engine::stats::{Estimate, chance_of_covering};
use crate::games::tables::batches::{BATCHES, Batches};
use crate::present::findings::finding::{Asked, Finding};
use crate::present::findings::measure::Measure;
use crate::present::grids::{self, Column};
use crate::present::words::spelling::{Spelled, Unit};
use crate::present::words::wording::{self, Wording};
use crate::table::text::Grid;

/// More misses are left to the table itself, so that a digest fits a screen.
const MOST_ROWS: usize = 20;

/// One batch that has a rate.
pub struct Batch {
    pub number: u64,
    pub counts: [u64; 2],
    pub rate: Estimate,
    pub covers: bool,
}

/// The batches set against the rate that they should cover.
pub struct Coverage {
    pub measure: Measure,
    /// The exact rate, or else the whole run's.
    pub target: Estimate,
    pub batches: Vec<Batch>,
}

impl Coverage {
    /// Takes the rate that the rules ask about, unless only Player 1's is known exactly.
    pub fn new(finding: &Finding<'_>, Batches { p1, leader }: &Batches) -> Self {
        let case = &finding.cases[0];
        let is_leader = finding.asked_by_rules() == Asked::Claim
            && Measure::Leader.estimate(case).is_some()
            && (leader.exact.is_some() || p1.exact.is_none());
        let (measure, rates) =
            if is_leader { (Measure::Leader, leader) } else { (Measure::Player1, p1) };
        let target = rates.exact.map(Estimate::exact).or(measure.estimate(case));
        let target = target.expect("a sample has games");
        let batches = (1..).zip(&rates.counts).filter_map(|(number, &counts)| {
            let rate = case.figures.claim.rate(counts[0], counts[1])?;
            let [low, high] = rate.ends();
            Some(Batch { number, counts, rate, covers: (low..=high).contains(&target.value) })
        });
        Self { measure, target, batches: batches.collect() }
    }

    pub fn misses(&self) -> impl Iterator<Item = &Batch> {
        self.batches.iter().filter(|batch| !batch.covers)
    }

    pub fn target_name(&self) -> &'static str {
        if self.target.is_exact() { "the exact rate" } else { "the whole run's rate" }
    }

    /// Says how many cover the target, like `93 of the 100 ranges cover the exact rate of 90.16%`.
    pub fn claim(&self) -> String {
        let all = self.batches.len();
        let covering = all - self.misses().count();
        let counted = match (covering, all) {
            (1, 1) => "the only range covers".into(),
            (0, 1) => "the only range misses".into(),
            (1, _) => format!("1 of the {all} ranges covers"),
            _ => format!("{covering} of the {all} ranges cover"),
        };
        format!(
            "{counted} {} of {}",
            self.target_name(),
            Spelled::new(self.target, Unit::Rate).figure
        )
    }
}

pub fn wording(finding: &Finding<'_>, batches: &Batches) -> Wording {
    let coverage = Coverage::new(finding, batches);
    let confidence = finding.confidence().unwrap_or_default();
    let chance =
        |batch: &Batch| chance_of_covering(coverage.target.value, batch.counts[1], confidence);
    let expected: f64 = coverage.batches.iter().map(chance).sum();
    let expectation =
        format!("at {} confidence, about {expected:.1} are expected to", format_level(confidence));
    let games = finding.cases[0].figures.tally.total().games();
    let size = match (games / BATCHES, games % BATCHES) {
        (1, 0) => "one game".to_owned(),
        (size, 0) => format!("{} games", format_count(size)),
        (size, _) => format!("{} or {} games", format_count(size), format_count(size + 1)),
    };
    let noun = coverage.measure.noun();
    let method = format!(
        "the run is cut into {BATCHES} batches of {size}, and each gives its own range for {noun}"
    );

    let without_range = BATCHES - coverage.batches.len() as u64;
    let misses = coverage.misses().count();
    let details = [
        (coverage.measure == Measure::Leader).then(|| format!("the leader is the player with more {}", finding.lead_noun())),
        (without_range > 0).then(|| format!("no game had a leader in {without_range} of the batches, and those have no range")),
        (!coverage.target.is_exact()).then(|| "the exact rate is not at hand, so the whole run's stands in for it".into()),
        (misses > 0).then(|| "a batch that misses was not played wrongly: it was unlucky, and nothing in it shows that".into()),
        (misses > MOST_ROWS).then(|| format!("the table has the first {MOST_ROWS} that miss")),
        wording::cut_short(finding),
    ];
    let question = "How often does a sample's range cover the truth";
    Wording::new(
        finding,
        question,
        [method, coverage.claim(), expectation],
        details.into_iter().flatten(),
    )
}

/// The batches that miss, if any do.
pub fn grids(finding: &Finding<'_>, batches: &Batches) -> Vec<Grid> {
    let coverage = Coverage::new(finding, batches);
    let misses = Vec::from_iter(coverage.misses().take(MOST_ROWS));
    let count = |place: usize| misses.iter().map(move |batch| format_count(batch.counts[place]));
    let rates = misses
        .iter()
        .map(|batch| Spelled::beside(batch.rate, Unit::Rate, Some(coverage.target.value)));
    let grid = grids::from_columns([
        Column::new("Batch that misses", misses.iter().map(|batch| batch.number.to_string())),
        Column::new(coverage.measure.heading(), count(0)),
        Column::new("Out of", count(1)),
        Column::with_ranges("Share", rates),
    ]);
    Vec::from_iter((!misses.is_empty()).then_some(grid))
}
