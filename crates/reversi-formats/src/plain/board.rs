//! The 64 squares and the side to move, in all their spellings.

use reversi_core::{Bitboard, Color, Position, Square};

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

/// Splits after the 64th square. The squares may come in groups, with white space between.
fn split_squares(text: &str) -> Result<(&str, &str), Fault> {
    let group_length = |text: &str| text.bytes().take_while(|&byte| is_symbol(byte)).count();
    let is_spaced_out = group_length(text) == 1;
    let (mut count, mut end) = (0, 0);
    while count < 64 {
        let rest = &text[end..];
        let may_follow_squares = |c: char| c.is_whitespace() || ",;:\"]".contains(c);
        if group_length(rest) == 0 && rest.starts_with(|c| !may_follow_squares(c)) {
            let found = rest.split_whitespace().next().unwrap_or_default();
            return Err(Fault::unexpected("X, O or - on every square", found));
        }
        let group = rest.trim_ascii_start();
        let length = group_length(group);
        // A lone symbol is the side to move, which must not make up for a missing square.
        if length == 0 || (length == 1 && !is_spaced_out) {
            return Err(Fault::BoardLength(count));
        }
        count += length;
        end = text.len() - group.len() + length;
    }
    let (squares, rest) = text.split_at(end - (count - 64));
    if count == 64 || is_joined_on(rest) {
        Ok((squares, rest))
    } else {
        Err(Fault::BoardLength(count))
    }
}

/// Whether symbols right after the 64th are the side to move or a move in column b, not squares.
fn is_joined_on(text: &str) -> bool {
    match split_turn(text, true) {
        Some((_, rest)) => {
            !rest.starts_with(['-', '.', '_', '*']) && split_turn(rest, false).is_none()
        }
        None => text.get(..2).is_some_and(|name| name.parse::<Square>().is_ok()),
    }
}

/// Splits off the side to move: a disc's symbol, or the name of its colour.
fn split_turn(text: &str, uses_digits: bool) -> Option<(Color, &str)> {
    let text = text.trim_start_matches([' ', '\t', '\n', ',', ';', '"']);
    if let Some(color) = text.get(..5).and_then(|name| name.parse().ok()) {
        return Some((color, &text[5..]));
    }
    let (&symbol, next) = text.as_bytes().split_first()?;
    let stands_alone = match next {
        _ if symbol.is_ascii_digit() && !uses_digits => false,
        [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..] | [] => true,
        [next, ..] => !next.is_ascii_alphanumeric(),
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
        [side, "to", "move" | "play", ..] | [side, "turn" | "plays" | "moves", ..]
            if color(side).is_some() =>
        {
            color(side)
        }
        ["to", "move" | "play", side, ..] | ["turn" | "next", side, ..] => color(side),
        _ => None,
    })
}
