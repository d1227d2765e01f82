//! How a position is presented to the search: after any forced pass, and without symmetric twins.

use reversi_core::kernel::Board;
use reversi_core::{Bitboard, Move, Position, Symmetry};

use crate::Variation;
use crate::goal::Goal;

/// The board that is searched in place of a position, and the way back.
pub(super) struct Viewpoint {
    pub(super) board: Board,
    /// One legal square from each set of symmetric ones.
    pub(super) squares: u64,
    /// The symmetries that leave the board and the chosen squares as they are, the identity first.
    twins: Vec<Symmetry>,
    passed: bool,
    turned_by: Symmetry,
}

impl Viewpoint {
    /// With `canonical`, all eight images of a position give one board, and so one result.
    pub(super) fn new(position: Position, canonical: bool, chosen: Bitboard) -> Self {
        let after_pass = position.play(Move::Pass).ok();
        let position = after_pass.unwrap_or(position);
        let (position, turned_by) =
            if canonical { position.canonical() } else { (position, Symmetry::Identity) };

        let mut squares = if after_pass.is_some() {
            position.legal_squares()
        } else {
            chosen.transform(turned_by)
        };
        let keeps_all =
            |&by: &Symmetry| position.transform(by) == position && squares.transform(by) == squares;
        let twins: Vec<_> = Symmetry::ALL.into_iter().filter(keeps_all).collect();
        for &by in &twins {
            squares = squares
                .into_iter()
                .filter(|&square| square <= square.transform(by))
                .collect::<Bitboard>();
        }
        Self {
            board: position.into(),
            squares: squares.bits(),
            twins,
            passed: after_pass.is_some(),
            turned_by,
        }
    }

    /// The first `count` of the searched variations and their twins, in terms of the position.
    pub(super) fn restore(&self, searched: Vec<Variation>, count: usize) -> Vec<Variation> {
        let count = if self.passed { 1 } else { count.max(1) };
        let mut restored: Vec<Variation> = Vec::new();
        for variation in searched {
            for &by in &self.twins {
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

    /// A variation of the position, in terms of the board. `None` if it is only a pass.
    pub(super) fn present(&self, variation: &Variation) -> Option<Variation> {
        let moves = variation.line.iter().skip(self.passed.into());
        let line: Vec<_> = moves.map(|played| played.transform(self.turned_by)).collect();
        let score = if self.passed { -variation.score } else { variation.score };
        (!line.is_empty()).then_some(Variation { line, score, ..*variation })
    }

    /// What must be proven of the board to meet a `goal` for the position.
    pub(super) fn goal(&self, goal: Goal) -> Goal {
        if self.passed { goal.for_opponent() } else { goal }
    }

    /// How many of the board's moves must be scored to give `count` of the position's.
    pub(super) fn moves_needed(&self, count: usize) -> usize {
        if self.passed { 1 } else { count }
    }
}
