//! What can go wrong in reading, and where.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use reversi_core::{Color, IllegalMove, Move};

use crate::{Encoding, InvalidVariation, limits};

/// Why a game, or the rest of the input, could not be read.
///
/// Its message names the place and the cause:
/// `club.pgn: line 31, game 2: illegal move 17 (a1): a1 flips no discs`.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    path: Option<PathBuf>,
    line: Option<u64>,
    game: Option<u64>,
    fault: Fault,
}

/// The broad cause of a [`ReadError`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be opened or read.
    Io,
    /// The input is in no known format.
    Unrecognized,
    /// The format is known, but the game is damaged or cut short.
    Malformed,
    /// A move breaks the rules.
    IllegalMove,
    /// The record is of another game, board size or variant.
    Unsupported,
    /// The input passes a limit on length or nesting.
    Limit,
}

impl ReadError {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.fault.kind()
    }

    /// The file, if the reader was opened from a path.
    pub fn path(&self) -> Option<&Path> {
        self.0.path.as_deref()
    }

    /// The line, counted from 1, if the input is text.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The game's place in the input, counted from 1 with bad games included, if one is at fault.
    pub fn game_number(&self) -> Option<u64> {
        self.0.game
    }

    /// The move's place in its game, counted from 1 without passes, if one is at fault.
    pub fn move_number(&self) -> Option<usize> {
        match self.0.fault {
            Fault::Illegal { number, .. }
            | Fault::OutOfTurn { number, .. }
            | Fault::NotAMove { number, .. } => Some(number),
            Fault::MirroredOpening(_) => Some(1),
            _ => None,
        }
    }

    pub(crate) fn in_file(mut self, path: Option<&Path>) -> Self {
        self.0.path = path.map(Path::to_owned);
        self
    }

    pub(crate) fn in_game(mut self, number: u64) -> Self {
        self.0.game = Some(number);
        self
    }

    /// Drops the parts of the place that go without saying when the input is a single game.
    pub(crate) fn in_lone_game(mut self, has_several_lines: bool) -> Self {
        self.0.game = None;
        self.0.line = self.0.line.filter(|_| has_several_lines);
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { path, line, game, fault } = &*self.0;
        if let Some(path) = path {
            write!(formatter, "{}: ", path.display())?;
        }
        match (line, game) {
            (Some(line), Some(game)) => write!(formatter, "line {line}, game {game}: {fault}"),
            (Some(line), None) => write!(formatter, "line {line}: {fault}"),
            (None, Some(game)) => write!(formatter, "game {game}: {fault}"),
            (None, None) => fault.fmt(formatter),
        }
    }
}

/// The source is the [`io::Error`], if reading failed. The message includes it too.
impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        if let Fault::Io(error) = &self.0.fault { Some(error) } else { None }
    }
}

/// For a source of games that fails before there is a [`Reader`](crate::Reader).
impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Fault::Io(error).into()
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self(Box::new(Details { path: None, line: None, game: None, fault }))
    }
}

/// A cause, not yet tied to a place.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Io(#[from] io::Error),

    #[error("this is neither text nor a WTHOR game file")]
    Binary,
    #[error("found a NUL byte, so this is not text")]
    Nul,
    #[error("this is not {0} text; name its encoding, as with --encoding")]
    Undecodable(Encoding),
    #[error("found no game or position in a known format")]
    NothingFound,
    #[error("expected a position or a game; begin a comment with %")]
    StrayText,
    #[error("{0} has squares in it, but is no game in a known format")]
    UnknownForm(Excerpt),

    #[error("the line is longer than {} MiB", limits::LINE_BYTES >> 20)]
    LongLine,
    #[error("the game is longer than {} MiB", limits::GAME_BYTES >> 20)]
    LongGame,
    #[error("brackets are nested more than {} deep", limits::NESTING)]
    DeepNesting,
    #[error("variations are nested more than {} deep", limits::VARIATIONS)]
    DeepVariations,
    #[error(transparent)]
    Variation(InvalidVariation),

    #[error("illegal move {number} ({played}): {cause}")]
    Illegal { number: usize, played: Move, cause: IllegalMove },
    #[error("illegal move {number} ({played}): it is {turn}'s turn")]
    OutOfTurn { number: usize, played: Move, turn: Color },
    #[error("illegal move 1 ({0}): the game assumes a mirrored board, or White moving first")]
    MirroredOpening(Move),
    #[error("{0} has a score but is not a legal move")]
    IllegalAnswer(Move),

    #[error("GM[1] is a Go game, not Reversi")]
    Go,
    #[error("without GM[2] or GM[Othello] this is a Go game, not Reversi")]
    UnnamedGame,
    #[error("the game is of type {0}, not Reversi")]
    OtherGame(Excerpt),
    #[error("the board size is {0}; only 8x8 is supported")]
    BoardSize(Excerpt),
    #[error("games in which the fewest discs win are not supported")]
    AntiReversi,
    #[error("discs are set up after the first move, which is not supported")]
    LateSetUp,
    #[error("this WTHOR file holds {0}, not games; open a .wtb file")]
    WthorContent(&'static str),

    #[error("move {number} is {found}, not a square from a1 to h8")]
    NotAMove { number: usize, found: Excerpt },
    #[error("expected {expected}, found {found}")]
    Unexpected { expected: &'static str, found: Excerpt },
    #[error("{0} is missing")]
    Missing(&'static str),
    #[error("the field {0} is empty")]
    EmptyField(Excerpt),
    #[error("{0} stands outside the brackets of a game")]
    Debris(Excerpt),
    #[error("the board has {0} squares, not 64")]
    BoardLength(usize),
    #[error("the board has {0} rows, not 8")]
    RowCount(usize),
    #[error("the score sheet lacks move {0}")]
    SheetGap(u8),
    #[error("the score sheet repeats move {0}")]
    SheetRepeat(u8),
    #[error("these moves continue the position above; put them on the same line")]
    DetachedMoves,
    #[error("this line belongs to the record above, which came through the pipe without it")]
    LateRemark,
    #[error(
        "the diagram leaves squares blank; line it up under a to h, or write - on each of them"
    )]
    BlankSquares,
    #[error("another board follows on the line; give each a line of its own")]
    SeveralBoards,
    #[error("expected one game or position, but another follows")]
    SeveralGames,
    #[error("invalid JSON: {0}")]
    Json(String),
    #[error("the header promises {games} games ({size} bytes) but the file ends at byte {end}")]
    WthorCutShort { games: u32, size: u64, end: u64 },
    #[error("the header promises {0} games but the file goes on after them")]
    WthorSurplus(u32),
}

impl Fault {
    pub(crate) fn unexpected(expected: &'static str, found: &str) -> Self {
        Self::Unexpected { expected, found: found.into() }
    }

    pub(crate) fn at(self, line: u64) -> ReadError {
        let mut error = ReadError::from(self);
        error.0.line = Some(line);
        error
    }

    fn kind(&self) -> ErrorKind {
        match self {
            Self::Io(_) => ErrorKind::Io,
            Self::Binary
            | Self::Nul
            | Self::Undecodable(_)
            | Self::NothingFound
            | Self::StrayText
            | Self::UnknownForm(_) => ErrorKind::Unrecognized,
            Self::LongLine | Self::LongGame | Self::DeepNesting | Self::DeepVariations => {
                ErrorKind::Limit
            }
            Self::Illegal { .. }
            | Self::OutOfTurn { .. }
            | Self::MirroredOpening(_)
            | Self::IllegalAnswer(_) => ErrorKind::IllegalMove,
            Self::Go
            | Self::UnnamedGame
            | Self::OtherGame(_)
            | Self::BoardSize(_)
            | Self::AntiReversi
            | Self::LateSetUp
            | Self::WthorContent(_) => ErrorKind::Unsupported,
            _ => ErrorKind::Malformed,
        }
    }
}

/// A piece of the input, shortened and escaped so that a message stays one harmless line.
#[derive(Debug, Clone)]
pub(crate) struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        const MAX_CHARACTERS: usize = 40;
        match text.char_indices().nth(MAX_CHARACTERS) {
            Some((end, _)) => Self(format!("{}...", &text[..end])),
            None => Self(text.to_owned()),
        }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}", self.0)
    }
}
