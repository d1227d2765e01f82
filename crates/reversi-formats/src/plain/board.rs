//! The 64 squares and the side to move, in all their spellings.

use reversi_core::{Bitboard, Color, Position};

use super::remark::Remarks;
use super::tokens::begins_with_square;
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

/// The symbols in which a board is written.
#[derive(Clone, Copy, PartialEq)]
enum Alphabet {
    /// `X` or `*`, and `O`.
    Shapes,
    /// `B` and `W`.
    Initials,
    /// `0` for Black and `1` for White.
    Digits,
    /// A zero stands for the O that it looks like.
    ZeroForWhite,
}

impl Alphabet {
    fn of(squares: &str) -> Result<Self, Fault> {
        let has_letter_for = |color| {
            squares
                .bytes()
                .any(|symbol| !symbol.is_ascii_digit() && color_of(symbol) == Some(color))
        };
        let has_digits = squares.contains(['0', '1']);
        match Color::ALL.map(has_letter_for) {
            _ if !has_digits && squares.contains(['B', 'b', 'W', 'w']) => Ok(Self::Initials),
            _ if !has_digits => Ok(Self::Shapes),
            [false, false] => Ok(Self::Digits),
            [true, false] if !squares.contains('1') => Ok(Self::ZeroForWhite),
            _ => Err(Fault::unexpected("discs in letters or in digits, not both", squares)),
        }
    }

    fn color_of(self, symbol: u8) -> Option<Color> {
        match (self, symbol) {
            (Self::Digits, _) => color_of(symbol),
            (Self::ZeroForWhite, b'0') => Some(Color::White),
            (_, b'0' | b'1') => None,
            _ => color_of(symbol),
        }
    }

    fn has_letter(self, letter: u8) -> bool {
        self != Self::Digits && b"BbWw".contains(&letter) == (self == Self::Initials)
    }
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
    let alphabet = Alphabet::of(squares)?;
    let symbols = squares.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let discs = symbols.map(|symbol| alphabet.color_of(symbol)).collect();
    let (turn, rest) =
        split_turn(rest, alphabet).map_or((None, rest), |(turn, rest)| (Some(turn), rest));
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
    match split_turn(text, Alphabet::Digits).or_else(|| split_turn(text, Alphabet::Shapes)) {
        Some((_, rest)) => {
            !rest.starts_with(['-', '.', '_', '*']) && split_turn(rest, Alphabet::Shapes).is_none()
        }
        None => begins_with_square(text),
    }
}

/// Splits off the side to move: a disc's symbol, or the name of its colour.
fn split_turn(text: &str, alphabet: Alphabet) -> Option<(Color, &str)> {
    let text = text.trim_start_matches([' ', '\t', '\n', ',', ';', '"']);
    let ends_word =
        |rest: &str| !rest.starts_with(char::is_alphanumeric) || begins_with_square(rest);
    if let Some((name, rest)) = text.split_at_checked(5)
        && let Ok(color) = name.parse()
    {
        // A remark such as `White moved last` or `White wins by 4` has to be read whole.
        let is_turn = ends_word(rest)
            && !tells_result(rest)
            && Remarks::read(text).turn() != Some(Color::opponent(color));
        return is_turn.then_some((color, rest));
    }
    let symbol = *text.as_bytes().first()?;
    let (color, rest) = (alphabet.color_of(symbol)?, &text[1..]);
    let opens_title = symbol.is_ascii_alphabetic() && is_title(rest, alphabet.has_letter(symbol));
    (ends_word(rest) && !opens_title).then_some((color, rest))
}

/// Whether `rest` goes on from a colour to say how the game ends for it.
fn tells_result(rest: &str) -> bool {
    const WORDS_OF_RESULT: [&str; 12] = [
        "wins", "win", "won", "winning", "loses", "lose", "lost", "losing", "draws", "draw",
        "leads", "ahead",
    ];
    let clause = rest.split([',', ';', ':', '%', '#']).next().unwrap_or_default().to_lowercase();
    let mut words = clause.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let verb = words.find(|word| !matches!(*word, "is" | "has" | "can" | "will" | "should"));
    verb.is_some_and(|verb| WORDS_OF_RESULT.contains(&verb))
}

/// Whether `rest` goes on from a letter as a title does: `X-square trap`, `O'Hara`, `B team`. Before
/// a space, a letter that the board itself uses is taken for the side.
fn is_title(rest: &str, is_letter_of_board: bool) -> bool {
    let text = rest.trim_start_matches([' ', '-', '.', '_', '\'', '’']);
    let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase();
    match word.as_str() {
        "" | "s" | "is" | "to" | "turn" | "moves" | "plays" | "pa" | "ps" | "pass" => false,
        "square" | "squares" => true,
        _ => !(begins_with_square(text) || (is_letter_of_board && rest.starts_with(' '))),
    }
}
