//! The French Othello Federation's binary base: `.wtb` games, `.jou` players, `.trn` tournaments.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use reversi_core::{Color, Square};

use crate::error::Fault;
use crate::input::{Bytes, Encoding};
use crate::{Date, PerfectPlay, Record, StatedResult, replay};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
pub(crate) const PLAYER_BYTES: usize = 20;
pub(crate) const TOURNAMENT_BYTES: usize = 26;

/// Few games have more.
const USUAL_PASSES: usize = 4;

/// There is no magic number, but a file begins with its century, which in text would be a control
/// character.
pub(crate) fn is_wthor(first_bytes: &[u8]) -> bool {
    matches!(first_bytes, [19..=21, 0..100])
}

/// The games of one file.
pub(crate) struct Games {
    promised: u32,
    taken: u32,
    year: Option<Date>,
    solved_empties: u8,
    players: Names,
    tournaments: Names,
}

impl Games {
    /// Reads the header, and the name files beside `path`.
    pub(crate) fn open(
        bytes: &mut Bytes<impl Read>,
        path: Option<&Path>,
        encoding: Option<Encoding>,
    ) -> Result<Self, Fault> {
        let header =
            take::<HEADER_BYTES>(bytes)?.ok_or(Fault::Missing("the end of the WTHOR header"))?;
        let [_, _, month, day, a, b, c, d, .., size, kind, solved_empties, _] = header;
        let promised = u32::from_le_bytes([a, b, c, d]);
        match (size, kind) {
            _ if month > 12 || day > 31 => Err(Fault::Binary),
            _ if promised == 0 && number_at(&header, 8) > 0 => Err(Fault::WthorContent("names")),
            (_, 1..) => Err(Fault::WthorContent("puzzles")),
            (0 | 8, 0) => Ok(Self {
                promised,
                taken: 0,
                year: Date::from_year(number_at(&header, 10)),
                solved_empties,
                players: Names::beside(path, "jou", PLAYER_BYTES, encoding),
                tournaments: Names::beside(path, "trn", TOURNAMENT_BYTES, encoding),
            }),
            _ => Err(Fault::BoardSize(size.to_string().as_str().into())),
        }
    }

    /// Takes the names from the contents of a `.jou` and a `.trn` file.
    pub(crate) fn set_names(&mut self, files: &[Vec<u8>; 2], encoding: Option<Encoding>) {
        self.players = Names::from_bytes(&files[0], PLAYER_BYTES, encoding);
        self.tournaments = Names::from_bytes(&files[1], TOURNAMENT_BYTES, encoding);
    }

    /// The bytes of the next game. An error means that no more can be read.
    pub(crate) fn next_entry(
        &mut self,
        bytes: &mut Bytes<impl Read>,
    ) -> Result<Option<[u8; GAME_BYTES]>, Fault> {
        if self.taken == self.promised {
            // Old transfer programs pad a file with zeros or end-of-file marks.
            let is_padding = bytes.peek(GAME_BYTES)?.iter().all(|byte| matches!(byte, 0 | 0x1a));
            return if is_padding { Ok(None) } else { Err(Fault::WthorSurplus(self.promised)) };
        }
        let offset_of = |games: u32| HEADER_BYTES as u64 + GAME_BYTES as u64 * u64::from(games);
        let entry = take(bytes)?.ok_or_else(|| Fault::WthorCutShort {
            games: self.promised,
            size: offset_of(self.promised),
            end: offset_of(self.taken) + bytes.buffered().len() as u64,
        })?;
        self.taken += 1;
        Ok(Some(entry))
    }

    pub(crate) fn decode(&self, entry: &[u8; GAME_BYTES]) -> Result<Record, Fault> {
        let [_, _, _, _, _, _, score, perfect_score, moves @ ..] = entry;
        let mut record = Record::default();
        let length = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
        record.game_mut().reserve(length + USUAL_PASSES);
        for &code in &moves[..length] {
            let [row, column] =
                [code / 10, code % 10].map(|digit| usize::from(digit.wrapping_sub(1)));
            let square = Square::new(column, row)
                .ok_or_else(|| replay::not_a_move(record.game(), &code.to_string()))?;
            replay::play(record.game_mut(), square.into())?;
        }
        record.set_event(self.tournaments.get(number_at(entry, 0)));
        record.set_player(Color::Black, self.players.get(number_at(entry, 2)));
        record.set_player(Color::White, self.players.get(number_at(entry, 4)));
        record.date = self.year;
        record.stated_result =
            64u8.checked_sub(*score).map(|white| StatedResult::Score(*score, white));
        record.perfect_play =
            (self.solved_empties > 0 && *perfect_score <= 64).then(|| PerfectPlay {
                empties: self.solved_empties.into(),
                black_margin: 2 * i32::from(*perfect_score) - 64,
            });
        Ok(record)
    }
}

/// The next `N` bytes, unless the input ends first.
fn take<const N: usize>(bytes: &mut Bytes<impl Read>) -> io::Result<Option<[u8; N]>> {
    let taken = bytes.peek(N)?.try_into().ok();
    Ok(taken.inspect(|_| bytes.consume(N)))
}

fn number_at(bytes: &[u8], offset: usize) -> u16 {
    u16::from_le_bytes([bytes[offset], bytes[offset + 1]])
}

/// A name file. It may be missing or out of date, which leaves names unknown.
#[derive(Default)]
struct Names(Vec<String>);

impl Names {
    fn beside(
        games: Option<&Path>,
        extension: &str,
        width: usize,
        encoding: Option<Encoding>,
    ) -> Self {
        let path = games.and_then(|games| find_beside(games, extension));
        path.and_then(|path| Self::load(&path, width, encoding).ok()).unwrap_or_default()
    }

    fn load(path: &Path, width: usize, encoding: Option<Encoding>) -> io::Result<Self> {
        let largest = HEADER_BYTES + width * (usize::from(u16::MAX) + 1);
        let mut bytes = Vec::new();
        File::open(path)?.take(largest as u64).read_to_end(&mut bytes)?;
        Ok(Self::from_bytes(&bytes, width, encoding))
    }

    fn from_bytes(bytes: &[u8], width: usize, encoding: Option<Encoding>) -> Self {
        let fields = bytes.get(HEADER_BYTES..).unwrap_or_default().chunks_exact(width);
        let names = fields.filter_map(|field| field.split(|&byte| byte == 0).next());
        let decode = |name| match (encoding, str::from_utf8(name)) {
            (Some(named), _) => named.0.decode_without_bom_handling(name).0,
            (None, Ok(text)) => text.into(),
            (None, Err(_)) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(name).0,
        };
        Self(names.map(decode).map(String::from).collect())
    }

    fn get(&self, index: u16) -> &str {
        self.0.get(usize::from(index)).map_or("", String::as_str)
    }
}

/// The name file called like the games, or else by one of the federation's names, in either case.
fn find_beside(games: &Path, extension: &str) -> Option<PathBuf> {
    let stems = [games.file_stem()?, OsStr::new("wthor"), OsStr::new("wth")];
    let folder = Path::new(".").join(games.parent()?);
    let ranked = fs::read_dir(folder).ok()?.filter_map(|entry| {
        let path = entry.ok()?.path();
        let stem = path.file_stem()?;
        let rank = stems.iter().position(|known| known.eq_ignore_ascii_case(stem))?;
        (path.extension()?.eq_ignore_ascii_case(extension) && path.is_file())
            .then_some((rank, path))
    });
    ranked.min().map(|(_, path)| path)
}
