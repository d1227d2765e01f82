//! How far a search goes, and when it must stop.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use reversi_core::{Bitboard, Game, Position, Square};

use crate::goal::{Goal, threshold};
#[cfg(feature = "engine")]
use crate::proof::Proof;

/// Asks searches to stop, from any thread. Clones share one flag, which stays raised: use a new
/// signal for the next search.
#[derive(Debug, Clone, Default)]
pub struct StopSignal {
    raised: Arc<AtomicBool>,
    hook: Option<fn() -> bool>,
}

impl StopSignal {
    /// A signal that has not been raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// A signal that also raises itself once `hook` returns true, for a host without threads. A search
    /// calls it every few hundred nodes.
    pub fn polling(hook: fn() -> bool) -> Self {
        Self { hook: Some(hook), ..Self::new() }
    }

    /// Raises the signal. A search that [watches](Limits::stop_on) it returns its best answer so far.
    pub fn stop(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been raised.
    pub fn is_stopped(&self) -> bool {
        if self.hook.is_some_and(|hook| hook()) {
            self.stop();
        }
        self.raised.load(Ordering::Relaxed)
    }
}

/// The time that the side to move has on its game clock.
///
/// | Kind of clock | Built as |
/// |---|---|
/// | sudden death | `Clock::new(left)` |
/// | increment | `Clock::new(left).with_increment(each)` |
/// | Canadian, in main time | `Clock::new(left).with_overtime(period, moves)` |
/// | Canadian in overtime, or per move | `Clock::new(left).with_moves_to_go(moves)` |
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clock {
    remaining: Duration,
    increment: Duration,
    moves_to_go: Option<NonZeroU32>,
    overtime: Option<(Duration, NonZeroU32)>,
}

impl Clock {
    /// A clock with this much time for the rest of the game.
    pub fn new(remaining: Duration) -> Self {
        Self { remaining, increment: Duration::ZERO, moves_to_go: None, overtime: None }
    }

    /// The same clock with another time left.
    #[must_use]
    pub fn with_remaining(self, remaining: Duration) -> Self {
        Self { remaining, ..self }
    }

    /// Adds this much time after each move.
    #[must_use]
    pub fn with_increment(self, increment: Duration) -> Self {
        Self { increment, ..self }
    }

    /// The remaining time has to last only this many moves (at least one); then the clock is reset.
    #[must_use]
    pub fn with_moves_to_go(self, moves: u32) -> Self {
        Self { moves_to_go: Some(at_least_one(moves)), ..self }
    }

    /// Once the remaining time is gone, there is `period` for each group of `moves` (at least one).
    #[must_use]
    pub fn with_overtime(self, period: Duration, moves: u32) -> Self {
        Self { overtime: Some((period, at_least_one(moves))), ..self }
    }

    /// The time left.
    pub fn remaining(self) -> Duration {
        self.remaining
    }

    /// The time added after each move.
    pub fn increment(self) -> Duration {
        self.increment
    }

    /// The moves that the remaining time has to last, unless that is the whole game.
    pub fn moves_to_go(self) -> Option<u32> {
        self.moves_to_go.map(NonZeroU32::get)
    }

    /// The period and the number of moves of the overtime that follows, if any.
    pub fn overtime(self) -> Option<(Duration, u32)> {
        self.overtime.map(|(period, moves)| (period, moves.get()))
    }

    /// The time divided among the moves that it has to last, with one share kept in reserve.
    fn even_share(self, position: Position) -> Duration {
        let moves = self.moves_to_go().unwrap_or(position.empty_squares().len().div_ceil(2));
        let share = |time: Duration, moves: u32| time / moves.saturating_add(1);
        let in_overtime = self.overtime().map(|(period, moves)| share(period, moves));
        share(self.remaining, moves).max(in_overtime.unwrap_or_default())
    }
}

fn at_least_one(moves: u32) -> NonZeroU32 {
    NonZeroU32::new(moves).unwrap_or(NonZeroU32::MIN)
}

/// What a search is asked for, and what it may spend. It ends at the first limit that it meets, or
/// when the position is solved.
///
/// ```
/// # use reversi_ai::{Limits, StopSignal};
/// # use std::time::Duration;
/// let signal = StopSignal::new();
/// let limits = Limits::new().depth(20).move_time(Duration::from_secs(5)).stop_on(&signal);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) move_time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) clock: Option<Clock>,
    pub(crate) signal: Option<StopSignal>,
    pub(crate) best_moves: usize,
    pub(crate) solve_from: u32,
    pub(crate) goal: Goal,
    pub(crate) only_moves: Bitboard,
    /// A solve ends with a selective pass of this many percent.
    pub(crate) enough_confidence: Option<u32>,
    pub(crate) resumes: bool,
    #[cfg(feature = "engine")]
    pub(crate) proof: Option<Proof>,
}

impl Limits {
    /// No limit is set; unless one is added, the engine thinks for about a second.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches until the position is solved, however long that takes, unless a limit is added.
    pub fn solve() -> Self {
        Self::new().depth(Game::MOST_PLIES)
    }

    /// Looks at most this many plies ahead (at least one); a forced pass is free. The score is exact
    /// only if that reaches the end of the game, as a forced wipe-out may.
    #[must_use]
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies.clamp(1, Game::MOST_PLIES)), ..self }
    }

    /// Thinks for at most this long.
    #[must_use]
    pub fn move_time(self, time: Duration) -> Self {
        Self { move_time: Some(time), ..self }
    }

    /// Stops soon after visiting this many positions.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Takes a fair share of the time on a game clock.
    #[must_use]
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Stops when `signal` is raised.
    #[must_use]
    pub fn stop_on(self, signal: &StopSignal) -> Self {
        Self { signal: Some(signal.clone()), ..self }
    }

    /// Scores the best `count` moves and not only the best one. `usize::MAX` scores them all.
    #[must_use]
    pub fn best_moves(self, count: usize) -> Self {
        Self { best_moves: count, ..self }
    }

    /// Lifts the depth limit for positions with at most this many empty squares.
    #[must_use]
    pub fn solve_from(self, empty_squares: u32) -> Self {
        Self { solve_from: empty_squares, ..self }
    }

    /// Looks this many plies ahead, but solves the position where that takes about as long, or no time
    /// that a person would notice: from `16 + plies / 2` empty squares.
    #[must_use]
    pub fn depth_or_solve(self, plies: u32) -> Self {
        self.depth(plies).solve_from(16 + plies / 2)
    }

    /// Proves only a win, a loss or a draw, which is quicker than proving the margin.
    #[must_use]
    pub fn winner_only(self) -> Self {
        Self { goal: Goal::Winner, ..self }
    }

    /// Proves only whether the margin is at least `discs`, which is quicker still. Margins are even, so
    /// for 3 or 4 the answer is [`Score::AtLeast(4)`](crate::Score::AtLeast), with a move that secures
    /// it, or [`Score::AtMost(2)`](crate::Score::AtMost). This replaces
    /// [`winner_only`](Self::winner_only), and the other way round.
    #[must_use]
    pub fn at_least(self, discs: i32) -> Self {
        Self { goal: Goal::AtLeast(threshold(discs)), ..self }
    }

    /// Lets an [`Engine`](crate::Engine) begin only with a move on one of these squares. Those that are
    /// illegal do not count, and if all are, every legal move does.
    #[must_use]
    pub fn only_moves(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { only_moves: squares.into_iter().collect(), ..self }
    }

    /// Builds on what `proof` holds, and adds to it. The search then heads straight for the exact result,
    /// even if a limit may end it first, and a limit of time or nodes waits until it has added something.
    /// One whose depth stops short of the end ignores the proof.
    #[cfg(feature = "engine")]
    #[must_use]
    pub fn keep_in(self, proof: &Proof) -> Self {
        Self { proof: Some(proof.clone()), ..self }
    }

    /// Builds on what the engine has learned. If its last search was the same one, also with this
    /// option, the search goes on from where that stopped. So a long search can be done in slices, and
    /// each report counts the nodes and the time of its own.
    #[must_use]
    pub fn resume(self) -> Self {
        Self { resumes: true, ..self }
    }

    /// How many plies a search of `position` looks ahead if no other limit ends it first: the
    /// [depth](Self::depth), or all the empty squares if it solves the position.
    pub fn plies_from(&self, position: Position) -> u32 {
        let empties = position.empty_squares().len();
        self.depth.filter(|_| empties > self.solve_from).map_or(empties, |depth| depth.min(empties))
    }

    /// The legal squares that [`only_moves`](Self::only_moves) leaves.
    pub fn squares_to_search(&self, position: Position) -> Bitboard {
        let legal = position.legal_squares();
        Some(legal & self.only_moves).filter(|chosen| !chosen.is_empty()).unwrap_or(legal)
    }

    /// For a [`Player`](crate::Player) of your own: the move time or an even share of the clock,
    /// whichever is less. `None` if neither is set.
    pub fn time_for_move(&self, position: Position) -> Option<Duration> {
        tighter(self.clock.map(|clock| clock.even_share(position)), self.move_time)
    }

    /// The limit set by [`depth`](Self::depth): from 1 to [`Game::MOST_PLIES`].
    pub fn max_depth(&self) -> Option<u32> {
        self.depth
    }

    /// The limit set by [`move_time`](Self::move_time).
    pub fn max_time(&self) -> Option<Duration> {
        self.move_time
    }

    /// The limit set by [`nodes`](Self::nodes).
    pub fn max_nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// The clock set by [`clock`](Self::clock).
    pub fn game_clock(&self) -> Option<Clock> {
        self.clock
    }

    /// Whether the signal given to [`stop_on`](Self::stop_on) has been raised.
    pub fn is_stopped(&self) -> bool {
        self.signal.as_ref().is_some_and(StopSignal::is_stopped)
    }
}

/// The lower of two limits, either of which may be unset.
pub(crate) fn tighter<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
}
