//! The table of a search's results. Scripts read it by its columns.

use std::time::Duration;

use reversi_ai::{BookMove, Report, Variation};
use reversi_core::{Color, Move};

pub(super) const HEADING: &str =
    " depth|score|       time   |  nodes (N)  |   N/s    | principal variation";

/// Up to here Edax skips nothing, so scripts expect a bare number.
const PLAIN_DEPTHS: u32 = 10;

/// How wide a table is, by the moves that a row has room for.
#[derive(Debug, Clone, Copy)]
pub(super) enum Table {
    Console = 9,
    Problems = 7,
}

impl Table {
    pub(super) fn rule(self) -> &'static str {
        let rule = "------+-----+--------------+-------------+----------+----------------------";
        match self {
            Self::Console => rule,
            Self::Problems => &rule[..rule.len() - 1],
        }
    }

    /// The row of the best move, or of a finished game.
    pub(super) fn best_row(self, turn: Color, report: &Report) -> String {
        self.row(turn, report, report.variations().first())
    }

    pub(super) fn row(self, turn: Color, report: &Report, variation: Option<&Variation>) -> String {
        let score = variation.map_or(report.score(), Variation::score);
        let depth = match variation {
            Some(it) if !score.is_exact() && it.confidence() < 100 && it.depth() > PLAIN_DEPTHS => {
                format!("{:2}@{:2}%", it.depth(), it.confidence())
            }
            _ => format!("{:5} ", variation.map_or(0, Variation::depth)),
        };
        let (nodes, elapsed) = (report.nodes(), report.elapsed());
        let speed = speed(nodes, elapsed).map(|speed| speed.to_string()).unwrap_or_default();
        let line = self.line(turn, variation.map_or(&[], Variation::line));
        let (score, time) = (discs(score.discs()), time(elapsed));
        format!("{depth}  {score:+03} {time:>15} {nodes:13} {speed:>10} {line}")
    }

    pub(super) fn book_row(self, turn: Color, known: BookMove) -> String {
        let (score, line) = (discs(known.score().discs()), self.line(turn, &[known.played()]));
        format!("book   {score:+3}{:42}{line}", "")
    }

    /// Black's moves are in lower case.
    fn line(self, turn: Color, moves: &[Move]) -> String {
        let colors = [turn, turn.opponent()].into_iter().cycle();
        let names = moves.iter().zip(colors).take(self as usize).map(|(&played, color)| {
            if color == Color::Black { name(played).to_lowercase() } else { name(played) }
        });
        format!("{:1$}", names.collect::<Vec<_>>().join(" "), 3 * self as usize - 1)
    }
}

/// In upper case, and a pass as Edax-AVX writes it.
pub(super) fn name(played: Move) -> String {
    played.square().map_or_else(|| "PS".to_owned(), |square| square.to_string().to_uppercase())
}

pub(super) fn discs(score: f64) -> i32 {
    score.round() as i32
}

/// As `0:00.002` or `1:02:03.004`.
pub(super) fn time(time: Duration) -> String {
    let (whole, milliseconds) = (time.as_secs(), time.subsec_millis());
    let (hours, minutes, seconds) = (whole / 3600, whole / 60 % 60, whole % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}.{milliseconds:03}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}.{milliseconds:03}"),
    }
}

/// Nodes a second, once a millisecond has passed.
pub(super) fn speed(nodes: u64, elapsed: Duration) -> Option<u128> {
    (1000 * u128::from(nodes)).checked_div(elapsed.as_millis())
}
