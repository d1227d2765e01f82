//! Refereed matches between any two [`Player`]s.
//!
//! ```
//! use reversi_ai::arena::Arena;
//! use reversi_ai::classic::{AlphaBeta, Greedy, Ranked, Weights};
//!
//! let arena = Arena::new().games(20).seed(1);
//! let standing = arena.play(AlphaBeta::new(Weights::new(), 2), Ranked::new(Greedy));
//! assert!(standing.wins() > standing.losses());
//! println!("{standing}");
//! ```

mod openings;
mod played;
mod referee;
mod schedule;
mod side;
mod sprt;
mod standing;
mod statistics;

pub use openings::even_openings;
pub use played::{Fault, Forfeit, GameResult, PlayedGame};
pub use side::Side;
pub use sprt::{InvalidSprt, Sprt, Verdict};
pub use standing::Standing;

use std::sync::mpsc;
use std::thread;

use reversi_core::Game;

use crate::resources::offer_threads;
use crate::{Limits, Player, StopSignal};
use schedule::Schedule;

/// The terms of a match.
///
/// Each opening is played twice, once with each player as Black. The arena checks every move, runs
/// the clocks and makes forced passes itself. A player that fails, panics, moves illegally or runs
/// out of time [forfeits](Forfeit) that game, and the match goes on. A [`Computer`](crate::Computer)
/// uses a book only from the standard start, unless it was given one.
#[derive(Debug, Clone)]
pub struct Arena {
    games: u64,
    openings: Vec<Game>,
    seed: Option<u64>,
    limits: [Limits; 2],
    sprt: Option<Sprt>,
    signal: StopSignal,
    earlier: Vec<GameResult>,
}

impl Arena {
    /// A match of 100 games from [even openings](even_openings), without limits.
    pub fn new() -> Self {
        Self {
            games: 100,
            openings: Vec::new(),
            seed: None,
            limits: Default::default(),
            sprt: None,
            signal: StopSignal::new(),
            earlier: Vec::new(),
        }
    }

    /// Plays this many games. With an odd number, the last opening is played only once.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Starts from these openings, if there are any, and goes round again when they run out. A
    /// [seed](Self::seed) shuffles them; otherwise they are played in order.
    #[must_use]
    pub fn openings(self, openings: impl IntoIterator<Item = Game>) -> Self {
        Self { openings: openings.into_iter().collect(), ..self }
    }

    /// Fixes the openings and the players' [random choices](Player::reseed) in each game.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The limits for each move of one side. A [clock](Limits::clock) among them is the one that the
    /// side starts each game with, and the only limit that the arena itself enforces. Their stop
    /// signal is replaced by [the arena's](Self::stop_on).
    #[must_use]
    pub fn limits(mut self, side: Side, limits: Limits) -> Self {
        self.limits[side.index()] = limits;
        self
    }

    /// Starts no more games once this test has its [verdict](Standing::verdict).
    #[must_use]
    pub fn sprt(self, sprt: Sprt) -> Self {
        Self { sprt: Some(sprt), ..self }
    }

    /// Ends the match when `signal` is raised. Games in progress are dropped, uncounted.
    #[must_use]
    pub fn stop_on(self, signal: &StopSignal) -> Self {
        Self { signal: signal.clone(), ..self }
    }

    /// Counts these games of an earlier run on the same terms, and plays only the others. Generated
    /// openings are the same only under the same [seed](Self::seed).
    #[must_use]
    pub fn resume(self, earlier: Vec<GameResult>) -> Self {
        Self { earlier, ..self }
    }

    /// Plays the match on this thread.
    pub fn play(&self, first: impl Player, second: impl Player) -> Standing {
        self.play_with(first, second, |_, _| {})
    }

    /// Plays the match on this thread, and reports each game with the standing after it.
    pub fn play_with(
        &self,
        mut first: impl Player,
        mut second: impl Player,
        report: impl FnMut(&PlayedGame, &Standing),
    ) -> Standing {
        let schedule = self.schedule();
        self.tally(self.host(&schedule, [&mut first, &mut second]), &schedule, report)
    }

    /// Plays games side by side, on a thread for each pair of a first and a second player. They are
    /// reported on this thread, in the order in which they finish.
    pub fn play_side_by_side<A: Player + Send, B: Player + Send>(
        &self,
        pairs: impl IntoIterator<Item = (A, B)>,
        mut report: impl FnMut(&PlayedGame, &Standing),
    ) -> Standing {
        let (schedule, mut pairs) = (&self.schedule(), Vec::from_iter(pairs));
        let standing = thread::scope(|scope| {
            // With no buffer, the players cannot run far ahead of a verdict or a slow report.
            let (sender, finished) = mpsc::sync_channel(0);
            let jobs = pairs.iter_mut().map(|(first, second)| {
                let sender = sender.clone();
                move || {
                    self.host(schedule, [first, second])
                        .try_for_each(|game| sender.send(game).ok());
                }
            });
            offer_threads(scope, jobs);
            drop(sender);
            self.tally(finished, schedule, &mut report)
        });
        match pairs.first_mut() {
            // The system had no thread to spare.
            Some((first, second)) if standing.games() == self.earlier.len() as u64 => {
                self.tally(self.host(schedule, [first, second]), schedule, report)
            }
            _ => standing,
        }
    }

    fn schedule(&self) -> Schedule {
        let played = self.earlier.iter().map(|game| game.index).collect();
        let schedule = Schedule::new(self.games, self.openings.clone(), self.seed, played);
        if self.earlier_standing().verdict().is_some() {
            schedule.close();
        }
        schedule
    }

    fn earlier_standing(&self) -> Standing {
        let mut standing = Standing::new(self.sprt.clone());
        self.earlier.iter().for_each(|game| standing.add(game));
        standing
    }

    /// The games that one pair of players takes from the schedule, each played when asked for.
    fn host(
        &self,
        schedule: &Schedule,
        mut players: [&mut dyn Player; 2],
    ) -> impl Iterator<Item = PlayedGame> {
        let limits = self.limits.clone().map(|limits| limits.stop_on(&self.signal));
        std::iter::from_fn(move || referee::play(schedule.next()?, &mut players, &limits))
    }

    fn tally(
        &self,
        games: impl IntoIterator<Item = PlayedGame>,
        schedule: &Schedule,
        mut report: impl FnMut(&PlayedGame, &Standing),
    ) -> Standing {
        let mut standing = self.earlier_standing();
        for game in games {
            standing.add(&game.result());
            if standing.verdict().is_some() {
                schedule.close();
            }
            report(&game, &standing);
        }
        standing
    }
}

impl Default for Arena {
    fn default() -> Self {
        Self::new()
    }
}
