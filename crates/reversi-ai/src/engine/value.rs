//! The numbers that the search passes around.

use crate::Estimate;

/// A margin in hundredths of a disc, for the side to move. Whether it is exact follows from the
/// [`Reach`] of the search that returned it.
pub(super) type Value = i32;

pub(super) const DISC: Value = Estimate::DISC;

/// The value of a wipe-out.
pub(super) const HIGHEST: Value = 64 * DISC;

/// Beyond every value.
pub(super) const INFINITE: Value = HIGHEST + DISC;

/// Final margins are even, since the two sides share 64 squares.
pub(super) const MARGIN_STEP: Value = 2 * DISC;

/// The highest possible final margin that does not exceed `value`.
#[inline(always)]
pub(super) fn margin_at_most(value: Value) -> Value {
    value.div_euclid(MARGIN_STEP) * MARGIN_STEP
}

/// The values that a search must tell apart: those strictly between `alpha` and `beta`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Value,
    pub(super) beta: Value,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// The window as the other side sees it.
    pub(super) fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// How sure the search must be before it skips a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Confidence(pub(super) u8);

impl Confidence {
    /// Hundredths of a standard deviation, and the percentage of the measured errors within them.
    const LEVELS: [(i32, u32); 4] = [(105, 75), (150, 88), (200, 95), (300, 99)];

    pub(super) const LOWEST: Self = Self(0);
    /// The highest level that still skips lines.
    pub(super) const CAUTIOUS: Self = Self(Self::CERTAIN.0 - 1);
    pub(super) const CERTAIN: Self = Self(Self::LEVELS.len() as u8);

    /// By how many hundredths of a standard deviation a prediction must clear the window.
    #[inline(always)]
    pub(super) fn deviations(self) -> Option<i32> {
        Self::LEVELS.get(usize::from(self.0)).map(|level| level.0)
    }

    pub(super) fn percent(self) -> u32 {
        Self::LEVELS.get(usize::from(self.0)).map_or(100, |level| level.1)
    }
}

/// How thorough a search is. A depth equal to the number of empty squares reaches the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Reach {
    pub(super) depth: u32,
    pub(super) confidence: Confidence,
}

impl Reach {
    /// That of an exact search.
    #[inline(always)]
    pub(super) fn proof(empties: u32) -> Self {
        Self { depth: empties, confidence: Confidence::CERTAIN }
    }

    /// The reach that is left after a move.
    #[inline(always)]
    pub(super) fn next(self) -> Self {
        self.with_depth(self.depth - 1)
    }

    #[inline(always)]
    pub(super) fn with_depth(self, depth: u32) -> Self {
        Self { depth, ..self }
    }

    /// Whether a result of this reach can stand for one of `other`.
    #[inline(always)]
    pub(super) fn covers(self, other: Self) -> bool {
        self.depth >= other.depth && self.confidence >= other.confidence
    }
}
