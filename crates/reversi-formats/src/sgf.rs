//! The Smart Game Format, with points spelled `fe` (Quarry), `fd` (GoGui) or `f5` (Cassio, Edax).

use std::fmt::{self, Write};

use reversi_core::{Bitboard, Color, Game, Move, Position, Square, Symmetry};

use crate::error::{Fault, ReadError};
use crate::plain::board::Discs;
use crate::tree::{MainLine, Property};
use crate::{Date, Record, StatedResult, replay};

const MOVES_PER_LINE: usize = 12;

/// Where row 1 lies on the board that a pair of letters counts from the top.
#[derive(Clone, Copy)]
enum FirstRow {
    Top,
    /// As on a Go board.
    Bottom,
}

pub(crate) fn read(main_line: &MainLine, first_line: u64) -> Result<Record, ReadError> {
    let Some(game) = main_line.find("GM") else { return read_unnamed(main_line, first_line) };
    match game.value.trim() {
        "2" => read_game(main_line, FirstRow::Top),
        "1" => Err(Fault::Go.at(game.line)),
        other => Err(Fault::OtherGame(other.into()).at(game.line)),
    }
}

/// Without `GM` a game is Go, but GoGui saves Reversi so as well. No first move is legal both ways
/// up, so the moves of any other program tell which way it counts.
fn read_unnamed(main_line: &MainLine, first_line: u64) -> Result<Record, ReadError> {
    let value = |key| main_line.find(key).map(|found| found.value.trim().to_ascii_lowercase());
    let is_8x8 = matches!(value("SZ").as_deref(), Some("8" | "8:8"));
    if is_8x8 && value("AP").is_some_and(|program| program.starts_with("gogui")) {
        return read_game(main_line, FirstRow::Bottom);
    }
    let replayed =
        read_game(main_line, FirstRow::Top).or_else(|_| read_game(main_line, FirstRow::Bottom));
    let is_reversi = |record: &Record| {
        is_8x8 && record.game.start() == Position::START && !record.game.moves().is_empty()
    };
    replayed.ok().filter(is_reversi).ok_or_else(|| Fault::UnnamedGame.at(first_line))
}

fn read_game(main_line: &MainLine, first_row: FirstRow) -> Result<Record, ReadError> {
    // As in Quarry, a set-up in the root node stands in place of the usual four discs.
    let mut root = main_line.properties.iter().take_while(|property| property.is_in_root);
    let is_set_up = root.any(|property| matches!(property.key.as_str(), "AB" | "AW" | "AE"));
    let start = if is_set_up { Discs::default().with_turn(Color::Black) } else { Position::START };
    let mut draft = Draft { record: start.into(), is_turn_stated: false, first_row };
    for Property { key, value, line, .. } in &main_line.properties {
        draft.apply(key, value.trim()).map_err(|fault| fault.at(*line))?;
    }
    Ok(draft.record)
}

struct Draft {
    record: Record,
    is_turn_stated: bool,
    first_row: FirstRow,
}

impl Draft {
    fn apply(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        match key {
            "SZ" if !matches!(value, "8" | "8:8") => return Err(Fault::BoardSize(value.into())),
            "B" => self.play(Color::Black, value)?,
            "W" => self.play(Color::White, value)?,
            "AB" => self.set_up(Some(Color::Black), value)?,
            "AW" => self.set_up(Some(Color::White), value)?,
            "AE" => self.set_up(None, value)?,
            "PL" => self.state_turn(value)?,
            "PB" => self.record.set_player(Color::Black, value),
            "PW" => self.record.set_player(Color::White, value),
            "EV" => self.record.set_event(value),
            "DT" => self.record.date = Date::parse(value),
            "RE" => self.record.stated_result = StatedResult::parse(value),
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, color: Color, value: &str) -> Result<(), Fault> {
        if !self.is_turn_stated {
            self.begin_with(color);
        }
        let game = &mut self.record.game;
        let is_go_pass = value.is_empty() || value.eq_ignore_ascii_case("tt");
        let played = (parse_point(value, self.first_row).map(Move::Place))
            .or_else(|| if is_go_pass { Some(Move::Pass) } else { replay::parse_move(value) })
            .ok_or_else(|| replay::not_a_move(game, value))?;
        replay::play_as(game, color, played)
    }

    fn set_up(&mut self, disc: Option<Color>, value: &str) -> Result<(), Fault> {
        let game = &mut self.record.game;
        if !game.moves().is_empty() {
            return Err(Fault::LateSetUp);
        }
        let squares = parse_rectangle(value, self.first_row)
            .ok_or_else(|| Fault::unexpected("a point", value))?;
        let mut discs = Discs::from(game.start());
        discs.put(squares, disc);
        *game = discs.with_turn(game.start().turn()).into();
        Ok(())
    }

    fn state_turn(&mut self, value: &str) -> Result<(), Fault> {
        let color = value.parse().map_err(|_| Fault::unexpected("B or W to play", value))?;
        if self.record.game.moves().is_empty() && !self.is_turn_stated {
            self.begin_with(color);
        } else if !replay::give_turn_to(&mut self.record.game, color) {
            return Err(Fault::unexpected("the side whose turn it is", value));
        }
        Ok(())
    }

    fn begin_with(&mut self, color: Color) {
        self.record.game = Discs::from(self.record.game.start()).with_turn(color).into();
        self.is_turn_stated = true;
    }
}

fn parse_point(text: &str, first_row: FirstRow) -> Option<Square> {
    let index = |letter: u8| usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a'));
    match *text.as_bytes() {
        [column, row] if row.is_ascii_alphabetic() => {
            let square = Square::new(index(column), index(row))?;
            Some(match first_row {
                FirstRow::Top => square,
                FirstRow::Bottom => square.transform(Symmetry::MirrorRows),
            })
        }
        _ => text.parse().ok(),
    }
}

/// Reads a point, two opposite corners such as `aa:cb`, or nothing.
fn parse_rectangle(text: &str, first_row: FirstRow) -> Option<Bitboard> {
    if text.is_empty() {
        return Some(Bitboard::EMPTY);
    }
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (first, last) = (parse_point(first, first_row)?, parse_point(last, first_row)?);
    let span = |a: usize, b: usize| a.min(b)..=a.max(b);
    let (columns, rows) = (span(first.column(), last.column()), span(first.row(), last.row()));
    let is_inside =
        |square: &Square| columns.contains(&square.column()) && rows.contains(&square.row());
    Some(Bitboard::FULL.into_iter().filter(is_inside).collect())
}

pub(crate) fn write(text: &mut String, record: &Record) -> fmt::Result {
    let properties = [
        ("EV", record.event().map(escape)),
        ("DT", record.date().map(|date| date.to_string())),
        ("PB", record.player(Color::Black).map(escape)),
        ("PW", record.player(Color::White).map(escape)),
        ("RE", record.result_to_write().map(StatedResult::to_sgf)),
    ];
    text.push_str("(;GM[2]FF[4]CA[UTF-8]SZ[8]");
    for (key, value) in properties {
        if let Some(value) = value {
            write!(text, "{key}[{value}]")?;
        }
    }
    write_set_up(text, record.game.start())?;
    write_moves(text, &record.game)?;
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

/// Quarry refuses passes, so they are left out. One at the very end shows as a change of turn.
fn write_moves(text: &mut String, game: &Game) -> fmt::Result {
    let placed =
        game.history().filter_map(|(before, played)| Some((before.turn(), played.square()?)));
    for (index, (color, square)) in placed.enumerate() {
        if index.is_multiple_of(MOVES_PER_LINE) {
            text.push('\n');
        }
        write!(text, ";{}{}", letter(color), point(square))?;
    }
    if game.moves().last() == Some(&Move::Pass) {
        write!(text, ";PL[{}]", letter(game.position().turn()))?;
    }
    Ok(())
}

/// Edax reads no other spelling, and Quarry reads both.
fn point(square: Square) -> String {
    format!("[{square}]")
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}

fn escape(name: &str) -> String {
    name.replace('\\', "\\\\").replace(']', "\\]")
}
