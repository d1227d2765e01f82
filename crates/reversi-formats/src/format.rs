//! The formats that can be written.

use std::path::Path;
use std::{fmt, str::FromStr};

/// A format that a [`Writer`](crate::Writer) writes. All are UTF-8 text, and all can be read back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A line of moves such as `f5d6c3`, after a board string if the start was set up.
    Transcript,
    /// The board string of the last position.
    Board,
    /// A line of the Generic Game Format, as the GGS server and NBoard use it.
    Ggf,
    /// The Smart Game Format, with squares spelled `f5`, which both Quarry and Edax read.
    Sgf,
    /// Portable Game Notation, with Edax's `FEN` tag for a set-up position.
    Pgn,
    /// A line with one JSON object.
    Json,
    /// A problem on one line: the last position, with its [answers](crate::Record::move_scores).
    Obf,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] =
        &[Self::Transcript, Self::Board, Self::Ggf, Self::Sgf, Self::Pgn, Self::Json, Self::Obf];

    /// The format that a file's extension calls for, in either case: `.ggf`, `.sgf`, `.pgn`, `.json`
    /// or `.jsonl`. Any other file gets transcripts.
    pub fn for_path(path: impl AsRef<Path>) -> Self {
        match path.as_ref().extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("ggf") => Self::Ggf,
            Some("sgf") => Self::Sgf,
            Some("pgn") => Self::Pgn,
            Some("json" | "jsonl") => Self::Json,
            _ => Self::Transcript,
        }
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Transcript => "transcript",
            Self::Board => "board",
            Self::Ggf => "ggf",
            Self::Sgf => "sgf",
            Self::Pgn => "pgn",
            Self::Json => "json",
            Self::Obf => "obf",
        }
    }
}

/// Writes the [name](Format::name).
impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// The text names no format.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected transcript, board, ggf, sgf, pgn, json or obf")]
#[non_exhaustive]
pub struct ParseFormatError;

/// Reads a [name](Format::name), in either case.
impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(text));
        named.copied().ok_or(ParseFormatError)
    }
}
