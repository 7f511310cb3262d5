//! The bounds that have been proved, by the key of their position. Nothing is ever dropped.

use super::score::Bounds;
use hashbrown::HashTable;

/// An entry, and the table's own byte for it.
const SLOT_BYTES: usize = size_of::<BoundsEntry>() + 1;

/// It keeps 96 bits of the key, so that it takes 16 bytes.
struct BoundsEntry {
    low_key: u64,
    high_key: u32,
    /// They are the first player's.
    bounds: Bounds,
}

impl BoundsEntry {
    fn has_key(&self, key: u128) -> bool {
        self.low_key == key as u64 && self.high_key == (key >> 64) as u32
    }
}

#[derive(Default)]
pub(super) struct BoundsTable(HashTable<BoundsEntry>);

pub(super) struct NoRoom;

impl BoundsTable {
    #[inline]
    pub fn get(&self, key: u128) -> Bounds {
        let entry = self.0.find(key as u64, |entry| entry.has_key(key));
        entry.map_or(Bounds::OPEN, |entry| entry.bounds)
    }

    /// Adds to what is known of a position, unless the table would then take more than `max_bytes`.
    pub fn narrow(&mut self, key: u128, bounds: Bounds, max_bytes: usize) -> Result<(), NoRoom> {
        if let Some(entry) = self.0.find_mut(key as u64, |entry| entry.has_key(key)) {
            entry.bounds = entry.bounds.and(bounds);
            return Ok(());
        }
        // While the table grows, the old one stands beside one of twice its size.
        if self.0.len() == self.0.capacity() && 3 * self.bytes() > max_bytes {
            return Err(NoRoom);
        }
        self.0.try_reserve(1, |entry| entry.low_key).map_err(|_| NoRoom)?;
        let entry = BoundsEntry { low_key: key as u64, high_key: (key >> 64) as u32, bounds };
        self.0.insert_unique(key as u64, entry, |entry| entry.low_key);
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() / 7 * 8 * SLOT_BYTES
    }
}
