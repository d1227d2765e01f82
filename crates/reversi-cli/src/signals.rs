//! Ending tidily on Ctrl-C and its kin. A program can watch for them only once.

use std::io;
use std::time::Duration;
use std::{process, thread};

use anyhow::Context;
use reversi_ai::StopSignal;

/// After Ctrl-C, the results so far are written well within this.
const TIME_TO_STOP: Duration = Duration::from_secs(1);

/// Calls `handler`, on a thread of its own, when the program is asked to end.
pub fn on_interrupt(handler: impl FnMut() + Send + 'static) -> anyhow::Result<()> {
    ctrlc::set_handler(handler).context("cannot watch for Ctrl-C")
}

/// A signal that is raised when the program is asked to end. If the program is still running a little
/// later, it is only waiting for input, and is ended.
pub fn stop_signal_then_exit() -> anyhow::Result<StopSignal> {
    let signal = StopSignal::new();
    let raised = signal.clone();
    on_interrupt(move || {
        raised.stop();
        thread::sleep(TIME_TO_STOP);
        // Holding the lock keeps a line from being cut in two.
        let _whole_lines = io::stdout().lock();
        process::exit(1);
    })?;
    Ok(signal)
}

/// Makes a limit on the size of files an error like a full disk, and not the end of the program.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
