//! The last four empty squares, unrolled.

use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Bitboard, Square};

use super::ordering::odd_quadrants;
use super::{Margin, Solver, WORST};

#[inline(always)]
fn lowest(squares: u64) -> Square {
    Square::wrapping(squares.trailing_zeros())
}

impl<K: Kernel> Solver<'_, K> {
    /// Any board with fewer than four empty squares.
    #[inline(always)]
    pub(super) fn last_few(&mut self, board: Board, alpha: Margin) -> Margin {
        match board.empties() {
            0 => board.margin(),
            1 => self.last_one(board),
            2 => self.last_two(board, alpha),
            _ => self.last_three(board, alpha),
        }
    }

    #[inline(always)]
    pub(super) fn last_four(&mut self, board: Board, legal: u64, alpha: Margin) -> Margin {
        self.nodes += 1;
        if legal == 0 {
            return self.pass(board, alpha);
        }
        let odd = odd_quadrants(board.empty());
        let mut best = WORST;
        let mut legal = legal;
        while legal != 0 && best <= alpha {
            let square = lowest(if legal & odd != 0 { legal & odd } else { legal });
            legal ^= square.bit();
            let child = board.play(square, self.kernel.flips(board, square));
            best = best.max(-self.last_three(child, -alpha - 1));
        }
        best
    }

    #[inline(always)]
    fn last_three(&mut self, mut board: Board, mut alpha: Margin) -> Margin {
        self.nodes += 1;
        let odd = odd_quadrants(board.empty());
        for sign in [1, -1] {
            let mut best = WORST;
            let mut legal = self.kernel.legal_squares(board);
            while legal != 0 && best <= alpha {
                let square = lowest(if legal & odd != 0 { legal & odd } else { legal });
                legal ^= square.bit();
                let child = board.play(square, self.kernel.flips(board, square));
                best = best.max(-self.last_two(child, -alpha - 1));
            }
            if best != WORST {
                return sign * best;
            }
            (board, alpha) = (board.pass(), -alpha - 1);
        }
        board.margin()
    }

    #[inline(always)]
    fn last_two(&mut self, mut board: Board, mut alpha: Margin) -> Margin {
        self.nodes += 1;
        for sign in [1, -1] {
            let mut best = WORST;
            for square in Bitboard::from_bits(board.empty()) {
                let flips = self.kernel.flips(board, square);
                if flips != 0 {
                    best = best.max(-self.last_one(board.play(square, flips)));
                    if best > alpha {
                        break;
                    }
                }
            }
            if best != WORST {
                return sign * best;
            }
            (board, alpha) = (board.pass(), -alpha - 1);
        }
        board.margin()
    }

    #[inline(always)]
    fn last_one(&mut self, board: Board) -> Margin {
        self.nodes += 1;
        let square = lowest(board.empty());
        let flips = self.kernel.flips(board, square);
        if flips != 0 {
            return 2 * (board.mover | flips).count_ones() as Margin - 62;
        }
        match self.kernel.flips(board.pass(), square) {
            0 => board.margin(),
            flips => 2 * (board.mover ^ flips).count_ones() as Margin - 64,
        }
    }
}
