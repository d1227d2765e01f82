//! The moves of a PGN game, among `{comments}` and `(variations)` that may span lines.

use std::mem;

use crate::branches::Branches;
use crate::error::Fault;
use crate::plain::fold::fold;
use crate::plain::moves::{Likeness, MoveLine};
use crate::{Format, StatedResult, Tag, percent};

pub(super) const NO_BREAK_SPACE: char = '\u{a0}';

#[derive(Default)]
pub(super) struct MoveText {
    pub(super) branches: Branches,
    pub(super) has_moves: bool,
    /// Whether the result has come, which ends a game.
    has_result: bool,
    /// The comment under way, and the brace that will end it.
    comment: Option<(String, char)>,
}

impl MoveText {
    pub(super) fn is_in_comment(&self) -> bool {
        self.comment.is_some()
    }

    pub(super) fn is_inside_brackets(&self) -> bool {
        self.is_in_comment() || !self.branches.is_on_main_line()
    }

    pub(super) fn is_closed(&self) -> bool {
        self.has_result && !self.is_in_comment()
    }

    /// Takes in all of a line, even after a fault, so that the end of a bad game is found.
    pub(super) fn read_line(&mut self, mut line: &str) -> Result<(), Fault> {
        // PGN leaves a line that begins so to the program that wrote it.
        if line.starts_with('%') && !self.is_in_comment() {
            return Ok(());
        }
        let mut outcome = Ok(());
        while !line.is_empty() {
            match self.read_piece(&mut line) {
                Err(Fault::DeepVariations) => return Err(Fault::DeepVariations),
                step => outcome = outcome.and(step),
            }
        }
        outcome
    }

    fn read_piece(&mut self, line: &mut &str) -> Result<(), Fault> {
        if let Some((comment, closer)) = &mut self.comment {
            let Some((end, rest)) = line.split_once(*closer) else {
                comment.push_str(mem::take(line));
                return Ok(());
            };
            // At the start of a line, the writer's no-break space stands for nothing.
            let text = (mem::take(comment) + end).replace(&format!("\n{NO_BREAK_SPACE}"), "\n");
            self.branches.comment(&percent::decode(&text));
            (self.comment, *line) = (None, rest);
            return Ok(());
        }
        let (moves, rest) = line.split_at(line.find(is_mark).unwrap_or(line.len()));
        let played = self.read_moves(&fold(moves));
        let mut after_mark = rest.chars();
        let mark = after_mark.next();
        *line = after_mark.as_str();
        let marked = match mark {
            Some(brace @ ('{' | '｛')) => {
                self.comment = Some((String::new(), if brace == '{' { '}' } else { '｝' }));
                Ok(())
            }
            Some(';' | '%' | '；' | '％') => {
                // A lone brace is only there for Edax.
                let text = Some(mem::take(line)).filter(|text| !matches!(text.trim(), "{" | "}"));
                self.branches.comment(text.unwrap_or_default());
                Ok(())
            }
            Some('(' | '（') => {
                let moves = self.branches.line().game.moves();
                let replaced = moves.len().checked_sub(1);
                self.branches.open(replaced)
            }
            Some(')' | '）') => self.branches.close(),
            Some(_) => {
                let (mark, after) = rest.split_at(mark_length(rest).max(1));
                *line = after;
                self.keep_mark(mark);
                Ok(())
            }
            None => Ok(()),
        };
        marked.and(played)
    }

    fn read_moves(&mut self, text: &str) -> Result<(), Fault> {
        let moves = MoveLine::scan(text);
        let is_main_line = self.branches.is_on_main_line();
        if moves.likeness == Likeness::Prose {
            if !is_main_line {
                self.branches.comment(text);
            }
            return Ok(());
        }
        if let (true, Some(last_word)) = (is_main_line, text.split_whitespace().next_back()) {
            let result = StatedResult::parse(last_word).filter(|_| last_word.contains('-'));
            self.has_result = result.is_some() || last_word == "*";
            self.has_moves |= moves.likeness > Likeness::Wordless;
            let stated = &mut self.branches.record.stated_result;
            *stated = stated.or(result);
        }
        if moves.likeness == Likeness::Wordless {
            return Ok(());
        }
        self.branches.play(text, |line| moves.play(line))
    }

    fn keep_mark(&mut self, mark: &str) {
        let line = self.branches.line();
        if mark_length(mark) > 0 && line.end() > 0 {
            line.add_tag(line.end(), Tag::new(Format::Pgn, Tag::MARK, mark));
        }
    }
}

fn is_mark(character: char) -> bool {
    "{;%()｛；％（）!?$".contains(character)
}

/// The length of the judgement of a move that `text` begins with, such as `?!` or `$6`.
pub(super) fn mark_length(text: &str) -> usize {
    let length_of = |text: &str, belongs: fn(&u8) -> bool| text.bytes().take_while(belongs).count();
    match text.strip_prefix('$').map(|number| length_of(number, u8::is_ascii_digit)) {
        Some(0) => 0,
        Some(digits) => 1 + digits,
        None => length_of(text, |byte| b"!?".contains(byte)),
    }
}
