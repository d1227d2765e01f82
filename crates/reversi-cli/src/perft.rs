//! `reversi perft`.

use std::time::Instant;

use reversi_core::{Backend, Game, Position, UnavailableBackend, perft_with};
use serde::Serialize;

use crate::{input, json, progress, signals};

/// The tree is cut this far down into branches, which are the steps of the progress bar.
const BRANCH_DEPTH: u32 = 4;

/// Count the leaves of the game tree, to test and time move generation
///
/// A pass is a ply, and a game that ends sooner is one leaf.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  reversi perft 11\n  reversi perft 8 --position f5d6c3 --json")]
pub struct Arguments {
    /// The plies to look ahead
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(Game::MOST_PLIES)))]
    depth: u32,

    /// Start from this position or the end of this game, in any format that convert reads
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// The instructions to use: auto, avx512, avx2, neon or portable
    #[arg(long, default_value = "auto")]
    backend: Backend,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    depth: u32,
    nodes: u64,
    seconds: f64,
    backend: String,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { depth, backend, .. } = self;
        let record = input::position(self.position.as_deref())?;
        signals::exit_when_unheard();
        let cut = depth.min(BRANCH_DEPTH);
        let branches = descendants(record.position(), cut);
        let bar = progress::bar(Some(branches.len() as u64), "branches");

        let started = Instant::now();
        let nodes = bar
            .wrap_iter(branches.into_iter())
            .map(|branch| perft_with(branch, depth - cut, backend))
            .sum::<Result<u64, UnavailableBackend>>()?;
        let seconds = started.elapsed().as_secs_f64();

        let line = if self.json {
            json::line(&Row { depth, nodes, seconds, backend: backend.to_string() })
        } else {
            let speed = nodes as f64 / seconds.max(1e-9) / 1e6;
            format!("depth {depth}: {nodes} leaves in {seconds:.3} s ({speed:.0} M/s, {backend})")
        };
        Ok(progress::print_line(&bar, line)?)
    }
}

/// The positions `plies` below this one, and the games that end sooner.
fn descendants(position: Position, plies: u32) -> Vec<Position> {
    if plies == 0 || position.outcome().is_some() {
        return vec![position];
    }
    position.successors().flat_map(|(_, next)| descendants(next, plies - 1)).collect()
}
