//! Confidence intervals for sampled rates.

/// The range in which a sampled rate's true value lies, at the run's confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The lower end, at least 0.
    pub low: f64,
    /// The upper end, at most 1.
    pub high: f64,
}

/// Wilson's score interval for a [`z_value`], or nothing if there were no trials.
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

/// Beyond this variance of the successes, the chance of covering is the confidence to a tenth of a
/// percentage point.
const SMOOTH_VARIANCE: f64 = 1e5;

/// The chance that Wilson's interval from so many trials covers the true `rate`.
///
/// It does just when the successes are within `z` standard deviations of their mean. They come in
/// whole numbers, so with few trials that chance is far from the confidence.
pub(crate) fn chance_of_covering(rate: f64, trials: u64, confidence: f64) -> f64 {
    let total = trials as f64;
    let mean = total * rate;
    let variance = mean * (1.0 - rate);
    if variance == 0.0 {
        return 1.0;
    }
    if variance > SMOOTH_VARIANCE {
        return confidence;
    }
    let reach = z_value(confidence) * variance.sqrt();
    let fewest = (mean - reach).max(0.0).ceil() as u64;
    let most = (mean + reach).min(total).floor() as u64;
    let log_factorial = |number: f64| libm::lgamma(number + 1.0);
    let chance_of = |successes: u64| {
        let hits = successes as f64;
        let misses = total - hits;
        let ways = log_factorial(total) - log_factorial(hits) - log_factorial(misses);
        libm::exp(ways + hits * libm::log(rate) + misses * libm::log1p(-rate))
    };
    (fewest..=most).map(chance_of).sum()
}

/// The number of games whose interval is within ±`precision` at a rate of one half, where it is widest.
pub(crate) fn games_for_precision(precision: f64, confidence: f64) -> f64 {
    let ratio = z_value(confidence) / (2.0 * precision);
    (ratio * ratio).ceil().max(1.0)
}

/// The `z` for which a standard normal value lies within ±`z` with probability `confidence`.
///
/// `libm` computes alike on every platform, which keeps the last digit of every table the same.
pub(crate) fn z_value(confidence: f64) -> f64 {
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
            let interval = wilson(hits, trials, z_value(0.95)).unwrap();
            format!("{:.10} {:.10}", interval.low, interval.high)
        };
        assert_eq!(ends(696, 772), "0.8785089842 0.9206233552");
        assert_eq!(ends(0, 100), "0.0000000000 0.0369934982");
        assert_eq!(ends(100, 100), "0.9630065018 1.0000000000");
        assert_eq!(wilson(0, 0, z_value(0.95)), None);
    }

    #[test]
    fn the_chance_of_covering_is_that_of_the_intervals_themselves() {
        for (rate, trials, confidence) in [(0.9, 1, 0.5), (0.3, 7, 0.8), (0.02, 40, 0.95)] {
            // The chance of each number of successes, one trial at a time.
            let mut chances = vec![1.0];
            for _ in 0..trials {
                let after_a_miss = chances.iter().map(|chance| chance * (1.0 - rate)).chain([0.0]);
                let after_a_hit =
                    [0.0].into_iter().chain(chances.iter().map(|chance| chance * rate));
                chances = after_a_miss.zip(after_a_hit).map(|(miss, hit)| miss + hit).collect();
            }
            let covering = (0..).zip(chances).filter(|&(hits, _)| {
                let Interval { low, high } = wilson(hits, trials, z_value(confidence)).unwrap();
                (low..=high).contains(&rate)
            });
            let added_up: f64 = covering.map(|(_, chance)| chance).sum();
            assert!((chance_of_covering(rate, trials, confidence) - added_up).abs() < 1e-12);
        }
        assert!((chance_of_covering(0.5, 399_999, 0.95) - 0.95).abs() < 0.001);
        assert_eq!([0.0, 1.0].map(|rate| chance_of_covering(rate, 9, 0.5)), [1.0; 2]);
    }

    #[test]
    fn the_games_for_a_precision_reach_it() {
        assert_eq!(games_for_precision(0.01, 0.95), 9604.0);
        let interval = wilson(4802, 9604, z_value(0.95)).unwrap();
        assert!(interval.high - interval.low <= 0.02);
    }
}
