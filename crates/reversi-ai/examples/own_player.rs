//! Two players of your own, a few lines each, against a built-in level.
//!
//! Run it with `cargo run --release --example own_player`.

use reversi_ai::arena::Arena;
use reversi_ai::classic::{AlphaBeta, Evaluator, MoveRanking, Ranked};
use reversi_ai::{Computer, Estimate, Level};
use reversi_core::{Bitboard, Position, Square};

/// Takes a corner if it can, and otherwise flips as few discs as possible.
struct Quiet;

impl MoveRanking for Quiet {
    fn rank(&self, position: Position, square: Square) -> i32 {
        let corner_bonus = if Bitboard::CORNERS.contains(square) { 100 } else { 0 };
        corner_bonus - position.flips(square).len() as i32
    }
}

/// Likes corners, and dislikes discs beside empty squares, which give the opponent moves.
struct Frontier;

impl Evaluator for Frontier {
    fn evaluate(&self, position: Position) -> Estimate {
        let frontier = position.empty_squares().neighbors();
        let worth = |color| {
            let discs = position.discs(color);
            10 * (discs & Bitboard::CORNERS).len() as i32 - (discs & frontier).len() as i32
        };
        Estimate::from(worth(position.turn()) - worth(position.turn().opponent()))
    }
}

fn main() {
    let arena = Arena::new().games(200).seed(1);

    let standing = arena.play(Ranked::new(Quiet), Computer::new(Level::Easy));
    println!("Quiet against easy: {standing}");

    let standing = arena.play(AlphaBeta::new(Frontier, 4), Computer::new(Level::Medium));
    println!("Frontier against medium: {standing}");
}
