//! Board strings, transcripts and diagrams. The looser spellings are read by `reversi-formats`.

use alloc::string::String;
use core::{fmt, str::FromStr};

use crate::{Bitboard, Color, Game, IllegalMove, Position, Square};

fn symbol(disc: Option<Color>) -> char {
    match disc {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '-',
    }
}

fn color_of(symbol: char) -> Option<Color> {
    match symbol {
        'X' | 'x' => Some(Color::Black),
        'O' | 'o' => Some(Color::White),
        _ => None,
    }
}

/// Writes the board string.
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Bitboard::FULL {
            write!(formatter, "{}", symbol(self.disc_at(square)))?;
        }
        write!(formatter, " {}", symbol(Some(self.turn())))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Position({self})")
    }
}

/// Why text is not a board string.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The board has this many squares.
    #[error("the board has {0} squares, not 64")]
    Length(usize),
    /// A square holds an unknown symbol.
    #[error("{square} holds {found:?}, not X, O or -")]
    #[non_exhaustive]
    Symbol {
        /// The square.
        square: Square,
        /// What stands there.
        found: char,
    },
    /// The side to move is missing or unknown.
    #[error("the board must be followed by a space and X or O, the side to move")]
    Turn,
}

/// Reads a board string.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (squares, turn) = first_word(text);
        parse_position(squares, turn)
    }
}

/// The first word and the rest, both trimmed.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn parse_position(squares: &str, turn: &str) -> Result<Position, ParsePositionError> {
    let length = squares.chars().count();
    if length != 64 {
        return Err(ParsePositionError::Length(length));
    }
    let (mut black, mut white) = (Bitboard::EMPTY, Bitboard::EMPTY);
    for (square, found) in Bitboard::FULL.into_iter().zip(squares.chars()) {
        match color_of(found) {
            Some(Color::Black) => black |= square.into(),
            Some(Color::White) => white |= square.into(),
            None if found == '-' => {}
            None => return Err(ParsePositionError::Symbol { square, found }),
        }
    }
    let turn = turn.parse().ok().and_then(color_of).ok_or(ParsePositionError::Turn)?;
    Ok(Position::from_disjoint(black, white, turn))
}

/// Writes the transcript, after the board string if the game began from a set-up position.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let transcript = self.transcript();
        match self.start() {
            Position::START => formatter.write_str(&transcript),
            start if transcript.is_empty() => start.fmt(formatter),
            start => write!(formatter, "{start} {transcript}"),
        }
    }
}

/// Why text is not a game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGameError {
    /// The board string before the moves is faulty.
    #[error(transparent)]
    Start(#[from] ParsePositionError),
    /// Something other than a square stands among the moves.
    #[error("move {number} is {found:?}, not a square from a1 to h8")]
    #[non_exhaustive]
    Square {
        /// The move's place in the transcript, from 1.
        number: usize,
        /// What stands there.
        found: String,
    },
    /// A move breaks the rules.
    #[error("move {number} is illegal: {cause}")]
    #[non_exhaustive]
    Illegal {
        /// The move's place in the transcript, from 1.
        number: usize,
        /// The rule that it breaks.
        cause: IllegalMove,
    },
}

/// Reads a transcript, a board string, or a board string followed by a transcript.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let has_board = text.trim_start().starts_with(|c| c == '-' || color_of(c).is_some());
        let (start, transcript) = if has_board {
            let (squares, rest) = first_word(text);
            let (turn, transcript) = first_word(rest);
            (parse_position(squares, turn)?, transcript)
        } else {
            (Position::START, text)
        };

        let mut game = Self::from(start);
        let mut characters = transcript.chars().filter(|c| !c.is_whitespace());
        let mut number = 0;
        while let Some(column) = characters.next() {
            number += 1;
            let row = characters.next();
            let Some(square) = row.and_then(|row| Square::from_characters(column, row)) else {
                let found = [column].into_iter().chain(row).collect();
                return Err(ParseGameError::Square { number, found });
            };
            game.place(square).map_err(|cause| ParseGameError::Illegal { number, cause })?;
        }
        Ok(game)
    }
}

/// A position drawn for people; see [`Position::diagram`].
#[derive(Debug, Clone, Copy)]
pub struct Diagram(Position);

impl Position {
    /// The board drawn in ten lines of text, with dots on the legal squares.
    ///
    /// ```
    /// # use reversi_core::Position;
    /// let expected = "  a b c d e f g h
    /// 1 - - - - - - - -
    /// 2 - - - - - - - -
    /// 3 - - - . - - - -
    /// 4 - - . O X - - -
    /// 5 - - - X O . - -
    /// 6 - - - - . - - -
    /// 7 - - - - - - - -
    /// 8 - - - - - - - -
    /// X 2, O 2, black to move";
    /// assert_eq!(Position::START.diagram().to_string(), expected);
    /// ```
    pub fn diagram(self) -> Diagram {
        Diagram(self)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.0;
        let legal = position.legal_squares();
        formatter.write_str("  a b c d e f g h")?;
        for square in Bitboard::FULL {
            if square.column() == 0 {
                write!(formatter, "\n{}", square.row() + 1)?;
            }
            let mark = if legal.contains(square) { '.' } else { symbol(position.disc_at(square)) };
            write!(formatter, " {mark}")?;
        }
        let [black, white] = Color::ALL.map(|color| position.discs(color).len());
        write!(formatter, "\nX {black}, O {white}, ")?;
        match position.outcome() {
            Some(_) => formatter.write_str("game over"),
            None => write!(formatter, "{} to move", position.turn()),
        }
    }
}
