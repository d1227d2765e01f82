//! `reversi play`.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::Context;
use reversi_ai::{Computer, Level, StopSignal};
use reversi_core::Color;
use reversi_formats::{Format, Record, Writer};
use reversi_ui::Play;

use crate::options::SearchOptions;

/// Play against the computer in the terminal
///
/// Click a square, type its name, or use the arrow keys; ? shows the rules. The transcript of each
/// game is printed on leaving.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi play
  reversi play --level 1 --color white
  reversi play --level 7 --random-opening
  reversi play --position f5d6c3d3c4")]
pub struct Arguments {
    /// The opponent: 1 to 10, random, easy, heuristic, minimax, medium, hard or expert
    #[arg(long, default_value_t = Level::Medium)]
    level: Level,

    /// Your side: black, which moves first, or white
    #[arg(long, alias = "colour", default_value_t = Color::Black)]
    color: Color,

    /// Go on from this board string, transcript, or board string and transcript
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// Start after eight random moves that leave the game about even
    #[arg(long, conflicts_with = "position")]
    random_opening: bool,

    /// Read and write plain lines, as happens anyway without a terminal
    #[arg(long)]
    plain: bool,

    #[command(flatten)]
    options: SearchOptions,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let computer = self.options.apply(Computer::builder().level(self.level))?.build()?;
        let start: Record = self.position.unwrap_or_default().parse().context("--position")?;
        let mut play = Play::new(computer).color(self.color).resume(start.into_game());
        if self.random_opening {
            play = play.random_opening(self.options.seed());
        }

        let ended = if self.plain || !has_capable_terminal() {
            play.in_plain_lines(io::stdin().lock(), io::stdout())
        } else {
            let quit = StopSignal::new();
            let on_signal = quit.clone();
            ctrlc::set_handler(move || on_signal.stop()).context("cannot watch for signals")?;
            play.on_full_screen(&quit)
        };

        // The games are printed even after a failure, so that none is lost.
        let mut writer = Writer::new(io::stdout(), Format::Transcript);
        let printed = play.games().into_iter().try_for_each(|game| writer.write(&game.into()));
        Ok(ended.and(printed)?)
    }
}

fn has_capable_terminal() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
