//! Reads and writes Reversi (Othello) games and positions.
//!
//! A [`Reader`] tells the format from the content: transcripts, score sheets, board strings,
//! diagrams, OBF, GGF, SGF, PGN, WTHOR, and the JSON and CSV exports of playing sites. Every game
//! or position becomes a [`Record`], and a [`Writer`] writes records in any [`Format`]. A
//! [`Selection`] picks among them.
//!
//! ```
//! use reversi_formats::{Format, Reader, Writer};
//!
//! let file = "Openings\n1. F5 D6 2. C3\n(;GM[2];B[fe];W[ff])";
//! let mut writer = Writer::new(Vec::new(), Format::Transcript);
//! for record in Reader::new(file.as_bytes()) {
//!     writer.write(&record?)?;
//! }
//! assert_eq!(writer.into_inner(), b"f5d6c3\nf5f6\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A text that holds one game or position is simply parsed:
//!
//! ```
//! # use reversi_formats::Record;
//! let record: Record = "F5, D6, C3".parse()?;
//! assert_eq!(record.game().transcript(), "f5d6c3");
//! # Ok::<(), reversi_formats::ReadError>(())
//! ```
//!
//! With the feature `serde`, a [`Record`] is stored whole. In JSON it has the `start` and `moves` of a
//! [`Game`](reversi_core::Game), and the other keys of [`Format::Json`], so each reader takes each form.

mod branches;
mod error;
mod facts;
mod format;
mod ggf;
mod header;
mod input;
mod json;
mod left_out;
mod limits;
mod line;
mod obf;
mod percent;
mod pgn;
mod plain;
mod reader;
mod record;
mod replay;
mod selection;
mod sgf;
mod text;
mod tree;
mod whole_file;
mod writer;
mod wthor;

pub use error::{ErrorKind, ReadError};
pub use format::{Format, ParseFormatError};
pub use input::{Encoding, ParseEncodingError};
pub use left_out::LeftOut;
pub use reader::{Note, Reader};
pub use record::{
    Date, Doubt, InvalidVariation, MoveScore, ParseDateError, ParseResultError, PerfectPlay,
    Record, StatedResult, Tag, TimeControl, Variation,
};
pub use selection::{Matches, NothingPicked, Numbers, ParseNumbersError, Pick, Picks, Selection};
pub use whole_file::WholeFile;
pub use writer::Writer;
