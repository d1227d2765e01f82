//! Judges whether a line holds moves, and picks them out from among numbers and words.

use std::ops::Range;

use reversi_core::{Game, Move, Position, Square};

use super::beside;
use super::tokens::{Piece, Token, has_adjacent_squares, pieces, split_moves};
use crate::error::{Excerpt, Fault};
use crate::{StatedResult, Variation, replay};

/// What stands between a title or remark and the moves.
const SEPARATORS: [char; 10] = [' ', '\t', '\n', '|', ';', ':', ',', '=', '"', '-'];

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
    /// The words before the first move.
    pub(crate) title: Option<String>,
    /// The first square that a remark after the moves names.
    pub(crate) square_in_remark: Option<Square>,
    /// Whether it is numbered and spaced as the pairs of one game are: `2. e6 d6`.
    pub(crate) is_numbered_pair: bool,
    /// What is said after so many of the moves.
    remarks: Vec<(usize, String)>,
    unreadable: Option<String>,
    first_word: Option<String>,
    /// The line, if it has words.
    excerpt: Option<Excerpt>,
}

impl MoveLine {
    pub(crate) fn scan(line: &str) -> Self {
        let mut pieces = pieces(line);
        let square_in_remark = beside::set_apart(line, &mut pieces);
        let is_numbered_pair = matches!(&pieces[..], [number, pair @ ..]
            if matches!(number.token, Token::Number(_))
                && pair.iter().filter(|it| matches!(it.token, Token::Moves(_))).count() == 2
                && pair.iter().all(|it| !has_adjacent_squares(&line[it.span.clone()])));
        let mut scan = Scan::default();
        for Piece { token, span } in pieces {
            scan.take(token, span);
        }
        Self { square_in_remark, is_numbered_pair, ..scan.finish(line) }
    }

    /// Plays the moves, and keeps the words before and after them as comments.
    pub(crate) fn play(&self, line: &mut Variation) -> Result<(), Fault> {
        line.add_comment(usize::MAX, self.title.as_deref().unwrap_or_default());
        let mut remarks = self.remarks.iter().peekable();
        for (&played, count) in self.moves.iter().zip(1..) {
            replay::play(&mut line.game, played).map_err(|fault| match &self.excerpt {
                Some(text) if line.game.moves().is_empty() => Fault::UnknownForm(text.clone()),
                _ => fault,
            })?;
            while let Some((_, remark)) = remarks.next_if(|(after, _)| *after <= count) {
                line.add_comment(usize::MAX, remark);
            }
        }
        self.unreadable.as_ref().map_or(Ok(()), |word| Err(replay::not_a_move(&line.game, word)))
    }

    /// Plays a field that should hold moves and nothing else.
    pub(crate) fn play_strictly(&self, game: &mut Game) -> Result<(), Fault> {
        self.moves.iter().try_for_each(|&played| replay::play(game, played))?;
        let stray = self.unreadable.as_ref().or(self.first_word.as_ref());
        stray.map_or(Ok(()), |word| Err(replay::not_a_move(game, word)))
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
    /// The first number with a sign since the last move.
    signed_number: Option<&'a str>,
    /// Where the first move and the trailing word begin in the line.
    first_move_at: Option<usize>,
    remark_at: Option<usize>,
    asides: Vec<(usize, &'a str)>,
    squares: usize,
    words: usize,
    numbers: usize,
    begins_with_move: bool,
    /// Prose mentions squares one at a time.
    has_adjacent_squares: bool,
}

impl<'a> Scan<'a> {
    fn take(&mut self, token: Token<'a>, span: Range<usize>) {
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
                (self.last_number, self.signed_number, self.remark_at) = (None, None, None);
                self.first_move_at = self.first_move_at.or(Some(span.start));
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
                    self.remark_at = self.remark_at.or(Some(span.start));
                }
            }
            Token::Aside(_) if self.remark_at.is_some() => {}
            Token::Aside(text) => self.asides.push((self.moves.len(), text)),
            Token::Number(number) => {
                self.numbers += 1;
                self.last_number = Some(number);
                if number.starts_with(['+', '-']) && self.trailing_word.is_none() {
                    self.signed_number = self.signed_number.or(Some(number));
                }
            }
        }
    }

    fn finish(mut self, line: &str) -> MoveLine {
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
        let title = self.first_move_at.filter(|_| !self.begins_with_move).map(|end| &line[..end]);
        // However long a title is, an opening that is set off from it is no mention in passing.
        let follows_title = title
            .is_some_and(|it| it.trim_end_matches(' ').ends_with(['|', '\t', ';', ':', '=']))
            && self.unreadable.is_none()
            && replay::reach(Position::START, &self.moves) > 1;
        let likeness = match self {
            _ if follows_title => Likeness::Moves,
            Self { has_adjacent_squares: true, .. } => Likeness::Moves,
            Self { squares, words, .. } if squares > words => Likeness::Moves,
            Self { begins_with_move: true, .. } => Likeness::Doubtful,
            Self { words: 0, .. } => Likeness::Wordless,
            _ => Likeness::Prose,
        };
        let tidy = |text: &str| text.trim_matches(SEPARATORS).to_owned();
        let remark = self.remark_at.map(|start| (self.moves.len(), tidy(&line[start..])));
        let asides = self.asides.iter().map(|&(after, text)| (after, text.to_owned()));
        MoveLine {
            title: title.map(tidy),
            remarks: asides.chain(remark).collect(),
            square_in_remark: None,
            is_numbered_pair: false,
            excerpt: self.first_word.map(|_| line.trim().into()),
            result: self.result(),
            moves: self.moves,
            likeness,
            unreadable: self.unreadable.map(str::to_owned),
            first_word: self.first_word.map(str::to_owned),
        }
    }

    fn result(&self) -> Option<StatedResult> {
        let number = self.last_number?;
        if number.contains(['+', '-', ':']) && !number.starts_with(['+', '-']) {
            // A time of day has a colon too.
            let is_score = |result: &StatedResult| {
                !number.contains(':')
                    || matches!(result, StatedResult::Score(black, white) if black + white == 64)
            };
            return StatedResult::parse(number).filter(is_score);
        }
        // Logistello puts a further number after the score.
        if let (Some(signed), 1..) = (self.signed_number, self.squares) {
            return StatedResult::from_label(signed);
        }
        // Among other numbers, or before a dot, it numbers the move on the next line.
        let stands_alone = self.numbers == 1;
        let is_label = stands_alone
            && self.squares > 0
            && self.trailing_word.is_none()
            && !number.ends_with('.');
        StatedResult::from_label(number).filter(|_| is_label)
    }
}
