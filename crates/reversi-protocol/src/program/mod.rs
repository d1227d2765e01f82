//! Outside programs: how to start one, and what the clients of both protocols do with it.

mod error;
mod process;
mod session;

pub use error::ClientError;
pub(crate) use process::Process;
pub(crate) use session::{Dialect, Session, unheard_moves};

use std::env::{self, consts::EXE_SUFFIX};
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

    /// The files that make it what it is, as far as its command line tells: the program itself, and
    /// then those that its arguments name, such as a script or weights.
    pub fn files(&self) -> Vec<PathBuf> {
        let located = self.located(EXE_SUFFIX);
        // Only a bare name is still relative, so the others are not looked for in these folders.
        let search_path = env::var_os("PATH").unwrap_or_default();
        let places = env::split_paths(&search_path).map(|folder| folder.join(&located));
        let places = places.chain([located.clone()]);
        let program = places.flat_map(|path| spellings(path, EXE_SUFFIX)).find(|it| it.is_file());

        let folder = self.directory.clone().unwrap_or_default();
        let named = self.arguments.iter().filter_map(|argument| {
            let value = argument.to_str().and_then(|text| text.split_once('='));
            let paths = [folder.join(argument)].into_iter();
            paths.chain(value.map(|(_, value)| folder.join(value))).find(|path| path.is_file())
        });
        program.into_iter().chain(named).collect()
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.located(EXE_SUFFIX));
        command.args(&self.arguments);
        if let Some(directory) = &self.directory {
            command.current_dir(directory);
        }
        command
    }

    /// Systems differ on whether a relative path starts from the old working directory or the new.
    /// Where programs have a `suffix`, it may be left out, and even a bare name is first looked for in
    /// the folder.
    fn located(&self, suffix: &str) -> PathBuf {
        let is_bare_name = self.path.components().count() < 2;
        let inside = self.directory.iter().map(|directory| directory.join(&self.path));
        let found = inside.flat_map(|path| spellings(path, suffix)).find(|path| path.is_file());
        let path = match found.filter(|_| !(is_bare_name && suffix.is_empty())) {
            Some(path) => path,
            None if is_bare_name => return self.path.clone(),
            None => self.path.clone(),
        };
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

/// A program's path with the system's suffix, and without.
fn spellings(path: PathBuf, suffix: &str) -> [PathBuf; 2] {
    let mut suffixed = path.clone().into_os_string();
    suffixed.push(suffix);
    [suffixed.into(), path]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_found_in_its_folder_with_or_without_the_suffix() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("edax-4.6.exe");
        std::fs::write(&file, "").unwrap();
        let located = |path, suffix| Program::new(path).directory(folder.path()).located(suffix);
        for path in ["./edax-4.6", "./edax-4.6.exe", "edax-4.6", "edax-4.6.exe"] {
            assert_eq!(located(path, ".exe"), file, "{path}");
        }
        assert_eq!(located("java", ".exe"), PathBuf::from("java"));
        assert_eq!(located("./edax-4.6.exe", ""), file);
        assert_eq!(located("edax-4.6.exe", ""), PathBuf::from("edax-4.6.exe"));
    }
}
