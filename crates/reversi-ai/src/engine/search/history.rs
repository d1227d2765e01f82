//! Which squares have lately been good moves. Near the horizon that orders moves for far less than
//! evaluating them would cost.

use reversi_core::kernel::Board;
use reversi_core::{Bitboard, Square};

/// What the move that settles a node gains. Its merit then fades by a share at each node where it
/// could be played.
const REWARD: i16 = 128;
const FADING_BITS: u32 = 3;

/// A merit for each square, for each side. The sides are told apart by the parity of the empty
/// squares, which only a pass upsets.
pub(super) struct History([[i16; 64]; 2]);

impl History {
    /// Corners first, and the squares beside them last.
    pub(super) fn new() -> Self {
        let mut merits = [2 * REWARD; 64];
        for square in Bitboard::CORNERS.neighbors() {
            merits[square.index()] = 0;
        }
        for square in Bitboard::CORNERS {
            merits[square.index()] = 6 * REWARD;
        }
        Self([merits; 2])
    }

    #[inline(always)]
    pub(super) fn merit(&self, board: Board, square: Square) -> i32 {
        self.0[side(board)][square.index()].into()
    }

    /// The one of `squares` with the highest merit.
    #[inline(always)]
    pub(super) fn likeliest(&self, board: Board, squares: u64) -> Square {
        let mut best = 0;
        for square in Bitboard::from_bits(squares) {
            best = best.max(self.merit(board, square) << 6 | square.index() as i32);
        }
        Square::wrapping(best as u32)
    }

    /// Notes that `best` settled a node with these `legal` squares.
    #[inline(always)]
    pub(super) fn record(&mut self, board: Board, legal: u64, best: Square) {
        let merits = &mut self.0[side(board)];
        for square in Bitboard::from_bits(legal) {
            merits[square.index()] -= merits[square.index()] >> FADING_BITS;
        }
        merits[best.index()] += REWARD;
    }
}

#[inline(always)]
fn side(board: Board) -> usize {
    board.empties() as usize % 2
}
