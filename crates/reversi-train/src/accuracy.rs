//! How the engine's estimates compare with the perfect-play scores of tournament games.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use reversi_ai::Limits;
use reversi_core::Position;
use reversi_formats::Record;

use crate::evaluation::Evaluation;
use crate::files;

/// Sums over pairs of an estimate and a true margin.
#[derive(Clone, Copy, Default)]
pub struct Agreement {
    count: f64,
    estimates: f64,
    margins: f64,
    squares: f64,
    products: f64,
    errors: f64,
}

impl Agreement {
    pub fn add(&mut self, estimate: f64, margin: f64) {
        self.count += 1.0;
        self.estimates += estimate;
        self.margins += margin;
        self.squares += estimate * estimate;
        self.products += estimate * margin;
        self.errors += (estimate - margin).abs();
    }

    /// That of the true margin against the estimate. Above one, leads are understated.
    pub fn slope(self) -> f64 {
        (self.count * self.products - self.estimates * self.margins)
            / (self.count * self.squares - self.estimates * self.estimates)
    }

    /// By how many discs the mover is flattered, on average.
    pub fn bias(self) -> f64 {
        (self.estimates - self.margins) / self.count
    }

    fn mean_error(self) -> f64 {
        self.errors / self.count
    }
}

/// The position whose perfect-play score a record gives, and that score for its mover.
fn solved_position(record: &Record) -> Option<(Position, f64)> {
    let known = record.perfect_play()?;
    let is_solved = |position: &Position| position.empty_squares().len() == known.empties();
    let position = record.game().history().map(|(position, _)| position).find(is_solved)?;
    Some((position, known.margin(position.turn()).into()))
}

/// Prints how searches of each depth agree with about `count` games, spread evenly over `files`.
pub fn print(
    evaluation: &Evaluation,
    files: &[PathBuf],
    depths: &[u32],
    count: usize,
) -> Result<()> {
    let mut solved = Vec::new();
    for path in files {
        solved.extend(files::read_records(path, solved_position)?);
    }
    ensure!(solved.len() > 1, "these files have no perfect-play scores, as WTHOR's do");
    let chosen: Vec<_> = solved.iter().step_by((solved.len() / count).max(1)).collect();

    let measure = |&depth: &u32| {
        let (mut engine, mut agreement) = (evaluation.engine().build()?, Agreement::default());
        for &&(position, margin) in &chosen {
            agreement
                .add(engine.search(position, &Limits::new().depth(depth)).score().discs(), margin);
        }
        Ok(agreement)
    };
    let agreements: Vec<_> = depths.par_iter().map(measure).collect::<Result<_>>()?;
    println!("{} positions\ndepth  mean error  slope   bias", chosen.len());
    for (depth, it) in depths.iter().zip(agreements) {
        println!("{depth:5}{:12.2}{:7.3}{:+7.2}", it.mean_error(), it.slope(), it.bias());
    }
    Ok(())
}
