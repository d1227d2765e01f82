//! One row of a board that is drawn over eight lines.

use reversi_core::Color;

use super::board;
use super::remark::Remarks;

/// No row is longer, whatever remarks stand beside it.
const MAX_ROW_BYTES: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Empty,
    /// An empty square that only the column letters tell from the gap between squares.
    Blank,
    /// Empty, or a white disc; only the whole board tells.
    Zero,
    Disc(Color),
    Number(u8),
}

impl Cell {
    fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            [] | b".." | b"--" | b"00" => Some(Self::Empty),
            b"0" => Some(Self::Zero),
            b"()" => Some(Self::Disc(Color::White)),
            b"##" | b"><" => Some(Self::Disc(Color::Black)),
            [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => text.parse().ok().map(Self::Number),
            &[symbol] if board::is_symbol(symbol) => {
                Some(board::color_of(symbol).map_or(Self::Empty, Self::Disc))
            }
            _ => None,
        }
    }

    pub(super) fn disc(self) -> Option<Color> {
        if let Self::Disc(color) = self { Some(color) } else { None }
    }

    pub(super) fn number(self) -> Option<u8> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

pub(crate) struct Row {
    pub(super) label: Option<u8>,
    pub(super) cells: Vec<Cell>,
    pub(super) remarks: Remarks,
}

/// Where the letters a to h stand in the line above a diagram.
#[derive(Clone, Copy)]
pub(crate) struct Ruler([usize; 8]);

impl Ruler {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let mut letters = line.bytes().enumerate().filter(|(_, byte)| !b" |".contains(byte));
        let mut offsets = [0; 8];
        for (offset, name) in offsets.iter_mut().zip(b'a'..) {
            *offset = letters.next().filter(|(_, letter)| letter.to_ascii_lowercase() == name)?.0;
        }
        Some(Self(offsets))
    }
}

impl Row {
    /// Reads eight cells, perhaps between row numbers, and the remark to their right.
    pub(crate) fn parse(line: &str) -> Option<Self> {
        if line.len() > MAX_ROW_BYTES {
            return None;
        }
        let words = split(line);
        let cells: Vec<Cell> = words.iter().map_while(|word| Cell::parse(word)).collect();
        let label =
            cells.first()?.number().filter(|label| (1..=8).contains(label) && cells.len() > 8);
        let start = usize::from(label.is_some());
        let is_closed = label.is_some() && cells.get(start + 8) == cells.first();
        let remark =
            words.get(start + 8 + usize::from(is_closed)..).filter(|_| cells.len() >= start + 8)?;
        let remarks = Remarks::read(&remark.join(" "));
        // Surplus cells are kept, to be refused, unless they open a remark such as `X to move`.
        let end = if is_closed || cells.len() < words.len() { start + 8 } else { cells.len() };
        let cells = cells[start..end].to_vec();
        Some(Self { label, cells, remarks })
    }

    /// Reads a numbered row that shows only its discs, each under its column's letter.
    pub(crate) fn parse_under(Ruler(columns): Ruler, line: &str) -> Option<Self> {
        let line = format!("{line:0$}", columns[7].min(MAX_ROW_BYTES) + 2);
        let (drawn, remark) = line.split_at_checked(columns[7] + 1)?;
        let label = drawn.get(..columns[0])?.trim_matches([' ', '|']);
        let label = label.parse().ok().filter(|label| (1..=8).contains(label))?;
        let mut cells = Vec::new();
        for (offset, symbol) in drawn.bytes().enumerate().skip(columns[0]) {
            match (columns.contains(&offset), symbol) {
                (true, b' ') => cells.push(Cell::Blank),
                (true, b'0'..=b'9') => return None,
                (true, _) => cells.push(Cell::Disc(board::color_of(symbol)?)),
                (false, b' ' | b'|') => {}
                (false, _) => return None,
            }
        }
        // Zebra puts the mover's disc in brackets.
        let remarks = match remark.trim_start().as_bytes() {
            [b'(', symbol, b')', ..] => Remarks::stating(board::color_of(*symbol)?),
            _ => Remarks::read(remark),
        };
        remark.starts_with([' ', '|']).then_some(Self { label: Some(label), cells, remarks })
    }

    /// Whether a line that is no row begins like one with squares left blank: `4    O O X`.
    pub(crate) fn is_gappy(line: &str) -> bool {
        let words: Vec<&str> = line.split_whitespace().take(3).collect();
        let is_disc = |word: &&str| matches!(*word, "X" | "x" | "O" | "o" | "*");
        matches!(words[..], ["1" | "2" | "3" | "4" | "5" | "6" | "7" | "8", _, _])
            && words[1..].iter().all(is_disc)
    }
}

/// The words of a row. Between bars a cell may be blank, and without any spacing each symbol is one.
fn split(line: &str) -> Vec<&str> {
    if let Some((left, rest)) = line.split_once('|')
        && let Some((middle, right)) = rest.rsplit_once('|')
        && left.trim().len() <= 1
        && middle.matches('|').count() == 7
    {
        let cells = middle.split('|').map(str::trim);
        return left.split_whitespace().chain(cells).chain(right.split_whitespace()).collect();
    }
    let mut words = Vec::new();
    for word in line.split([' ', '\t', '|', ',', ';']).filter(|word| !word.is_empty()) {
        let squares = word.trim_matches(|c| matches!(c, '1'..='9'));
        let is_row = squares.len() == 8 && word.len() <= 10 && !squares.contains('1');
        if is_row && squares.bytes().all(board::is_symbol) {
            words.extend((0..word.len()).map(|index| &word[index..=index]));
        } else {
            words.push(word);
        }
    }
    words
}
