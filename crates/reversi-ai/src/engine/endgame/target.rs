//! The bound of a question about an ending.

use crate::engine::value::Value;

/// The mover beats a target by ending with more than so many discs, from 0 to 63. Squares that stay
/// empty count for the winner, and are shared in a draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) struct Target(pub(super) i32);

impl Target {
    /// What a value above `alpha` takes, or `None` if every value is above it or none is.
    #[inline(always)]
    pub(in crate::engine) fn above(alpha: Value) -> Option<Self> {
        let discs = alpha.in_steps_of(Value::MARGIN_STEP) + 32;
        (0..64).contains(&discs).then_some(Self(discs))
    }

    /// The other side beats this one exactly if the mover fails.
    #[inline(always)]
    pub(in crate::engine) fn for_opponent(self) -> Self {
        Self(63 - self.0)
    }

    /// The highest margin that fails, in discs.
    #[inline(always)]
    pub(in crate::engine) fn margin(self) -> i32 {
        2 * self.0 - 64
    }

    #[inline(always)]
    pub(in crate::engine) fn is_beaten_by(self, margin: i32) -> bool {
        margin > self.margin()
    }

    /// The bound on the value that an answer proves.
    #[inline(always)]
    pub(in crate::engine) fn bound(self, is_beaten: bool) -> Value {
        Value::discs(self.margin()) + Value::MARGIN_STEP * i32::from(is_beaten)
    }
}
