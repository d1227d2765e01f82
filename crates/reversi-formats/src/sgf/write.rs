//! Writes SGF that both Quarry and Edax read.

use std::fmt::{self, Write};

use reversi_core::{Color, Move, Position, Square};

use crate::header::{self, tags_at};
use crate::tree::{self, GAME_START};
use crate::{Format, Record, StatedResult, Tag, Variation};

const MOVES_PER_LINE: usize = 12;

/// The keys that make the game, and those of which a record always takes the whole value.
const RESERVED_KEYS: [&str; 17] = [
    "GM", "FF", "CA", "AP", "SZ", "B", "W", "AB", "AW", "AE", "PL", "C", "PB", "PW", "EV", "PC",
    "RO",
];

/// Whether a tag from elsewhere can be written without changing the game.
pub(crate) fn can_write(tag: &Tag) -> bool {
    tree::is_key(tag.key()) && !RESERVED_KEYS.contains(&tag.key())
}

pub(crate) fn write(text: &mut String, record: &Record) -> fmt::Result {
    let [black, white] = record.players.clone();
    let [black_rating, white_rating] = record.ratings.map(|it| it.map(|it| it.to_string()));
    let (main_time, overtime) = record.shared_clock().map(|clock| clock.to_sgf()).unzip();
    let fields = [
        ("EV", record.event.clone()),
        ("RO", record.round.clone()),
        ("PC", record.site.clone()),
        ("DT", record.date().map(|date| date.to_string())),
        ("PB", black),
        ("BR", black_rating),
        ("PW", white),
        ("WR", white_rating),
        ("TM", main_time),
        ("OT", overtime.flatten()),
        ("RE", record.result_to_write().map(StatedResult::to_sgf)),
    ];
    text.push_str("(;GM[2]FF[4]CA[UTF-8]SZ[8]");
    let entries = header::entries(record, Format::Sgf, fields);
    let known = entries.iter().filter_map(|(key, value)| Some((*key, value.as_deref()?)));
    write_properties(text, known.chain(record.main_line.comment(0).map(|it| ("C", it))));
    write_set_up(text, record.game().start())?;
    write_moves(text, &record.main_line)?;
    text.write_char(')')
}

fn write_set_up(text: &mut String, start: Position) -> fmt::Result {
    if start == Position::START {
        return Ok(());
    }
    text.push('\n');
    // Readers differ on whether a set-up begins with an empty board, so the centre is spelled out.
    let vacated = start.empty_squares() & !Position::START.empty_squares();
    let lists =
        [("AB", start.discs(Color::Black)), ("AW", start.discs(Color::White)), ("AE", vacated)];
    for (key, squares) in lists.into_iter().filter(|(_, squares)| !squares.is_empty()) {
        text.push_str(key);
        text.extend(squares.into_iter().map(point));
    }
    write!(text, "PL[{}]", letter(start.turn()))
}

/// At a fork, the rest of the line is the first branch, so its variations follow its end.
fn write_moves(text: &mut String, line: &Variation) -> fmt::Result {
    let mut in_row = 0;
    for (place, (before, played)) in line.game.history().enumerate() {
        if !line.variations_at(place).is_empty() {
            text.push_str("\n(");
            in_row = 0;
        }
        match played {
            Move::Place(square) => {
                if in_row % MOVES_PER_LINE == 0 && !text.ends_with('(') {
                    text.push('\n');
                }
                in_row += 1;
                write!(text, ";{}{}", letter(before.turn()), point(square))?;
            }
            // Quarry refuses passes, so they are left out. One at the very end shows as a change of turn.
            Move::Pass if place + 1 == line.end() => {
                write!(text, ";PL[{}]", letter(before.turn().opponent()))?;
            }
            Move::Pass if has_remarks(line, place + 1) => text.push(';'),
            Move::Pass => {}
        }
        write_remarks(text, line, place + 1);
    }
    for variations in line.variations.values().rev() {
        text.push(')');
        for variation in variations {
            text.push_str(if has_remarks(variation, 0) { "\n(;" } else { "\n(" });
            write_remarks(text, variation, 0);
            write_moves(text, variation)?;
            text.push(')');
        }
    }
    Ok(())
}

fn remarks(line: &Variation, place: usize) -> impl Iterator<Item = (&str, &str)> {
    let tags = tags_at(line, place, Format::Sgf).map(|tag| (tag.key(), tag.value()));
    tags.chain(line.comment(place).map(|comment| ("C", comment)))
}

fn has_remarks(line: &Variation, place: usize) -> bool {
    remarks(line, place).next().is_some()
}

fn write_remarks(text: &mut String, line: &Variation, place: usize) {
    write_properties(text, remarks(line, place));
}

/// A node has each key once, with all of its values.
fn write_properties<'a>(text: &mut String, properties: impl Iterator<Item = (&'a str, &'a str)>) {
    let mut previous = "";
    for (key, value) in properties {
        text.extend([if key == previous { "" } else { key }, "[", &escape(value), "]"]);
        previous = key;
    }
}

/// Edax reads no other spelling, and Quarry reads both.
fn point(square: Square) -> String {
    format!("[{square}]")
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}

/// A line that begins like a game would be taken for one.
fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace(']', "\\]").replace(GAME_START, "(\\;GM[")
}
