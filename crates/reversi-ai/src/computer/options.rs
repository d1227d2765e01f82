//! The options of a computer opponent, typed or as text.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use reversi_core::{Backend, Game};

use super::Computer;
use crate::engine::{MOST_MEGABYTES, MOST_THREADS};
use crate::{Book, EngineBuilder, EngineError, Level};

const DEPTHS: RangeInclusive<u64> = 1..=Game::MOST_PLIES as u64;
const NODES: RangeInclusive<u64> = 1..=u64::MAX;
const THREADS: RangeInclusive<u64> = 1..=MOST_THREADS as u64;
const MEGABYTES: RangeInclusive<u64> = 1..=MOST_MEGABYTES as u64;
const SEEDS: RangeInclusive<u64> = 0..=u64::MAX;
const MAX_MOVE_SECONDS: u64 = 1_000_000;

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
    #[error(transparent)]
    Engine(#[from] EngineError),
}

/// The options of a [`Computer`]; see [`Computer::builder`].
#[derive(Debug, Clone, Default)]
pub struct ComputerBuilder {
    pub(super) level: Level,
    pub(super) depth: Option<u32>,
    pub(super) move_time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) book: BookOption,
    pub(super) ponders: bool,
    pub(super) engine: EngineBuilder,
}

#[derive(Debug, Clone, Default)]
pub(super) enum BookOption {
    /// The built-in book, unless a search of some size is asked for.
    #[default]
    Unset,
    Off,
    Given(Arc<Book>),
}

/// The default options of a computer that plays with this engine.
impl From<EngineBuilder> for ComputerBuilder {
    fn from(engine: EngineBuilder) -> Self {
        let (level, book) = Default::default();
        Self { level, depth: None, move_time: None, nodes: None, book, ponders: false, engine }
    }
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

    /// The engine's [threads](EngineBuilder::threads).
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { engine: self.engine.threads(threads), ..self }
    }

    /// The size of the engine's [table](EngineBuilder::table_megabytes).
    #[must_use]
    pub fn table_megabytes(self, megabytes: usize) -> Self {
        Self { engine: self.engine.table_megabytes(megabytes), ..self }
    }

    /// Makes the choices among equal moves repeatable, and is the engine's [seed](EngineBuilder::seed).
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { engine: self.engine.seed(seed), ..self }
    }

    /// The engine's [backend](EngineBuilder::backend).
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { engine: self.engine.backend(backend), ..self }
    }

    /// The opening book of `expert` and the ladder, or `None` for none. Without this option they use
    /// the [built-in](Book::built_in) one, except under a limit of depth or nodes.
    #[must_use]
    pub fn book(self, book: Option<Arc<Book>>) -> Self {
        Self { book: book.map_or(BookOption::Off, BookOption::Given), ..self }
    }

    /// Lets `expert` [think on the opponent's time](Computer::ponder). Off by default.
    #[must_use]
    pub fn ponder(self, ponders: bool) -> Self {
        Self { ponders, ..self }
    }

    /// Sets an option by its name on the command line: `level`, `depth`, `move-time` (in seconds),
    /// `nodes`, `threads`, `hash` (in megabytes), `seed`, `backend`, `book` (`on`, `off` or a file)
    /// or `ponder` (`on` or `off`). The value `none` lifts a `depth`, `move-time`, `nodes` or `seed`.
    ///
    /// # Errors
    /// If the name is unknown, or the value is malformed or out of range.
    pub fn set(mut self, name: &str, value: &str) -> Result<Self, OptionError> {
        let options = match (name, value) {
            ("depth", "none") => Self { depth: None, ..self },
            ("move-time", "none") => Self { move_time: None, ..self },
            ("nodes", "none") => Self { nodes: None, ..self },
            ("seed", "none") => {
                self.engine.seed = None;
                self
            }
            ("level", _) => self.level(value.parse().map_err(|error| bad("level", error))?),
            ("depth", _) => self.depth(within("depth", value.parse().ok(), DEPTHS)? as u32),
            ("move-time", _) => self.move_time(seconds(value).ok_or_else(bad_move_time)?),
            ("nodes", _) => self.nodes(within("nodes", value.parse().ok(), NODES)?),
            ("threads", _) => {
                self.threads(within("threads", value.parse().ok(), THREADS)? as usize)
            }
            ("hash", _) => {
                self.table_megabytes(within("hash", value.parse().ok(), MEGABYTES)? as usize)
            }
            ("seed", _) => self.seed(within("seed", value.parse().ok(), SEEDS)?),
            ("backend", _) => self.backend(value.parse().map_err(|error| bad("backend", error))?),
            ("book", "on") => self.book(Some(Book::built_in())),
            ("book", "off") => self.book(None),
            ("book", path) => {
                let book =
                    Book::open(path).map_err(|error| bad("book", format!("{path}: {error}")))?;
                self.book(Some(Arc::new(book)))
            }
            ("ponder", "on" | "off") => self.ponder(value == "on"),
            ("ponder", _) => return Err(bad("ponder", "expected on or off")),
            _ => return Err(OptionError::Unknown),
        };
        options.check()?;
        Ok(options)
    }

    /// Makes the computer. That is quick, as its engine is not built until it is needed.
    ///
    /// # Errors
    /// If an option is out of range, or the processor lacks the backend.
    pub fn build(self) -> Result<Computer, OptionError> {
        self.check()?;
        Ok(Computer::from_checked(self))
    }

    fn check(&self) -> Result<(), OptionError> {
        for (option, number, range) in [
            ("depth", self.depth.map(u64::from), DEPTHS),
            ("nodes", self.nodes, NODES),
            ("threads", Some(self.engine.threads as u64), THREADS),
            ("hash", Some(self.engine.table_megabytes as u64), MEGABYTES),
        ] {
            if number.is_some() {
                within(option, number, range)?;
            }
        }
        if self
            .move_time
            .is_some_and(|time| time.is_zero() || time > Duration::from_secs(MAX_MOVE_SECONDS))
        {
            return Err(bad_move_time());
        }
        match self.engine.backend.filter(|backend| !backend.is_available()) {
            Some(backend) => Err(bad("backend", format!("this processor cannot run {backend}"))),
            None => Ok(()),
        }
    }

    /// The options that concern the engine, for one of your own or a [`Batch`](crate::Batch).
    pub fn engine(&self) -> EngineBuilder {
        self.engine.clone()
    }
}

fn within(
    option: &'static str,
    number: Option<u64>,
    range: RangeInclusive<u64>,
) -> Result<u64, OptionError> {
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        bad(option, format!("expected a whole number from {} to {}", range.start(), range.end()))
    })
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

fn bad_move_time() -> OptionError {
    bad("move-time", format!("expected seconds above 0 and at most {MAX_MOVE_SECONDS}"))
}

fn bad(option: &'static str, reason: impl Display) -> OptionError {
    OptionError::Value { option, reason: reason.to_string() }
}
