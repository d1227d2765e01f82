//! The groups of squares that the network looks at, and their incremental indices.

use reversi_core::kernel::{Board, Kernel, Words};
use reversi_core::{Bitboard, Square, Symmetry};

use super::VIEWS;

/// The shapes as seen from corner a1 along row 1. The first square is the lowest ternary digit.
const SHAPES: &[&str] = &[
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "a2 b1 c2 d3 e4 f5 g6 h7",
    "a3 b2 c1 d2 e3 f4 g5 h6",
    "a4 b3 c2 d1 e2 f3 g4 h5",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
];

/// The number of shapes.
pub(super) const SHAPE_COUNT: usize = SHAPES.len();

/// Those of more than eight squares, which have most of the rows.
pub(super) const LARGE_SHAPES: [usize; 3] = [7, 8, 9];

const fn squares_in(shape: usize) -> usize {
    SHAPES[shape].len().div_ceil(3)
}

/// Where each shape's rows of weights begin, and last the total.
pub const FIRST_ROW: [usize; SHAPE_COUNT + 1] = {
    let mut first = [0; SHAPE_COUNT + 1];
    let mut shape = 0;
    while shape < SHAPE_COUNT {
        first[shape + 1] = first[shape] + 3_usize.pow(squares_in(shape) as u32);
        shape += 1;
    }
    first
};

const COUNT: usize = SHAPE_COUNT * VIEWS;
const LANES: usize = size_of::<Words>() / 2;
const VECTORS: usize = COUNT / LANES;

/// For each shape and view, the discs on it as a ternary number: 0 for the opponent's, 1 for an
/// empty square and 2 for the mover's. Changing sides subtracts the number from its maximum.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub struct Features([Words; VECTORS]);

/// What a step of one in each square's digit adds. The extra entry stands for no square.
static PLACE_VALUES: [Features; 65] = {
    let mut values = [Features::ZERO; 65];
    let mut feature = 0;
    while feature < COUNT {
        let (shape, view) = (feature / VIEWS, feature % VIEWS);
        let names = SHAPES[shape].as_bytes();
        let mut digit = 0;
        while digit < squares_in(shape) {
            let index = names[3 * digit] - b'a' + 8 * (names[3 * digit + 1] - b'1');
            let square = Square::wrapping(index as u32).transform(Symmetry::ALL[view]);
            values[square.index()].0[feature / LANES][feature % LANES] = 3_u16.pow(digit as u32);
            digit += 1;
        }
        feature += 1;
    }
    values
};

const MAXIMUM: Features = {
    let mut maximum = Features::ZERO;
    let mut feature = 0;
    while feature < COUNT {
        maximum.0[feature / LANES][feature % LANES] =
            3_u16.pow(squares_in(feature / VIEWS) as u32) - 1;
        feature += 1;
    }
    maximum
};

impl Features {
    const ZERO: Self = Self([[0; LANES]; VECTORS]);

    /// The features of a board, from scratch.
    #[inline(always)]
    pub fn of(kernel: impl Kernel, board: Board) -> Self {
        let mut features = Self::ZERO;
        for square in Bitboard::from_bits(board.mover) {
            features = features.plus(kernel, &PLACE_VALUES[square.index()]);
        }
        features = features.plus(kernel, &features);
        for square in Bitboard::from_bits(board.empty()) {
            features = features.plus(kernel, &PLACE_VALUES[square.index()]);
        }
        features
    }

    /// The features after the mover plays `square` and turns `flips`.
    #[inline(always)]
    pub fn play(&self, kernel: impl Kernel, square: Square, mut flips: u64) -> Self {
        let mut turned = Self::ZERO;
        // Three at a time, spare turns included: most moves then take one predictable round.
        loop {
            for _ in 0..3 {
                turned = turned.plus(kernel, &PLACE_VALUES[flips.trailing_zeros() as usize]);
                flips &= flips.wrapping_sub(1);
            }
            if flips == 0 {
                break;
            }
        }
        let change = turned.plus(kernel, &turned).plus(kernel, &PLACE_VALUES[square.index()]);
        change.plus(kernel, self).pass(kernel)
    }

    /// The features with the other side to move.
    #[inline(always)]
    pub fn pass(&self, kernel: impl Kernel) -> Self {
        let mut next = MAXIMUM;
        for (rest, own) in next.0.iter_mut().zip(&self.0) {
            *rest = kernel.subtract_words(*rest, *own);
        }
        next
    }

    /// The row that a shape selects in a view.
    #[inline(always)]
    pub(super) fn row(&self, shape: usize, view: usize) -> usize {
        FIRST_ROW[shape] + usize::from(self.0.as_flattened()[shape * VIEWS + view])
    }

    #[inline(always)]
    fn plus(mut self, kernel: impl Kernel, other: &Self) -> Self {
        for (sum, term) in self.0.iter_mut().zip(&other.0) {
            *sum = kernel.add_words(*sum, *term);
        }
        self
    }
}
