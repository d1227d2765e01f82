//! Outside programs: how to start one, and what the clients of both protocols do with it.

mod error;
mod process;
mod session;

pub use error::ClientError;
pub(crate) use process::Process;
pub(crate) use session::{Dialect, Session, unheard_moves};

use std::ffi::OsString;
use std::path::{self, PathBuf};
use std::process::Command;
use std::time::Duration;

use reversi_ai::{Limits, StopSignal};

/// The wait beyond the end of a game clock, so that a late answer is told from none at all.
const CLOCK_GRACE: Duration = Duration::from_secs(1);

/// How to start an outside engine. No shell is involved.
///
/// ```
/// # use reversi_protocol::Program;
/// let ntest = Program::new("./ntest").arguments(["x"]).directory("engines/ntest");
/// ```
#[derive(Debug, Clone)]
pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    directory: Option<PathBuf>,
    setup: Vec<String>,
    timeout: Duration,
    signal: StopSignal,
}

impl Program {
    /// The program at this path, or of this name on the `PATH`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            arguments: Vec::new(),
            directory: None,
            setup: Vec::new(),
            timeout: Duration::from_secs(60),
            signal: StopSignal::new(),
        }
    }

    /// Adds to its command line.
    #[must_use]
    pub fn arguments(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// Runs it in this folder. A relative path such as `./engine` is looked for there first.
    #[must_use]
    pub fn directory(self, directory: impl Into<PathBuf>) -> Self {
        Self { directory: Some(directory.into()), ..self }
    }

    /// Adds a line of its protocol to send each time that it starts, to set an option of its own.
    #[must_use]
    pub fn setup(mut self, line: impl Into<String>) -> Self {
        self.setup.push(line.into());
        self
    }

    /// Takes it to be hung after this long without an answer, beyond any move time. The default is
    /// a minute. With a game clock, it is given until the clock runs out instead.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Gives up any wait for it when `signal` is raised, even while it starts.
    #[must_use]
    pub fn stop_on(self, signal: &StopSignal) -> Self {
        Self { signal: signal.clone(), ..self }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.located());
        command.args(&self.arguments);
        if let Some(directory) = &self.directory {
            command.current_dir(directory);
        }
        command
    }

    /// Systems differ on whether a relative path starts from the old working directory or the new.
    fn located(&self) -> PathBuf {
        let is_bare_name = self.path.components().count() < 2;
        let Some(directory) = self.directory.as_ref().filter(|_| !is_bare_name) else {
            return self.path.clone();
        };
        let inside = directory.join(&self.path);
        let path = if inside.exists() { inside } else { self.path.clone() };
        path::absolute(&path).unwrap_or(path)
    }

    /// How long to wait for an answer.
    fn patience(&self, limits: &Limits) -> Duration {
        match limits.game_clock() {
            Some(clock) => {
                let overtime = clock.overtime().map_or(Duration::ZERO, |(period, _)| period);
                clock.remaining().saturating_add(overtime).saturating_add(CLOCK_GRACE)
            }
            None => self.timeout.saturating_add(limits.max_time().unwrap_or_default()),
        }
    }
}
