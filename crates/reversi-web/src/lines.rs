//! A record's tree of variations as JavaScript has it: a list of whole games.

use std::collections::BTreeMap;

use reversi_core::{Game, Move, Position};
use reversi_formats::{Record, Tag, Variation};
use serde::Serialize;
use serde_json::{Value, json};
use tsify::Tsify;
use wasm_bindgen::JsError;

/// What a file says of a position.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Comment {
    /// The game up to there.
    game: String,
    text: String,
}

/// The variations of a main line, and all the comments.
pub(crate) fn flatten(main: &Variation) -> (Vec<String>, Vec<Comment>) {
    let start = main.game().start();
    let (mut games, mut comments) = (Vec::new(), comments_of(start, &[], main, 0));
    visit(main, &[], &mut |before, line| {
        games.push(play(start, &[before, line.game().moves()].concat()).to_string());
        comments.extend(comments_of_variation(start, before, line));
    });
    (games, comments)
}

/// Gives a record without variations these. They keep what `original` says of them.
pub(crate) fn with_variations(
    mut record: Record,
    variations: &[String],
    original: &Record,
) -> Result<Record, JsError> {
    let games = variations.iter().map(|text| text.parse()).collect::<Result<Vec<Game>, _>>()?;
    let start = record.game().start();
    if games.iter().any(|game| game.start() != start) {
        return Err(JsError::new("a variation has another start than its game"));
    }
    // A variation has to replace a move, so the first line from a bare position is its game.
    if let (None, Some(first)) = (last_disc(record.game().moves()), games.first()) {
        record = record.with_game(first.clone());
    }
    let mut source =
        Source { start, comments: Vec::new(), tags: Vec::new(), unchanged: BTreeMap::new() };
    visit(original.main_line(), &[], &mut |before, line| {
        source.comments.extend(comments_of_variation(start, before, line));
        for (place, tag) in line.tags() {
            let moves = [before, &line.game().moves()[..place.max(first_disc(line))]].concat();
            source.tags.push((play(start, &moves).to_string(), tag.clone()));
        }
        let mut within = vec![[before, line.game().moves()].concat()];
        visit(line, before, &mut |before, line| {
            within.push([before, line.game().moves()].concat())
        });
        within.sort();
        source.unchanged.insert((before.len(), within), line.clone());
    });
    let lines: Vec<&[Move]> = games.iter().map(Game::moves).collect();
    let branches = source.branches(record.game().moves(), &lines)?;
    Ok(with_comments(
        branches.into_iter().try_fold(record, Record::with_variation)?,
        &source.comments,
    ))
}

/// Adds those of the comments that are on the game's own moves, and that it lacks. A variation that began
/// by repeating such moves is written without them.
fn with_comments(mut record: Record, comments: &[Comment]) -> Record {
    let (game, (_, kept)) = (record.game().clone(), flatten(record.main_line()));
    for count in (1..=game.moves().len()).filter(|count| game.moves()[count - 1] != Move::Pass) {
        let so_far = play(game.start(), &game.moves()[..count]).to_string();
        for comment in comments.iter().filter(|it| it.game == so_far && !kept.contains(it)) {
            record = record.with_comment(count, &comment.text);
        }
    }
    record
}

/// What the variations had when they were read.
struct Source {
    start: Position,
    comments: Vec<Comment>,
    /// Each after the game up to there.
    tags: Vec<(String, Tag)>,
    /// By its place and all the lines within it.
    unchanged: BTreeMap<(usize, Vec<Vec<Move>>), Variation>,
}

impl Source {
    /// The variations of `trunk` that hold `lines`.
    fn branches(&self, trunk: &[Move], lines: &[&[Move]]) -> Result<Vec<Variation>, JsError> {
        let mut groups: Vec<(usize, Vec<&[Move]>)> = Vec::new();
        for &line in lines.iter().filter(|line| !trunk.starts_with(line)) {
            let shared = line.iter().zip(trunk).take_while(|(one, other)| one == other).count();
            // One that goes on from the end has to repeat the last move.
            let place = shared.min(last_disc(trunk).unwrap_or(0));
            match groups.iter_mut().find(|(at, it)| *at == place && it[0][place] == line[place]) {
                Some((_, group)) => group.push(line),
                None => groups.push((place, vec![line])),
            }
        }
        groups.iter().map(|(place, group)| self.variation(*place, group)).collect()
    }

    fn variation(&self, place: usize, group: &[&[Move]]) -> Result<Variation, JsError> {
        let mut within: Vec<_> = group.iter().map(|line| line.to_vec()).collect();
        within.sort();
        if let Some(variation) = self.unchanged.get(&(place, within)) {
            return Ok(variation.clone());
        }
        let (before, moves) = group[0].split_at(place);
        let (mut comments, mut tags) = (Vec::new(), Vec::new());
        for count in (1..=moves.len()).filter(|count| moves[count - 1] != Move::Pass) {
            let game = play(self.start, &group[0][..place + count]).to_string();
            comments
                .extend(self.comments.iter().filter(|it| it.game == game).map(|it| (count, it)));
            tags.extend(self.tags.iter().filter(|it| it.0 == game).map(|it| (count, &it.1)));
        }
        let mut variation = tagged(play(play(self.start, before).position(), moves), &tags)?;
        for (count, comment) in comments {
            variation = variation.with_comment(count, &comment.text);
        }
        let branches = self.branches(group[0], &group[1..])?;
        Ok(branches.into_iter().try_fold(variation, Variation::with_variation)?)
    }
}

/// A line with tags at their places. Only a reader can add them, since it checks that they stay tags.
fn tagged(game: Game, tags: &[(usize, &Tag)]) -> Result<Variation, JsError> {
    if tags.is_empty() {
        return Ok(Variation::new(game));
    }
    let fields = |&(place, tag): &(usize, &Tag)| {
        let format = tag.format().to_string();
        json!({ "place": place, "format": format, "key": tag.key(), "value": tag.value() })
    };
    let (start, moves) = (game.start().to_string(), crate::texts(game.moves()));
    let tags: Value = tags.iter().map(fields).collect();
    let record: Record =
        json!({ "start": start, "moves": moves, "tags": tags }).to_string().parse()?;
    Ok(record.main_line().clone())
}

/// Gives each variation within `line` to `visitor`, after the moves that lead to it.
fn visit(line: &Variation, before: &[Move], visitor: &mut dyn FnMut(&[Move], &Variation)) {
    for (place, variation) in line.variations() {
        let before = [before, &line.game().moves()[..place]].concat();
        visitor(&before, variation);
        visit(variation, &before, visitor);
    }
}

/// What is said before its first disc goes to that disc, and not to the line that it leaves.
fn comments_of_variation(start: Position, before: &[Move], line: &Variation) -> Vec<Comment> {
    comments_of(start, before, line, first_disc(line))
}

/// The place after it.
fn first_disc(line: &Variation) -> usize {
    line.game().moves().iter().take_while(|&&played| played == Move::Pass).count() + 1
}

fn comments_of(start: Position, before: &[Move], line: &Variation, first: usize) -> Vec<Comment> {
    let comment = |(place, text): (usize, &str)| Comment {
        game: play(start, &[before, &line.game().moves()[..place.max(first)]].concat()).to_string(),
        text: text.to_owned(),
    };
    line.comments().map(comment).collect()
}

fn last_disc(moves: &[Move]) -> Option<usize> {
    moves.iter().rposition(|&played| played != Move::Pass)
}

/// The game of moves that are known to be legal.
pub(crate) fn play(start: Position, moves: &[Move]) -> Game {
    let mut game = Game::from(start);
    for &played in moves {
        game.play(played).expect("it has been played before");
    }
    game
}
