//! Stopping a match as soon as its result is clear.

use super::statistics::{Pairs, expected_score};

/// Beyond this, expected scores are too near 0 or 1 to tell apart.
const MAX_ELO: f64 = 1000.0;

/// A sequential probability ratio test between two guesses at the first side's Elo lead.
///
/// ```
/// # use reversi_ai::arena::{Arena, Sprt};
/// // Is the first player 10 Elo stronger, or no stronger at all?
/// let arena = Arena::new().games(20_000).sprt(Sprt::new(0.0, 10.0)?);
/// # Ok::<(), reversi_ai::arena::InvalidSprt>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Sprt {
    lower_elo: f64,
    upper_elo: f64,
    error_rate: f64,
}

/// Why numbers do not make an [`Sprt`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidSprt {
    /// The two guesses are out of order or out of range.
    #[error("the lower Elo must be below the upper, and both within {MAX_ELO} of zero")]
    Elo,
    /// The error rate is out of range.
    #[error("the error rate must be above 0 and below 0.5")]
    ErrorRate,
}

/// Which guess an [`Sprt`] accepted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The lower Elo, H0: the first side is not stronger by the upper one.
    Lower,
    /// The upper Elo, H1: the first side is stronger than by the lower one.
    Upper,
}

impl Sprt {
    /// A test that errs 5% of the time when either guess is the truth.
    ///
    /// # Errors
    /// Unless `lower_elo` is below `upper_elo`, and both are within 1000 of zero.
    pub fn new(lower_elo: f64, upper_elo: f64) -> Result<Self, InvalidSprt> {
        let is_valid = -MAX_ELO <= lower_elo && lower_elo < upper_elo && upper_elo <= MAX_ELO;
        is_valid.then_some(Self { lower_elo, upper_elo, error_rate: 0.05 }).ok_or(InvalidSprt::Elo)
    }

    /// The same test with another chance of a wrong verdict.
    ///
    /// # Errors
    /// Unless the rate is above 0 and below 0.5.
    pub fn error_rate(self, error_rate: f64) -> Result<Self, InvalidSprt> {
        let is_valid = 0.0 < error_rate && error_rate < 0.5;
        is_valid.then_some(Self { error_rate, ..self }).ok_or(InvalidSprt::ErrorRate)
    }

    /// The test ends when the [log-likelihood ratio](super::Standing::log_likelihood_ratio) is this
    /// far from zero.
    pub fn bound(&self) -> f64 {
        ((1.0 - self.error_rate) / self.error_rate).ln()
    }

    /// In the normal approximation.
    pub(super) fn log_likelihood_ratio(&self, pairs: &Pairs) -> f64 {
        let (lower, upper) = (expected_score(self.lower_elo), expected_score(self.upper_elo));
        pairs.count() * (upper - lower) * (pairs.mean() - lower.midpoint(upper)) / pairs.variance()
    }

    pub(super) fn verdict(&self, pairs: &Pairs) -> Option<Verdict> {
        let ratio = self.log_likelihood_ratio(pairs);
        (ratio.abs() >= self.bound()).then_some(if ratio > 0.0 {
            Verdict::Upper
        } else {
            Verdict::Lower
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    /// How many of 1000 tests accept the upper guess, when the first side wins so many games in ten.
    fn upper_verdicts(sprt: &Sprt, wins_in_ten: usize) -> usize {
        let mut chance = Chance::new(Some(1));
        let results: Vec<usize> =
            (0..10).map(|game| if game < wins_in_ten { 2 } else { 0 }).collect();
        let mut run = || {
            let mut pairs = Pairs::default();
            loop {
                pairs.add(chance.pick(&results).unwrap() + chance.pick(&results).unwrap());
                if let Some(verdict) = sprt.verdict(&pairs) {
                    return verdict;
                }
            }
        };
        (0..1000).filter(|_| run() == Verdict::Upper).count()
    }

    #[test]
    fn the_test_errs_about_as_often_as_promised() {
        let sprt = Sprt::new(0.0, 70.4).unwrap();
        assert!((20..80).contains(&upper_verdicts(&sprt, 5)));
        assert!((920..980).contains(&upper_verdicts(&sprt, 6)));
    }

    #[test]
    fn nonsense_is_refused() {
        assert_eq!(Sprt::new(5.0, 5.0), Err(InvalidSprt::Elo));
        assert_eq!(Sprt::new(f64::NAN, 5.0), Err(InvalidSprt::Elo));
        assert_eq!(Sprt::new(0.0, 5.0).unwrap().error_rate(0.5), Err(InvalidSprt::ErrorRate));
    }
}
