//! Decoded, numbered lines, which parsers consume in whole or in part.

use std::io::Read;
use std::mem;

use super::{Bytes, Encoding};
use crate::error::{Fault, ReadError};
use crate::limits;

/// So much of a file, from its first line that is not UTF-8, goes into the guess at its encoding.
const SAMPLE_BYTES: usize = 256 * 1024;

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
    /// The lines that were [joined](Self::join_quoted) to the current one.
    joined: u64,
    follows_carriage_return: bool,
    /// The caller's word on the encoding. The bytes have then been turned into UTF-8 already.
    pub(crate) named_encoding: Option<Encoding>,
    declared_encoding: Option<Encoding>,
    pub(crate) guessed_encoding: Option<Encoding>,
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
            joined: 0,
            follows_carriage_return: false,
            named_encoding: None,
            declared_encoding: None,
            guessed_encoding: None,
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

    /// Whether the next line has at least begun to arrive, so that its sender is not waiting for us.
    pub(crate) fn is_ready(&self) -> bool {
        self.is_stored || self.consumed < self.line.len() || !self.bytes.buffered().is_empty()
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

    /// Completes the current line by the digit that begins the next, if `is_cut` holds for it.
    pub(crate) fn mend(&mut self, is_cut: fn(&str) -> bool) {
        if self.peek().is_some_and(is_cut) {
            let start = usize::from(self.follows_carriage_return && self.byte_at(0) == Some(b'\n'));
            if let Some(digit) = self.row_digit_at(start) {
                self.bytes.consume(start + 1);
                self.follows_carriage_return = false;
                self.line.truncate(self.line.trim_end().len());
                self.line.extend([digit, '\n']);
            }
        }
    }

    /// If the current line leaves a quotation open, adds the lines up to the one that closes it, provided that
    /// `is_whole` holds for them together.
    pub(crate) fn join_quoted(&mut self, is_whole: impl Fn(&str) -> bool) {
        let has_odd_quotes = |line: &str| line.matches('"').count() % 2 == 1;
        let Some(first) = self.peek().filter(|line| has_odd_quotes(line)) else { return };
        let (mut whole, mut count) = (first.to_owned(), 0);
        let mut preview = whole.clone();
        let mut offset =
            usize::from(self.follows_carriage_return && self.byte_at(0) == Some(b'\n'));
        loop {
            let Some(line) = self.look_ahead(&mut offset, |_| false) else { return };
            preview.extend([&line, "\n"]);
            count += 1;
            if has_odd_quotes(&line) {
                break;
            }
        }
        if is_whole(preview.trim_end()) {
            let number = self.number;
            for _ in 0..count {
                self.consume_line();
                let Some(line) = self.peek() else { return };
                whole += line;
            }
            (self.line, self.number, self.joined) = (whole, number, count);
        }
    }

    /// The line that begins `offset` bytes after the current one, [mended](Self::mend), as far as it is
    /// UTF-8. Moves `offset` on to the next, and consumes nothing.
    pub(crate) fn look_ahead(
        &mut self,
        offset: &mut usize,
        is_cut: fn(&str) -> bool,
    ) -> Option<String> {
        let start = *offset;
        self.byte_at(start)?;
        while self.byte_at(*offset).is_some_and(|byte| !matches!(byte, b'\n' | b'\r')) {
            *offset += 1;
        }
        let bytes = self.bytes.buffered().get(start..*offset);
        let bytes = bytes.filter(|_| *offset < limits::LOOK_AHEAD_BYTES)?;
        let mut line = String::from_utf8_lossy(bytes).trim_end().to_owned();
        let is_pair =
            self.byte_at(*offset) == Some(b'\r') && self.byte_at(*offset + 1) == Some(b'\n');
        *offset += 1 + usize::from(is_pair);
        if is_cut(&line)
            && let Some(digit) = self.row_digit_at(*offset)
        {
            line.push(digit);
            *offset += 1;
        }
        Some(line)
    }

    /// Before a dot or a square of a board, a digit is the number of a move, a row or a problem.
    fn row_digit_at(&mut self, offset: usize) -> Option<char> {
        let digit = self.byte_at(offset).filter(|byte| matches!(byte, b'1'..=b'8'))?;
        let gap = usize::from(self.byte_at(offset + 1) == Some(b' '));
        let is_number =
            self.byte_at(offset + 1 + gap).is_some_and(|it| b".-_|*XOWxow".contains(&it));
        (!is_number).then_some(digit.into())
    }

    /// A failure is met again when the reading gets there.
    fn byte_at(&mut self, offset: usize) -> Option<u8> {
        let count = (offset + 1).min(limits::LOOK_AHEAD_BYTES);
        self.bytes.peek(count).ok()?.get(offset).copied()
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
        self.number += mem::take(&mut self.joined);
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
            self.declared_encoding = Encoding::declared_in(line).or(self.declared_encoding);
        }
        let line = self.decode(length).map_err(|fault| fault.at(self.number))?;
        self.line.clear();
        // Files that were joined together have a byte-order mark at each seam.
        self.line.extend([line.strip_prefix('\u{feff}').unwrap_or(&line), "\n"]);
        self.consumed = 0;
        self.bytes.consume(length + ending);
        Ok(())
    }

    /// Turns the next `length` bytes into text. UTF-8 stays as it is, since it may have been added to
    /// a file in another encoding, or saved by an editor that left the declaration alone.
    fn decode(&mut self, length: usize) -> Result<String, Fault> {
        if let Ok(text) = str::from_utf8(&self.bytes.buffered()[..length]) {
            let misfit = self.named_encoding.filter(|_| text.contains(char::REPLACEMENT_CHARACTER));
            return misfit.map_or(Ok(text.to_owned()), |named| Err(Fault::Undecodable(named)));
        }
        let encoding = match self.declared_encoding.or(self.guessed_encoding) {
            Some(known) => known,
            None => {
                if self.is_stored {
                    self.bytes.peek(SAMPLE_BYTES)?;
                }
                *self.guessed_encoding.insert(Encoding::guess(self.bytes.buffered()))
            }
        };
        let line = &self.bytes.buffered()[..length];
        let text = encoding.0.decode_without_bom_handling_and_without_replacement(line);
        text.map(String::from).ok_or(Fault::Undecodable(encoding))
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
