//! A selection at work on its input.

use std::collections::VecDeque;
use std::fmt;

use reversi_core::Color;

use super::Selection;
use super::names::{Fit, Search};
use crate::{ErrorKind, ReadError, Record, wthor};

/// A list of names in a message ends after so many.
const MOST_NAMES: usize = 10;

/// A game that a [`Selection`] has picked.
#[derive(Debug, Clone, PartialEq)]
pub struct Pick {
    number: u64,
    record: Record,
    color: Option<Color>,
}

impl Pick {
    /// Its place in the whole input, from 1, with bad games counted.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The game.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game alone.
    pub fn into_record(self) -> Record {
        self.record
    }

    /// The side of [the player](Selection::player), unless none was asked for or both names match.
    pub fn color(&self) -> Option<Color> {
        self.color
    }
}

/// The iterator of [`Selection::pick`]. Call [`finish`](Self::finish) after the last game.
#[derive(Debug)]
pub struct Picks<I> {
    selection: Selection,
    records: I,
    has_ended: bool,
    player: Option<Search>,
    event: Option<Search>,
    /// The games whose names fit, though a better fit may come.
    held: VecDeque<Candidate>,
    seen: u64,
    /// The games so far that meet every condition but their number.
    met: u64,
}

#[derive(Debug)]
struct Candidate {
    pick: Pick,
    /// Of the player, then of the event.
    fits: [Option<Fit>; 2],
}

/// The fit of a name that nobody asked for.
const ANY: Option<Fit> = Some(Fit::Exact);

impl<I: Iterator<Item = Result<Record, ReadError>>> Picks<I> {
    pub(super) fn new(selection: Selection, records: I) -> Self {
        let search = |name: &Option<String>, room| Some(Search::new(name.as_ref()?, room));
        Self {
            player: search(&selection.player, wthor::PLAYER_BYTES - 1),
            event: search(&selection.event, wthor::TOURNAMENT_BYTES - 1),
            selection,
            records,
            has_ended: false,
            held: VecDeque::new(),
            seen: 0,
            met: 0,
        }
    }

    /// Tells which names were taken for the wanted ones.
    ///
    /// # Errors
    /// If the input so far held nothing of what was asked for.
    pub fn finish(&self) -> Result<Matches, NothingPicked> {
        let Selection { player, event, games, .. } = &self.selection;
        let missing = |search: &Option<Search>, name: &Option<String>| {
            let search = search.as_ref().filter(|search| search.best.is_none())?;
            Some((name.clone()?, search.nearest()))
        };
        if [&self.player, &self.event].into_iter().flatten().any(|it| !it.has_seen_names()) {
            return Err(NothingPicked::NoNames);
        }
        if let Some((name, nearest)) = missing(&self.player, player) {
            return Err(NothingPicked::Player { name, nearest });
        }
        if let Some((name, nearest)) = missing(&self.event, event) {
            return Err(NothingPicked::Event { name, nearest });
        }
        if self.met == 0 && self.selection.looks_into_games() {
            return Err(NothingPicked::Conditions);
        }
        if let Some(number) = games.as_ref().and_then(|games| games.first_beyond(self.met)) {
            return Err(NothingPicked::Game { number, last: self.met });
        }
        let found =
            |search: &Option<Search>| search.as_ref().map(Search::found).unwrap_or_default();
        Ok(Matches { players: found(&self.player), events: found(&self.event) })
    }

    /// The input, as for a [`Reader`](crate::Reader)'s notes.
    pub fn source(&mut self) -> &mut I {
        &mut self.records
    }

    fn next_record(&mut self) -> Option<I::Item> {
        let found = if self.has_ended { None } else { self.records.next() };
        self.has_ended = found.is_none();
        found
    }

    fn best_fits(&self) -> [Option<Fit>; 2] {
        [&self.player, &self.event].map(|search| search.as_ref().map_or(ANY, |search| search.best))
    }

    /// Every name is looked at, since a full one in an unwanted game still rules out the partial ones.
    fn consider(&mut self, record: Record) -> Option<Candidate> {
        let mut player_fit = |color| self.player.as_mut()?.fit(record.player(color)?);
        let [black, white] = Color::ALL.map(&mut player_fit);
        let (player, color) = match self.selection.color {
            _ if self.player.is_none() => (ANY, None),
            Some(color) => ([black, white][color as usize], Some(color)),
            None if black == white => (black, None),
            None if black > white => (black, Some(Color::Black)),
            None => (white, Some(Color::White)),
        };
        let event = self.event.as_mut().map_or(ANY, |search| search.fit(record.event()?));
        let fits = [player, event];
        let is_wanted = fits == self.best_fits()
            && !fits.contains(&None)
            && self.selection.has_year_and_position(&record);
        is_wanted.then_some(Candidate { pick: Pick { number: self.seen, record, color }, fits })
    }

    fn is_next_wanted(&mut self) -> bool {
        self.met += 1;
        self.selection.games.as_ref().is_none_or(|games| games.contains(self.met))
    }

    fn is_error_wanted(&mut self, error: &ReadError) -> bool {
        // Such a failure is not one game's: it hides all that follow.
        if error.kind() == ErrorKind::Io || error.game_number().is_none() {
            return true;
        }
        self.seen += 1;
        // A bad game may be anyone's, but has no number among theirs.
        if self.selection.looks_into_games() {
            self.selection.games.is_none()
        } else {
            self.is_next_wanted()
        }
    }
}

impl<I: Iterator<Item = Result<Record, ReadError>>> Iterator for Picks<I> {
    type Item = Result<Pick, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(found) = self.next_record() {
            let record = match found {
                Ok(record) => record,
                Err(error) if self.is_error_wanted(&error) => return Some(Err(error)),
                Err(_) => continue,
            };
            self.seen += 1;
            let candidate = self.consider(record);
            if self.held.front().is_some_and(|held| held.fits != self.best_fits()) {
                self.held.clear();
            }
            match candidate {
                Some(candidate) if candidate.fits != [ANY; 2] => self.held.push_back(candidate),
                Some(candidate) if self.is_next_wanted() => return Some(Ok(candidate.pick)),
                _ => {}
            }
        }
        while let Some(candidate) = self.held.pop_front() {
            if self.is_next_wanted() {
                return Some(Ok(candidate.pick));
            }
        }
        None
    }
}

/// The names that were taken for a player or event that was not given in full. Tell the user.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Matches {
    players: Vec<String>,
    events: Vec<String>,
}

impl Matches {
    /// The players, in alphabetical order.
    pub fn players(&self) -> &[String] {
        &self.players
    }

    /// The events, likewise.
    pub fn events(&self) -> &[String] {
        &self.events
    }

    /// A sentence on the players and one on the events, as far as there are any.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let lists = [("player", &self.players), ("event", &self.events)].into_iter();
        lists.filter(|(_, names)| !names.is_empty()).map(|(what, names)| match names.len() {
            1 => format!("the {what} is {}", Listed(names, "and")),
            count => format!("{count} {what}s match: {}", Listed(names, "and")),
        })
    }
}

/// Why a [`Selection`] did not find what was asked for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NothingPicked {
    /// No player has such a name.
    #[error("no player's name matches {name:?}{}", suggest(nearest))]
    Player {
        /// What was asked for.
        name: String,
        /// The names most like it, the nearest first.
        nearest: Vec<String>,
    },
    /// No event has such a name.
    #[error("no event's name matches {name:?}{}", suggest(nearest))]
    Event {
        /// What was asked for.
        name: String,
        /// The names most like it, the nearest first.
        nearest: Vec<String>,
    },
    /// No game names a player, or none an event.
    #[error("the games have no such names; WTHOR's are in the .jou and .trn files beside it")]
    NoNames,
    /// No game meets all conditions at once.
    #[error("no game meets all of the conditions")]
    Conditions,
    /// There are too few games.
    #[error("there is no game {number}; the last is {last}")]
    Game {
        /// What was asked for.
        number: u64,
        /// The games that meet the other conditions.
        last: u64,
    },
}

fn suggest(names: &[String]) -> String {
    if names.is_empty() {
        String::new()
    } else {
        format!("; did you mean {}?", Listed(names, "or"))
    }
}

/// Names in quotes, with this word before the last.
struct Listed<'a>(&'a [String], &'static str);

impl fmt::Display for Listed<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(names, word) = *self;
        let mut items: Vec<_> =
            names.iter().take(MOST_NAMES).map(|it| format!("\"{it}\"")).collect();
        items.extend(
            (names.len() > MOST_NAMES).then(|| format!("{} more", names.len() - MOST_NAMES)),
        );
        match items.split_last() {
            Some((last, others @ [_, ..])) => {
                write!(formatter, "{} {word} {last}", others.join(", "))
            }
            _ => formatter.write_str(&items.concat()),
        }
    }
}
