//! The games of the visitor's files, for listing and exploring.

use std::collections::HashMap;

use reversi_ai::Explorer;
use reversi_core::{GameResult, Move, Position};
use reversi_formats::{Date, Format, Numbers, Reader, Record, Selection, StatedResult};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::explorer::Exploration;
use crate::files::{GameRecord, has_details};
use crate::rules::Color;
use crate::trouble::{Trouble, read_each};
use crate::{lines, read_game};

/// Which games are wanted, as with the flags of `reversi convert`. An empty text sets no condition.
#[derive(Debug, Deserialize, Tsify)]
pub struct Filter {
    #[tsify(optional)]
    player: Option<String>,
    /// That player's colour.
    #[tsify(optional)]
    color: Option<Color>,
    #[tsify(optional)]
    event: Option<String>,
    /// Such as "2015-2019,2023".
    #[tsify(optional)]
    years: Option<String>,
    /// A game whose last position they reach, under any symmetry and move order.
    #[tsify(optional)]
    reaching: Option<String>,
}

/// Some of the games that a filter leaves.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    records: Vec<GameRecord>,
    /// How many it leaves.
    matches: usize,
    all_games: usize,
}

/// A whole record would take ten times the memory.
#[derive(Debug)]
struct Kept {
    file: u32,
    start: Position,
    moves: Box<[Move]>,
    players: [Option<usize>; 2],
    event: Option<usize>,
    date: Option<Date>,
    result: Option<StatedResult>,
    details: Option<Box<str>>,
}

impl Kept {
    fn count_in(&self, explorer: &mut Explorer) {
        explorer.add(self.start, &self.moves, self.result.map(GameResult::from));
    }
}

/// Each name once, so that a search judges some thousand names and not every game.
#[derive(Debug, Default)]
struct Names {
    all: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Names {
    fn number(&mut self, name: &str) -> usize {
        self.numbers.get(name).copied().unwrap_or_else(|| {
            self.numbers.insert(name.to_owned(), self.all.len());
            self.all.push(name.to_owned());
            self.all.len() - 1
        })
    }

    fn name(&self, number: Option<usize>) -> &str {
        number.map_or("", |number| &self.all[number])
    }

    /// For each name, whether it is `used` and the selection picks a record that has it.
    fn picked(
        &self,
        used: impl Iterator<Item = usize>,
        selection: &Selection,
        record: impl Fn(&str) -> Record,
    ) -> Vec<bool> {
        let (mut names, mut picked) = (vec![""; self.all.len()], vec![false; self.all.len()]);
        used.for_each(|number| names[number] = &self.all[number]);
        for pick in selection.pick(names.into_iter().map(|name| Ok(record(name)))).flatten() {
            picked[pick.number() as usize - 1] = true;
        }
        picked
    }
}

/// Holds the games of any number of files.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Collection {
    games: Vec<Kept>,
    players: Names,
    events: Names,
}

#[wasm_bindgen]
impl Collection {
    /// It has no games yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the games of a file. The `players` and `tournaments` are WTHOR's, or empty.
    pub fn add(
        &mut self,
        file: u32,
        games: &[u8],
        players: &[u8],
        tournaments: &[u8],
    ) -> Result<Ts<Trouble>, JsError> {
        let reader = Reader::new(games).with_wthor_names(players, tournaments);
        let trouble = read_each(reader, |record| {
            self.games.push(Kept {
                file,
                start: record.game().start(),
                moves: record.game().moves().into(),
                players: reversi_core::Color::ALL
                    .map(|color| record.player(color).map(|name| self.players.number(name))),
                event: record.event().map(|name| self.events.number(name)),
                date: record.date(),
                result: record.result(),
                details: has_details(&record).then(|| record.to_text(Format::Json).into()),
            });
        });
        Ok(trouble.into_ts()?)
    }

    /// Drops the games of one file, or else all.
    pub fn forget(&mut self, file: Option<u32>) {
        self.games.retain(|kept| file.is_some_and(|file| kept.file != file));
    }

    /// At most `count` of the wanted games, after the first `skip`.
    pub fn find(
        &self,
        filter: Ts<Filter>,
        skip: usize,
        count: usize,
    ) -> Result<Ts<Found>, JsError> {
        let wanted = self.wanted(&filter.to_rust()?)?;
        let records = wanted.iter().skip(skip).take(count).map(|kept| self.record(kept));
        let records = records.collect::<Result<_, _>>()?;
        Ok(Found { records, matches: wanted.len(), all_games: self.games.len() }.into_ts()?)
    }

    /// The moves that the book or any wanted game knows at the end of `game`.
    pub fn explore(&self, game: &str, filter: Ts<Filter>) -> Result<Ts<Exploration>, JsError> {
        let (position, wanted) = (read_game(game)?.position(), self.wanted(&filter.to_rust()?)?);
        let mut explorer = Explorer::new(position);
        wanted.iter().for_each(|kept| kept.count_in(&mut explorer));
        Ok(Exploration::new(position, &explorer, wanted.len()).into_ts()?)
    }
}

impl Collection {
    fn wanted(&self, filter: &Filter) -> Result<Vec<&Kept>, JsError> {
        fn given(text: &Option<String>) -> Option<&str> {
            text.as_deref().map(str::trim).filter(|text| !text.is_empty())
        }
        let mut games: Vec<&Kept> = self.games.iter().collect();
        if let Some(name) = given(&filter.player) {
            let used = self.games.iter().flat_map(|kept| kept.players).flatten();
            let picked = self.players.picked(used, &Selection::new().player(name), |name| {
                Record::default().with_player(reversi_core::Color::Black, name)
            });
            let sides = filter.color.map_or(reversi_core::Color::ALL, |color| [color.into(); 2]);
            games.retain(|kept| {
                sides.iter().any(|&side| kept.players[side as usize].is_some_and(|it| picked[it]))
            });
        }
        if let Some(name) = given(&filter.event) {
            let used = self.games.iter().filter_map(|kept| kept.event);
            let picked = self.events.picked(used, &Selection::new().event(name), |name| {
                Record::default().with_event(name)
            });
            games.retain(|kept| kept.event.is_some_and(|event| picked[event]));
        }
        if let Some(years) = given(&filter.years) {
            let years: Numbers = years.parse()?;
            games.retain(|kept| kept.date.is_some_and(|date| years.contains(date.year().into())));
        }
        if let Some(game) = given(&filter.reaching) {
            let mut explorer = Explorer::new(read_game(game)?.position());
            games.retain(|kept| {
                let before = explorer.total().games;
                kept.count_in(&mut explorer);
                explorer.total().games > before
            });
        }
        Ok(games)
    }

    fn record(&self, kept: &Kept) -> Result<GameRecord, JsError> {
        if let Some(details) = &kept.details {
            return Ok(details.parse::<Record>()?.into());
        }
        let mut record = Record::new(lines::play(kept.start, &kept.moves));
        for (color, player) in reversi_core::Color::ALL.into_iter().zip(kept.players) {
            record = record.with_player(color, self.players.name(player));
        }
        record = kept.date.into_iter().fold(record, Record::with_date);
        record = kept.result.into_iter().fold(record, Record::with_stated_result);
        Ok(record.with_event(self.events.name(kept.event)).into())
    }
}
