//! The two contestants of a match.

/// One of the two players of a match, whichever colour it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    /// The player named first, from whose point of view results are given.
    First,
    /// Its opponent.
    Second,
}

impl Side {
    /// The first, then the second.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The other side.
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The side's place in [`ALL`](Self::ALL), for indexing pairs of things.
    pub fn index(self) -> usize {
        self as usize
    }
}
