//! How much a search is to prove of a margin.

use crate::Score;

/// Margins are even, since the two sides share 64 squares.
pub(crate) const MARGIN_STEP: i32 = 2;
/// That of a wipe-out.
pub(crate) const MOST_MARGIN: i32 = 64;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    #[default]
    Margin,
    /// A win, a loss or a draw.
    Winner,
    /// Whether the margin reaches a [threshold](threshold).
    AtLeast(i32),
}

impl Goal {
    /// What is reported of a proven margin.
    pub(crate) fn score(self, margin: i32) -> Score {
        match self {
            Self::Winner if margin > 0 => Score::Win,
            Self::Winner if margin < 0 => Score::Loss,
            Self::AtLeast(threshold) if margin >= threshold => Score::AtLeast(threshold),
            Self::AtLeast(threshold) => Score::AtMost(threshold - MARGIN_STEP),
            Self::Margin | Self::Winner => Score::Exact(margin),
        }
    }

    /// The same goal after a move or a pass.
    pub(crate) fn for_opponent(self) -> Self {
        match self {
            Self::AtLeast(threshold) => Self::AtLeast(MARGIN_STEP - threshold),
            Self::Margin | Self::Winner => self,
        }
    }

    /// The margins at which the score changes, lowest first.
    pub(crate) fn thresholds(self) -> Vec<i32> {
        let margins = (MARGIN_STEP - MOST_MARGIN..=MOST_MARGIN).step_by(MARGIN_STEP as usize);
        margins.filter(|&margin| self.score(margin) != self.score(margin - MARGIN_STEP)).collect()
    }
}

/// The lowest margin that is at least `discs`, or the one just beyond a wipe-out.
pub(crate) fn threshold(discs: i32) -> i32 {
    let discs = discs.clamp(-MOST_MARGIN, MOST_MARGIN + MARGIN_STEP);
    discs + discs.rem_euclid(MARGIN_STEP)
}
