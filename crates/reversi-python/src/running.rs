//! Long calls: without the GIL, and stopped by Ctrl-C.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use reversi_ai::StopSignal;

const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(20);

/// Runs `work` on another thread, since only this one hears of Ctrl-C. If that comes, the signal is
/// raised, and so is `KeyboardInterrupt` once `work` has returned.
pub(crate) fn interruptibly<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&StopSignal) -> PyResult<T> + Send,
) -> PyResult<T> {
    let signal = &StopSignal::new();
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, done) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || {
                let _ = panic::catch_unwind(AssertUnwindSafe(|| sender.send(work(signal))));
            })?;
            loop {
                match done.recv_timeout(TIME_BETWEEN_CHECKS) {
                    Ok(result) => return result,
                    Err(RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals()).inspect_err(|_| signal.stop())?;
                    }
                    Err(RecvTimeoutError::Disconnected) => {
                        return Err(PyRuntimeError::new_err(
                            "the engine failed; this is a bug in reversi",
                        ));
                    }
                }
            }
        })
    })
}

/// The threads that were asked for, or else one for each core.
pub(crate) fn threads(given: Option<usize>) -> usize {
    given.unwrap_or_else(|| thread::available_parallelism().map_or(1, |cores| cores.get().min(256)))
}
