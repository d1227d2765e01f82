//! Telling the protocol from the first line.

use std::io::{self, Read, Write};

use reversi_ai::Computer;

use crate::line::RawLine;
use crate::words::first_word;
use crate::{gtp, inbox, nboard};

/// Plays `computer` as an engine: as [`nboard::serve`] if the first line that is not blank begins
/// with the word `nboard`, and otherwise as [`gtp::serve`].
///
/// # Errors
/// If reading or writing fails.
pub fn serve(
    computer: Computer,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let is_blank = |line: &RawLine| !line.is_cut && line.text().trim().is_empty();
    let is_greeting = |line: &RawLine| first_word(&line.text()).0 == "nboard";
    let mut lines =
        inbox::lines(input).skip_while(move |line| line.as_ref().is_ok_and(is_blank)).peekable();
    match lines.peek() {
        Some(Ok(first)) if is_greeting(first) => nboard::serve_lines(computer, lines, output),
        _ => gtp::serve_lines(computer, lines, output),
    }
}
