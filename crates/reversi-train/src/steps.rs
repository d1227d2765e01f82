//! The steps of a round that use all cores. Each unit of work has a random stream of its own, so the
//! results do not depend on the number of threads.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use reversi_ai::network::{Network, Weights};
use reversi_ai::{Engine, EngineBuilder, Limits};
use reversi_core::{AnyKernel, Move, Position, dispatch};

use crate::calibrate::Effort;
use crate::samples::Sample;
use crate::self_play::{self, Step};
use crate::teacher::Teacher;
use crate::{Play, calibrate, progress_bar, samples};

/// A file of this many games takes some seconds to make, which is all that a killed run loses.
const GAMES_PER_FILE: u64 = 5000;

const SOLVES_PER_TASK: usize = 64;

/// Of the positions of a game, calibration uses one in this many.
const CALIBRATION_STRIDE: usize = 7;

/// One of the independent random streams of a seed.
pub fn stream(seed: u64, number: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(number);
    random
}

pub fn engine_with(weights: &Weights) -> Result<(Arc<Network>, EngineBuilder)> {
    let network = Arc::new(Network::new(weights).context("out of memory")?);
    Ok((Arc::clone(&network), Engine::builder().network(network).table_megabytes(16)))
}

pub fn play_game(
    network: &Network,
    depth: u32,
    last_empties: u32,
    random: &mut ChaCha8Rng,
) -> (Vec<Step>, Position) {
    dispatch!(AnyKernel::detect(), kernel => {
        self_play::play(&mut Teacher::new(kernel, network), depth, last_empties, random)
    })
}

/// Plays `games` into files in `folder`, skipping the files that exist, and returns all their paths.
pub fn play(
    weights: &Weights,
    folder: &Path,
    &Play { games, depth, exact }: &Play,
    seed: u64,
) -> Result<Vec<PathBuf>> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot create {}", folder.display()))?;
    let (network, builder) = engine_with(weights)?;
    let bar = progress_bar("playing", games);
    let play_file = |number: u64| {
        let path = folder.join(format!("{seed}-{number}.samples"));
        let games = GAMES_PER_FILE.min(games - number * GAMES_PER_FILE);
        if path.exists() {
            bar.inc(games);
            return Ok(path);
        }
        let (mut engine, mut random) = (builder.clone().build()?, stream(seed, number));
        let mut samples = Vec::new();
        for _ in 0..games {
            let (mut steps, ending) = play_game(&network, depth, exact, &mut random);
            self_play::finish(&mut engine, ending, &mut steps);
            self_play::label(&steps, &mut random, &mut samples);
            bar.inc(1);
        }
        samples::write(&path, &samples).map(|()| path)
    };
    let paths = (0..games.div_ceil(GAMES_PER_FILE)).into_par_iter().map(play_file).collect();
    bar.finish_and_clear();
    paths
}

/// Replaces the deviations in `weights` by ones measured on positions from `games` fresh games.
pub fn calibrate(weights: &mut Weights, games: u64, deepest: u32, seed: u64) -> Result<()> {
    let (network, builder) = engine_with(weights)?;
    let bar = progress_bar("calibrating", games);
    let observe_game = |number: u64| {
        let mut engine = builder.clone().cautious().build()?;
        let (steps, _) = play_game(&network, 4, 0, &mut stream(!seed, number));
        let chosen =
            steps.iter().skip(number as usize % CALIBRATION_STRIDE).step_by(CALIBRATION_STRIDE);
        let effort = Effort::for_game(number, deepest);
        let seen = chosen
            .flat_map(|step| calibrate::observe(&mut engine, &network, step.position, effort));
        let seen: Vec<_> = seen.collect();
        bar.inc(1);
        Ok(seen)
    };
    let observations: Vec<_> =
        (0..games).into_par_iter().map(observe_game).collect::<Result<_>>()?;
    bar.finish_and_clear();
    let observations: Vec<_> = observations.into_iter().flatten().collect();
    weights.deviations = calibrate::deviations(&observations);
    calibrate::print_fit(&observations, &weights.deviations);

    println!("deviation of a search from the evaluation / from its probe, in discs:");
    for empties in [12, 20, 28, 36, 44, 52] {
        let cell = |depth: usize| {
            let pair = weights.deviations[empties][depth];
            let discs = |hundredths| f32::from(hundredths) / 100.0;
            format!(
                "  depth {depth:2}: {:.1} / {:.1}",
                discs(pair.from_evaluation),
                discs(pair.from_probe)
            )
        };
        println!("  {empties} empty{}", [4, 8, 12, empties].map(cell).concat());
    }
    Ok(())
}

/// Labels each position with its exact score.
pub fn solve(positions: &[Position]) -> Result<Vec<Sample>> {
    let bar = progress_bar("solving", positions.len() as u64);
    let solve_some = |some: &[Position]| {
        let mut engine = Engine::builder().build()?;
        let label = |&position: &Position| {
            // The network sees only movers who have a move.
            let position = position.play(Move::Pass).unwrap_or(position);
            bar.inc(1);
            Sample::new(position.into(), engine.search(position, &Limits::solve()).score().discs())
        };
        Ok(some.iter().map(label).collect())
    };
    let parts: Vec<Vec<_>> =
        positions.par_chunks(SOLVES_PER_TASK).map(solve_some).collect::<Result<_>>()?;
    bar.finish_and_clear();
    Ok(parts.concat())
}

/// Prints a board string from each of `count` fresh games, for tuning and benchmarks.
pub fn print_positions(weights: &Weights, empties: u32, count: usize, seed: u64) -> Result<()> {
    let network = engine_with(weights)?.0;
    let mut random = stream(seed, u64::MAX);
    let last = std::iter::repeat_with(|| play_game(&network, 4, empties, &mut random).1);
    for position in last.filter(|position| position.outcome().is_none()).take(count) {
        println!("{position};");
    }
    Ok(())
}
