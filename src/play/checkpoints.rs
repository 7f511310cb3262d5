//! The moments of a round that are kept in memory.
//!
//! An ordinary round keeps every moment. When they would take more than a fixed amount, most are
//! forgotten, to be worked out again from the nearest one before them. Those that stay lie close
//! together around the moment being shown, and twice as far apart each time the distance from it
//! doubles. So undo replays only a few moves, however long the round and whatever the mod stores.

use super::moment::Moment;
use rpds::RedBlackTreeMapSync;
use std::sync::Arc;

/// The window can hold three histories at once: a match, its reloaded copy and a replay.
const MAX_BYTES: usize = 48 << 20;

/// A moment's index is the number of moves that lead to it. The start, at 0, is always kept.
#[derive(Clone, Debug)]
pub(super) struct Checkpoints {
    /// The map is persistent, so that a snapshot of the match shares it and copies nothing.
    by_index: RedBlackTreeMapSync<usize, Arc<Moment>>,
    bytes: usize,
}

impl Checkpoints {
    pub fn new(start: Arc<Moment>) -> Self {
        let bytes = start.memory_bytes();
        Self { by_index: RedBlackTreeMapSync::new_sync().insert(0, start), bytes }
    }

    /// The last moment that is kept at or before `index`, with its own index.
    pub fn at_or_before(&self, index: usize) -> (usize, Arc<Moment>) {
        let (found, moment) =
            self.by_index.range(..=index).next_back().expect("the start is always kept");
        (*found, Arc::clone(moment))
    }

    /// Keeps a moment. If memory runs short, those near the index `focus` are the last to go.
    pub fn insert(&mut self, index: usize, moment: Arc<Moment>, focus: usize) {
        self.remove(index);
        self.bytes += moment.memory_bytes();
        self.by_index.insert_mut(index, moment);
        if self.bytes > MAX_BYTES {
            self.thin_out(focus);
        }
    }

    /// Forgets the moments after `index`, which a new move has replaced.
    pub fn truncate(&mut self, index: usize) {
        while let Some((&last, _)) = self.by_index.last()
            && last > index
        {
            self.remove(last);
        }
    }

    /// Frees half of the room, so that many more moves pass before this is needed again.
    fn thin_out(&mut self, focus: usize) {
        let mut density = self.by_index.size().next_power_of_two();
        while self.bytes > MAX_BYTES / 2 && density > 1 {
            density /= 2;
            // A moment whose index is a multiple of a large power of two is kept from further away.
            let is_too_far = |&index: &usize| {
                index != 0 && index.abs_diff(focus) >> index.trailing_zeros() >= density
            };
            let too_far: Vec<usize> = self.by_index.keys().copied().filter(is_too_far).collect();
            for index in too_far {
                self.remove(index);
            }
        }
    }

    fn remove(&mut self, index: usize) {
        if let Some(moment) = self.by_index.get(&index) {
            self.bytes -= moment.memory_bytes();
            self.by_index.remove_mut(&index);
        }
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.by_index.values().map(|moment| moment.memory_bytes()).sum()
    }
}
