//! Linear regression on a few terms.

pub fn weighted<const TERMS: usize>(terms: [f64; TERMS], coefficients: [f64; TERMS]) -> f64 {
    terms.into_iter().zip(coefficients).map(|(term, by)| term * by).sum()
}

/// Solves the normal equations for points given as terms, value and weight. Each coefficient is drawn
/// towards zero with this `stiffness`, which keeps the system solvable with very few points.
pub fn least_squares<const TERMS: usize>(
    points: impl Iterator<Item = ([f64; TERMS], f64, f64)>,
    stiffness: f64,
) -> [f64; TERMS] {
    let mut system = vec![vec![0.0; TERMS + 1]; TERMS];
    for (terms, value, weight) in points {
        for (equation, own) in system.iter_mut().zip(terms) {
            for (cell, other) in equation.iter_mut().zip(terms.into_iter().chain([value])) {
                *cell += weight * own * other;
            }
        }
    }
    for pivot in 0..TERMS {
        system[pivot][pivot] += stiffness;
        let scaled: Vec<_> = system[pivot].iter().map(|cell| cell / system[pivot][pivot]).collect();
        for equation in &mut system {
            let factor = equation[pivot];
            equation.iter_mut().zip(&scaled).for_each(|(cell, unit)| *cell -= factor * unit);
        }
        system[pivot] = scaled;
    }
    std::array::from_fn(|term| system[term][TERMS])
}
