//! Fitting the network to samples.

use std::mem;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use reversi_ai::network::{ROWS, Weights};
use reversi_core::kernel::Kernel;
use reversi_core::{AnyKernel, dispatch, enter};

use crate::evaluation::Evaluation;
use crate::model::{Chosen, MOST_HALVINGS, Model, Rates};
use crate::samples::{Block, Sample};
use crate::{Fit, progress_bar, validate};

/// The first step of a rarely used row, and that of a head.
const ROW_RATE: f32 = 12.0;
const HEAD_RATE: f32 = 0.000_1;

/// A row's steps are halved once if this share of the samples use it,
const COMMON: f64 = 0.000_03;
/// and again each time the share grows by this factor.
const COMMONER: f64 = 5.7;

/// So many random blocks are in memory at once, and shuffled together.
const BLOCKS_AT_ONCE: usize = 64;

/// The rates are adjusted after this many samples.
const STRETCH: usize = 1 << 16;

/// The end of each file, which is whole games but for one, is held out: one sample in this many.
const HELD_OUT_ONE_IN: u64 = 200;

/// Continues training `weights` on the samples in `files` by stochastic gradient descent, with steps
/// that shrink steadily to nothing, and prints the held-out error.
pub fn fit(
    weights: &mut Weights,
    files: &[PathBuf],
    &Fit { epochs, rate, decay }: &Fit,
    random: &mut ChaCha8Rng,
) -> Result<()> {
    let first_held_out = |samples: u64| samples - samples / HELD_OUT_ONE_IN;
    let mut blocks = Block::all(files, |samples| 0..first_held_out(samples))?;
    let held_out = Block::all(files, |samples| first_held_out(samples)..samples)?;
    ensure!(!held_out.is_empty(), "there are too few samples to fit");

    let count: u64 = blocks.iter().map(Block::len).sum();
    let total = count.saturating_mul(epochs as u64);
    let bar = progress_bar("fitting", total);
    let mut model = Model::new(weights, ChaCha8Rng::from_rng(random))?;
    let kernel = AnyKernel::detect();
    let (mut samples, mut halvings) = (Vec::new(), None);
    for epoch in 1..=epochs {
        blocks.shuffle(random);
        let mut squares = 0.0;
        for group in blocks.chunks(BLOCKS_AT_ONCE) {
            samples.clear();
            group.iter().try_for_each(|block| block.read_into(&mut samples))?;
            samples.shuffle(random);
            let halvings = halvings
                .get_or_insert_with(|| dispatch!(kernel, kernel => halvings_for(kernel, &samples)));
            let rate_now = || rate * (1.0 - bar.position() as f32 / total as f32);
            model.shrink(decay * rate_now() * samples.len() as f32 / 1e6);
            for stretch in samples.chunks(STRETCH) {
                let rate = rate_now();
                let rates = &Rates { halvings, rows: ROW_RATE * rate, head: HEAD_RATE * rate };
                squares += dispatch!(kernel, kernel => learn(kernel, &mut model, stretch, rates));
                bar.inc(stretch.len() as u64);
            }
        }
        let error = (squares / count as f64).sqrt();
        bar.suspend(|| {
            println!("epoch {epoch}: {count} samples, root mean square error {error:.3}")
        });
    }
    bar.finish_and_clear();
    model.round_into(weights);
    validate::print_errors("held out", &Evaluation::new(weights)?, &held_out)
}

/// Returns the sum of the squared errors.
fn learn(kernel: impl Kernel, model: &mut Model, samples: &[Sample], rates: &Rates<'_>) -> f64 {
    enter!(kernel, {
        let mut squares = 0.0;
        let mut upcoming = Chosen::new(kernel, samples[0].board());
        for (index, sample) in samples.iter().enumerate() {
            let next = samples.get(index + 1).unwrap_or(sample);
            let chosen = mem::replace(&mut upcoming, Chosen::new(kernel, next.board()));
            let error = model.learn(kernel, [&chosen, &upcoming], sample.discs(), rates);
            squares += f64::from(error * error);
        }
        squares
    })
}

/// A row that few samples use must learn from each of them; a common one must average over many.
fn halvings_for(kernel: impl Kernel, samples: &[Sample]) -> Vec<u8> {
    let mut counts = vec![0_u32; ROWS];
    for sample in samples {
        enter!(kernel, Chosen::new(kernel, sample.board())).rows().for_each(|row| counts[row] += 1);
    }
    let halvings = |count: u32| {
        let bars = std::iter::successors(Some(COMMON), |bar| Some(bar * COMMONER));
        let share = f64::from(count) / samples.len() as f64;
        bars.take(MOST_HALVINGS.into()).filter(|&bar| share >= bar).count() as u8
    };
    counts.into_iter().map(halvings).collect()
}
