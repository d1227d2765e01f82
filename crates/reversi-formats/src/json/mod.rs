//! JSON: the objects that this crate writes, games stored through `serde`, and the exports of Othello Quest
//! and Egaroucid.

mod egaroucid;
pub(crate) mod fields;

use std::fmt::{self, Write};
use std::io::Read;

use reversi_core::{Color, Game, Move, Position};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::error::{Fault, ReadError};
use crate::input::Lines;
use crate::plain::board;
use crate::plain::moves::MoveLine;
use crate::{Date, Format, Record, StatedResult, facts, limits, replay};
use fields::Fields;

/// The keys that give the game, or follow from it.
const GAME_KEYS: [&str; 7] =
    ["start", "transcript", "moves", "ends_with_pass", "black_discs", "white_discs", "finished"];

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
        _ if egaroucid::is_game(&object) => egaroucid::read(&object),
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
    play_all(record.game_mut(), moves)?;
    if object["ends_with_pass"] == true {
        replay::play(record.game_mut(), Move::Pass)?;
    }
    // Other programs write a `transcript` too, and may mean something else by any other key.
    let (mut details, mut others) = (Map::new(), Vec::new());
    for (key, value) in object.as_object().into_iter().flatten() {
        let entry = || Map::from_iter([(key.clone(), value.clone())]);
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        if Fields::DETAILS.contains(&key.as_str()) && Fields::deserialize(entry()).is_ok() {
            details.extend(entry());
        } else if !(value.is_null() || GAME_KEYS.contains(&key.as_str())) {
            others.push((key, text, value.is_string() || value.is_number()));
        }
    }
    let details = Fields::deserialize(details).map_err(|error| Fault::Json(error.to_string()))?;
    let mut record = details.add_details(record)?;
    for (key, text, is_plain) in others {
        if is_plain {
            facts::describe(&mut record, key, &text);
        } else {
            record.keep(Format::Json, key, &text);
        }
    }
    Ok(record)
}

fn read_quest(object: &Value, moves: &[Value]) -> Result<Record, Fault> {
    let mut record = Record::default();
    play_all(record.game_mut(), &object["position"]["startPos"])?;
    for entry in moves {
        play_all(record.game_mut(), entry)?;
    }
    for color in Color::ALL {
        let player = &object["players"][color as usize];
        record = record
            .with_player(color, player["name"].as_str().unwrap_or_default())
            .with_rating(color, player["oldR"].as_f64().unwrap_or_default());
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

pub(crate) fn write(text: &mut String, record: &Record) -> fmt::Result {
    text.write_str(&serde_json::to_string(&Fields::new(record)).map_err(|_| fmt::Error)?)
}
