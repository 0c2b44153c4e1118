//! Elo and the sequential probability ratio test, from the scores of game pairs.
//!
//! Both rest on one quantity: how much less likely the results are if the true mean score is `s`
//! (the generalised likelihood ratio). Unlike the normal approximation, it stays honest for a few
//! pairs and for a clean sweep.

use std::fmt;

/// The log-likelihood ratio that ends a test with 5% error rates: ln(0.95 / 0.05).
pub const LLR_BOUND: f64 = 2.944;
/// Half of the 95th percentile of chi-squared with one degree of freedom.
const INTERVAL_LOSS: f64 = 1.921;
/// Stands in for a count of zero, so that no pair score is impossible.
const EMPTY_COUNT: f64 = 1e-6;

/// How many pairs the first engine scored 0, ½, 1, 1½ and 2 points in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pentanomial(pub [u32; 5]);

/// An Elo difference and its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Elo {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

impl Pentanomial {
    pub fn pairs(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The mean score of a game, from 0 to 1.
    pub fn score(&self) -> f64 {
        let quarters: u32 = (0..).zip(self.0).map(|(quarters, count)| quarters * count).sum();
        if self.pairs() == 0 { 0.5 } else { f64::from(quarters) / f64::from(4 * self.pairs()) }
    }

    pub fn elo(&self) -> Elo {
        let score = self.score();
        let limit = |extreme: f64| match score == extreme || self.pairs() == 0 {
            true => extreme,
            false => bisect(score, extreme, |candidate| self.loss(candidate) < INTERVAL_LOSS),
        };
        Elo { estimate: elo_of(score), low: elo_of(limit(0.0)), high: elo_of(limit(1.0)) }
    }

    /// The evidence that the difference is `elo1` rather than `elo0`.
    pub fn llr(&self, elo0: f64, elo1: f64) -> f64 {
        self.loss(score_of(elo0)) - self.loss(score_of(elo1))
    }

    /// The log-likelihood given up by the likeliest distribution whose mean is `mean`.
    fn loss(&self, mean: f64) -> f64 {
        let terms = || {
            (0..).zip(self.0).map(|(quarters, count)| {
                (f64::from(quarters) / 4.0 - mean, f64::from(count).max(EMPTY_COUNT))
            })
        };
        let slope = |tilt: f64| terms().map(|(gap, count)| count * gap / (1.0 + tilt * gap)).sum::<f64>();
        let tilt = bisect(-1.0 / (1.0 - mean), 1.0 / mean, |tilt| slope(tilt) > 0.0);
        terms().map(|(gap, count)| count * (1.0 + tilt * gap).ln()).sum()
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:+.0} [{:+.0}, {:+.0}]", self.estimate, self.low, self.high)
    }
}

/// The point between `inside` and `outside` where `holds` turns false.
fn bisect(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..44 {
        let middle = (inside + outside) / 2.0;
        *(if holds(middle) { &mut inside } else { &mut outside }) = middle;
    }
    (inside + outside) / 2.0
}

fn elo_of(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Mean 0.53; the variance of a pair's mean score is 0.0566.
    const LARGE: Pentanomial = Pentanomial([40, 200, 440, 240, 80]);

    #[test]
    fn many_pairs_agree_with_the_normal_approximation() {
        let (mean, variance) = (0.53, 0.0575 - 0.03 * 0.03);
        let error = 1.96 * f64::sqrt(variance / 1000.0);
        let elo = LARGE.elo();
        assert!((elo.estimate - 20.87).abs() < 0.01, "{elo}");
        assert!((elo.low - elo_of(mean - error)).abs() < 0.2, "{elo}");
        assert!((elo.high - elo_of(mean + error)).abs() < 0.2, "{elo}");
        let (s0, s1) = (score_of(0.0), score_of(10.0));
        let normal = 1000.0 * (s1 - s0) * (2.0 * mean - s0 - s1) / (2.0 * variance);
        assert!((LARGE.llr(0.0, 10.0) / normal - 1.0).abs() < 0.03);
    }

    #[test]
    fn a_clean_sweep_has_a_finite_lower_limit_and_needs_many_pairs_to_pass() {
        let sweep = Pentanomial([0, 0, 0, 0, 10]);
        assert_eq!(sweep.elo().to_string(), "+inf [+270, +inf]");
        assert!(sweep.llr(0.0, 10.0) < LLR_BOUND);
        assert!(Pentanomial([0, 0, 0, 0, 200]).llr(0.0, 10.0) > LLR_BOUND);
    }

    #[test]
    fn an_even_match_rejects_a_gain() {
        assert!(Pentanomial([50, 200, 500, 200, 50]).llr(0.0, 20.0) < -LLR_BOUND);
    }
}
