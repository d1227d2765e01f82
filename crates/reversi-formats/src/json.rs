//! JSON: the objects that this crate writes, games stored through `serde`, and Othello Quest's export.

use std::fmt::{self, Write};
use std::io::Read;

use reversi_core::{Color, Game, Move, Position};
use serde::Serialize;
use serde_json::Value;

use crate::error::{Fault, ReadError};
use crate::input::Lines;
use crate::plain::board;
use crate::plain::moves::MoveLine;
use crate::{Date, Record, StatedResult, limits, replay};

/// Where in the line an object opens. The array around a list of games is passed over, so that
/// the list is read a game at a time.
pub(crate) fn find_start(line: &str) -> Option<usize> {
    let object = line.trim_start_matches(|c: char| c.is_whitespace() || "[],".contains(c));
    let inside = object.strip_prefix('{')?.trim_start();
    (inside.is_empty() || inside.starts_with('"')).then_some(line.len() - object.len())
}

/// Reads from an opening brace to its partner.
pub(crate) fn read(lines: &mut Lines<impl Read>) -> Result<Record, ReadError> {
    let first_line = lines.number();
    let text = take_object(lines)
        .ok_or_else(|| Fault::Missing("the end of the JSON object").at(first_line))?;
    let object: Value = serde_json::from_str(&text).map_err(|error| {
        // The parser counts lines from the start of the object, not of the file.
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        Fault::Json(cause.to_owned()).at(first_line + error.line().saturating_sub(1) as u64)
    })?;
    let record = match (&object["transcript"], &object["position"]["moves"]) {
        (Value::String(_), _) => read_own(&object, &object["transcript"]),
        (_, Value::Array(moves)) => read_quest(&object, moves),
        _ if object["start"].is_string() && object["moves"].is_array() => {
            read_own(&object, &object["moves"])
        }
        _ => Err(Fault::Missing("a \"transcript\" or a \"position\" with \"moves\"")),
    };
    record.map_err(|fault| fault.at(first_line))
}

/// Returns `None` if the object is cut short.
fn take_object(lines: &mut Lines<impl Read>) -> Option<String> {
    let mut text = String::new();
    let (mut depth, mut is_in_string) = (0, false);
    loop {
        // A brace that opens a line where no value can stand belongs to the next game.
        if lines.is_at_line_start()
            && lines.peek()?.starts_with('{')
            && text.trim_end().ends_with(|last| !"[,:".contains(last))
        {
            return None;
        }
        let next = lines.next_char()?;
        text.push(next);
        match next {
            _ if text.len() > limits::GAME_BYTES => lines.fail(Fault::LongGame),
            '"' => is_in_string = !is_in_string,
            '\\' if is_in_string => text.push(lines.next_char()?),
            '\n' if is_in_string => return None,
            _ if is_in_string => {}
            '{' | '[' if depth == limits::NESTING => lines.fail(Fault::DeepNesting),
            '{' | '[' => depth += 1,
            '}' | ']' if depth == 1 => return Some(text),
            '}' | ']' => depth -= 1,
            _ => {}
        }
    }
}

fn read_own(object: &Value, moves: &Value) -> Result<Record, Fault> {
    let mut record = Record::from(match &object["start"] {
        Value::Null => Position::START,
        Value::String(start) => board::parse_position(start)?,
        other => return Err(Fault::unexpected("a board string", &other.to_string())),
    });
    play_all(&mut record.game, moves)?;
    if object["ends_with_pass"] == true {
        replay::play(&mut record.game, Move::Pass)?;
    }
    let text = |key: &str| object[key].as_str().unwrap_or_default();
    record.set_player(Color::Black, text("black"));
    record.set_player(Color::White, text("white"));
    record.set_event(text("event"));
    record.date = Date::parse(text("date"));
    record.stated_result = StatedResult::parse(text("stated_result"));
    Ok(record)
}

fn read_quest(object: &Value, moves: &[Value]) -> Result<Record, Fault> {
    let mut record = Record::default();
    play_all(&mut record.game, &object["position"]["startPos"])?;
    for entry in moves {
        play_all(&mut record.game, entry)?;
    }
    for color in Color::ALL {
        record.set_player(
            color,
            object["players"][color as usize]["name"].as_str().unwrap_or_default(),
        );
    }
    record.date = object["created"].as_str().and_then(Date::parse);
    let ending = moves.last().filter(|last| last["m"].is_null());
    record.stated_result =
        ending.and_then(|last| parse_status(last["s"].as_str()?, record.position().turn()));
    Ok(record)
}

/// Plays whatever `value` holds: a move, a transcript, an entry of the move list, or a list of those.
fn play_all(game: &mut Game, value: &Value) -> Result<(), Fault> {
    match value {
        Value::Null => Ok(()),
        Value::String(text) if text == "-" || text == "pass" => replay::play(game, Move::Pass),
        Value::String(text) => MoveLine::scan(text).play_strictly(game),
        Value::Array(entries) => entries.iter().try_for_each(|entry| play_all(game, entry)),
        Value::Object(entry) if entry.contains_key("m") || entry.contains_key("s") => {
            play_all(game, &value["m"])
        }
        other => Err(replay::not_a_move(game, &other.to_string())),
    }
}

/// Reads a status such as `LOSE:RESIGN`, which speaks of the side to move.
fn parse_status(status: &str, turn: Color) -> Option<StatedResult> {
    let (verdict, reason) = status.split_once(':').unwrap_or((status, ""));
    match verdict.to_ascii_uppercase().as_str() {
        "WIN" => Some(StatedResult::Win(turn).because(reason)),
        "LOSE" => Some(StatedResult::Win(turn.opponent()).because(reason)),
        "DRAW" => Some(StatedResult::Draw),
        _ => None,
    }
}

#[derive(Serialize)]
struct Row<'a> {
    start: String,
    transcript: String,
    ends_with_pass: bool,
    black_discs: u32,
    white_discs: u32,
    finished: bool,
    black: Option<&'a str>,
    white: Option<&'a str>,
    event: Option<&'a str>,
    date: Option<String>,
    stated_result: Option<String>,
}

pub(crate) fn write(text: &mut String, record: &Record) -> fmt::Result {
    let (game, position) = (record.game(), record.position());
    let row = Row {
        start: game.start().to_string(),
        transcript: game.transcript(),
        ends_with_pass: game.moves().last() == Some(&Move::Pass),
        black_discs: position.discs(Color::Black).len(),
        white_discs: position.discs(Color::White).len(),
        finished: position.outcome().is_some(),
        black: record.player(Color::Black),
        white: record.player(Color::White),
        event: record.event(),
        date: record.date().map(|date| date.to_string()),
        stated_result: record.stated_result().map(|result| result.to_string()),
    };
    text.write_str(&serde_json::to_string(&row).map_err(|_| fmt::Error)?)
}
