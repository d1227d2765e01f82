//! The lines of a saved solve: words, and last their CRC-32. `docs/long-solves.md` has the layout.

use std::fmt;
use std::str::{FromStr, SplitAsciiWhitespace};

use reversi_core::{Bitboard, Move, Position, Square};

use super::fact::{CERTAIN, Fact};
use super::{Bounds, Task};
use crate::goal::{Goal, MOST_MARGIN, threshold};
use crate::{Score, Variation};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Record {
    /// The proof belongs to this position, among others.
    Position(Position),
    Fact(Source, Position, Fact),
    /// The best moves, after a search to the end of the game. There is at least one.
    Result(Task, Vec<Variation>),
}

/// Where a fact comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Search,
    Answer,
    Plan,
}

impl Source {
    const ALL: [Self; 3] = [Self::Search, Self::Answer, Self::Plan];

    fn word(self) -> &'static str {
        match self {
            Self::Search => "found",
            Self::Answer => "answer",
            Self::Plan => "plan",
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match self {
            Self::Position(position) => format!("position {position}"),
            Self::Fact(source, position, Fact { bounds, best, confidence }) => {
                let (word, lower, upper) = (source.word(), bounds.lower(), bounds.upper());
                format!("{word} {position} {lower:+} {upper:+} {best} {confidence}")
            }
            Self::Result(task, best) => result_words(*task, best),
        };
        write!(formatter, "{words} {}", checksum(&words))
    }
}

fn checksum(words: &str) -> String {
    format!("{:08x}", crc32fast::hash(words.as_bytes()))
}

fn result_words(Task { position, goal, best_moves, left_out }: Task, best: &[Variation]) -> String {
    let goal = match goal {
        Goal::Margin => "margin".to_owned(),
        Goal::Winner => "winner".to_owned(),
        Goal::AtLeast(threshold) => format!("{threshold:+}"),
    };
    let task = format!("result {position} {goal} {best_moves} {}", list(left_out));
    best.iter().fold(task, |words, Variation { line, score, confidence, .. }| {
        format!("{words} {:+} {confidence} {}", score.discs().round() as i32, list(line))
    })
}

fn list(items: impl IntoIterator<Item: ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "-".to_owned() } else { items.join(",") }
}

impl Record {
    /// `None` if the line is damaged, or breaks the rules of the game.
    pub(super) fn read(line: &str) -> Option<Self> {
        let (words, sum) = line.trim().rsplit_once(' ')?;
        let mut words = (sum == checksum(words)).then(|| Words(words.split_ascii_whitespace()))?;
        let (kind, position) = (words.0.next()?, words.position()?);
        let record = match kind {
            "position" => Self::Position(position),
            "result" => {
                let task = words.task(position)?;
                let best = (0..task.best_moves).map(|_| words.variation(task));
                Self::Result(task, best.collect::<Option<_>>()?)
            }
            _ => {
                let source = Source::ALL.into_iter().find(|source| source.word() == kind)?;
                Self::Fact(source, position, words.fact(position)?)
            }
        };
        words.0.next().is_none().then_some(record)
    }
}

struct Words<'a>(SplitAsciiWhitespace<'a>);

impl Words<'_> {
    fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }

    fn list<T: FromStr, List: FromIterator<T>>(&mut self) -> Option<List> {
        let items = self.0.next()?.split(',').filter(|&item| item != "-");
        items.map(|item| item.parse().ok()).collect()
    }

    fn position(&mut self) -> Option<Position> {
        format!("{} {}", self.0.next()?, self.0.next()?).parse().ok()
    }

    fn confidence(&mut self) -> Option<u32> {
        self.parse().filter(|&percent| percent <= CERTAIN)
    }

    fn fact(&mut self, position: Position) -> Option<Fact> {
        let bounds = Bounds::new(self.parse()?, self.parse()?)?;
        let best = self.parse().filter(|&best| position.legal_squares().contains(best))?;
        Some(Fact { bounds, best, confidence: self.confidence()? })
    }

    fn task(&mut self, position: Position) -> Option<Task> {
        let goal = match self.0.next()? {
            "margin" => Goal::Margin,
            "winner" => Goal::Winner,
            discs => Goal::AtLeast(threshold(discs.parse().ok()?)),
        };
        let best_moves = self.parse().filter(|&count| count > 0)?;
        Some(Task { position, goal, best_moves, left_out: self.list::<Square, Bitboard>()? })
    }

    fn variation(&mut self, Task { position, goal, left_out, .. }: Task) -> Option<Variation> {
        let discs = self.parse().filter(|discs| (-MOST_MARGIN..=MOST_MARGIN).contains(discs))?;
        let (confidence, line): (_, Vec<Move>) = (self.confidence()?, self.list()?);
        let end = line.iter().try_fold(position, |position, &played| position.play(played).ok())?;
        let score = match confidence {
            CERTAIN => goal.score(discs),
            _ => Score::Estimate(discs.into()),
        };
        let margin = end.outcome().map(|outcome| outcome.margin(position.turn()));
        let is_chosen = line.first()?.square().is_none_or(|first| !left_out.contains(first));
        let is_whole = score.margin().is_none_or(|claimed| margin == Some(claimed));
        let depth = position.empty_squares().len();
        (is_chosen && is_whole).then_some(Variation { line, score, depth, confidence })
    }
}
