//! What the words around a board say about the side to move.

use reversi_core::Color;

use super::board::color_of;

const MAX_WORDS: usize = 64;

/// Beside a single side, these put it on turn,
const WORDS_OF_TURN: [&str; 8] =
    ["move", "moving", "mover", "turn", "next", "play", "go", "current"];
/// unless these say that it has just had its turn.
const WORDS_OF_PAST: [&str; 6] = ["last", "previous", "moved", "played", "passed", "passes"];

/// The evidence of any number of remarks.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Remarks {
    /// The side that is said to be on turn, as in `White to move`, `* to play` or `Next move: O`.
    pub(crate) stated: Option<Color>,
    /// The sides that are pointed to in other ways, as in `White wins` or `Black moved last`.
    suggested: [bool; 2],
}

impl Remarks {
    pub(crate) fn read(remark: &str) -> Self {
        let remark = remark.to_ascii_lowercase();
        let words: Vec<&str> = (remark.split(|c: char| !c.is_alphanumeric() && c != '*'))
            .filter(|word| !matches!(*word, "" | "s" | "is"))
            .take(MAX_WORDS)
            .collect();
        let has_any = |known: &[&str]| words.iter().any(|word| known.contains(word));
        let mut suggested = [has_any(&["black"]), has_any(&["white"])];
        // `Player: White` tells the turn, but `White player: Bob` does not.
        let is_labelled =
            matches!(words[..], [.., "player" | "side", "black" | "white" | "x" | "o"]);
        let is_about_turn = is_labelled || has_any(&WORDS_OF_TURN);
        let is_past = has_any(&WORDS_OF_PAST);
        // A lone letter may be anything, such as an X-square, unless it ends a remark on the turn.
        if let (true, [false, false], Some(&last @ ("x" | "o"))) =
            (is_about_turn, suggested, words.last())
        {
            suggested = [last == "x", last == "o"];
        }
        if is_past {
            suggested.reverse();
        }
        let sole = Self { stated: None, suggested }.turn().filter(|_| is_about_turn && !is_past);
        Self { stated: find_phrase(&words).or(sole), suggested }
    }

    /// A comment may be about anything, so only what it says in so many words counts.
    pub(crate) fn read_comment(comment: &str) -> Self {
        Self { stated: Self::read(comment).stated, ..Self::default() }
    }

    pub(crate) fn stating(turn: Color) -> Self {
        Self { stated: Some(turn), ..Self::default() }
    }

    /// These and `other` together. If both state a side, these decide.
    pub(crate) fn and(self, other: Self) -> Self {
        let suggested = [0, 1].map(|side| self.suggested[side] || other.suggested[side]);
        Self { stated: self.stated.or(other.stated), suggested }
    }

    /// The side that is stated, or else the only one suggested. Names and counts of discs come in
    /// pairs, and so say nothing.
    pub(crate) fn turn(self) -> Option<Color> {
        self.stated.or(match self.suggested {
            [true, false] => Some(Color::Black),
            [false, true] => Some(Color::White),
            _ => None,
        })
    }
}

/// A set phrase names the side to move, whatever else the remark says.
fn find_phrase(words: &[&str]) -> Option<Color> {
    let color = |word: &str| match word.as_bytes() {
        [symbol] if !symbol.is_ascii_digit() => color_of(*symbol),
        _ => word.parse().ok(),
    };
    if let [word] = words {
        return color(word);
    }
    (0..words.len()).find_map(|start| match words[start..] {
        [side, "to", "move" | "play", ..] | [side, "turn" | "plays" | "moves", ..]
            if color(side).is_some() =>
        {
            color(side)
        }
        ["to" | "next", "move" | "play" | "player", side, ..] | ["turn" | "next", side, ..] => {
            color(side)
        }
        _ => None,
    })
}
