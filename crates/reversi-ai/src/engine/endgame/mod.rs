//! The exact solver for the last few empty squares, where nearly all nodes of a solve lie.
//!
//! It works in whole discs on bare boards, uses nothing that threads share, and is never
//! interrupted. Like the search above it, it answers whether the margin exceeds `alpha`, and fails
//! soft.

mod cache;
mod last_moves;
mod last_square;
mod ordering;
mod stability;

use reversi_core::kernel::{Board, Kernel, Lanes};
use reversi_core::{Square, enter};

pub(super) use cache::Cache;
use ordering::OrderedMoves;
pub(super) use stability::stability_floor;

/// With more empty squares, ordering by the network pays for itself.
pub(super) const MAX_EMPTIES: u32 = 11;

/// A final margin, or a bound on one, in discs.
type Margin = i32;

/// Below every margin.
const WORST: Margin = -65;

pub(super) struct Solver<'a, K> {
    kernel: K,
    cache: &'a mut Cache,
    pub(super) nodes: u64,
}

impl<'a, K: Kernel> Solver<'a, K> {
    pub(super) fn new(kernel: K, cache: &'a mut Cache) -> Self {
        Self { kernel, cache, nodes: 0 }
    }

    /// Solves a board with at most [`MAX_EMPTIES`], whose `legal` squares are known.
    #[inline(always)]
    pub(super) fn solve(&mut self, board: Board, legal: u64, alpha: Margin) -> Margin {
        let kernel = self.kernel;
        match board.empties() {
            9.. => enter!(kernel, self.ordered::<16>(board, legal, alpha)),
            6.. => enter!(kernel, self.ordered::<8>(board, legal, alpha)),
            5 => enter!(kernel, self.last_five(board, legal, alpha)),
            4 => enter!(kernel, self.last_four(board, board.empty(), alpha)),
            _ => enter!(kernel, self.last_few(board, alpha)),
        }
    }

    /// Six empty squares or more, and at most `ROOM`.
    #[inline(always)]
    fn ordered<const ROOM: usize>(&mut self, board: Board, legal: u64, alpha: Margin) -> Margin {
        self.nodes += 1;
        if legal == 0 {
            return self.pass(board, alpha);
        }
        let place = Cache::place_of(board);
        if let Some(bound) = self.cache.cutoff(place, board, alpha) {
            return bound;
        }
        if let Some(floor) = stability_floor(self.kernel, board, legal, alpha) {
            return floor;
        }
        let margin = self.best_of::<ROOM>(board, legal, alpha);
        self.cache.store(place, board, alpha, margin);
        margin
    }

    /// Tries the moves until one beats alpha.
    #[inline(always)]
    fn best_of<const ROOM: usize>(&mut self, board: Board, legal: u64, alpha: Margin) -> Margin {
        if K::Lanes::WIDTH > 1 && legal.is_power_of_two() {
            return self.only_move(board, legal, alpha);
        }
        let mut moves = OrderedMoves::<ROOM>::EMPTY;
        moves.fill(self.kernel, board, legal);
        let mut best = WORST;
        while let Some((child, replies)) = moves.next() {
            best = best.max(-self.solve(child, replies, -alpha - 1));
            if best > alpha {
                break;
            }
        }
        best
    }

    /// Ordering favours moves that leave few replies, so a forced one is common. It is quicker played
    /// alone than in a vector of idle lanes.
    #[inline(always)]
    fn only_move(&mut self, board: Board, legal: u64, alpha: Margin) -> Margin {
        let square = Square::wrapping(legal.trailing_zeros());
        let child = board.play(square, self.kernel.flips(board, square));
        -self.solve(child, self.kernel.legal_squares(child), -alpha - 1)
    }

    #[inline(always)]
    fn pass(&mut self, board: Board, alpha: Margin) -> Margin {
        match self.kernel.legal_squares(board.pass()) {
            0 => board.margin(),
            legal => -self.solve(board.pass(), legal, -alpha - 1),
        }
    }
}
