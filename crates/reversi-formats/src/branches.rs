//! The lines of a game that are open while SGF or PGN is read.

use crate::error::Fault;
use crate::{Doubt, Record, Variation, limits};

/// A record, and the variations within it that have begun and not yet ended.
#[derive(Default)]
pub(crate) struct Branches {
    pub(crate) record: Record,
    open: Vec<Branch>,
}

struct Branch {
    line: Variation,
    /// What the file says from the first thing on that could not be played.
    unplayed: Option<String>,
}

impl Branches {
    pub(crate) fn new(record: Record) -> Self {
        Self { record, open: Vec::new() }
    }

    pub(crate) fn is_on_main_line(&self) -> bool {
        self.open.is_empty()
    }

    /// The line that is being read.
    pub(crate) fn line(&mut self) -> &mut Variation {
        self.open.last_mut().map_or(&mut self.record.main_line, |branch| &mut branch.line)
    }

    /// Begins a variation at a place in the current line. Where there is none, its text is only kept.
    pub(crate) fn open(&mut self, place: Option<usize>) -> Result<(), Fault> {
        if self.open.len() == limits::VARIATIONS {
            return Err(Fault::DeepVariations);
        }
        let is_playable = place.is_some() && self.unplayed().is_none();
        let parent = self.line();
        let start = parent.position_at(parent.before_pass(place.unwrap_or(usize::MAX)));
        let unplayed = (!is_playable).then(String::new);
        self.open.push(Branch { line: Variation::new(start.into()), unplayed });
        Ok(())
    }

    /// Lets `step` play what the file spells as `text`. Only the main line has to be legal: a game is not
    /// lost over a slip in a remark.
    pub(crate) fn play(
        &mut self,
        text: &str,
        step: impl FnOnce(&mut Variation) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Some(Branch { line, unplayed }) = self.open.last_mut() else {
            return step(&mut self.record.main_line);
        };
        let place = line.end();
        if unplayed.is_some() || step(line).is_err() {
            while line.end() > place {
                line.game.undo();
            }
            line.comments.split_off(&(place + 1));
            unplayed.get_or_insert_default().extend([text.trim(), " "]);
            self.record.doubt(Doubt::UnplayableVariation);
        }
        Ok(())
    }

    /// Adds a comment after the latest move.
    pub(crate) fn comment(&mut self, text: &str) {
        match self.unplayed() {
            Some(unplayed) => unplayed.extend([text.trim(), " "]),
            None => self.line().add_comment(usize::MAX, text),
        }
    }

    /// Ends the innermost variation.
    pub(crate) fn close(&mut self) -> Result<(), Fault> {
        let Some(Branch { mut line, unplayed }) = self.open.pop() else { return Ok(()) };
        line.add_comment(usize::MAX, &unplayed.unwrap_or_default());
        if line.places_a_disc() {
            return self.line().add_variation(line).map_err(Fault::Variation);
        }
        line.comments().for_each(|(_, text)| self.comment(text));
        Ok(())
    }

    fn unplayed(&mut self) -> Option<&mut String> {
        self.open.last_mut()?.unplayed.as_mut()
    }
}
