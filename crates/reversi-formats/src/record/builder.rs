//! Making and changing records.

use std::time::Duration;

use reversi_core::{Color, Game, IllegalMove, Move, Position};

use super::{Date, Doubt, MoveScore, Record, StatedResult, Tag, TimeControl, Variation};
use crate::Format;

impl Record {
    /// A record of nothing but the game.
    pub fn new(game: Game) -> Self {
        Variation::new(game).into()
    }

    /// Names a player. Control characters become spaces and the ends are trimmed; a name that is
    /// then empty, or all question marks, counts as unknown.
    #[must_use]
    pub fn with_player(mut self, color: Color, name: &str) -> Self {
        self.set_player(color, name);
        self
    }

    /// Names the event. The name is tidied like [a player's](Self::with_player).
    #[must_use]
    pub fn with_event(mut self, name: &str) -> Self {
        self.set_event(name);
        self
    }

    /// Names the place where the game was played, likewise.
    #[must_use]
    pub fn with_site(mut self, name: &str) -> Self {
        self.set_site(name);
        self
    }

    /// Names the round, likewise.
    #[must_use]
    pub fn with_round(mut self, name: &str) -> Self {
        self.set_round(name);
        self
    }

    /// Sets a player's rating. Zero, which files put for no rating, counts as unknown.
    #[must_use]
    pub fn with_rating(mut self, color: Color, rating: f64) -> Self {
        self.ratings[color as usize] = Some(rating).filter(|rating| rating.is_normal());
        self
    }

    /// Sets the date.
    #[must_use]
    pub fn with_date(self, date: Date) -> Self {
        Self { date: Some(date), ..self }
    }

    /// States a result. Without one, a finished game is written with its replayed result.
    #[must_use]
    pub fn with_stated_result(self, result: StatedResult) -> Self {
        Self { stated_result: Some(result), ..self }
    }

    /// Sets the clock with which a player began.
    #[must_use]
    pub fn with_time_control(mut self, color: Color, clock: TimeControl) -> Self {
        self.clocks[color as usize] = Some(clock);
        self
    }

    /// Sets how long each of [`Game::moves`] took, passes included.
    #[must_use]
    pub fn with_move_times(mut self, times: impl IntoIterator<Item = Option<Duration>>) -> Self {
        self.move_times = times.into_iter().take(self.main_line.end()).collect();
        self.trim_move_times();
        self
    }

    /// Adds an [answer](Self::move_scores) for the last position: a move and its final margin, which is
    /// held to the range from -64 to 64.
    ///
    /// # Errors
    /// If the move is illegal there.
    pub fn with_move_score(mut self, played: Move, score: i32) -> Result<Self, IllegalMove> {
        if !(played == Move::Pass && self.position().is_over()) {
            self.position().play(played)?;
        }
        self.move_scores.push(MoveScore { played, score: score.clamp(-64, 64) });
        Ok(self)
    }

    /// Adds a [comment](Variation::with_comment) to the main line.
    #[must_use]
    pub fn with_comment(mut self, place: usize, text: &str) -> Self {
        self.main_line.add_comment(place, text);
        self
    }

    /// Adds a [variation](Variation::with_variation) to the main line.
    ///
    /// # Errors
    /// If it does not fit.
    pub fn with_variation(mut self, variation: Variation) -> Result<Self, super::InvalidVariation> {
        self.main_line.add_variation(variation).map(|()| self)
    }

    /// The record up to the first position with so many empty squares, if the game has one. It keeps the
    /// result of the whole game.
    ///
    /// ```
    /// # use reversi_formats::Record;
    /// let record: Record = "f5d6c3d3c4".parse()?;
    /// assert_eq!(record.clone().cut_at(58).unwrap().game().transcript(), "f5d6");
    /// assert_eq!(record.cut_at(20), None);
    /// # Ok::<(), reversi_formats::ReadError>(())
    /// ```
    pub fn cut_at(mut self, empties: u32) -> Option<Self> {
        let place = self.game().positions().position(|it| it.empty_squares().len() == empties)?;
        let result = self.result();
        if place < self.main_line.end() {
            self.split_off(place);
            self.stated_result = result;
        }
        Some(self)
    }

    /// The same players and occasion, with other moves. What is said of the moves that both games begin with
    /// stays, and where they part, the earlier ones become a variation. A result is kept only if nothing
    /// changes.
    #[must_use]
    pub fn with_game(mut self, game: Game) -> Self {
        if game == *self.game() {
            return self;
        }
        (self.stated_result, self.perfect_play) = (None, None);
        let pairs = game.history().zip(self.game().history());
        let rest = self.split_off(pairs.take_while(|(new, old)| new == old).count());
        self.main_line.game = game;
        // A game that only stops sooner has no place for the rest.
        let _ = self.main_line.add_variation(rest);
        self
    }

    fn split_off(&mut self, place: usize) -> Variation {
        self.move_scores.clear();
        self.move_times.truncate(place);
        self.trim_move_times();
        self.main_line.split_off(place)
    }

    pub(crate) fn starting_on(mut self, line: u64) -> Self {
        self.origin.line = Some(line);
        self
    }

    pub(crate) fn doubt(&mut self, doubt: Doubt) {
        if !self.origin.doubts.iter().any(|known| known.is_like(doubt)) {
            self.origin.doubts.push(doubt);
        }
    }

    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.main_line.game
    }

    pub(crate) fn set_player(&mut self, color: Color, name: &str) {
        self.players[color as usize] = tidy(name);
    }

    pub(crate) fn set_event(&mut self, name: &str) {
        self.event = tidy(name);
    }

    pub(crate) fn set_site(&mut self, name: &str) {
        self.site = tidy(name);
    }

    pub(crate) fn set_round(&mut self, name: &str) {
        self.round = tidy(name).filter(|name| name != "-");
    }

    /// Returns false if the text says more than a rating can hold, as a rank does.
    pub(crate) fn read_rating(&mut self, color: Color, text: &str) -> bool {
        let number = text.trim().parse::<f64>().ok();
        self.ratings[color as usize] = number.filter(|rating| rating.is_normal());
        number.is_some() || is_placeholder(text)
    }

    /// Returns false if the text says more than a date can hold, as a time of day does.
    pub(crate) fn read_date(&mut self, text: &str) -> bool {
        let date = Date::parse(text);
        self.date = self.date.or(date);
        let digits = |text: &str| text.chars().filter(char::is_ascii_digit).count();
        let is_whole = |date: Date| {
            digits(text) <= digits(&date.to_string()) && !text.contains(char::is_alphabetic)
        };
        (date == self.date && date.is_some_and(is_whole)) || is_placeholder(text)
    }

    /// Keeps what no field holds, as a tag of the whole game.
    pub(crate) fn keep(&mut self, format: Format, key: &str, value: &str) {
        self.main_line.add_tag(0, Tag::new(format, key, value));
    }

    /// Equal times make equal records, however many unknown ones follow.
    fn trim_move_times(&mut self) {
        let known = self.move_times.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        self.move_times.truncate(known);
    }
}

impl From<Variation> for Record {
    fn from(main_line: Variation) -> Self {
        Self { main_line, ..Self::default() }
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self::new(game)
    }
}

impl From<Position> for Record {
    fn from(position: Position) -> Self {
        Self::new(position.into())
    }
}

/// Whether the text is what files put for an unknown value, such as `?`, `-` or `????.??.??`.
pub(crate) fn is_placeholder(text: &str) -> bool {
    !text.contains(char::is_alphanumeric)
}

fn tidy(name: &str) -> Option<String> {
    let name = name.trim_matches(|c: char| c.is_whitespace() || c.is_control());
    let is_clean = name.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    let cleaned = || if is_clean { name.to_owned() } else { name.replace(char::is_control, " ") };
    name.contains(|c| c != '?').then(cleaned)
}
