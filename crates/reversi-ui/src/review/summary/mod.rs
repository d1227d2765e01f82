//! The summary of many reviews, with the names that people know the games by.

mod charts;
mod text;

use std::collections::BTreeSet;

use reversi_ai::{GamePhase, Losses, Mistake, Review, ReviewSummary};
use reversi_core::Color;
use reversi_formats::Record;

use super::remarks;
use crate::words;

/// A [`ReviewSummary`] for people. Its [`Display`](std::fmt::Display) fits a terminal of 80 by 24, and a
/// [`ReviewPage`](crate::ReviewPage) shows it with charts.
#[derive(Debug, Clone, Default)]
pub struct SummaryReport {
    summary: ReviewSummary,
    games: Vec<SummarizedGame>,
    /// Whose moves were counted. `None` stands for both sides of a game, or an unknown name.
    players: BTreeSet<Option<String>>,
}

/// What a [`SummaryReport`] keeps of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SummarizedGame {
    /// The number under which it was added.
    pub number: u64,
    /// Black's name, then White's.
    pub players: [Option<String>; 2],
    /// The side that was counted, unless both were.
    pub color: Option<Color>,
}

impl SummarizedGame {
    /// The opponent of the side that was counted, or else both players.
    fn title(&self) -> String {
        let names = self.players.each_ref().map(Option::as_deref);
        match self.color.map(Color::opponent) {
            Some(other) => {
                format!("against {}", names[other as usize].unwrap_or(words::side(other)))
            }
            None => remarks::pairing(names),
        }
    }
}

impl SummaryReport {
    /// A report of no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts the moves of one side of a game, or else of both. The text calls the game by `number`.
    pub fn add(&mut self, number: u64, record: &Record, review: &Review, color: Option<Color>) {
        let name = |color| record.player(color).map(str::to_owned);
        self.summary.add(record.game(), review, color);
        self.games.push(SummarizedGame { number, players: Color::ALL.map(name), color });
        self.players.insert(color.and_then(name));
    }

    /// The figures.
    pub fn summary(&self) -> &ReviewSummary {
        &self.summary
    }

    /// The games, in the order of [`ReviewSummary::by_game`] and [`Mistake::game`].
    pub fn games(&self) -> &[SummarizedGame] {
        &self.games
    }

    /// The player, if all the counted moves are one player's.
    pub fn player(&self) -> Option<&str> {
        self.players.first().filter(|_| self.players.len() == 1)?.as_deref()
    }

    fn title(&self) -> String {
        let games = words::count(self.games.len(), "game");
        self.player().map_or_else(|| games.clone(), |player| format!("{player}: {games}"))
    }

    fn average(&self) -> String {
        let total = self.summary.total();
        let whose = if total.sides > total.games { " by each side" } else { "" };
        let mistakes = total.mistakes as f64 / total.sides.max(1) as f64;
        format!("{:.1} discs lost and {mistakes:.1} mistakes per game{whose}", total.per_game())
    }

    fn by_phase(&self) -> Vec<(&'static str, Losses)> {
        let names = ["Moves 1-20", "Moves 21-40", "Moves 41-60"];
        names.into_iter().zip(GamePhase::ALL.map(|phase| self.summary.in_phase(phase))).collect()
    }

    fn by_color(&self) -> Vec<(&'static str, Losses)> {
        ["As Black", "As White"]
            .into_iter()
            .zip(Color::ALL.map(|it| self.summary.as_color(it)))
            .collect()
    }

    fn by_opening(&self, most: usize) -> Vec<(&'static str, Losses)> {
        let openings = self.summary.by_opening().into_iter().take(most);
        openings.map(|(name, losses)| (name.unwrap_or("No named opening"), losses)).collect()
    }
}

/// `Move 12: Black played c4? e3 was 4.2 discs better.`
fn describe(Mistake { reviewed, .. }: &Mistake) -> String {
    format!("Move {}: {}", reviewed.number(), remarks::account(reviewed))
}
