//! The module `reversi._native`. Its stubs, `python/reversi/_native.pyi`, must be kept in step.

mod arrays;
mod batch_play;
mod batch_rules;
mod batch_search;
mod contest;
mod engine;
mod game;
mod options;
mod picture;
mod position;
mod records;
mod reports;
mod running;
mod summary;

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;
    use reversi_ai::Level;

    #[pymodule_export]
    use crate::batch_play::choose;
    #[pymodule_export]
    use crate::batch_rules::{
        finished, legal_mask, margins, planes, start, step, symmetric_actions, symmetries,
        to_boards,
    };
    #[pymodule_export]
    use crate::batch_search::{label, solve_boards};
    #[pymodule_export]
    use crate::contest::play_match;
    #[pymodule_export]
    use crate::engine::{Computer, Engine, review, solve};
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::position::Position;
    #[pymodule_export]
    use crate::records::{Record, Records, read};
    #[pymodule_export]
    use crate::summary::review_summary;

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("LEVELS", PyTuple::new(module.py(), crate::texts(Level::ALL))?)?;
        module.add("PASS", reversi_core::Move::Pass.index())?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
