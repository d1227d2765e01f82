//! `reversi solve`.

mod answers;
mod asking;
mod keeping;
mod output;
mod status;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::ensure;
use reversi_ai::{Batch, Limits, Report, StopSignal};
use reversi_core::Position;

use crate::input::{InputOptions, note};
use crate::options::{SearchOptions, all_cores, seconds};
use crate::selection::{self, SelectionOptions};
use crate::{progress, signals};
use answers::Answers;
pub use asking::GoalOptions;
use asking::{AskingOptions, Problem};
use keeping::{Keeper, KeepingOptions};
use output::Style;
use status::Status;

/// What one core of a recent processor does in a large solve.
pub const NODES_PER_SECOND: f64 = 15e6;

/// A position of the input, or why a part of it is none.
type Item = anyhow::Result<Problem>;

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
  reversi solve --position f5d6c3d3c4 --move-time 2 --json
  reversi solve problems.obf --best 3
  reversi solve hard.obf --at-least 0 --save hard.proof")]
pub struct Arguments {
    /// Positions, or games whose last position counts, in any format that convert reads; - is stdin
    #[arg(required_unless_present = "position", conflicts_with = "position", value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Solve this position
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    #[command(flatten)]
    asking: AskingOptions,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    keeping: KeepingOptions,

    /// Where stderr is no terminal, write the progress there this often
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    log_every: Duration,

    #[command(flatten)]
    selection: SelectionOptions,

    #[command(flatten)]
    options: SearchOptions,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let records = self.input.files_or_position(&self.files, self.position.as_deref())?;
        let mut picks = self.selection.pick(records);
        let mut items = picks.by_ref().map(|found| self.asking.problem(found?));
        let mut ahead = Vec::new();
        let first = self.keeping.save.as_ref().and_then(|_| read_ahead(&mut items, &mut ahead));
        let keeper = Arc::new(self.keeping.open(first)?);
        let last_resort = keeper.clone();
        let signal = signals::stop_signal_then_exit(move || last_resort.secure())?;

        let mut tally = Tally::default();
        let searched = self.search(ahead.into_iter().chain(items), &keeper, &signal, &mut tally);
        if signal.is_stopped() {
            keeper.secure();
        }
        keeper.save().and(searched)?;

        if let Some(path) = self.keeping.save.as_ref().filter(|_| signal.is_stopped()) {
            note(format_args!("the work is in {}; the same command goes on", path.display()));
        }
        ensure!(!signal.is_stopped(), "interrupted");
        let (finished, Tally { solved, unread, answers, .. }) = (selection::finish(&picks), tally);
        ensure!(unread == 0, "{solved} searched, {unread} could not be read");
        ensure!(answers.all_agree(), "an exact score differs from the given answer");
        finished
    }

    fn search(
        &self,
        items: impl Iterator<Item = Item> + Send,
        keeper: &Arc<Keeper>,
        signal: &StopSignal,
        tally: &mut Tally,
    ) -> anyhow::Result<()> {
        let (started, threads) = (Instant::now(), self.options.threads_or_all_cores());
        let options = self.options.given.clone().threads(threads);
        let limits = options.limits(&self.asking.apply(Limits::solve().stop_on(signal)));
        let style = Style { json: self.json, lists_moves: self.asking.lists_moves() };
        let status = Status::new(keeper.clone(), threads.min(all_cores()), self.log_every);
        let complain = |error| progress::print_notice(&status.bar, format_args!("error: {error}"));

        let mut show = |problem: &Problem, report: Report| {
            keeper.proof().contradiction().map_or(Ok(()), Err)?;
            (tally.solved, tally.nodes) = (tally.solved + 1, tally.nodes + report.nodes());
            progress::print_line(&status.bar, style.result(problem, &report))?;
            if let Some(complaint) = tally.answers.check(problem, &report) {
                complain(format!("position {}: {complaint}", problem.pick.number()));
            }
            anyhow::Ok(())
        };
        Batch::new(options.engine(), limits).search_each(
            items,
            |item, limits| {
                let problem = item.as_ref().ok()?;
                Some((problem.position(), keeper.apply(problem, problem.apply(limits))))
            },
            |item, report| {
                let keeper = keeper.clone();
                signals::act_and_exit_when_unheard(move || keeper.secure());
                item.iter().for_each(|problem| status.follow(problem, report));
            },
            |item, report| {
                status.finish(item.as_ref().ok().map(|problem| problem.pick.number()));
                match (item, report) {
                    // After a failure, the searches under way are wasted.
                    (Ok(problem), Some(report)) => {
                        show(&problem, report).inspect_err(|_| signal.stop())?
                    }
                    (Ok(_), None) => {}
                    (Err(error), _) => {
                        tally.unread += 1;
                        complain(error.to_string());
                    }
                }
                anyhow::Ok(())
            },
        )?;

        if tally.solved > 1 && !self.json {
            let totals = output::totals(tally.solved, tally.nodes, started.elapsed());
            progress::print_notice(&status.bar, totals);
        }
        if let Some(summary) = tally.answers.summary() {
            progress::print_notice(&status.bar, summary);
        }
        Ok(())
    }
}

#[derive(Default)]
struct Tally {
    solved: u64,
    nodes: u64,
    unread: u64,
    answers: Answers,
}

/// Moves `items` to `ahead`, up to the first position whose game is not over.
fn read_ahead(items: &mut impl Iterator<Item = Item>, ahead: &mut Vec<Item>) -> Option<Position> {
    items.find_map(|item| {
        let position = item.as_ref().ok().map(Problem::position);
        ahead.push(item);
        position.filter(|position| !position.is_over())
    })
}
