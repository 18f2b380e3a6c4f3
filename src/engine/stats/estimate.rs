//! A figure with how well it is known, and the difference between two such.

use super::Interval;

/// How well a figure is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Precision {
    Exact,
    /// The figure is sampled, and has this interval.
    Within(Interval),
    /// The figure is the mean of too few games for its interval to be trusted.
    Rough,
}

/// A rate or a mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub value: f64,
    pub precision: Precision,
}

impl Estimate {
    pub fn exact(value: f64) -> Self {
        Self { value, precision: Precision::Exact }
    }

    pub fn is_exact(self) -> bool {
        self.precision == Precision::Exact
    }

    pub fn interval(self) -> Option<Interval> {
        if let Precision::Within(interval) = self.precision { Some(interval) } else { None }
    }

    /// The ends of its interval, or else its value twice.
    pub fn ends(self) -> [f64; 2] {
        self.interval().map_or([self.value; 2], |interval| [interval.low, interval.high])
    }

    /// Subtracts an independent figure.
    ///
    /// Each end of the interval adds in squares the two distances that would move the difference that
    /// way. For rates that is Newcombe's hybrid score interval (Statistics in Medicine 17, 1998, method
    /// 10), and for means it adds the squares of the standard errors.
    pub fn minus(self, baseline: Self) -> Self {
        let value = self.value - baseline.value;
        let [low, high] = self.ends();
        let [baseline_low, baseline_high] = baseline.ends();
        let in_squares = |one: f64, other: f64| (one * one + other * other).sqrt();
        let precision = match (self.precision, baseline.precision) {
            (Precision::Exact, Precision::Exact) => Precision::Exact,
            (Precision::Rough, _) | (_, Precision::Rough) => Precision::Rough,
            _ => Precision::Within(Interval {
                low: value - in_squares(self.value - low, baseline_high - baseline.value),
                high: value + in_squares(high - self.value, baseline.value - baseline_low),
            }),
        };
        Self { value, precision }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::stats::Claim;

    #[test]
    fn differences_of_rates_have_the_intervals_that_newcombe_published() {
        let claim = Claim::new(0.95, Some(0.95));
        let difference = |[p, of_p, q, of_q]: [u64; 4]| {
            let difference = claim.rate(p, of_p).unwrap().minus(claim.rate(q, of_q).unwrap());
            let [low, high] = difference.ends();
            format!("{:.4} {low:.4} {high:.4}", difference.value)
        };
        assert_eq!(difference([56, 70, 48, 80]), "0.2000 0.0524 0.3339");
        assert_eq!(difference([3, 10, 9, 10]), "-0.6000 -0.8090 -0.1705");
        assert_eq!(difference([0, 10, 0, 20]), "0.0000 -0.1611 0.2775");
    }
}
