//! One player for every level.

mod ladder;
mod openings;
mod options;
mod pondering;

pub use options::{ComputerBuilder, OptionError};

use reversi_core::{Game, Move};

use crate::chance::Chance;
use crate::classic::best_moves_at;
use crate::limits::tighter;
use crate::{Choice, Engine, EngineError, Level, Limits, Player, PlayerError, Report, Score};
use pondering::Expectation;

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
    /// Since its last move, if it ponders.
    expectation: Option<Expectation>,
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
        Self { chance: Chance::new(options.engine.seed), options, engine: None, expectation: None }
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
        self.expectation = None;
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

    /// A forced move is searched only if a score is wanted, and that costs no time on a clock.
    fn decide(
        &mut self,
        game: &Game,
        limits: &Limits,
        wants_score: bool,
    ) -> Result<Choice, PlayerError> {
        let (position, known) = (game.position(), self.book_move(game, limits));
        let limits = self.limits(limits);
        if self.level() == Level::Expert {
            let is_choice = position.legal_squares().len() > 1;
            let searches = known.is_none() && (is_choice || wants_score && limits.clock.is_none());
            let report = searches.then(|| self.search_to_play(game, &limits)).transpose()?;
            self.expect(position, report.as_ref(), &limits);
            let known =
                known.map(|it| Choice::new(it.played()).with_score(Score::Estimate(it.score())));
            let forced = || position.legal_moves().next().map(Choice::new);
            let choice = known.or_else(|| report.as_ref().and_then(Report::choice)).or_else(forced);
            return choice.ok_or(PlayerError::GameOver);
        }
        let best = match (known, self.level()) {
            (Some(known), _) => vec![known.played()],
            (None, Level::Ladder(rung)) => {
                let mut chance = Chance::new(Some(self.chance.seed()));
                let engine = self.engine().map_err(PlayerError::failed)?;
                Vec::from_iter(ladder::choose(rung, position, limits, engine, &mut chance))
            }
            (None, level) => best_moves_at(level, position, &limits).unwrap_or_default(),
        };
        self.chance.pick(&best).map(Choice::new).ok_or(PlayerError::GameOver)
    }

    fn search_to_play(&mut self, game: &Game, limits: &Limits) -> Result<Report, PlayerError> {
        let limits = Limits { resumes: limits.resumes || self.options.ponders, ..limits.clone() };
        Ok(self.engine().map_err(PlayerError::failed)?.search_to_play(
            game.position(),
            &limits,
            None,
        ))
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
        self.expectation = None;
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
