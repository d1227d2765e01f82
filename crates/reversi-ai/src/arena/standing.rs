//! The result of a match, or its state so far.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::hash::BuildHasher;
use std::time::Duration;

use super::statistics::{Pairs, elo_of};
use super::{GameResult, Side, Sprt, Verdict};

/// A normal variable lies within this many standard deviations 95% of the time.
const DEVIATIONS_FOR_95_PERCENT: f64 = 1.96;

/// The result of a match, or its state so far, from the first side's point of view.
#[derive(Debug, Clone, Default)]
pub struct Standing {
    wins: u64,
    draws: u64,
    losses: u64,
    forfeits: [u64; 2],
    total_margin: i64,
    thinking_times: [Duration; 2],
    pairs: Pairs,
    /// For each pair of which only one game has finished: its half points, and whether it was a repeat.
    unpaired: HashMap<u64, (usize, bool)>,
    /// Hashes of the games that were played out, each with the side that had Black.
    seen: HashSet<(u64, bool)>,
    repeats: u64,
    sprt: Option<Sprt>,
    verdict: Option<Verdict>,
}

impl Standing {
    pub(super) fn new(sprt: Option<Sprt>) -> Self {
        Self { sprt, ..Self::default() }
    }

    pub(super) fn add(&mut self, game: &GameResult) {
        let (count, half_points) = match game.winner {
            Some(Side::First) => (&mut self.wins, 2),
            None => (&mut self.draws, 1),
            Some(Side::Second) => (&mut self.losses, 0),
        };
        *count += 1;
        self.total_margin += i64::from(game.margin.unwrap_or(0));
        if let (Some(winner), None) = (game.winner, game.margin) {
            self.forfeits[winner.opponent().index()] += 1;
        }
        for side in Side::ALL {
            self.thinking_times[side.index()] += game.thinking_times[side.index()];
        }

        let moves = self.seen.hasher().hash_one(&game.game);
        let is_repeat =
            game.margin.is_some() && !self.seen.insert((moves, game.index.is_multiple_of(2)));
        self.repeats += u64::from(is_repeat);

        let pair = game.index / 2;
        match self.unpaired.remove(&pair) {
            None => _ = self.unpaired.insert(pair, (half_points, is_repeat)),
            Some((_, true)) if is_repeat => {}
            Some((earlier, _)) => {
                self.pairs.add(earlier + half_points);
                self.verdict = self.verdict.or_else(|| self.sprt.as_ref()?.verdict(&self.pairs));
            }
        }
    }

    /// The games finished, forfeits included.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The games that the first side won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// The games drawn.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// The games that the first side lost.
    pub fn losses(&self) -> u64 {
        self.losses
    }

    /// The games that repeated an earlier one move for move, with the same colours, as those of players
    /// without chance do once the openings run out. A pair of them is no new evidence, so the error
    /// bar and the test leave it out.
    pub fn repeats(&self) -> u64 {
        self.repeats
    }

    /// The games that a side lost by forfeit.
    pub fn forfeits(&self, side: Side) -> u64 {
        self.forfeits[side.index()]
    }

    /// The first side's share of the points, from 0 to 1; a half before any game.
    pub fn score(&self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => (self.wins as f64 + self.draws as f64 / 2.0) / games as f64,
        }
    }

    /// The first side's lead in Elo. To keep it finite, a clean sweep counts as if one game had
    /// been drawn.
    pub fn elo(&self) -> f64 {
        self.finite_elo(self.score())
    }

    /// The error bar of [`elo`](Self::elo): half the width of its 95% confidence interval. It takes
    /// a finished pair of games to have one.
    pub fn elo_error(&self) -> Option<f64> {
        let pairs = self.pairs.count();
        (pairs > 0.0).then(|| {
            let spread = DEVIATIONS_FOR_95_PERCENT * (self.pairs.variance() / pairs).sqrt();
            let above = self.finite_elo(self.score() + spread) - self.elo();
            let below = self.elo() - self.finite_elo(self.score() - spread);
            // Near a clean sweep the outer half is cut short, and the inner one stands in for it.
            above.midpoint(below).max(if self.score() > 0.5 { below } else { above })
        })
    }

    fn finite_elo(&self, score: f64) -> f64 {
        let one_draw = 0.5 / self.games().max(1) as f64;
        elo_of(score.clamp(one_draw, 1.0 - one_draw))
    }

    /// The first side's mean tournament margin, over the games that were played out, if any were.
    pub fn mean_margin(&self) -> Option<f64> {
        let played_out = self.games() - self.forfeits.iter().sum::<u64>();
        (played_out > 0).then(|| self.total_margin as f64 / played_out as f64)
    }

    /// The time that a side took over its moves in all games.
    pub fn thinking_time(&self, side: Side) -> Duration {
        self.thinking_times[side.index()]
    }

    /// The evidence for the [test's](super::Arena::sprt) upper Elo over its lower, if there is a test.
    pub fn log_likelihood_ratio(&self) -> Option<f64> {
        self.sprt.as_ref().map(|sprt| sprt.log_likelihood_ratio(&self.pairs))
    }

    /// The test's verdict, once it has one. Games that finish afterwards do not change it.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }
}

/// Writes wins, draws, losses, score and Elo: `+61 =3 -36, 62.5%, Elo +89 ± 67`, and then any repeats.
impl FromIterator<GameResult> for Standing {
    fn from_iter<I: IntoIterator<Item = GameResult>>(games: I) -> Self {
        let mut standing = Self::default();
        games.into_iter().for_each(|game| standing.add(&game));
        standing
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses, .. } = self;
        let (percent, elo) = (100.0 * self.score(), self.elo());
        write!(formatter, "+{wins} ={draws} -{losses}, {percent:.1}%, Elo {elo:+.0}")?;
        self.elo_error().map_or(Ok(()), |error| write!(formatter, " ± {error:.0}"))?;
        match self.repeats {
            0 => Ok(()),
            repeats => write!(formatter, " ({repeats} of {} games are repeats)", self.games()),
        }
    }
}
