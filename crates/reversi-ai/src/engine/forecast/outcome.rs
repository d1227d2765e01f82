//! What the forecaster says. Its numbers are logarithms, in [`STEPS`] for each doubling.

use super::STEPS;

/// Larger numbers are cut off, so that products of them still fit a float.
const MOST: i32 = 50 * STEPS;

const BITS_PER_STEP: i32 = (2_f32.to_bits() - 1_f32.to_bits()) as i32 / STEPS;

/// Too high by at most 6%, since it runs straight between whole powers, as the bits of a float do.
#[inline(always)]
fn power_of_two(steps: i32) -> f32 {
    f32::from_bits(1_f32.to_bits().wrapping_add_signed(steps.clamp(-MOST, MOST) * BITS_PER_STEP))
}

/// The inverse of [`power_of_two`].
#[inline(always)]
fn logarithm(number: f32) -> i32 {
    (number.to_bits().wrapping_sub(1_f32.to_bits()) as i32) >> BITS_PER_STEP.ilog2()
}

/// What to expect of asking whether the mover's margin exceeds a bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Forecast {
    pub(super) odds: i32,
    pub(super) nodes_if_above: i32,
    pub(super) nodes_if_below: i32,
}

impl Forecast {
    /// The odds that the margin exceeds the bound.
    #[inline(always)]
    pub fn odds(self) -> f32 {
        power_of_two(self.odds)
    }

    /// The nodes that the answer is expected to take.
    #[inline(always)]
    pub fn nodes(self) -> f32 {
        self.price() / (1.0 + self.odds())
    }

    /// What the move that led here costs: the expected nodes over its chance of a cut-off. Trying
    /// moves by rising price finds a cut-off in the fewest nodes.
    #[inline(always)]
    pub fn price(self) -> f32 {
        power_of_two(self.nodes_if_below) + power_of_two(self.nodes_if_above + self.odds)
    }

    /// The forecast once a selective search has found the margin to be above the bound, or not.
    #[inline(always)]
    pub(in crate::engine) fn knowing(self, is_above: bool) -> Self {
        const EVIDENCE: i32 = 3 * STEPS;
        let sign = if is_above { 1 } else { -1 };
        Self { odds: sign * ((sign * self.odds).max(-EVIDENCE / 2) + EVIDENCE), ..self }
    }

    #[inline(always)]
    pub(in crate::engine) fn outlook(self) -> Outlook {
        let if_below = self.nodes_if_below - self.odds.max(0);
        let nodes = if_below.max(self.nodes_if_above + self.odds.min(0));
        Outlook { nodes: nodes.clamp(0, MOST) as i16, odds: self.odds.clamp(-MOST, MOST) as i16 }
    }
}

/// What a search hands down of a forecast, to tell each node how much care it is worth.
#[derive(Debug, Clone, Copy)]
pub(in crate::engine) struct Outlook {
    nodes: i16,
    odds: i16,
}

impl Outlook {
    /// Such a node gets every care.
    pub(in crate::engine) const UNKNOWN: Self = Self { nodes: MOST as i16, odds: 0 };

    #[inline(always)]
    pub(in crate::engine) fn nodes(self) -> f32 {
        power_of_two(self.nodes.into())
    }

    /// Whether the odds of beating the bound are at least these.
    #[inline(always)]
    pub(in crate::engine) fn has_odds(self, odds: f32) -> bool {
        i32::from(self.odds) >= logarithm(odds)
    }

    /// Whether the order of the moves bears on at least so many nodes. It bears on none if all fail.
    #[inline(always)]
    pub(in crate::engine) fn has_stake(self, nodes: f32) -> bool {
        i32::from(self.nodes) + i32::from(self.odds.min(0)) >= logarithm(nodes)
    }

    /// A guess for each of so many moves.
    #[inline(always)]
    pub(in crate::engine) fn after_one_of(self, moves: u32) -> Self {
        let shared = if self.odds < 0 { logarithm(moves as f32) as i16 } else { 0 };
        Self { nodes: self.nodes - shared, odds: -self.odds }
    }

    /// For the later moves of a node whose best-looking move has failed.
    #[inline(always)]
    pub(in crate::engine) fn at_least_even(self) -> Self {
        Self { odds: self.odds.max(0), ..self }
    }
}
