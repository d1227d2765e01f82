//! What is known of the moves in one position: from a book, by name, and from any number of games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use reversi_core::{Color, GameResult, Move, Position, Symmetry};

use super::Opening;
use crate::{Book, Estimate};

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
    /// The games that `color` won.
    pub fn wins(self, color: Color) -> u64 {
        if color == Color::Black { self.black_wins } else { self.white_wins }
    }

    fn add(&mut self, result: Option<GameResult>) {
        self.games += 1;
        match result {
            Some(GameResult::Win(Color::Black)) => self.black_wins += 1,
            Some(GameResult::Win(Color::White)) => self.white_wins += 1,
            Some(GameResult::Draw) => self.draws += 1,
            None => {}
        }
    }
}

/// A row of an [`Explorer`]'s table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExploredMove {
    /// Where the position is its own mirror image, the first of equivalent moves stands for them all.
    pub played: Move,
    /// The games that went on with it.
    pub results: Results,
    /// What the book takes it to be worth to the side that plays it.
    pub score: Option<Estimate>,
    /// The opening that it makes.
    pub opening: Option<&'static Opening>,
}

/// Counts the games that reach a position, under all symmetries and move orders, by their next move.
///
/// ```
/// use reversi_ai::{Book, Explorer};
/// use reversi_core::{Game, Square};
///
/// let mut explorer = Explorer::new("f5".parse::<Game>()?.position());
/// for transcript in ["f5d6", "c4e3", "f5f6"] {
///     let game: Game = transcript.parse()?;
///     explorer.add(game.start(), game.moves(), game.outcome().map(Into::into));
/// }
/// let most_played = explorer.table(&Book::built_in())[0];
/// assert_eq!((most_played.played, most_played.results.games), (Square::D6.into(), 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Explorer {
    /// The position under each of [`Symmetry::ALL`].
    images: [Position; 8],
    total: Results,
    by_move: BTreeMap<Move, Results>,
}

impl Explorer {
    /// No game is counted yet.
    pub fn new(position: Position) -> Self {
        let images = Symmetry::ALL.map(|by| position.transform(by));
        Self { images, total: Results::default(), by_move: BTreeMap::new() }
    }

    /// Counts the game of these `moves`, passes included, if it reaches the position.
    pub fn add(&mut self, start: Position, moves: &[Move], result: Option<GameResult>) {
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

    /// The legal moves: the most played first, and of those the best by `book`.
    pub fn table(&self, book: &Book) -> Vec<ExploredMove> {
        let (position, known) = (self.images[0], book.moves(self.images[0]));
        let explore = |(played, next)| ExploredMove {
            played,
            results: self.by_move.get(&played).copied().unwrap_or_default(),
            score: known.iter().find(|known| known.played() == played).map(|known| known.score()),
            opening: Opening::at(next),
        };
        let distinct = position.successors().filter(|&(played, _)| self.row(played) == played);
        let mut table: Vec<_> = distinct.map(explore).collect();
        table.sort_by_key(|row| Reverse((row.results.games, row.score)));
        table
    }

    fn row(&self, played: Move) -> Move {
        let own = Symmetry::ALL
            .into_iter()
            .zip(self.images)
            .filter(|&(_, image)| image == self.images[0]);
        own.fold(played, |first, (by, _)| first.min(played.transform(by)))
    }
}
