//! Endings of nine to eleven empty squares. The more is at stake, the more is spent on ordering.

use arrayvec::ArrayVec;
use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Bitboard, enter};

use super::cache::Cache;
use super::ordering::OrderedMoves;
use super::{MIN_LARGE_EMPTIES, Solver, Target};
use crate::engine::forecast::{Inputs, Outlook};

const ROOM: usize = 16;

/// Moves are ordered from these odds,
const MIN_ODDS_TO_ORDER: f32 = 0.125;
/// are first looked up from this [stake](Outlook::stake),
const MIN_STAKE_TO_PROBE: f32 = 10.0;
/// and are forecast from this one.
const MIN_STAKE_TO_FORECAST: f32 = 50.0;

impl<K: Kernel> Solver<'_, K> {
    #[inline(always)]
    pub(super) fn large(
        &mut self,
        board: Board,
        legal: u64,
        target: Target,
        outlook: Outlook,
    ) -> bool {
        enter!(self.kernel, {
            self.nodes += 1;
            if legal == 0 {
                return match self.kernel.legal_squares(board.pass()) {
                    0 => target.is_beaten_by(board.margin()),
                    legal => !self.beats(
                        board.pass(),
                        legal,
                        target.for_opponent(),
                        outlook.after_one_of(1),
                    ),
                };
            }
            let place = Cache::place_of(board);
            if let Some(known) = self.caches.large.probe(place, board, target) {
                return known;
            }
            let beats = if legal.is_power_of_two() || !outlook.has_odds(MIN_ODDS_TO_ORDER) {
                self.any_in_turn(board, legal, target, outlook)
            } else {
                self.any_by_price(board, legal, target, outlook)
            };
            self.caches.large.store(place, board, target, beats);
            beats
        })
    }

    #[inline(always)]
    fn any_in_turn(&mut self, board: Board, legal: u64, target: Target, outlook: Outlook) -> bool {
        let outlook = outlook.after_one_of(legal.count_ones());
        for square in Bitboard::from_bits(legal) {
            let (child, replies) = self.play(board, square);
            if !self.beats(child, replies, target.for_opponent(), outlook) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn any_by_price(&mut self, board: Board, legal: u64, target: Target, outlook: Outlook) -> bool {
        let (count, reply) = (legal.count_ones(), target.for_opponent());
        let mut moves = OrderedMoves::<ROOM>::EMPTY;
        if moves.fill_unless_secured(self.kernel, board, legal, target) {
            return true;
        }
        if outlook.has_stake(MIN_STAKE_TO_PROBE) {
            let is_large = board.empties() > MIN_LARGE_EMPTIES;
            let cache = if is_large { &self.caches.large } else { &self.caches.small };
            for slot in 0..count as usize {
                let child = moves.board(slot);
                if cache.probe(Cache::place_of(child), child, reply) == Some(false) {
                    return true;
                }
            }
        }
        let mut outlooks = [outlook.after_one_of(count); ROOM];
        if outlook.has_stake(MIN_STAKE_TO_FORECAST) {
            self.forecast_contenders(&mut moves, &mut outlooks, reply);
        }
        let mut one_failed = false;
        while let Some(slot) = moves.next() {
            let outlook = if one_failed { outlooks[slot].at_least_even() } else { outlooks[slot] };
            if !self.beats(moves.board(slot), moves.replies(slot), reply, outlook) {
                return true;
            }
            one_failed = true;
        }
        false
    }

    #[inline(always)]
    fn forecast_contenders(
        &mut self,
        moves: &mut OrderedMoves<ROOM>,
        outlooks: &mut [Outlook; ROOM],
        reply: Target,
    ) {
        let contenders = moves.contenders();
        if contenders.is_power_of_two() {
            return;
        }
        // In two rounds, the processor overlaps the work for different moves.
        let mut all_inputs = ArrayVec::<_, ROOM>::new();
        for slot in Bitboard::from_bits(contenders) {
            let (slot, child) = (slot.index() % ROOM, moves.board(slot.index()));
            let legal = [moves.replies(slot), self.kernel.legal_squares(child.pass())];
            all_inputs.push((slot, Inputs::new(self.kernel, child, legal, reply.margin())));
        }
        for (slot, inputs) in &all_inputs {
            let forecast = self.forecaster.forecast(self.kernel, inputs, None);
            moves.set_price(*slot, forecast.price());
            outlooks[slot % ROOM] = forecast.outlook();
            self.nodes += 1;
        }
    }
}
