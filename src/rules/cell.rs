//! Places on the board. A row and a column are different types, so that they cannot be swapped.

use std::ops::{Add, Sub};

/// Row 0 is the top row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(pub u8);

/// Column 0 is the leftmost column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub u8);

/// Gives a row and a column the same arithmetic.
macro_rules! coordinate {
    ($name:ident) => {
        impl $name {
            /// The first `count` of them, in order.
            #[inline]
            pub fn all(count: u8) -> impl DoubleEndedIterator<Item = Self> + Clone {
                (0..count).map(Self)
            }

            #[inline]
            pub fn index(self) -> usize {
                self.0.into()
            }

            /// The number that people and mods know it by, which counts from 1.
            #[inline]
            pub fn number(self) -> u8 {
                self.0 + 1
            }

            /// The one that lies `steps` further on, unless that is before the first.
            #[inline]
            pub fn shifted(self, steps: i8) -> Option<Self> {
                self.0.checked_add_signed(steps).map(Self)
            }
        }

        impl Add<u8> for $name {
            type Output = Self;

            #[inline]
            fn add(self, steps: u8) -> Self {
                Self(self.0 + steps)
            }
        }

        /// The distance from an earlier one.
        impl Sub for $name {
            type Output = u8;

            #[inline]
            fn sub(self, earlier: Self) -> u8 {
                self.0 - earlier.0
            }
        }

        coordinate!(@into $name: i16, i32, i64, u32, f32, f64);
    };
    (@into $name:ident: $($number:ty),*) => {
        $(impl From<$name> for $number {
            #[inline]
            fn from(coordinate: $name) -> Self {
                coordinate.0.into()
            }
        })*
    };
}

coordinate!(Row);
coordinate!(Column);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: Row,
    pub column: Column,
}

impl Cell {
    #[inline]
    pub fn new(row: Row, column: Column) -> Self {
        Self { row, column }
    }

    /// The cell that lies as far from this one as `offset` lies from the top left corner.
    #[inline]
    pub fn offset_by(self, offset: Self) -> Self {
        Self::new(self.row + offset.row.0, self.column + offset.column.0)
    }
}
