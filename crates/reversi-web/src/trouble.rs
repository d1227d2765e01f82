//! Reading a file to its end, and what did not go well in that.

use reversi_formats::{Doubt, ErrorKind, Note, ReadError, Reader, Record};
use serde::Serialize;
use tsify::Tsify;

/// A file that is all wrong should not be told in a message for each line.
const MOST_ERRORS: usize = 5;

/// How the reading of a file went.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trouble {
    /// The games that were read.
    games: usize,
    /// The games that could not be read.
    failures: usize,
    /// The reader's messages about the first few of them.
    errors: Vec<String>,
    /// The encoding, if it had to be guessed.
    guessed_encoding: Option<String>,
    /// Those errors, and then each kind of choice that the reader had to make in ambiguous text.
    causes: Vec<Cause>,
}

/// An error or a choice, in parts from which it can be told in another language.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cause {
    /// All of it, in English.
    message: String,
    kind: CauseKind,
    line: Option<u64>,
    game: Option<u64>,
    move_number: Option<usize>,
}

/// The kinds of errors, and then of choices.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CauseKind {
    Unrecognized,
    Malformed,
    IllegalMove,
    Unsupported,
    Limit,
    NoSide,
    SideFromRemark,
    NewGame,
    Continued,
    SquareInRemark,
    MoveOrAnswer,
    UnplayableVariation,
    Other,
}

impl Cause {
    fn of_error(error: &ReadError) -> Self {
        let kind = match error.kind() {
            ErrorKind::Unrecognized => CauseKind::Unrecognized,
            ErrorKind::Malformed => CauseKind::Malformed,
            ErrorKind::IllegalMove => CauseKind::IllegalMove,
            ErrorKind::Unsupported => CauseKind::Unsupported,
            ErrorKind::Limit => CauseKind::Limit,
            _ => CauseKind::Other,
        };
        let (line, game, move_number) = (error.line(), error.game_number(), error.move_number());
        Self { message: error.to_string(), kind, line, game, move_number }
    }

    fn of_note(note: Note) -> Option<Self> {
        let Note::Doubt { line, doubt } = note else { return None };
        let kind = match doubt {
            Doubt::NoSide | Doubt::NoSideOrSquare => CauseKind::NoSide,
            Doubt::SideFromRemark(_) => CauseKind::SideFromRemark,
            Doubt::NewGame => CauseKind::NewGame,
            Doubt::Continued => CauseKind::Continued,
            Doubt::SquareInRemark(_) => CauseKind::SquareInRemark,
            Doubt::MoveOrAnswer(_) => CauseKind::MoveOrAnswer,
            Doubt::UnplayableVariation => CauseKind::UnplayableVariation,
            _ => CauseKind::Other,
        };
        let message = note.to_string();
        Some(Self { message, kind, line: Some(line), game: None, move_number: None })
    }
}

/// Gives each good record of a file to `keep`.
pub(crate) fn read_each(mut reader: Reader<&[u8]>, mut keep: impl FnMut(Record)) -> Trouble {
    let mut trouble = Trouble::default();
    for found in &mut reader {
        match found {
            Ok(record) => {
                trouble.games += 1;
                keep(record);
            }
            Err(error) => {
                trouble.failures += 1;
                if trouble.failures <= MOST_ERRORS {
                    trouble.errors.push(error.to_string());
                    trouble.causes.push(Cause::of_error(&error));
                }
            }
        }
    }
    trouble.causes.extend(reader.take_notes().into_iter().filter_map(Cause::of_note));
    Trouble { guessed_encoding: reader.guessed_encoding().map(|it| it.to_string()), ..trouble }
}
