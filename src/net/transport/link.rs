//! One connection, as the session's thread sees it.

use crate::net::error::DropReason;
use crate::net::limits::MAX_BACKLOG_BYTES;
use crate::net::values::PeerKey;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, oneshot};

/// About what a waiting message takes up besides its own bytes.
const QUEUE_ENTRY_BYTES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u64);

pub type LinkListener = Arc<dyn Fn(LinkEvent) + Send + Sync>;

pub enum LinkEvent {
    Opened(Link),
    Received(LinkId, ReceivedMessage),
    /// Nothing more will be received. What is sent before the link is dropped may still arrive.
    Ended(LinkId, LinkEnd),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkEnd {
    Lost,
    Broke(DropReason),
    OtherVersion(u32),
}

/// While a few of these are held, no more are read from their connection.
pub struct ReceivedMessage {
    pub bytes: Vec<u8>,
    pub(super) _permit: OwnedSemaphorePermit,
}

/// To drop it is to close the connection, after a short time for what has been sent to arrive.
pub struct Link {
    id: LinkId,
    peer: PeerKey,
    outgoing: UnboundedSender<Arc<[u8]>>,
    backlog: Arc<AtomicUsize>,
    _held: oneshot::Sender<()>,
}

/// The other side of a [`Link`], which gives what is to be sent.
pub(super) struct LinkOutbox {
    outgoing: UnboundedReceiver<Arc<[u8]>>,
    backlog: Arc<AtomicUsize>,
}

impl Link {
    /// The third part resolves when the link is dropped.
    pub(super) fn new(peer: PeerKey) -> (Self, LinkOutbox, oneshot::Receiver<()>) {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = LinkId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let (sender, receiver) = unbounded_channel();
        let (held, dropped) = oneshot::channel();
        let backlog = Arc::default();
        let outbox = LinkOutbox { outgoing: receiver, backlog: Arc::clone(&backlog) };
        (Self { id, peer, outgoing: sender, backlog, _held: held }, outbox, dropped)
    }

    pub fn id(&self) -> LinkId {
        self.id
    }

    pub fn peer(&self) -> PeerKey {
        self.peer
    }

    /// Queues a message, and never waits. The caller drops a link once it [`Self::is_stalled`].
    pub fn send(&self, message: &Arc<[u8]>) {
        self.backlog.fetch_add(message.len() + QUEUE_ENTRY_BYTES, Ordering::Relaxed);
        _ = self.outgoing.send(Arc::clone(message));
    }

    pub fn backlog_bytes(&self) -> usize {
        self.backlog.load(Ordering::Relaxed)
    }

    pub fn is_stalled(&self) -> bool {
        self.backlog_bytes() > MAX_BACKLOG_BYTES
    }
}

impl LinkOutbox {
    /// It is `None` once the link has been dropped and all its messages have been taken.
    pub async fn next(&mut self) -> Option<Arc<[u8]>> {
        let message = self.outgoing.recv().await?;
        self.backlog.fetch_sub(message.len() + QUEUE_ENTRY_BYTES, Ordering::Relaxed);
        Some(message)
    }
}
