//! Tells from one line which format a text goes on in.

use reversi_core::Color;

use crate::error::{Excerpt, Fault};
use crate::plain::board;
use crate::plain::board_line::{self, BoardLine};
use crate::plain::csv::Columns;
use crate::plain::fold::fold;
use crate::plain::grid::Row;
use crate::plain::moves::{Likeness, MoveLine};
use crate::{Record, StatedResult, json, pgn, tree};

const COMMENT_MARKS: [&str; 5] = ["%", "％", "#", "＃", "//"];

pub(crate) enum Line {
    /// Blank, a comment, or decoration.
    Filler,
    /// An SGF or GGF game opens at this offset.
    Tree(usize),
    /// A JSON object opens at this offset.
    Json(usize),
    PgnTag,
    TableHeader(Columns),
    TableRow(Result<Record, Fault>),
    Board(Result<BoardLine, Fault>),
    GridRow(Row),
    Moves(MoveLine),
    /// A result on a line of its own.
    Result(StatedResult),
    /// A remark that tells whose turn it is.
    Turn(Color),
    /// The remains of a game in brackets that closed too early or never opened.
    Debris(Excerpt),
    Prose,
}

/// What earlier lines said about the ones to come.
#[derive(Default)]
pub(crate) struct Context {
    pub(crate) table: Option<Columns>,
    pub(crate) announced_turn: Option<Color>,
}

impl Line {
    pub(crate) fn classify(line: &str, context: &Context) -> Self {
        if COMMENT_MARKS.iter().any(|mark| line.trim_start().starts_with(mark)) {
            Self::Filler
        } else if let Some(offset) = json::find_start(line) {
            Self::Json(offset)
        } else if pgn::open_tag(line).is_some() {
            Self::PgnTag
        } else if let Some(offset) = tree::find_start(line) {
            Self::Tree(offset)
        } else {
            Self::classify_plain(fold(line).trim_end(), context)
        }
    }

    fn classify_plain(line: &str, context: &Context) -> Self {
        let is_decoration = || !line.contains(char::is_alphanumeric);
        if let Some(columns) = context.table {
            return match Columns::from_header(line) {
                Some(columns) => Self::TableHeader(columns),
                None if is_decoration() => Self::Filler,
                None => Self::TableRow(columns.parse_row(line)),
            };
        }
        let line = line.trim_start();
        if let Some(board) = board_line::parse(line, context.announced_turn) {
            return Self::Board(board);
        }
        if let Some(row) = Row::parse(line) {
            return Self::GridRow(row);
        }
        let moves = MoveLine::scan(line);
        if line.contains("B[") || line.contains("W[") {
            Self::Debris(line.into())
        } else if let Some(fault) = board_line::find_damage(line) {
            Self::Board(Err(fault))
        } else if moves.likeness >= Likeness::Doubtful {
            Self::Moves(moves)
        } else if let Some(color) = board::announced_turn(line) {
            Self::Turn(color)
        } else if let (Likeness::Wordless, Some(result)) = (moves.likeness, moves.result) {
            Self::Result(result)
        } else if is_decoration() {
            Self::Filler
        } else {
            Columns::from_header(line).map_or(Self::Prose, Self::TableHeader)
        }
    }
}
