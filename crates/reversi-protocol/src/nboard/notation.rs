//! Moves as NBoard writes them.

use reversi_core::Move;

pub(super) fn spell(played: Move) -> String {
    played.square().map_or("PA".to_owned(), |square| square.to_string().to_uppercase())
}

/// Reads `F5`, `F5/-1.25/0.3`, `f5 -1.00 0.0` or `PA`.
pub(super) fn parse_move(text: &str) -> Option<Move> {
    let word = text.trim().split(['/', ' ', '\t']).next()?;
    if word.eq_ignore_ascii_case("PA") { Some(Move::Pass) } else { word.parse().ok() }
}
