//! The statistics of a paired match. The two games of a pair share an opening, so the pair is the sample.

use std::fmt;

/// The log-likelihood ratio at which either error has a chance of 5%: ln(0.95 / 0.05).
const DECISIVE: f64 = 2.944;
/// With fewer pairs the variance is not known well enough to stop.
const FEWEST_PAIRS: u32 = 30;

/// How many pairs scored no half points, one, and so on up to four.
#[derive(Default)]
pub struct Tally(pub [u32; 5]);

impl Tally {
    fn pairs(&self) -> u32 {
        self.0.iter().sum()
    }

    fn mean_of(&self, measure: impl Fn(f64) -> f64) -> f64 {
        let total: f64 =
            (0..).zip(self.0).map(|(halves, count)| measure(f64::from(halves) / 4.0) * f64::from(count)).sum();
        total / f64::from(self.pairs())
    }

    pub fn score(&self) -> f64 {
        self.mean_of(|score| score)
    }

    fn variance_of_score(&self) -> f64 {
        self.mean_of(|score| (score - self.score()).powi(2)) / f64::from(self.pairs())
    }

    /// The sequential test of "`gain` Elo stronger" against "no stronger". `None` while it is undecided.
    pub fn is_stronger(&self, gain: f64) -> Option<bool> {
        let hoped = 1.0 / (1.0 + 10f64.powf(-gain / 400.0));
        let ratio = (hoped - 0.5) * (2.0 * self.score() - 0.5 - hoped) / (2.0 * self.variance_of_score());
        (self.pairs() >= FEWEST_PAIRS && ratio.abs() >= DECISIVE).then_some(ratio > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, margin) = (self.score(), 1.96 * self.variance_of_score().sqrt());
        let elo = 400.0 * (score / (1.0 - score)).log10();
        write!(f, "{:.1}% ±{:.1} ({elo:+.0} Elo) over {} pairs", 100.0 * score, 100.0 * margin, self.pairs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_given_with_its_margin() {
        assert_eq!(Tally([0, 0, 50, 0, 50]).to_string(), "75.0% ±4.9 (+191 Elo) over 100 pairs");
    }

    #[test]
    fn the_test_waits_for_evidence() {
        assert_eq!(Tally([10, 0, 20, 0, 11]).is_stronger(10.0), None);
        assert_eq!(Tally([100, 0, 200, 0, 200]).is_stronger(10.0), Some(true));
        assert_eq!(Tally([200, 0, 200, 0, 100]).is_stronger(10.0), Some(false));
    }
}
