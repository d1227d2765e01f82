//! Writes the Othello Board File: a position and its answers on each line. It is read as a board line.

use std::fmt::{self, Write};

use reversi_core::Move;

use crate::{PerfectPlay, Record, percent};

pub(crate) fn write(text: &mut String, record: &Record) -> fmt::Result {
    write!(text, "{};", record.position())?;
    for answer in record.move_scores() {
        let name = match answer.played() {
            Move::Place(square) => square.to_string().to_uppercase(),
            Move::Pass => "PS".to_owned(),
        };
        write!(text, " {name}:{:+};", answer.score())?;
    }
    let line = &record.main_line;
    let comment = line.comment(line.before_pass(line.end())).map(|it| it.replace('\n', " "));
    // An answer needs a move, which WTHOR does not give.
    let perfect = perfect_play_here(record)
        .map(|perfect| format!("perfect play: {:+}", perfect.margin(record.position().turn())));
    for remark in perfect.into_iter().chain(comment) {
        write!(text, " % {}", percent::encode(&remark, |next, _| "[];".contains(next)))?;
    }
    Ok(())
}

/// The perfect-play score, if it is that of the last position.
pub(crate) fn perfect_play_here(record: &Record) -> Option<PerfectPlay> {
    record.perfect_play().filter(|it| it.empties() == record.position().empty_squares().len())
}
