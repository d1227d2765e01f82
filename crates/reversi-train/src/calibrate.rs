//! Measuring how well cheap searches predict deep ones, which tells the engine what it may skip.

use std::collections::BTreeMap;

use reversi_ai::network::{Deviations, Network, STAGES, probe_depth};
use reversi_ai::{Engine, Limits};
use reversi_core::Position;
use reversi_core::kernel::Board;

use crate::validate::evaluate;

/// Decided positions have large errors that no search window cares about.
const MOST_DISCS: f64 = 24.0;

/// Endings are measured against their exact score up to this size.
const MOST_EMPTIES_SOLVED: u32 = 20;

/// The difference between two searches of a position.
pub struct Observation {
    empties: u32,
    shallow: u32,
    deep: u32,
    discs: f64,
}

/// Searches a position to each depth up to `deepest`, and to the end if that is near.
pub fn observe(
    engine: &mut Engine,
    network: &Network,
    position: Position,
    deepest: u32,
) -> Vec<Observation> {
    let board = Board::from(position);
    let empties = board.empties();
    let evaluation = evaluate(network, board);
    if evaluation.abs() > MOST_DISCS || empties < 3 {
        return Vec::new();
    }
    let mut values = BTreeMap::from([(0, evaluation)]);
    engine.search_with(position, &Limits::new().depth(deepest.min(empties - 1)), |report| {
        values.insert(report.depth(), report.score().discs());
    });
    if empties <= MOST_EMPTIES_SOLVED {
        values.insert(empties, engine.search(position, &Limits::solve()).score().discs());
    }
    let mut observations = Vec::new();
    for (&deep, value) in values.range(2..) {
        for (&shallow, prediction) in values.range(..deep) {
            if shallow == 0
                || shallow.abs_diff(probe_depth(empties, deep)) <= 2 && (deep - shallow) % 2 == 0
            {
                observations.push(Observation {
                    empties,
                    shallow,
                    deep,
                    discs: value - prediction,
                });
            }
        }
    }
    observations
}

const TERMS: usize = 9;

/// What the logarithm of a deviation is taken to be linear in. Each term levels off with depth, so
/// that the fit holds far beyond the depths measured.
fn terms(empties: u32, shallow: u32, deep: u32) -> [f64; TERMS] {
    let stage = f64::from(empties.clamp(6, 54)) / 30.0 - 1.0;
    let known = f64::from(shallow + 2).ln();
    let gap = 1.0 / f64::from(deep - shallow + 2);
    let nearness = f64::from(deep) / f64::from(empties);
    [1.0, stage, stage.powi(2), stage.powi(3), known, gap, nearness, stage * known, stage * gap]
}

/// The deviations for every number of empty squares and every depth.
pub fn deviations(observations: &[Observation]) -> Vec<[Deviations; STAGES]> {
    let mut groups: BTreeMap<_, (f64, f64)> = BTreeMap::new();
    for seen in observations {
        let (count, squares) = groups.entry((seen.empties, seen.shallow, seen.deep)).or_default();
        *count += 1.0;
        *squares += seen.discs.powi(2);
    }
    let coefficients =
        least_squares(groups.into_iter().map(|((empties, shallow, deep), (count, squares))| {
            (terms(empties, shallow, deep), (squares / count).sqrt().max(0.1).ln(), count)
        }));
    let hundredths = |empties, shallow, deep| {
        let logarithm: f64 = terms(empties, shallow, deep)
            .iter()
            .zip(coefficients)
            .map(|(term, by)| term * by)
            .sum();
        (100.0 * logarithm.exp()).clamp(50.0, 2000.0) as u16
    };
    let at = |empties: u32, depth: u32| match depth {
        2.. if depth <= empties => Deviations {
            from_evaluation: hundredths(empties, 0, depth),
            from_probe: hundredths(empties, probe_depth(empties, depth), depth),
        },
        _ => Deviations::default(),
    };
    (0..STAGES as u32)
        .map(|empties| std::array::from_fn(|depth| at(empties, depth as u32)))
        .collect()
}

/// Solves the normal equations for points given as terms, value and weight.
fn least_squares(points: impl Iterator<Item = ([f64; TERMS], f64, f64)>) -> [f64; TERMS] {
    let mut system = [[0.0; TERMS + 1]; TERMS];
    for (terms, value, weight) in points {
        for (equation, own) in system.iter_mut().zip(terms) {
            for (cell, other) in equation.iter_mut().zip(terms.into_iter().chain([value])) {
                *cell += weight * own * other;
            }
        }
    }
    for pivot in 0..TERMS {
        // A little stiffness keeps the system solvable with very few points.
        system[pivot][pivot] += 1e-6;
        let scaled = system[pivot].map(|cell| cell / system[pivot][pivot]);
        for equation in &mut system {
            let factor = equation[pivot];
            equation.iter_mut().zip(scaled).for_each(|(cell, unit)| *cell -= factor * unit);
        }
        system[pivot] = scaled;
    }
    system.map(|equation| equation[TERMS])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_constant_error_is_recovered_at_depths_never_seen() {
        let observations: Vec<_> = (8..60)
            .flat_map(|empties| {
                (2..8).flat_map(move |deep| (0..deep).map(move |shallow| (empties, shallow, deep)))
            })
            .map(|(empties, shallow, deep)| Observation { empties, shallow, deep, discs: 3.005 })
            .collect();
        assert_eq!(
            deviations(&observations)[40][20],
            Deviations { from_evaluation: 300, from_probe: 300 }
        );
    }
}
