//! How far a controller's game clock can be trusted.

use std::time::Duration;

/// Over eleven days. A longer clock is a mistake, and obeying it would look like a hang.
pub(crate) const LONGEST_CLOCK: Duration = Duration::from_secs(1_000_000);

/// What a move is taken to cost in pipes and in the controller, beyond the time that we measure.
pub(crate) const LAG_PER_MOVE: Duration = Duration::from_millis(5);

/// Kept back in case the controller stalls, as a GUI does while it draws.
const RESERVE: Duration = Duration::from_millis(200);

/// The part of the time left that a search may plan with.
pub(crate) fn without_reserve(time: Duration) -> Duration {
    time - RESERVE.min(time / 4)
}
