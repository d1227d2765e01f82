//! Finds the games in a text, and hands each to the parser of its format.
//!
//! The format is decided anew for each game, from its first line. So titles may stand anywhere,
//! files may be joined together, and nothing is read ahead of need.

use std::io::Read;
use std::{mem, vec};

use reversi_core::{Color, Position};

use crate::error::{Fault, ReadError};
use crate::input::Lines;
use crate::line::{Context, Line};
use crate::plain::board_line::{self, BoardLine};
use crate::plain::grid::{self, Grid};
use crate::plain::labels::Labels;
use crate::plain::list::Tally;
use crate::plain::moves::{Likeness, MoveLine};
use crate::plain::remark::Remarks;
use crate::plain::row::Row;
use crate::plain::tokens::is_cut_in_square;
use crate::plain::transcript::{OpenGame, Relation};
use crate::{Doubt, Record, ggf, json, pgn, replay, sgf, tree};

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

#[derive(Clone, Copy)]
enum Awaited {
    /// A remark on the side to move, which was taken to be this one.
    Turn(Color),
    Labels,
}

#[derive(Default)]
pub(crate) struct TextGames {
    context: Context,
    /// The next line, if the previous game had to classify it to find its own end.
    upcoming: Option<Line>,
    latest: Layout,
    /// What a pipe had not brought when the latest record was yielded, and may bring yet.
    awaited: Option<Awaited>,
    has_begun: bool,
    /// Whether labels came before the first game, so that they never describe the game above.
    has_labels_on_top: bool,
    /// The labels above the game to come.
    labels: Labels,
    tally: Tally,
    /// Whether nothing told that the upcoming line begins a game.
    is_split_doubtful: bool,
    /// The games of the current line that are still to come.
    listed: vec::IntoIter<String>,
    /// Whether the caller expects a single game, which settles what nothing else does.
    pub(crate) expects_one: bool,
    pub(crate) has_prose: bool,
}

impl TextGames {
    pub(crate) fn next(&mut self, lines: &mut Lines<impl Read>) -> Option<Found> {
        loop {
            if let Some(item) = self.listed.next() {
                self.has_begun = true;
                return Some(read_item(&item, lines.number()));
            }
            let line = self.classify_next(lines)?;
            let number = lines.number();
            if let Some(found) = self.begin(line, lines) {
                self.has_begun = true;
                self.labels = Labels::default();
                return Some(found.map(|record| record.starting_on(number)));
            }
        }
    }

    fn classify_next(&mut self, lines: &mut Lines<impl Read>) -> Option<Line> {
        self.upcoming.take().or_else(|| {
            match &self.context.table {
                Some(columns) => lines.join_quoted(|row| columns.are_filled_by(row)),
                None => lines.mend(is_cut_in_square),
            }
            Some(Line::classify(lines.peek()?, &mut self.context))
        })
    }

    /// Reads the game that `line` begins, if it begins one.
    fn begin(&mut self, line: Line, lines: &mut Lines<impl Read>) -> Option<Found> {
        let number = lines.number();
        match line {
            Line::Tree(offset) | Line::Json(offset) => lines.consume(offset),
            Line::PgnTag | Line::Labels => {}
            _ => lines.consume_line(),
        }
        if !matches!(line, Line::Filler)
            && let Some(awaited) = self.awaited.take()
            && let Some(is_change) = self.take_late(&line, awaited, lines)
        {
            return is_change.then(|| Err(Fault::LateRemark.at(number)));
        }
        if matches!(line, Line::Labels) {
            self.labels = Labels::read(lines);
        }
        let caption = mem::take(&mut self.context.caption);
        let found = match line {
            Line::Board(board) => return Some(self.read_board(board, lines)),
            Line::GridRow(row) => return self.read_grid(row, caption, lines),
            Line::Moves(moves) if moves.likeness == Likeness::Moves => {
                return Some(self.read_transcript(&moves, lines));
            }
            Line::List(items) => {
                (self.listed, self.latest) = (items.into_iter(), Layout::Other);
                return None;
            }
            Line::Tree(_) => tree::read(lines).and_then(|tree| {
                if tree.is_ggf { ggf::read(&tree) } else { sgf::read(&tree, number) }
            }),
            Line::Json(_) => json::read(lines),
            Line::PgnTag => pgn::read(lines),
            Line::TableRow(row) => row.map_err(|fault| fault.at(number)),
            Line::Debris(text) => Err(Fault::Debris(text).at(number)),
            remark => return self.note(remark, caption).err().map(|fault| Err(fault.at(number))),
        };
        self.latest = Layout::Other;
        Some(found)
    }

    /// Takes `line` if it is the awaited one, and tells whether it would have changed the record.
    fn take_late(
        &mut self,
        line: &Line,
        awaited: Awaited,
        lines: &mut Lines<impl Read>,
    ) -> Option<bool> {
        match (line, awaited) {
            (Line::Labels, Awaited::Labels) => {
                Labels::read(lines);
                Some(true)
            }
            (Line::Prose(remarks) | Line::Comment(remarks), Awaited::Turn(taken)) => {
                let stated = remarks.stated?;
                self.latest = Layout::Other;
                Some(stated != taken)
            }
            _ => None,
        }
    }

    /// Takes in a line that begins no game. `caption` is what the lines before it have said.
    fn note(&mut self, remark: Line, caption: Remarks) -> Result<(), Fault> {
        self.has_prose |= !matches!(remark, Line::Filler | Line::Comment(_));
        self.has_labels_on_top |= matches!(remark, Line::Labels) && !self.has_begun;
        self.context.caption = caption;
        match (remark, self.latest) {
            (Line::TableHeader(columns), _) => self.context.table = Some(columns),
            (Line::Prose(Remarks { stated: None, .. }), Layout::BoardLine(_))
            | (Line::Labels | Line::Moves(_) | Line::Result(_), Layout::BoardLine(_)) => {
                return Err(Fault::StrayText);
            }
            (Line::Prose(remarks) | Line::Comment(remarks), _) => {
                self.context.caption = remarks.and(caption);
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
        let BoardLine { record, remarks, without_side } =
            board.map_err(|fault| fault.at(lines.number()))?;
        let mut game = OpenGame::from_board(record, remarks, without_side);
        if game.record.move_scores.is_empty() {
            self.extend(&mut game, lines);
        }
        if self.latest != Layout::Other {
            self.latest = Layout::BoardLine(Some(game.record.position()));
        }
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
        if mem::take(&mut self.is_split_doubtful) {
            game.record.doubt(Doubt::NewGame);
        }
        let labels = mem::take(&mut self.labels);
        game.extend(moves, lines.number());
        self.extend(&mut game, lines);
        labels.describe(&mut game.record);
        if self.tally.is_surely_list() && game.lines_of_moves() == 2 && !game.is_over() {
            game.record.doubt(Doubt::Continued);
        }
        self.tally.count(game.is_wrapped());
        self.latest = if game.is_wrapped() { Layout::Other } else { Layout::OneLine };
        game.close()
    }

    fn read_grid(
        &mut self,
        first_row: Row,
        caption: Remarks,
        lines: &mut Lines<impl Read>,
    ) -> Option<Found> {
        let number = lines.number();
        let mut rows = vec![first_row];
        while rows.len() < 8
            && let Some(line) = self.classify_next(lines)
        {
            match line {
                Line::GridRow(row) => rows.push(row),
                Line::Filler | Line::Comment(_) => {}
                other => {
                    self.upcoming = Some(other);
                    break;
                }
            }
            lines.consume_line();
        }
        let mut game = match grid::assemble(rows) {
            Ok(Grid::Rule) => {
                self.context.caption = caption;
                return None;
            }
            Ok(Grid::Sheet(game)) => {
                let mut record = Record::new(game);
                mem::take(&mut self.labels).describe(&mut record);
                OpenGame::new(record)
            }
            Ok(Grid::Diagram(discs, beside)) => {
                let remarks = beside.and(caption);
                let position = discs.with_turn(remarks.turn().unwrap_or(Color::Black));
                OpenGame::from_board(position.into(), remarks, Doubt::NoSide)
            }
            Err(fault) => return Some(Err(fault.at(number))),
        };
        self.latest = Layout::Other;
        self.extend(&mut game, lines);
        Some(game.close())
    }

    /// Gives `game` the lines that belong to it: more moves, its result, its labels, or its side to
    /// move.
    fn extend(&mut self, game: &mut OpenGame, lines: &mut Lines<impl Read>) {
        let is_board_line = matches!(self.latest, Layout::BoardLine(_));
        let mut takes_labels = !self.has_labels_on_top;
        let (mut follows_gap, mut has_gap_since_moves) = (false, false);
        // Zebra writes a board, its side to move and a third line that may say anything.
        let mut is_third_line = false;
        // Whoever feeds a pipe may wait for the answer to a complete line before sending the next.
        while lines.is_ready() || !(is_board_line || game.is_over()) {
            let Some(line) = self.classify_next(lines) else { return };
            let is_free_text = mem::take(&mut is_third_line);
            match line {
                Line::Moves(moves) => {
                    if !self.is_sequel(&moves, game, has_gap_since_moves, lines) {
                        self.upcoming = Some(Line::Moves(moves));
                        return;
                    }
                    game.is_spaced_out |= mem::take(&mut has_gap_since_moves) && game.has_moves();
                    game.extend(&moves, lines.number());
                }
                Line::Result(result) if game.has_moves() => game.interrupt(Some(result)),
                Line::Labels if game.has_moves() && takes_labels => {
                    Labels::read(lines).describe(&mut game.record);
                    game.interrupt(None);
                    takes_labels = false;
                    continue;
                }
                Line::Prose(_) if is_free_text => {}
                Line::Prose(remarks) if !is_board_line => {
                    game.interrupt(None);
                    self.pass_on(remarks, game, follows_gap);
                }
                Line::Prose(remarks @ Remarks { stated: Some(_), .. })
                    if game.hear(remarks, follows_gap) =>
                {
                    (self.latest, is_third_line) = (Layout::Other, true);
                }
                Line::Comment(remarks) => self.pass_on(remarks, game, follows_gap),
                Line::Filler => (follows_gap, has_gap_since_moves) = (true, true),
                other => {
                    self.upcoming = Some(other);
                    return;
                }
            }
            lines.consume_line();
        }
        self.awaited = if game.is_turn_open() {
            Some(Awaited::Turn(game.record.position().turn()))
        } else {
            (game.has_moves() && takes_labels).then_some(Awaited::Labels)
        };
    }

    fn is_sequel(
        &mut self,
        moves: &MoveLine,
        game: &OpenGame,
        follows_gap: bool,
        lines: &mut Lines<impl Read>,
    ) -> bool {
        match game.relation(moves, self.latest == Layout::OneLine) {
            Relation::Sequel => true,
            Relation::NewGame => false,
            Relation::Either { joined, apart } => {
                let evidence = self.tally.weigh(joined, apart, lines);
                let decision = game.decide(moves, evidence, follows_gap);
                self.is_split_doubtful = decision.is_none() && !self.expects_one;
                decision.unwrap_or(self.expects_one)
            }
        }
    }

    /// Offers a remark to the game above it, and otherwise keeps it for the next board.
    fn pass_on(&mut self, remarks: Remarks, game: &mut OpenGame, follows_gap: bool) {
        // Right below its moves, `White wins` speaks of the game.
        let is_comment_on_game = game.has_moves() && !follows_gap && remarks.stated.is_none();
        if !game.hear(remarks, follows_gap) && !is_comment_on_game {
            self.context.caption = remarks.and(self.context.caption);
        }
    }
}

/// Reads one of the games or boards that share a line.
fn read_item(item: &str, number: u64) -> Found {
    let game = match board_line::parse(item, Remarks::default()) {
        Some(board) => {
            let board = board.map_err(|fault| fault.at(number))?;
            OpenGame::from_board(board.record, board.remarks, board.without_side)
        }
        None => {
            let mut game = OpenGame::new(Record::default());
            let moves = MoveLine::scan(item);
            if moves.likeness < Likeness::Doubtful {
                return Err(Fault::unexpected("moves", item).at(number));
            }
            game.extend(&moves, number);
            game
        }
    };
    game.close().map(|record| record.starting_on(number))
}
