//! How a position is presented to the search: after any forced pass, and without symmetric twins.

use reversi_core::kernel::Board;
use reversi_core::{Bitboard, Move, Position, Symmetry};

use crate::Variation;

/// The board that is searched in place of a position, and the way back.
pub(super) struct Viewpoint {
    pub(super) board: Board,
    /// One legal square from each set of symmetric ones.
    pub(super) squares: u64,
    passed: bool,
    turned_by: Symmetry,
}

impl Viewpoint {
    /// With `canonical`, all eight images of a position give one board, and so one result.
    pub(super) fn new(position: Position, canonical: bool, excluded: Bitboard) -> Self {
        let after_pass = position.play(Move::Pass).ok();
        let position = after_pass.unwrap_or(position);
        let (position, turned_by) =
            if canonical { position.canonical() } else { (position, Symmetry::Identity) };

        let mut squares = position.legal_squares() & !excluded.transform(turned_by);
        for by in self_symmetries(position.into()) {
            squares = squares
                .into_iter()
                .filter(|&square| square <= square.transform(by))
                .collect::<Bitboard>();
        }
        Self {
            board: position.into(),
            squares: squares.bits(),
            passed: after_pass.is_some(),
            turned_by,
        }
    }

    /// The first `count` of the searched variations and their twins, in terms of the position.
    pub(super) fn restore(&self, searched: Vec<Variation>, count: usize) -> Vec<Variation> {
        let count = if self.passed { 1 } else { count.max(1) };
        let mut restored: Vec<Variation> = Vec::new();
        for variation in searched {
            for by in self_symmetries(self.board) {
                let back = |played: &Move| played.transform(by).transform(self.turned_by.inverse());
                let first = back(&variation.first_move());
                if restored.len() < count && restored.iter().all(|twin| twin.first_move() != first)
                {
                    restored.push(Variation {
                        line: variation.line.iter().map(back).collect(),
                        ..variation
                    });
                }
            }
        }
        if self.passed {
            for variation in &mut restored {
                variation.line.insert(0, Move::Pass);
                variation.score = -variation.score;
            }
        }
        restored
    }

    /// How many of the board's moves must be scored to give `count` of the position's.
    pub(super) fn moves_needed(&self, count: usize) -> usize {
        if self.passed { 1 } else { count }
    }
}

/// The symmetries that leave a board as it is, the identity first.
fn self_symmetries(board: Board) -> impl Iterator<Item = Symmetry> {
    Symmetry::ALL.into_iter().filter(move |&by| board.transform(by) == board)
}
