//! What is proven of a margin.

use std::{fmt, ops};

use crate::Score;
use crate::goal::{MARGIN_STEP, MOST_MARGIN, threshold};

/// The lowest and the highest margin that the side to move may have under perfect play.
///
/// ```
/// # use reversi_ai::{Score, proof::Bounds};
/// let won = Bounds::from(Score::Win);
/// assert_eq!((won.lower(), won.upper()), (2, 64));
/// assert_eq!((-won).to_string(), "at most -2");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bounds {
    lower: i32,
    upper: i32,
}

impl Bounds {
    /// Nothing is proven.
    pub const ANY: Self = Self { lower: -MOST_MARGIN, upper: MOST_MARGIN };

    /// `None` if no margin lies from `lower` to `upper`.
    pub(crate) fn new(lower: i32, upper: i32) -> Option<Self> {
        let (lower, upper) = (threshold(lower), -threshold(upper.saturating_neg()));
        (lower <= upper).then_some(Self { lower, upper })
    }

    /// The lowest margin.
    pub fn lower(self) -> i32 {
        self.lower
    }

    /// The highest margin.
    pub fn upper(self) -> i32 {
        self.upper
    }

    /// Whether the margin is at least `discs`, if they tell.
    pub fn reach(self, discs: i32) -> Option<bool> {
        (self.lower >= discs || self.upper < discs).then_some(self.lower >= discs)
    }

    /// What both say. `None` if they contradict each other.
    pub(crate) fn and(self, other: Self) -> Option<Self> {
        Self::new(self.lower.max(other.lower), self.upper.min(other.upper))
    }

    /// The part of these that is nearest to `other`.
    pub(crate) fn nearest_to(self, other: Self) -> Self {
        let nearest = |margin: i32| margin.clamp(self.lower, self.upper);
        Self { lower: nearest(other.lower), upper: nearest(other.upper) }
    }

    /// Those of a choice between the two.
    pub(crate) fn or_better(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    /// Those of a position, if these are of one of its moves.
    pub(crate) fn or_more(self) -> Self {
        self.or_better(Self::ANY)
    }
}

/// An estimate proves nothing.
impl From<Score> for Bounds {
    fn from(score: Score) -> Self {
        let bounds = match score {
            Score::Exact(margin) => Self::new(margin, margin),
            Score::Win => Self::new(MARGIN_STEP, MOST_MARGIN),
            Score::Loss => Self::new(-MOST_MARGIN, -MARGIN_STEP),
            Score::AtLeast(margin) => Self::new(margin, MOST_MARGIN),
            Score::AtMost(margin) => Self::new(-MOST_MARGIN, margin),
            Score::Estimate(_) => None,
        };
        bounds.unwrap_or(Self::ANY)
    }
}

/// The same bounds for the other side.
impl ops::Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}

/// Writes `exactly +4`, `at least +4`, `at most +4` or `from +4 to +8`.
impl fmt::Display for Bounds {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { lower, upper } = *self;
        match (lower > -MOST_MARGIN, upper < MOST_MARGIN) {
            _ if lower == upper => write!(formatter, "exactly {lower:+}"),
            (true, false) => write!(formatter, "at least {lower:+}"),
            (false, true) => write!(formatter, "at most {upper:+}"),
            _ => write!(formatter, "from {lower:+} to {upper:+}"),
        }
    }
}
