//! The steps of a round that use all cores. Each unit of work has a random stream of its own, so the
//! results do not depend on the number of threads.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use reversi_ai::{Engine, Limits};
use reversi_core::{AnyKernel, Move, Position, dispatch};

use crate::evaluation::Evaluation;
use crate::samples::Sample;
use crate::self_play::{self, Step};
use crate::teacher::Teacher;
use crate::{Play, progress_bar, samples};

/// A file of this many games takes some seconds to make, which is all that a killed run loses.
const GAMES_PER_FILE: u64 = 5000;

const SOLVES_PER_TASK: usize = 64;

/// One of the independent random streams of a seed.
pub fn stream(seed: u64, number: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(number);
    random
}

pub fn play_game(
    evaluation: &Evaluation,
    depth: u32,
    last_empties: u32,
    random: &mut ChaCha8Rng,
) -> (Vec<Step>, Position) {
    dispatch!(AnyKernel::detect(), kernel => {
        self_play::play(&mut Teacher::new(kernel, evaluation), depth, last_empties, random)
    })
}

/// Plays `games` into files in `folder`, skipping the files that exist, and returns all their paths.
pub fn play(
    evaluation: &Evaluation,
    folder: &Path,
    &Play { games, depth, exact }: &Play,
    seed: u64,
) -> Result<Vec<PathBuf>> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot create {}", folder.display()))?;
    let bar = progress_bar("playing", games);
    let play_file = |number: u64| {
        let path = folder.join(format!("{seed}-{number}.samples"));
        let games = GAMES_PER_FILE.min(games - number * GAMES_PER_FILE);
        if path.exists() {
            bar.inc(games);
            return Ok(path);
        }
        let (mut engine, mut random) = (evaluation.engine().build()?, stream(seed, number));
        let mut samples = Vec::new();
        for _ in 0..games {
            let (mut steps, ending) = play_game(evaluation, depth, exact, &mut random);
            dispatch!(AnyKernel::detect(), kernel => {
                self_play::finish(&mut Teacher::new(kernel, evaluation), &mut engine, ending, &mut steps)
            });
            self_play::label(&steps, &mut random, &mut samples);
            bar.inc(1);
        }
        samples::write(&path, &samples).map(|()| path)
    };
    let paths = (0..games.div_ceil(GAMES_PER_FILE)).into_par_iter().map(play_file).collect();
    bar.finish_and_clear();
    paths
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
pub fn print_positions(evaluation: &Evaluation, empties: u32, count: usize, seed: u64) {
    let mut random = stream(seed, u64::MAX);
    let last = std::iter::repeat_with(|| play_game(evaluation, 4, empties, &mut random).1);
    for position in last.filter(|position| position.outcome().is_none()).take(count) {
        println!("{position};");
    }
}
