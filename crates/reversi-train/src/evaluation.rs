//! The engine's own integer evaluation, for weights of any version.

use std::sync::Arc;

use anyhow::Result;
use reversi_ai::network::{Features, Head, Network, STAGES, Value, Weights};
use reversi_ai::{Engine, EngineBuilder};
use reversi_core::kernel::{Board, Kernel, Row};
use reversi_core::{AnyKernel, dispatch, enter};

use crate::stored::Stored;

/// The sum of a head for linear units is this many bits finer than a hundredth of a disc.
const LINEAR_HEAD_SHIFT: u32 = 10;

pub struct Evaluation {
    network: Arc<Network>,
    linear_heads: Option<Box<[Head; STAGES]>>,
}

impl Evaluation {
    pub fn new(weights: &Weights) -> Result<Self> {
        Ok(Self { network: Arc::new(Network::new(weights)?), linear_heads: None })
    }

    pub fn of_stored(stored: &Stored) -> Result<Self> {
        Ok(Self { linear_heads: stored.linear_heads.clone(), ..Self::new(&stored.weights)? })
    }

    /// A small engine with the same weights. With linear ones, it is good only for solving.
    pub fn engine(&self) -> EngineBuilder {
        Engine::builder().network(Arc::clone(&self.network)).table_megabytes(16)
    }

    /// The value as the search finds it, through a forced pass.
    pub fn value(&self, kernel: impl Kernel, board: Board, features: &Features) -> Value {
        enter!(
            kernel,
            match [kernel.legal_squares(board), kernel.legal_squares(board.pass())] {
                [0, 0] => Value::of_finished(board),
                [0, _] => -self.value(kernel, board.pass(), &features.pass(kernel)),
                legal => match &self.linear_heads {
                    None => self.network.evaluate(kernel, board, features, legal),
                    Some(heads) => linear(
                        self.network.views(kernel, board, features, legal).as_flattened(),
                        &heads[board.empties() as usize],
                    ),
                },
            }
        )
    }

    /// The same, from scratch.
    pub fn of_board(&self, board: Board) -> Value {
        dispatch!(AnyKernel::detect(), kernel => {
            self.value(kernel, board, &enter!(kernel, Features::of(kernel, board)))
        })
    }
}

fn linear(views: &[Row], head: &Head) -> Value {
    let units = views.iter().flat_map(|view| view.iter().zip(head.weights));
    let terms = units.map(|(&unit, weight)| i32::from(unit.max(0)) * i32::from(weight));
    Value::hundredths(terms.fold(head.bias, i32::wrapping_add) >> LINEAR_HEAD_SHIFT)
        .short_of_a_wipe_out()
}
