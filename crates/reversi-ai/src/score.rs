//! What a position is worth, and whether that is known or guessed.

use std::cmp::Ordering;
use std::{fmt, ops};

/// A guess at the final margin, in discs for the side to move. It has a resolution of 0.01.
///
/// ```
/// # use reversi_ai::Estimate;
/// let estimate = Estimate::from_discs(1.5) - Estimate::from(4);
/// assert_eq!(estimate.to_string(), "-2.50");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate(i32);

impl Estimate {
    /// The units in one disc.
    pub(crate) const DISC: i32 = 100;
    /// Far beyond any margin, yet small enough that no sum or negation overflows.
    const LARGEST: i32 = 1_000_000 * Self::DISC;

    /// The estimate nearest to `discs`, kept within a million either way.
    pub fn from_discs(discs: f64) -> Self {
        Self::from_units((discs * f64::from(Self::DISC)).round() as i32)
    }

    /// The estimate in discs.
    pub fn discs(self) -> f64 {
        f64::from(self.0) / f64::from(Self::DISC)
    }

    pub(crate) fn units(self) -> i32 {
        self.0
    }

    pub(crate) fn from_units(units: i32) -> Self {
        Self(units.clamp(-Self::LARGEST, Self::LARGEST))
    }
}

/// A whole number of discs.
impl From<i32> for Estimate {
    fn from(discs: i32) -> Self {
        Self::from_units(discs.saturating_mul(Self::DISC))
    }
}

impl ops::Neg for Estimate {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl ops::Add for Estimate {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_units(self.0 + other.0)
    }
}

impl ops::Sub for Estimate {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

/// Writes a sign and two decimals, so that it cannot be taken for an exact score.
impl fmt::Display for Estimate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{:+.2}", self.discs()))
    }
}

/// What a search found a position or a move to be worth, for the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Score {
    /// The margin under perfect play, from -64 to 64. Empty squares go to the winner.
    Exact(
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::serialization::margin"))]
        i32,
    ),
    /// A proven win whose margin was [not asked for](crate::Limits::winner_only).
    Win,
    /// A proven loss whose margin was not asked for.
    Loss,
    /// Not proven.
    Estimate(Estimate),
    /// The margin is proven to be this or more: a yes to [`Limits::at_least`](crate::Limits::at_least).
    AtLeast(
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::serialization::margin"))]
        i32,
    ),
    /// The margin is proven to be this or less: a no to the same.
    AtMost(
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::serialization::margin"))]
        i32,
    ),
}

impl Score {
    /// The score as a plain number of discs; a bare win is 1, a bare loss is -1, and a bound is itself.
    pub fn discs(self) -> f64 {
        match self {
            Self::Exact(margin) | Self::AtLeast(margin) | Self::AtMost(margin) => margin.into(),
            Self::Win => 1.0,
            Self::Loss => -1.0,
            Self::Estimate(estimate) => estimate.discs(),
        }
    }

    /// The margin, if that is proven.
    pub fn margin(self) -> Option<i32> {
        if let Self::Exact(margin) = self { Some(margin) } else { None }
    }

    /// Whether the score is proven, if only as a win, a loss or a bound.
    pub fn is_exact(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }
}

/// By their [discs](Score::discs). Of two with as many, the one that is known better is the greater.
///
/// ```
/// # use reversi_ai::{Estimate, Score};
/// assert!(Score::Exact(4) > Score::Estimate(Estimate::from_discs(3.75)));
/// assert!(Score::Loss < Score::Exact(0) && Score::Exact(0) < Score::Win);
/// assert_ne!(Score::Exact(4).cmp(&Score::Estimate(4.into())), std::cmp::Ordering::Equal);
/// ```
impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let certainty = |score: &Self| match score {
            Self::Estimate(_) => 0,
            Self::AtMost(_) => 1,
            Self::Win | Self::Loss => 2,
            Self::AtLeast(_) => 3,
            Self::Exact(_) => 4,
        };
        self.discs().total_cmp(&other.discs()).then(certainty(self).cmp(&certainty(other)))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The same score for the other side.
impl ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Exact(margin) => Self::Exact(margin.saturating_neg()),
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Estimate(estimate) => Self::Estimate(-estimate),
            Self::AtLeast(margin) => Self::AtMost(margin.saturating_neg()),
            Self::AtMost(margin) => Self::AtLeast(margin.saturating_neg()),
        }
    }
}

/// Writes `+4` when exact, `+3.75` for an estimate, or `win`, `loss`, `at least +4` or `at most +2`.
impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(margin) => formatter.pad(&format!("{margin:+}")),
            Self::Win => formatter.pad("win"),
            Self::Loss => formatter.pad("loss"),
            Self::Estimate(estimate) => estimate.fmt(formatter),
            Self::AtLeast(margin) => formatter.pad(&format!("at least {margin:+}")),
            Self::AtMost(margin) => formatter.pad(&format!("at most {margin:+}")),
        }
    }
}
