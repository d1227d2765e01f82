//! How much of the available time one move gets.

use std::time::Duration;

use reversi_core::Square;

use super::value::Value;
use crate::{Clock, Limits};

/// The time that a search gets when it has no limit at all.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// The seconds kept back from a clock for each move still to play: the answer has to travel.
const RESERVE_PER_MOVE: f64 = 0.000_3;

/// Against a late stop, these seconds and this share of a clock are never planned for.
const SAFETY_SECONDS: f64 = 0.015;
const SAFETY_SHARE: f64 = 0.02;

/// A virtual machine can stand still for a tenth of a second, and again at once. Against that, this
/// much more is kept back,
const STALL_SECONDS: f64 = 0.25;
/// or on a shorter clock, the time of this many moves.
const STALL_MOVES: f64 = 3.0;

/// The share of a clock that may be used even when it is below all the reserves.
const LEAST_SHARE: f64 = 0.05;

/// A typical position with 20 empty squares is solved in about this many seconds.
const SECONDS_TO_SOLVE_20: f64 = 0.015;

/// Each further empty square multiplies that time by about this.
const GROWTH_PER_EMPTY: f64 = 2.2;

/// The time that a search within `limits` would plan on, if it is bound by time.
pub(crate) fn planned_time(limits: &Limits, empties: u32) -> Option<Duration> {
    Allowance::new(limits, empties).map(|allowance| allowance.soft)
}

/// The time limits of one search.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Allowance {
    /// No iteration begins after this.
    pub(super) soft: Duration,
    /// The search is cut off at this.
    pub(super) hard: Duration,
}

impl Allowance {
    /// `None` if the search is not bound by time.
    pub(super) fn new(limits: &Limits, empties: u32) -> Option<Self> {
        let fixed = |time| Self { soft: time, hard: time };
        match (limits.clock.map(|clock| Self::share_of(clock, empties)), limits.move_time) {
            (Some(share), Some(most)) => {
                Some(Self { soft: share.soft.min(most), hard: share.hard.min(most) })
            }
            (Some(share), None) => Some(share),
            (None, Some(most)) => Some(fixed(most)),
            (None, None) if limits.depth.is_some() || limits.nodes.is_some() => None,
            (None, None) => Some(fixed(DEFAULT_TIME)),
        }
    }

    /// Whether another iteration may begin. A fixed time is used whatever the urgency, and however
    /// long the move was thought about `earlier`.
    pub(super) fn has_left(self, elapsed: Duration, earlier: Duration, urgency: f64) -> bool {
        if self.soft == self.hard {
            elapsed < self.soft
        } else {
            (elapsed + earlier).as_secs_f64() < self.soft.as_secs_f64() * urgency
        }
    }

    fn share_of(clock: Clock, empties: u32) -> Self {
        let own_moves = empties.div_ceil(2).max(1);
        let moves_covered = clock.moves_to_go().map_or(own_moves, |moves| moves.min(own_moves));
        let usable = |time: Duration, moves: u32| {
            let time = time.as_secs_f64();
            let stall = time * STALL_MOVES / (STALL_MOVES + costly_moves(empties, time));
            let reserve =
                SAFETY_SECONDS + RESERVE_PER_MOVE * f64::from(moves) + stall.min(STALL_SECONDS);
            (time * (1.0 - SAFETY_SHARE) - reserve).max(time * LEAST_SHARE)
        };
        let main = usable(clock.remaining(), moves_covered);
        let overtime = clock
            .overtime()
            .map_or(0.0, |(period, moves)| usable(period, moves) / f64::from(moves));
        let extra = overtime + clock.increment().as_secs_f64();

        let moves = costly_moves(empties, main + extra).min(moves_covered.into());
        let target = main / moves + extra;
        let most = if moves_covered == 1 { main } else { main * 0.6 } + overtime;
        // An iteration takes about as long as all before it, so the mean lies near the target.
        let hard = (target * 2.5).min(most);
        let soft = if moves_covered == 1 { hard } else { (target * 0.7).min(hard) };
        let seconds = |time| Duration::try_from_secs_f64(time).unwrap_or(Duration::MAX);
        Self { soft: seconds(soft), hard: seconds(hard) }
    }
}

/// How the iterations of a search have gone, which tells whether more of them could change its move.
#[derive(Debug, Default)]
pub(super) struct Trend {
    best: Option<Square>,
    /// Those of the last two iterations, the latest first.
    values: [Option<Value>; 2],
    /// How often the best move has changed; each iteration halves it.
    changes: f64,
    /// The discs lost since the iteration before last, which ended on the same side's move.
    fall: f64,
    /// The share of the nodes that went on the other moves. It is small if one move stands out.
    contest: f64,
}

impl Trend {
    /// Notes an iteration, with its nodes for the leading move and for the others.
    pub(super) fn record(&mut self, best: Square, value: Value, [leader, others]: [u64; 2]) {
        let changed = self.best.replace(best).is_some_and(|earlier| earlier != best);
        self.changes = self.changes / 2.0 + f64::from(u8::from(changed));
        self.fall = (self.values[1].unwrap_or(value) - value).in_discs();
        self.values = [Some(value), self.values[0]];
        self.contest = others as f64 / (leader + others).max(1) as f64;
    }

    /// How many times the usual time the move deserves.
    pub(super) fn urgency(&self) -> f64 {
        (0.65 + 0.87 * self.contest)
            * (1.0 + 0.5 * self.changes.min(1.5))
            * (1.0 + 0.15 * self.fall.clamp(0.0, 2.0))
    }
}

/// How many more moves need thought. Once the position is solved, the rest are nearly free.
fn costly_moves(empties: u32, seconds: f64) -> f64 {
    let for_the_solve = (seconds / 6.0).max(1e-6);
    let solvable = 20.0 + (for_the_solve / SECONDS_TO_SOLVE_20).log(GROWTH_PER_EMPTY);
    (f64::from(empties) - solvable).max(0.0) / 2.0 + 1.5
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hard_limit(clock: Clock, empties: u32) -> Duration {
        Allowance::new(&Limits::new().clock(clock), empties).unwrap().hard
    }

    #[test]
    fn a_clock_survives_every_move_running_to_its_limit() {
        for milliseconds in [20, 300, 2000, 3_600_000] {
            let mut left = Duration::from_millis(milliseconds);
            for empties in (1..=60).rev() {
                left = left.checked_sub(hard_limit(Clock::new(left), empties)).unwrap();
            }
            assert!(left > Duration::from_millis(4), "{milliseconds}: {left:?}");
        }
    }

    #[test]
    fn two_seconds_are_mostly_used_but_outlast_a_stall_before_the_ending() {
        let mut left = Duration::from_secs(2);
        for empties in (22..=60).rev().step_by(2) {
            let allowance =
                Allowance::new(&Limits::new().clock(Clock::new(left)), empties).unwrap();
            left -= allowance.soft.mul_f64(1.6).min(allowance.hard);
        }
        assert!((150..400).contains(&left.as_millis()), "{left:?}");
    }

    #[test]
    fn an_increment_is_not_spent_before_it_comes_but_overtime_may_be() {
        let (second, minute) = (Duration::from_secs(1), Duration::from_secs(60));
        assert!(hard_limit(Clock::new(second).with_increment(minute), 40) < second);
        let with_overtime = hard_limit(Clock::new(second).with_overtime(minute, 5), 40);
        assert!((10 * second..13 * second).contains(&with_overtime));
    }

    #[test]
    fn the_last_move_of_a_period_gets_nearly_all_of_it() {
        let period = Duration::from_secs(5);
        assert!(
            (period * 9 / 10..period)
                .contains(&hard_limit(Clock::new(period).with_moves_to_go(1), 40))
        );
    }

    #[test]
    fn doubt_earns_time_and_a_clear_move_saves_it() {
        let urgency = |last_square, last_discs, nodes| {
            let mut trend = Trend::default();
            for (square, discs) in [(0, 0), (0, 0), (last_square, last_discs)] {
                trend.record(Square::wrapping(square), Value::discs(discs), nodes);
            }
            trend.urgency()
        };
        let usual = urgency(0, 0, [50, 50]);
        assert!(urgency(1, 0, [50, 50]) > usual && urgency(0, -1, [50, 50]) > usual);
        assert!(urgency(0, 0, [95, 5]) < 0.7 * usual);

        let second = Duration::from_secs(1);
        assert!(Allowance { soft: second, hard: second }.has_left(
            second * 9 / 10,
            Duration::ZERO,
            0.1
        ));
    }

    #[test]
    fn an_endless_clock_does_not_overflow() {
        let endless =
            Clock::new(Duration::MAX).with_increment(Duration::MAX).with_overtime(Duration::MAX, 1);
        assert!(hard_limit(endless, 60) > Duration::from_secs(1 << 40));
    }
}
