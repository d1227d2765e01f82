//! Reading the books of Edax and Egaroucid. Both hold, as ours does, each position's value and its
//! best move out of the book, which they call the leaf. Edax also lists the moves that stay in the
//! book; those follow from its positions.
//!
//! Egaroucid numbers the squares from h8. That only turns each board, and a book is the same under
//! all symmetries.

use std::fmt::Display;
use std::io::{ErrorKind, Read};

use reversi_core::kernel::Board;
use reversi_core::{Color, Move, Position};

use super::file::room_for;
use super::{BookError, BookFormat, Entry, Exit, Key};
use crate::Estimate;

const EDAX_NAME: &[u8; 8] = b"XADEKOOB";
const EDAX_VERSION: u8 = 4;
/// That of a position without links.
const SHORTEST_EDAX_RECORD: u64 = 42;
const EDAX_UNKNOWN_VALUE: i16 = -127;

const EGAROUCID_NAME: &[u8; 9] = b"DICUORAGE";
const EGAROUCID_VERSION: u8 = 3;
const EGAROUCID_RECORD: u64 = 25;
const EGAROUCID_UNKNOWN_VALUE: i8 = -126;

/// In place of a leaf's move, where there is none.
const NO_MOVE: u8 = 65;
/// Egaroucid gives a higher level to what a person has entered.
const HIGHEST_LEVEL: i8 = 60;

/// The entries of a file of this `length`, whose `start` has been taken from `rest` already.
pub(super) fn read(
    start: &[u8],
    rest: impl Read,
    length: u64,
) -> Result<(BookFormat, Vec<Entry>), BookError> {
    let source = |format| Source { input: start.chain(rest), format, length, read: 0, record: 0 };
    if start.starts_with(EDAX_NAME) {
        Ok((BookFormat::Edax, edax(source(BookFormat::Edax))?))
    } else if start.starts_with(EGAROUCID_NAME) {
        Ok((BookFormat::Egaroucid, egaroucid(source(BookFormat::Egaroucid))?))
    } else {
        Err(BookError::Foreign)
    }
}

fn edax(mut source: Source<impl Read>) -> Result<Vec<Entry>, BookError> {
    let [.., version] = source.take::<{ EDAX_NAME.len() + 1 }>()?;
    source.expect_version(version, EDAX_VERSION)?;
    let _date_and_options: [u8; 29] = source.take()?;
    let count = u32::from_le_bytes(source.take()?);
    source.records(count, SHORTEST_EDAX_RECORD, |source| {
        let position = source.position()?;
        let _counts_of_lines: [u8; 16] = source.take()?;
        let [low, high, _bounds @ .., links, level] = source.take::<8>()?;
        for _ in 0..links {
            let [_score, played] = source.take()?;
            source.expect_legal(position, played)?;
        }
        let [score, played] = source.take()?;
        let value = i16::from_le_bytes([low, high]);
        if value == EDAX_UNKNOWN_VALUE {
            return Ok(None);
        }
        let leaf = (played != NO_MOVE).then(|| source.expect_legal(position, played));
        let exit = match leaf.transpose()?.and_then(Move::square) {
            Some(square) => Some(Exit { square, value: source.value((score as i8).into())? }),
            None => None,
        };
        Ok(entry(position, source.value(value)?, exit, level as i8))
    })
}

fn egaroucid(mut source: Source<impl Read>) -> Result<Vec<Entry>, BookError> {
    let [.., version] = source.take::<{ EGAROUCID_NAME.len() + 1 }>()?;
    source.expect_version(version, EGAROUCID_VERSION)?;
    let count = u32::from_le_bytes(source.take()?);
    source.records(count, EGAROUCID_RECORD, |source| {
        let position = source.position()?;
        let [value, level, _count_of_lines @ .., score, played, _level_of_leaf] =
            source.take::<9>()?.map(|byte| byte as i8);
        if value == EGAROUCID_UNKNOWN_VALUE {
            return Ok(None);
        }
        // A leaf may be unknown, and Egaroucid itself turns a board without turning its leaf.
        let leaf = legal(position, played as u8).and_then(Move::square);
        let exit = leaf.zip(discs(score.into())).map(|(square, value)| Exit { square, value });
        Ok(entry(position, source.value(value.into())?, exit, level))
    })
}

/// `None` for a finished game, whose value follows from the rules.
fn entry(position: Position, value: Estimate, exit: Option<Exit>, level: i8) -> Option<Entry> {
    let (least, by) = position.canonical();
    let exit = exit.map(|exit| Exit { square: exit.square.transform(by), ..exit });
    let depth = level.clamp(0, HIGHEST_LEVEL) as u8;
    (exit.is_some() || position.outcome().is_none())
        .then(|| Entry::new(Key(least.into()), value, exit, depth))
}

fn legal(position: Position, index: u8) -> Option<Move> {
    Move::from_index(index.into()).filter(|&played| position.play(played).is_ok())
}

fn discs(value: i16) -> Option<Estimate> {
    (-64..=64).contains(&value).then(|| i32::from(value).into())
}

/// A file that knows the place of its faults.
struct Source<R> {
    input: R,
    format: BookFormat,
    length: u64,
    read: u64,
    /// Where the record in hand begins.
    record: u64,
}

impl<R: Read> Source<R> {
    /// Reads to the end of the file. Only the `count` shows a cut between two records.
    fn records(
        mut self,
        count: u32,
        shortest: u64,
        record: impl Fn(&mut Self) -> Result<Option<Entry>, BookError>,
    ) -> Result<Vec<Entry>, BookError> {
        let (mut entries, mut found) = (room_for(self.length / shortest)?, 0_u64);
        self.record = self.read;
        while self.read < self.length {
            entries.extend(record(&mut self)?);
            (self.record, found) = (self.read, found + 1);
        }
        if found < count.into() {
            return Err(self.fault(format_args!("it ends after {found} of its {count} positions")));
        }
        Ok(entries)
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], BookError> {
        let mut bytes = [0; N];
        self.read += N as u64;
        match self.input.read_exact(&mut bytes) {
            Ok(()) => Ok(bytes),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                Err(self.fault("it is cut short"))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn position(&mut self) -> Result<Position, BookError> {
        let [mover, opponent] = [self.take()?, self.take()?].map(u64::from_le_bytes);
        if mover & opponent != 0 || mover | opponent == 0 {
            return Err(self.fault("the discs make no position"));
        }
        Ok(Board { mover, opponent }.to_position(Color::Black))
    }

    fn value(&self, value: i16) -> Result<Estimate, BookError> {
        discs(value).ok_or_else(|| self.fault(format_args!("{value} discs is no score")))
    }

    fn expect_legal(&self, position: Position, index: u8) -> Result<Move, BookError> {
        legal(position, index).ok_or_else(|| self.fault("the position has an illegal move"))
    }

    fn expect_version(&self, found: u8, known: u8) -> Result<(), BookError> {
        let refusal =
            || self.fault(format_args!("it has version {found}, and only {known} is read"));
        if found == known { Ok(()) } else { Err(refusal()) }
    }

    #[cold]
    fn fault(&self, reason: impl Display) -> BookError {
        BookError::Unreadable { format: self.format, byte: self.record, reason: reason.to_string() }
    }
}
