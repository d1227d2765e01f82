//! A game in plain text, and which of the lines below belong to it.

use reversi_core::{Color, Move, Position, Square};

use super::board::Discs;
use super::list::{Evidence, end_of};
use super::moves::{Likeness, MoveLine};
use super::remark::Remarks;
use crate::error::ReadError;
use crate::{Doubt, Record, StatedResult, replay};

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
    /// What is in doubt if the game began with a board and nothing is said of its side.
    without_side: Option<Doubt>,
    /// Whether blank lines stand between its lines of moves.
    pub(crate) is_spaced_out: bool,
}

/// How a line of moves stands to the game above it.
pub(crate) enum Relation {
    Sequel,
    NewGame,
    /// All of it is legal both ways, and ends in these positions.
    Either {
        joined: Position,
        apart: Position,
    },
}

impl OpenGame {
    pub(crate) fn new(record: Record) -> Self {
        Self {
            discs: (!record.position().empty_squares()).len() as usize,
            lines_of_moves: usize::from(!record.game().moves().is_empty()),
            record,
            error: None,
            is_set_apart: false,
            caption: Remarks::default(),
            postscript: Remarks::default(),
            without_side: None,
            is_spaced_out: false,
        }
    }

    pub(crate) fn from_board(record: Record, caption: Remarks, without_side: Doubt) -> Self {
        Self { caption, without_side: Some(without_side), ..Self::new(record) }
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
        *self.record.game_mut() = Discs::from(self.record.position()).with_turn(turn).into();
        true
    }

    pub(crate) fn is_wrapped(&self) -> bool {
        self.lines_of_moves > 1
    }

    pub(crate) fn lines_of_moves(&self) -> usize {
        self.lines_of_moves
    }

    pub(crate) fn is_over(&self) -> bool {
        self.error.is_none() && self.record.position().outcome().is_some()
    }

    /// `is_in_list` tells that the game before took a single line.
    pub(crate) fn relation(&self, line: &MoveLine, is_in_list: bool) -> Relation {
        if !self.is_continued_by(line, is_in_list) {
            return Relation::NewGame;
        }
        let is_open = self.error.is_none() && self.has_moves();
        let apart = end_of(Position::START, &line.moves).filter(|_| is_open);
        let ends =
            apart.and_then(|apart| Some((end_of(self.record.position(), &line.moves)?, apart)));
        ends.map_or(Relation::Sequel, |(joined, apart)| Relation::Either { joined, apart })
    }

    /// Whether a line that is legal either way continues this game, unless nothing tells.
    pub(crate) fn decide(
        &self,
        line: &MoveLine,
        evidence: Evidence,
        follows_gap: bool,
    ) -> Option<bool> {
        match evidence {
            Evidence::Sequel => Some(true),
            Evidence::NewGame => Some(false),
            _ if self.is_wrapped() => Some(self.is_spaced_out || !follows_gap),
            Evidence::Listed => Some(false),
            Evidence::Wrapped => Some(true),
            Evidence::None => line.is_numbered_pair.then_some(true),
        }
    }

    /// Whether `line` may belong to this game, for better or worse.
    fn is_continued_by(&self, line: &MoveLine, is_in_list: bool) -> bool {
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
            self.error = line.play(&mut self.record.main_line).err().map(|fault| fault.at(number));
        }
        let is_legal =
            |square: &Square| end_of(self.record.position(), &[(*square).into()]).is_some();
        if let Some(square) = line.square_in_remark.filter(is_legal) {
            self.record.doubt(Doubt::SquareInRemark(square));
        }
    }

    /// Notes a line without moves, which makes a new game likelier than a sequel.
    pub(crate) fn interrupt(&mut self, result: Option<StatedResult>) {
        self.is_set_apart = true;
        self.record.stated_result = result.or(self.record.stated_result);
    }

    pub(crate) fn close(mut self) -> Result<Record, ReadError> {
        let remarks = self.postscript.and(self.caption);
        if let (Some(doubt), None) = (self.without_side, remarks.stated) {
            // Moves that only one side can make tell whose turn it was.
            let (start, moves) = (self.record.game().start(), self.record.game().moves());
            let other = Discs::from(start).with_turn(start.turn().opponent());
            if replay::reach(other, moves) == moves.len() {
                self.record.doubt(remarks.turn().map_or(doubt, Doubt::SideFromRemark));
            }
        }
        self.error.map_or(Ok(self.record), Err)
    }
}

fn placements(moves: &[Move]) -> usize {
    moves.iter().filter_map(|played| played.square()).count()
}
