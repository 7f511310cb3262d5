//! How many times each position of a round has started a turn, for the rule of repetition.
//!
//! A position is known by its 128-bit digest, so a round remembers 16 bytes for each move however
//! much the mod stores. The latest digests are in a short list, which is quick to add to and to
//! search. When that is full, they move to a persistent map, which copies of a game share. So a
//! look-up takes the same time late in a round as early in it.

use rpds::HashTrieMapSync;
use rustc_hash::FxHasher;
use std::hash::BuildHasherDefault;

/// A narrow trie copies less for each change than the default one of 64 branches.
const BRANCHES: u8 = 8;
pub(super) const MAX_RECENT: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Occurrences {
    recent: Vec<u128>,
    /// It is made when it is first needed, so that short rounds copy nothing.
    earlier: Option<HashTrieMapSync<u128, u32, BuildHasherDefault<FxHasher>>>,
    /// The sum of all the digests that were counted.
    sum: u128,
    highest_count: u32,
}

impl Clone for Occurrences {
    fn clone(&self) -> Self {
        Self { recent: self.recent.clone(), earlier: self.earlier.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.recent.clone_from(&source.recent);
        self.earlier.clone_from(&source.earlier);
        self.sum = source.sum;
        self.highest_count = source.highest_count;
    }
}

impl Occurrences {
    /// Counts one more occurrence of a position, and gives its new count.
    pub fn count(&mut self, digest: u128) -> u32 {
        if self.recent.len() == MAX_RECENT {
            self.file_recent();
        }
        self.recent.push(digest);
        self.sum = self.sum.wrapping_add(digest);
        let count = self.of(digest);
        self.highest_count = self.highest_count.max(count);
        count
    }

    pub fn highest_count(&self) -> u32 {
        self.highest_count
    }

    pub fn of(&self, digest: u128) -> u32 {
        let recent = self.recent.iter().filter(|&&known| known == digest).count() as u32;
        let earlier = self.earlier.as_ref().and_then(|earlier| earlier.get(&digest));
        recent + earlier.copied().unwrap_or(0)
    }

    /// It is the same for two rounds that have met the same positions equally often.
    pub fn digest(&self) -> u128 {
        self.sum
    }

    fn file_recent(&mut self) {
        let earlier = self.earlier.get_or_insert_with(|| {
            HashTrieMapSync::new_with_hasher_and_degree_and_ptr_kind(Default::default(), BRANCHES)
        });
        for digest in self.recent.drain(..) {
            let count = earlier.get(&digest).map_or(1, |count| count + 1);
            earlier.insert_mut(digest, count);
        }
    }
}
