//! The `FEN` tag, which gives a set-up position.

use reversi_core::{Bitboard, Color, Position, Square};

use crate::plain::board::Discs;

/// Reads Edax's FEN, which lists row 8 first. Other letters go with other row orders, so a FEN
/// that uses them is refused.
pub(super) fn parse(text: &str) -> Option<Position> {
    let mut fields = text.split_whitespace();
    let rows: [&str; 8] = fields.next()?.rsplit('/').take(9).collect::<Vec<_>>().try_into().ok()?;
    let mut discs = Discs::default();
    for (row, symbols) in rows.into_iter().enumerate() {
        let mut column = 0;
        for symbol in symbols.chars() {
            let square = Square::new(column, row)?;
            match symbol {
                'p' => discs.put(square.into(), Some(Color::Black)),
                'P' => discs.put(square.into(), Some(Color::White)),
                '1'..='8' => {}
                _ => return None,
            }
            column += symbol.to_digit(10).unwrap_or(1) as usize;
        }
        if column != 8 {
            return None;
        }
    }
    Some(discs.with_turn(fields.next()?.parse().ok()?))
}

pub(super) fn spell(position: Position) -> String {
    let symbols = Bitboard::FULL.into_iter().map(|square| match position.disc_at(square) {
        Some(Color::Black) => "p",
        Some(Color::White) => "P",
        None => "-",
    });
    let rows: Vec<String> = symbols.collect::<Vec<_>>().rchunks(8).map(<[_]>::concat).collect();
    let board = (1..=8)
        .rfold(rows.join("/"), |board, run| board.replace(&"-".repeat(run), &run.to_string()));
    format!("{board} {} - - 0 1", if position.turn() == Color::Black { 'b' } else { 'w' })
}
