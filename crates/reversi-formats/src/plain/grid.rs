//! Boards drawn over eight lines: diagrams of discs, and score sheets of move numbers.

use reversi_core::{Bitboard, Color, Game, Position};

use super::board::{self, Discs};
use crate::error::Fault;
use crate::replay;

/// No row is longer, whatever remarks stand beside it.
const MAX_ROW_BYTES: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Disc(Color),
    Number(u8),
}

impl Cell {
    fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            [] | b".." | b"--" | b"0" | b"00" => Some(Self::Empty),
            b"()" => Some(Self::Disc(Color::White)),
            b"##" | b"><" => Some(Self::Disc(Color::Black)),
            [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => text.parse().ok().map(Self::Number),
            &[symbol] if board::is_symbol(symbol) => {
                Some(board::color_of(symbol).map_or(Self::Empty, Self::Disc))
            }
            _ => None,
        }
    }

    fn disc(self) -> Option<Color> {
        if let Self::Disc(color) = self { Some(color) } else { None }
    }

    fn number(self) -> Option<u8> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

pub(crate) struct Row {
    label: Option<u8>,
    cells: Vec<Cell>,
    turn: Option<Color>,
}

impl Row {
    /// Reads eight cells, perhaps between row numbers, and the remark to their right.
    pub(crate) fn parse(line: &str) -> Option<Self> {
        if line.len() > MAX_ROW_BYTES {
            return None;
        }
        let words = split(line);
        let cells: Vec<Cell> = words.iter().map_while(|word| Cell::parse(word)).collect();
        let label =
            cells.first()?.number().filter(|label| (1..=8).contains(label) && cells.len() > 8);
        let start = usize::from(label.is_some());
        let is_closed = label.is_some() && cells.get(start + 8) == cells.first();
        let remark =
            words.get(start + 8 + usize::from(is_closed)..).filter(|_| cells.len() >= start + 8)?;
        let turn = board::announced_turn(&remark.join(" "));
        // Surplus cells are kept, to be refused, unless they open a remark such as `X to move`.
        let end = if is_closed || cells.len() < words.len() { start + 8 } else { cells.len() };
        let cells = cells[start..end].to_vec();
        Some(Self { label, cells, turn })
    }
}

/// The words of a row. Between bars a cell may be blank, and without any spacing each symbol is one.
fn split(line: &str) -> Vec<&str> {
    if let Some((left, rest)) = line.split_once('|')
        && let Some((middle, right)) = rest.rsplit_once('|')
        && left.trim().len() <= 1
        && middle.matches('|').count() == 7
    {
        let cells = middle.split('|').map(str::trim);
        return left.split_whitespace().chain(cells).chain(right.split_whitespace()).collect();
    }
    let mut words = Vec::new();
    for word in line.split([' ', '\t', '|', ',', ';']).filter(|word| !word.is_empty()) {
        let squares = word.trim_matches(|c: char| c.is_ascii_digit());
        if squares.len() == 8 && word.len() <= 10 && squares.bytes().all(board::is_symbol) {
            words.extend((0..word.len()).map(|index| &word[index..=index]));
        } else {
            words.push(word);
        }
    }
    words
}

/// What a run of rows turns out to be.
pub(crate) enum Grid {
    Diagram(Discs, Option<Color>),
    Sheet(Game),
    /// A few lines of dashes, which are only decoration.
    Rule,
}

pub(crate) fn assemble(mut rows: Vec<Row>) -> Result<Grid, Fault> {
    if rows.len() != 8 {
        let is_rule =
            |row: &Row| row.label.is_none() && row.cells.iter().all(|&cell| cell == row.cells[0]);
        return if rows.len() <= 2 && rows.iter().all(is_rule) {
            Ok(Grid::Rule)
        } else {
            Err(Fault::RowCount(rows.len()))
        };
    }
    // A lone symbol after the last row is the side to move.
    if rows[7].cells.len() == 9 && rows[7].turn.is_some() {
        rows[7].cells.pop();
    }
    let turn = rows.iter().find_map(|row| row.turn);
    rows.sort_by_key(|row| row.label);
    let is_unlabelled = rows.iter().all(|row| row.label.is_none());
    if !is_unlabelled && !rows.iter().map(|row| row.label).eq((1..=8).map(Some)) {
        return Err(Fault::Missing("a square or a row number"));
    }
    let cells: Vec<Cell> = rows.into_iter().flat_map(|row| row.cells).collect();
    match cells.iter().filter_map(|cell| cell.number()).max() {
        _ if cells.len() != 64 => Err(Fault::BoardLength(cells.len())),
        Some(last_move) => replay_sheet(&cells, last_move).map(Grid::Sheet),
        None => Ok(Grid::Diagram(cells.into_iter().map(Cell::disc).collect(), turn)),
    }
}

fn replay_sheet(cells: &[Cell], last_move: u8) -> Result<Game, Fault> {
    // Discs beyond the centre are the position from which the numbering starts.
    let marked = cells.iter().map(|cell| cell.disc()).collect::<Discs>().with_turn(Color::Black);
    let is_set_up = !(Position::START.empty_squares() & !marked.empty_squares()).is_empty();
    let mut game = Game::from(if is_set_up { marked } else { Position::START });
    for number in 1..=last_move {
        let numbered = Bitboard::FULL
            .into_iter()
            .filter(|square| cells[square.index()] == Cell::Number(number));
        match numbered.collect::<Vec<_>>()[..] {
            [square] => replay::play(&mut game, square.into())?,
            [] => return Err(Fault::SheetGap(number)),
            _ => return Err(Fault::SheetRepeat(number)),
        }
    }
    Ok(game)
}
