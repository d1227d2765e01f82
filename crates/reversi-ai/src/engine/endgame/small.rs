//! Endings of six to eight empty squares.

use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Bitboard, enter};

use super::cache::Cache;
use super::ordering::{OrderedMoves, odd_quadrants, take_preferred};
use super::{Solver, Target};

/// A smaller hopeful ending is found again too seldom to repay its entry.
const MIN_EMPTIES_TO_CACHE_A_CUTOFF: u32 = 7;

impl<K: Kernel> Solver<'_, K> {
    #[inline(always)]
    pub(super) fn small<const HOPEFUL: bool>(
        &mut self,
        board: Board,
        legal: u64,
        target: Target,
    ) -> bool {
        enter!(self.kernel, {
            self.nodes += 1;
            if legal == 0 {
                return self.pass(board, target, HOPEFUL);
            }
            let place = Cache::place_of(board);
            let is_cached = !HOPEFUL || board.empties() >= MIN_EMPTIES_TO_CACHE_A_CUTOFF;
            if is_cached && let Some(known) = self.caches.small.probe(place, board, target) {
                return known;
            }
            // Ordering favours moves that leave few replies, so a forced one is common. It is quicker
            // played alone.
            let beats = if !HOPEFUL || legal.is_power_of_two() {
                self.any_by_square(board, legal, target, HOPEFUL)
            } else {
                self.any_by_replies(board, legal, target)
            };
            if is_cached {
                self.caches.small.store(place, board, target, beats);
            }
            beats
        })
    }

    #[inline(always)]
    fn any_by_square(
        &mut self,
        board: Board,
        mut legal: u64,
        target: Target,
        hopeful: bool,
    ) -> bool {
        let preferences = [odd_quadrants(board.empty()), Bitboard::CORNERS.bits()];
        loop {
            let (child, replies) = self.play(board, take_preferred(&mut legal, preferences));
            let beats = !self.beats_small(child, replies, target.for_opponent(), !hopeful);
            if beats | (legal == 0) {
                return beats;
            }
        }
    }

    #[inline(always)]
    fn any_by_replies(&mut self, board: Board, legal: u64, target: Target) -> bool {
        let mut moves = OrderedMoves::<8>::EMPTY;
        if moves.fill_unless_secured(self.kernel, board, legal, target) {
            return true;
        }
        let mut one_failed = false;
        while let Some(slot) = moves.next() {
            let (child, replies) = (moves.board(slot), moves.replies(slot));
            if !self.beats_small(child, replies, target.for_opponent(), one_failed) {
                return true;
            }
            one_failed = true;
        }
        false
    }
}
