//! The error of the evaluation on samples, rounding included.

use anyhow::Result;

use crate::evaluation::Evaluation;
use crate::samples::Block;

const PHASES: [&str; 7] = ["1-10", "11-20", "21-30", "31-40", "41-50", "51-60", "all"];

#[derive(Clone, Copy, Default)]
struct Errors {
    count: f64,
    sum: f64,
    squares: f64,
}

/// Prints the error on the samples of `blocks`, for each phase of the game that they cover.
pub fn print_errors(title: &str, evaluation: &Evaluation, blocks: &[Block<'_>]) -> Result<()> {
    let mut phases = [Errors::default(); PHASES.len()];
    for block in blocks {
        let mut samples = Vec::new();
        block.read_into(&mut samples)?;
        for sample in samples {
            let error = evaluation.of_board(sample.board()).in_discs() - f64::from(sample.discs());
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
