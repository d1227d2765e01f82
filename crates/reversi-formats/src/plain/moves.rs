//! Picks the moves out of a line, among numbers, results and words.

use reversi_core::{Color, Game, Move, Square};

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

enum Token<'a> {
    Moves(Vec<Move>),
    /// Letters and digits that were meant as moves, such as `f9` or `f5d6c`.
    Garbled(&'a str),
    Word(&'a str),
    Number(&'a str),
}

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

    fn finish(self) -> MoveLine {
        let likeness = match self {
            Self { has_adjacent_squares: true, .. } => Likeness::Moves,
            Self { squares, words, .. } if squares > words => Likeness::Moves,
            Self { begins_with_move: true, .. } => Likeness::Doubtful,
            Self { words: 0, .. } => Likeness::Wordless,
            _ => Likeness::Prose,
        };
        // A letter or two after the last move is more likely a slip than a remark.
        let slip = self.trailing_word.filter(|word| word.len() <= 2 && self.words == 1);
        MoveLine {
            result: self.result(),
            moves: self.moves,
            likeness,
            unreadable: self.unreadable.or(slip).map(str::to_owned),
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

fn next_token<'a>(rest: &mut &'a str, follows_move: bool) -> Option<Token<'a>> {
    loop {
        let text = *rest;
        let length_of =
            |belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
        let (length, token) = match text.as_bytes() {
            [] => return None,
            [b'%' | b'#', ..] | [b'/', b'/', ..] if follows_move => return None,
            [b'(' | b'{', ..] if follows_move => match text.find([')', '}']) {
                Some(end) => (end + 1, None),
                None => (text.len(), Some(Token::Garbled(text))),
            },
            [b'-', b'-', b'-', ..] => (length_of(|c| c == '-'), None),
            [b'-', b'-', ..] => (2, Some(Token::Moves(vec![Move::Pass]))),
            [b'B' | b'W', b'+', ..] => {
                let length = length_of(|c| c.is_ascii_alphanumeric() || "+.".contains(c));
                (length, Some(Token::Number(&text[..length])))
            }
            [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..] => {
                let run = &text[..length_of(|c| c.is_ascii_digit() || "+-./:".contains(c))];
                // In `30.--` the pass is left for the next token.
                let number = run.strip_suffix("--").unwrap_or(run);
                (number.len(), Some(Token::Number(number)))
            }
            _ => match length_of(char::is_alphanumeric) {
                0 => (text.chars().next()?.len_utf8(), None),
                length => (length, classify(&text[..length], text[length..].starts_with(':'))),
            },
        };
        *rest = &text[length..];
        if token.is_some() {
            return token;
        }
    }
}

fn classify(word: &str, is_label: bool) -> Option<Token<'_>> {
    if let (moves, "") = split_moves(word) {
        return Some(Token::Moves(moves));
    }
    let is_near_square =
        matches!(word.as_bytes(), [_, b'0'..=b'9'] | [_, b'0'..=b'9', b'0'..=b'9']);
    let begins_with_square = word.get(..2).is_some_and(|name| name.parse::<Square>().is_ok());
    if has_adjacent_squares(word) || (!is_label && (is_near_square || begins_with_square)) {
        Some(Token::Garbled(word))
    } else if is_label && word.parse::<Color>().is_ok() {
        None
    } else {
        Some(Token::Word(word))
    }
}

/// The moves that a word begins with, and the rest of it.
fn split_moves(mut word: &str) -> (Vec<Move>, &str) {
    let mut moves = Vec::new();
    // `pass` must be tried before `pa`.
    while let Some((played, rest)) = [4, 2].into_iter().find_map(|length| {
        let (name, rest) = word.split_at_checked(length)?;
        Some((replay::parse_move(name)?, rest))
    }) {
        moves.push(played);
        word = rest;
    }
    (moves, word)
}

fn has_adjacent_squares(word: &str) -> bool {
    let is_square = |name: &[u8]| matches!(name, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    word.as_bytes().windows(4).any(|pair| pair.chunks(2).all(is_square))
}
