//! The Generic Game Format of the GGS server and NBoard.

use std::fmt::{self, Write};

use reversi_core::{Bitboard, Color, Move, Position};

use crate::error::{Fault, ReadError};
use crate::plain::board;
use crate::record::parse_seconds;
use crate::tree::{MainLine, Property};
use crate::{Date, Record, StatedResult, TimeControl, replay};

/// GGF has no escapes, and other programs end a value at any `]`. So whatever could be taken for
/// syntax is written as in a URL. The percent sign must be encoded first and decoded last.
const ENCODED: [(&str, &str); 5] =
    [("%", "%25"), ("[", "%5B"), ("]", "%5D"), (";", "%3B"), ("\\", "%5C")];

pub(crate) fn read(main_line: &MainLine) -> Result<Record, ReadError> {
    let mut record = Record::default();
    if let Some(Property { value, line, .. }) = main_line.find("TY") {
        check_type(value).map_err(|fault| fault.at(*line))?;
    }
    if let Some(Property { value, line, .. }) = main_line.find("BO") {
        record.game = board::parse_sized(value).map_err(|fault| fault.at(*line))?.into();
    }
    for Property { key, value, line, .. } in &main_line.properties {
        apply(&mut record, key, value).map_err(|fault| fault.at(*line))?;
    }
    Ok(record)
}

/// Checks a type such as `s8r18`: flags, the board size, more flags.
fn check_type(kind: &str) -> Result<(), Fault> {
    match kind.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty()) {
        Some(size) if size != "8" => Err(Fault::BoardSize(size.into())),
        _ if kind.contains(['a', 'A']) => Err(Fault::AntiReversi),
        _ => Ok(()),
    }
}

fn apply(record: &mut Record, key: &str, value: &str) -> Result<(), Fault> {
    match key {
        "B" => play(record, Color::Black, value)?,
        "W" => play(record, Color::White, value)?,
        "PB" => record.set_player(Color::Black, &decode(value)),
        "PW" => record.set_player(Color::White, &decode(value)),
        "PC" if record.event().is_none() => record.set_event(&decode(value)),
        "EV" => record.set_event(&decode(value)),
        "DT" => record.date = Date::parse(value),
        "RE" => record.stated_result = parse_result(value),
        "TI" => record.clocks = record.clocks.map(|own| own.or(TimeControl::from_ggf(value))),
        "TB" => record.clocks[Color::Black as usize] = TimeControl::from_ggf(value),
        "TW" => record.clocks[Color::White as usize] = TimeControl::from_ggf(value),
        _ => {}
    }
    Ok(())
}

/// Plays `move/evaluation/seconds`.
fn play(record: &mut Record, color: Color, value: &str) -> Result<(), Fault> {
    let mut fields = value.split('/');
    let name = fields.next().unwrap_or_default().trim();
    let played = replay::parse_move(name).ok_or_else(|| replay::not_a_move(&record.game, name))?;
    replay::play_as(&mut record.game, color, played)?;
    let count = record.game.moves().len();
    if let Some(time) = fields.nth(1).and_then(parse_seconds)
        && record.move_times.len() < count
    {
        record.move_times.resize(count - 1, None);
        record.move_times.push(Some(time));
    }
    Ok(())
}

fn parse_result(value: &str) -> Option<StatedResult> {
    let (margin, reason) = value.split_once(':').unwrap_or((value, ""));
    Some(StatedResult::from_margin(margin.trim().replace(',', ".").parse().ok()?)?.because(reason))
}

fn decode(value: &str) -> String {
    ENCODED.iter().rfold(value.to_owned(), |text, (plain, code)| text.replace(code, plain))
}

fn encode(name: &str) -> String {
    ENCODED.iter().fold(name.to_owned(), |text, (plain, code)| text.replace(plain, code))
}

pub(crate) fn write(text: &mut String, record: &Record) -> fmt::Result {
    let [black_clock, white_clock] = record.clocks.map(|clock| clock.map(TimeControl::to_ggf));
    let (both_clocks, black_clock, white_clock) = if black_clock == white_clock {
        (black_clock, None, None)
    } else {
        (None, black_clock, white_clock)
    };
    let result = record.result_to_write().and_then(spell_result);
    let properties = [
        // GGF has a place but no event, and NBoard refuses a key that it does not know.
        ("PC", record.event().map(encode)),
        ("DT", record.date().map(|date| date.to_string())),
        ("PB", record.player(Color::Black).map(encode)),
        ("PW", record.player(Color::White).map(encode)),
        ("RE", result.or(Some("?".to_owned()))),
        ("TI", both_clocks),
        ("TB", black_clock),
        ("TW", white_clock),
    ];
    text.push_str("(;GM[Othello]");
    for (key, value) in properties {
        if let Some(value) = value {
            write!(text, "{key}[{value}]")?;
        }
    }
    write!(text, "TY[8]BO[{}]", spell_board(record.game.start()))?;
    for (index, (before, played)) in record.game.history().enumerate() {
        text.push_str(if before.turn() == Color::Black { "B[" } else { "W[" });
        match played {
            Move::Place(square) => text.push_str(&square.to_string().to_uppercase()),
            Move::Pass => text.push_str("PA"),
        }
        if let Some(time) = record.move_time(index) {
            write!(text, "//{}", time.as_secs_f64())?;
        }
        text.push(']');
    }
    text.write_str(";)")
}

/// GGF needs a margin, so it has no way to say only who won.
fn spell_result(result: StatedResult) -> Option<String> {
    let forfeit = if result.winner() == Some(Color::Black) { "+64" } else { "-64" };
    match result {
        StatedResult::WinByResignation(_) => Some(format!("{forfeit}:r")),
        StatedResult::WinOnTime(_) => Some(format!("{forfeit}:t")),
        _ => result.black_margin().map(|margin| format!("{margin:+}")),
    }
}

fn spell_board(position: Position) -> String {
    let symbol = |disc| match disc {
        Some(Color::Black) => '*',
        Some(Color::White) => 'O',
        None => '-',
    };
    let squares: String =
        Bitboard::FULL.into_iter().map(|square| symbol(position.disc_at(square))).collect();
    format!("8 {squares} {}", symbol(Some(position.turn())))
}
