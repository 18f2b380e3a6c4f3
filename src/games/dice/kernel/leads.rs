//! The lead in doubles at the end of a game, from its generating function.

use super::complex::Complex;
use super::transform::Transform;
use super::walk::Walk;
use crate::base::outcome::Outcome;
use crate::engine::stats::LeadShare;
use crate::games::dice::Rules;
use std::f64::consts::{FRAC_PI_2, TAU};

/// Leads are listed as far as they have this share of games.
const LEAST_SHARE: f64 = 1e-9;

/// Each halving of the steps squares the error of the integrals. So once they change by less than this,
/// only rounding is left.
const SETTLED: f64 = 1e-8;

/// The steepest fall of the shares that is allowed for, as the logarithm of one lead's over the next's.
const MOST_DECAY: f64 = 8.0;

/// The part of that fall which is taken out before the Fourier transform.
const TILT: f64 = 0.7;

/// How the player with more doubles fares from one start.
#[derive(Clone, Copy)]
pub(super) struct Leader {
    pub share_of_games: f64,
    pub win_rate: f64,
}

/// Finds that for every start, given the mean length of the longest game.
///
/// With F the weighted chance of a win at `z = exp(iθ)`, the chance of a win with no lead is the mean of
/// Re F over θ from 0 to π. That of a win ahead less that of a win behind is the mean of Im F · cot(θ/2),
/// by Gil-Pelaez's formula. Player 2's wins are Player 1's from the mirrored start.
pub(super) fn leader_from_every_start(walk: &Walk, mean_rounds: f64) -> Vec<Leader> {
    // Where leads spread widely, F changes quickly near θ = 0. The points are crowded there by
    // tan(θ/2) = squeeze · tan(φ/2), so that their number grows only with the root of the spread.
    let rises: i64 = walk.ways_by_lead.values().map(|[.., rises]| rises).sum();
    let spread = (mean_rounds * 2.0 * rises as f64 / walk.all_ways as f64).sqrt();
    let squeeze = (1.0 + 2.0 * spread).sqrt().recip();

    let mut sums = vec![[0.0; 2]; walk.states];
    let mut add_point = |share_of_way: f64, weight: f64| {
        // At 0 the formula is a limit, which so small an angle gives to the last digit.
        let even = libm::tan(FRAC_PI_2 * share_of_way).abs().max(1e-30);
        let crowded = squeeze * even;
        let weight = weight * squeeze * (1.0 + even * even) / (1.0 + crowded * crowded);
        let z_less_one =
            Complex { re: 0.0, im: 2.0 * crowded } * Complex { re: 1.0, im: -crowded }.recip();
        let wins = Transform::new(walk, z_less_one).chances_of(Outcome::Player1);
        for ([level, ahead], win) in sums.iter_mut().zip(wins) {
            *level += weight * win.re;
            *ahead += weight * win.im / crowded;
        }
        sums.clone()
    };

    // This is the trapezoidal rule, whose steps are halved until it settles.
    add_point(0.0, 0.5);
    let mut last = add_point(1.0, 0.5);
    let mut steps = 1;
    loop {
        steps *= 2;
        let points = (1..steps).step_by(2).map(|step| f64::from(step) / f64::from(steps));
        let sums = points.map(|point| add_point(point, 1.0)).last().expect("there is a new point");
        let pairs = sums.as_flattened().iter().zip(last.as_flattened());
        let change = pairs.map(|(new, old)| (new - 2.0 * old).abs()).fold(0.0, f64::max);
        last = sums;
        if steps >= 16 && change < SETTLED * f64::from(steps) {
            break;
        }
    }
    let leader = |(own, mirrored): (&[f64; 2], &[f64; 2])| {
        let [level, ahead] = [0, 1].map(|at| (own[at] + mirrored[at]) / f64::from(steps));
        Leader { share_of_games: 1.0 - level, win_rate: 0.5 + ahead / (2.0 * (1.0 - level)) }
    };
    last.iter().zip(last.iter().rev()).map(leader).collect()
}

/// Each lead of Player 1's that is not too rare, in order.
///
/// A Fourier transform on the unit circle would leave a share of 10^-9 with seven good digits. On a
/// wider circle the rare leads weigh nearly as much as the common ones, and keep all of theirs.
pub(crate) fn lead_shares(rules: Rules) -> Vec<LeadShare> {
    let walk = Walk::new(rules);
    let decay = decay_of_shares(&walk);
    let log_radius = TILT * decay;
    // The leads that are this many further on, and would be taken for these, weigh under e^-36 as much.
    let points = 2 * (18.0 / (decay - log_radius)).ceil() as usize;
    let roots = Vec::from_iter(
        (0..points).map(|at| Complex::from_polar(1.0, TAU * at as f64 / points as f64)),
    );

    // A lead below 0 is Player 2's from the mirrored start. The lower half of the circle mirrors the upper.
    let state = rules.start as usize - 1;
    let mirrored = walk.states - 1 - state;
    let values = Vec::from_iter(roots[..=points / 2].iter().map(|&root| {
        let transform = Transform::new(&walk, root * libm::exp(log_radius) - Complex::ONE);
        let [p1, p2] = [Outcome::Player1, Outcome::Player2].map(|each| transform.chances_of(each));
        [p1[state], p2[state], p2[mirrored], p1[mirrored]]
    }));
    let chances_of_lead = |lead: usize| {
        let mut sums = [0.0; 4];
        for (at, values) in values.iter().enumerate() {
            let root = roots[at * lead % points] * if at % (points / 2) == 0 { 1.0 } else { 2.0 };
            for (sum, value) in sums.iter_mut().zip(values) {
                *sum += value.re * root.re + value.im * root.im;
            }
        }
        sums.map(|sum| (sum * libm::exp(-log_radius * lead as f64) / points as f64).max(0.0))
    };

    let mut shares = Vec::new();
    for size in 0..points / 2 {
        let [ahead_p1, ahead_p2, behind_p1, behind_p2] = chances_of_lead(size);
        let lead = size as i64;
        let ahead = LeadShare { lead, p1_wins: ahead_p1, p2_wins: ahead_p2 };
        let behind = LeadShare { lead: -lead, p1_wins: behind_p1, p2_wins: behind_p2 };
        let both = [ahead, behind].into_iter().take(if size == 0 { 1 } else { 2 });
        shares.extend(both.filter(|each| each.share() >= LEAST_SHARE));
    }
    shares.sort_unstable_by_key(|each| each.lead);
    shares
}

/// How steeply the shares of large leads fall. It is the logarithm of the first real `z` at which the
/// weighted chances have no finite sum, and there a pivot turns negative.
fn decay_of_shares(walk: &Walk) -> f64 {
    let has_sum =
        |decay: f64| Transform::new(walk, libm::expm1(decay).into()).factors.has_positive_pivots();
    let (mut low, mut high) = (0.0, MOST_DECAY);
    for _ in 0..20 {
        let middle = f64::midpoint(low, high);
        *if has_sum(middle) { &mut low } else { &mut high } = middle;
    }
    low
}
