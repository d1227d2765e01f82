//! Running one side's game clock.

use std::time::Duration;

use crate::Clock;

/// A running game [`Clock`], as a referee or an engine keeps it.
///
/// ```
/// # use reversi_ai::{Clock, Timer};
/// # use std::time::Duration;
/// let second = Duration::from_secs(1);
/// let mut timer = Timer::new(Clock::new(60 * second).with_increment(second));
/// assert!(timer.charge(5 * second));
/// assert_eq!(timer.clock().remaining(), 56 * second);
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Timer {
    /// What the clock returns to when its moves to go have been made.
    period: Clock,
    now: Clock,
}

impl Timer {
    /// A clock with its full time.
    pub fn new(start: Clock) -> Self {
        Self { period: start, now: start }
    }

    /// The same clock part of the way through its period.
    #[must_use]
    pub fn showing(self, now: Clock) -> Self {
        Self { now, ..self }
    }

    /// What is left.
    pub fn clock(&self) -> Clock {
        self.now
    }

    /// Takes off the time of one move, and tells whether the move was in time. After one that was
    /// not, the clock goes on from zero.
    pub fn charge(&mut self, spent: Duration) -> bool {
        let now = self.now;
        let is_in_time = spent <= now.remaining();
        if let Some((period, moves)) = now.overtime().filter(|_| !is_in_time) {
            *self = Self::new(Clock::new(period).with_moves_to_go(moves));
            return self.charge(spent - now.remaining());
        }
        let left = now.remaining().saturating_sub(spent);
        let after = now.with_remaining(left.saturating_add(now.increment()));
        self.now = match now.moves_to_go() {
            Some(1) => self.period,
            Some(moves) => after.with_moves_to_go(moves - 1),
            None => after,
        };
        is_in_time
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// The seconds left after each move, up to a loss on time.
    fn run(clock: Clock, moves: &[u32]) -> Vec<u64> {
        let mut timer = Timer::new(clock);
        let left = |&seconds: &u32| {
            timer.charge(SECOND * seconds).then(|| timer.clock().remaining().as_secs())
        };
        moves.iter().map_while(left).collect()
    }

    #[test]
    fn sudden_death_runs_out() {
        assert_eq!(run(Clock::new(SECOND * 10), &[4, 6, 1]), [6, 0]);
    }

    #[test]
    fn the_increment_comes_after_the_move() {
        assert_eq!(run(Clock::new(SECOND * 10).with_increment(SECOND * 2), &[1, 11, 3]), [11, 2]);
    }

    #[test]
    fn canadian_overtime_follows_main_time_and_renews() {
        let clock = Clock::new(SECOND * 5).with_overtime(SECOND * 10, 2);
        assert_eq!(run(clock, &[3, 6, 6, 9, 2]), [2, 6, 10, 1]);
    }
}
