//! `-solve`.

use std::io::Write;
use std::time::Duration;

use reversi_ai::Report;
use reversi_formats::Record;

use super::table::{self, HEADING, Table};
use super::{Error, Options, board};

/// Searches each of the `problems` as it arrives, and writes Edax's table with its totals, which call
/// the file `name`.
///
/// # Errors
/// If the engine cannot be built, or writing fails.
pub fn solve(
    options: &Options,
    name: &str,
    problems: impl IntoIterator<Item = Record>,
    mut output: impl Write,
) -> Result<(), Error> {
    let (mut engine, limits) = (options.size.builder().build()?, options.limits(Duration::ZERO));
    let (table, mut totals) = (Table::Problems, Totals::default());
    let (rule, is_one_table) = (table.rule(), options.verbosity == 1);
    if is_one_table {
        writeln!(output, " # |{HEADING}\n---+{rule}")?;
    }
    for (number, problem) in (1_u64..).zip(problems) {
        let position = problem.position();
        let row = |report: &Report| table.best_row(position.turn(), report);
        let report = if options.verbosity >= 2 {
            let board = board::of_problem(position);
            writeln!(output, "\n*** problem # {number} ***\n\n{board}\n{HEADING}\n{rule}")?;
            // A failure shows again at the last row.
            let show = |report: &Report| drop(writeln!(output, "{}", row(report)));
            let report = engine.search_with(position, &limits, show);
            writeln!(output, "{}\n\n{rule}", row(&report))?;
            report
        } else {
            engine.search(position, &limits)
        };
        let complaint = totals.add(&problem, &report).unwrap_or_default();
        if is_one_table {
            writeln!(output, "{number:3}|{}{complaint}", row(&report))?;
        }
        output.flush()?;
    }
    if is_one_table {
        writeln!(output, "---+{rule}")?;
    }
    writeln!(output, "{name}: {}", totals.summary())?;
    Ok(output.flush()?)
}

#[derive(Default)]
struct Totals {
    problems: u64,
    nodes: u64,
    time: Duration,
    /// Against the answers that the file gives.
    moves: Errors,
    scores: Errors,
}

#[derive(Default)]
struct Errors {
    /// In solved positions.
    count: u64,
    /// In all.
    discs: u64,
}

impl Totals {
    /// Counts a result, and words the end of its row if the file expects another score.
    fn add(&mut self, problem: &Record, report: &Report) -> Option<String> {
        self.problems += 1;
        self.nodes += report.nodes();
        self.time += report.elapsed();
        let answers = problem.move_scores();
        let best = answers.iter().map(|answer| answer.score()).max()?;
        let score = table::discs(report.score().discs());
        let chosen = answers.iter().find(|answer| Some(answer.played()) == report.best_move());
        for (errors, found) in
            [(&mut self.scores, score), (&mut self.moves, chosen.map_or(best, |it| it.score()))]
        {
            errors.count += u64::from(found != best && report.is_exact());
            errors.discs += u64::from(found.abs_diff(best));
        }
        (score != best).then(|| format!(" Erroneous score: {best:+03} expected"))
    }

    fn summary(&self) -> String {
        let Self { problems, nodes, time, moves, scores } = self;
        let mean = |errors: &Errors| errors.discs as f64 / (*problems).max(1) as f64;
        format!(
            "{nodes} nodes in {:>9} ({:8} nodes/s).\n{problems} positions; {} erroneous move; \
             {} erroneous score; mean absolute score error = {:.3}; mean absolute move error = {:.3}",
            table::time(*time),
            table::speed(*nodes, *time).unwrap_or(0),
            moves.count,
            scores.count,
            mean(scores),
            mean(moves),
        )
    }
}
