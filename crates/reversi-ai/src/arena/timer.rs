//! Running one side's game clock.

use std::time::Duration;

use super::Fault;
use crate::Clock;

/// A game clock as the referee keeps it.
#[derive(Debug)]
pub(super) struct Timer {
    /// What the clock returns to when its moves to go have been made.
    period: Clock,
    now: Clock,
}

impl Timer {
    pub(super) fn new(start: Clock) -> Self {
        Self { period: start, now: start }
    }

    pub(super) fn clock(&self) -> Clock {
        self.now
    }

    /// Takes off the time of one move.
    pub(super) fn charge(&mut self, spent: Duration) -> Result<(), Fault> {
        let now = self.now;
        let Some(left) = now.remaining().checked_sub(spent) else {
            let (period, moves) = now.overtime().ok_or(Fault::OutOfTime)?;
            *self = Self::new(Clock::new(period).with_moves_to_go(moves));
            return self.charge(spent - now.remaining());
        };
        let after = now.with_remaining(left.saturating_add(now.increment()));
        self.now = match now.moves_to_go() {
            Some(1) => self.period,
            Some(moves) => after.with_moves_to_go(moves - 1),
            None => after,
        };
        Ok(())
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
            timer.charge(SECOND * seconds).ok().map(|()| timer.clock().remaining().as_secs())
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
