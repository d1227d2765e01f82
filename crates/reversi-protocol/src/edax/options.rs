//! Edax's options, which are flags, commands and lines of `edax.ini` alike.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use reversi_ai::{Clock, Engine, EngineBuilder, Limits};
use reversi_core::Color;

/// Of Edax's table, whose size is given as a number of entries.
const BYTES_PER_ENTRY: u64 = 24;
/// They concern Edax's own files, screen and machine.
const MEANINGLESS: [&str; 6] = ["eval-file", "ponder", "noise", "width", "name", "cpu"];
/// The flags that no value follows.
const SWITCHES: [&str; 2] = ["q", "cpu"];

/// Why a flag or a setting was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadOption {
    /// It has this name, which is not among those that are understood.
    #[error("unknown option {0:?}")]
    Unknown(String),
    /// Its value is missing, malformed or out of range.
    #[error("bad {name} {value:?}: expected {expected}")]
    #[non_exhaustive]
    Value {
        /// The option, without dashes.
        name: String,
        /// What was given.
        value: String,
        /// What would do.
        expected: String,
    },
}

/// Edax's options. The defaults are Edax's too, but for one thread and the engine's own table.
#[derive(Debug, Clone)]
pub struct Options {
    level: u32,
    move_time: Option<Duration>,
    game_time: Option<Duration>,
    pub(super) verbosity: u32,
    /// Edax's number for the sides that move unasked.
    pub(super) mode: u32,
    pub(super) size: EngineSize,
    /// If one is named.
    pub(super) book_file: Option<PathBuf>,
    pub(super) uses_book: bool,
    /// A book move is drawn from those within so many discs of the best.
    pub(super) book_margin: u32,
    problems: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct EngineSize {
    threads: usize,
    table_megabytes: Option<usize>,
}

impl EngineSize {
    pub(super) fn builder(self) -> EngineBuilder {
        let builder = Engine::builder().threads(self.threads);
        self.table_megabytes.into_iter().fold(builder, EngineBuilder::table_megabytes)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: 21,
            move_time: None,
            game_time: None,
            verbosity: 1,
            mode: Self::NOBODY_MOVES_UNASKED,
            size: EngineSize { threads: 1, table_megabytes: None },
            book_file: None,
            uses_book: true,
            book_margin: 0,
            problems: None,
        }
    }
}

impl Options {
    pub(super) const NOBODY_MOVES_UNASKED: u32 = 3;

    /// Applies a command line without the program's name. A flag has any number of dashes.
    ///
    /// # Errors
    /// At the first flag that is unknown or has a bad value.
    pub fn with_flags(
        mut self,
        flags: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, BadOption> {
        let mut words = flags.into_iter();
        while let Some(flag) = words.next() {
            let name = flag.as_ref().trim_start_matches('-');
            let value = if SWITCHES.contains(&name) { None } else { words.next() };
            let value = value.as_ref().map_or("", AsRef::as_ref);
            match name {
                "q" => self.verbosity = 0,
                "solve" => self.problems = Some(Given { name, value }.path()?),
                _ => self.set(name, value)?,
            }
        }
        Ok(self)
    }

    /// Applies a line such as `level 5`, `set level 5` or `level = 5`, as `edax.ini` has them. A value may be
    /// in quotes, and a `#` after a space begins a comment.
    ///
    /// # Errors
    /// If the option is unknown or its value bad. Nothing changes then.
    pub fn set_line(&mut self, line: &str) -> Result<(), BadOption> {
        match name_and_value(line) {
            (name, _) if name.is_empty() || name.starts_with('#') => Ok(()),
            (name, rest) if name == "set" => {
                let (name, value) = name_and_value(rest);
                self.set(&name, bare(value))
            }
            (name, value) => self.set(&name, bare(value)),
        }
    }

    /// The file of `-solve`, which is for [`solve`](super::solve) and not for a console.
    pub fn problems(&self) -> Option<&Path> {
        self.problems.as_deref()
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        let given = Given { name, value };
        match name {
            "level" | "l" => self.level = given.number(0..=60)?,
            "verbose" => self.verbosity = given.number(0..=9)?,
            "mode" => self.mode = given.number(0..=3)?,
            "n-tasks" | "n" => self.size.threads = given.number(1..=256)?,
            "hash-table-size" | "h" => {
                let bytes = BYTES_PER_ENTRY << given.number(0..=31_u32)?;
                self.size.table_megabytes = Some((bytes >> 20).max(1) as usize);
            }
            "move-time" => (self.move_time, self.game_time) = (Some(given.time()?), None),
            "game-time" | "t" => (self.move_time, self.game_time) = (None, Some(given.time()?)),
            "book-file" => self.book_file = Some(given.path()?),
            "book-usage" => self.uses_book = given.switch()?,
            "book-randomness" => self.book_margin = given.number(0..=128)?,
            _ if MEANINGLESS.contains(&name) => {}
            _ => return Err(BadOption::Unknown(name.to_owned())),
        }
        Ok(())
    }

    /// For a side that has `used` so much of its game time.
    pub(super) fn limits(&self, used: Duration) -> Limits {
        let exact_from = match self.level {
            ..=10 => 2 * self.level,
            11..=18 => 21,
            _ => 24,
        };
        let limits = Limits::new().depth(self.level).solve_from(exact_from);
        let limits = self.move_time.into_iter().fold(limits, Limits::move_time);
        let clock = self.game_time.map(|time| Clock::new(time.saturating_sub(used)));
        clock.into_iter().fold(limits, Limits::clock)
    }

    pub(super) fn moves_unasked(&self, color: Color) -> bool {
        matches!((self.mode, color), (0, Color::White) | (1, Color::Black) | (2, _))
    }
}

/// The first word in lower case, and the rest after any `=`.
pub(super) fn name_and_value(line: &str) -> (String, &str) {
    let is_gap = |it: char| it.is_whitespace() || it == '=';
    let (name, value) = line.trim().split_once(is_gap).unwrap_or((line.trim(), ""));
    (name.to_lowercase(), value.trim_start_matches(is_gap))
}

/// A value without its quotes, or the comment after it.
fn bare(value: &str) -> &str {
    let quoted = value.strip_prefix('"').and_then(|rest| rest.split_once('"'));
    let commented = || value.split_once(" #").or_else(|| value.split_once("\t#"));
    quoted.or_else(commented).map_or(value, |(bare, _)| bare.trim_end())
}

#[derive(Clone, Copy)]
struct Given<'a> {
    name: &'a str,
    value: &'a str,
}

impl Given<'_> {
    fn number<T: FromStr + PartialOrd + Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Result<T, BadOption> {
        let number = self.value.parse().ok().filter(|number| range.contains(number));
        number
            .ok_or_else(|| self.bad(format!("a number from {} to {}", range.start(), range.end())))
    }

    fn time(self) -> Result<Duration, BadOption> {
        let seconds = self.value.split(':').try_fold(0.0, |earlier, part| {
            part.parse().ok().filter(|part: &f64| *part >= 0.0).map(|part| 60.0 * earlier + part)
        });
        let seconds = seconds.filter(|&seconds| 0.0 < seconds && seconds <= 1e6);
        seconds.map(Duration::from_secs_f64).ok_or_else(|| self.bad("seconds, or minutes:seconds"))
    }

    fn switch(self) -> Result<bool, BadOption> {
        match &*self.value.to_lowercase() {
            "on" | "true" | "yes" | "1" => Ok(true),
            "off" | "false" | "no" | "0" => Ok(false),
            _ => Err(self.bad("on or off")),
        }
    }

    fn path(self) -> Result<PathBuf, BadOption> {
        if self.value.is_empty() { Err(self.bad("a file")) } else { Ok(self.value.into()) }
    }

    fn bad(self, expected: impl Into<String>) -> BadOption {
        let (name, value) = (self.name.into(), self.value.into());
        BadOption::Value { name, value, expected: expected.into() }
    }
}
