//! What is known of the errors of searches that use a network.

use crate::engine::reach::Phase;
use crate::engine::value::Value;

/// How far the result of a search tends to lie from cheaper predictions of it: standard deviations,
/// in hundredths of a disc.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Deviations {
    /// From the evaluation of the position itself.
    pub from_evaluation: u16,
    /// From a search to [`probe_depth`].
    pub from_probe: u16,
}

/// The depth of the search that predicts one of `depth`. Both end on the same side's move.
#[inline(always)]
pub fn probe_depth(empties: u32, depth: u32) -> u32 {
    // The solver is far quicker per ply than the midgame search, so it merits a shallower probe.
    let about = match Phase::of(depth, empties) {
        Phase::Midgame => (depth - 1) / 2,
        Phase::Ending => depth.saturating_sub(8) / 2,
    };
    if depth == 1 { 0 } else { about + (depth - about) % 2 }
}

/// What turns the value of a search into the margin to expect. A search understates leads, and one
/// of odd depth flatters the mover. The default changes nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Correction {
    /// What a lead grows by, in thousandths.
    pub gain: i16,
    /// What is added, in hundredths of a disc.
    pub offset: i16,
}

impl Correction {
    /// The share of a correction that applies to a value of so many `discs`. It fades towards a
    /// wipe-out, so that values keep their order and their range.
    pub fn share_at(discs: f64) -> f64 {
        let nearness = discs / Value::WIPE_OUT.in_discs();
        1.0 - nearness * nearness
    }

    /// The margin to expect for a value of so many `discs`.
    pub fn of_discs(self, discs: f64) -> f64 {
        let whole = discs * f64::from(self.gain) / 1000.0 + f64::from(self.offset) / 100.0;
        discs + whole * Self::share_at(discs)
    }
}
