//! Threads that nobody has to wait for.
//!
//! A mod can get stuck inside a library call, and a disk can stop answering. Such work therefore
//! runs on a thread that is never joined. Whoever wants its result asks for it with a time limit,
//! and can simply leave the thread behind.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

/// Lua's parser and its pattern matcher recurse on the thread's own stack.
const STACK_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a background task stopped before it answered")]
pub struct WorkerLost;

/// Starts a thread. If the system refuses, `work` is dropped, which closes the channels it holds.
pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Option<ThreadId> {
    let builder = thread::Builder::new().name(name.into()).stack_size(STACK_BYTES);
    // Boxed, so that the code that starts a thread is compiled once and not for every caller.
    let work: Box<dyn FnOnce() + Send> = Box::new(work);
    builder.spawn(work).ok().map(|handle| handle.thread().id())
}

type Task<State> = Box<dyn FnOnce(&mut State) + Send>;

/// A thread that does tasks in order, on a state that never leaves it, such as a Lua state.
pub struct Worker<State>(Sender<Task<State>>);

impl<State: 'static> Worker<State> {
    pub fn new(name: &str, build_state: impl FnOnce() -> State + Send + 'static) -> Self {
        let (sender, tasks) = channel::<Task<State>>();
        spawn(name, move || {
            let mut state = build_state();
            for task in tasks {
                task(&mut state);
            }
        });
        Self(sender)
    }

    /// Queues a task whose result nobody needs.
    pub fn run(&self, task: impl FnOnce(&mut State) + Send + 'static) {
        _ = self.0.send(Box::new(task));
    }

    pub fn ask<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut State) -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, deliver) = Pending::new();
        self.run(move |state| deliver(task(state)));
        pending
    }
}

/// A result that another thread is working on.
///
/// The result does not travel through the channel, because each type of message costs the build and
/// the program a whole copy of the channel's code.
pub struct Pending<T> {
    result: Arc<Mutex<Option<T>>>,
    /// This closes when the task ends, with or without a result.
    running: Receiver<()>,
}

impl<T: Send + 'static> Pending<T> {
    /// Also gives the function that delivers the result.
    fn new() -> (Self, impl FnOnce(T) + Send) {
        let result = Arc::new(Mutex::new(None));
        let (is_running, running) = channel();
        let pending = Self { result: Arc::clone(&result), running };
        let deliver = move |value| {
            *result.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
            drop(is_running);
        };
        (pending, deliver)
    }

    /// Runs one task on a thread of its own.
    pub fn spawn(task: impl FnOnce() -> T + Send + 'static) -> Self {
        let (pending, deliver) = Self::new();
        spawn("task", move || deliver(task()));
        pending
    }
}

impl<T> Pending<T> {
    /// The result, if it comes within `patience`. It is given only once.
    pub fn wait(&self, patience: Duration) -> Option<Result<T, WorkerLost>> {
        if self.running.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
            return None;
        }
        let mut result = self.result.lock().unwrap_or_else(PoisonError::into_inner);
        Some(result.take().ok_or(WorkerLost))
    }
}

/// Empties `slot` and gives its result, if that has come.
pub fn take_if_ready<T>(slot: &mut Option<Pending<T>>) -> Option<Result<T, WorkerLost>> {
    let result = slot.as_ref()?.wait(Duration::ZERO)?;
    *slot = None;
    Some(result)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PATIENCE: Duration = Duration::from_secs(120);

    #[test]
    fn a_result_comes_once_and_only_when_its_task_has_ended() {
        let (release, held) = channel();
        let pending = Pending::spawn(move || held.recv());
        assert_eq!(pending.wait(Duration::ZERO), None);
        release.send(7).unwrap();
        assert_eq!(pending.wait(PATIENCE), Some(Ok(Ok(7))));
        assert_eq!(pending.wait(PATIENCE), Some(Err(WorkerLost)));
    }

    #[test]
    fn a_worker_that_panics_loses_that_task_and_those_behind_it() {
        let worker = Worker::new("test", || ());
        let failing: Pending<()> = worker.ask(|()| panic!("on purpose"));
        let waiting = worker.ask(|()| 7);
        assert_eq!(failing.wait(PATIENCE), Some(Err(WorkerLost)));
        assert_eq!(waiting.wait(PATIENCE), Some(Err(WorkerLost)));
    }
}
