//! The two pictures of a board, in which scripts look for certain lines.

use std::time::Duration;

use reversi_core::{Color, Game, Position, Square};

use super::table;

const FILES: &str = "  A B C D E F G H";

/// The console's ten lines: the discs, the state of the game, and the number of each move. The times
/// are in the order of [`Color::ALL`].
pub(super) fn of_game(game: &Game, times: [Duration; 2]) -> String {
    let position = game.position();
    let [black_time, white_time] = times.map(|time| format!("{:>16}", table::time(time)));
    let [black, white] = Color::ALL.map(|color| {
        let (discs, moves) = counts(position, color);
        format!("{discs:4} discs {moves:3} moves")
    });
    let (stage, side) = match position.outcome() {
        None => (
            format!(" ply {:2} ({:2} empties)", game.moves().len() + 1, empties(position)),
            format!("   {}'s turn ({})", side(position.turn()), mark(position.turn())),
        ),
        Some(outcome) => (
            "      Game over".to_owned(),
            (outcome.winner())
                .map_or("         draw".to_owned(), |winner| format!("      {} won", side(winner))),
        ),
    };
    let remarks = [&black_time, &black, "", &stage, &side, "", &white, &white_time];

    let cell = |square: &Square| match game.start().disc_at(*square) {
        Some(Color::Black) => "##|".to_owned(),
        Some(Color::White) => "()|".to_owned(),
        None => {
            let mut placed = game.moves().iter().filter_map(|played| played.square());
            let number = placed.position(|placed| placed == *square);
            number.map_or("  |".to_owned(), |index| format!("{:2}|", index + 1))
        }
    };
    let rows = ranks(position).zip(remarks).map(|((rank, squares, discs), remark)| {
        let numbers: String = squares.iter().map(cell).collect();
        format!("{discs} {remark:23}{rank} |{numbers} {rank}\n")
    });
    let edge = |color| format!("{FILES}            {color}            A  B  C  D  E  F  G  H\n");
    format!("{}{}{}", edge("BLACK"), rows.collect::<String>(), edge("WHITE"))
}

/// The ten lines above a problem's own table.
pub(super) fn of_problem(position: Position) -> String {
    let [black, white] = Color::ALL.map(|color| {
        let (discs, moves) = counts(position, color);
        format!(" {}: discs = {discs:2}    moves = {moves:2}", mark(color))
    });
    let turn = format!(" {} to move", mark(position.turn()));
    let (empties, ply) = (empties(position), 61_u32.saturating_sub(empties(position)));
    let stage = format!("  empties = {empties:2}      ply = {ply:2}");
    let remarks = ["", &turn, "", &black, &white, &stage, "", ""];
    let rows = ranks(position).zip(remarks).map(|((.., discs), remark)| discs + remark + "\n");
    format!("{FILES}\n{}{FILES}\n", rows.collect::<String>())
}

/// Each rank's number, its squares, and its discs as `1 - . O * - - - - 1`.
fn ranks(position: Position) -> impl Iterator<Item = (usize, Vec<Square>, String)> {
    let legal = position.legal_squares();
    let picture = move |&square: &Square| match position.disc_at(square) {
        Some(color) => [' ', mark(color)],
        None => [' ', if legal.contains(square) { '.' } else { '-' }],
    };
    (1..=8).map(move |rank| {
        let squares: Vec<_> = (0..8).filter_map(|column| Square::new(column, rank - 1)).collect();
        let discs: String = squares.iter().flat_map(picture).collect();
        (rank, squares, format!("{rank}{discs} {rank}"))
    })
}

/// A side's discs and legal moves.
fn counts(position: Position, color: Color) -> (u32, u32) {
    (position.discs(color).len(), position.legal_squares_for(color).len())
}

fn empties(position: Position) -> u32 {
    position.empty_squares().len()
}

fn mark(color: Color) -> char {
    if color == Color::Black { '*' } else { 'O' }
}

fn side(color: Color) -> &'static str {
    if color == Color::Black { "Black" } else { "White" }
}
