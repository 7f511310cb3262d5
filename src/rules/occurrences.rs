//! How many times each position of a round has started a turn, for the rule of repetition.
//!
//! A position is known by a 128-bit hash of its packed form, so a round remembers 16 bytes for each
//! move however much the mod stores. The counts are in a persistent map, which copies of a game
//! share, and a look-up takes the same time late in a round as early in it.

use rpds::HashTrieMapSync;
use rustc_hash::FxHasher;
use std::hash::BuildHasherDefault;
use twox_hash::XxHash3_128;

/// A narrow trie copies less for each move than the default one of 64 branches.
const BRANCHES: u8 = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Occurrences {
    /// It is made at the first count, so that rules without repetition copy nothing.
    counts: Option<HashTrieMapSync<u128, u32, BuildHasherDefault<FxHasher>>>,
}

impl Occurrences {
    /// Counts one more occurrence of a packed position, and gives its new count.
    pub fn count(&mut self, packed_position: &[u8]) -> u32 {
        let counts = self.counts.get_or_insert_with(|| {
            HashTrieMapSync::new_with_hasher_and_degree_and_ptr_kind(Default::default(), BRANCHES)
        });
        let hash = XxHash3_128::oneshot(packed_position);
        let count = counts.get(&hash).map_or(1, |earlier| earlier + 1);
        counts.insert_mut(hash, count);
        count
    }
}
