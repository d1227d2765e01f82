//! The names under which tables, labels and other programs' JSON give the facts of a game.

use reversi_core::Color;

use crate::plain::fold::fold;
use crate::{Record, StatedResult};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fact {
    Player(Color),
    Rating(Color),
    Score(Color),
    Event,
    Site,
    Round,
    Date,
    Result,
    Comment,
}

/// A heading in lower case, without its spaces and punctuation.
pub(crate) fn plain_key(heading: &str) -> String {
    heading.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Fact {
    pub(crate) fn named(heading: &str) -> Option<Self> {
        let key = plain_key(heading);
        if let Some((side, rest)) = key.split_at_checked(5)
            && let Ok(color) = side.parse()
        {
            return match rest {
                "" | "name" | "player" | "playername" => Some(Self::Player(color)),
                "rating" | "elo" => Some(Self::Rating(color)),
                "score" | "discs" | "disks" => Some(Self::Score(color)),
                _ => None,
            };
        }
        match key.as_str() {
            "event" | "tournament" | "tournamentname" => Some(Self::Event),
            "site" | "place" => Some(Self::Site),
            "round" => Some(Self::Round),
            "date" | "year" => Some(Self::Date),
            "result" | "statedresult" | "winner" => Some(Self::Result),
            "comment" | "note" | "notes" => Some(Self::Comment),
            _ => None,
        }
    }

    /// Returns false if the record cannot hold all of the value.
    pub(crate) fn apply(self, record: &mut Record, value: &str) -> bool {
        match self {
            Self::Player(color) => record.set_player(color, value),
            Self::Rating(color) => return record.read_rating(color, &fold(value)),
            Self::Score(color) => return read_score(record, color, &fold(value)).is_some(),
            Self::Event => record.set_event(value),
            Self::Site => record.set_site(value),
            Self::Round => record.set_round(value),
            Self::Date => return record.read_date(&fold(value)),
            Self::Result => return read_result(record, &fold(value)).is_some(),
            Self::Comment => record.main_line.add_comment(0, value),
        }
        true
    }
}

/// Gives the record a fact, or else keeps it as a tag. Returns false then.
pub(crate) fn describe(record: &mut Record, heading: &str, value: &str) -> bool {
    let is_understood = Fact::named(heading).is_some_and(|fact| fact.apply(record, value))
        || crate::record::is_placeholder(value);
    if !is_understood {
        record.keep(crate::Format::Json, heading, value);
    }
    is_understood
}

/// Until the other side's score is given, it has the rest of the board, as in WTHOR.
fn read_score(record: &mut Record, color: Color, value: &str) -> Option<()> {
    // A spreadsheet may write 44 as 44.0.
    let own =
        value.trim().parse().ok().filter(|own: &f64| *own >= 0.0 && own.fract() == 0.0)? as u8;
    let rest = 64u8.checked_sub(own)?;
    let other = match (record.stated_result, color) {
        (Some(StatedResult::Score(_, other)), Color::Black)
        | (Some(StatedResult::Score(other, _)), Color::White) => other.min(rest),
        _ => rest,
    };
    let (black, white) = if color == Color::Black { (own, other) } else { (other, own) };
    record.stated_result = Some(StatedResult::Score(black, white));
    Some(())
}

fn read_result(record: &mut Record, value: &str) -> Option<()> {
    let result = StatedResult::parse(value)
        .or_else(|| StatedResult::from_label(value))
        .or_else(|| value.trim().parse().ok().map(StatedResult::Win))?;
    // A score says more than who won.
    let score = record.stated_result.filter(|known| matches!(known, StatedResult::Score(..)));
    let is_told = |score: &StatedResult| {
        result.winner().map(StatedResult::Win) == Some(result) && score.winner() == result.winner()
    };
    record.stated_result = score.filter(is_told).or(Some(result));
    Some(())
}
