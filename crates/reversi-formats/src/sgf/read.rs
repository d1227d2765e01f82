//! Reads SGF's tree of moves.

use reversi_core::{Bitboard, Color, Move, Position, Square, Symmetry};

use crate::branches::Branches;
use crate::error::{Fault, ReadError};
use crate::plain::board::Discs;
use crate::record::{is_placeholder, parse_seconds};
use crate::tree::{Item, Property, Tree};
use crate::{Doubt, Format, Record, StatedResult, Tag, TimeControl, replay};

/// The keys of marks on the board, whose values begin with a point.
const MARKUP_KEYS: [&str; 10] = ["AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TR", "VW"];

/// Where row 1 lies on the board that a pair of letters counts from the top.
#[derive(Clone, Copy)]
enum FirstRow {
    Top,
    /// As on a Go board.
    Bottom,
}

pub(crate) fn read(tree: &Tree, first_line: u64) -> Result<Record, ReadError> {
    let Some(game) = tree.find("GM") else { return read_unnamed(tree, first_line) };
    match game.value.trim() {
        "2" => read_game(tree, FirstRow::Top),
        "1" => Err(Fault::Go.at(game.line)),
        other => Err(Fault::OtherGame(other.into()).at(game.line)),
    }
}

/// Without `GM` a game is Go, but GoGui saves Reversi so as well. No first move is legal both ways
/// up, so the moves of any other program tell which way it counts.
fn read_unnamed(tree: &Tree, first_line: u64) -> Result<Record, ReadError> {
    let value = |key| tree.find(key).map(|found| found.value.trim().to_ascii_lowercase());
    let is_8x8 = matches!(value("SZ").as_deref(), Some("8" | "8:8"));
    if is_8x8 && value("AP").is_some_and(|program| program.starts_with("gogui")) {
        return read_game(tree, FirstRow::Bottom);
    }
    let replayed = read_game(tree, FirstRow::Top).or_else(|_| read_game(tree, FirstRow::Bottom));
    let is_reversi = |record: &Record| {
        is_8x8 && record.game().start() == Position::START && !record.game().moves().is_empty()
    };
    replayed.ok().filter(is_reversi).ok_or_else(|| Fault::UnnamedGame.at(first_line))
}

fn read_game(tree: &Tree, first_row: FirstRow) -> Result<Record, ReadError> {
    // As in Quarry, a set-up in the root node stands in place of the usual four discs.
    let mut root = tree.main_line().take_while(|property| property.is_in_root);
    let is_set_up = root.any(|property| matches!(property.key.as_str(), "AB" | "AW" | "AE"));
    let start = if is_set_up { Discs::default().with_turn(Color::Black) } else { Position::START };
    let branches = Branches::new(start.into());
    let mut draft = Draft { branches, forks: Vec::new(), is_turn_stated: false, first_row };
    let mut latest_line = 0;
    for item in &tree.items {
        let step = match item {
            Item::Open(line) => {
                latest_line = *line;
                draft.open()
            }
            Item::Close => draft.close(),
            Item::Property(Property { key, value, line, .. }) => {
                latest_line = *line;
                draft.apply(key, value.trim())
            }
        };
        step.map_err(|fault| fault.at(latest_line))?;
    }
    let mut record = draft.branches.record;
    if !draft.is_turn_stated && record.game().start() != Position::START {
        record.doubt(Doubt::NoSide);
    }
    Ok(record)
}

struct Draft {
    branches: Branches,
    /// One for each open bracket.
    forks: Vec<Fork>,
    is_turn_stated: bool,
    first_row: FirstRow,
}

struct Fork {
    /// Whether the bracket began a line of its own.
    is_variation: bool,
    /// Where in the line the branches within the bracket begin, once the first has.
    place: Option<usize>,
}

impl Draft {
    /// The first branch with a move continues its line, and the others are variations.
    fn open(&mut self) -> Result<(), Fault> {
        let end = self.branches.line().end();
        let place = self.forks.last_mut().map_or(end, |fork| *fork.place.get_or_insert(end));
        let is_variation = place < end;
        self.forks.push(Fork { is_variation, place: None });
        if is_variation { self.branches.open(Some(place)) } else { Ok(()) }
    }

    fn close(&mut self) -> Result<(), Fault> {
        let is_variation = self.forks.pop().is_some_and(|fork| fork.is_variation);
        if is_variation { self.branches.close() } else { Ok(()) }
    }

    fn apply(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        match key {
            "SZ" if !matches!(value, "8" | "8:8") => return Err(Fault::BoardSize(value.into())),
            // These speak of the file, which is written anew.
            "GM" | "FF" | "CA" | "AP" | "SZ" => {}
            "B" => self.play(Color::Black, value)?,
            "W" => self.play(Color::White, value)?,
            "AB" | "AW" | "AE" => self.set_up(key, value)?,
            "PL" => self.state_turn(value)?,
            "C" => self.branches.comment(value),
            _ if self.branches.is_on_main_line() && self.describe(key, value) => {}
            _ => self.keep(key, value),
        }
        Ok(())
    }

    /// Returns false if no field of the record holds all of the value.
    fn describe(&mut self, key: &str, value: &str) -> bool {
        let record = &mut self.branches.record;
        match key {
            "PB" => record.set_player(Color::Black, value),
            "PW" => record.set_player(Color::White, value),
            "EV" => record.set_event(value),
            "PC" => record.set_site(value),
            "RO" => record.set_round(value),
            "BR" => return record.read_rating(Color::Black, value),
            "WR" => return record.read_rating(Color::White, value),
            "DT" => return record.read_date(value),
            "RE" => {
                record.stated_result = StatedResult::parse(value);
                return record.stated_result.is_some() || is_placeholder(value);
            }
            "TM" | "OT" => {
                let clock = match key {
                    "TM" => parse_seconds(value).map(TimeControl::new),
                    _ => record.shared_clock().and_then(|clock| clock.with_overtime(value)),
                };
                record.clocks = record.clocks.map(|earlier| clock.or(earlier));
                return clock.is_some();
            }
            _ => return false,
        }
        true
    }

    fn keep(&mut self, key: &str, value: &str) {
        let tag = match self.first_row {
            FirstRow::Bottom if MARKUP_KEYS.contains(&key) => {
                Tag::new(Format::Sgf, key, &count_from_top(key, value))
            }
            _ => Tag::new(Format::Sgf, key, value),
        };
        if super::can_write(&tag) {
            self.branches.line().add_tag(usize::MAX, tag);
        } else {
            // A variation may be another game, with names of its own.
            self.branches.comment(&format!("{key}: {value}"));
        }
    }

    fn play(&mut self, color: Color, value: &str) -> Result<(), Fault> {
        if !self.is_turn_stated {
            self.begin_with(color);
        }
        let is_go_pass = value.is_empty() || value.eq_ignore_ascii_case("tt");
        let played = (parse_point(value, self.first_row).map(Move::Place))
            .or_else(|| if is_go_pass { Some(Move::Pass) } else { replay::parse_move(value) });
        let name = played.map_or_else(|| value.to_owned(), |played| played.to_string());
        self.branches.play(&name, |line| {
            let played = played.ok_or_else(|| replay::not_a_move(&line.game, value))?;
            replay::play_as(&mut line.game, color, played)
        })
    }

    fn set_up(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        let (is_main_line, first_row) = (self.branches.is_on_main_line(), self.first_row);
        self.branches.play(&format!("{key}[{value}]"), |line| {
            if !is_main_line || line.end() > 0 {
                return Err(Fault::LateSetUp);
            }
            let squares = parse_rectangle(value, first_row)
                .ok_or_else(|| Fault::unexpected("a point", value))?;
            let mut discs = Discs::from(line.game.start());
            discs.put(squares, key[1..].parse().ok());
            line.game = discs.with_turn(line.game.start().turn()).into();
            Ok(())
        })
    }

    fn state_turn(&mut self, value: &str) -> Result<(), Fault> {
        let color = value.parse().map_err(|_| Fault::unexpected("B or W to play", value));
        if !self.is_turn_stated {
            self.begin_with(color?);
            return Ok(());
        }
        self.branches.play(&format!("PL[{value}]"), |line| {
            let is_given = replay::give_turn_to(&mut line.game, color?);
            is_given
                .then_some(())
                .ok_or_else(|| Fault::unexpected("the side whose turn it is", value))
        })
    }

    fn begin_with(&mut self, color: Color) {
        let game = self.branches.record.game_mut();
        *game = Discs::from(game.start()).with_turn(color).into();
        self.is_turn_stated = true;
    }
}

/// Turns over the points of a mark: `aa`, `aa:cb`, or a label's `aa:text`.
fn count_from_top(key: &str, value: &str) -> String {
    let parts = value.splitn(2, ':').enumerate().map(|(index, part)| {
        let square = parse_point(part, FirstRow::Bottom).filter(|_| index == 0 || key != "LB");
        let letters =
            square.map(|it| [it.column(), it.row()].map(|it| char::from(b'a' + it as u8)));
        letters.map_or_else(|| part.to_owned(), String::from_iter)
    });
    parts.collect::<Vec<_>>().join(":")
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
