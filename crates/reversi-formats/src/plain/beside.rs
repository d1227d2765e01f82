//! Finds the title before a line's moves and the remark after them, either of which may name squares.

use reversi_core::{Position, Square};

use super::list::end_of;
use super::tokens::{Piece, Token, has_adjacent_squares};

/// Turns the squares of a title or remark into words. Returns the first that a remark named.
pub(super) fn set_apart<'a>(line: &'a str, pieces: &mut [Piece<'a>]) -> Option<Square> {
    if !pieces.iter().any(is_word) {
        return None;
    }
    let begins_field = |pieces: &[Piece], index: usize| {
        let gap_start = index.checked_sub(1).map_or(0, |before| pieces[before].span.end);
        line[gap_start..pieces[index].span.start].contains(['|', '\t', ';', '='])
    };
    let is_joined = |piece: &Piece| has_adjacent_squares(&line[piece.span.clone()]);
    let begins_row =
        |index: usize| pieces[index..].iter().take(2).filter(|it| is_move(it)).count() == 2;
    // Prose names squares one at a time, so the moves are the first that stand together.
    let first = (0..pieces.len()).find(|&index| {
        (is_move(&pieces[index]) && is_joined(&pieces[index]))
            || (begins_row(index) && (index == 0 || begins_field(pieces, index)))
    })?;

    if let Some(last_word) = pieces[..first].iter().rposition(is_word) {
        let opens_game = matches!(&pieces[first].token, Token::Moves(moves) if end_of(Position::START, moves).is_some());
        if opens_game || begins_field(pieces, first) {
            pieces[..first].iter_mut().for_each(|piece| demote(line, piece));
        } else if pieces[last_word..first].iter().any(is_move) {
            return None;
        }
    }

    let word = first + pieces[first..].iter().position(is_word)?;
    let field = (first + 1..=word).rfind(|&index| begins_field(pieces, index));
    // In `f5d6 | E6 branch` the remark begins with a square.
    let start = field.filter(|&field| {
        is_joined(&pieces[first]) && word == field + 1 && !is_joined(&pieces[field])
    });
    let is_remark = start.is_some()
        || field == Some(word)
        || (is_joined(&pieces[first]) && !pieces[word..].iter().any(is_joined));
    let remark = pieces.get_mut(start.unwrap_or(word)..).filter(|_| is_remark)?;
    let named = remark.iter().find_map(|piece| match &piece.token {
        Token::Moves(moves) => moves.first()?.square(),
        _ => None,
    });
    remark.iter_mut().for_each(|piece| demote(line, piece));
    named
}

fn is_word(piece: &Piece) -> bool {
    matches!(piece.token, Token::Word(_))
}

fn is_move(piece: &Piece) -> bool {
    matches!(piece.token, Token::Moves(_) | Token::Garbled(_))
}

fn demote<'a>(line: &'a str, piece: &mut Piece<'a>) {
    if is_move(piece) {
        piece.token = Token::Word(&line[piece.span.clone()]);
    }
}
