//! The arguments of the clock commands.

use std::time::Duration;

use super::failure::Failure;
use super::request::{Request, parse};
use crate::timing::LONGEST_CLOCK;
use crate::words::{first_word, seconds};

/// The time that each side has for a game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum TimeControl {
    Unlimited,
    SuddenDeath(Duration),
    /// After the main time, a period for each group of moves.
    Canadian {
        main: Duration,
        period: Duration,
        moves: u32,
    },
    /// A period for no moves. The standard takes that for no limit, but controllers that go on to
    /// report the time mean an increment, or without main time the time for each move.
    Increment {
        main: Duration,
        each: Duration,
    },
}

impl TimeControl {
    pub(super) fn new(main: Duration, period: Duration, moves: u32) -> Self {
        match (period, moves) {
            (Duration::ZERO, _) if main.is_zero() => Self::Unlimited,
            (Duration::ZERO, _) => Self::SuddenDeath(main),
            (each, 0) => Self::Increment { main, each },
            _ => Self::Canadian { main, period, moves },
        }
    }

    /// Reads `time_settings`.
    pub(super) fn parse([main, period, moves]: [&str; 3]) -> Result<Self, Failure> {
        Ok(Self::new(parse_seconds(main)?, parse_seconds(period)?, parse_moves(moves)?))
    }

    /// Reads `kgs-time_settings`.
    pub(super) fn parse_kgs(request: &Request) -> Result<Self, Failure> {
        match first_word(request.rest()).0 {
            "none" => request.arguments().map(|[_]| Self::Unlimited),
            "absolute" => request.arguments().and_then(|[_, main]| Self::parse([main, "0", "0"])),
            "canadian" => {
                request.arguments().and_then(|[_, times @ ..]: [_; 4]| Self::parse(times))
            }
            // Each move is kept within one period, so the spare ones are never needed.
            "byoyomi" => {
                let [_, main, period, periods] = request.arguments()?;
                let period = if parse_moves(periods)? == 0 { "0" } else { period };
                Self::parse([main, period, "1"])
            }
            other => Err(Failure::syntax("none, absolute, canadian or byoyomi", other)),
        }
    }
}

/// What `time_left` says about one side.
#[derive(Debug, Clone, Copy)]
pub(super) struct TimeLeft {
    pub(super) time: Duration,
    /// Whole seconds, which are all that the standard allows, may have been rounded either way.
    pub(super) is_rounded: bool,
    /// The moves that the time has to last, or 0 in main time.
    pub(super) moves: u32,
}

impl TimeLeft {
    pub(super) fn parse(time: &str, moves: &str) -> Result<Self, Failure> {
        let is_rounded = !time.contains('.');
        let time = match time.strip_prefix('-') {
            Some(overdrawn) => parse_seconds(overdrawn).map(|_| Duration::ZERO)?,
            None => parse_seconds(time)?,
        };
        Ok(Self { time, is_rounded, moves: parse_moves(moves)? })
    }
}

fn parse_seconds(word: &str) -> Result<Duration, Failure> {
    let time = seconds(word).filter(|&time| time <= LONGEST_CLOCK);
    time.ok_or_else(|| Failure::syntax("seconds from 0 to 1000000", word))
}

fn parse_moves(word: &str) -> Result<u32, Failure> {
    parse(word, "a number of moves")
}
