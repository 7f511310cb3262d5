//! Seeded chance. Saved games depend on every bit of it, so it must never change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Uses only `next_u64`: rand's ranges and shuffles differ between its versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    /// The seed is scrambled on the way in, so neighbouring seeds are unrelated.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// An unpredictable seed, short enough to read out and exact in any JSON reader.
    pub fn fresh_seed() -> u64 {
        rand::random::<u32>().into()
    }

    /// Bytes that nobody can guess, for a secret key.
    pub fn fresh_secret() -> [u8; 16] {
        rand::random()
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform in `0..count`, by Lemire's multiply and reject. `count` is at least 1.
    #[inline]
    pub fn below(&mut self, count: u64) -> u64 {
        loop {
            let wide = u128::from(self.next_u64()) * u128::from(count);
            let low = wide as u64;
            if low >= count || low >= count.wrapping_neg() % count {
                return (wide >> 64) as u64;
            }
        }
    }

    /// Uniform in `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_pinned() {
        let mut chance = Chance::new(42);
        assert_eq!(chance.next_u64(), 15021278609987233951);
        assert_eq!(chance.next_u64(), 5881210131331364753);
    }

    #[test]
    fn draws_are_pinned() {
        // The two numbers above are 0.8143 and 0.3188 of 2^64.
        let mut chance = Chance::new(42);
        assert_eq!([chance.below(1000), chance.below(1000)], [814, 318]);
    }
}
