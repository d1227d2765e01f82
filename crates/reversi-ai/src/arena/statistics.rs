//! The arithmetic of match results.

/// The score, from 0 to 1, that an Elo difference leads one to expect.
pub(super) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// The inverse of [`expected_score`].
pub(super) fn elo_of(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

/// How many pairs of games ended with 0, ½, 1, 1½ and 2 points for the first side.
///
/// The two games of an opening are not independent, since a lopsided opening tends to give each side
/// one win. So the pair is the sample.
#[derive(Debug, Clone, Default)]
pub(super) struct Pairs([u64; 5]);

impl Pairs {
    pub(super) fn add(&mut self, half_points: usize) {
        self.0[half_points] += 1;
    }

    pub(super) fn count(&self) -> f64 {
        self.0.iter().sum::<u64>() as f64
    }

    /// The mean score of a pair, from 0 to 1.
    pub(super) fn mean(&self) -> f64 {
        self.average(|score| score)
    }

    /// The variance of a pair's score.
    pub(super) fn variance(&self) -> f64 {
        let mean = self.mean();
        self.average(|score| (score - mean).powi(2))
    }

    /// One imagined pair, spread evenly over the five results, keeps a short run of equal results
    /// from looking like certainty.
    fn average(&self, value: impl Fn(f64) -> f64) -> f64 {
        let scores = [0.0, 0.25, 0.5, 0.75, 1.0];
        let weighted = scores
            .into_iter()
            .zip(self.0)
            .map(|(score, count)| value(score) * (count as f64 + 0.2));
        weighted.sum::<f64>() / (self.count() + 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_wins_in_four_are_191_elo() {
        assert_eq!(elo_of(0.75).round(), 191.0);
        assert!((expected_score(elo_of(0.75)) - 0.75).abs() < 1e-12);
    }

    #[test]
    fn pairs_of_coin_tosses_have_a_variance_of_one_eighth() {
        let pairs = Pairs([250, 0, 500, 0, 250]);
        assert!((pairs.mean() - 0.5).abs() < 1e-9);
        assert!((pairs.variance() - 0.125).abs() < 1e-9);
    }
}
