//! The lines in which Othello Sensei describes a game, below its moves.

use std::io::Read;

use reversi_core::Color;

use crate::input::Lines;
use crate::{Date, Record, StatedResult};

/// In the order in which they are written.
const LABELS: [&str; 8] =
    ["round", "black", "white", "tournament", "year", "black disks", "white disks", "notes"];

/// The line's place among the labels, and its value.
fn split(line: &str) -> Option<(usize, &str)> {
    let (label, value) = line.split_once(':')?;
    let place = LABELS.iter().position(|known| label.trim().eq_ignore_ascii_case(known))?;
    Some((place, value.trim()))
}

pub(crate) fn is_first(line: &str) -> bool {
    matches!(split(line), Some((0, _)))
}

/// Takes the labels that follow into `record`. One that is out of order belongs to the next game.
pub(crate) fn read(lines: &mut Lines<impl Read>, record: &mut Record) {
    let mut values = [const { String::new() }; LABELS.len()];
    let mut next_place = 0;
    while next_place < LABELS.len()
        && let Some(line) = lines.peek()
    {
        match split(line) {
            Some((place, value)) if place >= next_place => {
                values[place] = value.to_owned();
                next_place = place + 1;
            }
            _ if line.trim().is_empty() => {}
            _ => break,
        }
        lines.consume_line();
    }
    let [_, black, white, tournament, year, black_score, white_score, _] = values;
    record.set_player(Color::Black, &black);
    record.set_player(Color::White, &white);
    record.set_event(&tournament);
    record.date = Date::parse(&year);
    record.stated_result =
        StatedResult::parse(&format!("{black_score}-{white_score}")).or(record.stated_result);
}
