//! The names of openings.

#[cfg(feature = "engine")]
mod explorer;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use reversi_core::{Game, Position};

#[cfg(feature = "engine")]
pub use explorer::{ExploredMove, Explorer, Results};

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

    /// The opening of this name. Case, punctuation and a final "Opening" do not matter.
    ///
    /// ```
    /// # use reversi_ai::Opening;
    /// assert_eq!(Opening::named("rose bill").map(Opening::name), Some("Rose-Bill"));
    /// assert_eq!(Opening::named("perpendicular").unwrap().game().transcript(), "f5d6");
    /// ```
    pub fn named(name: &str) -> Option<&'static Self> {
        let key = |name: &str| {
            let letters = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
            letters.trim_end_matches("opening").to_owned()
        };
        let wanted = key(name);
        ALL.iter().find(|opening| key(opening.name) == wanted)
    }

    /// The opening that ends in this very position.
    pub fn at(position: Position) -> Option<&'static Self> {
        BY_POSITION.get(&position.canonical().0).copied()
    }

    /// The last named opening that a game has reached.
    pub fn of(game: &Game) -> Option<&'static Self> {
        game.positions().rev().find_map(Self::at)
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
