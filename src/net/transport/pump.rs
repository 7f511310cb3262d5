//! Moves the messages of one connection in and out, within the limits.
//!
//! A connection has one stream. Each side starts it with its version of the protocol, and then
//! writes each message after its length. Both numbers are four bytes, the highest first.

use super::link::{Link, LinkEnd, LinkEvent, LinkId, LinkListener, LinkOutbox, ReceivedMessage};
use crate::net::error::DropReason;
use crate::net::limits::{FLUSH_TIME, MAX_UNHANDLED_MESSAGES, PROTOCOL_VERSION};
use iroh::endpoint::{Connection, RecvStream, SendStream, WriteError};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::timeout;

#[derive(Clone)]
pub struct Pump {
    pub listener: LinkListener,
    pub max_message_bytes: usize,
    /// How long the peer has for its first message, and for each later one once it has begun.
    pub message_time: Duration,
}

impl Pump {
    /// Runs until the session has dropped the link, and its last messages have had their time.
    pub async fn run(&self, connection: Connection, streams: (SendStream, RecvStream)) {
        let (send, mut receive) = streams;
        let (link, outbox, mut dropped) = Link::new(*connection.remote_id().as_bytes());
        let id = link.id();
        (self.listener)(LinkEvent::Opened(link));
        let writer = tokio::spawn(write_messages(send, outbox));
        let end = tokio::select! {
            Err(end) = self.read_messages(id, &mut receive) => Some(end),
            _ = &mut dropped => None,
        };
        if let Some(end) = end {
            (self.listener)(LinkEvent::Ended(id, end));
            _ = dropped.await;
        }
        if end != Some(LinkEnd::Lost) {
            // The peer ends its side once it has read all of ours. To close sooner could lose some.
            _ = timeout(FLUSH_TIME, discard_to_end(&mut receive)).await;
        }
        if matches!(end, Some(LinkEnd::OtherVersion(_))) {
            // Here both sides end at once, and the peer still needs to learn our version.
            _ = timeout(FLUSH_TIME / 3, connection.closed()).await;
        }
        writer.abort();
        connection.close(0u32.into(), b"");
    }

    async fn read_messages(
        &self,
        id: LinkId,
        stream: &mut RecvStream,
    ) -> Result<Infallible, LinkEnd> {
        let unhandled = Arc::new(Semaphore::new(MAX_UNHANDLED_MESSAGES));
        let mut bytes = self.in_time(self.read_opening(stream)).await?;
        loop {
            let permit = Arc::clone(&unhandled).acquire_owned().await.map_err(|_| LinkEnd::Lost)?;
            (self.listener)(LinkEvent::Received(id, ReceivedMessage { bytes, _permit: permit }));
            // Between messages a peer may be silent for as long as it likes.
            let [first] = read_array(stream).await?;
            bytes = self.in_time(self.read_message(first, stream)).await?;
        }
    }

    /// Reads the version and the first message.
    async fn read_opening(&self, stream: &mut RecvStream) -> Result<Vec<u8>, LinkEnd> {
        let version = u32::from_be_bytes(read_array(stream).await?);
        if version != PROTOCOL_VERSION {
            return Err(LinkEnd::OtherVersion(version));
        }
        let [first] = read_array(stream).await?;
        self.read_message(first, stream).await
    }

    /// Reads the rest of a message, whose length starts with the byte `first`.
    async fn read_message(&self, first: u8, stream: &mut RecvStream) -> Result<Vec<u8>, LinkEnd> {
        let [second, third, fourth] = read_array(stream).await?;
        let length = u32::from_be_bytes([first, second, third, fourth]) as usize;
        if length > self.max_message_bytes {
            return Err(LinkEnd::Broke(DropReason::Oversized));
        }
        let mut bytes = vec![0; length];
        stream.read_exact(&mut bytes).await.map_err(|_| LinkEnd::Lost)?;
        Ok(bytes)
    }

    async fn in_time<T>(
        &self,
        reading: impl Future<Output = Result<T, LinkEnd>>,
    ) -> Result<T, LinkEnd> {
        let late = Err(LinkEnd::Broke(DropReason::Unfinished));
        timeout(self.message_time, reading).await.unwrap_or(late)
    }
}

async fn read_array<const BYTES: usize>(stream: &mut RecvStream) -> Result<[u8; BYTES], LinkEnd> {
    let mut bytes = [0; BYTES];
    stream.read_exact(&mut bytes).await.map_err(|_| LinkEnd::Lost)?;
    Ok(bytes)
}

async fn discard_to_end(stream: &mut RecvStream) {
    let mut bytes = [0; 1024];
    while let Ok(Some(_)) = stream.read(&mut bytes).await {}
}

async fn write_messages(mut stream: SendStream, mut outbox: LinkOutbox) -> Result<(), WriteError> {
    stream.write_all(&PROTOCOL_VERSION.to_be_bytes()).await?;
    while let Some(message) = outbox.next().await {
        stream.write_all(&(message.len() as u32).to_be_bytes()).await?;
        stream.write_all(&message).await?;
    }
    Ok(stream.finish()?)
}
