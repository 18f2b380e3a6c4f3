//! Confidence intervals for sampled rates.

/// The range in which a sampled rate's true value lies, at the run's confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The lower end, at least 0.
    pub low: f64,
    /// The upper end, at most 1.
    pub high: f64,
}

/// Wilson's score interval for a [`normal_width`], or nothing if there were no trials.
pub(crate) fn wilson(successes: u64, trials: u64, z: f64) -> Option<Interval> {
    if trials == 0 {
        return None;
    }
    let hits = successes as f64;
    let total = trials as f64;
    let centre = hits + z * z / 2.0;
    let spread = z * (hits * (total - hits) / total + z * z / 4.0).sqrt();
    Some(Interval {
        low: if successes == 0 { 0.0 } else { (centre - spread) / (total + z * z) },
        high: if successes == trials { 1.0 } else { (centre + spread) / (total + z * z) },
    })
}

/// The number of games whose interval is within ±`precision` at a rate of one half, where it is widest.
pub(crate) fn games_for_precision(precision: f64, confidence: f64) -> f64 {
    let ratio = normal_width(confidence) / (2.0 * precision);
    (ratio * ratio).ceil().max(1.0)
}

/// The `z` for which a standard normal value lies within ±`z` with probability `confidence`.
///
/// `libm` computes alike on every platform, which keeps the last digit of every table the same.
pub(crate) fn normal_width(confidence: f64) -> f64 {
    let (mut low, mut high) = (0.0, 10.0);
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        if libm::erfc(middle / std::f64::consts::SQRT_2) > 1.0 - confidence {
            low = middle;
        } else {
            high = middle;
        }
    }
    high
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_independently_computed_ones() {
        let ends = |hits, trials| {
            let interval = wilson(hits, trials, normal_width(0.95)).unwrap();
            format!("{:.10} {:.10}", interval.low, interval.high)
        };
        assert_eq!(ends(696, 772), "0.8785089842 0.9206233552");
        assert_eq!(ends(0, 100), "0.0000000000 0.0369934982");
        assert_eq!(ends(100, 100), "0.9630065018 1.0000000000");
        assert_eq!(wilson(0, 0, normal_width(0.95)), None);
    }

    #[test]
    fn the_games_for_a_precision_reach_it() {
        assert_eq!(games_for_precision(0.01, 0.95), 9604.0);
        let interval = wilson(4802, 9604, normal_width(0.95)).unwrap();
        assert!(interval.high - interval.low <= 0.02);
    }
}
