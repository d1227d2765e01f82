//! What the trainer needs of an engine. It is outside the compatibility promise.

use std::sync::Arc;

use reversi_core::kernel::Board;

use super::budget::Budget;
use super::builder::Source;
use super::forecast::Forecaster;
use super::network::Network;
use super::reach::{Confidence, Reach};
use super::search::Job;
use super::value::Value;
use super::{Engine, EngineBuilder};
use crate::Limits;

#[doc(hidden)]
impl EngineBuilder {
    /// Other weights than the built-in ones.
    #[must_use]
    pub fn network(self, network: Arc<Network>) -> Self {
        Self { network: Source::Given(network), ..self }
    }

    /// Other forecasts than the built-in ones.
    #[must_use]
    pub fn forecaster(self, forecaster: Arc<Forecaster>) -> Self {
        Self { forecaster: Source::Given(forecaster), ..self }
    }

    /// A midgame search that skips few lines, to measure the errors of skipping.
    #[must_use]
    pub fn cautious(self) -> Self {
        Self { confidence: Confidence::CAUTIOUS, ..self }
    }
}

#[doc(hidden)]
impl Engine {
    /// Whether the mover's margin exceeds `alpha` discs, and the nodes that it takes.
    pub fn prove(&mut self, board: Board, alpha: i32) -> (bool, u64) {
        let (budget, empties) = (Budget::start(&Limits::solve(), board.empties()), board.empties());
        self.clear();
        self.tools.table.begin_search(budget.expected_entries(empties, empties));
        let job = Job::new(self.tools.clone(), budget, 1);
        let beats = job.ask(board, Value::discs(alpha), Reach::proof(empties), &mut self.caches);
        (beats == Some(true), job.budget.nodes())
    }
}
