//! The levels that play with the engine: the ladder and `expert`.

use reversi_core::{Game, Position};

use super::pondering::Expectation;
use super::{Computer, ComputerBuilder, ladder};
use crate::chance::Chance;
use crate::{Choice, Engine, EngineError, Level, Limits, PlayerError, Report, Score};

/// What a computer keeps in mind during one game.
#[derive(Debug, Default)]
pub(super) struct GameNotes {
    /// Whether an arena has dealt it an opening.
    pub(super) is_dealt: bool,
    /// Since its last move, if it ponders.
    pub(super) expectation: Option<Expectation>,
}

impl Computer {
    /// The full engine with these options, for analysis at any level.
    ///
    /// # Errors
    /// If memory for the table is refused.
    pub fn engine(&mut self) -> Result<&mut Engine, EngineError> {
        let engine = self.engine.take().map_or_else(|| self.options.engine().build(), Ok)?;
        Ok(self.engine.insert(engine))
    }

    /// Follows a change of the option `name`.
    pub(super) fn refit_engine(
        &mut self,
        name: &str,
        options: &ComputerBuilder,
    ) -> Result<(), EngineError> {
        self.notes.expectation = None;
        if matches!(name, "hash" | "threads" | "seed" | "backend") {
            self.engine = None;
        }
        // Only trying tells whether the memory is there.
        if name == "hash" {
            self.engine = Some(options.engine().build()?);
        }
        Ok(())
    }

    pub(super) fn prepare_engine(&mut self, opening: &Game) -> Result<(), EngineError> {
        if matches!(self.level(), Level::Ladder(_) | Level::Expert) {
            self.engine()?;
        }
        self.engine.iter_mut().for_each(Engine::clear);
        self.notes =
            GameNotes { is_dealt: opening.position() != Position::START, expectation: None };
        Ok(())
    }

    /// `None` if the game is over. A forced move is searched only if a score is wanted, and that costs
    /// no time on a clock.
    pub(super) fn search(
        &mut self,
        game: &Game,
        limits: Limits,
        wants_score: bool,
    ) -> Result<Option<Choice>, PlayerError> {
        let (position, known) = (game.position(), self.book_move(game, &limits));
        if let Level::Ladder(rung) = self.level() {
            if let Some(known) = known {
                return Ok(Some(Choice::new(known.played())));
            }
            let mut chance = Chance::new(Some(self.chance.seed()));
            let engine = self.engine().map_err(PlayerError::failed)?;
            return Ok(ladder::choose(rung, position, limits, engine, &mut chance).map(Choice::new));
        }
        let limits = if self.options.ponder { limits.resume() } else { limits };
        let is_choice = position.legal_squares().len() > 1;
        let searches = known.is_none() && (is_choice || wants_score && limits.clock.is_none());
        let engine = searches.then(|| self.engine()).transpose().map_err(PlayerError::failed)?;
        let report = engine.map(|engine| engine.search_to_play(position, &limits, None));

        let known =
            known.map(|it| Choice::new(it.played()).with_score(Score::Estimate(it.score())));
        let forced = || position.legal_moves().next().map(Choice::new);
        let choice = known.or_else(|| report.as_ref().and_then(Report::choice)).or_else(forced);
        let reply = report.and_then(|report| report.line().get(1).copied());
        let expect = |choice: Choice| Expectation::new(position, choice.chosen, reply, &limits);
        self.notes.expectation = choice.filter(|_| self.options.ponder).and_then(expect);
        Ok(choice)
    }
}
