//! A review as records, for other programs and for practice.

use reversi_ai::{Review, ReviewedMove};
use reversi_core::{Color, Game};
use reversi_formats::{Record, Variation};

use super::remarks;
use crate::words;

/// The record with its review added: each move's score as a comment, and where there was a better move,
/// its line as a variation. SGF, PGN and JSON hold both.
///
/// ```
/// use reversi_ai::{Engine, Limits, Review};
/// use reversi_formats::{Format, Record};
///
/// let record: Record = "f5f6e6f4g7".parse()?;
/// let review = Review::new(record.game(), &mut Engine::new(), &Limits::new().depth(4));
/// let pgn = reversi_ui::annotated(&record, &review).to_text(Format::Pgn);
/// assert!(pgn.contains("discs better"));
/// # Ok::<(), reversi_formats::ReadError>(())
/// ```
pub fn annotated(record: &Record, review: &Review) -> Record {
    let mut annotated = record.clone();
    let placed =
        record.game().moves().iter().zip(1..).filter(|(played, _)| played.square().is_some());
    for ((_, place), reviewed) in placed.zip(review.moves()) {
        let mut comment = words::score(reviewed.score());
        if !reviewed.is_about_best() {
            let mark = Some(reviewed.mark()).filter(|mark| !mark.is_empty()).unwrap_or(".");
            comment += &format!("{mark} {}", remarks::verdict(reviewed));
            // It fits unless the review is of another game.
            annotated =
                annotated.clone().with_variation(better_line(reviewed)).unwrap_or(annotated);
        }
        annotated = annotated.with_comment(place, &comment);
    }
    let totals = Color::ALL.map(|color| remarks::total(review, color)).join(" ");
    annotated.with_comment(0, &format!("Scores are in discs for the side that moved. {totals}"))
}

fn better_line(reviewed: &ReviewedMove) -> Variation {
    let mut game = Game::from(reviewed.position());
    let _ = reviewed.best_line().iter().try_for_each(|&played| game.play(played));
    Variation::new(game).with_comment(usize::MAX, &words::score(reviewed.best_score()))
}

/// The position before each [notable](ReviewedMove::is_notable) move of one side, or else of both. Its
/// comment tells where it is from, and where the scores are exact, they are its answers.
pub fn problems(record: &Record, review: &Review, color: Option<Color>) -> Vec<Record> {
    let problem = |reviewed: &ReviewedMove| {
        let pairing = remarks::pairing(Color::ALL.map(|color| record.player(color)));
        let source =
            format!("{pairing}, move {}: {}", reviewed.number(), remarks::account(reviewed));
        let mut problem = Record::from(reviewed.position()).with_comment(0, &source);
        if let (Some(best), Some(played)) =
            (reviewed.best_score().margin(), reviewed.score().margin())
        {
            for (square, margin) in [(reviewed.best(), best), (reviewed.square(), played)] {
                problem = problem.with_move_score(square.into(), margin).ok()?;
            }
        }
        Some(problem)
    };
    let own = review.moves().iter().filter(|it| color.is_none_or(|color| it.color() == color));
    own.filter(|it| it.is_notable()).filter_map(problem).collect()
}
