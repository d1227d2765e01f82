//! Writes PGN with the tags that NBoard needs.

use std::fmt::{self, Write};

use reversi_core::{Color, Position};

use super::move_text::mark_length;
use super::{fen, layout};
use crate::header;
use crate::{Date, Format, Record, StatedResult, Tag, TimeControl};

/// The keys that make the game, and those of which a record always takes the whole value.
const RESERVED_KEYS: [&str; 7] = ["fen", "setup", "event", "site", "round", "black", "white"];

/// Whether a tag from elsewhere can be written without changing the game.
pub(crate) fn can_write(place: usize, tag: &Tag) -> bool {
    let (key, value) = (tag.key().to_ascii_lowercase(), tag.value().to_ascii_lowercase());
    if place > 0 {
        return key == Tag::MARK && !value.is_empty() && mark_length(&value) == value.len();
    }
    let is_word = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let changes_rules = key == "variant" && value.contains("anti");
    is_word && !changes_rules && !RESERVED_KEYS.contains(&key.as_str())
}

pub(crate) fn write(text: &mut String, record: &Record) -> fmt::Result {
    // A count of discs is as good a result in PGN as the official score.
    let score = record.stated_result().filter(|stated| matches!(stated, StatedResult::Score(..)));
    let result = score.or_else(|| record.result_to_write());
    for (key, value) in header::entries(record, Format::Pgn, fields(record, result)) {
        if let Some(value) = value.as_deref().or(placeholder(key)) {
            writeln!(text, "[{key} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
    }

    layout::write(text, &record.main_line, result.map_or("*".to_owned(), spell_result));
    Ok(())
}

fn fields(record: &Record, result: Option<StatedResult>) -> [header::Field; 16] {
    let [black, white] = record.players.clone();
    let [black_rating, white_rating] = record.ratings.map(|it| it.map(|it| it.to_string()));
    let shared_clock = record.shared_clock();
    let own_clock = |clock: Option<TimeControl>| clock.filter(|_| shared_clock.is_none());
    let [black_clock, white_clock] = record.clocks.map(own_clock);
    let termination = match result {
        Some(StatedResult::WinByResignation(_)) => Some("resignation"),
        Some(StatedResult::WinOnTime(_)) => Some("time forfeit"),
        _ => None,
    };
    let start = Some(record.game().start()).filter(|&start| start != Position::START);
    [
        ("Event", record.event.clone()),
        ("Site", record.site.clone()),
        ("Date", record.date().map(spell_date)),
        ("Round", record.round.clone()),
        ("Black", black),
        ("White", white),
        ("Result", result.map(spell_result)),
        ("Time", None),
        ("BlackElo", black_rating),
        ("WhiteElo", white_rating),
        ("TimeControl", shared_clock.map(TimeControl::to_pgn)),
        ("BlackTimeControl", black_clock.map(TimeControl::to_pgn)),
        ("WhiteTimeControl", white_clock.map(TimeControl::to_pgn)),
        ("Termination", termination.map(str::to_owned)),
        ("Variant", None),
        ("FEN", start.map(fen::spell)),
    ]
}

/// NBoard refuses a game without these tags, and needs numbers for the ratings.
fn placeholder(key: &str) -> Option<&'static str> {
    match key {
        "Event" | "Site" | "Black" | "White" => Some("?"),
        "Date" => Some(UNKNOWN_DATE),
        "Result" => Some("*"),
        "Time" => Some("??:??:??"),
        "BlackElo" | "WhiteElo" => Some("0"),
        _ => None,
    }
}

/// Whether any margin of the result survives.
pub(crate) fn can_spell(result: StatedResult) -> bool {
    StatedResult::parse(&spell_result(result)).and_then(StatedResult::black_margin)
        == result.black_margin()
}

/// A score where the result amounts to one, and otherwise who won.
fn spell_result(result: StatedResult) -> String {
    let half_margin = result.black_margin().map(|margin| margin / 2.0);
    match (result, half_margin, result.winner()) {
        (StatedResult::Score(black, white), ..) if black.saturating_add(white) <= 64 => {
            result.to_string()
        }
        (.., None) => "1/2-1/2".to_owned(),
        (_, Some(half @ -32.0..=32.0), _) if half.fract() == 0.0 => {
            format!("{}-{}", 32.0 + half, 32.0 - half)
        }
        (.., Some(Color::Black)) => "1-0".to_owned(),
        (.., Some(Color::White)) => "0-1".to_owned(),
    }
}

const UNKNOWN_DATE: &str = "????.??.??";

fn spell_date(date: Date) -> String {
    let known = date.to_string().replace('-', ".");
    format!("{known}{}", &UNKNOWN_DATE[known.len()..])
}
