//! The game with its clocks, which NBoard gives only as starting times and the times of moves.

use std::time::Duration;

use reversi_ai::{Clock, Timer};
use reversi_core::{Color, Game, IllegalMove, Move};
use reversi_formats::Record;

use crate::timing::{LAG_PER_MOVE, LONGEST_CLOCK};

#[derive(Debug, Default)]
pub(super) struct TimedGame {
    game: Game,
    clocks: [Option<Timer>; 2],
}

impl TimedGame {
    pub(super) fn new(record: &Record) -> Self {
        let clocks =
            Color::ALL.map(|color| starting_clock(record.time_control(color)?).map(Timer::new));
        let mut timed = Self { game: record.game().clone(), clocks };
        for (index, (before, _)) in record.game().history().enumerate() {
            timed.charge(before.turn(), record.move_time(index));
        }
        timed
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// Plays a move. A pass may have been left out before it, or be one too many at the end.
    pub(super) fn play(&mut self, played: Move, time: Option<Duration>) -> Result<(), IllegalMove> {
        match played {
            Move::Place(square) => self.game.place(square)?,
            Move::Pass if self.game.position().outcome().is_some() => return Ok(()),
            Move::Pass => self.game.play(played)?,
        }
        self.charge(self.game.position().turn().opponent(), time);
        Ok(())
    }

    /// The clock of the side to move, if its time is limited.
    pub(super) fn clock(&self) -> Option<Clock> {
        self.clocks[self.game.position().turn() as usize].map(|timer| timer.clock())
    }

    /// A move without a time earns no increment either: a controller that gives no times can then
    /// send the time left as the starting time.
    fn charge(&mut self, color: Color, time: Option<Duration>) {
        if let (Some(timer), Some(time)) = (&mut self.clocks[color as usize], time) {
            timer.charge(time.saturating_add(LAG_PER_MOVE));
        }
    }
}

/// No time at all, or more than anyone could mean, is no clock.
fn starting_clock(given: reversi_formats::TimeControl) -> Option<Clock> {
    let (main, increment) = (given.main_time(), given.increment());
    let longer = main.max(increment);
    (!longer.is_zero() && longer <= LONGEST_CLOCK)
        .then(|| Clock::new(main).with_increment(increment))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(tags: &str) -> TimedGame {
        TimedGame::new(&format!("(;GM[Othello]{tags};)").parse().unwrap())
    }

    /// The clock of a side with so many seconds left after so many timed moves.
    fn clock(seconds: u64, moves: u32) -> Clock {
        Clock::new(Duration::from_secs(seconds) - LAG_PER_MOVE * moves)
    }

    #[test]
    fn each_side_is_charged_its_own_moves() {
        let mut game = game("TI[1:00]B[F5//7]W[D6//20]");
        assert_eq!(game.clock(), Some(clock(53, 1)));
        game.play("c3".parse().unwrap(), Some(Duration::from_secs(3))).unwrap();
        assert_eq!(game.clock(), Some(clock(40, 1)));
        game.play("d3".parse().unwrap(), None).unwrap();
        assert_eq!(game.clock(), Some(clock(50, 2)));
    }

    #[test]
    fn the_clocks_may_differ() {
        assert_eq!(game("TB[10]TW[30]").clock(), Some(clock(10, 0)));
        assert_eq!(game("TB[10]TW[30]B[F5]").clock(), Some(clock(30, 0)));
    }

    #[test]
    fn only_a_timed_move_earns_the_increment() {
        let each = Duration::from_secs(5);
        let timed = game("TI[10/5]B[F5//2]W[D6]");
        assert_eq!(timed.clock(), Some(clock(13, 1).with_increment(each)));
        assert_eq!(game("TI[10/5]B[F5]W[D6]").clock(), Some(clock(10, 0).with_increment(each)));
    }

    #[test]
    fn an_overdrawn_clock_stays_a_clock() {
        assert_eq!(game("TI[10]B[F5//1e18]W[D6]").clock(), Some(clock(0, 0)));
    }

    #[test]
    fn a_missing_empty_or_absurd_clock_is_none() {
        for tags in ["", "TI[0:00]", "TI[1e18]", "TI[10/1e18]"] {
            assert_eq!(game(tags).clock(), None, "{tags}");
        }
    }
}
