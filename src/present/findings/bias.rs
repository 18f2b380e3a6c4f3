//! What becomes of Coin War with unfair coins.

use super::cases::{Asked, Case, Cases};
use super::measure::Measure;
use super::tendency::{Tendency, Verdicts};
use crate::engine::stats::{Evidence, SignificanceTest};
use crate::games::coin::Bias;
use crate::games::tables::differences::Compared;

/// A rate is a sum of many rounded products, and may be out by this share of itself.
const ROUNDING: f64 = 1e-12;

pub(crate) struct Biases<'a> {
    pub case: Case<'a>,
    /// The rate that the rules ask about.
    pub rate: Compared,
    /// The odds at each chance of heads. The conclusions go by their places.
    pub rows: Vec<Bias>,
    pub tendency: Tendency,
    /// Where the claim holds, if that is the question.
    pub verdicts: Option<Verdicts>,
}

impl<'a> Biases<'a> {
    pub(super) fn new(case: Case<'a>) -> Option<Self> {
        let is_of_leader = Cases::one(case).asked() == Asked::Claim;
        let rate = if is_of_leader { Compared::LeaderWinRate } else { Compared::P1WinRate };
        let rows = Bias::all_of(&case.rules.as_coin()?, case.figures.tally);
        let figures = Vec::from_iter(rows.iter().map(|bias| figure_of(rate, &case, bias)));
        let evidence = rows.iter().zip(&figures).map(|(bias, figure)| {
            let cut_short =
                if is_of_leader { bias.leader_cut_short_rate } else { Some(bias.cut_short_rate) };
            let Some((figure, cut_short)) = figure.zip(cut_short) else { return Evidence::Lacking };
            let doubt = if figure == 1.0 { 0.0 } else { ROUNDING };
            Evidence::Exact {
                least: figure * (1.0 - doubt),
                most: (figure + cut_short) * (1.0 + doubt),
            }
        });
        let evidence = Vec::from_iter(evidence);
        let compare = |one: usize, other: usize| {
            SignificanceTest::new(None).compare(evidence[one], evidence[other])
        };
        let tendency = Tendency::find(&figures, true, &compare);
        let threshold = case.figures.claim.threshold;
        let verdicts = is_of_leader.then(|| Verdicts::find(&evidence, None, threshold));
        Some(Self { case, rate, rows, tendency, verdicts })
    }

    pub fn figure(&self, compared: Compared, bias: &Bias) -> Option<f64> {
        figure_of(compared, &self.case, bias)
    }
}

/// A figure at one chance of heads. Every position can occur, so a rate is 1 just if it is with fair coins.
fn figure_of(compared: Compared, case: &Case<'_>, bias: &Bias) -> Option<f64> {
    let rate = match compared {
        Compared::MeanRounds => return bias.mean_rounds,
        Compared::LeaderWinRate => bias.leader_win_rate?,
        Compared::P1WinRate => bias.p1_win_rate,
        Compared::TieRate => bias.tie_rate,
    };
    let is_certain = Measure::from(compared).estimate(case)?.value == 1.0;
    Some(if is_certain { 1.0 } else { rate.min(1.0 - f64::EPSILON) })
}
