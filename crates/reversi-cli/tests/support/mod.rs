//! Runs the real binary.

#![allow(dead_code, reason = "each test file uses a part")]

use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_reversi");

/// What a finished run left behind.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The objects that a successful run printed, one a line.
    pub fn json(&self) -> Vec<Value> {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks for this exit status, no results, and a message that holds `reason`.
    #[track_caller]
    pub fn assert_refused(&self, status: i32, reason: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(status), ""), "{}", self.stderr);
        assert!(self.stderr.contains(reason), "{}", self.stderr);
    }
}

/// Runs `reversi` with these arguments and no input.
pub fn reversi(arguments: &[&str]) -> Run {
    Command::new(BINARY).args(arguments).stdin(Stdio::null()).output().unwrap().into()
}

/// Runs `reversi` with this much address space.
#[cfg(target_os = "linux")]
pub fn reversi_within(megabytes: u32, arguments: &[&str]) -> Run {
    let script = format!(r#"ulimit -v {}; exec "$0" "$@""#, megabytes * 1024);
    let mut command = Command::new("sh");
    command.args(["-c", &script, BINARY]).args(arguments);
    command.stdin(Stdio::null()).output().unwrap().into()
}

/// Asks it to end, as Ctrl-C does. That key's own signal is ignored if the tests run in a script's
/// background.
#[cfg(unix)]
pub fn interrupt(child: &std::process::Child) {
    send("TERM", child);
}

#[cfg(unix)]
pub fn send(signal: &str, child: &std::process::Child) {
    let sent = Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status();
    assert!(sent.unwrap().success());
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}
