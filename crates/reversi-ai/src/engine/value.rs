//! The numbers that the search passes around.

use std::ops::{Add, Div, Mul, Neg, Sub};

use reversi_core::kernel::Board;

use crate::Estimate;

/// A margin for the side to move, or the distance between two, in hundredths of a disc. Whether it is
/// exact follows from the reach of the search that returned it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Value(i32);

impl Value {
    /// That of a draw.
    pub const ZERO: Self = Self(0);
    /// One disc.
    pub const DISC: Self = Self(Estimate::DISC);
    /// That of a wipe-out. No evaluation or prediction is ever worth as much.
    pub const WIPE_OUT: Self = Self::discs(64);
    /// Beyond every value.
    pub const INFINITE: Self = Self::discs(65);
    /// Final margins are even, since the two sides share 64 squares.
    pub(super) const MARGIN_STEP: Self = Self::discs(2);

    /// So many whole discs.
    #[inline(always)]
    pub const fn discs(discs: i32) -> Self {
        Self(discs * Self::DISC.0)
    }

    /// So many hundredths of a disc.
    #[inline(always)]
    pub const fn hundredths(hundredths: i32) -> Self {
        Self(hundredths)
    }

    /// The margin of a game that has ended on `board`.
    #[inline(always)]
    pub fn of_finished(board: Board) -> Self {
        Self::discs(board.margin())
    }

    /// The plain number, to store it or to rank by it.
    #[inline(always)]
    pub const fn in_hundredths(self) -> i32 {
        self.0
    }

    /// The plain number of discs.
    #[inline(always)]
    pub fn in_discs(self) -> f64 {
        f64::from(self.0) / f64::from(Self::DISC.0)
    }

    /// How many whole `step`s it holds, rounded down.
    #[inline(always)]
    pub(super) fn in_steps_of(self, step: Self) -> i32 {
        self.0.div_euclid(step.0)
    }

    /// The highest possible final margin that does not exceed it.
    #[inline(always)]
    pub(super) fn margin_at_most(self) -> Self {
        Self::MARGIN_STEP * self.in_steps_of(Self::MARGIN_STEP)
    }

    #[inline(always)]
    pub(super) fn next_up(self) -> Self {
        Self(self.0 + 1)
    }

    #[inline(always)]
    pub(super) fn next_down(self) -> Self {
        Self(self.0 - 1)
    }

    #[inline(always)]
    pub(super) fn abs(self) -> Self {
        Self(self.0.abs())
    }

    #[inline(always)]
    pub(super) fn signum(self) -> i32 {
        self.0.signum()
    }

    #[inline(always)]
    pub(super) fn percent(self, percent: i32) -> Self {
        self * percent / 100
    }

    /// Whether it claims that one side gets every disc, or more than that.
    #[inline(always)]
    pub(super) fn is_wipe_out(self) -> bool {
        self.abs() >= Self::WIPE_OUT
    }

    /// The nearest value that an estimate may have.
    #[inline(always)]
    pub fn short_of_a_wipe_out(self) -> Self {
        self.clamp(-Self::WIPE_OUT.next_down(), Self::WIPE_OUT.next_down())
    }
}

impl From<Value> for Estimate {
    fn from(value: Value) -> Self {
        Self::from_units(value.0)
    }
}

impl Neg for Value {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add for Value {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Value {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i32> for Value {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<i32> for Value {
    type Output = Self;

    #[inline(always)]
    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}

/// The values that a search must tell apart: those strictly between `alpha` and `beta`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Value,
    pub(super) beta: Value,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: Value(-Value::INFINITE.0), beta: Value::INFINITE };

    /// The window as the other side sees it.
    pub(super) fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    pub(super) fn holds(self, value: Value) -> bool {
        self.alpha < value && value < self.beta
    }
}
