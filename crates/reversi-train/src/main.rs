//! Trains the engine's evaluation by self-play. See `docs/training.md`.

mod calibrate;
mod files;
mod fit;
mod forecast;
mod model;
mod samples;
mod self_play;
mod steps;
mod teacher;
mod validate;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use reversi_ai::forecast::Weights as Forecasts;
use reversi_ai::network::Weights;

/// Trains the engine's evaluation by self-play
#[derive(Parser)]
struct Arguments {
    /// The weights to start from: a file, `built-in` or `none`
    #[arg(long, global = true, default_value = "built-in")]
    from: PathBuf,
    /// The same seed and options give the same results
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play, fit and calibrate in rounds; run it again to resume
    Rounds {
        /// Where samples and each round's weights are kept
        folder: PathBuf,
        /// The number of rounds
        #[arg(long, default_value_t = 12)]
        rounds: u64,
        /// Each fit uses the games of this many of the latest rounds
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..))]
        window: u64,
        #[command(flatten)]
        play: Play,
        #[command(flatten)]
        fit: Fit,
        #[command(flatten)]
        calibration: Calibration,
    },
    /// Only play: write labelled positions into a folder
    Play {
        folder: PathBuf,
        #[command(flatten)]
        play: Play,
    },
    /// Only fit the network to files of samples
    Fit {
        /// The weights file to write
        output: PathBuf,
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        #[command(flatten)]
        fit: Fit,
    },
    /// Only measure the errors that the selective search relies on
    Calibrate {
        /// The weights file to write
        output: PathBuf,
        #[command(flatten)]
        calibration: Calibration,
    },
    /// Write samples with exact scores, to validate on
    Solve {
        /// The file of samples to write
        output: PathBuf,
        /// Positions, or games whose last position counts, in any format that `reversi convert` reads
        positions: PathBuf,
    },
    /// Print the evaluation's error on each file of samples
    Validate {
        #[arg(required = true)]
        samples: Vec<PathBuf>,
    },
    /// Write into a folder what the solver takes to prove endings
    Prove {
        folder: PathBuf,
        /// The games whose endings are used
        #[arg(long, default_value_t = 100_000)]
        games: u64,
        /// The forecaster's weights that the solver uses meanwhile [default: the built-in ones]
        #[arg(long)]
        forecasts: Option<PathBuf>,
    },
    /// Fit the solver's forecasts to files of proofs
    Forecast {
        /// The forecaster's weights file to write
        output: PathBuf,
        #[arg(required = true)]
        proofs: Vec<PathBuf>,
        /// Passes over the proofs
        #[arg(long, default_value_t = 4)]
        epochs: usize,
    },
    /// Print positions from self-play, for tuning and benchmarks
    Positions {
        #[arg(value_parser = clap::value_parser!(u32).range(1..=60))]
        empties: u32,
        count: usize,
    },
}

#[derive(Args)]
#[group(skip)]
struct Play {
    /// Games to play, in each round
    #[arg(long, default_value_t = 500_000)]
    games: u64,
    /// The depth of the search that plays and labels
    #[arg(long, default_value_t = 6)]
    depth: u32,
    /// Labels are exact from this many empty squares
    #[arg(long, default_value_t = 15)]
    exact: u32,
}

#[derive(Args)]
#[group(skip)]
struct Fit {
    /// Passes over the samples
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    /// The size of the first steps; 1 suits untrained weights, and spoils trained ones in a long fit
    #[arg(long, default_value_t = 0.3)]
    rate: f32,
}

#[derive(Args)]
struct Calibration {
    /// Games whose positions calibrate the selective search
    #[arg(long, default_value_t = 500)]
    calibration_games: u64,
    /// The deepest search of those positions
    #[arg(long, default_value_t = 10)]
    calibration_depth: u32,
}

impl Calibration {
    fn run(&self, weights: &mut Weights, seed: u64) -> Result<()> {
        steps::calibrate(weights, self.calibration_games, self.calibration_depth, seed)
    }
}

fn progress_bar(task: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(task)
}

fn main() -> Result<()> {
    let Arguments { from, seed, command } = Arguments::parse();
    let mut weights = match from.to_str() {
        Some("built-in") => Weights::built_in()?,
        Some("none") => model::untrained(&mut steps::stream(seed, 0)),
        _ => files::read_with(&from, Weights::from_bytes)?,
    };
    match command {
        Command::Rounds { folder, rounds, window, play, fit, calibration } => {
            let mut samples: Vec<Vec<PathBuf>> = Vec::new();
            for round in 1..=rounds {
                let seed = seed.wrapping_mul(1000).wrapping_add(round);
                let output = folder.join(format!("round-{round}.weights"));
                println!("round {round}: {}", output.display());
                samples.push(steps::play(&weights, &folder, &play, seed)?);
                if output.exists() {
                    weights = files::read_with(&output, Weights::from_bytes)?;
                    continue;
                }
                let recent = samples[round.saturating_sub(window) as usize..].concat();
                fit::fit(
                    &mut weights,
                    &recent,
                    fit.epochs,
                    fit.rate,
                    &mut steps::stream(seed, u64::MAX),
                )?;
                calibration.run(&mut weights, seed)?;
                files::write_weights(&output, &weights)?;
            }
            Ok(())
        }
        Command::Play { folder, play } => steps::play(&weights, &folder, &play, seed).map(drop),
        Command::Fit { output, samples, fit } => {
            files::check_writable(&output)?;
            fit::fit(
                &mut weights,
                &samples,
                fit.epochs,
                fit.rate,
                &mut steps::stream(seed, u64::MAX),
            )?;
            files::write_weights(&output, &weights)
        }
        Command::Calibrate { output, calibration } => {
            files::check_writable(&output)?;
            calibration.run(&mut weights, seed)?;
            files::write_weights(&output, &weights)
        }
        Command::Solve { output, positions } => {
            files::check_writable(&output)?;
            samples::write(&output, &steps::solve(&files::read_positions(&positions)?)?)
        }
        Command::Validate { samples } => samples.chunks(1).try_for_each(|file| {
            let blocks = samples::Block::all(file, |samples| 0..samples)?;
            validate::print_errors(&file[0].display().to_string(), &weights, &blocks)
        }),
        Command::Prove { folder, games, forecasts } => {
            let forecasts = match forecasts {
                Some(path) => files::read_with(&path, Forecasts::from_bytes)?,
                None => Forecasts::built_in()?,
            };
            forecast::gather(&weights, forecasts, &folder, games, seed)
        }
        Command::Forecast { output, proofs, epochs } => {
            files::check_writable(&output)?;
            let (network, random) = (steps::engine_with(&weights)?.0, &mut steps::stream(seed, 0));
            files::write_whole(
                &output,
                &forecast::fit(&network, &proofs, epochs, random)?.to_bytes(),
            )
        }
        Command::Positions { empties, count } => {
            steps::print_positions(&weights, empties, count, seed)
        }
    }
}
