//! Cuts a line into moves, numbers and words.

use std::ops::Range;

use reversi_core::{Color, Move, Square};

use crate::replay;

/// No line of a game has more. The rest counts as unreadable, so that a long line takes little memory.
const MAX_PIECES: usize = 1 << 14;

pub(super) enum Token<'a> {
    Moves(Vec<Move>),
    /// Letters and digits that were meant as moves, such as `f9` or `f5d6c`.
    Garbled(&'a str),
    Word(&'a str),
    /// A move number or a result.
    Number(&'a str),
    /// A comment on the move before it, without its marks.
    Aside(&'a str),
}

/// A token and where it stands in its line.
pub(super) struct Piece<'a> {
    pub(super) token: Token<'a>,
    pub(super) span: Range<usize>,
}

pub(super) fn pieces(line: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut rest, mut follows_move) = (Vec::new(), line, false);
    while let Some((token, length)) = next_token(&mut rest, follows_move) {
        follows_move |= matches!(token, Token::Moves(_));
        let end = line.len() - rest.len();
        if pieces.len() == MAX_PIECES {
            pieces.push(Piece { token: Token::Garbled("..."), span: end - length..end });
            break;
        }
        pieces.push(Piece { token, span: end - length..end });
    }
    pieces
}

/// Takes the next token off `rest`, and gives its length too.
fn next_token<'a>(rest: &mut &'a str, follows_move: bool) -> Option<(Token<'a>, usize)> {
    loop {
        let text = *rest;
        let length_of =
            |belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
        let (length, token) = match text.as_bytes() {
            [] => return None,
            [b'%' | b'#', ..] | [b'/', b'/', ..] if follows_move => {
                (text.len(), Some(Token::Aside(text.trim_start_matches(['%', '#', '/']))))
            }
            [b'(' | b'{', ..] if follows_move => match text.find([')', '}']) {
                Some(end) => (end + 1, Some(Token::Aside(&text[1..end]))),
                None => (text.len(), Some(Token::Garbled(text))),
            },
            [b'-', b'-', b'-', ..] => (length_of(|c| c == '-'), None),
            [b'-', b'-', ..] => (2, Some(Token::Moves(vec![Move::Pass]))),
            [b'B' | b'W', b'+', ..] => {
                let length = length_of(|c| c.is_ascii_alphanumeric() || "+.".contains(c));
                (length, Some(Token::Number(&text[..length])))
            }
            [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..] => {
                let run = &text[..length_of(|c| c.is_ascii_digit() || "+-./:".contains(c))];
                // In `30.--` the pass is left for the next token.
                let number = run.strip_suffix("--").unwrap_or(run);
                (number.len(), Some(Token::Number(number)))
            }
            _ => match length_of(char::is_alphanumeric) {
                0 => (text.chars().next()?.len_utf8(), None),
                length => (length, classify(&text[..length], &text[length..])),
            },
        };
        *rest = &text[length..];
        if let Some(token) = token {
            return Some((token, length));
        }
    }
}

fn classify<'a>(word: &'a str, after: &str) -> Option<Token<'a>> {
    if let (moves, "") = split_moves(word) {
        return Some(Token::Moves(moves));
    }
    let is_near_square =
        matches!(word.as_bytes(), [_, b'0'..=b'9'] | [_, b'0'..=b'9', b'0'..=b'9']);
    let is_label = after.starts_with(':');
    if has_adjacent_squares(word) || (!is_label && (is_near_square || begins_with_square(word))) {
        Some(Token::Garbled(word))
    } else if word.parse::<Color>().is_ok() && (is_label || begins_with_square(after.trim_start()))
    {
        // The rules tell whose move it is.
        None
    } else {
        Some(Token::Word(word))
    }
}

/// The moves that a word begins with, and the rest of it.
pub(super) fn split_moves(mut word: &str) -> (Vec<Move>, &str) {
    let mut moves = Vec::new();
    // `pass` must be tried before `pa`.
    while let Some((played, rest)) = [4, 2].into_iter().find_map(|length| {
        let (name, rest) = word.split_at_checked(length)?;
        Some((replay::parse_move(name)?, rest))
    }) {
        moves.push(played);
        word = rest;
    }
    (moves, word)
}

pub(super) fn begins_with_square(text: &str) -> bool {
    text.get(..2).is_some_and(|name| name.parse::<Square>().is_ok())
}

pub(super) fn has_adjacent_squares(word: &str) -> bool {
    let is_square = |name: &[u8]| matches!(name, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    word.as_bytes().windows(4).any(|pair| pair.chunks(2).all(is_square))
}

/// Whether a line of moves was wrapped between the letter and the digit of a square.
pub(crate) fn is_cut_in_square(line: &str) -> bool {
    let Some(before) = line.trim_end().strip_suffix(|c| matches!(c, 'a'..='h' | 'A'..='H')) else {
        return false;
    };
    let is_moves = |word: &str| split_moves(word).1.is_empty();
    let mut words = before.split(|c: char| !c.is_alphanumeric());
    // A lone letter may be a side to move or a column's heading, unless the line has only moves besides.
    words.all(|word| is_moves(word.trim_start_matches(|c: char| c.is_ascii_digit())))
}
