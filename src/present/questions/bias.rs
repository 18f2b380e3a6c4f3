//! What becomes of Coin War with unfair coins.

use super::across;
use crate::base::words::format_level;
use crate::engine::stats::{Direction, Estimate};
use crate::games::coin::Bias;
use crate::present::findings::finding::{Asked, Finding};
use crate::present::findings::measure::Measure;
use crate::present::findings::trend;
use crate::present::grids::{self, Column};
use crate::present::words::spelling::Spelled;
use crate::present::words::wording::{self, Wording};
use crate::table::text::Grid;

/// The rates are sums of many rounded products, so a smaller difference is none.
const ROUNDING: f64 = 1e-10;

/// The rate that the rules ask about.
pub fn measure(finding: &Finding<'_>) -> Measure {
    if finding.asked_by_rules() == Asked::Claim { Measure::Leader } else { Measure::Player1 }
}

fn figure_of(measure: Measure, bias: &Bias) -> Option<f64> {
    match measure {
        Measure::Leader => bias.leader_win_rate,
        Measure::Player1 => Some(bias.p1_win_rate),
        Measure::Ties => Some(bias.tie_rate),
        _ => bias.mean_rounds,
    }
}

fn spell(measure: Measure, figure: f64) -> String {
    let is_whole = measure.unit() == Measure::Leader.unit() && (figure - 1.0).abs() < ROUNDING;
    Spelled::new(Estimate::exact(if is_whole { 1.0 } else { figure }), measure.unit()).figure
}

/// Each chance of heads that has the rate, with the rate.
pub fn points(finding: &Finding<'_>, biases: &[Bias]) -> Vec<[f64; 2]> {
    let point = |bias: &Bias| Some([bias.heads_chance, figure_of(measure(finding), bias)?]);
    biases.iter().filter_map(point).collect()
}

/// Says how the rate goes with the chance of heads: its trend if it has one, and else its span.
pub fn describe(finding: &Finding<'_>, biases: &[Bias]) -> String {
    let measure = measure(finding);
    let points = points(finding, biases);
    let [first, .., last] = points[..] else { return across::describe_lack(measure).into() };
    let direction = |from: [f64; 2], to: [f64; 2]| match to[1] - from[1] {
        change if change.abs() < ROUNDING => Direction::Equal,
        change => Estimate::exact(change).direction(),
    };
    let steps = Vec::from_iter(points.windows(2).map(|pair| direction(pair[0], pair[1])));
    let noun = measure.noun();
    let rates = || points.iter().map(|[_, rate]| *rate);
    let [low, high] =
        [rates().fold(1.0, f64::min), rates().fold(0.0, f64::max)].map(|rate| spell(measure, rate));
    match trend::trend_of_steps(direction(first, last), &steps) {
        _ if low == high => format!("{noun} is {low} at every chance of heads tried"),
        Some(trend) => {
            let [from, to] = [first, last].map(|[_, rate]| spell(measure, rate));
            format!("{noun} {} from {from} to {to} as heads grow likelier", across::verb(&trend))
        }
        None => format!("{noun} lies from {low} to {high}, depending on the chance of heads"),
    }
}

pub fn wording(finding: &Finding<'_>, biases: &[Bias]) -> Wording {
    let measure = measure(finding);
    let points = points(finding, biases);
    let fair = measure
        .estimate(&finding.cases[0])
        .map(|_| format!("with fair coins {}", measure.clause(&finding.cases[0])));
    let reaching = points.iter().filter(|[_, rate]| rate + ROUNDING >= finding.threshold()).count();
    let verdicts = (measure == Measure::Leader && !points.is_empty()).then(|| {
        let bar = format_level(finding.threshold());
        format!(
            "it reaches the {bar} taken as “almost always” at {reaching} of the {} chances tried",
            points.len()
        )
    });
    let tried = biases.first().zip(biases.last()).map(|(first, last)| {
        let [least, most] = [first, last].map(|bias| format_level(bias.heads_chance));
        format!("every tossed coin has the same chance of heads, from {least} to {most}")
    });
    let leader =
        (measure == Measure::Leader).then(|| "the leader is the player with more heads".to_owned());
    let answer = [Some(describe(finding, biases)), verdicts, fair];
    let details = [tried, leader, wording::cut_short(finding)];
    Wording::new(
        finding,
        "What if the coins are unfair",
        answer.into_iter().flatten(),
        details.into_iter().flatten(),
    )
}

pub fn grid(finding: &Finding<'_>, biases: &[Bias]) -> Grid {
    let mut measures = vec![Measure::Leader, Measure::Player1, Measure::Ties, Measure::Length];
    measures.sort_by_key(|&other| other != measure(finding));
    let chances =
        Column::new("Chance of heads", biases.iter().map(|bias| format_level(bias.heads_chance)));
    let figures = measures.into_iter().map(|measure| {
        let cell =
            |bias| figure_of(measure, bias).map_or("-".into(), |figure| spell(measure, figure));
        Column::new(measure.heading(), biases.iter().map(cell))
    });
    grids::from_columns([chances].into_iter().chain(figures))
}
