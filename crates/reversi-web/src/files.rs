//! Reading and writing games.

use reversi_core::Color;
use reversi_formats::{Format, Reader, Record};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::lines::{self, Comment};
use crate::trouble::{Trouble, read_each};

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
    /// Each variation as a whole game. If `write` is given these, they replace those of the `details`.
    #[tsify(optional)]
    variations: Option<Vec<String>>,
    /// For showing. `write` takes the comments from the `details`.
    #[tsify(optional)]
    comments: Option<Vec<Comment>>,
    /// All of the record as JSON, if it has comments, variations, ratings and so on.
    /// `write` keeps what of it holds for `game`.
    #[tsify(optional)]
    details: Option<String>,
}

impl From<Record> for GameRecord {
    fn from(record: Record) -> Self {
        let [black, white] = Color::ALL.map(|color| record.player(color).map(str::to_owned));
        let (variations, comments) = lines::flatten(record.main_line());
        Self {
            variations: Some(variations).filter(|it| !it.is_empty()),
            comments: Some(comments).filter(|it| !it.is_empty()),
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
pub(crate) fn has_details(record: &Record) -> bool {
    let line = record.main_line();
    let has_own = |color| record.rating(color).is_some() || record.time_control(color).is_some();
    line.comments().count() + line.variations().count() + line.tags().count() > 0
        || record.site().or(record.round()).is_some()
        || Color::ALL.into_iter().any(has_own)
        || (0..record.game().moves().len()).any(|index| record.move_time(index).is_some())
        || !record.move_scores().is_empty()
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
    let trouble = read_each(Reader::new(bytes), |record| records.push(record.into()));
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
    let details = details.as_ref().and_then(|details| details.as_str());
    let variations = object.remove("variations").map(serde_json::from_value::<Vec<String>>);
    let given: Record = serde_json::to_string(&object)?.parse()?;
    let Some(variations) = variations.transpose()? else {
        return details
            .map_or(Ok(given.clone()), |details| Ok(described(details.parse()?, &given)));
    };
    let Some(details) = details else {
        return lines::with_variations(given, &variations, &Record::default());
    };
    let mut bare: serde_json::Map<_, _> = serde_json::from_str(details)?;
    bare.remove("variations");
    let bare = described(serde_json::to_string(&bare)?.parse()?, &given);
    lines::with_variations(bare, &variations, &details.parse()?)
}

fn described(mut whole: Record, given: &Record) -> Record {
    // A transcript has no final pass.
    if whole.game().to_string() != given.game().to_string() {
        whole = whole.with_game(given.game().clone());
    }
    for color in Color::ALL {
        whole = whole.with_player(color, given.player(color).unwrap_or_default());
    }
    whole = given.date().into_iter().fold(whole, Record::with_date);
    whole = given.stated_result().into_iter().fold(whole, Record::with_stated_result);
    whole.with_event(given.event().unwrap_or_default())
}
