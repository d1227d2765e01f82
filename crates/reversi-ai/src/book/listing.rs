//! A book as a whole: its positions, its lines and its size.

use std::collections::{BTreeMap, HashSet};
use std::iter;

use reversi_core::{Color, Game, Position};

use super::{Book, Key};
use crate::Estimate;

/// One position of a [`Book`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookPosition {
    /// One of its eight images. A book holds no colours, so the side to move is the one that has the
    /// turn in a game without passes.
    pub position: Position,
    /// What it is worth to the side to move.
    pub score: Estimate,
    /// The plies that were searched from it.
    pub depth: u32,
}

/// A way through a [`Book`]; see [`Book::lines`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookLine {
    /// The game that was given, and the moves of the line.
    pub game: Game,
    /// What its last position is worth to Black.
    pub black_lead: Estimate,
}

/// How a [`Book`]'s positions are spread; see [`Book::summary`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookSummary {
    /// How many positions follow each number of moves.
    pub by_moves: BTreeMap<u32, usize>,
    /// How many were searched to each depth.
    pub by_depth: BTreeMap<u32, usize>,
}

impl Book {
    /// Every position, in no useful order.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = BookPosition> {
        self.entries.iter().map(|entry| {
            let board = entry.key.0;
            let turn = if board.empties().is_multiple_of(2) { Color::Black } else { Color::White };
            let (position, depth) = (board.to_position(turn), entry.depth.into());
            BookPosition { position, score: entry.value(), depth }
        })
    }

    /// Counts the positions.
    pub fn summary(&self) -> BookSummary {
        let mut summary = BookSummary::default();
        for entry in &self.entries {
            *summary.by_moves.entry(60_u32.saturating_sub(entry.key.0.empties())).or_default() += 1;
            *summary.by_depth.entry(entry.depth.into()).or_default() += 1;
        }
        summary
    }

    /// The lines that go on from `start`, better moves first. Together they pass through all the
    /// positions that the book reaches from there, and follow each only once, under any symmetry and
    /// move order. A line ends at a position from which no new one is reached.
    ///
    /// ```
    /// # use reversi_ai::Book;
    /// for line in Book::built_in().lines("f5d6".parse()?).take(3) {
    ///     println!("{} {}", line.game, line.black_lead);
    /// }
    /// # Ok::<(), reversi_core::ParseGameError>(())
    /// ```
    pub fn lines(&self, start: Game) -> impl Iterator<Item = BookLine> {
        let (first_ply, mut game, mut seen) = (start.moves().len(), start, HashSet::new());
        let mut is_new = self.score(game.position()).is_some();
        iter::from_fn(move || {
            loop {
                let position = game.position();
                let onward = self.moves(position).into_iter().find(|known| {
                    let next = position.play(known.played).ok();
                    !known.leaves_book && next.is_some_and(|next| seen.insert(Key::of(next)))
                });
                if let Some(known) = onward {
                    game.play(known.played).ok()?;
                    is_new = true;
                } else if is_new {
                    is_new = false;
                    let score = self.score(position)?;
                    let black_lead = if position.turn() == Color::Black { score } else { -score };
                    return Some(BookLine { game: game.clone(), black_lead });
                } else if game.moves().len() > first_ply {
                    game.undo();
                } else {
                    return None;
                }
            }
        })
    }
}
