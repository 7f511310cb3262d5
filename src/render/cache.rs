//! Keeps what was slow to make, within a budget of bytes.
//!
//! Values live in two generations. A value that is kept or found goes into the young one. When
//! that has taken half of the budget, the old generation is dropped and the young one becomes old.

use rustc_hash::FxHashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// A number that stands for everything that a cached value was made from.
pub fn key(recipe: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    recipe.hash(&mut hasher);
    hasher.finish()
}

pub struct Cache<T> {
    young: FxHashMap<u64, (T, usize)>,
    old: FxHashMap<u64, (T, usize)>,
    young_bytes: usize,
    budget: usize,
}

impl<T: Clone> Cache<T> {
    /// What an entry costs besides its value.
    const OVERHEAD: usize = 128;

    pub fn new(budget: usize) -> Self {
        Self { young: FxHashMap::default(), old: FxHashMap::default(), young_bytes: 0, budget }
    }

    pub fn set_budget(&mut self, bytes: usize) {
        self.budget = bytes;
    }

    pub fn get(&mut self, key: u64) -> Option<T> {
        if let Some((value, _)) = self.young.get(&key) {
            return Some(value.clone());
        }
        let (value, bytes) = self.old.remove(&key)?;
        Some(self.keep(key, value, bytes))
    }

    pub fn keep(&mut self, key: u64, value: T, bytes: usize) -> T {
        if self.young_bytes + bytes > self.budget / 2 {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }
        self.young_bytes += bytes + Self::OVERHEAD;
        self.young.insert(key, (value.clone(), bytes));
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_in_use_stays_and_the_rest_goes() {
        let mut cache = Cache::new(100_000);
        cache.keep(0, "in use", 1000);
        for key in 1..10_000 {
            cache.keep(key, "used once", 1000);
            assert_eq!(cache.get(0), Some("in use"));
            assert!(cache.young.len() + cache.old.len() <= 100);
        }
    }
}
