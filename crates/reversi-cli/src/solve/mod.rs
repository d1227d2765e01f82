//! `reversi solve`.

mod answers;
mod countdown;
mod output;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::ensure;
use reversi_ai::{Batch, Limits, Report, StopSignal};
use reversi_formats::{Pick, ReadError};

use crate::input::InputOptions;
use crate::options::SearchOptions;
use crate::selection::{self, SelectionOptions};
use crate::{progress, signals};
use answers::Answers;
use countdown::Countdown;
use output::Style;

/// Find the exact score and best line of each position
///
/// A score is the final margin in discs for the side to move. Under a limit, or after Ctrl-C, it may
/// be an estimate, and is marked so, with its depth and how sure the search had to be before it
/// skipped a line as hopeless. Where the file gives answers, as OBF does, they are checked. A bad
/// line is reported and the rest are solved; the exit status is then 1.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi solve problems.obf
  reversi solve --all-moves --position \\
    '--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X'
  reversi solve --position f5d6c3d3c4 --move-time 2 --json")]
pub struct Arguments {
    /// Positions, or games whose last position counts, in any format that convert reads; - is stdin
    #[arg(required_unless_present = "position", conflicts_with = "position", value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Solve this position
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// Score every legal move
    #[arg(long)]
    all_moves: bool,

    /// Find only who wins, which is quicker
    #[arg(long)]
    wld: bool,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    selection: SelectionOptions,

    #[command(flatten)]
    options: SearchOptions,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let started = Instant::now();
        let signal = signals::stop_signal_then_exit(|| {})?;
        let batch = self.batch(&signal);
        let style = Style { json: self.json, all_moves: self.all_moves, winner_only: self.wld };
        let bar = progress::bar(None, "positions");
        let countdown = Countdown::show_on(&bar);
        let (mut solved, mut nodes, mut unread, mut answers) = (0_u64, 0, 0, Answers::default());

        let records = self.input.files_or_position(&self.files, self.position.as_deref())?;
        let mut picks = self.selection.pick(records);
        batch.search_with(
            &mut picks,
            |found| found.as_ref().ok().map(|pick| pick.record().position()),
            |_, report| {
                signals::exit_when_unheard();
                bar.set_message(style.best_so_far(report));
                countdown.follow(report);
            },
            |found: Result<Pick, ReadError>, report: Option<Report>| {
                match (found, report) {
                    (Ok(pick), Some(report)) => {
                        let (number, record) = (pick.number(), pick.record());
                        (solved, nodes) = (solved + 1, nodes + report.nodes());
                        let result = style.result(number, record, &report);
                        // Without a reader, the searches under way are wasted.
                        progress::print_line(&bar, result).inspect_err(|_| signal.stop())?;
                        if let Some(complaint) = answers.check(record, &report, self.wld) {
                            progress::print_notice(
                                &bar,
                                format_args!("error: position {number}: {complaint}"),
                            );
                        }
                    }
                    (Err(error), _) => {
                        unread += 1;
                        progress::print_notice(&bar, format_args!("error: {error}"));
                    }
                    (Ok(_), None) => {}
                }
                bar.set_message("");
                countdown.clear();
                bar.inc(1);
                anyhow::Ok(())
            },
        )?;

        if solved > 1 && !self.json {
            progress::print_notice(&bar, output::totals(solved, nodes, started.elapsed()));
        }
        if let Some(summary) = answers.summary() {
            progress::print_notice(&bar, summary);
        }
        ensure!(!signal.is_stopped(), "interrupted");
        let finished = bar.suspend(|| selection::finish(&picks));
        ensure!(unread == 0, "{solved} searched, {unread} could not be read");
        ensure!(answers.all_agree(), "an exact score differs from the given answer");
        finished
    }

    fn batch(&self, signal: &StopSignal) -> Batch {
        let options = self.options.given.clone().threads(self.options.threads_or_all_cores());
        let limits =
            Limits::solve().stop_on(signal).best_moves(if self.all_moves { usize::MAX } else { 1 });
        let limits = if self.wld { limits.winner_only() } else { limits };
        Batch::new(options.engine(), options.limits(&limits))
    }
}
