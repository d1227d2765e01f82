//! Time controls, and their spellings.

use std::time::Duration;

/// The time that a player has for a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TimeControl {
    main_time: Duration,
    increment: Duration,
    extra_time: Duration,
}

impl TimeControl {
    /// A clock without increment or extra time.
    pub fn new(main_time: Duration) -> Self {
        Self { main_time, increment: Duration::ZERO, extra_time: Duration::ZERO }
    }

    /// Sets the [increment](Self::increment).
    #[must_use]
    pub fn with_increment(self, increment: Duration) -> Self {
        Self { increment, ..self }
    }

    /// Sets the [extra time](Self::extra_time).
    #[must_use]
    pub fn with_extra_time(self, extra_time: Duration) -> Self {
        Self { extra_time, ..self }
    }

    /// The time on the clock at the start.
    pub fn main_time(self) -> Duration {
        self.main_time
    }

    /// The time added for each move.
    pub fn increment(self) -> Duration {
        self.increment
    }

    /// The grace period once the main time has run out.
    pub fn extra_time(self) -> Duration {
        self.extra_time
    }

    /// Reads `main/increment/extra`, of which the last two may be empty or absent.
    pub(crate) fn from_ggf(text: &str) -> Option<Self> {
        let mut spans = text.split('/').map(parse_span);
        let main_time = spans.next()??;
        let [increment, extra_time] = [(); 2].map(|()| spans.next().flatten().unwrap_or_default());
        Some(Self { main_time, increment, extra_time })
    }

    pub(crate) fn to_ggf(self) -> String {
        let optional = |span: Duration| if span.is_zero() { String::new() } else { spell(span) };
        let spans = [spell(self.main_time), optional(self.increment), optional(self.extra_time)];
        spans.join("/").trim_end_matches('/').to_owned()
    }

    /// Reads `300` or `300+5`, in seconds.
    pub(crate) fn from_pgn(text: &str) -> Option<Self> {
        let (main_time, increment) = text.split_once('+').unwrap_or((text, "0"));
        Some(Self::new(parse_seconds(main_time)?).with_increment(parse_seconds(increment)?))
    }

    pub(crate) fn to_pgn(self) -> String {
        let [main_time, increment] = [self.main_time, self.increment].map(|it| it.as_secs_f64());
        if increment > 0.0 { format!("{main_time}+{increment}") } else { main_time.to_string() }
    }

    /// Adds SGF's overtime, which is free text, if it is spelled as [`to_sgf`](Self::to_sgf) does.
    pub(crate) fn with_overtime(self, text: &str) -> Option<Self> {
        text.split(',').try_fold(self, |clock, part| match part.trim().split_once(' ')? {
            (seconds, "fischer") => Some(clock.with_increment(parse_seconds(seconds)?)),
            (seconds, "extra") => Some(clock.with_extra_time(parse_seconds(seconds)?)),
            _ => None,
        })
    }

    /// The main time in seconds, and any overtime, such as `5 fischer, 120 extra`.
    pub(crate) fn to_sgf(self) -> (String, Option<String>) {
        let parts = [(self.increment, "fischer"), (self.extra_time, "extra")].into_iter();
        let overtime = parts
            .filter(|(span, _)| !span.is_zero())
            .map(|(span, name)| format!("{} {name}", span.as_secs_f64()))
            .reduce(|first, second| format!("{first}, {second}"));
        (self.main_time.as_secs_f64().to_string(), overtime)
    }
}

/// Reads seconds as NBoard writes them, with the user's decimal comma or an exponent.
pub(crate) fn parse_seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.trim().replace(',', ".").parse().ok()?).ok()
}

/// Reads `30`, `1:00` or `2:00:00.5`.
fn parse_span(text: &str) -> Option<Duration> {
    text.split(':').try_fold(Duration::ZERO, |sum, part| {
        sum.checked_mul(60)?.checked_add(parse_seconds(part)?)
    })
}

/// To NBoard a dot follows the days, so there can be no fraction. It is rounded up, as no time at all
/// would be no clock.
fn spell(span: Duration) -> String {
    let seconds = span.as_secs().saturating_add((span.subsec_nanos() > 0).into());
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
