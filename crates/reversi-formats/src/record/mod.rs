//! A game with what its file says about it.

mod answers;
mod date;
mod result;
#[cfg(feature = "serde")]
mod serialization;
mod time_control;

use std::time::Duration;

use reversi_core::{Color, Game, Position};

pub use answers::{MoveScore, PerfectPlay};
pub use date::Date;
pub use result::StatedResult;
pub use time_control::TimeControl;
pub(crate) use time_control::parse_seconds;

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
    pub(crate) game: Game,
    players: [Option<String>; 2],
    event: Option<String>,
    pub(crate) date: Option<Date>,
    pub(crate) stated_result: Option<StatedResult>,
    pub(crate) clocks: [Option<TimeControl>; 2],
    pub(crate) move_times: Vec<Option<Duration>>,
    pub(crate) move_scores: Vec<MoveScore>,
    pub(crate) perfect_play: Option<PerfectPlay>,
    line: SourceLine,
}

/// Where a record was found, which is no part of what it says.
#[derive(Debug, Clone, Default)]
struct SourceLine(Option<u64>);

impl PartialEq for SourceLine {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Record {
    /// A record of nothing but the game.
    pub fn new(game: Game) -> Self {
        Self { game, ..Self::default() }
    }

    /// The start position and the moves, with every pass before the last move put back.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game alone.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// The name of a player.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.players[color as usize].as_deref()
    }

    /// Whether one player's name holds all the words of `name`, in any case and order.
    #[doc(hidden)]
    pub fn has_player(&self, name: &str) -> bool {
        let wanted = name.to_lowercase();
        let words = wanted.split([' ', ',']).filter(|word| !word.is_empty());
        let mut players = self.players.iter().flatten().map(|player| player.to_lowercase());
        players.any(|player| words.clone().all(|word| player.contains(word)))
    }

    /// The stated result, or else that of a finished game.
    pub fn result(&self) -> Option<StatedResult> {
        self.stated_result.or_else(|| self.position().outcome().map(StatedResult::from))
    }

    /// The name of the tournament or occasion.
    pub fn event(&self) -> Option<&str> {
        self.event.as_deref()
    }

    /// When the game was played.
    pub fn date(&self) -> Option<Date> {
        self.date
    }

    /// The result that the file claims. The replayed one is `record.position().outcome()`.
    pub fn stated_result(&self) -> Option<StatedResult> {
        self.stated_result
    }

    /// The clock with which a player began (GGF).
    pub fn time_control(&self, color: Color) -> Option<TimeControl> {
        self.clocks[color as usize]
    }

    /// How long the move at `index` of [`Game::moves`] took (GGF).
    pub fn move_time(&self, index: usize) -> Option<Duration> {
        self.move_times.get(index).copied().flatten()
    }

    /// The sum of a player's known [move times](Self::move_time).
    pub fn time_used(&self, color: Color) -> Duration {
        let timed_moves = self.game.history().zip(&self.move_times);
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
        self.line.0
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
    pub fn with_move_times(self, times: impl IntoIterator<Item = Option<Duration>>) -> Self {
        Self { move_times: times.into_iter().take(self.game.moves().len()).collect(), ..self }
    }

    pub(crate) fn starting_on(self, line: u64) -> Self {
        Self { line: SourceLine(Some(line)), ..self }
    }

    pub(crate) fn set_player(&mut self, color: Color, name: &str) {
        self.players[color as usize] = tidy(name);
    }

    pub(crate) fn set_event(&mut self, name: &str) {
        self.event = tidy(name);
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

fn tidy(name: &str) -> Option<String> {
    let name = name.trim_matches(|c: char| c.is_whitespace() || c.is_control());
    name.contains(|c| c != '?').then(|| name.replace(char::is_control, " "))
}
