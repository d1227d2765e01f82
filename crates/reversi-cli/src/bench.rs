//! `reversi bench`.

use std::time::Instant;

use reversi_ai::{Limits, Report};
use reversi_core::{Backend, Position, perft_with};
use serde::Serialize;

use crate::options::SearchOptions;
use crate::{json, progress};

const PERFT_DEPTH: u32 = 11;
const SEARCH_DEPTH: u32 = 18;

// All positions come from the engine's games against itself.
const MIDGAMES: [&str; 4] = [
    "---X------XXXX----XXXX--XXXXOOO--OOOOO--OOOOO------OO----------- X",
    "-----------------O-OOX----OOX----XOXXXX-XXOXOXX---OOOO---OOOO--- X",
    "-------------------OOOO--XXOXXXX-XXOXXXX-X-OXOXX---OOO-----O---- X",
    "-----------X-----OXXX--O-XXXXXOO--XOXOO---OXOO----OOOO----O-O--- X",
];
const ENDINGS_20: [&str; 4] = [
    "X--XOO--XXXXXO--XXOXOX-XXXXXXOXXXXXXXXOXXXXXOOOOX-X--O---------- X",
    "XXXXXXX-OOOXOX--OOXXXO-OOOOXXXOO-OOOOOOO-XOXXXX-XX-X------------ X",
    "--XXXX----XXXXO-OOOOXOOOOXOOOXOOOXXXXOOOOOXXXXOX---XX-------X--- X",
    "OOOOOX--OOOOO---XOOXOO--XXOXOOO-OOXXOO---XXOO---X-OOO----OOOOOO- X",
];
const ENDINGS_24: [&str; 2] = [
    "---OOO---OOOOO-X--OOOOOX-OOOXXOX--OXOXXX-OOOOXXX-XO-XX-----X---- X",
    "---O------OOO----XOOXXX--OOOOXX-XXOXXOX-OXOOXXXX--XXOO---XXXXO-- X",
];

/// Time a built-in suite of perft, search and solving
///
/// It takes a few seconds, and uses one thread unless told otherwise. Perft always uses one. A row is
/// named for what was done: under a limit, search-N has the least depth reached, and endings of N
/// empty squares that were not all solved are estimate-N.
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  reversi bench\n  reversi bench --backend avx2 --threads 2 --json"
)]
pub struct Arguments {
    /// Print one JSON object for each part
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    options: SearchOptions,
}

#[derive(Serialize)]
struct Row {
    name: String,
    nodes: u64,
    seconds: f64,
    backend: String,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let options = &self.options.given;
        let backend = options.engine.backend.unwrap_or_else(Backend::detect);
        let mut engine = options.engine().build()?;
        let bar = progress::bar(Some(4), "parts");
        let print = |name: String, nodes: u64, started: Instant| {
            let seconds = started.elapsed().as_secs_f64();
            let speed = nodes as f64 / seconds.max(1e-9) / 1e6;
            bar.inc(1);
            progress::print_line(
                &bar,
                if self.json {
                    json::line(&Row { name, nodes, seconds, backend: backend.to_string() })
                } else {
                    format!(
                        "{name:<11} {nodes:>12} nodes {seconds:8.3} s {speed:8.1} M/s  {backend}"
                    )
                },
            )
        };

        let started = Instant::now();
        print(
            format!("perft-{PERFT_DEPTH}"),
            perft_with(Position::START, PERFT_DEPTH, backend)?,
            started,
        )?;
        for (positions, limits) in [
            (&MIDGAMES[..], Limits::new().depth(SEARCH_DEPTH)),
            (&ENDINGS_20, Limits::solve()),
            (&ENDINGS_24, Limits::solve()),
        ] {
            let (limits, started) = (options.limits(&limits), Instant::now());
            let mut reports = Vec::new();
            for position in positions {
                reports.push(engine.search(position.parse()?, &limits));
            }
            let nodes = reports.iter().map(Report::nodes).sum();
            print(name(positions, &reports)?, nodes, started)?;
        }
        Ok(())
    }
}

/// What was done with the positions, which under a limit is less than was meant.
fn name(positions: &[&str], reports: &[Report]) -> anyhow::Result<String> {
    if positions == MIDGAMES {
        return Ok(format!("search-{}", reports.iter().map(Report::depth).min().unwrap_or(0)));
    }
    let deed = if reports.iter().all(Report::is_exact) { "solve" } else { "estimate" };
    Ok(format!("{deed}-{}", positions[0].parse::<Position>()?.empty_squares().len()))
}
