//! Lines such as `Black: Ann`, which describe a game above or below its moves, as Othello Sensei's do.

use std::io::Read;

use super::moves::{Likeness, MoveLine};
use super::remark::Remarks;
use crate::Record;
use crate::facts::{self, Fact};
use crate::input::Lines;

/// No label is longer.
const MAX_LABEL_BYTES: usize = 20;

/// A run of labels, each with its value.
#[derive(Default)]
pub(crate) struct Labels(Vec<(Fact, String, String)>);

fn split(line: &str) -> Option<(Fact, &str, &str)> {
    let (label, value) = line.split_once([':', '：']).filter(|it| it.0.len() <= MAX_LABEL_BYTES)?;
    Some((Fact::named(label)?, label.trim(), value.trim()))
}

/// `Black: f5` is a move, `Black: 2 discs` a count, and `Note: White to move` a remark on a board.
pub(crate) fn is_first(line: &str) -> bool {
    split(line).is_some_and(|(fact, _, value)| {
        let is_count = matches!(fact, Fact::Player(_)) && !value.starts_with(char::is_alphabetic);
        let has_more = || {
            MoveLine::scan(value).likeness >= Likeness::Doubtful
                || super::board_line::parse(line, Remarks::default()).is_some()
                || Remarks::read(line).stated.is_some()
        };
        !is_count && !has_more()
    })
}

impl Labels {
    /// Takes the labels that follow. One that comes again belongs to the next game.
    pub(crate) fn read(lines: &mut Lines<impl Read>) -> Self {
        let mut labels = Vec::new();
        while let Some(line) = lines.peek() {
            match split(line) {
                Some((fact, label, value)) if labels.iter().all(|(seen, _, _)| *seen != fact) => {
                    // A remark on the turn belongs to a board.
                    if fact == Fact::Comment && Remarks::read(line).stated.is_some() {
                        break;
                    }
                    labels.push((fact, label.to_owned(), value.to_owned()));
                }
                _ if line.trim().is_empty() => {}
                _ => break,
            }
            lines.consume_line();
        }
        Self(labels)
    }

    pub(crate) fn describe(self, record: &mut Record) {
        for (_, label, value) in self.0.iter().filter(|(_, _, value)| !value.is_empty()) {
            facts::describe(record, label, value);
        }
    }
}
