//! The error of the engine's own integer evaluation, so that rounding is included.

use anyhow::{Context, Result};
use reversi_ai::network::{Features, Network, Weights};
use reversi_core::kernel::{Board, Kernel};
use reversi_core::{AnyKernel, dispatch, enter};

use crate::samples::Block;

const PHASES: [&str; 7] = ["1-10", "11-20", "21-30", "31-40", "41-50", "51-60", "all"];

#[derive(Clone, Copy, Default)]
struct Errors {
    count: f64,
    sum: f64,
    squares: f64,
}

/// What the network makes of a board, in discs.
pub fn evaluate(network: &Network, board: Board) -> f64 {
    let value = dispatch!(AnyKernel::detect(), kernel => enter!(kernel, {
        let legal = [kernel.legal_squares(board), kernel.legal_squares(board.pass())];
        network.evaluate(kernel, board, &Features::of(kernel, board), legal)
    }));
    f64::from(value) / 100.0
}

/// Prints the error on the samples of `blocks`, for each phase of the game that they cover.
pub fn print_errors(title: &str, weights: &Weights, blocks: &[Block<'_>]) -> Result<()> {
    let network = Network::new(weights).context("out of memory")?;
    let mut phases = [Errors::default(); PHASES.len()];
    for block in blocks {
        let mut samples = Vec::new();
        block.read_into(&mut samples)?;
        for sample in samples {
            let error = evaluate(&network, sample.board()) - f64::from(sample.discs());
            for phase in [(sample.board().empties().clamp(1, 60) as usize - 1) / 10, 6] {
                phases[phase].count += 1.0;
                phases[phase].sum += error;
                phases[phase].squares += error * error;
            }
        }
    }
    let row = |cell: fn(&str, Errors) -> String| -> String {
        let covered = PHASES.into_iter().zip(phases).filter(|(_, errors)| errors.count > 0.0);
        covered.map(|(name, errors)| format!("{:>8}", cell(name, errors))).collect()
    };
    println!("{title}");
    println!("  empty squares         {}", row(|name, _| name.into()));
    println!(
        "  root mean square error{}",
        row(|_, errors| format!("{:.3}", (errors.squares / errors.count).sqrt()))
    );
    println!(
        "  bias                  {}",
        row(|_, errors| format!("{:+.3}", errors.sum / errors.count))
    );
    Ok(())
}
