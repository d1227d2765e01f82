//! `reversi play`.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::PathBuf;
use std::str::FromStr;
use std::{env, process, thread};

use reversi_ai::{Level, StopSignal};
use reversi_core::Color;
use reversi_formats::{Format, Writer};
use reversi_ui::Play;

use crate::input::InputOptions;
use crate::options::{self, BookOption, SearchOptions};
use crate::{input, openings, signals};

/// Play against the computer in the terminal
///
/// Click a square, type its name, or use the arrow keys; ? shows the rules. The transcript of each
/// game is printed on leaving.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi play
  reversi play --level 1 --color white
  reversi play --level 7 --random-opening
  reversi play --color both --openings xot.txt
  reversi play --position f5d6c3d3c4")]
pub struct Arguments {
    /// The opponent: 1 to 10, random, easy, heuristic, minimax, medium, hard or expert
    #[arg(long, default_value_t = Level::Medium)]
    level: Level,

    /// Your side: black, which moves first, or white; or both, for two people [default: black, or from a set-up position the side to move]
    #[arg(long, alias = "colour")]
    color: Option<Sides>,

    /// Go on from this board string, transcript, or board string and transcript
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// Start after eight random moves that leave the game about even
    #[arg(long, conflicts_with = "position")]
    random_opening: bool,

    /// Start after an opening drawn at random from this file
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    openings: Option<PathBuf>,

    /// Read and write plain lines, as happens anyway without a terminal
    #[arg(long)]
    plain: bool,

    #[command(flatten)]
    book: BookOption,

    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    options: SearchOptions,
}

#[derive(Debug, Clone, Copy)]
enum Sides {
    One(Color),
    Both,
}

impl FromStr for Sides {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("both") {
            return Ok(Self::Both);
        }
        text.parse().map(Self::One).or(Err("expected black, white or both"))
    }
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let options = self.options.given.clone().level(self.level).book(self.book.open()?);
        let computer = options::computer(options)?;
        let start = input::position(self.position.as_deref())?;
        let play = Play::new(computer).resume(start.into_game());
        let mut play = match self.color {
            Some(Sides::One(color)) => play.color(color),
            Some(Sides::Both) => play.two_people(),
            None => play,
        };
        if let Some(path) = &self.openings {
            play = play.openings(openings::read(path, self.input)?);
        }
        if let Some(seed) = self.options.given.seed {
            play = play.seed(seed);
        }
        if self.random_opening || self.openings.is_some() {
            play = play.random_opening();
        }

        let ended = if self.plain || !has_capable_terminal() {
            play.in_plain_lines(typed_until_interrupt()?, io::stdout())
        } else {
            let quit = StopSignal::new();
            let on_signal = quit.clone();
            signals::on_interrupt(move || on_signal.stop())?;
            play.on_full_screen(&quit)
        };

        // The games are printed even after a failure, so that none is lost.
        let mut writer = Writer::new(io::stdout(), Format::Transcript);
        let printed = play.games().into_iter().try_for_each(|game| writer.write(&game.into()));
        Ok(ended.and(printed)?)
    }
}

/// Stdin, followed by `quit` at its end or on Ctrl-C. A second Ctrl-C does not wait for the computer.
fn typed_until_interrupt() -> anyhow::Result<impl BufRead> {
    const QUIT: &[u8] = b"\nquit\n";
    let (reader, mut typed) = io::pipe()?;
    let mut for_interrupt = Some(typed.try_clone()?);
    signals::on_interrupt(move || match for_interrupt.take() {
        Some(mut typed) => drop(typed.write_all(QUIT)),
        None => process::exit(1),
    })?;
    thread::Builder::new().spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut typed);
        typed.write_all(QUIT)
    })?;
    Ok(BufReader::new(reader))
}

fn has_capable_terminal() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
