//! The last five empty squares, unrolled.

use std::hint::select_unpredictable;

use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Square, enter};

use super::last_square::last_square;
use super::ordering::{odd_quadrants, preferences};
use super::{Margin, Solver, WORST, stability_floor};

#[inline(always)]
fn lowest(squares: u64) -> Square {
    Square::wrapping(squares.trailing_zeros())
}

/// Removes from `squares` the one that best meets the preferences.
#[inline(always)]
fn take_preferred<const COUNT: usize>(squares: &mut u64, preferences: [u64; COUNT]) -> Square {
    let mut best = *squares;
    for preferred in preferences {
        best = select_unpredictable(best & preferred != 0, best & preferred, best);
    }
    *squares ^= best & best.wrapping_neg();
    lowest(best)
}

impl<K: Kernel> Solver<'_, K> {
    /// Any board with fewer than four empty squares.
    #[inline(always)]
    pub(super) fn last_few(&mut self, board: Board, alpha: Margin) -> Margin {
        match board.empties() {
            0 => board.margin(),
            1 => last_square(board, lowest(board.empty())),
            2 => self.last_two(board, board.empty()),
            _ => self.last_three(board, board.empty(), alpha),
        }
    }

    /// Here the mover's squares alone choose nearly as well as the replies would, and much sooner.
    #[inline(always)]
    pub(super) fn last_five(&mut self, board: Board, mut legal: u64, alpha: Margin) -> Margin {
        self.nodes += 1;
        if legal == 0 {
            return self.pass(board, alpha);
        }
        if let Some(floor) = stability_floor(self.kernel, board, legal, alpha) {
            return floor;
        }
        let (kernel, empty) = (self.kernel, board.empty());
        let preferences = preferences(empty);
        let mut best = WORST;
        loop {
            let square = take_preferred(&mut legal, preferences);
            let child = board.play(square, kernel.flips(board, square));
            let (solver, empty) = (&mut *self, empty ^ square.bit());
            best = best.max(-enter!(kernel, solver.last_four(child, empty, -alpha - 1)));
            if (best > alpha) | (legal == 0) {
                return best;
            }
        }
    }

    /// The empty squares are passed apart from the board, so that work on them need not wait for it.
    #[inline(always)]
    pub(super) fn last_four(&mut self, board: Board, empty: u64, alpha: Margin) -> Margin {
        self.nodes += 1;
        let discs = (alpha + 64).max(0) / 2;
        if let Some(exceeds) = self.kernel.last_four_exceeds(board, empty, discs as u64) {
            return 2 * (discs + Margin::from(exceeds)) - 64;
        }
        let mut legal = self.kernel.legal_squares(board);
        if legal == 0 {
            return self.pass(board, alpha);
        }
        let odd = [odd_quadrants(empty)];
        let mut best = WORST;
        loop {
            let square = take_preferred(&mut legal, odd);
            let child = board.play(square, self.kernel.flips(board, square));
            best = best.max(-self.last_three(child, empty ^ square.bit(), -alpha - 1));
            if (best > alpha) | (legal == 0) {
                return best;
            }
        }
    }

    #[inline(always)]
    fn last_three(&mut self, mut board: Board, empty: u64, mut alpha: Margin) -> Margin {
        self.nodes += 1;
        let odd = [odd_quadrants(empty)];
        let mut sign = 1;
        loop {
            let mut best = WORST;
            let mut untried = empty;
            for _ in 0..3 {
                let square = take_preferred(&mut untried, odd);
                let flips = self.kernel.flips(board, square);
                if flips != 0 {
                    best =
                        best.max(-self.last_two(board.play(square, flips), empty ^ square.bit()));
                    if best > alpha {
                        break;
                    }
                }
            }
            if best != WORST {
                return sign * best;
            }
            (board, alpha) = (board.pass(), -alpha - 1);
            if sign < 0 {
                return board.margin();
            }
            sign = -1;
        }
    }

    #[inline(always)]
    fn last_two(&mut self, mut board: Board, empty: u64) -> Margin {
        self.nodes += 2;
        let (first, second) = (lowest(empty), lowest(empty & (empty - 1)));
        let mut sign = 1;
        loop {
            let (a, b) = (self.kernel.flips(board, first), self.kernel.flips(board, second));
            if a | b != 0 {
                let one =
                    select_unpredictable(a == 0, WORST, -last_square(board.play(first, a), second));
                let other =
                    select_unpredictable(b == 0, WORST, -last_square(board.play(second, b), first));
                return sign * one.max(other);
            }
            board = board.pass();
            if sign < 0 {
                return board.margin();
            }
            sign = -1;
        }
    }
}
