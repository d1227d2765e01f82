//! A server's input, read on a thread of its own so that a line can stop a search.

use std::io::{self, BufReader, Read};
use std::sync::mpsc;
use std::time::Duration;
use std::{iter, mem, thread};

use reversi_ai::StopSignal;

use crate::line::RawLine;

/// Reading pauses when this many lines wait for their answers, which bounds the memory they take.
const MAX_WAITING_LINES: usize = 1024;

/// The lines of an input.
pub(crate) trait Lines: Iterator<Item = io::Result<RawLine>> + Send + 'static {}

impl<T: Iterator<Item = io::Result<RawLine>> + Send + 'static> Lines for T {}

pub(crate) fn lines(input: impl Read + Send + 'static) -> impl Lines {
    let mut input = BufReader::new(input);
    iter::from_fn(move || RawLine::read(&mut input).transpose()).fuse()
}

/// A line to answer.
#[derive(Debug)]
pub(crate) struct Message {
    pub(crate) line: RawLine,
    /// Raised by the first interruption that follows this line, and by none before it.
    pub(crate) stop: StopSignal,
}

/// Starts reading. For a line that interrupts the searches requested before it, `interruption`
/// tells how much longer they may run.
pub(crate) fn open(
    lines: impl Lines,
    interruption: fn(&RawLine) -> Option<Duration>,
) -> io::Result<impl Iterator<Item = io::Result<Message>>> {
    let (sender, receiver) = mpsc::sync_channel(MAX_WAITING_LINES);
    let read = move || {
        let mut stop = StopSignal::new();
        for line in lines {
            let line = match line {
                Ok(line) => line,
                Err(error) => return sender.send(Err(error)),
            };
            let grace = interruption(&line);
            let message = Message { line, stop: stop.clone() };
            match grace {
                // The queue may be full, so the search has to stop before the line is sent.
                Some(Duration::ZERO) => {
                    mem::take(&mut stop).stop();
                    sender.send(Ok(message))?;
                }
                Some(grace) => {
                    sender.send(Ok(message))?;
                    thread::sleep(grace);
                    mem::take(&mut stop).stop();
                }
                None => sender.send(Ok(message))?,
            }
        }
        Ok(())
    };
    let mut reader = Some(thread::Builder::new().name("protocol input".into()).spawn(read)?);
    // A read cannot be cancelled, so the thread is joined only at the end of input. If the server
    // stops sooner, the thread ends with the next line.
    let join = iter::from_fn(move || {
        let panicked = reader.take()?.join().is_err();
        panicked.then(|| Err(io::Error::other("reading the input panicked")))
    });
    Ok(receiver.into_iter().chain(join))
}
