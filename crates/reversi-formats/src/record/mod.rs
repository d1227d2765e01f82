//! A game with what its file says about it.

mod answers;
mod builder;
mod date;
mod doubt;
mod result;
#[cfg(feature = "serde")]
mod serialization;
mod tag;
mod time_control;
mod variation;

use std::time::Duration;

use reversi_core::{Color, Game, Position};

pub use answers::{MoveScore, PerfectPlay};
pub(crate) use builder::is_placeholder;
pub use date::{Date, ParseDateError};
pub use doubt::Doubt;
pub use result::{ParseResultError, StatedResult};
pub use tag::Tag;
pub use time_control::TimeControl;
pub(crate) use time_control::parse_seconds;
pub use variation::{InvalidVariation, Variation};

/// A game, or a position as a game without moves, with what its file says about it.
///
/// ```
/// # use reversi_core::{Color, Game};
/// # use reversi_formats::{Format, Record, StatedResult};
/// let record = Record::new("f5d6".parse::<Game>()?)
///     .with_player(Color::Black, "Ada")
///     .with_stated_result(StatedResult::WinByResignation(Color::White));
///
/// let read_back: Record = record.to_text(Format::Sgf).parse()?;
/// assert_eq!(read_back, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Record {
    pub(crate) main_line: Variation,
    pub(crate) players: [Option<String>; 2],
    pub(crate) ratings: [Option<f64>; 2],
    pub(crate) event: Option<String>,
    pub(crate) site: Option<String>,
    pub(crate) round: Option<String>,
    pub(crate) date: Option<Date>,
    pub(crate) stated_result: Option<StatedResult>,
    pub(crate) clocks: [Option<TimeControl>; 2],
    pub(crate) move_times: Vec<Option<Duration>>,
    pub(crate) move_scores: Vec<MoveScore>,
    pub(crate) perfect_play: Option<PerfectPlay>,
    origin: Origin,
}

/// Where and how a record was found, which is no part of what it says.
#[derive(Debug, Clone, Default)]
struct Origin {
    line: Option<u64>,
    doubts: Vec<Doubt>,
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Record {
    /// The start position and the moves, with every pass before the last move put back.
    pub fn game(&self) -> &Game {
        &self.main_line.game
    }

    /// The game alone.
    pub fn into_game(self) -> Game {
        self.main_line.game
    }

    /// The game with its comments, variations and tags.
    pub fn main_line(&self) -> &Variation {
        &self.main_line
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.game().position()
    }

    /// The name of a player.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.players[color as usize].as_deref()
    }

    /// A player's rating at the time of the game.
    pub fn rating(&self, color: Color) -> Option<f64> {
        self.ratings[color as usize]
    }

    /// The stated result, or else that of a finished game.
    pub fn result(&self) -> Option<StatedResult> {
        self.stated_result.or_else(|| self.position().outcome().map(StatedResult::from))
    }

    /// The name of the tournament or occasion.
    pub fn event(&self) -> Option<&str> {
        self.event.as_deref()
    }

    /// Where the game was played.
    pub fn site(&self) -> Option<&str> {
        self.site.as_deref()
    }

    /// The round of the event, such as `3` or `final`.
    pub fn round(&self) -> Option<&str> {
        self.round.as_deref()
    }

    /// When the game was played.
    pub fn date(&self) -> Option<Date> {
        self.date
    }

    /// The result that the file claims. The replayed one is `record.position().outcome()`.
    pub fn stated_result(&self) -> Option<StatedResult> {
        self.stated_result
    }

    /// The clock with which a player began.
    pub fn time_control(&self, color: Color) -> Option<TimeControl> {
        self.clocks[color as usize]
    }

    /// How long the move at `index` of [`Game::moves`] took (GGF).
    pub fn move_time(&self, index: usize) -> Option<Duration> {
        self.move_times.get(index).copied().flatten()
    }

    /// The sum of a player's known [move times](Self::move_time).
    pub fn time_used(&self, color: Color) -> Duration {
        let timed_moves = self.game().history().zip(&self.move_times);
        timed_moves
            .filter_map(|((before, _), time)| time.filter(|_| before.turn() == color))
            .fold(Duration::ZERO, Duration::saturating_add)
    }

    /// The answers that a problem file gives, in its order (OBF). They need not cover every move.
    pub fn move_scores(&self) -> &[MoveScore] {
        &self.move_scores
    }

    /// The result that perfect play would have given from late in the game (WTHOR).
    pub fn perfect_play(&self) -> Option<PerfectPlay> {
        self.perfect_play
    }

    /// The line on which the record began, counted from 1, if it was read from text.
    pub fn line(&self) -> Option<u64> {
        self.origin.line
    }

    /// The choices that the reader had to make where the text was ambiguous. Tell the user.
    pub fn doubts(&self) -> &[Doubt] {
        &self.origin.doubts
    }

    /// The clock, if both players had the same.
    pub(crate) fn shared_clock(&self) -> Option<TimeControl> {
        self.clocks[0].filter(|_| self.clocks[0] == self.clocks[1])
    }

    /// What a writer puts down: the stated result, unless it only names the winner of a finished game
    /// or counts its discs. Other programs expect the official score then.
    pub(crate) fn result_to_write(&self) -> Option<StatedResult> {
        let Some(official) = self.position().outcome().map(StatedResult::from) else {
            return self.stated_result;
        };
        let [black, white] = Color::ALL.map(|color| self.position().discs(color).len() as u8);
        let discs = StatedResult::Score(black, white);
        let tells_the_same = |stated: &StatedResult| match *stated {
            StatedResult::Win(winner) => official.winner() == Some(winner),
            StatedResult::Margin(margin) => discs.black_margin() == Some(margin),
            other => other == discs,
        };
        self.stated_result.filter(|stated| !tells_the_same(stated)).or(Some(official))
    }
}
