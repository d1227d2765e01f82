//! The exact solver for the last few empty squares, where nearly all nodes of a solve lie.
//!
//! It works on bare boards, uses nothing that threads share, and is never interrupted. It only
//! answers whether the mover beats a [`Target`], since a tighter bound seldom survives the way up.
//!
//! A mover who is expected to beat the target is *hopeful*. Any other will probably have to try every
//! move, so no time is spent on their order.

mod cache;
mod edges;
mod large;
mod last_moves;
mod last_square;
mod ordering;
mod small;
mod stability;
mod target;

use reversi_core::Square;
use reversi_core::kernel::{Board, Kernel};

pub(super) use cache::Cache;
pub(super) use stability::is_secured_with_edges;
pub(super) use target::Target;

use super::caches::Caches;
use super::forecast::{Forecaster, Outlook};

/// With more empty squares, the shared table pays for itself.
pub(super) const MAX_EMPTIES: u32 = 11;

/// With fewer, a forecast costs more than it saves.
const MIN_LARGE_EMPTIES: u32 = 9;

/// In a small ending, a mover is hopeful from these odds.
const HOPEFUL_ODDS: f32 = 0.25;

pub(super) struct Solver<'a, K> {
    kernel: K,
    forecaster: &'a Forecaster,
    pub(super) caches: &'a mut Caches,
    pub(super) nodes: u64,
}

impl<'a, K: Kernel> Solver<'a, K> {
    pub(super) fn new(kernel: K, forecaster: &'a Forecaster, caches: &'a mut Caches) -> Self {
        Self { kernel, forecaster, caches, nodes: 0 }
    }

    /// Solves a board with at most [`MAX_EMPTIES`], whose `legal` squares are known.
    #[inline(always)]
    pub(super) fn beats(
        &mut self,
        board: Board,
        legal: u64,
        target: Target,
        outlook: Outlook,
    ) -> bool {
        debug_assert!(board.empties() <= MAX_EMPTIES && (0..64).contains(&target.0));
        debug_assert_eq!(legal, self.kernel.legal_squares(board));
        if board.empties() >= MIN_LARGE_EMPTIES {
            self.large(board, legal, target, outlook)
        } else {
            self.beats_small(board, legal, target, outlook.has_odds(HOPEFUL_ODDS))
        }
    }

    #[inline(always)]
    fn beats_small(&mut self, board: Board, legal: u64, target: Target, hopeful: bool) -> bool {
        match board.empties() {
            6.. if hopeful => self.small::<true>(board, legal, target),
            6.. => self.small::<false>(board, legal, target),
            5 if hopeful => self.last_five::<true>(board, legal, target),
            5 => self.last_five::<false>(board, legal, target),
            4 => self.last_four(board, board.empty(), target),
            _ => self.last_few(board, target),
        }
    }

    /// The board after a move, and its legal squares.
    #[inline(always)]
    fn play(&self, board: Board, square: Square) -> (Board, u64) {
        let child = board.play(square, self.kernel.flips(board, square));
        (child, self.kernel.legal_squares(child))
    }

    /// The answer for a blocked mover in a small ending.
    #[inline(always)]
    fn pass(&mut self, board: Board, target: Target, hopeful: bool) -> bool {
        match self.kernel.legal_squares(board.pass()) {
            0 => target.is_beaten_by(board.margin()),
            legal => !self.beats_small(board.pass(), legal, target.for_opponent(), !hopeful),
        }
    }
}
