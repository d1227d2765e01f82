//! One player for every level.

#[cfg(feature = "engine")]
mod engine_options;
#[cfg(feature = "engine")]
mod ladder;
#[cfg(feature = "engine")]
mod openings;
mod options;
#[cfg(feature = "engine")]
mod pondering;
#[cfg(feature = "engine")]
mod searching;

#[cfg(feature = "engine")]
pub use openings::BookChoice;
pub use options::{ComputerBuilder, OptionError};

use reversi_core::{Game, Move};

use crate::chance::Chance;
use crate::{Choice, Level, Limits, Player, PlayerError};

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
/// computer.set_level(Level::Hard);
/// game.play(computer.choose(&game, &Limits::new())?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Computer {
    options: ComputerBuilder,
    chance: Chance,
    /// Built when first needed, as the simple levels do without it.
    #[cfg(feature = "engine")]
    engine: Option<crate::Engine>,
    #[cfg(feature = "engine")]
    notes: searching::GameNotes,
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
        Self {
            chance: Chance::new(options.seed),
            options,
            #[cfg(feature = "engine")]
            engine: None,
            #[cfg(feature = "engine")]
            notes: searching::GameNotes::default(),
        }
    }

    /// The level at which it plays.
    pub fn level(&self) -> Level {
        self.options.level
    }

    /// Plays at this level from the next move on.
    pub fn set_level(&mut self, level: Level) {
        self.options.level = level;
    }

    /// Changes one option, given as text as for [`ComputerBuilder::set`]. Setting `seed` restarts
    /// the random choices.
    ///
    /// # Errors
    /// If the name or the value will not do, or memory for the table is refused. No option changes then.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let options = self.options.clone().set(name, value)?;
        #[cfg(feature = "engine")]
        self.refit_engine(name, &options)?;
        if name == "seed" {
            self.chance = Chance::new(options.seed);
        }
        self.options = options;
        Ok(())
    }

    /// `limits`, [tightened by its options](ComputerBuilder::limits). These are what
    /// [`choose`](Player::choose) obeys, and what an analysis with the [engine](Self::engine) should.
    pub fn limits(&self, limits: &Limits) -> Limits {
        self.options.limits(limits)
    }

    fn decide(
        &mut self,
        game: &Game,
        limits: &Limits,
        wants_score: bool,
    ) -> Result<Choice, PlayerError> {
        let limits = self.limits(limits);
        let choice = match self.level().best_moves(game.position(), &limits) {
            Some(best) => self.chance.pick(&best).map(Choice::new),
            None => self.search(game, limits, wants_score)?,
        };
        choice.ok_or(PlayerError::GameOver)
    }

    #[cfg(not(feature = "engine"))]
    fn search(&self, _: &Game, _: Limits, _: bool) -> Result<Option<Choice>, PlayerError> {
        let level = self.level();
        Err(PlayerError::failed(format!("level {level} needs the feature `engine` of reversi-ai")))
    }
}

impl Player for Computer {
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
        self.decide(game, limits, false).map(|choice| choice.chosen)
    }

    /// Only `expert` gives a score.
    fn choose_with_progress(
        &mut self,
        game: &Game,
        limits: &Limits,
        _: &mut dyn FnMut(Choice),
    ) -> Result<Choice, PlayerError> {
        self.decide(game, limits, true)
    }

    fn new_game(&mut self) -> Result<(), PlayerError> {
        self.new_game_from(&Game::new())
    }

    #[cfg_attr(not(feature = "engine"), expect(unused_variables))]
    fn new_game_from(&mut self, opening: &Game) -> Result<(), PlayerError> {
        #[cfg(feature = "engine")]
        self.prepare_engine(opening).map_err(PlayerError::failed)?;
        Ok(())
    }

    fn reseed(&mut self, seed: u64) {
        self.chance = Chance::new(Some(seed));
        // An engine that is yet to be built takes its seed from the options.
        self.options.seed = self.options.seed.and(Some(seed));
        #[cfg(feature = "engine")]
        self.engine.iter_mut().for_each(|engine| engine.reseed(seed));
    }
}
