//! The levels 1 to 9: the engine with a person's failings.

use reversi_core::{Move, Position};

use crate::chance::Chance;
use crate::limits::tighter;
use crate::{Engine, Limits, Rung, Variation};

/// After a change here or to the engine's weights, measure again with the example `ladder`.
#[rustfmt::skip]
const STYLES: [Style; Rung::COUNT] = [
    Style { depth: 1, solves_from: 2,  candidates: 32, greed: 50.0, doubt: 200.0 },
    Style { depth: 1, solves_from: 2,  candidates: 16, greed: 6.8,  doubt: 46.0 },
    Style { depth: 1, solves_from: 4,  candidates: 8,  greed: 3.5,  doubt: 29.5 },
    Style { depth: 1, solves_from: 6,  candidates: 5,  greed: 2.15, doubt: 21.0 },
    Style { depth: 1, solves_from: 6,  candidates: 4,  greed: 0.7,  doubt: 11.0 },
    Style { depth: 2, solves_from: 8,  candidates: 4,  greed: 0.25, doubt: 9.0 },
    Style { depth: 3, solves_from: 10, candidates: 3,  greed: 0.0,  doubt: 5.3 },
    Style { depth: 4, solves_from: 12, candidates: 2,  greed: 0.0,  doubt: 1.3 },
    Style { depth: 8, solves_from: 16, candidates: 2,  greed: 0.0,  doubt: 0.5 },
];

struct Style {
    /// The plies that it looks ahead.
    depth: u32,
    /// With this many empty squares it sees the end, and makes no more mistakes.
    solves_from: u32,
    /// It considers only so many of the best moves.
    candidates: usize,
    /// How many discs of score it wrongly sees in each disc flipped, as beginners do.
    greed: f64,
    /// The most discs by which chance can raise a move in its eyes.
    doubt: f64,
}

/// `None` if the game is over.
pub(super) fn choose(
    rung: Rung,
    position: Position,
    limits: Limits,
    engine: &mut Engine,
    chance: &mut Chance,
) -> Option<Move> {
    let style = &STYLES[usize::from(rung.number()) - 1];
    let mut legal = position.legal_moves();
    if legal.len() <= 1 {
        return legal.next();
    }
    let empties = position.empty_squares().len();
    let sees_the_end = empties <= style.solves_from;
    let (depth, best_moves) =
        if sees_the_end { (empties, 1) } else { (style.depth, style.candidates) };
    // A caller's limits can weaken a level, but never lift it above its place on the ladder.
    let depth = tighter(limits.depth, Some(depth));
    let report = engine.search(position, &Limits { depth, best_moves, solve_from: 0, ..limits });

    let appeal = |variation: &Variation| {
        let candidate = variation.first_move();
        let flips = candidate.square().map_or(0, |square| position.flips(square).len());
        let failings = style.greed * f64::from(flips) + style.doubt * chance.fraction();
        (candidate, variation.score().discs() + failings)
    };
    let appeals = report.variations().iter().map(appeal);
    appeals.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(chosen, _)| chosen)
}
