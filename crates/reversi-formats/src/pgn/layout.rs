//! Lays out PGN's moves so that NBoard and Edax, which know no variations, still find just the game.
//!
//! NBoard plays every word that is `--` or a square in small letters, even in a comment. Edax plays every
//! square that is not in braces.

use reversi_core::{Color, Move};

use super::move_text::NO_BREAK_SPACE;
use crate::header::tags_at;
use crate::{Format, Variation, percent};

const LINE_WIDTH: usize = 79;

/// To PGN each of these is a comment up to the end of its line, but Edax sees a brace.
const HIDE: &str = ";{";
const SHOW: &str = ";}";

/// A piece of text that a line break must not divide.
struct Word {
    text: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    MainLine,
    Variation,
    Comment,
}

pub(super) fn write(text: &mut String, main_line: &Variation, result: String) {
    let mut words = Vec::new();
    let first_ply = usize::from(main_line.game.start().turn() == Color::White);
    spell_line(&mut words, main_line, first_ply, Kind::MainLine);
    words.push(Word { text: result, kind: Kind::MainLine });

    let (mut width, mut previous) = (LINE_WIDTH, Kind::MainLine);
    for Word { text: word, kind } in words {
        let brace = match (previous, kind) {
            (Kind::MainLine | Kind::Comment, Kind::Variation) => Some(HIDE),
            (Kind::Variation, Kind::MainLine) => Some(SHOW),
            _ => None,
        };
        text.extend(brace.into_iter().flat_map(|brace| [" ", brace]));
        width += 1 + word.len();
        let is_new_line = brace.is_some() || width > LINE_WIDTH;
        if is_new_line {
            width = word.len();
        }
        text.extend([if is_new_line { "\n" } else { " " }, &word]);
        previous = kind;
    }
}

fn spell_line(words: &mut Vec<Word>, line: &Variation, first_ply: usize, kind: Kind) {
    let comment =
        |place| Some(Word { text: spell_comment(line.comment(place)?), kind: Kind::Comment });
    words.extend(comment(0));
    let mut needs_number = true;
    for (place, &played) in line.game.moves().iter().enumerate() {
        let ply = first_ply + place;
        let name = match played {
            Move::Pass if kind == Kind::Variation => "PA".to_owned(),
            Move::Pass => "--".to_owned(),
            Move::Place(square) if kind == Kind::Variation => square.to_string().to_uppercase(),
            Move::Place(square) => square.to_string(),
        };
        let mut text = match ply % 2 {
            0 => format!("{}. {name}", ply / 2 + 1),
            _ if needs_number => format!("{}... {name}", ply / 2 + 1),
            _ => name,
        };
        text.extend(tags_at(line, place + 1, Format::Pgn).flat_map(|mark| [" ", mark.value()]));
        words.push(Word { text, kind });
        let count = words.len();
        words.extend(comment(place + 1));
        // A variation follows the move that it replaces, and nothing replaces a pass.
        if played != Move::Pass || place + 1 == line.end() {
            let fork = line.before_pass(place);
            for variation in line.variations_at(fork) {
                let first = words.len();
                spell_line(words, variation, first_ply + fork, Kind::Variation);
                words[first].text.insert(0, '(');
                words.last_mut().into_iter().for_each(|last| last.text.push(')'));
            }
        }
        needs_number = words.len() > count;
    }
}

/// PGN has no escape for a closing brace, and a line that begins with a bracket would be taken for a tag.
fn spell_comment(comment: &str) -> String {
    let is_syntax = |next, before: &str| match next {
        '{' | '}' => true,
        '[' => before.trim_end_matches(|c: char| c.is_whitespace() && c != '\n').ends_with('\n'),
        _ => false,
    };
    format!("{{{}}}", bind_moves(&percent::encode(comment, is_syntax)))
}

/// Joins each move to what is before it by a no-break space, which hides it from NBoard.
fn bind_moves(comment: &str) -> String {
    let mut bound = String::with_capacity(comment.len());
    for word in comment.split_inclusive([' ', '\n']) {
        if matches!(
            word.as_bytes(),
            [b'a'..=b'h', b'1'..=b'8', b' ' | b'\n'] | [b'-', b'-', b' ' | b'\n']
        ) && !bound.is_empty()
        {
            // One after a line break is read as nothing, so a space there takes two.
            if bound.ends_with("\n ") {
                bound.insert(bound.len() - 1, NO_BREAK_SPACE);
            }
            bound.truncate(bound.strip_suffix(' ').unwrap_or(&bound).len());
            bound.push(NO_BREAK_SPACE);
        }
        bound.push_str(word);
    }
    bound
}
