//! Threads that Lua runs on, so that nobody has to wait for one that is stuck.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use crate::rules::Fault;

type Task<S> = Box<dyn FnOnce(&mut Result<S, Fault>) + Send>;

/// A thread with a state of its own, such as a Lua state. Dropping it never waits, so a stuck one
/// is simply left behind.
pub struct Worker<S>(Sender<Task<S>>);

/// What a worker has yet to say.
pub struct Answer<T>(Receiver<Result<T, Fault>>);

impl<S: 'static> Worker<S> {
    pub fn new(name: &str, build: impl FnOnce() -> Result<S, Fault> + Send + 'static) -> Self {
        let (sender, tasks) = channel::<Task<S>>();
        // If the thread cannot start, each answer says that it was lost.
        _ = std::thread::Builder::new().name(name.into()).stack_size(STACK_BYTES).spawn(
            move || {
                let mut state = build();
                tasks.into_iter().for_each(|task| task(&mut state));
            },
        );
        Self(sender)
    }

    pub fn ask<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut S) -> Result<T, Fault> + Send + 'static,
    ) -> Answer<T> {
        let (sender, answer) = channel();
        _ = self.0.send(Box::new(move |state| {
            _ = sender.send(state.as_mut().map_err(|fault| fault.clone()).and_then(task));
        }));
        Answer(answer)
    }
}

/// Lua's parser and pattern matcher recurse on the thread's own stack.
const STACK_BYTES: usize = 16 << 20;

impl<T: Send + 'static> Answer<T> {
    /// Runs one task on a thread of its own.
    pub fn of(task: impl FnOnce() -> Result<T, Fault> + Send + 'static) -> Self {
        Worker::new("errand", || Ok(())).ask(|()| task())
    }
}

/// Takes the answer out of `slot`, if it comes within `patience`.
pub fn collect<T>(slot: &mut Option<Answer<T>>, patience: Duration) -> Option<Result<T, Fault>> {
    let answer = match slot.as_ref()?.0.recv_timeout(patience) {
        Ok(answer) => answer,
        Err(RecvTimeoutError::Timeout) => return None,
        Err(RecvTimeoutError::Disconnected) => {
            Err(Fault::new("neondrop", "a worker stopped before it answered"))
        }
    };
    *slot = None;
    Some(answer)
}
