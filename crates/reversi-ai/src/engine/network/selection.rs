//! The rows of weights that a board selects.

use reversi_core::kernel::Board;

use super::access::{ACCESS_ROWS, Access};
use super::shapes::{FIRST_ROW, Features, SHAPE_COUNT};
use super::{STAGES, VIEWS};

/// The rows that a view has of its own: one for each shape, and one for each side's access.
pub const INPUTS: usize = SHAPE_COUNT + 2;

/// Move counts above this are treated alike.
const MOST_MOVES: usize = 31;

const FIRST_STAGE_ROW: usize = FIRST_ROW[SHAPE_COUNT];
const FIRST_MOBILITY_ROW: usize = FIRST_STAGE_ROW + STAGES;
/// The rows for access come last.
pub const FIRST_ACCESS_ROW: usize = FIRST_MOBILITY_ROW + 2 * (MOST_MOVES + 1);

/// All rows: those of the shapes, the stages, each side's number of moves and each side's access.
pub const ROWS: usize = FIRST_ACCESS_ROW + 2 * ACCESS_ROWS;

/// Any 16-bit index from any input's first row stays within this many, so none needs checking.
pub(super) const PADDED_ROWS: usize = ROWS + (1 << 16);

/// The rows of one board.
#[derive(Debug)]
pub struct Selection<'a> {
    features: &'a Features,
    access: [[u16; VIEWS]; 2],
    /// The rows that every view adds: for the stage, and for each side's number of moves.
    pub shared: [usize; 3],
}

impl<'a> Selection<'a> {
    /// `legal` holds the mover's squares, then the opponent's.
    #[inline(always)]
    pub fn new(board: Board, features: &'a Features, legal: [u64; 2]) -> Self {
        let moves = |legal: u64| (legal.count_ones() as usize).min(MOST_MOVES);
        let empty = Access::of(board.empty());
        Self {
            features,
            access: [empty.indices(legal[0]), empty.indices(legal[1])],
            shared: [
                FIRST_STAGE_ROW + board.empties() as usize,
                FIRST_MOBILITY_ROW + moves(legal[0]),
                FIRST_MOBILITY_ROW + MOST_MOVES + 1 + moves(legal[1]),
            ],
        }
    }

    /// The row of one of the [`INPUTS`] in a view.
    #[inline(always)]
    pub fn row(&self, input: usize, view: usize) -> usize {
        match input.checked_sub(SHAPE_COUNT) {
            None => self.features.row(input, view),
            Some(side) => {
                FIRST_ACCESS_ROW + side * ACCESS_ROWS + usize::from(self.access[side][view])
            }
        }
    }
}
