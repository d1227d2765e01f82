//! Training the solver's forecasts of what a proof will cost.

mod fit;
mod gather;
mod model;
mod proofs;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use rayon::prelude::*;
use reversi_ai::forecast::Forecaster;
use reversi_core::{AnyKernel, dispatch};

pub use fit::fit;
use gather::Walker;

use crate::evaluation::Evaluation;
use crate::{progress_bar, steps};

/// A file of this many games takes some seconds to make, which is all that a killed run loses.
const GAMES_PER_FILE: u64 = 2000;

/// A walk starts from each position of a game with so many empty squares.
const FIRST_EMPTIES: std::ops::RangeInclusive<u32> = 17..=30;

/// Writes the proofs of `games` into files in `folder`, skipping the files that exist.
pub fn gather(
    evaluation: &Evaluation,
    forecaster: Forecaster,
    folder: &Path,
    games: u64,
    seed: u64,
) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let forecaster = &Arc::new(forecaster);
    let bar = progress_bar("proving", games);
    let gather_file = |number: u64| {
        let path = folder.join(format!("{seed}-{number}.proofs"));
        let games = GAMES_PER_FILE.min(games - number * GAMES_PER_FILE);
        if path.exists() {
            bar.inc(games);
            return Ok(());
        }
        let engine = &mut evaluation.engine().forecaster(Arc::clone(forecaster)).build()?;
        let (random, mut proofs) = (&mut steps::stream(seed, number), Vec::new());
        for _ in 0..games {
            let (steps, _) = steps::play_game(evaluation, 2, FIRST_EMPTIES.start() - 1, random);
            for step in steps {
                if FIRST_EMPTIES.contains(&step.position.empty_squares().len()) {
                    dispatch!(AnyKernel::detect(), kernel => {
                        let mut walker = Walker { kernel, evaluation, forecaster, engine, random };
                        walker.walk(step.position.into(), step.discs, &mut proofs);
                    });
                }
            }
            bar.inc(1);
        }
        proofs::write(&path, &proofs)
    };
    let gathered = (0..games.div_ceil(GAMES_PER_FILE)).into_par_iter().try_for_each(gather_file);
    bar.finish_and_clear();
    gathered
}
