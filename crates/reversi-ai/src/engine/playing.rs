//! The engine as a player.

use reversi_core::{Game, Move, Position};

use super::Engine;
use crate::chance::Chance;
use crate::variety::Variety;
use crate::{Choice, Limits, Player, PlayerError, Report};

impl Engine {
    /// A search that reports only the move that [`Player::choose`] would play.
    pub(crate) fn search_to_play(
        &mut self,
        position: Position,
        limits: &Limits,
        progress: Option<&mut dyn FnMut(&Report)>,
    ) -> Report {
        let count = if self.variety.is_some() { Variety::moves_to_search(position) } else { 1 };
        let limits = limits.clone().best_moves(count);
        let report = self.run(position, &limits, progress);
        match &mut self.variety {
            Some(chance) => Variety::SEEDED_ENGINE.searched_move(report, chance),
            None => report,
        }
    }
}

impl Player for Engine {
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
        let position = game.position();
        let mut legal = position.legal_moves();
        if legal.len() <= 1 {
            return legal.next().ok_or(PlayerError::GameOver);
        }
        self.search_to_play(position, limits, None).best_move().ok_or(PlayerError::GameOver)
    }

    fn choose_with_progress(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: &mut dyn FnMut(Choice),
    ) -> Result<Choice, PlayerError> {
        let progress = &mut |report: &Report| report.choice().into_iter().for_each(&mut *progress);
        let report = self.search_to_play(game.position(), limits, Some(progress));
        report.choice().ok_or(PlayerError::GameOver)
    }

    fn new_game(&mut self) -> Result<(), PlayerError> {
        self.clear();
        Ok(())
    }

    fn reseed(&mut self, seed: u64) {
        if let Some(chance) = &mut self.variety {
            *chance = Chance::new(Some(seed));
        }
    }
}
