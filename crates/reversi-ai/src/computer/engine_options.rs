//! The options that only the ladder and `expert` have use for.

use reversi_core::Backend;

use super::options::{bad, number, within};
use super::{BookChoice, ComputerBuilder, OptionError};
use crate::engine::{MEGABYTES, THREADS};
use crate::{EngineBuilder, Level};

/// The default options of a computer that plays with this engine.
impl From<EngineBuilder> for ComputerBuilder {
    fn from(engine: EngineBuilder) -> Self {
        // `..Self::default()` would link the built-in weights.
        let (level, book, seed) = (Level::default(), BookChoice::Auto, engine.seed);
        Self { level, depth: None, move_time: None, nodes: None, seed, book, ponder: false, engine }
    }
}

impl ComputerBuilder {
    /// The engine's [threads](EngineBuilder::threads()).
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { engine: self.engine.threads(threads), ..self }
    }

    /// The size of the engine's [table](EngineBuilder::table_megabytes()).
    #[must_use]
    pub fn table_megabytes(self, megabytes: usize) -> Self {
        Self { engine: self.engine.table_megabytes(megabytes), ..self }
    }

    /// The engine's [backend](EngineBuilder::backend()).
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { engine: self.engine.backend(backend), ..self }
    }

    /// The opening book of `expert` and the ladder: a [`Book`](crate::Book), or `None` for none. By
    /// default it is [`BookChoice::Auto`].
    #[must_use]
    pub fn book(self, book: impl Into<BookChoice>) -> Self {
        Self { book: book.into(), ..self }
    }

    /// Lets `expert` [think on the opponent's time](super::Computer::ponder). Off by default.
    #[must_use]
    pub fn ponder(self, ponder: bool) -> Self {
        Self { ponder, ..self }
    }

    /// The options that concern the engine, for one of your own or a [`Batch`](crate::Batch).
    pub fn engine(&self) -> EngineBuilder {
        let mut engine = self.engine.clone();
        engine.seed = self.seed;
        engine
    }

    pub(super) fn set_for_engine(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let engine = &mut self.engine;
        match name {
            "threads" => engine.threads = number("threads", value, THREADS)?,
            "hash" => engine.table_megabytes = Some(number("hash", value, MEGABYTES)?),
            "backend" => engine.backend = Some(value.parse().map_err(|it| bad("backend", it))?),
            "book" => self.book = BookChoice::open(value)?,
            "ponder" if matches!(value, "on" | "off") => self.ponder = value == "on",
            "ponder" => return Err(bad("ponder", "expected on or off")),
            _ => return Err(OptionError::Unknown),
        }
        Ok(())
    }

    pub(super) fn check_for_engine(&self) -> Result<(), OptionError> {
        within("threads", Some(self.engine.threads), THREADS)?;
        within("hash", self.engine.table_megabytes, MEGABYTES)?;
        match self.engine.backend.filter(|backend| !backend.is_available()) {
            Some(backend) => Err(bad("backend", format!("this processor cannot run {backend}"))),
            None => Ok(()),
        }
    }
}
