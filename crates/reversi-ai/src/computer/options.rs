//! The options of a computer opponent.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use reversi_core::Game;

use super::Computer;
use crate::limits::tighter;
use crate::{Level, Limits};

const DEPTHS: RangeInclusive<u32> = 1..=Game::MOST_PLIES;
const NODES: RangeInclusive<u64> = 1..=u64::MAX;
const SEEDS: RangeInclusive<u64> = 0..=u64::MAX;
const LONGEST_MOVE: Duration = Duration::from_secs(1_000_000);

/// Why an option of a [`Computer`] was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// No option has this name.
    #[error(
        "unknown option: expected level, depth, move-time, nodes, threads, hash, seed, backend, book or ponder"
    )]
    Unknown,
    /// The value is malformed or out of range.
    #[error("bad {option}: {reason}")]
    #[non_exhaustive]
    Value {
        /// The option's name, as for [`ComputerBuilder::set`].
        option: &'static str,
        /// What was expected.
        reason: String,
    },
    /// The engine cannot be built with it.
    #[cfg(feature = "engine")]
    #[error(transparent)]
    Engine(#[from] crate::EngineError),
}

/// The options of a [`Computer`]: a plain value, whose fields are set directly or by the methods of
/// the same names.
///
/// ```
/// use reversi_ai::{Computer, Level};
///
/// let mut options = Computer::builder().level(Level::Hard);
/// options.seed = Some(7);
/// let computer = options.build()?;
/// # Ok::<(), reversi_ai::OptionError>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ComputerBuilder {
    /// How it plays.
    pub level: Level,
    /// The most plies to look ahead.
    pub depth: Option<u32>,
    /// The most time for one move.
    pub move_time: Option<Duration>,
    /// The most positions to visit for one move.
    pub nodes: Option<u64>,
    /// Of its random choices. Without one they come from the system.
    pub seed: Option<u64>,
    /// The opening book.
    #[cfg(feature = "engine")]
    pub book: super::BookChoice,
    /// Whether `expert` may think on the opponent's time.
    #[cfg(feature = "engine")]
    pub ponder: bool,
    /// The threads, the table and the backend. The engine's seed is [`seed`](field@Self::seed).
    #[cfg(feature = "engine")]
    pub engine: crate::EngineBuilder,
}

impl ComputerBuilder {
    /// How it plays.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// The depth of `minimax`, and a bound on that of the other searching levels: 1 to 128 plies.
    #[must_use]
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// The most time for one move: above zero, and at most a million seconds.
    #[must_use]
    pub fn move_time(self, time: Duration) -> Self {
        Self { move_time: Some(time), ..self }
    }

    /// The most positions to visit for one move: at least one.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Makes the choices among equal moves repeatable, and is the engine's
    /// [seed](crate::EngineBuilder::seed()).
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Sets an option by its name on the command line: `level`, `depth`, `move-time` (in seconds),
    /// `nodes`, `threads`, `hash` (in megabytes), `seed`, `backend`, `book` (`on`, `off` or a file)
    /// or `ponder` (`on` or `off`). The value `none` lifts a `depth`, `move-time`, `nodes` or `seed`.
    ///
    /// # Errors
    /// If the name is unknown, or the value is malformed or out of range.
    pub fn set(mut self, name: &str, value: &str) -> Result<Self, OptionError> {
        let given = Some(value).filter(|&value| value != "none");
        let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
        match name {
            "level" => self.level = value.parse().map_err(|error| bad("level", error))?,
            "depth" => self.depth = given.map(|it| number("depth", it, DEPTHS)).transpose()?,
            "nodes" => self.nodes = given.map(|it| number("nodes", it, NODES)).transpose()?,
            "seed" => self.seed = given.map(|it| number("seed", it, SEEDS)).transpose()?,
            "move-time" => self.move_time = given.map(|it| seconds(it).unwrap_or_default()),
            #[cfg(feature = "engine")]
            _ => self.set_for_engine(name, value)?,
            #[cfg(not(feature = "engine"))]
            _ => return Err(OptionError::Unknown),
        }
        self.check().map(|()| self)
    }

    /// `limits`, tightened by the depth, move time and nodes among these options.
    pub fn limits(&self, limits: &Limits) -> Limits {
        Limits {
            depth: tighter(limits.depth, self.depth),
            move_time: tighter(limits.move_time, self.move_time),
            nodes: tighter(limits.nodes, self.nodes),
            ..limits.clone()
        }
    }

    /// Tells whether [`build`](Self::build) would succeed.
    ///
    /// # Errors
    /// If an option is out of range, or the processor lacks the backend.
    pub fn check(&self) -> Result<(), OptionError> {
        within("depth", self.depth, DEPTHS)?;
        within("nodes", self.nodes, NODES)?;
        if self.move_time.is_some_and(|time| time.is_zero() || time > LONGEST_MOVE) {
            let most = LONGEST_MOVE.as_secs();
            return Err(bad("move-time", format!("expected seconds above 0 and at most {most}")));
        }
        #[cfg(feature = "engine")]
        self.check_for_engine()?;
        Ok(())
    }

    /// Makes the computer. That is quick, as its engine is not built until it is needed.
    ///
    /// # Errors
    /// If an option is out of range, or the processor lacks the backend.
    pub fn build(self) -> Result<Computer, OptionError> {
        self.check().map(|()| Computer::from_checked(self))
    }
}

/// Reads a number of the range's type. Whether it lies [`within`] the range is checked later.
pub(super) fn number<T: FromStr + Display>(
    option: &'static str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, OptionError> {
    text.parse().map_err(|_| outside(option, range))
}

pub(super) fn within<T: PartialOrd + Display>(
    option: &'static str,
    number: Option<T>,
    range: RangeInclusive<T>,
) -> Result<(), OptionError> {
    if number.is_none_or(|it| range.contains(&it)) { Ok(()) } else { Err(outside(option, range)) }
}

fn outside(option: &'static str, range: RangeInclusive<impl Display>) -> OptionError {
    bad(option, format!("expected a whole number from {} to {}", range.start(), range.end()))
}

pub(super) fn bad(option: &'static str, reason: impl Display) -> OptionError {
    OptionError::Value { option, reason: reason.to_string() }
}
