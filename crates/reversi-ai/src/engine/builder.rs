//! The options of an engine.

use std::iter;
use std::ops::RangeInclusive;
use std::sync::Arc;

use reversi_core::{AnyKernel, Backend, UnavailableBackend};

use super::Engine;
use super::caches::Caches;
use super::forecast::Forecaster;
use super::network::{Network, WeightsError};
use super::reach::Confidence;
use super::search::{Pool, Tools};
use super::table::Table;
use crate::chance::Chance;
use crate::memory::{Claim, megabytes_at_hand};
use crate::resources::{affordable_threads, has_spare_megabytes, useful_threads};

/// Each thread has a fifth of a megabyte and a stack of its own.
pub(crate) const THREADS: RangeInclusive<usize> = 1..=256;
pub(crate) const MEGABYTES: RangeInclusive<usize> = 1..=1 << 20;

/// What must be left beside a table: the program's small allocations.
const SPARE_MEGABYTES: usize = 16;

/// Why an [`Engine`] cannot be built.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The number of threads is out of range.
    #[error("the number of threads must be from 1 to {most}, not {0}", most = THREADS.end())]
    Threads(usize),
    /// The size of the table is out of range.
    #[error("the table must have from 1 to {most} megabytes, not {0}", most = MEGABYTES.end())]
    TableSize(usize),
    /// The system or the container lacks the memory for a table of this many megabytes.
    #[error("there is not enough memory for an engine{}", with_table(*.0))]
    OutOfMemory(usize),
    /// The [given weights](EngineBuilder::with_weights) cannot be loaded, for this reason.
    #[error("{0}")]
    Weights(String),
    /// The processor lacks the backend.
    #[error(transparent)]
    Backend(#[from] UnavailableBackend),
}

/// Where even the smallest table does not fit, its size is not the cause.
fn with_table(megabytes: usize) -> String {
    if megabytes > 1 { format!(" with a table of {megabytes} megabytes") } else { String::new() }
}

/// The options of an [`Engine`]; see [`Engine::builder`]. The methods of the same names explain the
/// fields.
#[derive(Debug, Clone)]
pub struct EngineBuilder {
    /// The threads that share each search.
    pub threads: usize,
    /// The size of the table, if it must have one.
    pub table_megabytes: Option<usize>,
    /// Otherwise, its size where memory is plentiful.
    pub default_table_megabytes: usize,
    /// The instructions to use, if not the fastest.
    pub backend: Option<Backend>,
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
    /// The default options, with weights that were loaded apart from the code, as a web page wants
    /// them. They are the contents of `src/engine/network/weights.bin` and
    /// `src/engine/forecast/weights.bin` of this release, or files that its trainer made. A program
    /// that begins all its options this way is linked without the built-in weights.
    ///
    /// # Errors
    /// If the bytes are not such files, or there is no memory for them.
    pub fn with_weights(evaluation: &[u8], forecasts: &[u8]) -> Result<Self, EngineError> {
        let refusal = |error: WeightsError| EngineError::Weights(error.to_string());
        let network = Network::from_bytes(evaluation).map_err(refusal)?;
        let forecaster = Forecaster::from_bytes(forecasts).map_err(refusal)?;
        Ok(Self::from_sources(Source::Given(network.into()), Source::Given(forecaster.into())))
    }

    fn from_sources(network: Source<Network>, forecaster: Source<Forecaster>) -> Self {
        Self {
            threads: 1,
            table_megabytes: None,
            default_table_megabytes: 128,
            backend: None,
            seed: None,
            network,
            forecaster,
            confidence: Confidence::USUAL,
        }
    }

    /// The threads that share each search, from 1 (the default) to 256. Fewer are used if the
    /// machine has fewer cores, or cannot afford them all.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The most memory for the transposition table. Short searches touch little of it.
    /// [`build`](Self::build) refuses a size that, with the program's other tables, is more than the
    /// machine or its container has.
    #[must_use]
    pub fn table_megabytes(self, megabytes: usize) -> Self {
        Self { table_megabytes: Some(megabytes), ..self }
    }

    /// The size of the table unless [one is given](Self::table_megabytes()); 128 by default. This size
    /// gives way: it is cut to half of the memory at hand.
    #[must_use]
    pub fn default_table_megabytes(self, default_table_megabytes: usize) -> Self {
        Self { default_table_megabytes, ..self }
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
        let wanted = self.table_megabytes.unwrap_or(self.default_table_megabytes);
        if !THREADS.contains(&self.threads) {
            return Err(EngineError::Threads(self.threads));
        }
        if !MEGABYTES.contains(&wanted) {
            return Err(EngineError::TableSize(wanted));
        }
        let out_of_memory = || EngineError::OutOfMemory(self.table_megabytes.unwrap_or(1));
        let network = self.network.load().ok_or_else(out_of_memory)?;
        let forecaster = self.forecaster.load().ok_or_else(out_of_memory)?;
        let table = match self.table_megabytes {
            Some(given) => table_of(given, 0),
            None => {
                let most = wanted.min(megabytes_at_hand() / 2).max(1);
                let mut sizes =
                    iter::successors(Some(most), |&size| (size > 1).then_some(size / 2));
                sizes.find_map(|size| table_of(size, size))
            }
        };
        let (table, memory) = table.ok_or_else(out_of_memory)?;
        // Threads can be done without, so they must not be the reason for refusing a table.
        let threads = 1 + affordable_threads(useful_threads(self.threads) - 1);
        let tools = Tools {
            kernel: AnyKernel::new(self.backend.unwrap_or_else(Backend::detect))?,
            network,
            forecaster,
            table,
        };
        Ok(Engine {
            tools,
            _memory: memory,
            caches: Caches::new(),
            pool: Pool::new(threads),
            confidence: self.confidence,
            variety: self.seed.map(|seed| Chance::new(Some(seed))),
            last: None,
        })
    }
}

/// Only if so many `more` megabytes than usual are left beside it.
fn table_of(megabytes: usize, more: usize) -> Option<(Table, Claim)> {
    let claim = Claim::exactly(megabytes)?;
    let table = Table::new(megabytes.checked_mul(1 << 20)?)?;
    has_spare_megabytes(SPARE_MEGABYTES + more).then_some((table, claim))
}
