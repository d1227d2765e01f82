//! The keys of a record in our own JSON and through `serde`. Whatever is read is checked as if it had come
//! from a file.

use std::time::Duration;

use reversi_core::{Color, Game, Move, Position};
use serde::{Deserialize, Serialize};

use crate::error::Fault;
use crate::{
    Format, PerfectPlay, Record, Tag, TimeControl, Variation, ggf, limits, pgn, replay, sgf,
};

/// Black's, then White's: the main time, the increment and the extra time.
pub(crate) type Clocks = [Option<[Duration; 3]>; 2];

/// The keys after `stated_result` are written only where there is something to say.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Record", default)]
pub(crate) struct Fields {
    pub(crate) start: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) moves: Option<Vec<String>>,
    pub(crate) transcript: Option<String>,
    pub(crate) ends_with_pass: bool,
    #[serde(skip_deserializing)]
    black_discs: u32,
    #[serde(skip_deserializing)]
    white_discs: u32,
    #[serde(skip_deserializing)]
    finished: bool,
    pub(crate) black: Option<String>,
    pub(crate) white: Option<String>,
    pub(crate) event: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) stated_result: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    site: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    white_rating: Option<f64>,
    #[serde(skip_serializing_if = "has_no_clock")]
    time_controls: Clocks,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    move_times: Vec<Option<Duration>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    move_scores: Vec<(String, i32)>,
    /// The empty squares, and Black's margin.
    #[serde(skip_serializing_if = "Option::is_none")]
    perfect_play: Option<(u32, i32)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<CommentFields>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variations: Vec<LineFields>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tags: Vec<TagFields>,
}

fn has_no_clock(clocks: &Clocks) -> bool {
    clocks.iter().all(Option::is_none)
}

#[derive(Serialize, Deserialize)]
struct CommentFields {
    place: usize,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct TagFields {
    place: usize,
    format: String,
    key: String,
    value: String,
}

#[derive(Serialize, Deserialize)]
struct LineFields {
    place: usize,
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<CommentFields>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<LineFields>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<TagFields>,
}

impl Fields {
    /// The keys that [`add_details`](Self::add_details) takes.
    pub(super) const DETAILS: [&str; 11] = [
        "site",
        "round",
        "black_rating",
        "white_rating",
        "time_controls",
        "move_times",
        "move_scores",
        "perfect_play",
        "comments",
        "variations",
        "tags",
    ];

    pub(crate) fn new(record: &Record) -> Self {
        let (game, position) = (record.game(), record.position());
        let [black, white] = record.players.clone();
        let spans = |clock: TimeControl| [clock.main_time(), clock.increment(), clock.extra_time()];
        let answers = record.move_scores.iter().map(|it| (it.played.to_string(), it.score));
        let LineFields { comments, variations, tags, .. } = LineFields::bare(0, &record.main_line);
        Self {
            start: game.start().to_string(),
            moves: None,
            transcript: Some(game.transcript()),
            ends_with_pass: game.moves().last() == Some(&Move::Pass),
            black_discs: position.discs(Color::Black).len(),
            white_discs: position.discs(Color::White).len(),
            finished: position.is_over(),
            black,
            white,
            event: record.event.clone(),
            date: record.date.map(|date| date.to_string()),
            stated_result: record.stated_result.map(|result| result.to_string()),
            site: record.site.clone(),
            round: record.round.clone(),
            black_rating: record.rating(Color::Black),
            white_rating: record.rating(Color::White),
            time_controls: record.clocks.map(|clock| clock.map(spans)),
            move_times: record.move_times.clone(),
            move_scores: answers.collect(),
            perfect_play: record.perfect_play.map(|it| (it.empties, it.black_margin)),
            comments,
            variations,
            tags,
        }
    }

    /// Gives a record that has its game, names, date and result all the rest.
    pub(crate) fn add_details(self, record: Record) -> Result<Record, Fault> {
        let mut record = record
            .with_site(&self.site.unwrap_or_default())
            .with_round(&self.round.unwrap_or_default())
            .with_rating(Color::Black, self.black_rating.unwrap_or_default())
            .with_rating(Color::White, self.white_rating.unwrap_or_default())
            .with_move_times(self.move_times);
        record.clocks = self.time_controls.map(|spans| {
            spans.map(|[main, each, extra]| {
                TimeControl::new(main).with_increment(each).with_extra_time(extra)
            })
        });
        for (name, score) in self.move_scores {
            let played = name.parse().map_err(|_| Fault::unexpected("a move", &name))?;
            let answered = record.with_move_score(played, margin(score)?);
            record = answered.map_err(|_| Fault::IllegalAnswer(played))?;
        }
        if let Some((empties, black_margin)) = self.perfect_play {
            record.perfect_play =
                Some(PerfectPlay { empties, black_margin: margin(black_margin)? });
        }
        let Self { comments, variations, tags, .. } = self;
        let main_line = LineFields { place: 0, moves: Vec::new(), comments, variations, tags };
        main_line.annotate(&mut record.main_line, 0)?;
        Ok(record)
    }
}

impl LineFields {
    /// All but the moves.
    fn bare(place: usize, line: &Variation) -> Self {
        let comment = |(place, text): (usize, &str)| CommentFields { place, text: text.to_owned() };
        let variation = |(place, line): (usize, &Variation)| Self {
            moves: spell_moves(&line.game),
            ..Self::bare(place, line)
        };
        let tag = |(place, tag): (usize, &Tag)| TagFields {
            place,
            format: tag.format().to_string(),
            key: tag.key().to_owned(),
            value: tag.value().to_owned(),
        };
        Self {
            place,
            moves: Vec::new(),
            comments: line.comments().map(comment).collect(),
            variations: line.variations().map(variation).collect(),
            tags: line.tags().map(tag).collect(),
        }
    }

    fn annotate(self, line: &mut Variation, nesting: usize) -> Result<(), Fault> {
        let end = line.end();
        let check = |place: usize| {
            let fault = || Fault::unexpected("a place within the line", &place.to_string());
            (place <= end).then_some(place).ok_or_else(fault)
        };
        for CommentFields { place, text } in self.comments {
            line.add_comment(check(place)?, &text);
        }
        for fields in self.tags {
            line.add_tag(check(fields.place)?, fields.check()?);
        }
        for fields in self.variations {
            if nesting == limits::VARIATIONS {
                return Err(Fault::DeepVariations);
            }
            let start = line.position_at(check(fields.place)?);
            let mut variation = Variation::new(play_moves(start, &fields.moves)?);
            fields.annotate(&mut variation, nesting + 1)?;
            line.add_variation(variation).map_err(Fault::Variation)?;
        }
        Ok(())
    }
}

impl TagFields {
    /// A tag must stay a tag when it is written, and not become a move or a name.
    fn check(&self) -> Result<Tag, Fault> {
        let refusal = || Fault::unexpected("a tag that its format can hold", &self.key);
        let format = self.format.parse().map_err(|_| refusal())?;
        let tag = Tag::new(format, &self.key, &self.value);
        let can_write = match format {
            Format::Ggf => ggf::can_write(self.place, &tag),
            Format::Sgf => sgf::can_write(&tag),
            Format::Pgn => pgn::can_write(self.place, &tag),
            _ => format == Format::Json,
        };
        can_write.then_some(tag).ok_or_else(refusal)
    }
}

pub(crate) fn spell_moves(game: &Game) -> Vec<String> {
    game.moves().iter().map(Move::to_string).collect()
}

pub(crate) fn play_moves(start: Position, names: &[String]) -> Result<Game, Fault> {
    let mut game = Game::from(start);
    for name in names {
        let played = name.parse().map_err(|_| replay::not_a_move(&game, name))?;
        replay::play(&mut game, played)?;
    }
    Ok(game)
}

fn margin(discs: i32) -> Result<i32, Fault> {
    let fault = || Fault::unexpected("a margin from -64 to 64", &discs.to_string());
    (discs.unsigned_abs() <= 64).then_some(discs).ok_or_else(fault)
}
