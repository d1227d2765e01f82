//! Comparing results with the answers that a file gives.

use reversi_ai::Report;
use reversi_formats::Record;

#[derive(Debug, Default)]
pub struct Answers {
    checked: u64,
    wrong_scores: u64,
    /// Best moves that the answers rank below another.
    worse_moves: u64,
    estimates: u64,
    total_error: f64,
}

impl Answers {
    /// Counts a result, and says what is wrong if an exact score differs from its answer.
    pub fn check(&mut self, record: &Record, report: &Report, winner_only: bool) -> Option<String> {
        let asked = |margin: i32| f64::from(if winner_only { margin.signum() } else { margin });
        let answer_for = |played| {
            let given = record.move_scores().iter().find(|given| Some(given.played()) == played);
            given.map(|given| asked(given.score()))
        };
        let best = asked(record.move_scores().iter().map(|given| given.score()).max()?);
        self.checked += 1;
        self.worse_moves +=
            u64::from(answer_for(report.best_move()).is_some_and(|given| given < best));
        if !report.is_exact() {
            self.estimates += 1;
            let discs = report.score().discs();
            let estimate = if winner_only { asked(discs.round() as i32) } else { discs };
            self.total_error += (estimate - best).abs();
            return None;
        }

        let of_moves = report.variations().iter().filter_map(|variation| {
            let played = variation.first_move();
            Some((format!("the score of {played}"), variation.score(), answer_for(Some(played))?))
        });
        let mut comparisons =
            [("the score".to_owned(), report.score(), best)].into_iter().chain(of_moves);
        let (what, found, given) = comparisons.find(|(_, found, given)| found.discs() != *given)?;
        self.wrong_scores += 1;
        Some(format!("{what} is {found}, but the file gives {given:+}"))
    }

    pub fn all_agree(&self) -> bool {
        self.wrong_scores == 0
    }

    /// `None` if the file gave no answers.
    pub fn summary(&self) -> Option<String> {
        let Self { checked, wrong_scores, worse_moves, estimates, total_error } = *self;
        let mut summary = format!(
            "{checked} answers checked: {wrong_scores} exact scores differ, {worse_moves} moves are worse"
        );
        if estimates > 0 {
            summary += &format!(
                "; {estimates} estimates are off by {:.2} on average",
                total_error / estimates as f64
            );
        }
        (checked > 0).then_some(summary)
    }
}
