//! The eOthello data set: a table with the columns `winner` and `game_moves`.

use std::mem;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::moves::MoveLine;
use crate::error::Fault;
use crate::{Record, StatedResult};

/// Where the header puts the columns.
#[derive(Clone, Copy)]
pub(crate) struct Columns {
    separator: u8,
    moves: usize,
    winner: Option<usize>,
}

impl Columns {
    pub(crate) fn from_header(line: &str) -> Option<Self> {
        let separators = b",;\t|".iter().copied();
        separators.filter(|separator| line.as_bytes().contains(separator)).find_map(|separator| {
            let headings = fields(line, separator);
            let find = |name: &str| {
                let mut names = headings.iter().map(|heading| heading.replace([' ', '-'], "_"));
                names.position(|heading| heading.eq_ignore_ascii_case(name))
            };
            Some(Self { separator, moves: find("game_moves")?, winner: find("winner") })
        })
    }

    pub(crate) fn parse_row(self, line: &str) -> Result<Record, Fault> {
        let fields = fields(line, self.separator);
        let field =
            |index: usize| fields.get(index).map(String::as_str).filter(|field| !field.is_empty());
        let text = field(self.moves).ok_or(Fault::Missing("the game_moves field"))?;
        let mut record = Record::default();
        MoveLine::scan(text).play_strictly(&mut record.game)?;
        if record.game.moves().is_empty() {
            return Err(Fault::unexpected("moves", text));
        }
        if let Some(winner) = self.winner.and_then(field) {
            let result = StatedResult::from_label(winner);
            record.stated_result =
                Some(result.ok_or_else(|| Fault::unexpected("1, -1 or 0 as the winner", winner))?);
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
