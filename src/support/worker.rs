//! Threads that nobody has to wait for.
//!
//! A mod can get stuck inside a library call, and a disk can stop answering. Such work therefore
//! runs on a thread that is never joined. Whoever wants its result asks for it with a time limit,
//! and can simply leave the thread behind.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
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
        let (sender, result) = channel();
        self.run(move |state| _ = sender.send(task(state)));
        Pending(result)
    }
}

/// A result that another thread is working on.
pub struct Pending<T>(Receiver<T>);

impl<T: Send + 'static> Pending<T> {
    /// Runs one task on a thread of its own.
    pub fn spawn(task: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        spawn("task", move || _ = sender.send(task()));
        Self(result)
    }
}

impl<T> Pending<T> {
    /// The result, if it comes within `patience`. It is given only once.
    pub fn wait(&self, patience: Duration) -> Option<Result<T, WorkerLost>> {
        match self.0.recv_timeout(patience) {
            Ok(result) => Some(Ok(result)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(WorkerLost)),
        }
    }
}

/// Empties `slot` and gives its result, if that has come.
pub fn take_if_ready<T>(slot: &mut Option<Pending<T>>) -> Option<Result<T, WorkerLost>> {
    let result = slot.as_ref()?.wait(Duration::ZERO)?;
    *slot = None;
    Some(result)
}
