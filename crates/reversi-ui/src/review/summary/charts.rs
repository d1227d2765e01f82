//! The summary as the page's script takes it.

use reversi_ai::{Losses, Mistake};
use serde::Serialize;

use super::{SummaryReport, describe};
use crate::words;

const MOST_OPENINGS: usize = 6;
const MOST_LISTED: usize = 8;

#[derive(Serialize)]
struct Charts {
    title: String,
    average: String,
    games: Vec<Bar>,
    groups: [(&'static str, Vec<Bar>); 3],
    worst: Vec<Link>,
    repeated: Vec<Link>,
}

#[derive(Serialize)]
struct Bar {
    name: String,
    games: String,
    discs: f64,
}

/// A sentence that leads to a move of one of the page's games.
#[derive(Serialize)]
struct Link {
    game: usize,
    step: usize,
    text: String,
    note: String,
}

impl Link {
    fn new(mistake: &Mistake, note: String) -> Self {
        let step = mistake.reviewed.number().saturating_sub(1);
        Self { game: mistake.game, step, text: describe(mistake), note }
    }
}

impl SummaryReport {
    /// The first `most_games` get a bar each.
    pub(in crate::review) fn charts(&self, most_games: usize) -> impl Serialize {
        let bar = |name: String, losses: Losses| Bar {
            name,
            games: words::count(losses.games as usize, "game"),
            discs: losses.per_game(),
        };
        let bars = |rows: Vec<(&str, Losses)>| {
            let played = rows.into_iter().filter(|(_, losses)| losses.games > 0);
            played.map(|(name, losses)| bar(name.to_owned(), losses)).collect()
        };
        let games = self.games.iter().zip(self.summary.by_game()).take(most_games);
        let worst = self.summary.worst().into_iter().take(MOST_LISTED);
        let repeated = self.summary.repeated().into_iter().take(MOST_LISTED);
        Charts {
            title: self.title(),
            average: self.average(),
            games: games.map(|(game, &losses)| bar(game.title(), losses)).collect(),
            groups: [
                ("By phase", bars(self.by_phase())),
                ("By colour", bars(self.by_color())),
                ("By opening", bars(self.by_opening(MOST_OPENINGS))),
            ],
            worst: worst.map(|it| Link::new(it, self.games[it.game].title())).collect(),
            repeated: repeated
                .map(|it| Link::new(it[0], format!("in {} games", it.len())))
                .collect(),
        }
    }
}
