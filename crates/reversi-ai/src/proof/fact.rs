//! What is known of one position, and a store of such facts in which mirror images are one.

use std::collections::HashMap;

use reversi_core::kernel::Board;
use reversi_core::{Color, Position, Square, Symmetry};

use super::{Bounds, Contradiction};
use crate::Score;

/// The confidence of a proof, in percent.
pub(crate) const CERTAIN: u32 = 100;
/// That of the answer to a job that asks for no proof.
pub(crate) const LIKELY: u32 = 95;
/// That with which a plan of jobs is written down, so that the next round keeps to it.
pub(crate) const PLANNED: u32 = 50;

/// What a search to the end of the game found of a position in which the mover has a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fact {
    pub(crate) bounds: Bounds,
    /// A legal move that secures the lower bound.
    pub(crate) best: Square,
    /// With less than [`CERTAIN`] it only guides later searches.
    pub(crate) confidence: u32,
}

impl Fact {
    fn transform(self, by: Symmetry) -> Self {
        Self { best: self.best.transform(by), ..self }
    }

    /// `None` if the two contradict each other.
    fn and(self, older: Self) -> Option<Self> {
        let best = if self.bounds.lower() > older.bounds.lower() { self.best } else { older.best };
        Some(Self { bounds: self.bounds.and(older.bounds)?, best, ..self })
    }
}

/// Each under the least image of its board.
#[derive(Debug, Clone, Default)]
pub(crate) struct Facts {
    proven: HashMap<Board, Fact>,
    likely: HashMap<Board, Fact>,
    planned: HashMap<Board, Fact>,
}

impl Facts {
    /// Returns whether it was news.
    pub(super) fn add(&mut self, position: Position, fact: Fact) -> Result<bool, Contradiction> {
        let (least, by) = position.canonical();
        let fact = fact.transform(by);
        let facts = match fact.confidence {
            CERTAIN => &mut self.proven,
            PLANNED => &mut self.planned,
            _ => &mut self.likely,
        };
        let both = match facts.get(&least.into()).filter(|it| it.confidence == fact.confidence) {
            None => fact,
            Some(&older) => match fact.and(older) {
                Some(both) => both,
                None if fact.confidence == CERTAIN => {
                    return Err(Contradiction { position, bounds: [older.bounds, fact.bounds] });
                }
                // The older guess gives way only as far as it must. Were it dropped, its job would be
                // handed out again, and might push out this one in turn.
                None => Fact { bounds: fact.bounds.nearest_to(older.bounds), ..fact },
            },
        };
        Ok(facts.insert(least.into(), both) != Some(both))
    }

    pub(crate) fn proven(&self, position: Position) -> Option<Fact> {
        look_up(&self.proven, position)
    }

    pub(crate) fn likely(&self, position: Position) -> Option<Fact> {
        look_up(&self.likely, position)
    }

    pub(crate) fn planned(&self, position: Position) -> Option<Fact> {
        look_up(&self.planned, position)
    }

    /// What the rules or the position's own fact say, through a forced pass.
    pub(crate) fn stated(&self, position: Position) -> Bounds {
        if !position.legal_squares().is_empty() {
            return self.proven(position).map_or(Bounds::ANY, |fact| fact.bounds);
        }
        match position.successors().next() {
            Some((_, passed)) => -self.stated(passed),
            None => Score::Exact(Board::from(position).margin()).into(),
        }
    }

    /// The position's own fact together with those of the positions after its moves. `None` if the
    /// mover has no move.
    pub(crate) fn deduce(&self, position: Position) -> Result<Option<Fact>, Contradiction> {
        let of_moves = position.successors().filter_map(|(played, next)| {
            Some(Fact { bounds: -self.stated(next), best: played.square()?, confidence: CERTAIN })
        });
        let implied = of_moves.reduce(|one, other| {
            let best = if other.bounds.lower() > one.bounds.lower() { other } else { one };
            Fact { bounds: one.bounds.or_better(other.bounds), ..best }
        });
        let (Some(implied), Some(own)) = (implied, self.proven(position)) else {
            return Ok(implied);
        };
        let contradiction = Contradiction { position, bounds: [own.bounds, implied.bounds] };
        own.and(implied).map(Some).ok_or(contradiction)
    }

    /// Checks each proven fact against those of its moves.
    pub(super) fn check(&self) -> Result<(), Contradiction> {
        self.proven.iter().try_for_each(|(board, fact)| {
            let position = board.to_position(Color::Black);
            self.deduce(position)?;
            let Ok(next) = position.play(fact.best.into()) else { return Ok(()) };
            let bounds = [self.stated(next), -fact.bounds.or_more()];
            bounds[0].and(bounds[1]).map(drop).ok_or(Contradiction { position: next, bounds })
        })
    }

    /// The facts that may bear on a search of `root`, as they lie there.
    pub(crate) fn beneath(&self, root: Board) -> impl Iterator<Item = (Board, Fact)> {
        self.likely.iter().chain(&self.proven).flat_map(move |(&board, fact)| {
            turns_to_follow(root, board).map(move |by| (board.transform(by), fact.transform(by)))
        })
    }
}

/// The symmetries under which `board` has a disc wherever `root` has one.
pub(super) fn turns_to_follow(root: Board, board: Board) -> impl Iterator<Item = Symmetry> {
    Symmetry::ALL.into_iter().filter(move |&by| board.transform(by).empty() & !root.empty() == 0)
}

fn look_up(facts: &HashMap<Board, Fact>, position: Position) -> Option<Fact> {
    let (least, by) = position.canonical();
    facts.get(&least.into()).map(|fact| fact.transform(by.inverse()))
}
