//! The game in hand, and what a person can do to it in any interface.

use std::path::Path;

use rand::rngs::SysRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reversi_ai::Level;
use reversi_ai::arena::even_openings;
use reversi_core::{Bitboard, Color, Game, IllegalMove, Move, Position, Square, Timeline};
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
    /// If not, the person gets the move in a set-up position, which may be a problem to solve.
    pub(super) has_chosen_color: bool,
    /// If so, the computer only gives advice.
    pub(super) has_two_people: bool,
    pub(super) level: Level,
    /// Draws the random openings.
    pub(super) dealer: ChaCha8Rng,
    /// Those to deal from. Without any, they are generated.
    pub(super) openings: Vec<Game>,
    timeline: Timeline,
    /// The moves of a random opening, which are nobody's to take back or to answer for.
    given_moves: usize,
    earlier: Vec<Game>,
}

impl Session {
    pub(super) fn new(level: Level) -> Self {
        Self {
            person: Color::Black,
            has_chosen_color: false,
            has_two_people: false,
            level,
            dealer: ChaCha8Rng::try_from_rng(&mut SysRng).expect("the system has randomness"),
            openings: Vec::new(),
            timeline: Timeline::default(),
            given_moves: 0,
            earlier: Vec::new(),
        }
    }

    pub(super) fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub(super) fn position(&self) -> Position {
        self.game().position()
    }

    pub(super) fn games(&self) -> Vec<Game> {
        let is_news = self.game().moves().len() > self.given_moves
            && self.earlier.last() != Some(self.game());
        self.earlier.iter().chain(is_news.then_some(self.game())).cloned().collect()
    }

    pub(super) fn is_person(&self, color: Color) -> bool {
        self.has_two_people || color == self.person
    }

    pub(super) fn turn(&self) -> Turn {
        match self.position() {
            position if position.outcome().is_some() => Turn::GameOver,
            position if !self.is_person(position.turn()) => Turn::Computer,
            position if position.must_pass() => Turn::PersonMustPass,
            _ => Turn::Person,
        }
    }

    /// The last disc placed, and those that it flipped.
    pub(super) fn last_placement(&self) -> Option<(Square, Bitboard)> {
        let placement = |(before, played): (Position, Move)| {
            played.square().map(|square| (square, before.flips(square)))
        };
        self.game().history().rev().find_map(placement)
    }

    /// The last move, as a sentence.
    pub(super) fn news(&self) -> Option<String> {
        let (before, played) = self.game().history().skip(self.given_moves).next_back()?;
        let is_you = !self.has_two_people && before.turn() == self.person;
        let who = if is_you { "You" } else { words::side(before.turn()) };
        Some(match played {
            Move::Place(square) => format!("{who} played {square}."),
            Move::Pass => format!("{who} had no move and passed."),
        })
    }

    pub(super) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.timeline.play(played)
    }

    /// Goes back to the person's last choice.
    pub(super) fn undo(&mut self) -> Result<(), String> {
        let is_choice = |(before, played): (Position, Move)| {
            self.is_person(before.turn()) && played != Move::Pass
        };
        let choice =
            self.game().history().rposition(is_choice).filter(|&at| at >= self.given_moves);
        let choice = choice.ok_or("You have no move to take back.")?;
        if self.turn() == Turn::GameOver {
            self.earlier = self.games();
        }
        self.timeline.go_to(choice);
        Ok(())
    }

    /// Goes forward to the person's next choice.
    pub(super) fn redo(&mut self) -> Result<(), String> {
        if self.timeline.ahead().is_empty() {
            return Err("There is no move to redo.".to_owned());
        }
        while self.timeline.redo().is_some() && self.turn() != Turn::Person {}
        Ok(())
    }

    pub(super) fn start(&mut self, game: Game) {
        self.earlier = self.games();
        if !self.has_chosen_color && game.start() != Position::START {
            let (position, turn) = (game.position(), game.position().turn());
            self.person = if position.must_pass() { turn.opponent() } else { turn };
        }
        self.timeline = game.into();
        self.given_moves = 0;
    }

    pub(super) fn start_from_opening(&mut self) {
        let seed = self.dealer.next_u64();
        let dealt = self.openings.choose(&mut self.dealer).cloned();
        self.start(dealt.or_else(|| even_openings(seed).next()).unwrap_or_default());
        self.given_moves = self.game().moves().len();
    }

    /// Starts from a game or a position in any text format, or from the first in the file so named.
    /// Tells what it had to assume.
    pub(super) fn start_from_text(&mut self, text: &str) -> Result<Option<String>, String> {
        let path = Path::new(text.trim());
        let record = if path.is_file() {
            let first = Reader::open(path).map(|mut reader| reader.next());
            first.transpose().ok_or("The file holds no game.")?.flatten()
        } else {
            text.parse::<Record>()
        };
        let record = record.map_err(|error| error.to_string())?;
        let notes = record.doubts().iter().map(|doubt| format!("Note: {doubt}."));
        let notes = notes.reduce(|earlier, note| format!("{earlier} {note}"));
        self.start(record.into_game());
        Ok(notes)
    }

    /// The game without a random opening.
    pub(super) fn record_to_review(&self) -> Record {
        let mut own_moves = self.game().history().skip(self.given_moves).peekable();
        let mut game = Game::from(own_moves.peek().map_or(self.position(), |&(start, _)| start));
        for (_, played) in own_moves {
            game.play(played).expect("the move was played in this position before");
        }
        self.with_names(game)
    }

    /// The extension names the format; with any other, the file holds a transcript.
    pub(super) fn save(&self, name: &str) -> Result<String, String> {
        let text = self.with_names(self.game().clone()).to_text(Format::for_path(name));
        save_new(name, &(text + "\n"))
    }

    fn with_names(&self, game: Game) -> Record {
        if self.has_two_people {
            return Record::new(game);
        }
        Record::new(game)
            .with_player(self.person, "You")
            .with_player(self.person.opponent(), &words::level(self.level))
    }
}
