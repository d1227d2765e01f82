//! Tells one game wrapped over several lines from a list of games.

use reversi_core::{Color, Move, Position};

use super::board::Discs;
use super::moves::{Likeness, MoveLine};
use super::remark::Remarks;
use crate::error::ReadError;
use crate::{Record, StatedResult, replay};

/// A damaged line that opens with this many legal moves is a game of its own, not a lucky tail.
const CONVINCING_OPENING: usize = 4;

/// A game that the next line may continue.
pub(crate) struct OpenGame {
    pub(crate) record: Record,
    error: Option<ReadError>,
    /// Counted on after an error, to tell where the damaged game must end.
    discs: usize,
    lines_of_moves: usize,
    /// Whether a title or a result has come since the last move.
    is_set_apart: bool,
    /// What has been said of the side to move, above the board or in it.
    caption: Remarks,
    /// What has been said of it since.
    postscript: Remarks,
}

impl OpenGame {
    pub(crate) fn new(record: Record, caption: Remarks) -> Self {
        let discs = (!record.position().empty_squares()).len() as usize;
        let lines_of_moves = usize::from(!record.game.moves().is_empty());
        let postscript = Remarks::default();
        Self {
            record,
            error: None,
            discs,
            lines_of_moves,
            is_set_apart: false,
            caption,
            postscript,
        }
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.lines_of_moves > 0
    }

    /// Whether a later remark could still settle the side to move.
    pub(crate) fn is_turn_open(&self) -> bool {
        !self.has_moves() && self.caption.and(self.postscript).stated.is_none()
    }

    /// Takes in a remark below the board, unless it is more likely the caption of the next one.
    pub(crate) fn hear(&mut self, remarks: Remarks, follows_gap: bool) -> bool {
        let has_caption = self.caption.turn().is_some();
        let is_ours = match remarks.stated {
            Some(_) => !(has_caption && follows_gap),
            None => !(has_caption || follows_gap),
        };
        if !(is_ours && self.is_turn_open()) {
            return false;
        }
        self.postscript = self.postscript.and(remarks);
        let turn = self.postscript.and(self.caption).turn().unwrap_or(Color::Black);
        self.record.game = Discs::from(self.record.position()).with_turn(turn).into();
        true
    }

    pub(crate) fn is_wrapped(&self) -> bool {
        self.lines_of_moves > 1
    }

    pub(crate) fn is_over(&self) -> bool {
        self.error.is_none() && self.record.position().outcome().is_some()
    }

    /// Whether `line` belongs to this game, for better or worse. `is_in_list` tells that the game
    /// before took a single line.
    pub(crate) fn is_continued_by(&self, line: &MoveLine, is_in_list: bool) -> bool {
        let is_listed = is_in_list && !self.is_wrapped();
        let moves = &line.moves;
        let as_new_game = || replay::reach(Position::START, moves);
        if self.error.is_some() {
            let has_room = self.discs + placements(moves) <= 64;
            let is_new_game = as_new_game() >= moves.len().clamp(2, CONVINCING_OPENING);
            return has_room && !is_listed && !is_new_game;
        }
        let as_sequel = replay::reach(self.record.position(), moves);
        let may_go_on = self.lines_of_moves > 0 && !self.is_over();
        if line.likeness == Likeness::Doubtful {
            let is_lone_slip = moves.is_empty() && !line.has_words() && may_go_on;
            return is_lone_slip || (!moves.is_empty() && as_sequel == moves.len());
        }
        let is_set_apart = self.is_set_apart || line.has_words();
        if may_go_on && is_set_apart && as_new_game() == moves.len().max(1) {
            return false;
        }
        if as_sequel > 0 {
            return as_sequel == moves.len() || (!is_listed && as_sequel >= as_new_game());
        }
        // Illegal either way: blame this game only if it looks as if it should go on.
        may_go_on && !is_listed && as_new_game() == 0
    }

    pub(crate) fn extend(&mut self, line: &MoveLine, number: u64) {
        self.discs += placements(&line.moves);
        self.lines_of_moves += 1;
        self.record.stated_result = line.result;
        self.is_set_apart = line.result.is_some();
        if self.error.is_none() {
            self.error = line.play(&mut self.record.game).err().map(|fault| fault.at(number));
        }
    }

    /// Notes a line without moves, which makes a new game likelier than a sequel.
    pub(crate) fn interrupt(&mut self, result: Option<StatedResult>) {
        self.is_set_apart = true;
        self.record.stated_result = result.or(self.record.stated_result);
    }

    pub(crate) fn close(self) -> Result<Record, ReadError> {
        self.error.map_or(Ok(self.record), Err)
    }
}

fn placements(moves: &[Move]) -> usize {
    moves.iter().filter_map(|played| played.square()).count()
}
