//! Several bitboards side by side, so that one instruction works on all the moves of a position.

use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::rays::STEPS;
use super::{Board, Kernel};
use crate::Square;

/// One or more `u64`, with the operators applied to each.
pub trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The number of lanes.
    const WIDTH: usize;

    /// The number of set bits in each lane.
    fn count_ones(self) -> Self;

    /// The greater of each pair of lanes.
    fn max(self, other: Self) -> Self;

    /// The sum of all lanes.
    fn sum(self) -> u64;

    /// Writes the lanes to the start of `destination`.
    fn store(self, destination: &mut [u64]);

    /// Writes the low 16 bits of each lane to the start of `destination`.
    fn store_narrow(self, destination: &mut [u16]);
}

impl Lanes for u64 {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn count_ones(self) -> Self {
        self.count_ones().into()
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Ord::max(self, other)
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        self
    }

    #[inline(always)]
    fn store(self, destination: &mut [u64]) {
        destination[0] = self;
    }

    #[inline(always)]
    fn store_narrow(self, destination: &mut [u16]) {
        destination[0] = self as u16;
    }
}

/// Moves of one position, a lane each. Lanes beyond the last move are zero.
#[derive(Debug, Clone, Copy)]
pub struct Children<L> {
    /// The square played.
    pub placed: L,
    /// The discs that it flips.
    pub flips: L,
    /// Where the other side can answer.
    pub replies: L,
}

/// [`Kernel::children`] for kernels with one lane, whose vectors hold directions and not moves.
#[inline(always)]
pub(super) fn first_child(kernel: impl Kernel, board: Board, squares: &mut u64) -> Children<u64> {
    let square = Square::wrapping(squares.trailing_zeros());
    *squares &= *squares - 1;
    let flips = kernel.flips(board, square);
    Children {
        placed: square.bit(),
        flips,
        replies: kernel.legal_squares(board.play(square, flips)),
    }
}

/// The legal squares of the board in each lane.
#[inline(always)]
pub(super) fn legal_squares<L: Lanes>(mover: L, opponent: L, inner_columns: L) -> L {
    let inner = opponent & inner_columns;
    // Eastwards the discs of a run are adjacent bits, so a carry crosses the whole run at once.
    let first = inner & mover << 1;
    let east = inner + first;
    let beyond = east
        | beyond_runs_down(mover, inner, STEPS[0])
        | beyond_runs_up(mover, inner, STEPS[1])
        | beyond_runs_down(mover, inner, STEPS[1])
        | beyond_runs_up(mover, opponent, STEPS[2])
        | beyond_runs_down(mover, opponent, STEPS[2])
        | beyond_runs_up(mover, inner, STEPS[3])
        | beyond_runs_down(mover, inner, STEPS[3]);
    beyond & !(mover | opponent)
}

macro_rules! beyond_runs {
    ($name:ident, $shift:tt) => {
        /// The squares one step past any part of a run of `flippable` discs that starts beside a
        /// disc of the mover. A run is at most six long: two single steps and two double ones.
        #[inline(always)]
        fn $name<L: Lanes>(mover: L, flippable: L, step: u32) -> L {
            let pairs = flippable & (flippable $shift step);
            let run = flippable & (mover $shift step);
            let run = run | flippable & (run $shift step);
            let run = run | pairs & (run $shift (2 * step));
            let run = run | pairs & (run $shift (2 * step));
            run $shift step
        }
    };
}

beyond_runs!(beyond_runs_up, <<);
beyond_runs!(beyond_runs_down, >>);
