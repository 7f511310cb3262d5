//! Hands effects to a thread of their own, so that nothing ever waits for the audio device.

use super::device;
use super::effect::Effect;
use std::sync::mpsc::{SyncSender, sync_channel};

/// An effect that comes while this many are waiting is dropped, since it would be heard late.
const MAX_WAITING: usize = 4;

#[derive(Default)]
pub struct Speaker {
    /// The thread starts with the first effect.
    requests: Option<SyncSender<(Effect, u8)>>,
}

impl Speaker {
    /// `volume` runs from 0 to 100.
    pub fn play(&mut self, effect: Effect, volume: u8) {
        if volume > 0 {
            let requests = self.requests.get_or_insert_with(start_thread);
            _ = requests.try_send((effect, volume));
        }
    }
}

/// If the thread cannot start, the game is silent.
fn start_thread() -> SyncSender<(Effect, u8)> {
    let (sender, receiver) = sync_channel(MAX_WAITING);
    let thread = std::thread::Builder::new().name("sound".into());
    _ = thread.spawn(move || device::play_all(&receiver));
    sender
}
