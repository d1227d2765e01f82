//! The options of an engine.

use std::sync::Arc;

use reversi_core::{AnyKernel, Backend, UnavailableBackend};

use super::Engine;
use super::endgame::Caches;
use super::forecast::Forecaster;
use super::network::Network;
use super::reach::Confidence;
use super::search::{Pool, Tools};
use super::table::Table;
use crate::chance::Chance;
use crate::resources::{affordable_threads, has_spare_megabytes, useful_threads};

/// Each thread has a fifth of a megabyte and a stack of its own.
pub(crate) const MOST_THREADS: usize = 256;
pub(crate) const MOST_MEGABYTES: usize = 1 << 20;

/// What must be left beside a table: the network, and the program's small allocations.
const SPARE_MEGABYTES: usize = 32;

/// Why an [`Engine`] cannot be built.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The number of threads is out of range.
    #[error("the number of threads must be from 1 to {MOST_THREADS}, not {0}")]
    Threads(usize),
    /// The size of the table is out of range.
    #[error("the table must have from 1 to {MOST_MEGABYTES} megabytes, not {0}")]
    TableSize(usize),
    /// The system refused the memory for a table of this many megabytes.
    #[error("there is not enough memory for an engine with a table of {0} megabytes")]
    OutOfMemory(usize),
    /// The processor lacks the backend.
    #[error(transparent)]
    Backend(#[from] UnavailableBackend),
}

/// The options of an [`Engine`]; see [`Engine::builder`].
#[derive(Debug, Clone)]
pub struct EngineBuilder {
    pub(crate) threads: usize,
    pub(crate) table_megabytes: usize,
    pub(crate) backend: Option<Backend>,
    pub(crate) seed: Option<u64>,
    pub(super) network: Source<Network>,
    pub(super) forecaster: Source<Forecaster>,
    pub(super) confidence: Confidence,
}

/// Only the default options name the built-in weights, so a program without those options is linked
/// without the weights.
#[derive(Debug)]
pub(super) enum Source<T> {
    BuiltIn(fn() -> Option<Arc<T>>),
    Given(Arc<T>),
}

impl<T> Source<T> {
    fn load(&self) -> Option<Arc<T>> {
        match self {
            Self::BuiltIn(load) => load(),
            Self::Given(given) => Some(Arc::clone(given)),
        }
    }
}

impl<T> Clone for Source<T> {
    fn clone(&self) -> Self {
        match self {
            Self::BuiltIn(load) => Self::BuiltIn(*load),
            Self::Given(given) => Self::Given(Arc::clone(given)),
        }
    }
}

impl Default for EngineBuilder {
    fn default() -> Self {
        Self::from_sources(
            Source::BuiltIn(Network::built_in),
            Source::BuiltIn(Forecaster::built_in),
        )
    }
}

impl EngineBuilder {
    /// For the web page: the default options, with weights that were loaded apart from the code.
    #[doc(hidden)]
    pub fn with_weights(network: Arc<Network>, forecaster: Arc<Forecaster>) -> Self {
        Self::from_sources(Source::Given(network), Source::Given(forecaster))
    }

    fn from_sources(network: Source<Network>, forecaster: Source<Forecaster>) -> Self {
        Self {
            threads: 1,
            table_megabytes: 128,
            backend: None,
            seed: None,
            network,
            forecaster,
            confidence: Confidence::LOWEST,
        }
    }

    /// The threads that share each search, from 1 (the default) to 256. Fewer are used if the
    /// machine has fewer cores, or cannot afford them all.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The most memory for the transposition table; 128 by default. Short searches touch little of it.
    ///
    /// A container's cap on memory does not make [`build`](Self::build) fail. It ends the program
    /// once so much of the table is in use, so stay below it.
    #[must_use]
    pub fn table_megabytes(self, table_megabytes: usize) -> Self {
        Self { table_megabytes, ..self }
    }

    /// The instructions to use; by default the fastest that the processor has.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend: Some(backend), ..self }
    }

    /// Makes the engine, as a [`Player`](crate::Player), vary its openings among near-equal moves.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Makes the engine.
    ///
    /// # Errors
    /// If an option is out of range, or the machine lacks the backend or the memory.
    pub fn build(self) -> Result<Engine, EngineError> {
        let megabytes = self.table_megabytes;
        if !(1..=MOST_THREADS).contains(&self.threads) {
            return Err(EngineError::Threads(self.threads));
        }
        if !(1..=MOST_MEGABYTES).contains(&megabytes) {
            return Err(EngineError::TableSize(megabytes));
        }
        let out_of_memory = || EngineError::OutOfMemory(megabytes);
        let table = megabytes.checked_mul(1 << 20).and_then(Table::new);
        let table = table.filter(|_| has_spare_megabytes(SPARE_MEGABYTES));
        // Threads can be done without, so they must not be the reason for refusing a table.
        let threads = 1 + affordable_threads(useful_threads(self.threads) - 1);
        let tools = Tools {
            kernel: AnyKernel::new(self.backend.unwrap_or_else(Backend::detect))?,
            network: self.network.load().ok_or_else(out_of_memory)?,
            forecaster: self.forecaster.load().ok_or_else(out_of_memory)?,
            table: table.ok_or_else(out_of_memory)?,
        };
        Ok(Engine {
            tools,
            caches: Caches::new(),
            pool: Pool::new(threads),
            confidence: self.confidence,
            variety: self.seed.map(|seed| Chance::new(Some(seed))),
            last: None,
        })
    }
}
