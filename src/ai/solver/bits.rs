//! Sets of cells, with one bit for each cell. The search is written once against [`CellSet`], and
//! is compiled for 64 bits and for the 128 that larger boards need.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of cells.
pub trait CellSet:
    Copy
    + Ord
    + Default
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const ONE: Self;
    /// How many 64-bit words it takes.
    const WORDS: usize;

    fn narrow(cells: u128) -> Self;
    fn widen(self) -> u128;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn count(self) -> i32;
    /// The number of the lowest bit.
    fn lowest_index(self) -> u32;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn first(self) -> Self {
        self & Self::NONE.minus(self)
    }

    #[inline(always)]
    fn without_first(self) -> Self {
        self & self.minus(Self::ONE)
    }

    #[inline(always)]
    fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

macro_rules! impl_bits {
    ($($type:ty),*) => {$(
        impl CellSet for $type {
            const NONE: Self = 0;
            const ONE: Self = 1;
            const WORDS: usize = size_of::<Self>() / 8;

            #[inline(always)]
            fn narrow(cells: u128) -> Self {
                cells as Self
            }
            #[inline(always)]
            fn widen(self) -> u128 {
                self.into()
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }
            #[inline(always)]
            fn lowest_index(self) -> u32 {
                self.trailing_zeros()
            }
        }
    )*};
}
impl_bits!(u64, u128);
