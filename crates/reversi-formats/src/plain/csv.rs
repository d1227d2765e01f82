//! Tables with a header and a game in each row, such as the eOthello data set and WTHOR saved as CSV.

use std::mem;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::fold::fold;
use super::moves::MoveLine;
use super::tokens::has_adjacent_squares;
use crate::Record;
use crate::error::Fault;
use crate::facts::{self, Fact, plain_key};

const MOVES_HEADINGS: [&str; 5] = ["gamemoves", "transcript", "moves", "movelist", "kifu"];

/// A table with such a column is a list of boards, whose rows are read as any other line.
const BOARD_HEADINGS: [&str; 3] = ["board", "position", "start"];

/// A row is kept with a tag for each column, so a line with more is no header.
const MAX_COLUMNS: usize = 256;

/// Where the header puts the columns.
pub(crate) struct Columns {
    separator: u8,
    headings: Vec<String>,
    moves: usize,
    /// Whether the header may as well be a title, such as `Openings, moves`.
    may_be_title: bool,
}

impl Columns {
    pub(crate) fn from_header(line: &str) -> Option<Self> {
        if has_adjacent_squares(line) {
            return None;
        }
        let separators = b",;\t|".iter().copied();
        separators.filter(|separator| line.as_bytes().contains(separator)).find_map(|separator| {
            let headings = fields(line, separator);
            let find =
                |name: &&str| headings.iter().position(|heading| plain_key(heading) == *name);
            let moves = MOVES_HEADINGS.iter().find_map(find)?;
            let is_header =
                headings.len() <= MAX_COLUMNS && BOARD_HEADINGS.iter().find_map(find).is_none();
            let may_be_title = plain_key(&headings[moves]) == "moves"
                && headings.iter().all(|heading| Fact::named(heading).is_none());
            is_header.then_some(Self { separator, headings, moves, may_be_title })
        })
    }

    pub(crate) fn has_row(&self, line: &str) -> bool {
        !self.may_be_title || line.as_bytes().contains(&self.separator)
    }

    /// Whether `text` has one field for each column, and each quotation ends with its field.
    pub(crate) fn are_filled_by(&self, text: &str) -> bool {
        let ends_field = |after: &str| {
            after.bytes().find(|&byte| byte != b' ').is_none_or(|byte| byte == self.separator)
        };
        text.split('"').step_by(2).skip(1).all(ends_field)
            && fields(text, self.separator).len() == self.headings.len()
    }

    pub(crate) fn parse_row(&self, line: &str) -> Result<Record, Fault> {
        let fields = fields(line, self.separator);
        let text = fields.get(self.moves).filter(|field| !field.is_empty());
        let text =
            text.ok_or_else(|| Fault::EmptyField(self.headings[self.moves].as_str().into()))?;
        let mut record = Record::default();
        MoveLine::scan(&fold(text)).play_strictly(record.game_mut())?;
        if record.game().moves().is_empty() {
            return Err(Fault::unexpected("moves", text));
        }
        for (index, (heading, value)) in self.headings.iter().zip(&fields).enumerate() {
            if index != self.moves
                && !value.is_empty()
                && !facts::describe(&mut record, heading, value)
                && plain_key(heading) == "winner"
                && !value.contains(char::is_alphabetic)
            {
                return Err(Fault::unexpected("1, -1 or 0 as the winner", value));
            }
        }
        Ok(record)
    }
}

fn fields(line: &str, separator: u8) -> Vec<String> {
    let mut parser = ReaderBuilder::new().delimiter(separator).build();
    let (mut rest, mut text) = (line.trim_start_matches(' ').as_bytes(), vec![0; line.len() + 1]);
    let (mut fields, mut length) = (Vec::new(), 0);
    loop {
        let (found, read, written) = parser.read_field(rest, &mut text[length..]);
        (rest, length) = (&rest[read..], length + written);
        match found {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                let field = String::from_utf8_lossy(&text[..mem::take(&mut length)]);
                fields.push(field.trim_matches([' ', '"']).to_owned());
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
}
