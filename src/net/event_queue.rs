//! Carries events to the front end, in bounded memory even if that stops reading.

use super::event::NetEvent;
use super::invite::Invite;
use super::limits::CLOSE_TIME;
use std::collections::VecDeque;
use std::mem::discriminant;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// Past this weight of unread events, the session waits for the front end.
const MAX_WEIGHT: usize = 4096;
/// Past this weight, the events that only tell of a passing thing are left out.
const MAX_WEIGHT_FOR_NOTICES: usize = 2048;
/// A `Round` can hold a mod and thousands of moves. Any other event weighs 1.
const ROUND_WEIGHT: usize = 128;

pub struct EventQueue {
    unread: Mutex<UnreadEvents>,
    has_room: Condvar,
    wake: Box<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct UnreadEvents {
    events: VecDeque<NetEvent>,
    weight: usize,
    invite: Option<Invite>,
    closed_at: Option<Instant>,
}

impl EventQueue {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { unread: Mutex::default(), has_room: Condvar::new(), wake: Box::new(wake) }
    }

    pub fn push(&self, event: NetEvent) {
        let mut unread = self.lock();
        if is_notice(&event) && unread.weight > MAX_WEIGHT_FOR_NOTICES {
            return;
        }
        while unread.weight >= MAX_WEIGHT && unread.closed_at.is_none() {
            unread = self.has_room.wait(unread).unwrap_or_else(PoisonError::into_inner);
        }
        if unread.closed_at.is_some() {
            return;
        }
        if let NetEvent::Opened { invite, .. } = &event {
            unread.invite = Some(invite.clone());
        }
        let is_update = matches!(event, NetEvent::Aimed { .. } | NetEvent::Seats(_));
        match unread.events.back_mut() {
            Some(last) if is_update && discriminant(last) == discriminant(&event) => *last = event,
            _ => {
                unread.weight += weight(&event);
                unread.events.push_back(event);
            }
        }
        drop(unread);
        (self.wake)();
    }

    pub fn pop(&self) -> Option<NetEvent> {
        let mut unread = self.lock();
        let event = unread.events.pop_front()?;
        unread.weight -= weight(&event);
        self.has_room.notify_one();
        Some(event)
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn invite(&self) -> Option<Invite> {
        self.lock().invite.clone()
    }

    /// Notes that nobody will read another event.
    pub fn close(&self) {
        self.lock().closed_at.get_or_insert_with(Instant::now);
        self.has_room.notify_one();
    }

    /// Whether the session was closed so long ago that nobody waits for its last work.
    pub fn is_abandoned(&self) -> bool {
        self.lock().closed_at.is_some_and(|closed_at| closed_at.elapsed() > CLOSE_TIME)
    }

    fn lock(&self) -> MutexGuard<'_, UnreadEvents> {
        self.unread.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn weight(event: &NetEvent) -> usize {
    if matches!(event, NetEvent::Round { .. }) { ROUND_WEIGHT } else { 1 }
}

fn is_notice(event: &NetEvent) -> bool {
    matches!(event, NetEvent::Aimed { .. } | NetEvent::PeerDropped { .. })
}
