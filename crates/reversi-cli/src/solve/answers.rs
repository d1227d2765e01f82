//! Comparing results with the answers that a file gives.

use reversi_ai::proof::Bounds;
use reversi_ai::{Report, Score};

use super::asking::Problem;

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
    pub fn check(&mut self, problem: &Problem, report: &Report) -> Option<String> {
        if let Some(claim) = problem.claim.filter(|_| report.is_exact()) {
            let (found, given) = (report.score(), claim.score());
            self.checked += 1;
            self.wrong_scores += u64::from(found != given);
            return (found != given)
                .then(|| format!("the score is {found}, but the file gives {given}"));
        }
        let answers = problem.pick.record().move_scores();
        let answer_for =
            |played| answers.iter().find(|it| it.played() == played).map(|it| it.score());
        let played = report.best_move().and_then(answer_for);
        let best =
            if problem.has_all_moves { answers.iter().map(|it| it.score()).max() } else { played }?;
        let asked = |margin: i32| match problem.goal.at_least {
            Some(discs) => i32::from(margin >= discs),
            None if problem.goal.wld => margin.signum(),
            None => margin,
        };
        self.checked += 1;
        self.worse_moves += u64::from(played.is_some_and(|given| asked(given) < asked(best)));
        if !report.is_exact() {
            let discs = report.score().discs();
            self.estimates += 1;
            self.total_error += match problem.goal.wld {
                true => f64::from(asked(discs.round() as i32) - asked(best)).abs(),
                false => (discs - f64::from(best)).abs(),
            };
            return None;
        }

        let of_moves = report.variations().iter().filter_map(|variation| {
            let played = variation.first_move();
            Some((format!("the score of {played}"), variation.score(), answer_for(played)?))
        });
        let mut comparisons =
            [("the score".to_owned(), report.score(), best)].into_iter().chain(of_moves);
        let (what, found, given) = comparisons.find(|&(_, found, given)| !allows(found, given))?;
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

/// Files of winners give 1 or -1, which no game ends with.
fn allows(found: Score, given: i32) -> bool {
    let bounds = Bounds::from(found);
    (bounds.lower()..=bounds.upper()).contains(&given) || found.discs() == f64::from(given)
}
