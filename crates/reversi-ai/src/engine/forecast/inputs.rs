//! The rows of weights that a board and a bound select.

use reversi_core::kernel::{Board, Kernel, Words};
use reversi_core::{Square, Symmetry};

use super::STAGES;

/// The board is looked at once from each corner.
pub const VIEWS: usize = 4;

/// Eight squares each, as seen from corner a1 along row 1. The first is the lowest ternary digit.
const SHAPES: [&str; 4] = [
    "a1 b1 c1 a2 b2 c2 a3 b3",
    "a1 b1 c1 d1 e1 f1 g1 h1",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
];
const SHAPE_ROWS: usize = 3_usize.pow(8);

/// The first so many shapes are also looked at for where the mover can play.
const ACCESS_SHAPES: usize = 2;

/// The rows that a view has of its own.
pub const INPUTS: usize = SHAPES.len() + ACCESS_SHAPES;

/// The rows that all views add: the stage, each side's number of moves, the bound and the discs.
pub const SHARED_INPUTS: usize = 5;
/// None of those has more values.
const SHARED_ROWS: usize = 65;
const _: () = assert!(STAGES <= SHARED_ROWS);

/// The rows of each input come before those of the shared ones.
pub const FIRST_SHARED_ROW: usize = INPUTS * SHAPE_ROWS;
/// All rows.
pub const ROWS: usize = FIRST_SHARED_ROW + SHARED_INPUTS * SHARED_ROWS;

/// Indices count eighths of a row, which spares a shift for each, and still fit 16 bits.
pub(super) const PARTS: usize = 8;

#[repr(align(32))]
struct Digits([[Words; 256]; 8]);

/// For any squares of each row of the board, their digits of one in each shape and view.
static DIGITS: Digits = {
    let mut digits = [[[0; SHAPES.len() * VIEWS]; 256]; 8];
    let mut lane = 0;
    while lane < SHAPES.len() * VIEWS {
        let names = SHAPES[lane / VIEWS].as_bytes();
        let mut digit = 0;
        while digit < 8 {
            let index = names[3 * digit] - b'a' + 8 * (names[3 * digit + 1] - b'1');
            let square = Square::wrapping(index as u32).transform(Symmetry::ALL[lane % VIEWS]);
            let mut squares = 0;
            while squares < 256 {
                let present = (squares >> square.column() & 1) as u16;
                digits[square.row()][squares][lane] +=
                    present * PARTS as u16 * 3_u16.pow(digit as u32);
                squares += 1;
            }
            digit += 1;
        }
        lane += 1;
    }
    Digits(digits)
};

#[inline(always)]
fn digits_of(kernel: impl Kernel, squares: u64) -> Words {
    let mut sum = [0; _];
    for (digits, squares) in DIGITS.0.iter().zip(squares.to_le_bytes()) {
        sum = kernel.add_words(sum, digits[usize::from(squares)]);
    }
    sum
}

/// The rows of one board, each counted in eighths.
#[derive(Debug)]
#[repr(C, align(32))]
pub struct Inputs {
    /// A digit is 1 for an empty square. It is 2 for the mover's disc, and then for a square that
    /// the mover can play.
    indices: [Words; 2],
    shared: [u8; SHARED_INPUTS],
    pub(super) empties: u8,
    pub(super) alpha: i8,
}

impl Inputs {
    /// `legal` holds the mover's squares, then the opponent's. `alpha` is an even number of discs.
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board, legal: [u64; 2], alpha: i32) -> Self {
        let (empty, own) = (digits_of(kernel, board.empty()), digits_of(kernel, board.mover));
        let count = |squares: u64| squares.count_ones() as i32;
        let level = |discs: i32| ((discs >> 1) + 32).clamp(0, 64) as u8;
        Self {
            indices: [
                kernel.add_words(empty, kernel.add_words(own, own)),
                kernel.add_words(empty, digits_of(kernel, legal[0])),
            ],
            shared: [
                board.empties().min(STAGES as u32 - 1) as u8,
                count(legal[0]) as u8,
                count(legal[1]) as u8,
                level(alpha),
                level(count(board.mover) - count(board.opponent) - alpha),
            ],
            empties: board.empties() as u8,
            alpha: alpha as i8,
        }
    }

    /// One of the [`STAGES`].
    #[inline(always)]
    pub fn stage(&self) -> usize {
        usize::from(self.shared[0])
    }

    /// Where the row of one of the [`INPUTS`] in a view begins.
    #[inline(always)]
    pub(super) fn part(&self, input: usize, view: usize) -> usize {
        input * SHAPE_ROWS * PARTS + usize::from(self.indices.as_flattened()[input * VIEWS + view])
    }

    /// The row of one of the [`INPUTS`] in a view.
    #[inline(always)]
    pub fn row(&self, input: usize, view: usize) -> usize {
        self.part(input, view) / PARTS
    }

    /// The row of one of the [`SHARED_INPUTS`].
    #[inline(always)]
    pub fn shared_row(&self, input: usize) -> usize {
        FIRST_SHARED_ROW + input * SHARED_ROWS + usize::from(self.shared[input])
    }
}
