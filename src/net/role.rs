//! The loop of a session's thread, which is the same for a host and a guest.

use super::command::NetCommand;
use super::error::NetError;
use super::event_queue::EventQueue;
use super::input::SessionInput;
use super::limits::AIM_INTERVAL;
use super::transport::{LinkEvent, LinkListener};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

/// How often deadlines are looked at while nothing happens.
const IDLE_TICK: Duration = Duration::from_millis(250);

pub struct SessionContext {
    pub inputs: Sender<SessionInput>,
    pub events: Arc<EventQueue>,
}

impl SessionContext {
    pub fn link_listener(&self) -> LinkListener {
        let inputs = self.inputs.clone();
        Arc::new(move |event| _ = inputs.send(SessionInput::Link(event)))
    }
}

/// An error from any of these ends the session.
pub trait SessionRole {
    fn obey(&mut self, command: NetCommand) -> Result<(), NetError>;

    fn hear(&mut self, event: LinkEvent) -> Result<(), NetError>;

    /// Does whatever has fallen due. It is called after each input, and at times between them.
    fn tick(&mut self) -> Result<(), NetError>;

    fn has_aim_waiting(&self) -> bool;

    /// Tells the peers why the session ends, and gives that time to arrive.
    fn finish(self, error: Option<&NetError>);
}

pub fn run(mut role: impl SessionRole, inputs: Receiver<SessionInput>) -> Result<(), NetError> {
    let result = loop {
        let patience = if role.has_aim_waiting() { AIM_INTERVAL / 3 } else { IDLE_TICK };
        let handled = match inputs.recv_timeout(patience) {
            Ok(SessionInput::Command(command)) => role.obey(command),
            Ok(SessionInput::Link(event)) => role.hear(event),
            Err(RecvTimeoutError::Timeout) => Ok(()),
            Ok(SessionInput::Close) | Err(RecvTimeoutError::Disconnected) => break Ok(()),
            #[cfg(test)]
            Ok(SessionInput::Vanish) => return Ok(()),
        };
        if let Err(error) = handled.and_then(|()| role.tick()) {
            break Err(error);
        }
    };
    // The queue can hold connections that nobody has seen, and those must close too.
    drop(inputs);
    role.finish(result.as_ref().err());
    result
}
