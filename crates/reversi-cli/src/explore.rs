//! `reversi explore`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use reversi_ai::{Book, Opening};
use reversi_core::{Game, Move};
use reversi_formats::Statistics;
use serde::Serialize;

use crate::input::{self, InputOptions};
use crate::json;
use crate::options::BookOption;
use crate::selection::Selection;

/// Show an opening's name, the book's scores, and what was played in your files of games
///
/// Positions match under all symmetries and move orders. Scores are estimates in discs for the side to
/// move. A bad game is reported and the others are counted; the exit status is then 1.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi explore --position f5d6c3
  reversi explore WTH_*.wtb --position f5f6e6f4 --player tastet")]
pub struct Arguments {
    /// Games, in any format that convert reads; - is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// A board string, transcript, or board string and transcript [default: the start]
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    book: BookOption,

    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    input: InputOptions,
}

impl Arguments {
    pub fn run(mut self) -> anyhow::Result<()> {
        let game = input::position(self.position.as_deref())?.into_game();
        let book = self.book.open()?.book();
        let mut statistics = Statistics::new(game.position());
        let mut failures = 0;
        for path in &self.files {
            let mut records = self.input.open(path)?.peekable();
            ensure!(records.peek().is_some(), "{}: found no game", input::name(path));
            for found in records.filter(|found| self.selection.takes(found)) {
                match found {
                    Ok(it) => statistics.add(it.game().start(), it.game().moves(), it.result()),
                    Err(error) => {
                        failures += 1;
                        let _ = writeln!(io::stderr(), "error: {error}");
                    }
                }
            }
        }
        self.selection.check()?;
        let table = Table::new(&game, &book.unwrap_or_default(), &statistics);
        writeln!(
            io::stdout(),
            "{}",
            if self.json { json::line(&table) } else { table.text(!self.files.is_empty()) }
        )?;
        ensure!(failures == 0, "{failures} of the games could not be read, and are not counted");
        Ok(())
    }
}

#[derive(Serialize)]
struct Table {
    position: String,
    name: Option<&'static str>,
    games: u64,
    moves: Vec<Row>,
    #[serde(skip)]
    diagram: String,
}

#[derive(Serialize)]
struct Row {
    r#move: String,
    games: u64,
    black_wins: u64,
    draws: u64,
    white_wins: u64,
    score: Option<f64>,
    /// Of the opening that the move makes.
    name: Option<&'static str>,
}

impl Table {
    fn new(game: &Game, book: &Book, statistics: &Statistics) -> Self {
        let (position, known) = (game.position(), book.moves(game.position()));
        let place = |played: Move| known.iter().position(|known| known.played() == played);
        let row = |played: Move| {
            let results = statistics.after(played);
            Row {
                r#move: played.to_string(),
                games: results.games,
                black_wins: results.black_wins,
                draws: results.draws,
                white_wins: results.white_wins,
                score: place(played).map(|place| known[place].score().discs()),
                name: position.play(played).ok().and_then(Opening::at).map(Opening::name),
            }
        };
        let mut moves = statistics.moves();
        moves.sort_by_key(|&it| {
            (u64::MAX - statistics.after(it).games, place(it).unwrap_or(usize::MAX))
        });
        Self {
            position: position.to_string(),
            name: Opening::of(game).map(Opening::name),
            games: statistics.total().games,
            moves: moves.into_iter().map(row).collect(),
            diagram: position.diagram().to_string(),
        }
    }

    fn text(&self, has_games: bool) -> String {
        let line = |[played, score, games, black, draws, white, name]: [&str; 7]| {
            let counts = has_games.then(|| format!("{games:>8} {black:>6} {draws:>6} {white:>6}"));
            format!("{played:<4} {score:>7}{}  {name}", counts.unwrap_or_default())
                .trim_end()
                .to_owned()
        };
        let mut lines = vec![self.diagram.clone(), String::new()];
        lines.extend(self.name.map(|name| format!("Opening: {name}")));
        lines.extend(has_games.then(|| format!("Games: {}", self.games)));
        lines.push(line(["Move", "Book", "Games", "Black", "Drawn", "White", ""]));
        for row in &self.moves {
            let score = row.score.map(|score| format!("{score:+.2}")).unwrap_or_default();
            let decided = row.black_wins + row.draws + row.white_wins;
            let [black, draws, white] = [row.black_wins, row.draws, row.white_wins].map(|count| {
                let percent = (decided > 0).then(|| 100.0 * count as f64 / decided as f64);
                percent.map(|percent| format!("{percent:.0}%")).unwrap_or_default()
            });
            let (games, name) = (row.games.to_string(), row.name.unwrap_or_default());
            lines.push(line([&row.r#move, &score, &games, &black, &draws, &white, name]));
        }
        lines.join("\n")
    }
}
