//! The game in hand, and what a person can do to it in any interface.

use std::hash::{BuildHasher, RandomState};
use std::mem;
use std::path::Path;

use reversi_ai::Level;
use reversi_ai::arena::even_openings;
use reversi_core::{Bitboard, Color, Game, IllegalMove, Move, Position, Square};
use reversi_formats::{Format, Reader, Record};

use super::saving::save_new;
use crate::words;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Person,
    PersonMustPass,
    Computer,
    GameOver,
}

#[derive(Debug)]
pub(super) struct Session {
    pub(super) person: Color,
    pub(super) level: Level,
    pub(super) opening_seed: u64,
    game: Game,
    /// The moves of a random opening, which are nobody's to take back or to answer for.
    given_moves: usize,
    /// What redo will play, last first.
    undone: Vec<Move>,
    earlier: Vec<Game>,
}

impl Session {
    pub(super) fn new(level: Level) -> Self {
        Self {
            person: Color::Black,
            level,
            opening_seed: RandomState::new().hash_one(()),
            game: Game::new(),
            given_moves: 0,
            undone: Vec::new(),
            earlier: Vec::new(),
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn position(&self) -> Position {
        self.game.position()
    }

    pub(super) fn games(&self) -> Vec<Game> {
        let is_news =
            self.game.moves().len() > self.given_moves && self.earlier.last() != Some(&self.game);
        self.earlier.iter().chain(is_news.then_some(&self.game)).cloned().collect()
    }

    pub(super) fn turn(&self) -> Turn {
        match self.position() {
            position if position.outcome().is_some() => Turn::GameOver,
            position if position.turn() != self.person => Turn::Computer,
            position if position.must_pass() => Turn::PersonMustPass,
            _ => Turn::Person,
        }
    }

    /// The last disc placed, and those that it flipped.
    pub(super) fn last_placement(&self) -> Option<(Square, Bitboard)> {
        let placement = |(before, played): (Position, Move)| {
            played.square().map(|square| (square, before.flips(square)))
        };
        self.game.history().rev().find_map(placement)
    }

    /// The last move, as a sentence.
    pub(super) fn news(&self) -> Option<String> {
        let (before, played) = self.game.history().skip(self.given_moves).next_back()?;
        let who = if before.turn() == self.person { "You" } else { words::side(before.turn()) };
        Some(match played {
            Move::Place(square) => format!("{who} played {square}."),
            Move::Pass => format!("{who} had no move and passed."),
        })
    }

    pub(super) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.game.play(played).inspect(|()| self.undone.clear())
    }

    /// Goes back to the person's last choice.
    pub(super) fn undo(&mut self) -> Result<(), String> {
        let is_choice = |(before, played): (Position, Move)| {
            before.turn() == self.person && played != Move::Pass
        };
        let choice = self.game.history().rposition(is_choice).filter(|&at| at >= self.given_moves);
        let choice = choice.ok_or("You have no move to take back.")?;
        if self.turn() == Turn::GameOver {
            self.earlier = self.games();
        }
        while self.game.moves().len() > choice {
            self.undone.extend(self.game.undo());
        }
        Ok(())
    }

    /// Goes forward to the person's next choice.
    pub(super) fn redo(&mut self) -> Result<(), String> {
        if self.undone.is_empty() {
            return Err("There is no move to redo.".to_owned());
        }
        while let Some(played) = self.undone.pop() {
            self.game.play(played).map_err(|error| error.to_string())?;
            if self.turn() == Turn::Person {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn start(&mut self, game: Game) {
        self.earlier = self.games();
        self.game = game;
        self.given_moves = 0;
        self.undone.clear();
    }

    pub(super) fn start_from_opening(&mut self) {
        let next_seed = self.opening_seed.wrapping_add(1);
        let seed = mem::replace(&mut self.opening_seed, next_seed);
        self.start(even_openings(seed).next().unwrap_or_default());
        self.given_moves = self.game.moves().len();
    }

    /// Starts from a game or a position in any text format, or from the first in the file so named.
    pub(super) fn start_from_text(&mut self, text: &str) -> Result<(), String> {
        let path = Path::new(text.trim());
        let record = if path.is_file() {
            let first = Reader::open(path).map(|mut reader| reader.next());
            first.transpose().ok_or("The file holds no game.")?.flatten()
        } else {
            text.parse::<Record>()
        };
        self.start(record.map_err(|error| error.to_string())?.into_game());
        Ok(())
    }

    /// The game without a random opening.
    pub(super) fn record_to_review(&self) -> Record {
        let mut own_moves = self.game.history().skip(self.given_moves).peekable();
        let mut game = Game::from(own_moves.peek().map_or(self.position(), |&(start, _)| start));
        for (_, played) in own_moves {
            game.play(played).expect("the move was played in this position before");
        }
        self.with_names(game)
    }

    /// The extension names the format; with any other, the file holds a transcript.
    pub(super) fn save(&self, name: &str) -> Result<String, String> {
        let text = self.with_names(self.game.clone()).to_text(Format::for_path(name));
        save_new(name, &(text + "\n"))
    }

    fn with_names(&self, game: Game) -> Record {
        Record::new(game)
            .with_player(self.person, "You")
            .with_player(self.person.opponent(), &words::level(self.level))
    }
}
