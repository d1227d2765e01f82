//! The arithmetic of a plan: what trying to prove something takes, and how likely it is to succeed.

use crate::engine::forecast::Forecast;

/// Only a known failure is less likely than this.
const LEAST_CHANCE: f32 = 1e-9;

/// Further moves are left out of account once the chance of needing them is below this.
const NEGLIGIBLE: f32 = 0.01;

/// The forecast keeps this share of a say beside a look ahead, which has errors of its own.
const FORECAST_SHARE: f32 = 0.25;

/// As the side that is to beat the bound sees it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Prospect {
    /// Expected, whether it succeeds or not.
    pub(super) nodes: f32,
    pub(super) chance: f32,
}

impl Prospect {
    pub(super) const PROVEN: Self = Self { nodes: 1.0, chance: 1.0 };
    const REFUTED: Self = Self { nodes: 1.0, chance: 1e-30 };

    #[inline(always)]
    pub(super) fn known(succeeds: bool) -> Self {
        if succeeds { Self::PROVEN } else { Self::REFUTED }
    }

    /// Of a move that got no forecast. It is dearer than any that did, and the more so the higher its
    /// `rank`, but cheaper than a known failure.
    #[inline(always)]
    pub(super) fn last_resort(rank: u32) -> Self {
        Self { nodes: (1 + rank) as f32 * 1e6, chance: 1e-8 }
    }

    /// Of a move, given the forecast for the other side after it.
    #[inline(always)]
    pub(super) fn of_move(forecast: Forecast) -> Self {
        let chance = (1.0 / (1.0 + forecast.odds())).max(LEAST_CHANCE);
        Self { nodes: forecast.price() * chance, chance }
    }

    /// See [`Forecast::price`].
    #[inline(always)]
    pub(super) fn price(self) -> f32 {
        self.nodes / self.chance
    }

    #[inline(always)]
    pub(super) fn is_refuted(self) -> bool {
        self.chance < LEAST_CHANCE
    }

    /// This forecast, corrected by a look ahead.
    #[inline(always)]
    pub(super) fn corrected(self, ahead: Self) -> Self {
        if ahead.is_refuted() {
            return ahead;
        }
        // The fourth root is the forecast's share, in arithmetic that every processor agrees on.
        Self {
            nodes: ahead.nodes * (self.nodes / ahead.nodes).sqrt().sqrt(),
            chance: ahead.chance + FORECAST_SHARE * (self.chance - ahead.chance),
        }
    }

    /// Of trying `moves` by rising price until one succeeds.
    #[inline(always)]
    pub(super) fn of_any(moves: &[Self]) -> Self {
        let (mut nodes, mut all_fail, mut tried) = (0.0, 1.0, 0);
        while all_fail > NEGLIGIBLE
            && let Some(index) = cheapest(moves, tried)
        {
            if tried == 0 && moves[index].is_refuted() {
                return Self::REFUTED;
            }
            nodes += all_fail * moves[index].nodes;
            all_fail *= 1.0 - moves[index].chance;
            tried |= 1 << index;
        }
        Self { nodes, chance: (1.0 - all_fail).max(LEAST_CHANCE) }
    }
}

/// The index of the cheapest prospect, leaving out a set of indices.
#[inline(always)]
pub(super) fn cheapest(prospects: &[Prospect], left_out: u64) -> Option<usize> {
    let mut least = u64::MAX;
    for (prospect, index) in prospects.iter().zip(0..) {
        let key = u64::from(prospect.price().to_bits()) << 8 | index;
        least = least.min(key | (left_out >> index & 1).wrapping_neg());
    }
    (least != u64::MAX).then_some(least as usize % 256)
}

/// The prospect of meeting every reply, added up one reply at a time.
#[derive(Debug, Clone, Copy)]
pub(super) struct Replies {
    pub(super) nodes: f32,
    /// A reply that cannot be met is assumed to be tried first, and to end the attempt.
    nodes_in_vain: f32,
    chance: f32,
}

impl Replies {
    pub(super) const NONE: Self = Self { nodes: 0.0, nodes_in_vain: 0.0, chance: 1.0 };

    #[inline(always)]
    pub(super) fn add(&mut self, reply: Prospect) {
        self.nodes += reply.nodes;
        self.nodes_in_vain += reply.nodes * (1.0 - reply.chance);
        self.chance = (self.chance * reply.chance).max(LEAST_CHANCE);
    }

    #[inline(always)]
    pub(super) fn prospect(self) -> Prospect {
        Prospect { nodes: self.nodes * self.chance + self.nodes_in_vain, chance: self.chance }
    }
}
