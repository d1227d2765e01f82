//! What was played in one position, over any number of games. Shared with the `reversi` program and
//! the web page, and outside the compatibility promise.

use std::collections::BTreeMap;

use reversi_core::{Color, Move, Position, Symmetry};

use crate::StatedResult;

/// How some games ended. One without a result is only among the `games`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// All of them.
    pub games: u64,
    /// Those that Black won.
    pub black_wins: u64,
    /// Those that were drawn.
    pub draws: u64,
    /// Those that White won.
    pub white_wins: u64,
}

impl Results {
    fn add(&mut self, result: Option<StatedResult>) {
        self.games += 1;
        match result.map(StatedResult::winner) {
            Some(Some(Color::Black)) => self.black_wins += 1,
            Some(Some(Color::White)) => self.white_wins += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }
}

/// Counts the games that reach a position, under all symmetries and move orders, by their next move.
///
/// ```
/// use reversi_core::{Game, Square};
/// use reversi_formats::{Reader, Statistics};
///
/// let mut statistics = Statistics::new("f5".parse::<Game>()?.position());
/// for record in Reader::new("f5d6\n\nc4e3\n\nf5f6".as_bytes()) {
///     let record = record?;
///     statistics.add(record.game().start(), record.game().moves(), record.result());
/// }
/// assert_eq!(statistics.after(Square::D6.into()).games, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Statistics {
    /// The position under each of [`Symmetry::ALL`].
    images: [Position; 8],
    total: Results,
    by_move: BTreeMap<Move, Results>,
}

impl Statistics {
    /// No game is counted yet.
    pub fn new(position: Position) -> Self {
        let images = Symmetry::ALL.map(|by| position.transform(by));
        Self { images, total: Results::default(), by_move: BTreeMap::new() }
    }

    /// Counts the game of these `moves`, passes included, if it reaches the position.
    pub fn add(&mut self, start: Position, moves: &[Move], result: Option<StatedResult>) {
        let empties = self.images[0].empty_squares().len();
        let (mut position, mut moves) = (start, moves.iter().copied());
        while position.empty_squares().len() >= empties {
            let next = moves.next();
            if let Some(image) = self.images.iter().position(|&image| image == position) {
                self.total.add(result);
                if let Some(next) = next {
                    let row = self.row(next.transform(Symmetry::ALL[image].inverse()));
                    self.by_move.entry(row).or_default().add(result);
                }
                return;
            }
            let Some(after) = next.and_then(|next| position.play(next).ok()) else { return };
            position = after;
        }
    }

    /// The games that reached the position, also those that ended there.
    pub fn total(&self) -> Results {
        self.total
    }

    /// The legal moves, the most played first. Where the position is its own mirror image, the first
    /// of equivalent moves stands for them all.
    pub fn moves(&self) -> Vec<Move> {
        let legal = self.images[0].legal_moves();
        let mut moves: Vec<_> = legal.filter(|&legal| self.row(legal) == legal).collect();
        moves.sort_by_key(|&legal| std::cmp::Reverse(self.after(legal).games));
        moves
    }

    /// The games that went on with this move, or an equivalent one.
    pub fn after(&self, played: Move) -> Results {
        self.by_move.get(&self.row(played)).copied().unwrap_or_default()
    }

    fn row(&self, played: Move) -> Move {
        let own = Symmetry::ALL
            .into_iter()
            .zip(self.images)
            .filter(|&(_, image)| image == self.images[0]);
        own.fold(played, |first, (by, _)| first.min(played.transform(by)))
    }
}
