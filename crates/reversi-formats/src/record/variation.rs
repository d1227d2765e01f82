//! A line of play, with its comments and the lines that branch off it.

use std::collections::BTreeMap;
use std::mem;

use reversi_core::{Game, Move, Position};

use super::Tag;
use crate::limits;

/// A line of play with its comments and the lines that branch off it: a record's
/// [main line](crate::Record::main_line), or one of those.
///
/// A place in a line is the number of its [moves](Game::moves) that have been played, passes included. A
/// pass changes no disc, so what is said after one, or branches off there, is kept at the place before it.
///
/// ```
/// # use reversi_formats::{Format, Record};
/// let record: Record = "[Event \"?\"] 1. f5 d6 {Perpendicular} (1... f6 2. e6) 2. c3 *".parse()?;
/// assert_eq!(record.main_line().comment(2), Some("Perpendicular"));
///
/// let (place, diagonal) = record.main_line().variations().next().unwrap();
/// assert_eq!((place, diagonal.game().transcript().as_str()), (1, "f6e6"));
/// assert!(record.to_text(Format::Sgf).contains("(;W[f6];B[e6])"));
/// # Ok::<(), reversi_formats::ReadError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Variation {
    pub(crate) game: Game,
    pub(crate) comments: BTreeMap<usize, String>,
    pub(crate) variations: BTreeMap<usize, Vec<Variation>>,
    pub(crate) tags: BTreeMap<usize, Vec<Tag>>,
    /// How deep the variations go.
    nesting: usize,
}

/// Why a variation does not fit a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidVariation {
    /// No move of the line is played in the variation's first position.
    #[error("the variation does not begin where a move of its line is played")]
    Detached,
    /// The variation places no disc.
    #[error("the variation has no move")]
    Empty,
    /// The limit on variations within variations would be passed.
    #[error("variations are nested more than {} deep", limits::VARIATIONS)]
    TooDeep,
}

impl Variation {
    /// A line of nothing but the moves.
    pub fn new(game: Game) -> Self {
        Self { game, ..Self::default() }
    }

    /// The moves, from the position in which the line branches off.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is said at a place: 0 is before the first move.
    pub fn comment(&self, place: usize) -> Option<&str> {
        self.comments.get(&place).map(String::as_str)
    }

    /// Each comment, after its place.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments.iter().map(|(&place, text)| (place, text.as_str()))
    }

    /// Each line that branches off this one, after its place.
    pub fn variations(&self) -> impl Iterator<Item = (usize, &Self)> {
        by_place(&self.variations)
    }

    /// Each tag that only its own format understands, after its place. Those of the whole game are at
    /// the main line's place 0.
    pub fn tags(&self) -> impl Iterator<Item = (usize, &Tag)> {
        by_place(&self.tags)
    }

    /// Adds a comment at a place, or else at the end, on a new line below any that is there. Control
    /// characters other than line breaks, and no-break spaces, become plain spaces.
    #[must_use]
    pub fn with_comment(mut self, place: usize, text: &str) -> Self {
        self.add_comment(place, text);
        self
    }

    /// Adds a line that begins in one of this one's positions, as another way to go on from there.
    ///
    /// # Errors
    /// If it does not fit.
    pub fn with_variation(mut self, variation: Self) -> Result<Self, InvalidVariation> {
        self.add_variation(variation).map(|()| self)
    }

    /// The place after the last move.
    pub(crate) fn end(&self) -> usize {
        self.game.moves().len()
    }

    /// The place that holds what belongs to `place`.
    pub(crate) fn before_pass(&self, place: usize) -> usize {
        let place = place.min(self.end());
        place - usize::from(self.game.moves()[..place].last() == Some(&Move::Pass))
    }

    pub(crate) fn position_at(&self, place: usize) -> Position {
        self.game.positions().nth(place).unwrap_or(self.game.position())
    }

    pub(crate) fn variations_at(&self, place: usize) -> &[Self] {
        self.variations.get(&place).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn add_comment(&mut self, place: usize, text: &str) {
        let is_unwanted =
            |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{a0}' | '\u{feff}');
        let text = text.replace("\r\n", "\n").replace(is_unwanted, " ");
        if !text.trim().is_empty() {
            let comment = self.comments.entry(self.before_pass(place)).or_default();
            comment.extend((!comment.is_empty()).then_some('\n'));
            comment.push_str(text.trim());
        }
    }

    pub(crate) fn add_tag(&mut self, place: usize, tag: Tag) {
        self.tags.entry(place.min(self.end())).or_default().push(tag);
    }

    pub(crate) fn add_variation(&mut self, mut variation: Self) -> Result<(), InvalidVariation> {
        let found = self.game.history().position(|(before, _)| before == variation.game.start());
        let found = found.ok_or(InvalidVariation::Detached)?;
        if !variation.places_a_disc() {
            return Err(InvalidVariation::Empty);
        }
        if variation.nesting >= limits::VARIATIONS {
            return Err(InvalidVariation::TooDeep);
        }
        let place = self.before_pass(found);
        if place < found {
            variation.begin_with_pass(self.position_at(place));
        }
        // A line that branches off another before its first move stands beside it.
        let beside = variation.variations.remove(&0).unwrap_or_default();
        variation.measure();
        for line in [variation].into_iter().chain(beside) {
            self.nesting = self.nesting.max(line.nesting + 1);
            self.variations.entry(place).or_default().push(line);
        }
        Ok(())
    }

    pub(crate) fn places_a_disc(&self) -> bool {
        self.game.moves().iter().any(|played| played.square().is_some())
    }

    /// Takes away the moves after `place`, with all that is said of them.
    pub(crate) fn split_off(&mut self, place: usize) -> Self {
        fn tail<T>(
            map: &mut BTreeMap<usize, T>,
            first: usize,
            origin: usize,
        ) -> BTreeMap<usize, T> {
            map.split_off(&first).into_iter().map(|(place, it)| (place - origin, it)).collect()
        }
        let mut rest = Self {
            game: self.position_at(place).into(),
            comments: tail(&mut self.comments, place + 1, place),
            variations: tail(&mut self.variations, place, place),
            tags: tail(&mut self.tags, place + 1, place),
            nesting: 0,
        };
        for &played in &self.game.moves()[place..] {
            rest.game.play(played).expect("it was played from there");
        }
        while self.end() > place {
            self.game.undo();
        }
        self.measure();
        rest.measure();
        rest
    }

    /// This line and all within it.
    pub(crate) fn visit(&self, visitor: &mut impl FnMut(&Self)) {
        visitor(self);
        self.variations().for_each(|(_, line)| line.visit(visitor));
    }

    fn measure(&mut self) {
        self.nesting = self.variations().map(|(_, line)| line.nesting + 1).max().unwrap_or(0);
    }

    fn begin_with_pass(&mut self, start: Position) {
        fn shift<T>(map: &mut BTreeMap<usize, T>) {
            let later = |place: usize| place + usize::from(place > 0);
            *map = mem::take(map).into_iter().map(|(place, it)| (later(place), it)).collect();
        }
        let after_pass = mem::replace(&mut self.game, start.into());
        for &played in [Move::Pass].iter().chain(after_pass.moves()) {
            self.game.play(played).expect("the pass leads to where the moves began");
        }
        shift(&mut self.comments);
        shift(&mut self.variations);
        shift(&mut self.tags);
        for line in self.variations.get_mut(&0).into_iter().flatten() {
            line.begin_with_pass(start);
        }
    }
}

fn by_place<T>(map: &BTreeMap<usize, Vec<T>>) -> impl Iterator<Item = (usize, &T)> {
    map.iter().flat_map(|(&place, items)| items.iter().map(move |item| (place, item)))
}
