//! The phrases that the screens, the table and the page share.

use reversi_ai::{Level, Score};
use reversi_core::{Color, IllegalMove, Position};

pub(crate) fn side(color: Color) -> &'static str {
    match color {
        Color::Black => "Black",
        Color::White => "White",
    }
}

/// `1 game`, `2 games`.
pub(crate) fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn level(level: Level) -> String {
    match level {
        Level::Ladder(rung) => format!("level {}", rung.number()),
        named => named.to_string(),
    }
}

pub(crate) fn refusal(cause: IllegalMove) -> String {
    format!("You cannot play that: {cause}.")
}

/// `+4` when exact, and `+3.8` for an estimate.
pub(crate) fn score(score: Score) -> String {
    // Adding zero turns a negative zero into a plain one.
    let rounded = (score.discs() * 10.0).round() / 10.0 + 0.0;
    if score.is_exact() { score.to_string() } else { format!("{rounded:+.1}") }
}

/// The same without a sign.
pub(crate) fn loss(loss: Score) -> String {
    score(loss).replace('+', "")
}

/// `White wins 40-24`, with the discs as they stand.
pub(crate) fn result(position: Position) -> String {
    let discs = |color| position.discs(color).len();
    let [black, white] = Color::ALL.map(discs);
    match position.outcome().map(|outcome| outcome.winner()) {
        Some(Some(winner)) => {
            format!("{} wins {}-{}", side(winner), discs(winner), discs(winner.opponent()))
        }
        Some(None) => format!("Drawn {black}-{white}"),
        None => format!("Unfinished at {black}-{white}"),
    }
}
