//! Tells from one line which format a text goes on in.

use crate::error::{Excerpt, Fault};
use crate::plain::board_line::{self, BoardLine};
use crate::plain::csv::Columns;
use crate::plain::fold::fold;
use crate::plain::moves::{Likeness, MoveLine};
use crate::plain::remark::Remarks;
use crate::plain::row::{Row, Ruler};
use crate::plain::{labels, list};
use crate::{Record, StatedResult, json, pgn, tree};

const COMMENT_MARKS: [&str; 5] = ["%", "％", "#", "＃", "//"];

pub(crate) enum Line {
    /// Blank, or decoration.
    Filler,
    Comment(Remarks),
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
    /// Several games or boards side by side.
    List(Vec<String>),
    /// A result on a line of its own.
    Result(StatedResult),
    /// The first of the labels that describe a game.
    Labels,
    /// The remains of a game in brackets that closed too early or never opened.
    Debris(Excerpt),
    Prose(Remarks),
}

/// What earlier lines said about the ones to come.
#[derive(Default)]
pub(crate) struct Context {
    pub(crate) table: Option<Columns>,
    /// The remarks since the last game, which speak of the next board.
    pub(crate) caption: Remarks,
    /// The column letters of the diagram under way.
    ruler: Option<Ruler>,
}

impl Line {
    pub(crate) fn classify(line: &str, context: &mut Context) -> Self {
        if COMMENT_MARKS.iter().any(|mark| line.trim_start().starts_with(mark)) {
            Self::Comment(Remarks::read_comment(&fold(line)))
        } else if let Some(offset) = json::find_start(line) {
            Self::Json(offset)
        } else if pgn::open_tag(line).is_some() {
            Self::PgnTag
        } else if let Some(offset) = tree::find_start(line) {
            Self::Tree(offset)
        } else if let Some(found) = Self::classify_in_table(line.trim_end(), context) {
            found
        } else if labels::is_first(line) {
            Self::Labels
        } else {
            let line = fold(line);
            let found = Self::classify_plain(line.trim_end(), context);
            if !matches!(found, Self::GridRow(_) | Self::Filler) {
                context.ruler = Ruler::parse(&line);
            }
            found
        }
    }

    /// Names in a table are kept as they are written, so this comes before folding.
    fn classify_in_table(line: &str, context: &mut Context) -> Option<Self> {
        if let Some(columns) = Columns::from_header(line) {
            return Some(Self::TableHeader(columns));
        }
        let columns = context.table.as_ref()?;
        if !line.contains(char::is_alphanumeric) {
            Some(Self::Filler)
        } else if columns.has_row(line) {
            Some(Self::TableRow(columns.parse_row(line)))
        } else {
            None
        }
    }

    fn classify_plain(line: &str, context: &Context) -> Self {
        let is_decoration = || !line.contains(char::is_alphanumeric);
        let (indented, line) = (line, line.trim_start());
        if let Some(items) = list::split(line) {
            return Self::List(items);
        }
        if let Some(board) = board_line::parse(line, context.caption) {
            return Self::Board(board);
        }
        if let Some(row) = Row::parse(line).or_else(|| Row::parse_under(context.ruler?, indented)) {
            return Self::GridRow(row);
        }
        let moves = MoveLine::scan(line);
        if line.contains("B[") || line.contains("W[") {
            Self::Debris(line.into())
        } else if let Some(fault) = board_line::find_damage(line) {
            Self::Board(Err(fault))
        } else if Row::is_gappy(line) {
            Self::Board(Err(Fault::BlankSquares))
        } else if moves.likeness >= Likeness::Doubtful {
            Self::Moves(moves)
        } else if let remarks @ Remarks { stated: Some(_), .. } = Remarks::read(line) {
            Self::Prose(remarks)
        } else if let (Likeness::Wordless, Some(result)) = (moves.likeness, moves.result) {
            Self::Result(result)
        } else if is_decoration() {
            Self::Filler
        } else {
            Self::Prose(Remarks::read(line))
        }
    }
}
