//! `reversi explore`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use reversi_ai::{Book, ExploredMove, Explorer, Opening};
use reversi_core::{Color, Game, GameResult};
use reversi_formats::ErrorKind;
use serde::Serialize;

use crate::input::{self, InputOptions};
use crate::json;
use crate::options::BookOption;
use crate::selection::{self, SelectionOptions};

/// Show an opening's name, the book's scores, and what was played in your files of games
///
/// Positions match under all symmetries and move orders. Scores are estimates in discs for the side to
/// move. A bad game is reported and the others are counted; the exit status is then 1.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi explore --position f5d6c3
  reversi explore WTH_*.wtb --position f5f6e6f4 --player tastet
  reversi explore WTH_*.wtb --position tiger --player 'tastet marc' --color white")]
pub struct Arguments {
    /// Games, in any format that convert reads; - is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// A board string, a transcript, both, or the name of an opening [default: the start]
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    book: BookOption,

    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    selection: SelectionOptions,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let game = input::position(self.position.as_deref())?.into_game();
        let book = self.book.open()?.book();
        let mut explorer = Explorer::new(game.position());
        let mut failures = 0;
        let mut picks = self.selection.pick(self.input.open_all(&self.files)?);
        for found in &mut picks {
            match found.map(|pick| pick.into_record()) {
                Ok(record) => {
                    let result = record.result().map(GameResult::from);
                    explorer.add(record.game().start(), record.game().moves(), result);
                }
                Err(error) if error.kind() == ErrorKind::Io => return Err(error.into()),
                Err(error) => {
                    failures += 1;
                    let _ = writeln!(io::stderr(), "error: {error}");
                }
            }
        }
        selection::finish(&picks)?;
        let table = Table::new(&game, &book.unwrap_or_default(), &explorer, self.selection.color);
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
    #[serde(skip)]
    has_side: bool,
}

#[derive(Serialize)]
struct Row {
    r#move: String,
    games: u64,
    black_wins: u64,
    draws: u64,
    white_wins: u64,
    /// These two are the player's, if --color tells the side.
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    losses: Option<u64>,
    score: Option<f64>,
    /// Of the opening that the move makes.
    name: Option<&'static str>,
}

impl Table {
    fn new(game: &Game, book: &Book, explorer: &Explorer, side: Option<Color>) -> Self {
        let row = |ExploredMove { played, results, score, opening, .. }| Row {
            r#move: played.to_string(),
            games: results.games,
            black_wins: results.black_wins,
            draws: results.draws,
            white_wins: results.white_wins,
            wins: side.map(|color| results.wins(color)),
            losses: side.map(|color| results.wins(color.opponent())),
            score: score.map(|score| score.discs()),
            name: opening.map(Opening::name),
        };
        Self {
            position: game.position().to_string(),
            name: Opening::of(game).map(Opening::name),
            games: explorer.total().games,
            moves: explorer.table(book).into_iter().map(row).collect(),
            diagram: game.position().diagram().to_string(),
            has_side: side.is_some(),
        }
    }

    fn text(&self, has_games: bool) -> String {
        let line = |[played, score, games, first, draws, second, name]: [&str; 7]| {
            let counts = has_games.then(|| format!("{games:>8} {first:>6} {draws:>6} {second:>6}"));
            format!("{played:<4} {score:>7}{}  {name}", counts.unwrap_or_default())
                .trim_end()
                .to_owned()
        };
        let mut lines = vec![self.diagram.clone(), String::new()];
        lines.extend(self.name.map(|name| format!("Opening: {name}")));
        lines.extend(has_games.then(|| format!("Games: {}", self.games)));
        let [first, second] = if self.has_side { ["Won", "Lost"] } else { ["Black", "White"] };
        lines.push(line(["Move", "Book", "Games", first, "Drawn", second, ""]));
        for row in &self.moves {
            let score = row.score.map(|score| format!("{score:+.2}")).unwrap_or_default();
            let decided = row.black_wins + row.draws + row.white_wins;
            let counts = [
                row.wins.unwrap_or(row.black_wins),
                row.draws,
                row.losses.unwrap_or(row.white_wins),
            ];
            let [first, draws, second] = counts.map(|count| {
                let percent = (decided > 0).then(|| 100.0 * count as f64 / decided as f64);
                percent.map(|percent| format!("{percent:.0}%")).unwrap_or_default()
            });
            let (games, name) = (row.games.to_string(), row.name.unwrap_or_default());
            lines.push(line([&row.r#move, &score, &games, &first, &draws, &second, name]));
        }
        lines.join("\n")
    }
}
