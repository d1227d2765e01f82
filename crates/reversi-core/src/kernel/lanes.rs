//! Several bitboards side by side, so that one instruction works on all the moves of a position.

use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::rays::STEPS;

/// A set of lanes, one bit each. Bits beyond the last lane are ignored.
pub type LaneSet = u8;

/// No kernel has more lanes.
pub const MOST_LANES: usize = LaneSet::BITS as usize;

/// One or more `u64`, with the operators applied to each. Sums and differences must not overflow, and
/// values that are compared must not have the top bit.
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

    /// The set of all lanes.
    const ALL: LaneSet = LaneSet::MAX >> (MOST_LANES - Self::WIDTH);

    /// The number of set bits in each lane.
    fn count_ones(self) -> Self;

    /// Each lane, which must fit 32 bits, times `factor`.
    fn times(self, factor: u32) -> Self;

    /// The greater of each pair of lanes.
    fn max(self, other: Self) -> Self;

    /// The lanes that are not zero.
    fn nonzero(self) -> LaneSet;

    /// The lanes that are less than those of `other`.
    fn less_than(self, other: Self) -> LaneSet;

    /// `self` in the `chosen` lanes, and `otherwise` in the rest.
    fn select(self, chosen: LaneSet, otherwise: Self) -> Self;

    /// `self` in the lanes where `test` is not zero, and `otherwise` in the rest.
    #[inline(always)]
    fn where_nonzero(self, test: Self, otherwise: Self) -> Self {
        self.select(test.nonzero(), otherwise)
    }

    /// Replaces the `chosen` lanes, in order, by the first values of `source`.
    fn refill(self, chosen: LaneSet, source: &[u64]) -> Self;

    /// The sum of all lanes.
    fn sum(self) -> u64;

    /// Writes the lanes to the start of `destination`.
    fn store(self, destination: &mut [u64]);

    /// Writes the low 16 bits of each lane to the start of `destination`, whose other values must
    /// be `u16::MAX`. Writing some of those again makes the whole quicker to read back.
    fn store_narrow(self, destination: &mut [u16]);
}

impl Lanes for u64 {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn count_ones(self) -> Self {
        self.count_ones().into()
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        self * u64::from(factor)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Ord::max(self, other)
    }

    #[inline(always)]
    fn nonzero(self) -> LaneSet {
        (self != 0).into()
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> LaneSet {
        (self < other).into()
    }

    #[inline(always)]
    fn select(self, chosen: LaneSet, otherwise: Self) -> Self {
        core::hint::select_unpredictable(chosen & 1 != 0, self, otherwise)
    }

    #[inline(always)]
    fn refill(self, chosen: LaneSet, source: &[u64]) -> Self {
        source[0].select(chosen, self)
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

/// A board in each lane.
#[derive(Debug, Clone, Copy)]
pub struct Boards<L> {
    pub mover: L,
    pub opponent: L,
}

impl<L: Lanes> Boards<L> {
    /// The empty squares.
    #[inline(always)]
    pub fn empty(self) -> L {
        !(self.mover | self.opponent)
    }

    /// The boards after the mover plays the square `placed` and turns `flips`.
    #[inline(always)]
    #[must_use]
    pub fn play(self, placed: L, flips: L) -> Self {
        Self { mover: self.opponent ^ flips, opponent: self.mover | flips | placed }
    }

    /// The boards after a pass in the `chosen` lanes.
    #[inline(always)]
    #[must_use]
    pub fn pass(self, chosen: LaneSet) -> Self {
        Self {
            mover: self.opponent.select(chosen, self.mover),
            opponent: self.mover.select(chosen, self.opponent),
        }
    }
}

/// Moves of one position, a lane each. In lanes beyond the last move, `placed` is zero.
#[derive(Debug, Clone, Copy)]
pub struct Children<L> {
    /// The square played.
    pub placed: L,
    /// The discs that it flips.
    pub flips: L,
    /// The board that it leads to.
    pub boards: Boards<L>,
}

/// The legal squares of the board in each lane.
#[inline(always)]
pub(super) fn legal_squares<L: Lanes>(mover: L, opponent: L, inner_columns: L) -> L {
    let inner = opponent & inner_columns;
    // Eastwards the discs of a run are adjacent bits, so a carry crosses the whole run at once.
    let first = inner & mover << 1;
    let east = inner + first;
    let beyond = east
        | runs_down(mover, inner, STEPS[0]) >> STEPS[0]
        | runs_up(mover, inner, STEPS[1]) << STEPS[1]
        | runs_down(mover, inner, STEPS[1]) >> STEPS[1]
        | runs_up(mover, opponent, STEPS[2]) << STEPS[2]
        | runs_down(mover, opponent, STEPS[2]) >> STEPS[2]
        | runs_up(mover, inner, STEPS[3]) << STEPS[3]
        | runs_down(mover, inner, STEPS[3]) >> STEPS[3];
    beyond & !(mover | opponent)
}

macro_rules! runs {
    ($name:ident, $shift:tt) => {
        /// The runs of `flippable` discs that start a step from one of `origins`. A run is at most
        /// six long: two single steps and two double ones.
        #[inline(always)]
        pub(super) fn $name<L: Lanes>(origins: L, flippable: L, step: u32) -> L {
            let pairs = flippable & (flippable $shift step);
            let run = flippable & (origins $shift step);
            let run = run | flippable & (run $shift step);
            let run = run | pairs & (run $shift (2 * step));
            run | pairs & (run $shift (2 * step))
        }
    };
}

runs!(runs_up, <<);
runs!(runs_down, >>);
