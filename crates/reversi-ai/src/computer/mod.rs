//! One player for every level.

mod ladder;
mod options;

pub use options::{ComputerBuilder, OptionError};

use reversi_core::{Game, Move, Position};

use crate::chance::Chance;
use crate::classic::{
    AlphaBeta, DiscDifference, Greedy, Heuristic, Indifferent, Minimax, Ranked, Weights,
};
use crate::limits::tighter;
use crate::{Engine, EngineError, Level, Limits, Player, PlayerError};

const MINIMAX_DEPTH: u32 = 4;
const MEDIUM_DEPTH: u32 = 3;

/// A computer opponent: a [`Level`] with its options.
///
/// ```
/// use reversi_ai::{Computer, Level, Limits, Player};
/// use reversi_core::Game;
///
/// let mut computer = Computer::builder().level(Level::Medium).seed(7).build()?;
/// let mut game = Game::new();
/// game.play(computer.choose(&game, &Limits::new())?)?;
///
/// computer.set("level", "hard")?;
/// game.play(computer.choose(&game, &Limits::new())?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Computer {
    options: ComputerBuilder,
    chance: Chance,
    /// Built when first needed, as the simple levels do without it.
    engine: Option<Engine>,
}

impl Computer {
    /// A computer at this level, with default options.
    pub fn new(level: Level) -> Self {
        Self::from_checked(Self::builder().level(level))
    }

    /// The default options: the level `expert` on one thread, without limits or a seed.
    pub fn builder() -> ComputerBuilder {
        ComputerBuilder::default()
    }

    fn from_checked(options: ComputerBuilder) -> Self {
        Self { chance: Chance::new(options.engine.seed), options, engine: None }
    }

    /// The level at which it plays.
    pub fn level(&self) -> Level {
        self.options.level
    }

    /// Changes one option, given as text as for [`ComputerBuilder::set`]. Setting `seed` restarts
    /// the random choices.
    ///
    /// # Errors
    /// If the name or the value will not do, or memory for the table is refused. Nothing changes then.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let options = self.options.clone().set(name, value)?;
        match name {
            // Only trying tells whether the memory is there.
            "hash" => self.engine = Some(options.engine().build()?),
            "threads" | "seed" | "backend" => self.engine = None,
            _ => {}
        }
        if name == "seed" {
            self.chance = Chance::new(options.engine.seed);
        }
        self.options = options;
        Ok(())
    }

    /// `limits`, tightened by the depth, move time and nodes among the options. These are what
    /// [`choose`](Player::choose) obeys, and what an analysis with the [engine](Self::engine) should.
    pub fn limits(&self, limits: &Limits) -> Limits {
        Limits {
            depth: tighter(limits.depth, self.options.depth),
            move_time: tighter(limits.move_time, self.options.move_time),
            nodes: tighter(limits.nodes, self.options.nodes),
            ..limits.clone()
        }
    }

    /// The full engine with these options, for analysis at any level.
    ///
    /// # Errors
    /// If memory for the table is refused.
    pub fn engine(&mut self) -> Result<&mut Engine, EngineError> {
        let engine = self.engine.take().map_or_else(|| self.options.engine().build(), Ok)?;
        Ok(self.engine.insert(engine))
    }
}

impl Player for Computer {
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
        let (position, limits) = (game.position(), self.limits(limits));
        let best = match self.level() {
            Level::Random => Ranked::new(Indifferent).best_moves(position),
            Level::Easy => Ranked::new(Greedy).best_moves(position),
            Level::Heuristic => Ranked::new(Heuristic).best_moves(position),
            Level::Minimax => {
                Minimax::new(DiscDifference, MINIMAX_DEPTH).best_moves(position, &limits)
            }
            Level::Medium => weighted_best(position, MEDIUM_DEPTH, limits),
            Level::Hard => weighted_best(position, hard_depth(position), limits),
            Level::Ladder(rung) => {
                let mut chance = Chance::new(Some(self.chance.seed()));
                let engine = self.engine().map_err(PlayerError::failed)?;
                Vec::from_iter(ladder::choose(rung, position, limits, engine, &mut chance))
            }
            Level::Expert => {
                return self.engine().map_err(PlayerError::failed)?.choose(game, &limits);
            }
        };
        self.chance.pick(&best).ok_or(PlayerError::GameOver)
    }

    fn new_game(&mut self) -> Result<(), PlayerError> {
        if matches!(self.level(), Level::Ladder(_) | Level::Expert) {
            self.engine().map_err(PlayerError::failed)?;
        }
        self.engine.as_mut().map_or(Ok(()), Engine::new_game)
    }

    fn reseed(&mut self, seed: u64) {
        self.chance = Chance::new(Some(seed));
        // An engine that is yet to be built takes its seed from the options.
        self.options.engine.seed = self.options.engine.seed.and(Some(seed));
        self.engine.iter_mut().for_each(|engine| engine.reseed(seed));
    }
}

/// A depth limit can make these levels shallower, but never deeper than their name promises.
fn weighted_best(position: Position, depth: u32, limits: Limits) -> Vec<Move> {
    let limits = Limits { depth: tighter(limits.depth, Some(depth)), ..limits };
    AlphaBeta::new(Weights::new(), depth).best_moves(position, &limits)
}

/// Moves get fewer as the board fills, which pays for the extra plies.
fn hard_depth(position: Position) -> u32 {
    match position.empty_squares().len() {
        empties @ ..=12 => empties,
        13..=20 => 6,
        21..=32 => 5,
        _ => 4,
    }
}
