//! The Generic Game Format of the GGS server and NBoard.

use std::fmt::{self, Write};

use reversi_core::{Bitboard, Color, Move, Position};

use crate::error::{Fault, ReadError};
use crate::header::{self, tags_at};
use crate::plain::board;
use crate::record::{is_placeholder, parse_seconds};
use crate::tree::{Property, Tree};
use crate::{Format, Record, StatedResult, Tag, TimeControl, percent, replay};

/// GGF has a place but no event, and NBoard refuses a key that it does not know. So both go into `PC`,
/// with this between them.
const SITE_MARK: &str = "@ ";

pub(crate) fn read(tree: &Tree) -> Result<Record, ReadError> {
    let mut record = Record::default();
    if let Some(Property { value, line, .. }) = tree.find("TY") {
        check_type(value).map_err(|fault| fault.at(*line))?;
    }
    if let Some(Property { value, line, .. }) = tree.find("BO") {
        *record.game_mut() = board::parse_sized(value).map_err(|fault| fault.at(*line))?.into();
    }
    for Property { key, value, line, .. } in tree.main_line() {
        apply(&mut record, key, value).map_err(|fault| fault.at(*line))?;
    }
    let value = |key| tree.find(key).map(|found| found.value.as_str());
    let place = value("PC").unwrap_or_default();
    let (event, site) = match value("EV") {
        Some(event) => (event, place),
        None => split_place(place),
    };
    Ok(record.with_event(&percent::decode(event)).with_site(&percent::decode(site)))
}

fn split_place(place: &str) -> (&str, &str) {
    let parts = place.split_once(SITE_MARK);
    parts.filter(|(event, _)| event.is_empty() || event.ends_with(' ')).unwrap_or((place, ""))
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
    let color = if key.ends_with('B') { Color::Black } else { Color::White };
    let clock = || TimeControl::from_ggf(value);
    let is_understood = match key {
        "B" | "W" => play(record, color, value).map(|()| true)?,
        "GM" | "BO" | "PC" | "EV" => true,
        "PB" | "PW" => {
            record.set_player(color, &percent::decode(value));
            true
        }
        "RB" | "RW" => record.read_rating(color, value),
        "DT" => record.read_date(value),
        "TY" => value.trim() == "8",
        "RE" => {
            record.stated_result = parse_result(value);
            true
        }
        "TI" => {
            record.clocks = record.clocks.map(|own| own.or(clock()));
            clock().is_some() || is_placeholder(value)
        }
        "TB" | "TW" => {
            record.clocks[color as usize] = clock();
            clock().is_some() || is_placeholder(value)
        }
        _ => false,
    };
    if !is_understood {
        record.keep(Format::Ggf, key, &percent::decode(value));
    }
    Ok(())
}

/// Whether a tag from elsewhere can be written without changing the game.
pub(crate) fn can_write(place: usize, tag: &Tag) -> bool {
    match tag.key() {
        Tag::EVALUATION => place > 0 && !tag.value().contains('/'),
        "B" | "W" | "GM" | "BO" | "PC" | "EV" | "PB" | "PW" | "RE" => false,
        "TY" => place == 0 && check_type(tag.value()).is_ok(),
        key => place == 0 && crate::tree::is_key(key),
    }
}

/// Plays `move/evaluation/seconds`.
fn play(record: &mut Record, color: Color, value: &str) -> Result<(), Fault> {
    let mut fields = value.split('/').map(str::trim);
    let name = fields.next().unwrap_or_default();
    let played = replay::parse_move(name).ok_or_else(|| replay::not_a_move(record.game(), name))?;
    let earlier = record.main_line.end();
    replay::play_as(record.game_mut(), color, played)?;
    let count = record.main_line.end();
    if count == earlier {
        return Ok(());
    }
    if let Some(evaluation) = fields.next().filter(|text| !text.is_empty()) {
        let tag = Tag::new(Format::Ggf, Tag::EVALUATION, &percent::decode(evaluation));
        record.main_line.add_tag(count, tag);
    }
    if let Some(time) = fields.next().and_then(parse_seconds) {
        record.move_times.resize(count - 1, None);
        record.move_times.push(Some(time));
    }
    Ok(())
}

fn parse_result(value: &str) -> Option<StatedResult> {
    let (margin, reason) = value.split_once(':').unwrap_or((value, ""));
    Some(StatedResult::from_margin(margin.trim().replace(',', ".").parse().ok()?)?.because(reason))
}

/// GGF has no escapes, and other programs end a value at any `]`.
fn encode(text: &str) -> String {
    percent::encode(text, |next, _| "[];\\".contains(next))
}

pub(crate) fn write(text: &mut String, record: &Record) -> fmt::Result {
    let [black_clock, white_clock] = record.clocks.map(|clock| clock.map(TimeControl::to_ggf));
    let (both_clocks, black_clock, white_clock) = if black_clock == white_clock {
        (black_clock, None, None)
    } else {
        (None, black_clock, white_clock)
    };
    let [black, white] = record.players.clone();
    let [black_rating, white_rating] = record.ratings.map(|it| it.map(|it| it.to_string()));
    let fields = [
        ("DT", record.date().map(|date| date.to_string())),
        ("PB", black),
        ("PW", white),
        ("RB", black_rating),
        ("RW", white_rating),
        ("RE", record.result_to_write().and_then(spell_result).or(Some("?".to_owned()))),
        ("TI", both_clocks),
        ("TB", black_clock),
        ("TW", white_clock),
        ("TY", None),
    ];
    text.push_str("(;GM[Othello]");
    if let Some(place) = spell_place(record) {
        write!(text, "PC[{place}]")?;
    }
    for (key, value) in header::entries(record, Format::Ggf, fields) {
        if let Some(value) = value.as_deref().or((key == "TY").then_some("8")) {
            write!(text, "{key}[{}]", encode(value))?;
        }
    }
    write!(text, "BO[{}]", spell_board(record.game().start()))?;
    for (index, (before, played)) in record.game().history().enumerate() {
        text.push_str(if before.turn() == Color::Black { "B[" } else { "W[" });
        match played {
            Move::Place(square) => text.push_str(&square.to_string().to_uppercase()),
            Move::Pass => text.push_str("PA"),
        }
        let evaluation = tags_at(&record.main_line, index + 1, Format::Ggf).next();
        let evaluation = evaluation.map(|tag| encode(tag.value()));
        match (evaluation, record.move_time(index)) {
            (evaluation, Some(time)) => {
                write!(text, "/{}/{}", evaluation.unwrap_or_default(), time.as_secs_f64())?;
            }
            (Some(evaluation), None) => write!(text, "/{evaluation}")?,
            (None, None) => {}
        }
        text.push(']');
    }
    text.write_str(";)")
}

fn spell_place(record: &Record) -> Option<String> {
    let event = record.event().map(|it| percent::encode(it, |next, _| "[];\\@".contains(next)));
    match (event, record.site().map(encode)) {
        (Some(event), Some(site)) => Some(format!("{event} {SITE_MARK}{site}")),
        (None, Some(site)) => Some(format!("{SITE_MARK}{site}")),
        (event, None) => event,
    }
}

/// GGF needs a margin, so it has no way to say only who won.
pub(crate) fn spell_result(result: StatedResult) -> Option<String> {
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
