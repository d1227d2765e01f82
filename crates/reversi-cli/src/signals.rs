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
    watch_interrupts(handler).context("cannot watch for Ctrl-C")
}

#[cfg(not(unix))]
use ctrlc::set_handler as watch_interrupts;

/// A signal that the caller ignores stays ignored: that is how `nohup` and a script's `&` work.
#[cfg(unix)]
fn watch_interrupts(mut handler: impl FnMut() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let heeded = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    thread::Builder::new().spawn(move || signals.forever().for_each(|_| handler())).map(drop)
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no library offers this question safely")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and without a new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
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
    act_and_exit_when_unheard(|| {});
}

/// The same, with a `last_act`.
pub fn act_and_exit_when_unheard(last_act: impl FnOnce() + Send + 'static) {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| watch_stdout(last_act));
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn watch_stdout(last_act: impl FnOnce() + Send + 'static) {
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
        last_act();
        process::exit(0)
    });
}

/// Makes a limit on the size of files an error like a full disk, and not the end of the program.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
