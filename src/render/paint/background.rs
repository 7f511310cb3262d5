//! Paints one slow sprite at a time on another thread.
//!
//! There is no queue, so no work piles up while a window is being resized. Every frame asks again
//! for the sprites that it lacks, and the first request that finds the painter idle is taken. A
//! sprite that a whole frame did not ask for is abandoned after the layer that is being painted.

use super::skin_layer::{LayerDrawing, paint_layers};
use super::sprite::Sprite;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

#[derive(Default)]
pub struct BackgroundPainter {
    job: Option<PaintJob>,
}

struct PaintJob {
    key: u64,
    /// Whether the sprite was asked for since the last poll.
    is_wanted: bool,
    is_abandoned: Arc<AtomicBool>,
    thread: JoinHandle<Option<Sprite>>,
}

impl BackgroundPainter {
    pub fn request(&mut self, key: u64, layers: &[LayerDrawing]) {
        if let Some(job) = &mut self.job {
            job.is_wanted |= job.key == key;
            return;
        }
        let layers: Vec<_> = layers.iter().map(LayerDrawing::detached).collect();
        let is_abandoned = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_abandoned);
        let paint = move || {
            let mut remaining = layers.iter().peekable();
            let next = || remaining.next_if(|_| !flag.load(Ordering::Relaxed));
            let sprite = paint_layers(std::iter::from_fn(next));
            remaining.peek().is_none().then_some(sprite)
        };
        // If no thread can be started, the stand-in stays and the next frame asks again.
        if let Ok(thread) = thread::Builder::new().name("skin painter".into()).spawn(paint) {
            self.job = Some(PaintJob { key, is_wanted: true, is_abandoned, thread });
        }
    }

    /// Returns the sprite and its key, once it is finished. Call this once a frame.
    pub fn poll(&mut self) -> Option<(u64, Sprite)> {
        if let Some(job) = self.job.take_if(|job| job.thread.is_finished()) {
            // A skin that cannot be painted is left blank, so that it is not tried for ever.
            let sprite = job.thread.join().unwrap_or_else(|_| Some(Sprite::blank()))?;
            return Some((job.key, sprite));
        }
        if let Some(job) = &mut self.job {
            if !job.is_wanted {
                job.is_abandoned.store(true, Ordering::Relaxed);
            }
            job.is_wanted = false;
        }
        None
    }
}

impl Drop for BackgroundPainter {
    fn drop(&mut self) {
        if let Some(job) = &self.job {
            job.is_abandoned.store(true, Ordering::Relaxed);
        }
    }
}
