//! Egaroucid's saved games, which have an entry for each count of discs.

use reversi_core::{Bitboard, Color, Position, Square};
use serde_json::Value;

use crate::error::Fault;
use crate::{Record, StatedResult, replay};

fn entries(object: &Value) -> impl Iterator<Item = &Value> {
    (1..=64).filter_map(|discs: u32| object.get(discs.to_string()))
}

pub(super) fn is_game(object: &Value) -> bool {
    entries(object).next().is_some_and(|entry| entry["board_player"].is_u64())
}

pub(super) fn read(object: &Value) -> Result<Record, Fault> {
    let mut entries = entries(object);
    let mut record = Record::from(position(entries.next().unwrap_or(&Value::Null))?);
    for entry in entries {
        let code = entry["policy"].as_u64().and_then(|code| 63u64.checked_sub(code));
        let square = code.and_then(|index| Square::from_index(index as usize));
        replay::play(record.game_mut(), square.ok_or(Fault::LateSetUp)?.into())?;
        let (saved, replayed) = (position(entry)?, record.position());
        if Color::ALL.iter().any(|&color| saved.discs(color) != replayed.discs(color)) {
            return Err(Fault::LateSetUp);
        }
    }
    let text = |key: &str| object[key].as_str().unwrap_or_default();
    record.set_player(Color::Black, text("black_player"));
    record.set_player(Color::White, text("white_player"));
    record.read_date(text("date"));
    record.stated_result =
        StatedResult::parse(&format!("{}-{}", object["black_discs"], object["white_discs"]));
    Ok(record.with_comment(0, text("memo")))
}

/// Bit 63 is a1, and player 0 is Black.
fn position(entry: &Value) -> Result<Position, Fault> {
    let discs = |key: &str| Some(Bitboard::from_bits(entry[key].as_u64()?.reverse_bits()));
    let position = discs("board_player").zip(discs("board_opponent")).and_then(|(mover, other)| {
        match entry["player"].as_u64()? {
            0 => Position::new(mover, other, Color::Black).ok(),
            1 => Position::new(other, mover, Color::White).ok(),
            _ => None,
        }
    });
    position.ok_or(Fault::Missing("the board or the player of an entry"))
}
