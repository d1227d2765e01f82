//! Reading lines of bounded length.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

/// The longest real line, a game with all its tags, has a few thousand bytes.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// Why a line was skipped. The lines after it can still be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadLine {
    #[error("line longer than {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("line is not valid UTF-8")]
    NotUtf8,
}

/// A line without its LF or CRLF, or the reason for refusing it.
pub(crate) type Line = Result<String, BadLine>;

/// The next line, or `None` at the end of input. The last line need not end in LF.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    Ok(RawLine::read(input)?.map(|line| {
        if line.is_cut {
            Err(BadLine::TooLong)
        } else {
            String::from_utf8(line.bytes).map_err(|_| BadLine::NotUtf8)
        }
    }))
}

/// A line without its LF or CRLF, not yet judged.
#[derive(Debug)]
pub(crate) struct RawLine {
    bytes: Vec<u8>,
    /// Whether the line was too long, so that only its beginning was kept.
    pub(crate) is_cut: bool,
}

impl RawLine {
    /// The next line, or `None` at the end of input.
    pub(crate) fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut bytes = Vec::new();
        if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        bytes.pop_if(|last| *last == b'\n');
        let is_cut = bytes.len() > MAX_LINE_BYTES;
        if is_cut {
            input.skip_until(b'\n')?;
        }
        bytes.pop_if(|last| *last == b'\r');
        Ok(Some(Self { bytes, is_cut }))
    }

    /// The text, with U+FFFD for what is not UTF-8, and without the byte order mark that some
    /// shells put before piped input.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        let mark = "\u{feff}".as_bytes();
        String::from_utf8_lossy(self.bytes.strip_prefix(mark).unwrap_or(&self.bytes))
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    fn lines(mut input: impl BufRead) -> Vec<Line> {
        std::iter::from_fn(|| read_line(&mut input).unwrap()).collect()
    }

    #[test]
    fn any_line_end_will_do() {
        assert_eq!(lines(&b"a\r\n\nb\nc"[..]), ["a", "", "b", "c"].map(|line| Ok(line.into())));
    }

    #[test]
    fn invalid_text_spoils_only_its_own_line() {
        assert_eq!(lines(&b"\xff\xfe\nname\n"[..]), [Err(BadLine::NotUtf8), Ok("name".into())]);
    }

    #[test]
    fn a_huge_line_is_skipped() {
        let input = io::repeat(b'x').take(200_000_000).chain(&b"\nname\n"[..]);
        assert_eq!(lines(BufReader::new(input)), [Err(BadLine::TooLong), Ok("name".into())]);
    }

    #[test]
    fn the_limit_leaves_out_the_line_feed() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        let input = format!("{longest}\n{longest}x\n{longest}");
        assert_eq!(
            lines(input.as_bytes()),
            [Ok(longest.clone()), Err(BadLine::TooLong), Ok(longest)]
        );
    }
}
