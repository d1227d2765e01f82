//! What a match with `--save` needs in order to go on after it was cut short.
//!
//! The saved games do not tell their places in the match, their times or an unseeded match's openings.
//! So a journal beside them has a line for each game, and is deleted when the match is over. The line
//! is written before the game and counts only if the game is found too, so that a kill between the two
//! neither loses a game nor repeats one. From version 2, a line before them says which builds played.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use rand::TryRng;
use rand::rngs::SysRng;
use reversi_ai::arena::{GameResult, PlayedGame, Side};
use reversi_formats::Reader;
use serde::{Deserialize, Serialize};

use super::appending::AllOrNothing;
use super::builds::Builds;
use crate::json;

const VERSION: u32 = 2;

#[derive(Debug, Serialize, Deserialize)]
struct Heading {
    version: u32,
    builds: Builds,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    seed: u64,
    index: u64,
    game: String,
    first_won: Option<bool>,
    margin: Option<i32>,
    thinking_times: [Duration; 2],
}

#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    file: AllOrNothing,
    _lock: File,
    seed: u64,
    is_needed: bool,
    /// Those that played the saved games, if the journal tells.
    earlier_builds: Option<Builds>,
    /// To be written with the next game.
    new_builds: Option<Builds>,
}

impl Journal {
    /// The journal of the match with this `name`, and the games that it has already saved to `games`.
    pub fn open(games: &Path, name: &str) -> anyhow::Result<(Self, Vec<GameResult>)> {
        let mut path = games.as_os_str().to_owned();
        path.push(format!(".{name}.resume"));
        Self::open_at(Path::new(&path), games).with_context(|| path.display().to_string())
    }

    fn open_at(path: &Path, games: &Path) -> anyhow::Result<(Self, Vec<GameResult>)> {
        let file = AllOrNothing::append_to(path)?;
        let text = fs::read_to_string(path)?;
        let lock = lock(path)?;
        let heading = text.lines().find_map(|line| serde_json::from_str::<Heading>(line).ok());
        let is_known = heading.as_ref().is_none_or(|heading| heading.version <= VERSION);
        ensure!(is_known, "it is of a later version than this release reads");
        // A line that a crash left unfinished is no entry.
        let entries = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let entries = saved_among(entries, games)?;
        if entries.is_empty() {
            lock.set_len(0)?;
        }
        let journal = Self {
            path: path.into(),
            file,
            _lock: lock,
            seed: entries.first().map_or_else(|| SysRng.try_next_u64(), |first| Ok(first.seed))?,
            is_needed: !entries.is_empty(),
            earlier_builds: heading.filter(|_| !entries.is_empty()).map(|heading| heading.builds),
            new_builds: None,
        };
        Ok((journal, entries.iter().map(Entry::result).collect()))
    }

    /// Refuses to go on with another build of an outside engine. A match must outlast an upgrade of
    /// this program, so that only gives a doubt about the saved games, to tell the user.
    pub fn played_by(&mut self, builds: Builds) -> anyhow::Result<Option<&'static str>> {
        let Some(earlier) = &self.earlier_builds else {
            self.new_builds = Some(builds);
            return Ok(Some("which an earlier release played without noting the engines' builds"));
        };
        if let Some(file) = builds.changed_since(earlier) {
            bail!(
                "{file} has changed since this match was cut short; put it back to go on, or to start afresh, delete {}",
                self.path.display()
            );
        }
        Ok((!builds.has_levels_of(earlier)).then_some("which another build of reversi played"))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A random number that stays the same when the match is resumed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn append(&mut self, played: &PlayedGame) -> anyhow::Result<()> {
        let GameResult { index, winner, margin, thinking_times, game } = played.result();
        let first_won = winner.map(|side| side == Side::First);
        let entry = Entry { seed: self.seed, index, game, first_won, margin, thinking_times };
        let builds = self.new_builds.take().map(Builds::without_outputs);
        let heading = builds.map(|builds| json::line(&Heading { version: VERSION, builds }) + "\n");
        let lines = heading.unwrap_or_default() + &json::line(&entry) + "\n";
        let written = self.file.write_all(lines.as_bytes());
        self.is_needed |= written.is_ok();
        written.map_err(|error| anyhow!("cannot save to {}: {error}", self.path.display()))
    }

    /// The match is over.
    pub fn discard(mut self) {
        self.is_needed = false;
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        if !self.is_needed {
            let _ = fs::remove_file(&self.path);
        }
    }
}

impl Entry {
    fn result(&self) -> GameResult {
        let Self { index, margin, thinking_times, .. } = *self;
        let winner = self.first_won.map(|first| if first { Side::First } else { Side::Second });
        GameResult { index, winner, margin, thinking_times, game: self.game.clone() }
    }
}

/// Keeps a second run of the same command from taking this match for its own. On Windows a lock would
/// stop our own writes.
fn lock(path: &Path) -> io::Result<File> {
    let file = File::options().write(true).open(path)?;
    if cfg!(unix) && matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
        return Err(io::Error::other("the same match is running already"));
    }
    Ok(file)
}

/// The entries whose games are in the file, each place in the match once, in the order of playing.
fn saved_among(entries: Vec<Entry>, games: &Path) -> anyhow::Result<Vec<Entry>> {
    if entries.is_empty() {
        return Ok(entries);
    }
    let mut copies: HashMap<String, u64> =
        entries.iter().map(|entry| (entry.game.clone(), 0)).collect();
    for record in Reader::open(games)?.flatten() {
        copies.entry(record.game().to_string()).and_modify(|count| *count += 1);
    }
    let mut places = HashSet::new();
    let mut is_saved = |entry: &Entry| match copies.get_mut(&entry.game) {
        Some(count @ 1..) if places.insert(entry.index) => {
            *count -= 1;
            true
        }
        _ => false,
    };
    // Of two entries for one place, the earlier was never saved.
    let mut saved: Vec<Entry> = entries.into_iter().rev().filter(&mut is_saved).collect();
    saved.reverse();
    Ok(saved)
}
