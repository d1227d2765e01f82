//! Judges whether a line holds moves, and picks them out from among numbers and words.

use reversi_core::{Game, Move};

use super::tokens::{Token, has_adjacent_squares, next_token, split_moves};
use crate::error::Fault;
use crate::{StatedResult, replay};

/// How much a line looks like a list of moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// A title or remark, though it may mention a square.
    Prose,
    /// Nothing but numbers and punctuation.
    Wordless,
    /// Begins like moves, but would not make a game alone: a lone pass, or `d3 and Black resigns`.
    Doubtful,
    Moves,
}

/// What one line contributes to a game.
pub(crate) struct MoveLine {
    /// The moves up to the first unreadable one.
    pub(crate) moves: Vec<Move>,
    pub(crate) result: Option<StatedResult>,
    pub(crate) likeness: Likeness,
    unreadable: Option<String>,
    first_word: Option<String>,
}

impl MoveLine {
    pub(crate) fn scan(line: &str) -> Self {
        let mut scan = Scan::default();
        let mut rest = line;
        while let Some(token) = next_token(&mut rest, !scan.moves.is_empty()) {
            scan.take(token);
        }
        scan.finish()
    }

    /// Plays the moves, and passes over words before and after them.
    pub(crate) fn play(&self, game: &mut Game) -> Result<(), Fault> {
        self.moves.iter().try_for_each(|&played| replay::play(game, played))?;
        self.unreadable.as_ref().map_or(Ok(()), |word| Err(replay::not_a_move(game, word)))
    }

    /// Plays a field that should hold moves and nothing else.
    pub(crate) fn play_strictly(&self, game: &mut Game) -> Result<(), Fault> {
        self.play(game)?;
        self.first_word.as_ref().map_or(Ok(()), |word| Err(replay::not_a_move(game, word)))
    }

    pub(crate) fn has_words(&self) -> bool {
        self.first_word.is_some()
    }
}

/// The evidence gathered from the tokens so far.
#[derive(Default)]
struct Scan<'a> {
    moves: Vec<Move>,
    unreadable: Option<&'a str>,
    first_word: Option<&'a str>,
    /// The first word since the last move.
    trailing_word: Option<&'a str>,
    last_number: Option<&'a str>,
    squares: usize,
    words: usize,
    numbers: usize,
    begins_with_move: bool,
    /// Prose mentions squares one at a time.
    has_adjacent_squares: bool,
}

impl<'a> Scan<'a> {
    fn take(&mut self, token: Token<'a>) {
        let is_numbered =
            self.words == 0 && self.last_number.is_some_and(|number| number.ends_with('.'));
        let token = match token {
            Token::Word(word) if is_numbered && word.len() <= 2 => Token::Garbled(word),
            token => token,
        };
        self.begins_with_move |=
            self.words == 0 && matches!(token, Token::Moves(_) | Token::Garbled(_));
        match token {
            Token::Moves(moves) => {
                let squares = moves.iter().filter_map(|played| played.square()).count();
                self.squares += squares;
                self.has_adjacent_squares |= squares > 1 || (self.words == 0 && self.squares > 1);
                self.unreadable = self.unreadable.or(self.trailing_word.take());
                self.last_number = None;
                if self.unreadable.is_none() {
                    self.moves.extend(moves);
                }
            }
            Token::Garbled(word) => {
                self.has_adjacent_squares |= has_adjacent_squares(word);
                if self.unreadable.is_none() {
                    let (moves, rest) = split_moves(word);
                    self.moves.extend(moves);
                    self.unreadable = Some(rest);
                }
            }
            Token::Word(word) => {
                self.words += 1;
                self.first_word = self.first_word.or(Some(word));
                if !self.moves.is_empty() {
                    self.trailing_word = self.trailing_word.or(Some(word));
                }
            }
            Token::Number(number) => {
                self.numbers += 1;
                self.last_number = Some(number);
            }
        }
    }

    fn finish(mut self) -> MoveLine {
        // A stray letter or two beside moves is more likely a slip than a remark.
        if let Some(slip) = self.first_word.filter(|word| word.len() <= 2)
            && self.words == 1
            && self.squares > 0
            && (self.begins_with_move || !self.has_adjacent_squares)
        {
            if !self.begins_with_move {
                self.moves.clear();
            }
            self.unreadable = self.unreadable.or(Some(slip));
            self.words = 0;
        }
        let likeness = match self {
            Self { has_adjacent_squares: true, .. } => Likeness::Moves,
            Self { squares, words, .. } if squares > words => Likeness::Moves,
            Self { begins_with_move: true, .. } => Likeness::Doubtful,
            Self { words: 0, .. } => Likeness::Wordless,
            _ => Likeness::Prose,
        };
        MoveLine {
            result: self.result(),
            moves: self.moves,
            likeness,
            unreadable: self.unreadable.map(str::to_owned),
            first_word: self.first_word.map(str::to_owned),
        }
    }

    fn result(&self) -> Option<StatedResult> {
        let number = self.last_number?;
        if number.contains(['+', '-']) && !number.starts_with(['+', '-']) {
            return StatedResult::parse(number);
        }
        // Among other numbers, or before a dot, it numbers the move on the next line.
        let stands_alone = self.numbers == 1 || number.starts_with(['+', '-']);
        let is_label = stands_alone
            && self.squares > 0
            && self.trailing_word.is_none()
            && !number.ends_with('.');
        StatedResult::from_label(number).filter(|_| is_label)
    }
}
