//! The moves that are played first, second, third or fourth: whose they are, and what they gain.
//!
//! The *mover* and the *opponent* are the sides of the board that was given. A word of all ones
//! means yes. A *verdict* is a word that is negative if the mover beats the bound. It is one more than
//! a multiple of four, so neither it nor its complement is zero, and zero can stand for an illegal move.

use super::geometry::{Across, Link, Star};
use super::vector::Vector;

/// What a move finds in its lines, and what led there.
#[derive(Clone, Copy)]
pub(super) struct Situation<const PAIRS: usize> {
    /// The discs of the side that did not make the last move.
    pub(super) others: Vector<PAIRS>,
    opponent_moved: Vector<PAIRS>,
    /// The signed bytes of a word add up to four times the discs that the mover has gained, less one
    /// disc for each move.
    gains: Vector<PAIRS>,
}

impl<const PAIRS: usize> Situation<PAIRS> {
    #[inline(always)]
    pub(super) fn first(opponents: Vector<PAIRS>) -> Self {
        Self {
            others: !opponents,
            opponent_moved: opponents.of_word(-1),
            gains: opponents.of_word(0),
        }
    }

    /// Not zero where the side that did not make the last move has one of the `runs` to flip.
    #[inline(always)]
    pub(super) fn choices(self, runs: Vector<PAIRS>) -> Vector<PAIRS> {
        runs & !self.others
    }

    /// That side plays if it has `any_choice`, and passes if not.
    #[inline(always)]
    pub(super) fn play(self, runs: Vector<PAIRS>, any_choice: Vector<PAIRS>) -> Ply<PAIRS> {
        let changes_turn = any_choice.is_positive();
        let is_opponents = self.opponent_moved ^ changes_turn;
        let flips = runs & (self.others ^ changes_turn);
        // The complement of a count is its negative, less one.
        let gains = self.gains.add_bytes(flips.count_ones_times_four() ^ is_opponents);
        Ply { opponents: self.others ^ self.opponent_moved, runs, is_opponents, flips, gains }
    }

    /// The verdicts after the fourth move, for a mover who `had` so many discs and must exceed `discs`.
    #[inline(always)]
    pub(super) fn finish(self, runs: Vector<PAIRS>, had: u32, discs: u32) -> Vector<PAIRS> {
        // A square that nobody can play goes to the winner. Only a winner exceeds 32 discs and only a
        // loser falls short of them, so the verdict is the same if the bound decides who gets it.
        let opponent_gets_it = runs.of_word(-i32::from(discs < 32));
        let as_if_played = runs.is_zero() & (self.opponent_moved ^ opponent_gets_it);
        let gains = self.play(runs, self.choices(runs).subtract_words(as_if_played)).gains;
        let needed = discs as i32 + 1 - had as i32 - 4;
        runs.of_word(4 * (needed - 1) + 1).subtract_words(gains.sum_bytes())
    }
}

/// A move in each word, which may be illegal.
#[derive(Clone, Copy)]
pub(super) struct Ply<const PAIRS: usize> {
    /// The opponent's discs before it.
    pub(super) opponents: Vector<PAIRS>,
    runs: Vector<PAIRS>,
    is_opponents: Vector<PAIRS>,
    flips: Vector<PAIRS>,
    gains: Vector<PAIRS>,
}

impl<const PAIRS: usize> Ply<PAIRS> {
    /// See [`Vector::pick`].
    #[inline(always)]
    pub(super) fn pick<const COUNT: usize>(self, groups: [usize; COUNT]) -> Ply<COUNT> {
        Ply {
            opponents: self.opponents.pick(groups),
            runs: self.runs.pick(groups),
            is_opponents: self.is_opponents.pick(groups),
            flips: self.flips.pick(groups),
            gains: self.gains.pick(groups),
        }
    }

    /// What the next move finds in lines that held these `opponents`.
    #[inline(always)]
    pub(super) fn leads_to(
        self,
        opponents: Vector<PAIRS>,
        star: Star<PAIRS>,
        link: Link<PAIRS>,
        across: Across,
    ) -> Situation<PAIRS> {
        // The player's own runs are carried too, so as not to wait for whose turn it is.
        let players = link.carry(across, star, self.runs);
        let opponent_moved = across.take(self.is_opponents);
        let others = (opponents ^ opponent_moved) & !players;
        Situation { others, opponent_moved, gains: across.take(self.gains) }
    }

    /// From the `verdicts` after the moves: negative where the player succeeds, and zero if illegal.
    #[inline(always)]
    pub(super) fn successes(self, verdicts: Vector<PAIRS>) -> Vector<PAIRS> {
        (verdicts ^ self.is_opponents).words_where_nonzero(self.flips)
    }

    /// The verdicts before the moves, from the union of each position's `successes`.
    #[inline(always)]
    pub(super) fn verdicts(self, successes: Vector<PAIRS>) -> Vector<PAIRS> {
        successes ^ self.is_opponents
    }
}
