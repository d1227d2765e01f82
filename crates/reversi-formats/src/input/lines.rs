//! Decoded, numbered lines, which parsers consume in whole or in part.

use std::io::Read;
use std::mem;

use encoding_rs::Encoding;

use super::{Bytes, encoding};
use crate::error::{Fault, ReadError};
use crate::limits;

/// A cursor over text. Lines end in LF, CRLF or CR, and each shows a plain `\n` in place of that.
///
/// A fault that ends the reading looks like the end of the input to the parsers, and is kept for
/// [`take_failure`](Self::take_failure).
pub(crate) struct Lines<R> {
    pub(crate) bytes: Bytes<R>,
    /// Whether all of the input is at hand, so that reading ahead cannot keep anyone waiting.
    pub(crate) is_stored: bool,
    line: String,
    consumed: usize,
    number: u64,
    follows_carriage_return: bool,
    declared_encoding: Option<&'static Encoding>,
    failure: Option<ReadError>,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            bytes: Bytes::new(source),
            is_stored: false,
            line: String::new(),
            consumed: 0,
            number: 0,
            follows_carriage_return: false,
            declared_encoding: None,
            failure: None,
        }
    }

    /// The rest of the current line, or the next line once that is used up.
    pub(crate) fn peek(&mut self) -> Option<&str> {
        if self.failure.is_none() && self.consumed == self.line.len() {
            self.failure = self.load().err();
        }
        Some(&self.line[self.consumed..]).filter(|rest| !rest.is_empty())
    }

    /// The number of the line last peeked at.
    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    pub(crate) fn is_at_line_start(&self) -> bool {
        self.consumed == 0 || self.consumed == self.line.len()
    }

    /// Whether [`peek`](Self::peek) can answer without waiting for more input.
    pub(crate) fn is_ready(&self) -> bool {
        self.is_stored
            || self.consumed < self.line.len()
            || line_end(self.bytes.buffered()).is_some()
    }

    pub(crate) fn consume(&mut self, bytes: usize) {
        self.consumed += bytes;
    }

    pub(crate) fn consume_line(&mut self) {
        self.consumed = self.line.len();
    }

    pub(crate) fn next_char(&mut self) -> Option<char> {
        let next = self.peek()?.chars().next()?;
        self.consume(next.len_utf8());
        Some(next)
    }

    /// Ends the reading at the current line.
    pub(crate) fn fail(&mut self, fault: Fault) {
        self.consume_line();
        self.failure = Some(fault.at(self.number));
    }

    pub(crate) fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take()
    }

    fn load(&mut self) -> Result<(), ReadError> {
        if mem::take(&mut self.follows_carriage_return)
            && self.bytes.peek(1).map_err(Fault::Io)? == b"\n"
        {
            self.bytes.consume(1);
        }
        let length = self.await_line()?;
        let (line, rest) = self.bytes.buffered().split_at(length);
        let ending = match rest {
            [] if line.is_empty() => return Ok(()),
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        // Waiting here to see whether a line feed follows would hold back a complete line.
        self.follows_carriage_return = rest == b"\r";
        self.number += 1;
        if line.contains(&0) {
            return Err(Fault::Nul.at(self.number));
        }
        if line.contains(&b'[') {
            self.declared_encoding = encoding::declared_in(line).or(self.declared_encoding);
        }
        // Files that were joined together have a byte-order mark at each seam.
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        self.line.clear();
        self.line.push_str(&encoding::decode(line, self.declared_encoding));
        self.line.push('\n');
        self.consumed = 0;
        self.bytes.consume(length + ending);
        Ok(())
    }

    /// Reads until a whole line is buffered, and returns its length without the ending.
    fn await_line(&mut self) -> Result<usize, ReadError> {
        let mut searched = 0;
        loop {
            let buffered = self.bytes.buffered();
            let end = line_end(&buffered[searched..]);
            searched = end.map_or(buffered.len(), |end| searched + end);
            if searched > limits::LINE_BYTES {
                return Err(Fault::LongLine.at(self.number + 1));
            }
            if end.is_some() || !self.bytes.read_more().map_err(Fault::Io)? {
                return Ok(searched);
            }
        }
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'))
}
