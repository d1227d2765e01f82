//! The last five empty squares, unrolled.

use std::hint::select_unpredictable;

use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Square, enter};

use super::last_square::last_square;
use super::ordering::{odd_quadrants, preferences, quadrant_of, take_preferred};
use super::stability::is_secured;
use super::{Solver, Target};

#[inline(always)]
fn lowest_two(squares: u64) -> [Square; 2] {
    let rest = squares & squares.wrapping_sub(1);
    [Square::wrapping(squares.trailing_zeros()), Square::wrapping(rest.trailing_zeros())]
}

impl<K: Kernel> Solver<'_, K> {
    /// Any board with fewer than four empty squares.
    #[inline(always)]
    pub(super) fn last_few(&mut self, board: Board, target: Target) -> bool {
        enter!(self.kernel, {
            match board.empties() {
                0 => target.is_beaten_by(board.margin()),
                1 => last_square(board.mover, lowest_two(board.empty())[0], target),
                2 => self.last_two(board, lowest_two(board.empty()), target),
                _ => self.last_three(board, board.empty(), 0, target),
            }
        })
    }

    /// Here the mover's squares alone choose nearly as well as the replies would, and much sooner.
    #[inline(always)]
    pub(super) fn last_five<const HOPEFUL: bool>(
        &mut self,
        board: Board,
        mut legal: u64,
        target: Target,
    ) -> bool {
        enter!(self.kernel, {
            self.nodes += 1;
            if legal == 0 {
                return self.pass(board, target, HOPEFUL);
            }
            if HOPEFUL && is_secured(self.kernel, board, legal, target) {
                return true;
            }
            let (kernel, empty) = (self.kernel, board.empty());
            let preferences = preferences(empty);
            loop {
                let square = take_preferred(&mut legal, preferences);
                let child = board.play(square, kernel.flips(board, square));
                let beats = !self.last_four(child, empty ^ square.bit(), target.for_opponent());
                if beats | (legal == 0) {
                    return beats;
                }
            }
        })
    }

    /// The empty squares are passed apart from the board, so that work on them need not wait for it.
    #[inline(always)]
    pub(super) fn last_four(&mut self, board: Board, empty: u64, target: Target) -> bool {
        enter!(self.kernel, {
            self.nodes += 1;
            if let Some(beats) = self.kernel.last_four_exceeds(board, empty, target.0 as u64) {
                return beats;
            }
            let mut legal = self.kernel.legal_squares(board);
            if legal == 0 {
                return self.pass(board, target, true);
            }
            let odd = odd_quadrants(empty);
            loop {
                let square = take_preferred(&mut legal, [odd]);
                let child = board.play(square, self.kernel.flips(board, square));
                let (empty, odd) = (empty ^ square.bit(), odd ^ quadrant_of(square));
                let beats = !self.last_three(child, empty, odd, target.for_opponent());
                if beats | (legal == 0) {
                    return beats;
                }
            }
        })
    }

    /// A square in one of the `odd` quadrants is tried first.
    #[inline(always)]
    fn last_three(
        &mut self,
        mut board: Board,
        mut empty: u64,
        odd: u64,
        mut target: Target,
    ) -> bool {
        self.nodes += 1;
        let mut square = take_preferred(&mut empty, [odd]);
        let mut others = lowest_two(empty);
        let mut passed = false;
        loop {
            let mut moved = false;
            for _ in 0..3 {
                let flips = self.kernel.flips(board, square);
                if flips != 0 {
                    if !self.last_two(board.play(square, flips), others, target.for_opponent()) {
                        return !passed;
                    }
                    moved = true;
                }
                (square, others) = (others[0], [others[1], square]);
            }
            if moved {
                return passed;
            }
            (board, target) = (board.pass(), target.for_opponent());
            if passed {
                return target.is_beaten_by(board.margin());
            }
            passed = true;
        }
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, squares: [Square; 2], target: Target) -> bool {
        self.nodes += 2;
        if let Some(beats) = either(self.kernel, board, squares, target) {
            return beats;
        }
        match either(self.kernel, board.pass(), squares, target.for_opponent()) {
            Some(opponent_beats) => !opponent_beats,
            None => target.is_beaten_by(board.margin()),
        }
    }
}

/// Whether a move on one of the last two squares beats the target. `None` if the mover is blocked.
#[inline(always)]
fn either(
    kernel: impl Kernel,
    board: Board,
    [first, second]: [Square; 2],
    target: Target,
) -> Option<bool> {
    let (one, other) = (kernel.flips(board, first), kernel.flips(board, second));
    if one | other == 0 {
        return None;
    }
    let reply = target.for_opponent();
    let (flips, left) = select_unpredictable(one != 0, (one, second), (other, first));
    Some(
        !last_square(board.opponent ^ flips, left, reply)
            || (one != 0) & (other != 0) && !last_square(board.opponent ^ other, first, reply),
    )
}
