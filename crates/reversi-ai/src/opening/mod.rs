//! The names of openings.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use reversi_core::{Game, Position};

static ALL: LazyLock<Vec<Opening>> = LazyLock::new(|| {
    let lines = include_str!("names.txt").lines().filter(|line| !line.starts_with('#'));
    let read = |line: &'static str| {
        let (name, moves) = line.split_once('\t')?;
        Some(Opening { name, game: moves.parse().ok()? })
    };
    lines.map(|line| read(line).expect("each line has a name and legal moves")).collect()
});

static BY_POSITION: LazyLock<BTreeMap<Position, &Opening>> = LazyLock::new(|| {
    ALL.iter().map(|opening| (opening.game.position().canonical().0, opening)).collect()
});

/// An opening that players have a name for. It is known by its position, under all symmetries and
/// move orders.
///
/// ```
/// # use reversi_ai::Opening;
/// let opening = Opening::of(&"c4e3f6e6f5c5".parse()?);
/// assert_eq!(opening.map(Opening::name), Some("Tiger"));
/// # Ok::<(), reversi_core::ParseGameError>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    name: &'static str,
    game: Game,
}

impl Opening {
    /// Every named opening.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The opening that ends in this very position.
    pub fn at(position: Position) -> Option<&'static Self> {
        BY_POSITION.get(&position.canonical().0).copied()
    }

    /// The last named opening that a game has reached.
    pub fn of(game: &Game) -> Option<&'static Self> {
        let earlier = game.history().rev().map(|(before, _)| before);
        [game.position()].into_iter().chain(earlier).find_map(Self::at)
    }

    /// The usual English name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The usual moves, from f5.
    pub fn game(&self) -> &Game {
        &self.game
    }
}
