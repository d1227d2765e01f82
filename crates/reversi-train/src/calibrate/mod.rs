//! Measuring the errors of searches that use a network.

mod corrections;
mod deviations;
mod regression;

use anyhow::Result;
use rayon::prelude::*;
use reversi_ai::network::{Correction, STAGES, Weights};

use crate::evaluation::Evaluation;
use crate::progress_bar;
use crate::steps::{play_game, stream};

/// Of the positions of a game, the deviations are measured on one in this many.
const STRIDE: usize = 7;

/// How far a position is searched.
#[derive(Clone, Copy)]
struct Effort {
    depth: u32,
    /// Endings are measured against their exact score up to this size.
    solved: u32,
}

impl Effort {
    /// Every game is searched to `depth`, every second one two plies deeper, every fourth two more,
    /// and so on. So a few positions reach the depths of real play.
    fn for_game(number: u64, depth: u32) -> Self {
        let steps = (number + 1).trailing_zeros().min(5);
        Self { depth: depth.saturating_add(2 * steps), solved: 20 + 3 * steps / 2 }
    }

    /// The same for a game that is searched at every move, and so cannot afford the greatest efforts.
    fn for_whole_game(number: u64, depth: u32) -> Self {
        let steps = (number + 1).trailing_zeros().min(3);
        Self { depth: depth.saturating_add(2 * steps), solved: 20 + 2 * steps / 3 }
    }
}

/// Replaces the deviations in `weights` by ones measured on positions from `games` fresh games. That
/// changes the search, so its corrections are dropped.
pub fn measure_deviations(weights: &mut Weights, games: u64, depth: u32, seed: u64) -> Result<()> {
    let evaluation = &uncorrected(weights)?;
    let observations = observe_games("measuring deviations", games, |number| {
        let mut engine = evaluation.engine().cautious().build()?;
        let (steps, _) = play_game(evaluation, 4, 0, &mut stream(!seed, number));
        let effort = Effort::for_game(number, depth);
        let chosen = steps.iter().skip(number as usize % STRIDE).step_by(STRIDE);
        let seen = chosen
            .flat_map(|step| deviations::observe(&mut engine, evaluation, step.position, effort));
        Ok(seen.collect())
    })?;
    weights.stages.deviations = deviations::deviations(&observations);
    deviations::print_fit(&observations, &weights.stages.deviations);
    Ok(())
}

/// Replaces the corrections in `weights` by ones measured in `games` fresh games.
pub fn measure_corrections(weights: &mut Weights, games: u64, depth: u32, seed: u64) -> Result<()> {
    let evaluation = &uncorrected(weights)?;
    if games == 0 {
        return Ok(());
    }
    let observations = observe_games("measuring corrections", games, |number| {
        let random = &mut stream(!seed, !number);
        let (_, start) = play_game(evaluation, 4, corrections::first_empties(random), random);
        let effort = Effort::for_whole_game(number, depth);
        Ok(corrections::observe(&mut evaluation.engine().build()?, start, effort))
    })?;
    weights.stages.corrections = corrections::corrections(&observations);
    corrections::print_fit(&observations, &weights.stages.corrections);
    Ok(())
}

/// Both measurements are of the values that the search itself works with.
fn uncorrected(weights: &mut Weights) -> Result<Evaluation> {
    weights.stages.corrections = [[Correction::default(); STAGES]; STAGES];
    Evaluation::new(weights)
}

fn observe_games<T: Send>(
    task: &'static str,
    games: u64,
    observe: impl Fn(u64) -> Result<Vec<T>> + Sync,
) -> Result<Vec<T>> {
    let bar = progress_bar(task, games);
    let each = (0..games).into_par_iter().map(&observe).inspect(|_| bar.inc(1));
    let observations: Vec<_> = each.collect::<Result<_>>()?;
    bar.finish_and_clear();
    Ok(observations.into_iter().flatten().collect())
}
