//! `Record`: a game with what its file says about it.

mod reading;

use std::collections::BTreeMap;
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyType;
use reversi_core::Color;
use reversi_formats::TimeControl;

pub(crate) use reading::{Records, parse, read, warn};

use crate::game::{Game, game_of};
use crate::position::{Position, move_of};
use crate::{texts, value_error};

/// The main time, the increment and the extra time, in seconds.
type Clock = (f64, f64, f64);

/// A game, with what its file says about it.
///
/// It is made from the text of one game in any format, a Game, a Position or another Record. Each keyword
/// then sets the attribute of its name; `comments`, `variations` and `move_scores` are added to.
#[pyclass(module = "reversi", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct Record(pub(crate) reversi_formats::Record);

pub(crate) fn record_of(given: &Bound<'_, PyAny>) -> PyResult<reversi_formats::Record> {
    match (given.cast::<Record>(), given.extract::<&str>()) {
        (Ok(record), _) => Ok(record.get().0.clone()),
        (_, Ok(text)) => parse(given.py(), text),
        _ => game_of(given).map(Into::into),
    }
}

fn span(seconds: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(seconds)
        .map_err(|_| value_error(format_args!("expected seconds, not {seconds}")))
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (
        text = None, *, game = None, black = None, white = None, black_rating = None,
        white_rating = None, event = None, site = None, round = None, date = None, result = None,
        time_controls = None, move_times = None, move_scores = None, comments = None, variations = None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        text: Option<&Bound<'_, PyAny>>,
        game: Option<&Bound<'_, PyAny>>,
        black: Option<&str>,
        white: Option<&str>,
        black_rating: Option<f64>,
        white_rating: Option<f64>,
        event: Option<&str>,
        site: Option<&str>,
        round: Option<&str>,
        date: Option<&Bound<'_, PyAny>>,
        result: Option<&str>,
        time_controls: Option<[Option<Clock>; 2]>,
        move_times: Option<Vec<Option<f64>>>,
        move_scores: Option<Vec<(Bound<'_, PyAny>, i32)>>,
        comments: Option<BTreeMap<usize, String>>,
        variations: Option<Vec<Bound<'_, PyAny>>>,
    ) -> PyResult<Self> {
        use reversi_formats::Record;
        let mut record = text.map(record_of).transpose()?.unwrap_or_default();
        record = game.map(game_of).transpose()?.into_iter().fold(record, Record::with_game);
        let sides = [(black, black_rating), (white, white_rating)];
        let clocks = time_controls.unwrap_or_default();
        for (color, ((name, rating), clock)) in
            Color::ALL.into_iter().zip(sides.into_iter().zip(clocks))
        {
            record = name.into_iter().fold(record, |it, name| it.with_player(color, name));
            record = rating.into_iter().fold(record, |it, rating| it.with_rating(color, rating));
            if let Some((main, each, extra)) = clock {
                let clock = TimeControl::new(span(main)?).with_increment(span(each)?);
                record = record.with_time_control(color, clock.with_extra_time(span(extra)?));
            }
        }
        record = event.into_iter().fold(record, Record::with_event);
        record = site.into_iter().fold(record, Record::with_site);
        record = round.into_iter().fold(record, Record::with_round);
        if let Some(date) = date {
            record = record.with_date(date.str()?.to_cow()?.parse().map_err(value_error)?);
        }
        if let Some(result) = result {
            record = record.with_stated_result(result.parse().map_err(value_error)?);
        }
        if let Some(times) = move_times {
            let spans = times.into_iter().map(|seconds| seconds.map(span).transpose());
            record = record.with_move_times(spans.collect::<PyResult<Vec<_>>>()?);
        }
        for (played, score) in move_scores.unwrap_or_default() {
            record = record.with_move_score(move_of(&played)?, score).map_err(value_error)?;
        }
        for (place, comment) in comments.unwrap_or_default() {
            record = record.with_comment(place, &comment);
        }
        for line in variations.unwrap_or_default() {
            let line = record_of(&line)?.main_line().clone();
            record = record.with_variation(line).map_err(value_error)?;
        }
        Ok(Self(record))
    }

    /// A copy of the game.
    #[getter]
    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    /// The position after the last move.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position())
    }

    #[getter]
    fn black(&self) -> Option<&str> {
        self.0.player(Color::Black)
    }

    #[getter]
    fn white(&self) -> Option<&str> {
        self.0.player(Color::White)
    }

    #[getter]
    fn black_rating(&self) -> Option<f64> {
        self.0.rating(Color::Black)
    }

    #[getter]
    fn white_rating(&self) -> Option<f64> {
        self.0.rating(Color::White)
    }

    #[getter]
    fn event(&self) -> Option<&str> {
        self.0.event()
    }

    #[getter]
    fn site(&self) -> Option<&str> {
        self.0.site()
    }

    #[getter]
    fn round(&self) -> Option<&str> {
        self.0.round()
    }

    /// "2020-01-02", "2020-01" or "2020".
    #[getter]
    fn date(&self) -> Option<String> {
        self.0.date().map(|date| date.to_string())
    }

    /// The stated result, or else that of a finished game: "47-17", "B+12", "W+Resign" or "Draw".
    #[getter]
    fn result(&self) -> Option<String> {
        self.0.result().map(|result| result.to_string())
    }

    /// The result that the file claims, which need not follow from the moves.
    #[getter]
    fn stated_result(&self) -> Option<String> {
        self.0.stated_result().map(|result| result.to_string())
    }

    /// Black's clock and White's, each as the seconds of main time, increment and extra time.
    #[getter]
    fn time_controls(&self) -> (Option<Clock>, Option<Clock>) {
        let seconds = |clock: TimeControl| {
            [clock.main_time(), clock.increment(), clock.extra_time()]
                .map(|it| it.as_secs_f64())
                .into()
        };
        Color::ALL.map(|color| self.0.time_control(color).map(seconds)).into()
    }

    /// The seconds that each of the game's moves took, passes included.
    #[getter]
    fn move_times(&self) -> Vec<Option<f64>> {
        let seconds = |index| self.0.move_time(index).map(|time| time.as_secs_f64());
        (0..self.0.game().moves().len()).map(seconds).collect()
    }

    /// The sum of Black's known move times, and that of White's.
    #[getter]
    fn time_used(&self) -> (f64, f64) {
        Color::ALL.map(|color| self.0.time_used(color).as_secs_f64()).into()
    }

    /// The answers to the last position: moves with their exact scores.
    #[getter]
    fn move_scores(&self) -> Vec<(String, i32)> {
        self.0.move_scores().iter().map(|it| (it.played().to_string(), it.score())).collect()
    }

    /// WTHOR's theoretical score: the empty squares from which play is perfect, and Black's margin.
    #[getter]
    fn perfect_play(&self) -> Option<(u32, i32)> {
        self.0.perfect_play().map(|it| (it.empties(), it.margin(Color::Black)))
    }

    /// Each comment, by its place: the number of the game's moves that come before it.
    #[getter]
    fn comments(&self) -> BTreeMap<usize, &str> {
        self.0.main_line().comments().collect()
    }

    /// The lines that branch off the game, each as a Record that begins where it does.
    #[getter]
    fn variations(&self) -> Vec<Self> {
        self.0.main_line().variations().map(|(_, line)| Self(line.clone().into())).collect()
    }

    /// What only its own format understands: the place, the format, the key and the value.
    #[getter]
    fn tags(&self) -> Vec<(usize, &str, &str, &str)> {
        let tags = self.0.main_line().tags();
        tags.map(|(place, tag)| (place, tag.format().name(), tag.key(), tag.value())).collect()
    }

    /// The line of the text on which it began.
    #[getter]
    fn line(&self) -> Option<u64> {
        self.0.line()
    }

    /// The choices that the reader had to make where the text was ambiguous.
    #[getter]
    fn doubts(&self) -> Vec<String> {
        texts(self.0.doubts())
    }

    /// The record up to where so many squares are empty, or None if the game never gets there.
    fn cut_at(&self, empties: u32) -> Option<Self> {
        self.0.clone().cut_at(empties).map(Self)
    }

    /// The record as "transcript", "board", "ggf", "sgf", "pgn", "json" or "obf".
    pub(crate) fn to_text(&self, format: &str) -> PyResult<String> {
        Ok(self.0.to_text(format.parse().map_err(value_error)?))
    }

    /// A list of what `to_text` leaves out in this format. It is empty if that is nothing.
    fn left_out(&self, format: &str) -> PyResult<String> {
        Ok(self.0.left_out(format.parse().map_err(value_error)?).to_string())
    }

    fn __repr__(&self) -> String {
        let [black, white] = [self.black(), self.white()].map(|name| name.unwrap_or("?"));
        format!("<Record {black} - {white}: {} moves>", self.0.game().transcript().len() / 2)
    }

    /// Unlike the reader of files, this has no limit on the length of a game.
    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Self> {
        serde_json::from_str(json).map(Self).map_err(value_error)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let json = serde_json::to_string(&self.0).map_err(value_error)?;
        Ok((py.get_type::<Self>().getattr("_restore")?, (json,)))
    }
}
