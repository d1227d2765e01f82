//! Picking some of many games.

mod names;
mod numbers;
mod picks;

use reversi_core::{Color, Position, Symmetry};

pub use numbers::{Numbers, ParseNumbersError};
pub use picks::{Matches, NothingPicked, Pick, Picks};

use crate::{ReadError, Record};

/// Which games are wanted. A game has to meet every condition; with none, all are picked.
///
/// Case, accents, commas and the order of words do not matter in a name. If the input has the name in
/// full, or as WTHOR cuts it, only that one counts. Otherwise all names count that hold its words.
///
/// ```
/// use reversi_core::Color;
/// use reversi_formats::{Reader, Selection};
///
/// let file = "black,white,moves\nGoo Liang Yin,Ann,f5d6\nAnn,Liang Yi,f5f6\nLiang Yi,Ann,f5f4";
/// let selection = Selection::new().player("liang yi").color(Color::White);
/// let mut picks = selection.pick(Reader::new(file.as_bytes()));
/// assert_eq!(picks.next().unwrap()?.record().game().transcript(), "f5f6");
/// assert!(picks.next().is_none());
/// picks.finish()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Selection {
    player: Option<String>,
    color: Option<Color>,
    event: Option<String>,
    years: Option<Numbers>,
    /// The position under each symmetry.
    images: Option<[Position; 8]>,
    games: Option<Numbers>,
}

impl Selection {
    /// All games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only a player's games.
    #[must_use]
    pub fn player(self, name: &str) -> Self {
        Self { player: Some(name.to_owned()), ..self }
    }

    /// Only the games in which [the player](Self::player) had this colour.
    #[must_use]
    pub fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Only an event's games.
    #[must_use]
    pub fn event(self, name: &str) -> Self {
        Self { event: Some(name.to_owned()), ..self }
    }

    /// Only the games of these years.
    #[must_use]
    pub fn years(self, years: impl Into<Numbers>) -> Self {
        Self { years: Some(years.into()), ..self }
    }

    /// Only the games that reach a position, under any symmetry and move order.
    #[must_use]
    pub fn reaching(self, position: Position) -> Self {
        Self { images: Some(Symmetry::ALL.map(|by| position.transform(by))), ..self }
    }

    /// Only these of the games that meet the other conditions, counted from 1.
    #[must_use]
    pub fn games(self, numbers: impl Into<Numbers>) -> Self {
        Self { games: Some(numbers.into()), ..self }
    }

    /// The wanted ones of `records`, in their order, and the errors that may have hidden one.
    ///
    /// A name that is given in part may yet turn up in full, so its games are held until the input ends.
    pub fn pick<I>(&self, records: I) -> Picks<I::IntoIter>
    where
        I: IntoIterator<Item = Result<Record, ReadError>>,
    {
        Picks::new(self.clone(), records.into_iter())
    }

    /// Whether a game has to be read to tell if it counts.
    fn looks_into_games(&self) -> bool {
        self.player.is_some()
            || self.event.is_some()
            || self.years.is_some()
            || self.images.is_some()
    }

    fn has_year_and_position(&self, record: &Record) -> bool {
        let year = record.date().map(|date| date.year().into());
        self.years.as_ref().is_none_or(|years| year.is_some_and(|year| years.contains(year)))
            && self
                .images
                .is_none_or(|images| record.game().positions().any(|it| images.contains(&it)))
    }
}
