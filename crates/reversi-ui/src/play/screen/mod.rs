//! The full-screen game. [`State`] holds all that is shown, `input` changes it, `view` draws it, and
//! a [`Job`] does whatever thinking it asks for.

mod command;
mod dialog;
mod input;
mod job;
mod layout;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::io;
use std::time::Duration;

use reversi_ai::StopSignal;

use super::session::Session;
use super::thinking::SharedComputer;
use job::Job;
use state::State;
use terminal::Terminal;
use view::Palette;

/// How often the loop looks for an answer or a signal while no key is pressed.
const TICK: Duration = Duration::from_millis(25);

pub(super) fn run(
    session: &mut Session,
    computer: &SharedComputer,
    quit: &StopSignal,
) -> io::Result<()> {
    let palette = Palette::from_environment();
    let mut terminal = Terminal::open()?;
    let mut state = State::new(session);
    let mut job: Option<Job> = None;

    while !state.has_quit {
        // An answer can only reach the state that asked for it: any other job is dropped here.
        let task = state.task();
        if job.as_ref().map(Job::task) != task.as_ref() {
            job = task.map(|task| Job::start(task, computer)).transpose()?;
        }
        let area = terminal.draw(|frame| view::draw(frame, &state, palette))?;
        loop {
            if quit.is_stopped() {
                return Ok(());
            }
            if let Some(answer) = job.as_ref().and_then(Job::answer) {
                job = None;
                break state.receive(answer.map_err(io::Error::other)?);
            }
            if let Some(event) = terminal.next_event(TICK)? {
                break state.handle(event, area);
            }
        }
    }
    Ok(())
}
