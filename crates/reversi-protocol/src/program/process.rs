//! A running program that can be neither waited on for ever nor left behind.

use std::io::{self, BufReader, Read, Write};
use std::panic::AssertUnwindSafe;
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};
use reversi_ai::Limits;

use super::{ClientError, Program};
use crate::line::read_line;

/// How often a wait looks at the stop signals and at whether the program still runs.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// A poll that takes longer was suspended, as by Ctrl-Z, which is not the program's fault.
const LONGEST_POLL: Duration = Duration::from_millis(100);
/// How long a program has to exit by itself before it is killed.
const EXIT_GRACE: Duration = Duration::from_millis(250);
/// A program that floods its output is made to wait once this many lines are unread.
const MAX_UNREAD_LINES: usize = 256;
/// Error messages quote at most this much of what a program said.
const MAX_QUOTED_CHARACTERS: usize = 200;

#[derive(Debug)]
enum Output {
    Stdout(String),
    Stderr(String),
}

/// A child process, with a thread on each of its three streams. Dropping it ends the process.
#[derive(Debug)]
pub(crate) struct Process {
    program: Program,
    /// The clients may be used across `catch_unwind`, which the trait object alone would forbid.
    child: AssertUnwindSafe<Box<dyn ChildWrapper>>,
    input: Sender<String>,
    output: Receiver<Output>,
    last_command: String,
    last_complaint: Option<String>,
    limits: Limits,
    /// For the answers to the task in hand.
    waited: Duration,
}

impl Process {
    pub(super) fn start(program: &Program) -> Result<Self, ClientError> {
        Self::spawn(program).map_err(|cause| {
            let place = program.directory.as_ref().map(|path| format!(" in {}", path.display()));
            let program = format!("{}{}", program.path.display(), place.unwrap_or_default());
            ClientError::Launch { program, cause }
        })
    }

    fn spawn(program: &Program) -> io::Result<Self> {
        let mut command = program.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = spawn_family(command)?;
        let streams = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (input, commands) = mpsc::channel();
        let (lines, output) = mpsc::sync_channel(MAX_UNREAD_LINES);
        // Built first, so that the child is ended if a thread cannot be started.
        let process = Self {
            program: program.clone(),
            child: AssertUnwindSafe(child),
            input,
            output,
            last_command: String::new(),
            last_complaint: None,
            limits: Limits::new(),
            waited: Duration::ZERO,
        };
        if let (Some(stdin), Some(stdout), Some(stderr)) = streams {
            let complaints = lines.clone();
            thread::Builder::new().spawn(|| feed(stdin, commands))?;
            thread::Builder::new().spawn(|| drain(stdout, Output::Stdout, lines))?;
            thread::Builder::new().spawn(|| drain(stderr, Output::Stderr, complaints))?;
        }
        Ok(process)
    }

    /// The lines that the user wants sent at the start.
    pub(crate) fn setup(&self) -> Vec<String> {
        self.program.setup.clone()
    }

    /// Starts the wait for one task, which may take several commands.
    pub(super) fn begin(&mut self, limits: &Limits) {
        self.limits = limits.clone();
        self.waited = Duration::ZERO;
    }

    /// Never blocks. If the program has gone, the next [`receive`](Self::receive) says so.
    pub(crate) fn send(&mut self, line: impl Into<String>) {
        self.last_command = line.into();
        let _ = self.input.send(format!("{}\n", self.last_command));
    }

    /// The next line on stdout.
    pub(crate) fn receive(&mut self) -> Result<String, ClientError> {
        let patience = self.program.patience(&self.limits);
        let mut last_poll = Instant::now();
        while self.waited < patience {
            if self.limits.is_stopped() || self.program.signal.is_stopped() {
                return Err(ClientError::Stopped);
            }
            let output = self.output.recv_timeout(POLL_INTERVAL);
            let now = Instant::now();
            self.waited += (now - mem::replace(&mut last_poll, now)).min(LONGEST_POLL);
            match output {
                Ok(Output::Stdout(line)) => return Ok(line),
                Ok(Output::Stderr(line)) if line.trim().is_empty() => {}
                Ok(Output::Stderr(line)) => self.last_complaint = Some(line),
                Err(RecvTimeoutError::Disconnected) => return Err(self.ended()),
                // Its own children may hold the pipes open.
                Err(RecvTimeoutError::Timeout) if self.has_exited() => self.kill_family(),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(ClientError::Hung { command: quoted(&self.last_command), patience })
    }

    /// The error for an answer to the last command that will not do.
    pub(crate) fn bad_answer(&self, answer: &str) -> ClientError {
        ClientError::Answer { command: quoted(&self.last_command), answer: quoted(answer) }
    }

    /// Asks the program to exit, in the word that both protocols use.
    pub(super) fn quit(mut self) {
        self.send("quit");
        self.await_exit();
    }

    fn ended(&mut self) -> ClientError {
        self.await_exit();
        let status = match self.own_status() {
            Ok(Some(status)) => status.to_string(),
            _ => "it closed its output".to_owned(),
        };
        let account = match &self.last_complaint {
            Some(complaint) => format!("{status}, after {:?}", quoted(complaint)),
            None => status,
        };
        ClientError::Ended { account }
    }

    fn await_exit(&mut self) {
        let since = Instant::now();
        while !self.has_exited() && since.elapsed() < EXIT_GRACE {
            thread::sleep(POLL_INTERVAL);
        }
    }

    fn has_exited(&mut self) -> bool {
        !matches!(self.own_status(), Ok(None))
    }

    /// How the program itself has ended, whatever becomes of those that it started.
    fn own_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.inner_mut().try_wait()
    }

    /// Errors mean that nothing was left to kill. The program itself may have left its group.
    fn kill_family(&mut self) {
        let _ = self.child.start_kill();
        let _ = self.child.inner_mut().start_kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill_family();
        let _ = self.child.wait();
    }
}

fn quoted(text: &str) -> String {
    text.trim().chars().take(MAX_QUOTED_CHARACTERS).collect()
}

fn feed(mut stdin: ChildStdin, commands: Receiver<String>) -> io::Result<()> {
    commands.iter().try_for_each(|command| stdin.write_all(command.as_bytes()))
}

/// Unreadable lines are dropped, like any other chatter: no answer is among them.
fn drain(stream: impl Read, label: fn(String) -> Output, lines: SyncSender<Output>) {
    let mut stream = BufReader::new(stream);
    while let Ok(Some(line)) = read_line(&mut stream) {
        if line.is_ok_and(|line| lines.send(label(line)).is_err()) {
            break;
        }
    }
}

/// In a process group or a job of its own, the program can be killed together with whatever it starts.
/// On Unix, Ctrl-C at the terminal then does not reach it and pass for a crash.
fn spawn_family(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}
