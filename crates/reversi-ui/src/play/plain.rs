//! A game in plain lines, for pipes, screen readers and terminals that can do no more.

use std::io::{self, BufRead, Read, Write};

use reversi_ai::{Level, Limits};
use reversi_core::Move;

use super::GUIDE;
use super::saving::free_name;
use super::session::{Session, Turn};
use super::thinking::{Advice, Answer, SharedComputer, Task};
use crate::review::remarks;
use crate::{review_table, words};

const MAX_LINE_BYTES: u64 = 1 << 16;

const COMMANDS: &str = "\
Type a square such as f5, or: undo, redo, hint, scores, review, level LEVEL, swap,
new [POSITION], opening, save [FILE], help, quit.";

/// What a command has to say besides any change to the board, or why it was refused.
type Reply = Result<Option<String>, String>;

pub(super) fn run(
    session: &mut Session,
    computer: &SharedComputer,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    writeln!(output, "{COMMANDS}")?;
    let mut shown = None;
    loop {
        play_until_a_choice(session, computer, &mut output)?;
        let state = Some((session.position(), session.person));
        if shown != state {
            shown = state;
            writeln!(output, "\n{}", session.position().diagram())?;
            for line in remarks::opening(session.game()).into_iter().chain([prompt(session)]) {
                writeln!(output, "{line}")?;
            }
        }
        output.flush()?;
        let reply = match read_line(&mut input)? {
            None => return Ok(()),
            Some(Ok(line)) if matches!(line.to_lowercase().as_str(), "quit" | "q") => return Ok(()),
            Some(line) => line.and_then(|line| obey(&line, session, computer)),
        };
        if let Ok(Some(text)) | Err(text) = reply {
            writeln!(output, "{text}")?;
        }
    }
}

fn play_until_a_choice(
    session: &mut Session,
    computer: &SharedComputer,
    output: &mut impl Write,
) -> io::Result<()> {
    while matches!(session.turn(), Turn::Computer | Turn::PersonMustPass) {
        // A side that is blocked gets a pass from the computer, whoever it is.
        let task = Task::Move(session.game().clone(), session.level);
        if let Answer::Move(chosen) =
            task.perform(computer, Limits::new()).map_err(io::Error::other)?
        {
            session.play(chosen).map_err(io::Error::other)?;
        }
        writeln!(output, "{}", session.news().unwrap_or_default())?;
    }
    Ok(())
}

fn prompt(session: &Session) -> String {
    let position = session.position();
    if session.turn() == Turn::GameOver {
        return format!("{}. Type review, new or quit.", words::result(position));
    }
    let squares: Vec<_> = position.legal_moves().map(|legal| legal.to_string()).collect();
    let (side, level) = (words::side(position.turn()), words::level(session.level));
    if session.has_two_people {
        return format!("{side} to move: {}", squares.join(" "));
    }
    format!("Your move as {side} against {level}: {}", squares.join(" "))
}

/// The next line, or the reason for skipping it. `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("The line is too long.".to_owned())));
    }
    let line = String::from_utf8_lossy(&bytes).replace(char::is_control, " ");
    Ok((length > 0).then(|| Ok(line.trim().to_owned())))
}

fn obey(line: &str, session: &mut Session, computer: &SharedComputer) -> Reply {
    let (command, argument) = line.split_once(' ').unwrap_or((line, ""));
    match (command.to_lowercase().as_str(), argument.trim()) {
        ("", _) => {}
        ("undo", "") => session.undo()?,
        ("redo", "") => session.redo()?,
        ("swap", "") => session.person = session.person.opponent(),
        ("new", text) => return session.start_from_text(text),
        ("opening", "") => session.start_from_opening(),
        ("hint", "") => return advise(session, computer, Advice::hint),
        ("scores", "") => return advise(session, computer, Advice::list),
        ("review", "") => return review(session, computer),
        ("save", "") => return session.save(&free_name("pgn")).map(Some),
        ("save", name) => return session.save(name).map(Some),
        ("help" | "?", "") => return Ok(Some(format!("{GUIDE}\n{COMMANDS}"))),
        ("level", name) => {
            session.level =
                name.parse::<Level>().map_err(|error| format!("Bad level: {error}."))?;
            return Ok(Some(format!("You now play against {}.", words::level(session.level))));
        }
        _ => {
            let chosen: Move = line.parse().or(Err("That is no square or command. Type help."))?;
            session.play(chosen).map_err(words::refusal)?;
        }
    }
    Ok(None)
}

fn advise(session: &Session, computer: &SharedComputer, phrase: fn(&Advice) -> String) -> Reply {
    match Task::Advice(session.position()).perform(computer, Limits::new())? {
        Answer::Advice(advice) if !advice.scores.is_empty() => Ok(Some(phrase(&advice))),
        _ => Err("The game is over.".to_owned()),
    }
}

fn review(session: &Session, computer: &SharedComputer) -> Reply {
    let record = session.record_to_review();
    match Task::Review(record.game().clone()).perform(computer, Limits::new())? {
        Answer::Review(review) => Ok(Some(review_table(&record, &review))),
        _ => Ok(None),
    }
}
