//! What the reviews of many games say together.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use reversi_core::{Color, Game, Position};

use super::{Review, ReviewedMove};
use crate::Opening;

/// A third of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GamePhase {
    /// More than 40 squares are empty: moves 1 to 20.
    Opening,
    /// Moves 21 to 40.
    Midgame,
    /// At most 20 squares are empty: from move 41 on.
    Endgame,
}

impl GamePhase {
    /// In the order of play.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Midgame, Self::Endgame];

    /// The phase of the move that is played in a position.
    pub fn of(position: Position) -> Self {
        match position.empty_squares().len() {
            ..=20 => Self::Endgame,
            21..=40 => Self::Midgame,
            41.. => Self::Opening,
        }
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Midgame => "midgame",
            Self::Endgame => "endgame",
        }
    }
}

/// What some of the moves of some games cost.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Losses {
    /// The games that had such a move.
    pub games: u64,
    /// The sides that made one, of which a game has up to two.
    pub sides: u64,
    /// The moves.
    pub moves: u64,
    /// Those that are [notable](ReviewedMove::is_notable).
    pub mistakes: u64,
    /// The sum of their losses.
    pub discs: f64,
}

impl Losses {
    /// The discs that a side lost in a game, on average; 0 without games.
    pub fn per_game(self) -> f64 {
        self.discs / self.sides.max(1) as f64
    }

    fn add_game<'a>(&mut self, moves: impl IntoIterator<Item = &'a ReviewedMove>) {
        let mut has_moved = [false; 2];
        for reviewed in moves {
            has_moved[reviewed.color() as usize] = true;
            self.moves += 1;
            self.mistakes += u64::from(reviewed.is_notable());
            self.discs += reviewed.loss().discs();
        }
        self.games += u64::from(has_moved.contains(&true));
        self.sides += has_moved.into_iter().map(u64::from).sum::<u64>();
    }
}

/// A [notable](ReviewedMove::is_notable) move in one of a [`ReviewSummary`]'s games.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many games were added before its own.
    pub game: usize,
    /// The move.
    pub reviewed: ReviewedMove,
}

/// Where a player, or a whole field, loses discs.
///
/// ```
/// use reversi_ai::{Engine, GamePhase, Limits, Review, ReviewSummary};
/// use reversi_core::{Color, Game};
///
/// let (mut engine, mut summary) = (Engine::new(), ReviewSummary::new());
/// for transcript in ["f5d6c3d3c4", "f5f6e6f4g7"] {
///     let game: Game = transcript.parse()?;
///     let review = Review::new(&game, &mut engine, &Limits::new().depth(4));
///     summary.add(&game, &review, Some(Color::Black));
/// }
/// assert_eq!(summary.in_phase(GamePhase::Opening).moves, 6);
/// assert_eq!(summary.worst()[0].reviewed.square().to_string(), "g7");
/// # Ok::<(), reversi_core::ParseGameError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct ReviewSummary {
    total: Losses,
    by_game: Vec<Losses>,
    by_phase: [Losses; 3],
    by_color: [Losses; 2],
    by_opening: BTreeMap<Option<&'static str>, Losses>,
    mistakes: Vec<Mistake>,
}

impl ReviewSummary {
    /// A summary of no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts the moves of one side of a game, or else of both.
    pub fn add(&mut self, game: &Game, review: &Review, color: Option<Color>) {
        let moves =
            review.moves().iter().filter(|it| color.is_none_or(|color| it.color() == color));
        let mistake =
            |it: &ReviewedMove| Mistake { game: self.by_game.len(), reviewed: it.clone() };
        self.mistakes.extend(moves.clone().filter(|it| it.is_notable()).map(mistake));
        for (phase, losses) in GamePhase::ALL.into_iter().zip(&mut self.by_phase) {
            losses.add_game(moves.clone().filter(|it| GamePhase::of(it.position()) == phase));
        }
        for (color, losses) in Color::ALL.into_iter().zip(&mut self.by_color) {
            losses.add_game(moves.clone().filter(|it| it.color() == color));
        }
        let opening = Opening::of(game).map(Opening::name);
        self.by_opening.entry(opening).or_default().add_game(moves.clone());
        self.total.add_game(moves.clone());
        let mut own = Losses::default();
        own.add_game(moves);
        self.by_game.push(own);
    }

    /// Of all the moves that were counted.
    pub fn total(&self) -> Losses {
        self.total
    }

    /// Of each game, in the order in which they were added.
    pub fn by_game(&self) -> &[Losses] {
        &self.by_game
    }

    /// Of the moves in one phase.
    pub fn in_phase(&self, phase: GamePhase) -> Losses {
        self.by_phase[phase as usize]
    }

    /// Of one colour's moves.
    pub fn as_color(&self, color: Color) -> Losses {
        self.by_color[color as usize]
    }

    /// Of the whole games that had each [opening](Opening::of), or no named one. The most played come
    /// first, and of those the costliest.
    pub fn by_opening(&self) -> Vec<(Option<&'static str>, Losses)> {
        let played = self.by_opening.iter().filter(|(_, losses)| losses.games > 0);
        let mut openings: Vec<_> = played.map(|(&name, &losses)| (name, losses)).collect();
        openings.sort_by(|(_, one), (_, other)| {
            other.games.cmp(&one.games).then(other.discs.total_cmp(&one.discs))
        });
        openings
    }

    /// Every mistake, the costliest first.
    pub fn worst(&self) -> Vec<&Mistake> {
        let mut worst: Vec<_> = self.mistakes.iter().collect();
        worst.sort_by(|one, other| {
            other.reviewed.loss().discs().total_cmp(&one.reviewed.loss().discs())
        });
        worst
    }

    /// The mistakes in each position that has more than one, under all symmetries and move orders. The
    /// commonest come first, and of those the earliest in the game.
    pub fn repeated(&self) -> Vec<Vec<&Mistake>> {
        let mut by_position = BTreeMap::<_, Vec<_>>::new();
        for mistake in &self.mistakes {
            by_position.entry(mistake.reviewed.position().canonical().0).or_default().push(mistake);
        }
        let mut repeated: Vec<_> = by_position.into_values().filter(|it| it.len() > 1).collect();
        repeated.sort_by_key(|same| (Reverse(same.len()), same[0].reviewed.number()));
        repeated
    }
}
