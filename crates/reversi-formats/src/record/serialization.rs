//! The feature `serde`. Whatever is read is checked as if it had come from a file.

use std::time::Duration;

use reversi_core::{Color, Game, Move, Position};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Date, MoveScore, PerfectPlay, Record, StatedResult, TimeControl};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record")]
struct Stored {
    start: Position,
    moves: Option<Vec<Move>>,
    /// With the next field, the way in which `reversi convert` gives the moves.
    transcript: Option<String>,
    #[serde(default)]
    ends_with_pass: bool,
    black: Option<String>,
    white: Option<String>,
    event: Option<String>,
    date: Option<String>,
    stated_result: Option<String>,
    /// Black's, then White's: the main time, the increment and the extra time.
    #[serde(default)]
    time_controls: [Option<[Duration; 3]>; 2],
    #[serde(default)]
    move_times: Vec<Option<Duration>>,
    #[serde(default)]
    move_scores: Vec<(Move, i32)>,
    /// The empty squares, and Black's margin.
    perfect_play: Option<(u32, i32)>,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [black, white] = self.players.clone();
        let spans = |clock: TimeControl| [clock.main_time(), clock.increment(), clock.extra_time()];
        let stored = Stored {
            start: self.game.start(),
            moves: Some(self.game.moves().to_vec()),
            transcript: Some(self.game.transcript()),
            ends_with_pass: self.game.moves().last() == Some(&Move::Pass),
            black,
            white,
            event: self.event.clone(),
            date: self.date.map(|date| date.to_string()),
            stated_result: self.stated_result.map(|result| result.to_string()),
            time_controls: self.clocks.map(|clock| clock.map(spans)),
            move_times: self.move_times.clone(),
            move_scores: self.move_scores.iter().map(|it| (it.played, it.score)).collect(),
            perfect_play: self.perfect_play.map(|it| (it.empties, it.black_margin)),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        let game =
            Game::restore(stored.start, stored.moves, stored.transcript, stored.ends_with_pass)?;
        let mut record = Self::new(game)
            .with_player(Color::Black, &stored.black.unwrap_or_default())
            .with_player(Color::White, &stored.white.unwrap_or_default())
            .with_event(&stored.event.unwrap_or_default())
            .with_move_times(stored.move_times);
        record.date = parse(stored.date, Date::parse, "date")?;
        record.stated_result = parse(stored.stated_result, StatedResult::parse, "result")?;
        record.clocks = stored.time_controls.map(|spans| {
            spans.map(|[main, each, extra]| {
                TimeControl::new(main).with_increment(each).with_extra_time(extra)
            })
        });
        for (played, score) in stored.move_scores {
            record.position().play(played).map_err(D::Error::custom)?;
            record.move_scores.push(MoveScore { played, score: margin(score)? });
        }
        if let Some((empties, black_margin)) = stored.perfect_play {
            record.perfect_play =
                Some(PerfectPlay { empties, black_margin: margin(black_margin)? });
        }
        Ok(record)
    }
}

fn parse<T, E: Error>(
    text: Option<String>,
    read: fn(&str) -> Option<T>,
    what: &str,
) -> Result<Option<T>, E> {
    text.map(|text| read(&text).ok_or_else(|| E::custom(format_args!("{text:?} is no {what}"))))
        .transpose()
}

fn margin<E: Error>(discs: i32) -> Result<i32, E> {
    (discs.unsigned_abs() <= 64)
        .then_some(discs)
        .ok_or_else(|| E::custom(format_args!("{discs} is no margin")))
}
