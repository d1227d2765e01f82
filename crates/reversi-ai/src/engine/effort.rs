//! From the nodes that are forecast for a large ending to those that its solve takes.

/// Forecasts are of proofs from an empty table. Earlier passes and transpositions leave this share,
const SHARE: f32 = 0.15;
/// up to so many empty squares.
const EMPTIES_OF_SHARE: u32 = 24;
/// Each further one multiplies it by this, since forecasts grow too fast beyond their training.
const SHARE_PER_SQUARE: f32 = 0.79;

/// From about so many empty squares forecasts are at their ceiling,
const EMPTIES_AT_CEILING: u32 = 44;
/// while each further one still multiplies the work by this.
const GROWTH_PER_SQUARE: f32 = 2.0;

pub(super) fn nodes_in_a_solve(forecast: f32, empties: u32) -> f32 {
    let beyond_share = empties.min(EMPTIES_AT_CEILING).saturating_sub(EMPTIES_OF_SHARE);
    let beyond_ceiling = empties.saturating_sub(EMPTIES_AT_CEILING);
    let share = SHARE * SHARE_PER_SQUARE.powi(beyond_share as i32);
    forecast * share * GROWTH_PER_SQUARE.powi(beyond_ceiling as i32)
}
