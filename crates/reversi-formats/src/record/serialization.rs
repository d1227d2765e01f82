//! The feature `serde`.

use std::time::Duration;

use reversi_core::{Color, Game, Move};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::{Date, Record, StatedResult};
use crate::json::fields::{self, Clocks, Fields};

/// The layout in binary formats. They know a field by its place, so this cannot gain one. Instead,
/// `transcript` holds the whole record as JSON; in the first version it repeats the moves.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Record", default)]
struct Compact {
    start: reversi_core::Position,
    moves: Option<Vec<Move>>,
    transcript: Option<String>,
    ends_with_pass: bool,
    black: Option<String>,
    white: Option<String>,
    event: Option<String>,
    date: Option<String>,
    stated_result: Option<String>,
    time_controls: Clocks,
    move_times: Vec<Option<Duration>>,
    move_scores: Vec<(Move, i32)>,
    perfect_play: Option<(u32, i32)>,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut stored = Fields::new(self);
        stored.moves = Some(fields::spell_moves(self.game()));
        if serializer.is_human_readable() {
            return stored.serialize(serializer);
        }
        let json = serde_json::to_string(&stored).map_err(ser::Error::custom)?;
        Compact { transcript: Some(json), ..Compact::default() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return restore(Fields::deserialize(deserializer)?);
        }
        let compact = Compact::deserialize(deserializer)?;
        let stored = match &compact.transcript {
            Some(json) if json.starts_with('{') => serde_json::from_str(json),
            _ => serde_json::to_value(&compact).and_then(serde_json::from_value),
        };
        restore(stored.map_err(D::Error::custom)?)
    }
}

fn restore<E: Error>(mut stored: Fields) -> Result<Record, E> {
    let name = |name: &mut Option<String>| name.take().unwrap_or_default();
    let mut record = Record::new(game(&stored)?)
        .with_player(Color::Black, &name(&mut stored.black))
        .with_player(Color::White, &name(&mut stored.white))
        .with_event(&name(&mut stored.event));
    record.date = parse(stored.date.take(), Date::parse, "date")?;
    record.stated_result = parse(stored.stated_result.take(), StatedResult::parse, "result")?;
    stored.add_details(record).map_err(E::custom)
}

fn game<E: Error>(stored: &Fields) -> Result<Game, E> {
    let Fields { start, moves, transcript, ends_with_pass, .. } = stored;
    if start.is_empty() {
        return Err(E::missing_field("start"));
    }
    if let Some(moves) = moves {
        return fields::play_moves(start.parse().map_err(E::custom)?, moves).map_err(E::custom);
    }
    let transcript = transcript.as_ref().ok_or_else(|| E::missing_field("moves"))?;
    let mut game: Game = format!("{start} {transcript}").parse().map_err(E::custom)?;
    if *ends_with_pass {
        game.play(Move::Pass).map_err(E::custom)?;
    }
    Ok(game)
}

fn parse<T, E: Error>(
    text: Option<String>,
    read: fn(&str) -> Option<T>,
    what: &str,
) -> Result<Option<T>, E> {
    text.map(|text| read(&text).ok_or_else(|| E::custom(format_args!("{text:?} is no {what}"))))
        .transpose()
}
