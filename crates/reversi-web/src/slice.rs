//! The host's clock, and slices of its time.
//!
//! Without special headers a worker shares no memory, and hears of nothing while it runs. So a search
//! stops after each slice, and is resumed unless it has been cancelled meanwhile.

use std::cell::Cell;
use std::time::Duration;

use reversi_ai::{Limits, StopSignal};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

thread_local!(static DEADLINE: Cell<f64> = const { Cell::new(0.0) });

pub(crate) fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

/// The `limits` for one slice of a search, which begins now.
pub(crate) fn of(limits: Limits, length_in_milliseconds: f64) -> Limits {
    DEADLINE.set(milliseconds() + length_in_milliseconds);
    limits.resume().stop_on(&StopSignal::polling(|| milliseconds() >= DEADLINE.get()))
}
