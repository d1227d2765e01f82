//! Ending tidily on Ctrl-C and its kin, for which a program can watch only once, and when nobody
//! reads the output.

use std::io;
use std::sync::Once;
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
/// later, it is only waiting for input or for a reader, and is ended after its `last_act`.
pub fn stop_signal_then_exit(
    mut last_act: impl FnMut() + Send + 'static,
) -> anyhow::Result<StopSignal> {
    let signal = StopSignal::new();
    let raised = signal.clone();
    on_interrupt(move || {
        raised.stop();
        thread::sleep(TIME_TO_STOP);
        last_act();
        // Holding the lock keeps a line from being cut in two.
        let _whole_lines = io::stdout().lock();
        process::exit(1);
    })?;
    Ok(signal)
}

/// Ends the program quietly once the other end of stdout is closed. A search prints nothing that could
/// fail, and might go on for hours.
///
/// Call it late: under a cap on memory, its thread might take the room that the table needs.
pub fn exit_when_unheard() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(watch_stdout);
}

fn watch_stdout() {
    #[cfg(unix)]
    let _ = thread::Builder::new().spawn(|| {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};

        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::OUT)];
        // Not every system can wait for a hang-up alone, so we look now and then.
        while !watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP) {
            let _ = poll(&mut watched, Some(&Timespec::default()));
            // This also gives a program that is done anyway the time to end with its own status.
            thread::sleep(TIME_TO_STOP / 2);
        }
        process::exit(0)
    });
}

/// Makes a limit on the size of files an error like a full disk, and not the end of the program.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
