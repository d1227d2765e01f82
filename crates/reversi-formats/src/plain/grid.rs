//! Boards drawn over eight lines: diagrams of discs, and score sheets of move numbers.

use reversi_core::{Bitboard, Color, Game, Position};

use super::board::Discs;
use super::remark::Remarks;
use super::row::{Cell, Row};
use crate::error::Fault;
use crate::replay;

/// What a run of rows turns out to be.
pub(crate) enum Grid {
    Diagram(Discs, Remarks),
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
    if rows[7].cells.len() == 9 && rows[7].remarks.stated.is_some() {
        rows[7].cells.pop();
    }
    let remarks = rows.iter().map(|row| row.remarks).fold(Remarks::default(), Remarks::and);
    rows.sort_by_key(|row| row.label);
    let is_unlabelled = rows.iter().all(|row| row.label.is_none());
    if !is_unlabelled && !rows.iter().map(|row| row.label).eq((1..=8).map(Some)) {
        return Err(Fault::Missing("a square or a row number"));
    }
    let cells: Vec<Cell> = rows.into_iter().flat_map(|row| row.cells).collect();
    match cells.iter().filter_map(|cell| cell.number()).max() {
        _ if cells.len() != 64 => Err(Fault::BoardLength(cells.len())),
        Some(last_move) => replay_sheet(&cells, last_move).map(Grid::Sheet),
        None => read_discs(&cells).map(|discs| Grid::Diagram(discs, remarks)),
    }
}

fn read_discs(cells: &[Cell]) -> Result<Discs, Fault> {
    let has = |cell| cells.contains(&cell);
    if has(Cell::Blank) && has(Cell::Empty) {
        return Err(Fault::BlankSquares);
    }
    let zero = match (has(Cell::Disc(Color::White)), has(Cell::Empty) && has(Cell::Zero)) {
        (false, _) => Some(Color::White).filter(|_| has(Cell::Disc(Color::Black))),
        (true, false) => None,
        (true, true) => return Err(Fault::unexpected("O for White or - for empty", "0")),
    };
    Ok(cells.iter().map(|&cell| if cell == Cell::Zero { zero } else { cell.disc() }).collect())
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
