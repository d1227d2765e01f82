//! Tells a list of games from a game that is wrapped over several lines, by the text as a whole.

use std::io::Read;

use reversi_core::{Move, Position};

use super::fold::fold;
use super::moves::{Likeness, MoveLine};
use super::tokens::is_cut_in_square;
use crate::input::Lines;
use crate::{limits, replay};

/// So many more games of one kind than of the other settle what kind of file it is.
const SURE_LEAD: i32 = 4;

/// How many more of the latest games took a single line than were wrapped.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally(i32);

/// What the lines around it say of a line that is legal both as a game and as a sequel.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Evidence {
    /// A later line is legal only if this one is a sequel.
    Sequel,
    /// A later line is legal only if this one begins a game.
    NewGame,
    /// Other games are wrapped.
    Wrapped,
    /// Other games take a line each.
    Listed,
    None,
}

impl Tally {
    pub(crate) fn count(&mut self, is_wrapped: bool) {
        self.0 = (self.0 + if is_wrapped { -1 } else { 1 }).clamp(-SURE_LEAD, SURE_LEAD);
    }

    pub(crate) fn is_surely_list(self) -> bool {
        self.0 == SURE_LEAD
    }

    /// Looks ahead from the current line, which ends in `joined` as a sequel and in `apart` as a game.
    pub(crate) fn weigh(
        mut self,
        joined: Position,
        apart: Position,
        lines: &mut Lines<impl Read>,
    ) -> Evidence {
        let (mut joined, mut apart) = (Some(joined), Some(apart));
        // Where the games stand that later lines may have begun.
        let mut later: Vec<Position> = Vec::new();
        let (mut offset, mut follows_game) = (0, true);
        for _ in 0..limits::LOOK_AHEAD_LINES {
            if joined.or(apart).is_none() && self.0.abs() == SURE_LEAD {
                break;
            }
            let Some(text) = lines.look_ahead(&mut offset, is_cut_in_square) else { break };
            let line = MoveLine::scan(&fold(&text));
            if line.likeness == Likeness::Wordless {
                continue;
            }
            let after = |start| end_of(start, &line.moves);
            let fresh = after(Position::START);
            (joined, apart) = (joined.and_then(after), apart.and_then(after));
            later = later.into_iter().filter_map(after).collect();
            match (fresh, joined, apart, later.is_empty()) {
                (None, Some(_), None, true) => return Evidence::Sequel,
                (None, None, Some(_), true) => return Evidence::NewGame,
                (None, None, None, true) => {}
                (None, ..) => self.count(true),
                (Some(_), None, None, true) if follows_game => self.count(false),
                (Some(_), ..) => {}
            }
            later.extend(fresh);
            follows_game = fresh.is_some();
        }
        match self.0 {
            ..0 => Evidence::Wrapped,
            0 => Evidence::None,
            1.. => Evidence::Listed,
        }
    }
}

/// Where the moves lead, if there are any and all are legal.
pub(crate) fn end_of(start: Position, moves: &[Move]) -> Option<Position> {
    let mut game = start.into();
    moves.iter().try_for_each(|&played| replay::play(&mut game, played)).ok()?;
    (!moves.is_empty()).then(|| game.position())
}

/// The games or boards of a line that holds several, as `["f5d6", "f5f6"]` and `f5d6c3, f5f6e6` do.
pub(crate) fn split(line: &str) -> Option<Vec<String>> {
    let is_game = |item: &str| {
        let moves = MoveLine::scan(item);
        moves.moves.len() > 1
            && !moves.has_words()
            && end_of(Position::START, &moves.moves).is_some()
    };
    let is_board = |item: &str| super::board::parse(item).is_ok();
    let text = line.trim_start_matches(['[', ' ']);
    let is_nested = line[..line.len() - text.len()].matches('[').count() > 1;
    let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''));
    let items: Vec<&str> = match quote {
        _ if is_nested => text.split(']').collect(),
        Some(quote) => text.split(quote).skip(1).step_by(2).collect(),
        None => text.split([',', ';', ' ', '\t', '|']).collect(),
    };
    let items: Vec<&str> =
        items.into_iter().filter(|it| it.contains(char::is_alphanumeric)).collect();
    let is_list = match items.len() {
        0 | 1 => false,
        // A bad game among them is reported, but a row of a table or a game in pairs of moves is no list.
        count if is_nested || quote.is_some() => {
            2 * items.iter().filter(|item| is_game(item) || is_board(item)).count() > count
        }
        _ => items.iter().all(|item| is_game(item)) && !is_game(text),
    };
    is_list.then(|| items.into_iter().map(str::to_owned).collect())
}
