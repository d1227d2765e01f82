//! Long calls: without the GIL, stopped by Ctrl-C or from another thread, and telling their progress.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyInterruptedError, PyRuntimeError};
use pyo3::prelude::*;
use reversi_ai::StopSignal;

const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(20);

/// What a caller has given to follow a call and to end it.
#[derive(Debug, Default)]
pub(crate) struct Watch {
    /// A `threading.Event`.
    pub(crate) stop: Option<Py<PyAny>>,
    /// Is called with the number of rows that were finished since its last call.
    pub(crate) progress: Option<Py<PyAny>>,
}

impl Watch {
    pub(crate) fn stopped_by(stop: Option<Py<PyAny>>) -> Self {
        Self { stop, progress: None }
    }

    /// Runs a search, which has an answer however soon it is stopped.
    pub(crate) fn search<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&StopSignal) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        self.run(py, |signal, _| work(signal))
    }

    /// Runs `work`, which counts its finished rows. A part of a batch is no answer.
    pub(crate) fn batch<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&StopSignal, &dyn Fn(usize)) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        self.run(py, |signal, rows| {
            let result = work(signal, &|more| _ = rows.fetch_add(more, Relaxed));
            if signal.is_stopped() { Err(PyInterruptedError::new_err("stopped")) } else { result }
        })
    }

    /// `work` gets another thread, since only this one hears of Ctrl-C. If that comes, the signal is
    /// raised, and so is `KeyboardInterrupt` once `work` has returned.
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&StopSignal, &AtomicUsize) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let (signal, rows) = (&StopSignal::new(), &AtomicUsize::new(0));
        self.check(py, signal, rows)?;
        let result = py.detach(|| {
            thread::scope(|scope| {
                let (sender, done) = mpsc::channel();
                thread::Builder::new().spawn_scoped(scope, move || {
                    let _ =
                        panic::catch_unwind(AssertUnwindSafe(|| sender.send(work(signal, rows))));
                })?;
                loop {
                    match done.recv_timeout(TIME_BETWEEN_CHECKS) {
                        Ok(result) => return result,
                        Err(RecvTimeoutError::Timeout) => {
                            Python::attach(|py| self.check(py, signal, rows))
                                .inspect_err(|_| signal.stop())?;
                        }
                        Err(RecvTimeoutError::Disconnected) => {
                            let message = "the engine failed; this is a bug in reversi";
                            return Err(PyRuntimeError::new_err(message));
                        }
                    }
                }
            })
        })?;
        self.check(py, signal, rows).map(|()| result)
    }

    fn check(&self, py: Python<'_>, signal: &StopSignal, rows: &AtomicUsize) -> PyResult<()> {
        py.check_signals()?;
        if let (Some(progress), more @ 1..) = (&self.progress, rows.swap(0, Relaxed)) {
            progress.call1(py, (more,))?;
        }
        if let Some(stop) = &self.stop
            && stop.call_method0(py, "is_set")?.is_truthy(py)?
        {
            signal.stop();
        }
        Ok(())
    }
}

/// The threads that were asked for, or else one for each core.
pub(crate) fn threads(given: Option<usize>) -> usize {
    given.unwrap_or_else(|| thread::available_parallelism().map_or(1, |cores| cores.get().min(256)))
}
