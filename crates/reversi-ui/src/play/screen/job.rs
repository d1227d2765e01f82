//! Thinking on another thread, so that the screen stays responsive.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};
use std::{io, thread};

use reversi_ai::{Limits, StopSignal};

use crate::play::thinking::{Answer, SharedComputer, Task};

/// An instant reply would hide what the person's own move flipped.
const PAUSE_BEFORE_A_MOVE: Duration = Duration::from_millis(600);

/// A task under way. Dropping it stops the search.
pub(super) struct Job {
    task: Task,
    signal: StopSignal,
    answer: Receiver<Result<Answer, String>>,
    due: Instant,
}

impl Job {
    pub(super) fn start(task: Task, computer: &SharedComputer) -> io::Result<Self> {
        let signal = StopSignal::new();
        let limits = Limits::new().stop_on(&signal);
        let (sender, answer) = mpsc::channel();
        let (work, computer) = (task.clone(), Arc::clone(computer));
        thread::Builder::new()
            .spawn(move || sender.send(work.perform(&computer, limits)).is_ok())?;
        let pause =
            if matches!(task, Task::Move(..)) { PAUSE_BEFORE_A_MOVE } else { Duration::ZERO };
        Ok(Self { task, signal, answer, due: Instant::now() + pause })
    }

    pub(super) fn task(&self) -> &Task {
        &self.task
    }

    /// The answer, once it is ready.
    pub(super) fn answer(&self) -> Option<Result<Answer, String>> {
        match (Instant::now() >= self.due).then(|| self.answer.try_recv())? {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err("the engine failed".to_owned())),
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.signal.stop();
    }
}
