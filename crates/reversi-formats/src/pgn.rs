//! Othello PGN: `[Key "Value"]` tags, then numbered moves.

use std::fmt::{self, Write};
use std::io::Read;

use reversi_core::{Bitboard, Color, Move, Position, Square};

use crate::error::{Fault, ReadError};
use crate::input::Lines;
use crate::plain::board::Discs;
use crate::plain::board_line;
use crate::plain::fold::fold;
use crate::plain::moves::{Likeness, MoveLine};
use crate::plain::remark::Remarks;
use crate::{Date, Record, StatedResult, tree};

const LINE_WIDTH: usize = 79;

/// A second tag of these kinds belongs to the next game, even if this one had no moves.
const UNIQUE_TAGS: [&str; 4] = ["event", "black", "white", "result"];

/// The key of the tag that `text` begins with, and all that follows its opening quote.
pub(crate) fn open_tag(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start().strip_prefix('[')?.trim_start();
    let (key, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    Some((key, rest.trim_start().strip_prefix('"')?)).filter(|_| !key.is_empty())
}

/// Reads from a tag to the end of its game. A damaged game is consumed whole as well.
pub(crate) fn read(lines: &mut Lines<impl Read>) -> Result<Record, ReadError> {
    let mut draft = Draft::default();
    let (mut error, mut last_line) = (None, lines.number());
    while !draft.is_closed
        && let Some(line) = lines.peek()
    {
        let (length, step) = match open_tag(line) {
            Some((key, _)) if draft.ends_before(key) => break,
            Some((key, rest)) => match close_tag(rest) {
                Some((value, rest)) => (line.len() - rest.len(), draft.apply_tag(key, &value)),
                None => (line.len(), Err(Fault::Missing("the \"] that ends the tag"))),
            },
            None if draft.yields_to(line) => break,
            None => (line.len(), draft.apply_moves(line)),
        };
        lines.consume(length);
        last_line = lines.number();
        error = error.or(step.err().map(|fault| fault.at(last_line)));
    }
    if draft.is_in_comment || draft.variation_depth > 0 {
        error = error.or(Some(Fault::Missing("the end of a comment or variation").at(last_line)));
    }
    draft.record.stated_result =
        draft.record.stated_result.map(|result| result.because(&draft.termination));
    error.map_or(Ok(draft.record), Err)
}

/// The value of a tag and what follows its bracket. Not every writer escapes quotes inside.
fn close_tag(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut characters = text.chars();
    loop {
        let next = characters.next()?;
        let rest = characters.as_str();
        match next {
            '\\' if rest.starts_with(['\\', '"']) => value.extend(characters.next()),
            '"' if rest.trim_start().starts_with(']') => {
                return Some((value, &rest.trim_start()[1..]));
            }
            _ => value.push(next),
        }
    }
}

#[derive(Default)]
struct Draft {
    record: Record,
    termination: String,
    seen_tags: [bool; UNIQUE_TAGS.len()],
    has_moves: bool,
    is_closed: bool,
    is_in_comment: bool,
    variation_depth: usize,
}

impl Draft {
    fn ends_before(&self, key: &str) -> bool {
        self.has_moves || unique_index(key).is_some_and(|index| self.seen_tags[index])
    }

    /// Not every game ends with a result, so one in another format may follow unannounced.
    fn yields_to(&self, line: &str) -> bool {
        let is_board =
            || board_line::parse(line, Remarks::default()).is_some_and(|board| board.is_ok());
        !self.is_in_comment && (line.contains(tree::GAME_START) || is_board())
    }

    fn apply_tag(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        if let Some(index) = unique_index(key) {
            self.seen_tags[index] = true;
        }
        let record = &mut self.record;
        match key.to_ascii_lowercase().as_str() {
            "black" => record.set_player(Color::Black, value),
            "white" => record.set_player(Color::White, value),
            "event" => record.set_event(value),
            "date" => record.date = record.date.or(Date::parse(value)),
            "result" => record.stated_result = StatedResult::parse(value),
            "termination" => self.termination = value.to_owned(),
            "variant" if value.to_ascii_lowercase().contains("anti") => {
                return Err(Fault::AntiReversi);
            }
            "fen" => {
                let expected = "a FEN with p for Black, P for White, and b or w to move";
                record.game =
                    parse_fen(value).ok_or_else(|| Fault::unexpected(expected, value))?.into();
            }
            _ => {}
        }
        Ok(())
    }

    fn apply_moves(&mut self, line: &str) -> Result<(), Fault> {
        let text = self.without_comments(&fold(line));
        let last_word = text.split_whitespace().next_back().unwrap_or_default();
        let result = StatedResult::parse(last_word).filter(|_| last_word.contains('-'));
        let moves = MoveLine::scan(&text);
        if moves.likeness == Likeness::Prose {
            return Ok(());
        }
        self.is_closed = result.is_some() || last_word == "*";
        self.has_moves |= moves.likeness > Likeness::Wordless;
        self.record.stated_result = self.record.stated_result.or(result);
        moves.play(&mut self.record.game)
    }

    /// Drops `{comments}` and `(variations)`, which may span lines, and `;` or `%` comments.
    fn without_comments(&mut self, line: &str) -> String {
        let mut kept = String::new();
        for next in line.chars() {
            match next {
                _ if self.is_in_comment => self.is_in_comment = next != '}',
                ';' | '%' => break,
                '{' => self.is_in_comment = true,
                '(' => self.variation_depth += 1,
                ')' if self.variation_depth > 0 => self.variation_depth -= 1,
                _ if self.variation_depth > 0 => {}
                _ => {
                    kept.push(next);
                    continue;
                }
            }
            kept.push(' ');
        }
        kept
    }
}

fn unique_index(key: &str) -> Option<usize> {
    UNIQUE_TAGS.iter().position(|tag| key.eq_ignore_ascii_case(tag))
}

/// Reads Edax's FEN, which lists row 8 first. Other letters go with other row orders, so a FEN
/// that uses them is refused.
fn parse_fen(text: &str) -> Option<Position> {
    let mut fields = text.split_whitespace();
    let rows: [&str; 8] = fields.next()?.rsplit('/').take(9).collect::<Vec<_>>().try_into().ok()?;
    let mut discs = Discs::default();
    for (row, symbols) in rows.into_iter().enumerate() {
        let mut column = 0;
        for symbol in symbols.chars() {
            let square = Square::new(column, row)?;
            match symbol {
                'p' => discs.put(square.into(), Some(Color::Black)),
                'P' => discs.put(square.into(), Some(Color::White)),
                '1'..='8' => {}
                _ => return None,
            }
            column += symbol.to_digit(10).unwrap_or(1) as usize;
        }
        if column != 8 {
            return None;
        }
    }
    Some(discs.with_turn(fields.next()?.parse().ok()?))
}

pub(crate) fn write(text: &mut String, record: &Record) -> fmt::Result {
    // A count of discs is as good a result in PGN as the official score.
    let score = record.stated_result().filter(|stated| matches!(stated, StatedResult::Score(..)));
    let result = score.or_else(|| record.result_to_write());
    let result_text = result.map_or("*".to_owned(), spell_result);
    let mut tag = |key: &str, value: &str| writeln!(text, "[{key} \"{}\"]", escape(value));
    tag("Event", record.event().unwrap_or("?"))?;
    tag("Site", "?")?;
    tag("Date", &spell_date(record.date()))?;
    tag("Black", record.player(Color::Black).unwrap_or("?"))?;
    tag("White", record.player(Color::White).unwrap_or("?"))?;
    tag("Result", &result_text)?;
    // NBoard refuses a game without these and `Site`, and needs numbers for the ratings.
    tag("Time", "??:??:??")?;
    tag("BlackElo", "0")?;
    tag("WhiteElo", "0")?;
    match result {
        Some(StatedResult::WinByResignation(_)) => tag("Termination", "resignation")?,
        Some(StatedResult::WinOnTime(_)) => tag("Termination", "time forfeit")?,
        _ => {}
    }
    if record.game.start() != Position::START {
        tag("FEN", &spell_fen(record.game.start()))?;
    }

    let mut width = LINE_WIDTH;
    for word in numbered_moves(record).chain([result_text]) {
        width += 1 + word.len();
        if width > LINE_WIDTH {
            width = word.len();
            write!(text, "\n{word}")?;
        } else {
            write!(text, " {word}")?;
        }
    }
    Ok(())
}

fn numbered_moves(record: &Record) -> impl Iterator<Item = String> {
    let first_ply = usize::from(record.game.start().turn() == Color::White);
    (first_ply..).zip(record.game.moves()).map(move |(ply, played)| {
        let name = if *played == Move::Pass { "--".to_owned() } else { played.to_string() };
        match ply % 2 {
            0 => format!("{}. {name}", ply / 2 + 1),
            _ if ply == first_ply => format!("1... {name}"),
            _ => name,
        }
    })
}

/// A score where the result amounts to one, and otherwise who won.
fn spell_result(result: StatedResult) -> String {
    let half_margin = result.black_margin().map(|margin| margin / 2.0);
    match (result, half_margin, result.winner()) {
        (StatedResult::Score(black, white), ..) if black.saturating_add(white) <= 64 => {
            result.to_string()
        }
        (.., None) => "1/2-1/2".to_owned(),
        (_, Some(half @ -32.0..=32.0), _) if half.fract() == 0.0 => {
            format!("{}-{}", 32.0 + half, 32.0 - half)
        }
        (.., Some(Color::Black)) => "1-0".to_owned(),
        (.., Some(Color::White)) => "0-1".to_owned(),
    }
}

fn spell_date(date: Option<Date>) -> String {
    const UNKNOWN: &str = "????.??.??";
    let known = date.map(|date| date.to_string().replace('-', ".")).unwrap_or_default();
    format!("{known}{}", &UNKNOWN[known.len()..])
}

fn spell_fen(position: Position) -> String {
    let symbols = Bitboard::FULL.into_iter().map(|square| match position.disc_at(square) {
        Some(Color::Black) => "p",
        Some(Color::White) => "P",
        None => "-",
    });
    let rows: Vec<String> = symbols.collect::<Vec<_>>().rchunks(8).map(<[_]>::concat).collect();
    let board = (1..=8)
        .rfold(rows.join("/"), |board, run| board.replace(&"-".repeat(run), &run.to_string()));
    format!("{board} {} - - 0 1", if position.turn() == Color::Black { 'b' } else { 'w' })
}

fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"")
}
