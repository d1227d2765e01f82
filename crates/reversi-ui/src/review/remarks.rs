//! What is said about a reviewed game and its moves.

use reversi_ai::{Opening, Review, ReviewedMove};
use reversi_core::{Color, Game};
use reversi_formats::Record;

use crate::words;

/// The event and the date, as far as they are known.
pub(crate) fn occasion(record: &Record) -> String {
    let date = record.date().map(|date| date.to_string());
    record.event().into_iter().chain(date.as_deref()).collect::<Vec<_>>().join(", ")
}

/// `Ann - Bob`, with a side's colour for a name that is unknown.
pub(crate) fn pairing(players: [Option<&str>; 2]) -> String {
    Color::ALL.map(|color| players[color as usize].unwrap_or(words::side(color))).join(" - ")
}

/// `Black played b2? c3 was 4 discs better.`
pub(crate) fn account(reviewed: &ReviewedMove) -> String {
    let stop = if reviewed.mark().is_empty() { "." } else { "" };
    format!("{}{stop} {}", deed(reviewed), verdict(reviewed))
}

/// `Opening: Tiger`, if the game has a named one.
pub(crate) fn opening(game: &Game) -> Option<String> {
    Opening::of(game).map(|opening| format!("Opening: {}", opening.name()))
}

/// `Black played b2`.
pub(crate) fn deed(reviewed: &ReviewedMove) -> String {
    format!("{} played {}{}", words::side(reviewed.color()), reviewed.square(), reviewed.mark())
}

/// How the move compares with the best, as a sentence.
pub(crate) fn verdict(reviewed: &ReviewedMove) -> String {
    let (best, loss) = (reviewed.best(), reviewed.loss());
    if reviewed.position().legal_squares().len() == 1 {
        "The only move.".to_owned()
    } else if best == reviewed.square() {
        "The best move.".to_owned()
    } else if reviewed.is_about_best() {
        format!("About as good as {best}.")
    } else {
        format!("{best} was {} discs better.", words::loss(loss))
    }
}

/// One side's total loss and its costliest move, as a sentence.
pub(crate) fn total(review: &Review, color: Color) -> String {
    let flawed = review.moves().iter().filter(|it| it.color() == color && it.best() != it.square());
    let worst = flawed.max_by(|one, other| one.loss().discs().total_cmp(&other.loss().discs()));
    let most = worst.map(|worst| format!(", most on move {} ({})", worst.number(), worst.square()));
    let (side, loss) = (words::side(color), words::loss(review.total_loss(color)));
    format!("{side} lost {loss} discs{}.", most.unwrap_or_default())
}
