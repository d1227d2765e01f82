//! Writing to NBoard, also while a search runs.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use reversi_ai::StopSignal;

/// The longest silence during a search. A regular line shows the user that we are alive, and its
/// failure tells us that the GUI has gone, which could otherwise leave us searching for hours.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// Sends a line from within a search.
pub(super) type Say<'a> = &'a dyn Fn(String);

#[derive(Debug)]
pub(super) struct Replies<W>(W);

impl<W: Write> Replies<W> {
    pub(super) fn new(output: W) -> Self {
        Self(output)
    }

    pub(super) fn send(&mut self, line: impl Display) -> io::Result<()> {
        self.0.write_all(format!("{line}\n").as_bytes())?;
        self.0.flush()
    }

    /// Runs `search` on another thread, and sends all that it says before returning. If that
    /// fails, `stop` is raised.
    pub(super) fn relay<T: Send>(
        &mut self,
        stop: &StopSignal,
        search: impl FnOnce(Say<'_>) -> T + Send,
    ) -> io::Result<T> {
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            let searcher = thread::Builder::new()
                .spawn_scoped(scope, move || search(&|line| drop(sender.send(line))))?;
            self.forward(&receiver).inspect_err(|_| stop.stop())?;
            Ok(searcher.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
        })
    }

    fn forward(&mut self, lines: &Receiver<String>) -> io::Result<()> {
        let started = Instant::now();
        loop {
            match lines.recv_timeout(HEARTBEAT) {
                Ok(line) => self.send(line)?,
                Err(RecvTimeoutError::Timeout) => {
                    self.send(format!("status thinking for {} s", started.elapsed().as_secs()))?;
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    }
}
