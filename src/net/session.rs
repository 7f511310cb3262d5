//! The handle that a front end holds.

use super::command::NetCommand;
use super::error::NetError;
use super::event::NetEvent;
use super::event_queue::EventQueue;
use super::guest::Guest;
use super::host::Host;
use super::input::SessionInput;
#[cfg(any(test, feature = "internals"))]
use super::invite::Invite;
use super::journal::{Journal, JournalHead};
use super::limits::CLOSE_TIME;
use super::options::{HostOptions, JoinOptions, NetOptions};
use super::role::{SessionContext, run};
use crate::store::MatchId;
use crate::support::{Pending, WorkerLost};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

/// One end of a network match. Only [`Self::close`] ever waits.
///
/// Each way to start one takes `wake`, which another thread calls whenever there is a new event.
/// A failure to start arrives as `NetEvent::Stopped`. To drop a session is to close it without
/// waiting.
pub struct NetSession {
    inputs: Sender<SessionInput>,
    events: Arc<EventQueue>,
    finished: Pending<()>,
}

impl NetSession {
    /// Starts a match, and waits for guests.
    pub fn host(options: HostOptions, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::start(wake, |context, inputs| run(Host::open(options, context)?, inputs))
    }

    /// Takes a seat or watches. A guest who had a seat from the same folder of secrets gets it back.
    pub fn join(options: JoinOptions, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::start(wake, |context, inputs| run(Guest::join(options, context)?, inputs))
    }

    /// Goes on with a match that this user hosted or joined, under the same invite and port.
    ///
    /// The match comes from the folder of secrets or from the host, and never from the save. For
    /// any other id, it stops with `NetError::UnknownMatch` and does not touch the network. The
    /// address is the earlier one, unless `net` names another. A match that had no relay gets none.
    pub fn resume(id: MatchId, net: NetOptions, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::start(wake, move |context, inputs| {
            if !id.is_known_in(&net.secrets) {
                return Err(NetError::UnknownMatch);
            }
            let journal = Journal::claim(&net.secrets, id)?.ok_or(NetError::AlreadyOpen)?;
            match journal.read()? {
                JournalHead::Host(kept) => {
                    run(Host::resume(*kept, journal, &net, context)?, inputs)
                }
                JournalHead::Guest(kept) => {
                    run(Guest::resume(*kept, journal, &net, context)?, inputs)
                }
            }
        })
    }

    fn start(
        wake: impl Fn() + Send + Sync + 'static,
        work: impl FnOnce(SessionContext, Receiver<SessionInput>) -> Result<(), NetError>
        + Send
        + 'static,
    ) -> Self {
        let (inputs, receiver) = channel();
        let events = Arc::new(EventQueue::new(wake));
        let context = SessionContext { inputs: inputs.clone(), events: Arc::clone(&events) };
        let last_events = Arc::clone(&events);
        let finished = Pending::spawn(move || {
            // A front end must never be left waiting for a session that is gone.
            let result = catch_unwind(AssertUnwindSafe(|| work(context, receiver)));
            if let Err(error) = result.unwrap_or(Err(WorkerLost.into())) {
                last_events.push(NetEvent::Stopped(error));
            }
        });
        Self { inputs, events, finished }
    }

    pub fn send(&self, command: NetCommand) {
        _ = self.inputs.send(SessionInput::Command(command));
    }

    /// The oldest event that has not been taken. A session waits while thousands lie unread.
    pub fn try_next(&self) -> Option<NetEvent> {
        self.events.pop()
    }

    /// The invite, from the moment of `NetEvent::Opened`.
    #[cfg(any(test, feature = "internals"))]
    pub fn invite(&self) -> Option<Invite> {
        self.events.invite()
    }

    /// Delivers what was sent, and tells the others that this end has left. It waits for that, for
    /// a second at most.
    pub fn close(self) {
        self.begin_closing();
        _ = self.finished.wait(CLOSE_TIME);
    }

    fn begin_closing(&self) {
        self.events.close();
        _ = self.inputs.send(SessionInput::Close);
    }

    /// Ends the session without a word to its peers, as a kill does.
    #[cfg(test)]
    pub(super) fn vanish(self) {
        _ = self.inputs.send(SessionInput::Vanish);
        assert_eq!(self.finished.wait(CLOSE_TIME * 30), Some(Ok(())));
    }
}

impl Drop for NetSession {
    fn drop(&mut self) {
        self.begin_closing();
    }
}
