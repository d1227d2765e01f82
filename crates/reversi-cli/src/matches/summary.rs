//! The words and the JSON in which a match is reported.

use reversi_ai::arena::{PlayedGame, Side, Sprt, Standing, Verdict};
use serde::Serialize;

use super::contestant::Contestant;
use crate::json;

#[derive(Debug)]
pub struct Summary {
    names: [String; 2],
    sprt: Option<Sprt>,
}

#[derive(Serialize)]
struct Row<'a> {
    players: &'a [String; 2],
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    score: f64,
    elo: f64,
    elo_error: Option<f64>,
    mean_margin: Option<f64>,
    seconds: [f64; 2],
    forfeits: [u64; 2],
    repeats: u64,
    sprt: Option<SprtRow>,
}

#[derive(Serialize)]
struct SprtRow {
    verdict: Option<&'static str>,
    llr: Option<f64>,
    bound: f64,
}

impl Summary {
    pub fn new(contestants: &[Contestant; 2], sprt: Option<Sprt>) -> Self {
        let mut names = contestants.each_ref().map(|contestant| contestant.name().to_owned());
        if names[0] == names[1] {
            names = ["A", "B"].map(|letter| format!("{} ({letter})", names[0]));
        }
        Self { names, sprt }
    }

    pub fn name(&self, side: Side) -> &str {
        &self.names[side.index()]
    }

    pub fn forfeit(&self, played: &PlayedGame) -> Option<String> {
        let forfeit = played.forfeit()?;
        let (number, loser) = (played.number(), self.name(forfeit.side()));
        Some(format!("game {number}: {loser} forfeits: {}", forfeit.fault()))
    }

    pub fn text(&self, standing: &Standing) -> String {
        let [first, second] = &self.names;
        let mut lines = vec![format!("{first} against {second}: {standing}")];
        lines
            .extend(standing.mean_margin().map(|margin| format!("mean margin {margin:+.1} discs")));
        for side in Side::ALL {
            let seconds = standing.thinking_time(side).as_secs_f64();
            let each = seconds / standing.games().max(1) as f64;
            let mut line =
                format!("{} thought for {seconds:.2} s, {each:.3} s a game", self.name(side));
            if standing.forfeits(side) > 0 {
                line += &format!(", and forfeited {}", standing.forfeits(side));
            }
            lines.push(line);
        }
        if let (Some(sprt), Some(ratio)) = (&self.sprt, standing.log_likelihood_ratio()) {
            let verdict = match standing.verdict() {
                Some(Verdict::Upper) => "the upper Elo is accepted",
                Some(Verdict::Lower) => "the lower Elo is accepted",
                None => "undecided",
            };
            lines.push(format!(
                "SPRT: {verdict}; log-likelihood ratio {ratio:+.2} of ±{:.2}",
                sprt.bound()
            ));
        }
        lines.join("\n")
    }

    pub fn json(&self, standing: &Standing) -> String {
        let sprt = self.sprt.as_ref().map(|sprt| {
            let verdict = standing.verdict().map(|verdict| match verdict {
                Verdict::Upper => "upper",
                Verdict::Lower => "lower",
            });
            SprtRow { verdict, llr: standing.log_likelihood_ratio(), bound: sprt.bound() }
        });
        json::line(&Row {
            players: &self.names,
            games: standing.games(),
            wins: standing.wins(),
            draws: standing.draws(),
            losses: standing.losses(),
            score: standing.score(),
            elo: standing.elo(),
            elo_error: standing.elo_error(),
            mean_margin: standing.mean_margin(),
            seconds: Side::ALL.map(|side| standing.thinking_time(side).as_secs_f64()),
            forfeits: Side::ALL.map(|side| standing.forfeits(side)),
            repeats: standing.repeats(),
            sprt,
        })
    }
}
