//! `reversi book --summary`, `--list` and `--lines`, which only read.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use anyhow::ensure;
use reversi_ai::{Book, BookPosition};
use reversi_core::{Color, Game};
use reversi_formats::{Format, Record, Writer};
use serde::Serialize;

use crate::{convert, json};

/// The flags that change a book.
const GROWING: [&str; 6] = ["from", "positions", "games", "depth", "threads", "plies_per_disc"];

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Showing a book")]
pub struct ShowOptions {
    /// Count its positions, by the moves played and by the depth of search
    #[arg(long, groups = ["show", "table"], conflicts_with_all = GROWING)]
    summary: bool,

    /// Print each of its positions, with its score, depth and known moves
    #[arg(long, groups = ["show", "table"], conflicts_with_all = GROWING, conflicts_with = "position")]
    list: bool,

    /// Print its lines from --position, which together pass through every position that it reaches
    #[arg(long, group = "show", conflicts_with_all = GROWING)]
    lines: bool,

    /// The format of the lines; sgf, pgn, json and obf have their scores as comments [default: transcript]
    #[arg(long, value_name = "FORMAT", requires = "lines", conflicts_with = "table", ignore_case = true, value_parser = convert::format_parser(Format::ALL))]
    to: Option<Format>,

    /// Print the summary as one JSON object, or one for each position
    #[arg(long, requires = "table")]
    json: bool,
}

#[derive(Serialize)]
struct SummaryRow {
    positions: usize,
    score: Option<f64>,
    by_moves: BTreeMap<u32, usize>,
    by_depth: BTreeMap<u32, usize>,
}

#[derive(Serialize)]
struct PositionRow {
    position: String,
    score: f64,
    depth: u32,
    moves: Vec<MoveRow>,
}

#[derive(Serialize)]
struct MoveRow {
    r#move: String,
    score: f64,
}

impl ShowOptions {
    pub fn is_given(&self) -> bool {
        self.summary || self.list || self.lines
    }

    pub fn show(&self, book: &Book, start: Game) -> anyhow::Result<()> {
        let mut output = BufWriter::new(io::stdout().lock());
        if self.summary {
            writeln!(output, "{}", self.summary(book, &start))?;
        } else if self.list {
            let mut positions: Vec<_> = book.positions().collect();
            positions.sort_by_key(|it| 64 - it.position.empty_squares().len());
            positions.into_iter().try_for_each(|it| writeln!(output, "{}", self.row(book, it)))?;
        } else {
            ensure!(book.score(start.position()).is_some(), "the position is not in the book");
            let mut writer = Writer::new(&mut output, self.to.unwrap_or(Format::Transcript));
            for line in book.lines(start) {
                let comment = format!("{} for {}", line.black_lead, Color::Black);
                writer.write(&Record::new(line.game).with_comment(usize::MAX, &comment))?;
            }
        }
        Ok(output.flush()?)
    }

    fn summary(&self, book: &Book, start: &Game) -> String {
        let (summary, score) = (book.summary(), book.score(start.position()));
        if self.json {
            let (by_moves, by_depth) = (summary.by_moves, summary.by_depth);
            let score = score.map(|score| score.discs());
            return json::line(&SummaryRow { positions: book.len(), score, by_moves, by_depth });
        }
        let worth = score.map(|score| format!("; the position is worth {score}"));
        let mut lines = vec![format!("{} positions{}", book.len(), worth.unwrap_or_default())];
        for (heading, counts) in [("Moves", summary.by_moves), ("Depth", summary.by_depth)] {
            lines.push(format!("\n{heading}  Positions"));
            lines.extend(counts.iter().map(|(key, count)| format!("{key:>5} {count:>10}")));
        }
        lines.join("\n")
    }

    fn row(
        &self,
        book: &Book,
        BookPosition { position, score, depth, .. }: BookPosition,
    ) -> String {
        let known = book.moves(position).into_iter();
        if self.json {
            let moves = known
                .map(|it| MoveRow { r#move: it.played().to_string(), score: it.score().discs() });
            let (position, score) = (position.to_string(), score.discs());
            return json::line(&PositionRow { position, score, depth, moves: moves.collect() });
        }
        let moves: Vec<_> = known.map(|it| format!("{} {}", it.played(), it.score())).collect();
        // After the percent sign it is a comment, so the list can be read as positions.
        format!("{position} % {score} at depth {depth}: {}", moves.join(", "))
    }
}
