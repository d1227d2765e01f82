//! Reading and writing games.

use reversi_core::Color;
use reversi_formats::{Format, Note, Reader, Record};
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
    /// All of the record as JSON, if it has more than the above: comments, variations, ratings and so on.
    /// `write` keeps what of it holds for `game`.
    #[tsify(optional)]
    details: Option<String>,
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
            details: has_details(&record).then(|| record.to_text(Format::Json)),
        }
    }
}

/// WTHOR's perfect-play score does not count: a year's games would each hold their text twice for it.
fn has_details(record: &Record) -> bool {
    let line = record.main_line();
    let has_own = |color| record.rating(color).is_some() || record.time_control(color).is_some();
    line.comments().count() + line.variations().count() + line.tags().count() > 0
        || record.site().or(record.round()).is_some()
        || Color::ALL.into_iter().any(has_own)
        || (0..record.game().moves().len()).any(|index| record.move_time(index).is_some())
        || !record.move_scores().is_empty()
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
    /// The choices that the reader had to make where the text was ambiguous, each kind once.
    doubts: Vec<String>,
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
    let doubts = reader.take_notes().into_iter().filter(|note| matches!(note, Note::Doubt { .. }));
    Trouble {
        doubts: doubts.map(|doubt| doubt.to_string()).collect(),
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

/// Rewrites the JSON of one game in a format.
#[wasm_bindgen]
pub fn convert(text: &str, format: &str) -> Result<String, JsError> {
    Ok(with_details(text)?.to_text(format.parse()?))
}

/// A list of what `convert` leaves out, since the format cannot hold it. It is empty if that is nothing.
#[wasm_bindgen(js_name = leftOut)]
pub fn left_out(text: &str, format: &str) -> Result<String, JsError> {
    Ok(with_details(text)?.left_out(format.parse()?).to_string())
}

/// The game and names of the JSON, with all that its `details` say of them.
fn with_details(text: &str) -> Result<Record, JsError> {
    let mut object: serde_json::Map<_, _> = serde_json::from_str(text)?;
    let details = object.remove("details");
    let given: Record = serde_json::to_string(&object)?.parse()?;
    let Some(details) = details.as_ref().and_then(|details| details.as_str()) else {
        return Ok(given);
    };
    let mut whole = details.parse::<Record>()?;
    // A transcript has no final pass.
    if whole.game().to_string() != given.game().to_string() {
        whole = whole.with_game(given.game().clone());
    }
    for color in Color::ALL {
        whole = whole.with_player(color, given.player(color).unwrap_or_default());
    }
    whole = given.date().into_iter().fold(whole, Record::with_date);
    whole = given.stated_result().into_iter().fold(whole, Record::with_stated_result);
    Ok(whole.with_event(given.event().unwrap_or_default()))
}
