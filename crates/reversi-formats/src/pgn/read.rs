//! Reads the tags of a PGN game, and finds its end.

use std::io::Read;

use reversi_core::Color;

use super::fen;
use super::move_text::MoveText;
use crate::error::{Fault, ReadError};
use crate::input::Lines;
use crate::plain::board_line;
use crate::plain::remark::Remarks;
use crate::record::is_placeholder;
use crate::{Format, Record, StatedResult, TimeControl, limits, tree};

/// A second tag of these kinds belongs to the next game, even if this one had no moves.
const UNIQUE_TAGS: [&str; 4] = ["event", "black", "white", "result"];

/// The key of the tag that `text` begins with, and all that follows its opening quote.
pub(crate) fn open_tag(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start().strip_prefix('[')?.trim_start();
    let (key, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    Some((key, rest.trim_start().strip_prefix('"')?)).filter(|_| !key.is_empty())
}

/// Reads from a tag to the end of its game. A damaged game is consumed whole as well.
pub(crate) fn read(lines: &mut Lines<impl Read>) -> Result<Record, ReadError> {
    let mut draft = Draft::default();
    let (mut error, mut last_line) = (None, lines.number());
    let mut size = 0;
    while !draft.moves.is_closed()
        && let Some(line) = lines.peek()
    {
        let (length, step) = match open_tag(line) {
            Some((key, _)) if draft.ends_before(key) => break,
            Some((key, rest)) => match close_tag(rest) {
                Some((value, rest)) => (line.len() - rest.len(), draft.apply_tag(key, &value)),
                None => (line.len(), Err(Fault::Missing("the \"] that ends the tag"))),
            },
            None if draft.yields_to(line) => break,
            None => (line.len(), draft.moves.read_line(line)),
        };
        lines.consume(length);
        last_line = lines.number();
        size += length;
        match step {
            _ if size > limits::GAME_BYTES => lines.fail(Fault::LongGame),
            Err(fault @ Fault::DeepVariations) => lines.fail(fault),
            _ => error = error.or(step.err().map(|fault| fault.at(last_line))),
        }
    }
    if draft.moves.is_inside_brackets() || size > limits::GAME_BYTES {
        error = error.or(Some(Fault::Missing("the end of a comment or variation").at(last_line)));
    }
    error.map_or_else(|| Ok(draft.finish()), Err)
}

/// The value of a tag and what follows its bracket. Not every writer escapes quotes inside.
fn close_tag(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut characters = text.chars();
    loop {
        let next = characters.next()?;
        let rest = characters.as_str();
        match next {
            '\\' if rest.starts_with(['\\', '"']) => value.extend(characters.next()),
            '"' if rest.trim_start().starts_with(']') => {
                return Some((value, &rest.trim_start()[1..]));
            }
            _ => value.push(next),
        }
    }
}

#[derive(Default)]
struct Draft {
    moves: MoveText,
    termination: String,
    seen_tags: [bool; UNIQUE_TAGS.len()],
}

impl Draft {
    fn ends_before(&self, key: &str) -> bool {
        let has_moves = self.moves.has_moves || self.moves.is_inside_brackets();
        has_moves || unique_index(key).is_some_and(|index| self.seen_tags[index])
    }

    /// Not every game ends with a result, so one in another format may follow unannounced.
    fn yields_to(&self, line: &str) -> bool {
        let text = line.split('{').next().unwrap_or_default();
        let is_board =
            || board_line::parse(text, Remarks::default()).is_some_and(|board| board.is_ok());
        !self.moves.is_in_comment() && (text.contains(tree::GAME_START) || is_board())
    }

    fn apply_tag(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        if let Some(index) = unique_index(key) {
            self.seen_tags[index] = true;
        }
        let record = &mut self.moves.branches.record;
        match key.to_ascii_lowercase().as_str() {
            "variant" if value.to_ascii_lowercase().contains("anti") => {
                return Err(Fault::AntiReversi);
            }
            "fen" => {
                let expected = "a FEN with p for Black, P for White, and b or w to move";
                *record.game_mut() =
                    fen::parse(value).ok_or_else(|| Fault::unexpected(expected, value))?.into();
            }
            "termination" => self.termination = value.to_owned(),
            // It only announces the FEN.
            "setup" => {}
            known if describe(record, known, value) || is_placeholder(value) => {}
            _ => record.keep(Format::Pgn, key, value),
        }
        Ok(())
    }

    fn finish(self) -> Record {
        let mut record = self.moves.branches.record;
        let stated = record.stated_result;
        record.stated_result = stated.map(|result| result.because(&self.termination));
        if record.stated_result == stated && !is_placeholder(&self.termination) {
            record.keep(Format::Pgn, "Termination", &self.termination);
        }
        record
    }
}

/// Returns false if no field of the record holds all of the value.
fn describe(record: &mut Record, key: &str, value: &str) -> bool {
    let color = if key.starts_with("black") { Color::Black } else { Color::White };
    let clock = || TimeControl::from_pgn(value);
    match key {
        "black" | "white" => record.set_player(color, value),
        "event" => record.set_event(value),
        "site" => record.set_site(value),
        "round" => record.set_round(value),
        "date" => return record.read_date(value),
        "blackelo" | "whiteelo" | "blackrating" | "whiterating" => {
            return record.read_rating(color, value);
        }
        "result" => {
            record.stated_result = StatedResult::parse(value);
            return record.stated_result.is_some();
        }
        "timecontrol" if clock().is_some() => {
            record.clocks = record.clocks.map(|own| own.or(clock()));
        }
        "blacktimecontrol" | "whitetimecontrol" if clock().is_some() => {
            record.clocks[color as usize] = clock();
        }
        _ => return false,
    }
    true
}

fn unique_index(key: &str) -> Option<usize> {
    UNIQUE_TAGS.iter().position(|tag| key.eq_ignore_ascii_case(tag))
}
