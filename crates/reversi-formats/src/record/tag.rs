//! What a file says in terms that only its own format has.

use crate::Format;

/// A key and its value that no other part of a [`Record`](crate::Record) holds, such as PGN's `Annotator`,
/// SGF's `LB` or GGF's `KM`. It is written back in its own format, and in JSON.
///
/// A move's evaluation in GGF has the key `evaluation`, and its `?!` or `$6` in PGN the key `mark`. The
/// further columns of a table count as JSON's.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Tag {
    format: Format,
    key: String,
    value: String,
}

impl Tag {
    pub(crate) const EVALUATION: &str = "evaluation";
    pub(crate) const MARK: &str = "mark";

    pub(crate) fn new(format: Format, key: &str, value: &str) -> Self {
        let may_wrap = matches!(format, Format::Sgf | Format::Json);
        let is_unwanted = |c: char| (c.is_control() && !(may_wrap && c == '\n')) || c == '\u{feff}';
        let value = value.replace(is_unwanted, " ").trim().to_owned();
        Self { format, key: key.replace(char::is_control, " "), value }
    }

    /// The format that it came from.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The key.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The value, without the format's escapes.
    pub fn value(&self) -> &str {
        &self.value
    }
}
