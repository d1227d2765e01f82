//! The stream of records in a file of any format.

use std::fs::{File, Metadata};
use std::io::Read;
use std::iter::FusedIterator;
use std::path::{Path, PathBuf};
use std::{fmt, mem, str::FromStr};

use crate::error::{Fault, ReadError};
use crate::input::{Encoding, Lines};
use crate::text::TextGames;
use crate::{Doubt, Record, wthor};

/// Reads the games and positions of any known format, one at a time and in constant memory.
///
/// A bad game yields an error, and the games after it are still read. The reader ends after an
/// error only if it cannot go on: the input fails, is not a game file, or passes a limit. Input
/// that is empty, or only comments, yields nothing.
///
/// A line with a board string is yielded as soon as it has arrived, so a program at the other end
/// of a pipe may wait for each answer. An unfinished transcript waits for the next line, which may
/// continue it, and for more if that one could also begin a game.
///
/// ```
/// # use reversi_formats::Reader;
/// let mut reader = Reader::new("f5d6c3\nf5f6a1\nf5f4e3".as_bytes());
/// assert!(reader.next().unwrap().is_ok());
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 2, game 2: illegal move 3 (a1): a1 flips no discs");
/// assert_eq!(reader.next().unwrap()?.line(), Some(3));
/// # Ok::<(), reversi_formats::ReadError>(())
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    path: Option<PathBuf>,
    wthor_names: Option<[Vec<u8>; 2]>,
    stage: Stage,
    games_seen: u64,
    /// The first of each kind, after its line.
    doubts: Vec<(u64, Doubt)>,
    doubts_told: usize,
    is_guess_told: bool,
}

/// A choice that a [`Reader`] had to make; see [`Reader::take_notes`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Nothing names the encoding, and this one was taken.
    GuessedEncoding(Encoding),
    /// The text was ambiguous.
    Doubt {
        /// The line on which the record began.
        line: u64,
        /// What was taken.
        doubt: Doubt,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GuessedEncoding(guess) => write!(formatter, "taken to be in {guess}"),
            Self::Doubt { line, doubt } => write!(formatter, "line {line}: {doubt}"),
        }
    }
}

enum Stage {
    Unread,
    Text(Box<TextGames>),
    Wthor(wthor::Games),
    Done,
}

impl Reader<File> {
    /// Opens a file. Errors then name it, and a WTHOR file takes its names from the `.jou` and
    /// `.trn` files in the same folder. What is added to the file afterwards is not read.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        let file = File::open(path)
            .map_err(|error| ReadError::from(Fault::Io(error)).in_file(Some(path)))?;
        let stored = file.metadata().ok().filter(Metadata::is_file);
        let mut reader = Self::new(file);
        reader.lines.is_stored = stored.is_some();
        // The file may grow by what is made of it, and would then never end.
        if let Some(length @ 1..) = stored.map(|metadata| metadata.len()) {
            reader.lines.bytes.end_after(length);
        }
        reader.path = Some(path.to_owned());
        Ok(reader)
    }
}

impl<R: Read> Reader<R> {
    /// Reads from any source of bytes, which need not be buffered.
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            path: None,
            wthor_names: None,
            stage: Stage::Unread,
            games_seen: 0,
            doubts: Vec::new(),
            doubts_told: 0,
            is_guess_told: false,
        }
    }

    /// Names the encoding of the text, or of a WTHOR file's names, before the first record is read. A
    /// byte-order mark still overrules it.
    ///
    /// ```
    /// # use reversi_formats::Reader;
    /// let file = b"[Event \"\x90\x58\"] 1. f5 *";
    /// let mut reader = Reader::new(&file[..]).with_encoding("shift_jis".parse()?);
    /// assert_eq!(reader.next().unwrap()?.event(), Some("森"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_encoding(mut self, encoding: Encoding) -> Self {
        self.lines.named_encoding = Some(encoding);
        self
    }

    /// Gives the contents of the `.jou` and `.trn` files that name the players and tournaments of WTHOR games,
    /// before the first record is read. Either may be empty. [`Reader::open`] finds them by itself.
    #[must_use]
    pub fn with_wthor_names(mut self, players: &[u8], tournaments: &[u8]) -> Self {
        self.wthor_names = Some([players, tournaments].map(Vec::from));
        self
    }

    /// The encoding that was guessed, once text has been read that is not UTF-8 and whose encoding
    /// nothing names. Tell the user: a few short names are too little for a sure guess.
    pub fn guessed_encoding(&self) -> Option<Encoding> {
        self.lines.guessed_encoding
    }

    /// What the user should be told about the input so far, and has not been yet: the
    /// [guessed encoding](Self::guessed_encoding), and the first of each kind of [`Doubt`], with its line.
    pub fn take_notes(&mut self) -> Vec<Note> {
        let guess =
            self.guessed_encoding().filter(|_| !mem::replace(&mut self.is_guess_told, true));
        let doubts = self.doubts[self.doubts_told..].iter();
        let doubts = doubts.map(|&(line, doubt)| Note::Doubt { line, doubt });
        let notes = guess.map(Note::GuessedEncoding).into_iter().chain(doubts).collect();
        self.doubts_told = self.doubts.len();
        notes
    }

    fn remember_doubts(&mut self, record: &Record) {
        for &doubt in record.doubts() {
            if !self.doubts.iter().any(|(_, known)| known.is_like(doubt)) {
                self.doubts.push((record.line().unwrap_or(1), doubt));
            }
        }
    }

    fn detect(&mut self) -> Result<Stage, Fault> {
        let Lines { bytes, named_encoding, .. } = &mut self.lines;
        let first_bytes = bytes.peek(2)?;
        if wthor::is_wthor(first_bytes) {
            let mut games = wthor::Games::open(bytes, self.path.as_deref(), *named_encoding)?;
            if let Some(files) = self.wthor_names.take() {
                games.set_names(&files, *named_encoding);
            }
            return Ok(Stage::Wthor(games));
        }
        if let Some(encoding) = named_encoding.or(Encoding::utf16_from(first_bytes)) {
            bytes.transcode_from(encoding);
        }
        Ok(Stage::Text(Box::default()))
    }

    /// The next game, good or bad. The outer error is one that ends the reading.
    fn advance(&mut self) -> Result<Option<Result<Record, ReadError>>, ReadError> {
        match &mut self.stage {
            Stage::Unread => {
                self.stage = self.detect()?;
                self.advance()
            }
            Stage::Text(games) => match games.next(&mut self.lines) {
                Some(Ok(record)) => Ok(Some(Ok(record))),
                // A game that the failure cut short is no news beside the failure itself.
                found => match self.lines.take_failure() {
                    Some(failure) => Err(failure),
                    None if found.is_none() && self.games_seen == 0 && games.has_prose => {
                        Err(Fault::NothingFound.into())
                    }
                    None => Ok(found),
                },
            },
            Stage::Wthor(games) => {
                let entry = games.next_entry(&mut self.lines.bytes)?;
                Ok(entry.map(|entry| Ok(games.decode(&entry)?)))
            }
            Stage::Done => Ok(None),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = match self.advance() {
            Ok(Some(found)) => {
                self.games_seen += 1;
                found.iter().for_each(|record| self.remember_doubts(record));
                found.map_err(|error| error.in_game(self.games_seen))
            }
            end => {
                self.stage = Stage::Done;
                Err(end.err()?)
            }
        };
        Some(found.map_err(|error| error.in_file(self.path.as_deref())))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Reader"))
            .field("path", &self.path)
            .field("games_seen", &self.games_seen)
            .finish_non_exhaustive()
    }
}

/// Reads a text that holds one game or position, in any text format. Blank text is the transcript
/// of a game that has not begun.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut reader = Reader::new(text.as_bytes());
        reader.lines.is_stored = true;
        let mut games = Box::<TextGames>::default();
        games.expects_one = true;
        reader.stage = Stage::Text(games);
        let only = match (reader.next(), reader.next()) {
            (None, _) if text.trim().is_empty() => Ok(Self::default()),
            (None, _) => Err(Fault::NothingFound.into()),
            (Some(Err(error)), _) | (_, Some(Err(error))) => Err(error),
            (Some(Ok(record)), None) => Ok(record),
            (Some(Ok(_)), Some(Ok(second))) => {
                Err(Fault::SeveralGames.at(second.line().unwrap_or(1)))
            }
        };
        only.map_err(|error| error.in_lone_game(text.trim_end().contains(['\n', '\r'])))
    }
}
