//! Judging a position without looking ahead.

use reversi_core::{Bitboard, Position};

use crate::Estimate;

/// Judges a position on sight. [`Minimax`](super::Minimax) and [`AlphaBeta`](super::AlphaBeta) turn
/// it into a player.
pub trait Evaluator {
    /// The final margin that the side to move can expect.
    ///
    /// The searches count a finished game by its true margin, from -64 to 64, and do not ask. Keep
    /// to that scale, or a promising position will outweigh a won game.
    fn evaluate(&self, position: Position) -> Estimate;
}

impl<E: Evaluator + ?Sized> Evaluator for &E {
    fn evaluate(&self, position: Position) -> Estimate {
        (**self).evaluate(position)
    }
}

impl<E: Evaluator + ?Sized> Evaluator for Box<E> {
    fn evaluate(&self, position: Position) -> Estimate {
        (**self).evaluate(position)
    }
}

/// Makes an [`Evaluator`] of a closure that gives the mover's expected margin, in discs.
///
/// ```
/// use reversi_ai::classic::{AlphaBeta, from_fn};
///
/// let player = AlphaBeta::new(from_fn(|position| position.legal_squares().len().into()), 4);
/// ```
pub fn from_fn<F: Fn(Position) -> f64>(discs: F) -> FromFn<F> {
    FromFn(discs)
}

/// What [`from_fn`] returns. A bare closure cannot be an evaluator, since references and boxes are.
#[derive(Debug, Clone, Copy)]
pub struct FromFn<F>(F);

impl<F: Fn(Position) -> f64> Evaluator for FromFn<F> {
    fn evaluate(&self, position: Position) -> Estimate {
        Estimate::from_discs(self.0(position))
    }
}

/// The mover's discs less the opponent's.
#[derive(Debug, Clone, Copy, Default)]
pub struct DiscDifference;

impl Evaluator for DiscDifference {
    fn evaluate(&self, position: Position) -> Estimate {
        disc_lead(position, Bitboard::FULL).into()
    }
}

/// How many more of these squares the mover holds than the opponent.
pub(super) fn disc_lead(position: Position, squares: Bitboard) -> i32 {
    let held = |color| (position.discs(color) & squares).len().cast_signed();
    held(position.turn()) - held(position.turn().opponent())
}
