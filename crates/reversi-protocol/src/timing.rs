//! How far a controller's game clock can be trusted.

use std::time::Duration;

use reversi_ai::Clock;
use reversi_core::Position;

/// Over eleven days. A longer clock is a mistake, and obeying it would look like a hang.
pub(crate) const LONGEST_CLOCK: Duration = Duration::from_secs(1_000_000);

/// What a move is taken to cost in pipes and in the controller, beyond the time that we measure.
pub(crate) const LAG_PER_MOVE: Duration = Duration::from_millis(10);

/// Kept back in case the controller stalls, as a GUI does while it draws.
const RESERVE: Duration = Duration::from_millis(200);

/// The part of a clock that the side to move can safely plan with.
pub(crate) fn usable(clock: Clock, position: Position) -> Clock {
    let own_moves = position.empty_squares().len().div_ceil(2);
    let trim = |time: Duration, moves: u32| {
        let kept_back = RESERVE.min(time / 4) + LAG_PER_MOVE * moves.min(own_moves);
        // Moves without any search would lose the game as surely as the clock.
        time.saturating_sub(kept_back).max(time / 10)
    };
    let moves = clock.moves_to_go().unwrap_or(own_moves);
    let trimmed = clock.with_remaining(trim(clock.remaining(), moves));
    match clock.overtime() {
        Some((period, moves)) => trimmed.with_overtime(trim(period, moves), moves),
        None => trimmed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(milliseconds: u64) -> Clock {
        Clock::new(Duration::from_millis(milliseconds))
    }

    #[test]
    fn the_lag_of_every_move_to_come_is_kept_back() {
        assert_eq!(usable(clock(10_000), Position::START), clock(9500));
        let one_move = |time| clock(time).with_moves_to_go(1);
        assert_eq!(usable(one_move(1000), Position::START), one_move(790));
        assert_eq!(usable(one_move(100), Position::START), one_move(65));
    }

    #[test]
    fn overtime_is_trimmed_too() {
        let overtime = |period| clock(0).with_overtime(Duration::from_millis(period), 5);
        assert_eq!(usable(overtime(2000), Position::START), overtime(1750));
    }

    #[test]
    fn a_little_time_is_always_left_to_search() {
        assert_eq!(usable(clock(100), Position::START), clock(10));
    }
}
