//! The lines that NBoard sends.

use std::time::Duration;

use reversi_core::Move;
use reversi_formats::Record;

use super::refusal::Refusal;
use crate::line::{BadLine, RawLine};
use crate::nboard::notation::parse_move;
use crate::words::{first_word, quote, seconds};

/// What a line asks for.
#[derive(Debug)]
pub(super) enum Command {
    Greeting,
    /// Nothing but this answer.
    Reply(String),
    Change(Change),
    Search(Search),
    Quit,
}

#[derive(Debug)]
pub(super) enum Change {
    Depth(u32),
    Game(Box<Record>),
    /// A move, with the time that it took if that is given.
    Move(Move, Option<Duration>),
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Search {
    Go,
    /// For so many moves.
    Hint(usize),
    Analyze,
}

impl Command {
    /// `None` for a line to ignore. That includes `set contempt`, which our book has no use for.
    ///
    /// Text that is not UTF-8 is no fault here: Java writes the players' names in the system's
    /// own encoding.
    pub(super) fn parse(line: &RawLine) -> Result<Option<Self>, Refusal> {
        if line.is_cut {
            return Err(BadLine::TooLong.into());
        }
        let text = line.text();
        let (name, rest) = first_word(&text);
        Ok(Some(match (name, first_word(rest)) {
            ("nboard", _) => Self::Greeting,
            ("ping", _) => Self::Reply(pong(rest)?),
            ("learn", _) => Self::Reply("learned".to_owned()),
            ("set", ("depth", depth)) => Self::Change(parse_depth(depth)?),
            ("set", ("game", game)) => Self::Change(parse_game(game)?),
            ("move", _) => Self::Change(parse_timed_move(rest)?),
            ("go", _) => Self::Search(Search::Go),
            ("hint", _) => Self::Search(parse_hint(rest)?),
            ("analyze", _) => Self::Search(Search::Analyze),
            ("quit", _) => Self::Quit,
            _ => return Ok(None),
        }))
    }
}

fn pong(number: &str) -> Result<String, Refusal> {
    match number.parse::<i64>() {
        Ok(number) => Ok(format!("pong {number}")),
        Err(_) if number.is_empty() => Ok("pong".to_owned()),
        Err(_) => Err(syntax("ping", "a number", number)),
    }
}

fn parse_depth(text: &str) -> Result<Change, Refusal> {
    let depth =
        text.parse().ok().filter(|depth| (1..=reversi_core::Game::MOST_PLIES).contains(depth));
    depth.map(Change::Depth).ok_or_else(|| syntax("set depth", "a number from 1 to 128", text))
}

fn parse_game(text: &str) -> Result<Change, Refusal> {
    if text.is_empty() {
        return Err(syntax("set game", "a game", text));
    }
    Ok(Change::Game(Box::new(text.parse()?)))
}

/// Reads `MOVE/EVALUATION/SECONDS`. The numbers follow the user's locale, and never spoil a move.
fn parse_timed_move(text: &str) -> Result<Change, Refusal> {
    let played = parse_move(text).ok_or_else(|| syntax("move", "a square or PA", text))?;
    let time = text.split('/').nth(2).and_then(|time| seconds(&time.trim().replace(',', ".")));
    Ok(Change::Move(played, time))
}

fn parse_hint(text: &str) -> Result<Search, Refusal> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.map(Search::Hint).ok_or_else(|| syntax("hint", "a number of moves from 1", text))
}

fn syntax(command: &'static str, expected: &'static str, found: &str) -> Refusal {
    Refusal::Syntax { command, expected, found: quote(found) }
}
