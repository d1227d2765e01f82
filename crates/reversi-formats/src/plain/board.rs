//! The 64 squares and the side to move, in all their spellings.

use reversi_core::{Bitboard, Color, Position};

use crate::error::Fault;

/// The discs of a position whose side to move may not be known yet.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Discs {
    black: Bitboard,
    white: Bitboard,
}

impl Discs {
    pub(crate) fn put(&mut self, squares: Bitboard, disc: Option<Color>) {
        self.black &= !squares;
        self.white &= !squares;
        match disc {
            Some(Color::Black) => self.black |= squares,
            Some(Color::White) => self.white |= squares,
            None => {}
        }
    }

    pub(crate) fn with_turn(self, turn: Color) -> Position {
        Position::new(self.black, self.white, turn).expect("`put` keeps the colours apart")
    }
}

impl From<Position> for Discs {
    fn from(position: Position) -> Self {
        Self { black: position.discs(Color::Black), white: position.discs(Color::White) }
    }
}

/// Fills the squares from a1 on.
impl FromIterator<Option<Color>> for Discs {
    fn from_iter<I: IntoIterator<Item = Option<Color>>>(contents: I) -> Self {
        let mut discs = Self::default();
        for (square, disc) in Bitboard::FULL.into_iter().zip(contents) {
            discs.put(square.into(), disc);
        }
        discs
    }
}

/// The colour of the disc that `symbol` stands for.
pub(crate) fn color_of(symbol: u8) -> Option<Color> {
    match symbol {
        b'X' | b'x' | b'*' | b'B' | b'b' | b'0' => Some(Color::Black),
        b'O' | b'o' | b'W' | b'w' | b'1' => Some(Color::White),
        _ => None,
    }
}

pub(crate) fn is_symbol(symbol: u8) -> bool {
    matches!(symbol, b'-' | b'.' | b'_') || color_of(symbol).is_some()
}

/// A board as written, with the text that follows it.
pub(crate) struct Board<'a> {
    pub(crate) discs: Discs,
    pub(crate) turn: Option<Color>,
    pub(crate) rest: &'a str,
}

/// Reads the squares that `text` begins with, and the side to move if it follows.
pub(crate) fn parse(text: &str) -> Result<Board<'_>, Fault> {
    let (squares, rest) = split_squares(text)?;
    let symbols = || squares.bytes().filter(|byte| !byte.is_ascii_whitespace());
    // Beside letters, a zero is more likely a mistyped O than one program's mark for Black.
    let uses_digits = squares.bytes().any(|symbol| symbol.is_ascii_digit());
    if uses_digits && symbols().any(|symbol| symbol.is_ascii_alphabetic() || symbol == b'*') {
        return Err(Fault::unexpected("discs in letters or in digits, not both", squares));
    }
    let discs = symbols().map(color_of).collect();
    let (turn, rest) =
        split_turn(rest, uses_digits).map_or((None, rest), |(turn, rest)| (Some(turn), rest));
    Ok(Board { discs, turn, rest })
}

/// Reads a text that is nothing but the squares and the side to move.
pub(crate) fn parse_position(text: &str) -> Result<Position, Fault> {
    match parse(text.trim())? {
        Board { discs, turn: Some(turn), rest: "" } => Ok(discs.with_turn(turn)),
        Board { turn: Some(_), rest, .. } => Err(Fault::unexpected("the end of the board", rest)),
        Board { rest, .. } => Err(Fault::unexpected("the side to move", rest)),
    }
}

/// Reads GGF's form, which begins with the board's size.
pub(crate) fn parse_sized(text: &str) -> Result<Position, Fault> {
    match text.trim().split_once(char::is_whitespace) {
        Some(("8", position)) => parse_position(position),
        Some((size, _)) if size.parse::<u8>().is_ok() => Err(Fault::BoardSize(size.into())),
        _ => Err(Fault::unexpected("a size, the squares and the side to move", text)),
    }
}

/// Splits after the 64th square.
///
/// The squares must come in groups of one size. If they were merely counted, a board that lacks a
/// square would silently take its side to move for h8.
fn split_squares(text: &str) -> Result<(&str, &str), Fault> {
    let group_length = |text: &str| text.bytes().take_while(|&byte| is_symbol(byte)).count();
    let width = group_length(text);
    let (mut count, mut rest) = (0, text);
    loop {
        let length = group_length(rest);
        let (group, after) = rest.split_at(length);
        if count + length >= 64 && (length >= width || count == 0) {
            let (surplus, rest) = (count + length - 64, &rest[64 - count..]);
            // The side to move may be joined on, and a first move in column b after that.
            let has_own_turn = after.starts_with(' ') && split_turn(after, false).is_some();
            let is_joined_on = split_turn(rest, true).is_some() || rest.starts_with(['b', 'B']);
            if surplus == 0
                || (surplus <= 3 && is_joined_on && !has_own_turn && !is_two_discs(rest))
            {
                return Ok((&text[..text.len() - rest.len()], rest));
            }
        }
        count += group.len();
        if after.starts_with(char::is_alphanumeric) {
            let found = after.split_whitespace().next().unwrap_or_default();
            return Err(Fault::unexpected("X, O or - on every square", found));
        }
        rest = after.trim_ascii_start();
        let next_length = group_length(rest);
        if next_length == 0 || count >= 64 || (next_length == 1 && width > 1) {
            return Err(Fault::BoardLength(count));
        }
    }
}

/// Whether `text` begins with two symbols that are not a side to move and a move, as `Xb3` is.
fn is_two_discs(text: &str) -> bool {
    let is_square = |at: usize| {
        text.get(at..at + 2).is_some_and(|name| name.parse::<reversi_core::Square>().is_ok())
    };
    text.as_bytes().get(1).copied().is_some_and(is_symbol) && !is_square(0) && !is_square(1)
}

/// Splits off the side to move: a disc's symbol, or the name of its colour.
fn split_turn(text: &str, uses_digits: bool) -> Option<(Color, &str)> {
    let text = text.trim_start_matches([' ', '\t', '\n', ',', ';', '"']);
    if let Some(color) = text.get(..5).and_then(|name| name.parse().ok()) {
        return Some((color, &text[5..]));
    }
    let (symbol, next) = match *text.as_bytes() {
        [symbol, ref next @ ..] if uses_digits || !symbol.is_ascii_digit() => (symbol, next),
        _ => return None,
    };
    let stands_alone = match next {
        [_, row, ..] if next[0].is_ascii_alphabetic() && row.is_ascii_digit() => true,
        [next, ..] => !next.is_ascii_alphanumeric(),
        [] => true,
    };
    color_of(symbol).filter(|_| stands_alone).map(|color| (color, &text[1..]))
}

/// The side that a remark puts on turn, as in `White to move`, `* to play` or `Turn: black`.
pub(crate) fn announced_turn(remark: &str) -> Option<Color> {
    const MAX_WORDS: usize = 64;
    let remark = remark.to_ascii_lowercase();
    let words: Vec<&str> = (remark.split(|c: char| !c.is_alphanumeric() && c != '*'))
        .filter(|word| !matches!(*word, "" | "s" | "is"))
        .take(MAX_WORDS)
        .collect();
    let color = |word: &str| match word.as_bytes() {
        [symbol] if !symbol.is_ascii_digit() => color_of(*symbol),
        _ => word.parse().ok(),
    };
    if let [word] = words[..] {
        return color(word);
    }
    (0..words.len()).find_map(|start| match words[start..] {
        [side, "to", "move" | "play", ..] | [side, "turn" | "plays", ..]
            if color(side).is_some() =>
        {
            color(side)
        }
        ["to", "move" | "play", side, ..] | ["turn" | "next", side, ..] => color(side),
        _ => None,
    })
}
