//! What a format cannot hold.

use std::collections::BTreeSet;
use std::fmt;

use reversi_core::Color;

use crate::{Format, Record, StatedResult, TimeControl, ggf, obf, pgn};

/// So many keys are named, which keeps the list short on any input.
const MOST_KEYS: usize = 8;

/// What was left out of some records, since the format cannot hold it. Tell the user.
///
/// As text it is a list, such as `comments, variations, the tags Annotator and ECO`. That a position has no
/// moves goes without saying.
///
/// ```
/// # use reversi_formats::{Format, Record};
/// let record: Record = "(;GM[2]PB[Ada];B[f5]C[The usual start])".parse()?;
/// assert_eq!(record.left_out(Format::Ggf).to_string(), "comments");
/// assert!(record.left_out(Format::Pgn).is_empty());
/// # Ok::<(), reversi_formats::ReadError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LeftOut {
    parts: BTreeSet<(usize, &'static str)>,
    keys: BTreeSet<String>,
}

impl LeftOut {
    /// Whether everything was written.
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty() && self.keys.is_empty()
    }

    pub(crate) fn add(&mut self, record: &Record, format: Format) {
        if format == Format::Json {
            return;
        }
        let parts = parts_lost(record, format).into_iter().enumerate();
        self.parts
            .extend(parts.filter_map(|(order, (name, is_lost))| is_lost.then_some((order, name))));
        record.main_line.visit(&mut |line| {
            for (_, tag) in line.tags().filter(|(_, tag)| tag.format() != format) {
                if self.keys.len() <= MOST_KEYS && !self.keys.contains(tag.key()) {
                    self.keys.insert(tag.key().to_owned());
                }
            }
        });
    }
}

fn parts_lost(record: &Record, format: Format) -> [(&'static str, bool); 13] {
    use Format::{Ggf, Obf, Pgn, Sgf};
    let has_header = matches!(format, Ggf | Sgf | Pgn);
    let has_tree = matches!(format, Sgf | Pgn);
    let line = &record.main_line;
    let loses_comment = |place| format != Obf || place != line.before_pass(line.end());
    let result = record.result_to_write();
    let loses_result = match format {
        Ggf => result.is_some_and(|result| ggf::spell_result(result).is_none()),
        Pgn => result.is_some_and(|result| !pgn::can_spell(result)),
        Sgf => false,
        _ => result != record.game().outcome().map(StatedResult::from),
    };
    let clocks = || Color::ALL.into_iter().filter_map(|color| record.time_control(color));
    let loses_clock = match format {
        Ggf => clocks().any(|clock| TimeControl::from_ggf(&clock.to_ggf()) != Some(clock)),
        Sgf => clocks().count() > 0 && record.shared_clock().is_none(),
        Pgn => clocks().any(|clock| !clock.extra_time().is_zero()),
        _ => clocks().count() > 0,
    };
    let clock_part = match format {
        Pgn => "extra time",
        Ggf => "fractions of a second on clocks",
        _ => "clocks",
    };
    let keeps_perfect_play = format == Obf && obf::perfect_play_here(record).is_some();
    [
        ("players", !has_header && record.players.iter().any(Option::is_some)),
        ("ratings", !has_header && record.ratings.iter().any(Option::is_some)),
        ("events", !has_header && record.event.is_some()),
        ("sites", !has_header && record.site.is_some()),
        ("rounds", !has_tree && record.round.is_some()),
        ("dates", !has_header && record.date.is_some()),
        (if format == Pgn { "margins that are no score" } else { "results" }, loses_result),
        (clock_part, loses_clock),
        ("move times", format != Ggf && !record.move_times.is_empty()),
        ("comments", !has_tree && line.comments().any(|(place, _)| loses_comment(place))),
        ("variations", !has_tree && !line.variations.is_empty()),
        ("answers", format != Obf && !record.move_scores.is_empty()),
        ("perfect-play scores", !keeps_perfect_play && record.perfect_play.is_some()),
    ]
}

impl fmt::Display for LeftOut {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut keys: Vec<&str> = self.keys.iter().take(MOST_KEYS).map(String::as_str).collect();
        keys.extend((self.keys.len() > MOST_KEYS).then_some("others"));
        let tags = match &keys[..] {
            [] => None,
            [key] => Some(format!("the tag {key}")),
            [keys @ .., last] => Some(format!("the tags {} and {last}", keys.join(", "))),
        };
        let parts = self.parts.iter().map(|&(_, name)| name).chain(tags.as_deref());
        formatter.write_str(&parts.collect::<Vec<_>>().join(", "))
    }
}

impl Record {
    /// What [`to_text`](Self::to_text) leaves out in this format.
    pub fn left_out(&self, format: Format) -> LeftOut {
        let mut left_out = LeftOut::default();
        left_out.add(self, format);
        left_out
    }
}
