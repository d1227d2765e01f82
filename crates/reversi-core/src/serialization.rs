//! The feature `serde`. Whatever is read is checked as if it had been typed.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Bitboard, Color, Game, Move, Outcome, Position, Square};

macro_rules! as_text {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

as_text!(Color, Square, Move, Position);

/// In text the bits are hexadecimal digits, as JavaScript would round so large a number.
impl Serialize for Bitboard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&format_args!("{:016x}", self.bits()))
        } else {
            self.bits().serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Bitboard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bits = if deserializer.is_human_readable() {
            u64::from_str_radix(&String::deserialize(deserializer)?, 16)
                .map_err(|_| D::Error::custom("expected 16 hexadecimal digits"))
        } else {
            u64::deserialize(deserializer)
        };
        bits.map(Self::from_bits)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct StoredOutcome {
    black: u32,
    white: u32,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [black, white] = Color::ALL.map(|color| self.discs(color));
        StoredOutcome { black, white }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredOutcome { black, white } = StoredOutcome::deserialize(deserializer)?;
        if black.saturating_add(white) > 64 {
            return Err(D::Error::custom(format_args!("{black}-{white} is more than 64 discs")));
        }
        Ok(Self::new(black, white))
    }
}

/// A transcript would lose a final pass.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    start: Position,
    moves: Vec<Move>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame { start: self.start(), moves: self.moves().to_vec() }.serialize(serializer)
    }
}

/// In text, a game may also have the form that `reversi convert` writes.
#[derive(Deserialize)]
#[serde(rename = "Game")]
struct WrittenGame {
    start: Position,
    #[serde(default, deserialize_with = "present")]
    moves: Option<Vec<Move>>,
    #[serde(default, deserialize_with = "present")]
    transcript: Option<String>,
    #[serde(default)]
    ends_with_pass: bool,
}

/// Unlike an `Option`'s own reader, this asks for no mark such as `Some`.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let written = WrittenGame::deserialize(deserializer)?;
            Self::restore(written.start, written.moves, written.transcript, written.ends_with_pass)
        } else {
            let StoredGame { start, moves } = StoredGame::deserialize(deserializer)?;
            Self::restore(start, Some(moves), None, false)
        }
    }
}

impl Game {
    /// The game of the `moves`, or else of the `transcript`.
    fn restore<E: Error>(
        start: Position,
        moves: Option<Vec<Move>>,
        transcript: Option<String>,
        ends_with_pass: bool,
    ) -> Result<Self, E> {
        let (mut game, moves) = match (moves, transcript) {
            (Some(moves), _) => (Self::from(start), moves),
            (None, Some(transcript)) => (
                format!("{start} {transcript}").parse().map_err(E::custom)?,
                Vec::from_iter(ends_with_pass.then_some(Move::Pass)),
            ),
            (None, None) => return Err(E::missing_field("moves")),
        };
        for played in moves {
            let number = game.moves().len() + 1;
            game.play(played)
                .map_err(|cause| E::custom(format_args!("move {number} is illegal: {cause}")))?;
        }
        Ok(game)
    }
}
