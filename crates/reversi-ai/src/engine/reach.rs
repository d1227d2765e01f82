//! How thorough a search is: how deep it goes, and what it may skip.

use reversi_core::kernel::Board;

use super::tuning;

/// What a search finds at its leaves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// It stops short of the end of the game, and evaluates.
    Midgame,
    /// It runs to the end of the game, and counts discs.
    Ending,
}

impl Phase {
    /// A pass uses up no depth, so a search keeps its phase all the way down.
    #[inline(always)]
    pub(super) fn of(depth: u32, empties: u32) -> Self {
        debug_assert!(depth <= empties, "a depth of {depth} goes beyond the end of the game");
        if depth == empties { Self::Ending } else { Self::Midgame }
    }
}

/// How sure the search must be before it skips a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Confidence(pub(super) u8);

impl Confidence {
    /// For each level above the first: hundredths of a standard deviation, and the percentage of the
    /// measured errors within them.
    const LEVELS: [(i32, u32); 4] = [(105, 75), (150, 88), (200, 95), (300, 99)];
    const BOLD_PERCENT: u32 = 60;

    /// That of a search with no depth to reach, for which seeing further is worth many a wrong skip.
    pub(super) const BOLD: Self = Self(0);
    /// That of a search to a given depth, and the highest that reduces late moves.
    pub(super) const USUAL: Self = Self(1);
    /// The highest level that still skips lines.
    pub(super) const CAUTIOUS: Self = Self(Self::CERTAIN.0 - 1);
    pub(super) const CERTAIN: Self = Self(Self::LEVELS.len() as u8 + 1);

    /// By how many hundredths of a standard deviation a prediction must lie below the window, or above it.
    #[inline(always)]
    pub(super) fn deviations(self) -> Option<[i32; 2]> {
        match usize::from(self.0).checked_sub(1) {
            None => Some([tuning::bold_deviations_below(), tuning::bold_deviations_above()]),
            Some(level) => Self::LEVELS.get(level).map(|level| [level.0; 2]),
        }
    }

    pub(super) fn percent(self) -> u32 {
        let of_level = |level| Self::LEVELS.get(level).map_or(100, |level: &(i32, u32)| level.1);
        usize::from(self.0).checked_sub(1).map_or(Self::BOLD_PERCENT, of_level)
    }
}

/// A depth, and the confidence with which lines are skipped within it.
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

    #[inline(always)]
    pub(super) fn phase(self, board: Board) -> Phase {
        Phase::of(self.depth, board.empties())
    }

    /// Whether a search of `board` with this reach is exact.
    #[inline(always)]
    pub(super) fn proves(self, board: Board) -> bool {
        self == Self::proof(board.empties())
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
