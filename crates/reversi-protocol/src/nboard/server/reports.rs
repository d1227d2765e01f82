//! The lines that tell NBoard what a search found.

use std::time::Duration;

use reversi_ai::{BookMove, Choice, Score, Variation};
use reversi_core::{Color, Move, Position};

use crate::nboard::notation::spell;
use crate::words::join;

/// The answer to `go`. The simple levels and forced moves come without a score.
pub(super) fn chosen_move(chosen: Move, score: Option<Score>, time: Duration) -> String {
    match score {
        Some(score) => format!("=== {}/{}/{:.3}", spell(chosen), discs(score), time.as_secs_f64()),
        None => format!("=== {}", spell(chosen)),
    }
}

pub(super) fn hint(position: Position, variation: &Variation) -> String {
    let line = join(variation.line().iter().copied().map(spell), "-");
    let depth = match variation.depth() {
        _ if variation.score().is_exact() => "100%".to_owned(),
        depth if depth < position.empty_squares().len() => depth.to_string(),
        to_the_end => format!("{to_the_end}@{}%", variation.confidence()),
    };
    format!("search {line} {} 0 {depth}", discs(variation.score()))
}

/// The score of the position after so many moves. Here alone it is for Black.
pub(super) fn analysis(moves_played: usize, position: Position, score: Score) -> String {
    let for_black = if position.turn() == Color::Black { score } else { -score };
    format!("analysis {moves_played} {}", discs(for_black))
}

/// The book counts no games.
pub(super) fn book_hint(known: BookMove) -> String {
    format!(
        "book {} {} 0 {}",
        spell(known.played()),
        discs(Score::Estimate(known.score())),
        known.depth()
    )
}

/// The hint of a player that tells only its own choice.
pub(super) fn choice_hint(choice: Choice) -> Option<String> {
    let score = choice.score?;
    let depth =
        if score.is_exact() { "100%".to_owned() } else { choice.depth.unwrap_or(0).to_string() };
    Some(format!("search {} {} 0 {depth}", spell(choice.chosen), discs(score)))
}

pub(super) fn progress(choice: Choice) -> String {
    let score = choice.score.map(|score| format!(" {score}")).unwrap_or_default();
    let depth = choice.depth.map(|depth| format!(" at depth {depth}")).unwrap_or_default();
    format!("status {}{score}{depth}", spell(choice.chosen))
}

pub(super) fn statistics(nodes: u64, time: Duration) -> String {
    format!("nodestats {nodes} {:.3}", time.as_secs_f64())
}

/// Only an estimate has decimals.
fn discs(score: Score) -> String {
    let decimals = if score.is_exact() { 0 } else { 2 };
    format!("{:.decimals$}", score.discs())
}
