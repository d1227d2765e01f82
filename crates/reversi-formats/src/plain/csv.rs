//! The eOthello data set: a table with the columns `winner` and `game_moves`.

use super::moves::MoveLine;
use crate::error::Fault;
use crate::{Record, StatedResult};

/// Where the header puts the columns.
#[derive(Clone, Copy)]
pub(crate) struct Columns {
    separator: char,
    moves: usize,
    winner: Option<usize>,
}

impl Columns {
    pub(crate) fn from_header(line: &str) -> Option<Self> {
        [',', ';', '\t', '|'].into_iter().filter(|&separator| line.contains(separator)).find_map(
            |separator| {
                let find = |name: &str| {
                    fields(line, separator)
                        .position(|field| field.replace([' ', '-'], "_").eq_ignore_ascii_case(name))
                };
                Some(Self { separator, moves: find("game_moves")?, winner: find("winner") })
            },
        )
    }

    pub(crate) fn parse_row(self, line: &str) -> Result<Record, Fault> {
        let field =
            |index| fields(line, self.separator).nth(index).filter(|field| !field.is_empty());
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

fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let fields = line.split(move |next| {
        is_quoted ^= next == '"';
        next == separator && !is_quoted
    });
    fields.map(|field| field.trim_matches([' ', '"']))
}
