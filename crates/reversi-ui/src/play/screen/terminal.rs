//! The real terminal, taken over for as long as this value lives.

use std::io::{self, Stdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{panic, thread};

use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::layout::Rect;
use reversi_ai::StopSignal;

/// How long the reader may outlive the screen.
const READ_INTERVAL: Duration = Duration::from_millis(20);

pub(super) struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<Stdout>>,
    events: Receiver<io::Result<Event>>,
    closed: StopSignal,
}

impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        let screen = ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?;
        let (sender, events) = mpsc::channel();
        // From here on, an early return restores the terminal.
        let opened = Self { screen, events, closed: StopSignal::new() };
        restore_before_a_panic_is_printed();
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen)?;
        // The game can do without these, and some terminals lack them.
        let _ = execute!(io::stdout(), event::EnableMouseCapture, event::EnableBracketedPaste);

        // Reading a terminal that has been hung up may never return, so it has its own thread.
        let closed = opened.closed.clone();
        thread::Builder::new().spawn(move || forward_events(&sender, &closed))?;
        Ok(opened)
    }

    /// Returns the area that was drawn.
    pub(super) fn draw(&mut self, view: impl FnOnce(&mut Frame<'_>)) -> io::Result<Rect> {
        Ok(self.screen.draw(view)?.area)
    }

    pub(super) fn next_event(&self, patience: Duration) -> io::Result<Option<Event>> {
        match self.events.recv_timeout(patience) {
            Ok(event) => event.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.closed.stop();
        restore();
    }
}

fn forward_events(sender: &Sender<io::Result<Event>>, closed: &StopSignal) {
    while !closed.is_stopped() {
        let event =
            event::poll(READ_INTERVAL).and_then(|ready| ready.then(event::read).transpose());
        if let Some(event) = event.transpose() {
            let _ = sender.send(event);
        }
    }
}

/// Otherwise the message would vanish with the alternate screen.
fn restore_before_a_panic_is_printed() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        print(panic);
    }));
}

/// Each step is tried, whatever became of the one before.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), event::DisableMouseCapture, event::DisableBracketedPaste);
        let _ = execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
