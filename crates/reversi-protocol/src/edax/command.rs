//! What a line at the prompt asks for.

use reversi_core::{Bitboard, Color, Move, Position, Square};

use super::options::name_and_value;
use crate::line::RawLine;

#[derive(Debug)]
pub(super) enum Command {
    Init,
    SetBoard(Position),
    Move(Move),
    /// Moves without a reply, as they were typed.
    Play(String),
    Go,
    Hint(usize),
    Undo,
    Redo,
    Stop,
    Quit,
    /// Any other line, which may set an option.
    Setting(String),
}

impl Command {
    pub(super) fn parse(line: &RawLine) -> Result<Self, String> {
        if line.is_cut {
            return Err("the line is too long".to_owned());
        }
        let text = line.text();
        let (name, rest) = name_and_value(&text);
        Ok(match (name.as_str(), rest) {
            ("init" | "i" | "new", _) => Self::Init,
            ("setboard", _) => Self::SetBoard(board(rest)?),
            ("play", _) => Self::Play(rest.to_owned()),
            ("go", _) => Self::Go,
            ("hint", "") => Self::Hint(1),
            ("hint", _) => Self::Hint(
                (rest.parse().ok().filter(|&count| count > 0))
                    .ok_or("hint: expected a number of moves")?,
            ),
            ("undo" | "u", _) => Self::Undo,
            ("redo" | "r", _) => Self::Redo,
            ("stop", _) => Self::Stop,
            ("quit" | "q" | "exit", _) => Self::Quit,
            ("book", "on" | "off") => Self::Setting(format!("book-usage {rest}")),
            _ => match parse_move(&name) {
                Some(played) if rest.is_empty() => Self::Move(played),
                _ => Self::Setting(text.into_owned()),
            },
        })
    }
}

/// The text is in lower case.
pub(super) fn parse_move(text: &str) -> Option<Move> {
    match text {
        "pass" | "pa" | "ps" => Some(Move::Pass),
        _ => text.parse().ok().map(Move::Place),
    }
}

/// The squares and then the side, among any separators.
fn board(text: &str) -> Result<Position, String> {
    let mut marks = text.chars().filter_map(|mark| match mark.to_ascii_lowercase() {
        'x' | 'b' | '*' => Some(Some(Color::Black)),
        'o' | 'w' => Some(Some(Color::White)),
        '-' | '.' => Some(None),
        _ => None,
    });
    let squares: Vec<_> = (0..64).map(Square::wrapping).zip(marks.by_ref()).collect();
    let turn =
        marks.flatten().next().ok_or("setboard: expected 64 squares and the side to move")?;
    let [black, white]: [Bitboard; 2] = Color::ALL.map(|color| {
        squares.iter().filter(|(_, disc)| *disc == Some(color)).map(|&(square, _)| square).collect()
    });
    Position::new(black, white, turn).map_err(|error| format!("setboard: {error}"))
}
