//! Talking to a running engine.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::BINARY;

/// Only there so that a hang fails a test, however slow the machine.
const PATIENCE: Duration = Duration::from_secs(120);

/// The binary, which is killed when this is dropped.
pub struct Engine {
    child: Child,
    lines: Receiver<String>,
    deadline: Instant,
}

impl Engine {
    pub fn start(arguments: &[&str]) -> Self {
        Self::start_heard_for(arguments, usize::MAX)
    }

    /// Closes the engine's output after so many lines.
    pub fn start_heard_for(arguments: &[&str], line_count: usize) -> Self {
        let mut command = Command::new(BINARY);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        // Unlike `lines`, `split` would not hide a carriage return.
        thread::spawn(move || {
            let mut lines = output.split(b'\n').take(line_count);
            lines.try_for_each(|line| sender.send(String::from_utf8(line.unwrap()).unwrap()))
        });
        Self { child, lines, deadline: Instant::now() + PATIENCE }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.child.stdin.as_ref().unwrap().write_all(bytes).unwrap();
    }

    pub fn send(&mut self, lines: &str) {
        self.write(format!("{lines}\n").as_bytes());
    }

    /// `None` once the output has ended.
    pub fn line(&mut self) -> Option<String> {
        assert!(Instant::now() < self.deadline, "the engine never finishes");
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout));
        line.ok()
    }

    /// The lines before the first that is `last`.
    pub fn lines_until(&mut self, last: &str) -> Vec<String> {
        std::iter::repeat_with(|| self.line().unwrap()).take_while(|line| line != last).collect()
    }

    /// The next GTP response.
    pub fn response(&mut self) -> String {
        self.lines_until("").join("\n")
    }

    pub fn ask(&mut self, command: &str) -> String {
        self.send(command);
        self.response()
    }

    /// The text of a GTP command that has to succeed.
    #[track_caller]
    pub fn answer(&mut self, command: &str) -> String {
        let response = self.ask(command);
        let Some(text) = response.strip_prefix("= ") else { panic!("{command}: {response}") };
        text.to_owned()
    }

    /// Checks the responses to GTP commands.
    #[track_caller]
    pub fn expect(&mut self, dialogue: &[(&str, &str)]) {
        for (command, response) in dialogue {
            assert_eq!(self.ask(command).trim_end(), *response, "{command}");
        }
    }

    /// Returns once it has used another fifth of a second of processor time.
    #[cfg(target_os = "linux")]
    pub fn wait_until_it_has_worked(&self) {
        let ticks = || {
            let about = fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap();
            about.rsplit_once(") ").unwrap().1.split(' ').nth(11).unwrap().parse::<u64>().unwrap()
        };
        let enough = ticks() + 20;
        while ticks() < enough {
            assert!(Instant::now() < self.deadline, "the engine is idle");
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    /// The rest of the output. The engine has to exit by itself, with success and a silent stderr.
    pub fn finish(mut self) -> String {
        let rest = std::iter::from_fn(|| self.line()).map(|line| line + "\n").collect();
        while self.child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < self.deadline, "the engine does not exit");
            thread::sleep(Duration::from_millis(2));
        }
        let mut errors = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert_eq!((self.child.wait().unwrap().code(), errors.as_str()), (Some(0), ""));
        rest
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The output for an input that ends at once.
pub fn pipe(arguments: &[&str], input: &str) -> String {
    let mut engine = Engine::start(arguments);
    engine.write(input.as_bytes());
    engine.close_input();
    engine.finish()
}

/// An empty folder for one test's files.
pub fn scratch_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("protocols").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}
