//! Finds the games in a text, and hands each to the parser of its format.
//!
//! The format is decided anew for each game, from its first line. So titles may stand anywhere,
//! files may be joined together, and nothing is read ahead of need.

use std::io::Read;

use reversi_core::{Color, Position};

use crate::error::{Fault, ReadError};
use crate::input::Lines;
use crate::line::{Context, Line};
use crate::plain::board::Discs;
use crate::plain::board_line::BoardLine;
use crate::plain::grid::{self, Grid, Row};
use crate::plain::moves::{Likeness, MoveLine};
use crate::plain::transcript::OpenGame;
use crate::{Record, ggf, json, pgn, replay, sgf, tree};

type Found = Result<Record, ReadError>;

/// How the latest game or position was laid out.
#[derive(Default, Clone, Copy, PartialEq)]
enum Layout {
    #[default]
    Other,
    /// A line of moves, so the file may be a list of such lines.
    OneLine,
    /// A board on one line, which left this position. In a list of these, prose is a bad line.
    BoardLine(Option<Position>),
}

#[derive(Default)]
pub(crate) struct TextGames {
    context: Context,
    /// The next line, if the previous game had to classify it to find its own end.
    upcoming: Option<Line>,
    latest: Layout,
    pub(crate) has_prose: bool,
}

impl TextGames {
    pub(crate) fn next(&mut self, lines: &mut Lines<impl Read>) -> Option<Found> {
        loop {
            let line = self.classify_next(lines)?;
            let number = lines.number();
            if let Some(found) = self.begin(line, lines) {
                self.context.announced_turn = None;
                return Some(found.map(|record| record.starting_on(number)));
            }
        }
    }

    fn classify_next(&mut self, lines: &mut Lines<impl Read>) -> Option<Line> {
        self.upcoming.take().or_else(|| Some(Line::classify(lines.peek()?, &self.context)))
    }

    /// Reads the game that `line` begins, if it begins one.
    fn begin(&mut self, line: Line, lines: &mut Lines<impl Read>) -> Option<Found> {
        let number = lines.number();
        match line {
            Line::Tree(offset) | Line::Json(offset) => lines.consume(offset),
            Line::PgnTag => {}
            _ => lines.consume_line(),
        }
        let found = match line {
            Line::Board(board) => return Some(self.read_board(board, lines)),
            Line::GridRow(row) => return self.read_grid(row, lines),
            Line::Moves(moves) if moves.likeness == Likeness::Moves => {
                return Some(self.read_transcript(&moves, lines));
            }
            Line::Tree(_) => tree::read(lines).and_then(|main_line| {
                if main_line.is_ggf { ggf::read(&main_line) } else { sgf::read(&main_line, number) }
            }),
            Line::Json(_) => json::read(lines),
            Line::PgnTag => pgn::read(lines),
            Line::TableRow(row) => row.map_err(|fault| fault.at(number)),
            Line::Debris(text) => Err(Fault::Debris(text).at(number)),
            remark => return self.note(remark).err().map(|fault| Err(fault.at(number))),
        };
        self.latest = Layout::Other;
        Some(found)
    }

    /// Takes in a line that begins no game.
    fn note(&mut self, remark: Line) -> Result<(), Fault> {
        self.has_prose |= !matches!(remark, Line::Filler);
        match (remark, self.latest) {
            (Line::TableHeader(columns), _) => self.context.table = Some(columns),
            (Line::Turn(color), _) => self.context.announced_turn = Some(color),
            (Line::Prose | Line::Moves(_) | Line::Result(_), Layout::BoardLine(_)) => {
                return Err(Fault::StrayText);
            }
            _ => {}
        }
        Ok(())
    }

    fn read_board(
        &mut self,
        board: Result<BoardLine, Fault>,
        lines: &mut Lines<impl Read>,
    ) -> Found {
        self.latest = Layout::BoardLine(None);
        let BoardLine { record, is_turn_stated } =
            board.map_err(|fault| fault.at(lines.number()))?;
        let mut game = OpenGame::new(record);
        if game.record.move_scores.is_empty() {
            self.extend(&mut game, is_turn_stated, lines);
        }
        self.latest = Layout::BoardLine(Some(game.record.position()));
        game.close()
    }

    fn read_transcript(&mut self, moves: &MoveLine, lines: &mut Lines<impl Read>) -> Found {
        let is_legal_from = |position| replay::reach(position, &moves.moves) == moves.moves.len();
        if let Layout::BoardLine(Some(position)) = self.latest
            && is_legal_from(position)
            && !is_legal_from(Position::START)
        {
            return Err(Fault::DetachedMoves.at(lines.number()));
        }
        if self.latest != Layout::OneLine {
            self.latest = Layout::Other;
        }
        let mut game = OpenGame::new(Record::default());
        game.extend(moves, lines.number());
        self.extend(&mut game, true, lines);
        self.latest = if game.is_wrapped() { Layout::Other } else { Layout::OneLine };
        game.close()
    }

    fn read_grid(&mut self, first_row: Row, lines: &mut Lines<impl Read>) -> Option<Found> {
        let number = lines.number();
        let mut rows = vec![first_row];
        while rows.len() < 8
            && let Some(line) = self.classify_next(lines)
        {
            match line {
                Line::GridRow(row) => rows.push(row),
                Line::Filler => {}
                other => {
                    self.upcoming = Some(other);
                    break;
                }
            }
            lines.consume_line();
        }
        let (record, is_turn_stated) = match grid::assemble(rows) {
            Ok(Grid::Rule) => return None,
            Ok(Grid::Sheet(game)) => (Record::new(game), true),
            Ok(Grid::Diagram(discs, turn)) => {
                let turn = turn.or(self.context.announced_turn);
                (discs.with_turn(turn.unwrap_or(Color::Black)).into(), turn.is_some())
            }
            Err(fault) => return Some(Err(fault.at(number))),
        };
        self.latest = Layout::Other;
        let mut game = OpenGame::new(record);
        self.extend(&mut game, is_turn_stated, lines);
        Some(game.close())
    }

    /// Gives `game` the lines that belong to it: more moves, its result, or its side to move.
    fn extend(
        &mut self,
        game: &mut OpenGame,
        mut is_turn_stated: bool,
        lines: &mut Lines<impl Read>,
    ) {
        let is_board_line = matches!(self.latest, Layout::BoardLine(_));
        self.context.announced_turn = None;
        // Whoever feeds a pipe may wait for the answer to a complete line before sending the next.
        while (lines.is_ready() || !(is_board_line || game.is_over()))
            && let Some(line) = self.classify_next(lines)
        {
            let has_moves = !game.record.game.moves().is_empty();
            match line {
                Line::Moves(moves)
                    if game.is_continued_by(&moves, self.latest == Layout::OneLine) =>
                {
                    game.extend(&moves, lines.number());
                }
                Line::Result(result) if has_moves => game.interrupt(Some(result)),
                Line::Turn(color) if !is_turn_stated && !has_moves => {
                    game.record = Discs::from(game.record.position()).with_turn(color).into();
                    is_turn_stated = true;
                }
                Line::Filler => {}
                Line::Prose if !is_board_line => game.interrupt(None),
                other => {
                    self.upcoming = Some(other);
                    return;
                }
            }
            lines.consume_line();
        }
    }
}
