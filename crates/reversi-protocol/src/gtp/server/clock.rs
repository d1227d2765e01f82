//! Keeping the game clock. Some controllers never report the time and the others round it, so we
//! count it ourselves and let their reports correct the count.

use std::time::Duration;

use reversi_ai::{Clock, Timer};
use reversi_core::{Color, Position};

use super::time_control::{TimeControl, TimeLeft};
use crate::timing::{LAG_PER_MOVE, usable};

/// Rounding to the nearest second adds at most this much to the true time.
const MOST_ROUNDED_UP: Duration = Duration::from_millis(500);
/// Rounding down takes less than this off it.
const MOST_ROUNDED_DOWN: Duration = Duration::from_secs(1);
/// How far our count is believed beyond a rounded report. This is what a report of 0 leaves us.
const BENEFIT_OF_THE_DOUBT: Duration = Duration::from_millis(100);

/// The clocks of both sides, since one engine may play both.
#[derive(Debug, Default)]
pub(super) struct GameClock {
    control: Option<TimeControl>,
    sides: [Option<Count>; 2],
}

/// The time that one side has left.
#[derive(Debug, Clone, Copy)]
struct Count {
    timer: Timer,
    /// The most that the latest report allows for the next move.
    ceiling: Duration,
}

impl GameClock {
    pub(super) fn set_control(&mut self, control: TimeControl) {
        self.control = Some(control);
        self.restart();
    }

    /// Gives both sides their full time.
    pub(super) fn restart(&mut self) {
        let full = match self.control {
            Some(TimeControl::Canadian { main: Duration::ZERO, period, moves }) => {
                Some(self.count(period, moves))
            }
            Some(TimeControl::SuddenDeath(main) | TimeControl::Canadian { main, .. }) => {
                Some(self.count(main, 0))
            }
            Some(TimeControl::Unlimited | TimeControl::Increment { .. }) | None => None,
        };
        self.sides = [full; 2];
    }

    pub(super) fn correct(&mut self, color: Color, report: TimeLeft) {
        let moves = match self.control {
            Some(TimeControl::Unlimited) if report.time.is_zero() => return,
            Some(TimeControl::Increment { main: Duration::ZERO, .. }) => 1,
            Some(TimeControl::Canadian { main: Duration::ZERO, moves, .. })
                if report.moves == 0 =>
            {
                moves
            }
            Some(TimeControl::Canadian { moves, .. }) => report.moves.min(moves),
            _ => report.moves,
        };
        if !report.is_rounded {
            self.sides[color as usize] = Some(self.count(report.time, moves));
            return;
        }
        let least = report.time.saturating_sub(MOST_ROUNDED_UP);
        let possible = least..report.time + MOST_ROUNDED_DOWN;
        let confirmed = self.read(color).filter(|clock| {
            clock.moves_to_go().unwrap_or(0) == moves && possible.contains(&clock.remaining())
        });
        let count = self.count(confirmed.map_or(least, Clock::remaining), moves);
        let ceiling = report.time + BENEFIT_OF_THE_DOUBT;
        self.sides[color as usize] = Some(Count { ceiling, ..count });
    }

    /// Takes off the time of one move.
    pub(super) fn charge(&mut self, color: Color, spent: Duration) {
        if let Some(count) = &mut self.sides[color as usize] {
            count.timer.charge(spent + LAG_PER_MOVE);
            count.ceiling = Duration::MAX;
        }
    }

    /// The clock that the side to move can safely play by, if its time is limited.
    pub(super) fn usable(&self, position: Position) -> Option<Clock> {
        let ceiling = self.sides[position.turn() as usize]?.ceiling;
        let clock = usable(self.read(position.turn())?, position);
        Some(clock.with_remaining(clock.remaining().min(ceiling)))
    }

    fn read(&self, color: Color) -> Option<Clock> {
        Some(self.sides[color as usize]?.timer.clock())
    }

    /// A side with `time` left for so many moves, or in main time for 0.
    fn count(&self, time: Duration, moves_to_go: u32) -> Count {
        let (main, now) = (Clock::new(time), Clock::new(time).with_moves_to_go(moves_to_go));
        let renewing =
            |period, moves| Timer::new(Clock::new(period).with_moves_to_go(moves)).showing(now);
        let timer = match (self.control, moves_to_go) {
            (Some(TimeControl::Canadian { period, moves, .. }), 0) => {
                Timer::new(main.with_overtime(period, moves))
            }
            (Some(TimeControl::Increment { each, .. }), 0) => Timer::new(main.with_increment(each)),
            (_, 0) => Timer::new(main),
            (Some(TimeControl::Canadian { period, moves, .. }), _) => renewing(period, moves),
            (Some(TimeControl::Increment { each, .. }), _) => renewing(each, 1),
            _ => Timer::new(now),
        };
        Count { timer, ceiling: Duration::MAX }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game clock, from Black's side and in milliseconds.
    struct Black(GameClock);

    impl Black {
        fn with(settings: [&str; 3]) -> Self {
            let mut clock = GameClock::default();
            clock.set_control(TimeControl::parse(settings).unwrap());
            Self(clock)
        }

        fn told(mut self, seconds: &str, moves: &str) -> Self {
            self.0.correct(Color::Black, TimeLeft::parse(seconds, moves).unwrap());
            self
        }

        fn spent(mut self, time: u64) -> Self {
            self.0.charge(Color::Black, Duration::from_millis(time) - LAG_PER_MOVE);
            self
        }

        #[track_caller]
        fn has(self, expected: impl Into<Option<Clock>>) -> Self {
            assert_eq!(self.0.read(Color::Black), expected.into());
            self
        }
    }

    fn clock(time: u64) -> Clock {
        Clock::new(Duration::from_millis(time))
    }

    #[test]
    fn each_side_counts_its_own_time_and_a_new_game_restores_it() {
        let mut black = Black::with(["60", "0", "0"]).spent(1500).has(clock(58_500));
        assert_eq!(black.0.read(Color::White), Some(clock(60_000)));
        black.0.restart();
        black.has(clock(60_000));
    }

    #[test]
    fn a_rounded_report_confirms_the_count_or_replaces_it_cautiously() {
        let black = Black::with(["10", "0", "0"]).spent(1400).told("9", "0").has(clock(8600));
        black.told("3", "0").has(clock(2500)).told("20", "0").has(clock(19_500));
    }

    #[test]
    fn a_report_with_a_fraction_is_believed() {
        Black::with(["10", "0", "0"]).told("0.250", "0").has(clock(250));
    }

    #[test]
    fn no_time_left_is_not_unlimited() {
        let black = Black::with(["1", "0", "0"]).spent(100).told("0", "0").has(clock(900));
        assert_eq!(black.0.usable(Position::START), Some(clock(100)));
        Black::with(["9", "0", "0"]).told("-1", "0").has(clock(0));
        Black(GameClock::default()).told("0", "0").has(clock(0));
        Black::with(["0", "0", "0"]).told("0", "0").has(None);
    }

    #[test]
    fn overtime_follows_main_time_and_renews() {
        let period = Duration::from_secs(20);
        let black = Black::with(["1", "20", "2"]).has(clock(1000).with_overtime(period, 2));
        let black = black.spent(4000).has(clock(17_000).with_moves_to_go(1));
        let black = black.spent(9000).has(clock(20_000).with_moves_to_go(2));
        black.spent(9000).has(clock(11_000).with_moves_to_go(1));
    }

    #[test]
    fn the_time_for_each_move_renews() {
        let each = clock(5000).with_moves_to_go(1);
        Black::with(["0", "5", "1"]).has(each).spent(4000).told("5", "1").has(each);
    }

    #[test]
    fn a_period_for_no_moves_is_unlimited_until_the_time_is_reported() {
        let each = Duration::from_secs(2);
        let black = Black::with(["60", "2", "0"]).has(None).told("60", "0");
        black
            .has(clock(59_500).with_increment(each))
            .spent(500)
            .has(clock(61_000).with_increment(each));
        let black = Black::with(["0", "1", "0"]).has(None).told("1", "0");
        black.has(clock(500).with_moves_to_go(1)).spent(400).has(clock(1000).with_moves_to_go(1));
    }
}
