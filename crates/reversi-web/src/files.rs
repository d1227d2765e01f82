//! Reading and writing games.

use reversi_core::Color;
use reversi_formats::{Reader, Record};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A file that is all wrong should not be told in a message for each line.
const MOST_ERRORS: usize = 5;

/// A game, with what its file says about it.
#[derive(Debug, Serialize, Tsify)]
pub struct GameRecord {
    game: String,
    #[tsify(optional)]
    black: Option<String>,
    #[tsify(optional)]
    white: Option<String>,
    #[tsify(optional)]
    event: Option<String>,
    #[tsify(optional)]
    date: Option<String>,
    #[tsify(optional)]
    result: Option<String>,
}

impl From<Record> for GameRecord {
    fn from(record: Record) -> Self {
        let [black, white] = Color::ALL.map(|color| record.player(color).map(str::to_owned));
        Self {
            game: record.game().to_string(),
            black,
            white,
            event: record.event().map(str::to_owned),
            date: record.date().map(|date| date.to_string()),
            result: record.result().map(|result| result.to_string()),
        }
    }
}

/// What did not go well in reading a file.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trouble {
    /// The games that could not be read.
    failures: usize,
    /// The reader's messages about the first few of them.
    errors: Vec<String>,
    /// The encoding, if it had to be guessed.
    guessed_encoding: Option<String>,
}

/// Gives each good record of a file to `keep`.
pub(crate) fn read_each(bytes: &[u8], mut keep: impl FnMut(Record)) -> Trouble {
    let (mut reader, mut trouble) = (Reader::new(bytes), Trouble::default());
    for found in &mut reader {
        match found {
            Ok(record) => keep(record),
            Err(error) => {
                trouble.failures += 1;
                trouble.errors.extend((trouble.failures <= MOST_ERRORS).then(|| error.to_string()));
            }
        }
    }
    Trouble {
        guessed_encoding: reader.guessed_encoding().map(|guess| guess.to_string()),
        ..trouble
    }
}

/// The contents of a file.
#[derive(Debug, Serialize, Tsify)]
pub struct Reading {
    records: Vec<GameRecord>,
    trouble: Trouble,
}

/// Reads any format that `reversi convert` does.
#[wasm_bindgen]
pub fn read(bytes: &[u8]) -> Result<Ts<Reading>, JsError> {
    let mut records = Vec::new();
    let trouble = read_each(bytes, |record| records.push(record.into()));
    Ok(Reading { records, trouble }.into_ts()?)
}

/// Rewrites the text of one game in a format.
#[wasm_bindgen]
pub fn convert(text: &str, format: &str) -> Result<String, JsError> {
    Ok(text.parse::<Record>()?.to_text(format.parse()?))
}
