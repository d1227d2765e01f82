//! Trains the engine's evaluation by self-play. See `docs/training.md`.

mod accuracy;
mod calibrate;
mod evaluation;
mod files;
mod fit;
mod forecast;
mod model;
mod samples;
mod self_play;
mod steps;
mod stored;
mod teacher;
mod validate;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use reversi_ai::forecast::{Forecaster, Weights as Forecasts};
use reversi_ai::network::Weights;

use evaluation::Evaluation;
use files::Kind;
use stored::Stored;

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
    /// Only measure the errors of searches, for the selective search and for true scores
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
    /// Print how the engine's estimates agree with the perfect-play scores of WTHOR files
    Accuracy {
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// The depths of the searches
        #[arg(long, value_delimiter = ',', default_value = "7,8,11,12")]
        depths: Vec<u32>,
        /// About so many of the games are used
        #[arg(long, default_value = "4000")]
        count: NonZeroUsize,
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
    /// The size of the first steps; 2 suits untrained weights, and spoils trained ones in a long fit
    #[arg(long, default_value_t = 0.3, value_parser = amount)]
    rate: f32,
    /// The share that weights lose over a million samples at a rate of 1, so that rare ones cannot drift
    #[arg(long, default_value_t = 0.0, value_parser = amount)]
    decay: f32,
}

fn amount(text: &str) -> Result<f32, &'static str> {
    let number = text.parse().ok().filter(|number: &f32| (0.0..=f32::MAX).contains(number));
    number.ok_or("expected a number of 0 or more")
}

impl Fit {
    fn run(
        &self,
        Stored { mut weights, .. }: Stored,
        files: &[PathBuf],
        seed: u64,
    ) -> Result<Weights> {
        let random = &mut steps::stream(seed, u64::MAX);
        fit::fit(&mut weights, files, self, random).map(|()| weights)
    }
}

#[derive(Args)]
struct Calibration {
    /// Games whose positions calibrate the selective search; 0 leaves it as it is
    #[arg(long, default_value_t = 500)]
    calibration_games: u64,
    /// Games that the engine plays to correct its scores [default: four times as many]
    #[arg(long)]
    correction_games: Option<u64>,
    /// The depth of the searches in both; some games get more
    #[arg(long, default_value_t = 10)]
    calibration_depth: u32,
}

impl Calibration {
    fn run(&self, weights: &mut Weights, seed: u64) -> Result<()> {
        let (games, depth) = (self.calibration_games, self.calibration_depth);
        if games > 0 {
            calibrate::measure_deviations(weights, games, depth, seed)?;
        }
        let games = self.correction_games.unwrap_or(games.saturating_mul(4));
        calibrate::measure_corrections(weights, games, depth, seed)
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
    let mut stored = match from.to_str() {
        Some("built-in") => Weights::built_in()?.into(),
        Some("none") => model::untrained(&mut steps::stream(seed, 0)).into(),
        _ => files::read_with(&from, Stored::from_bytes)?,
    };
    match command {
        Command::Rounds { folder, rounds, window, play, fit, calibration } => {
            let mut samples: Vec<Vec<PathBuf>> = Vec::new();
            for round in 1..=rounds {
                let seed = seed.wrapping_mul(1000).wrapping_add(round);
                let output = folder.join(format!("round-{round}.weights"));
                println!("round {round}: {}", output.display());
                samples.push(steps::play(&Evaluation::of_stored(&stored)?, &folder, &play, seed)?);
                if output.exists() {
                    stored = files::read_with(&output, Stored::from_bytes)?;
                    continue;
                }
                let recent = samples[round.saturating_sub(window) as usize..].concat();
                let mut weights = fit.run(stored, &recent, seed)?;
                calibration.run(&mut weights, seed)?;
                files::write_weights(&output, &weights)?;
                stored = weights.into();
            }
            Ok(())
        }
        Command::Play { folder, play } => {
            steps::play(&Evaluation::of_stored(&stored)?, &folder, &play, seed).map(drop)
        }
        Command::Fit { output, samples, fit } => {
            files::check_writable(&output, Kind::Weights)?;
            files::write_weights(&output, &fit.run(stored, &samples, seed)?)
        }
        Command::Calibrate { output, calibration } => {
            files::check_writable(&output, Kind::Weights)?;
            let mut weights = stored.for_engine()?;
            calibration.run(&mut weights, seed)?;
            files::write_weights(&output, &weights)
        }
        Command::Solve { output, positions } => {
            files::check_writable(&output, Kind::Samples)?;
            let positions = files::read_records(&positions, |it| Some(it.game().position()))?;
            samples::write(&output, &steps::solve(&positions)?)
        }
        Command::Validate { samples } => {
            let evaluation = Evaluation::of_stored(&stored)?;
            samples.chunks(1).try_for_each(|file| {
                let blocks = samples::Block::all(file, |samples| 0..samples)?;
                validate::print_errors(&file[0].display().to_string(), &evaluation, &blocks)
            })
        }
        Command::Accuracy { games, depths, count } => {
            accuracy::print(&Evaluation::new(&stored.for_engine()?)?, &games, &depths, count.get())
        }
        Command::Prove { folder, games, forecasts } => {
            let forecaster = match forecasts {
                Some(path) => files::read_with(&path, Forecaster::from_bytes)?,
                None => Forecaster::from_bytes(&Forecasts::built_in()?.to_bytes())?,
            };
            let evaluation = Evaluation::new(&stored.for_engine()?)?;
            forecast::gather(&evaluation, forecaster, &folder, games, seed)
        }
        Command::Forecast { output, proofs, epochs } => {
            files::check_writable(&output, Kind::Forecasts)?;
            let evaluation = Evaluation::new(&stored.for_engine()?)?;
            let forecasts =
                forecast::fit(&evaluation, &proofs, epochs, &mut steps::stream(seed, 0))?;
            files::write_whole(&output, &forecasts.to_bytes())
        }
        Command::Positions { empties, count } => {
            steps::print_positions(&Evaluation::of_stored(&stored)?, empties, count, seed);
            Ok(())
        }
    }
}
