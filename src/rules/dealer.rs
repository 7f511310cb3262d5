//! How pieces come to the players, and the pieces that have been dealt.

use super::slots::FilledOffer;
use smallvec::SmallVec;

pub const MAX_PREVIEW: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Choose,
    Random,
    Bag,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Dealer {
    pub current: Option<FilledOffer>,
    pub upcoming: SmallVec<[FilledOffer; MAX_PREVIEW as usize]>,
    /// There is a bit for each piece that is still in the bag.
    pub bag: u64,
    /// By player. It is empty in a mod with no `hold`.
    pub holds: Vec<Hold>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Hold {
    pub piece: Option<FilledOffer>,
    pub is_spent: bool,
}

impl Dealer {
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.current = other.current;
        self.upcoming.clear();
        if !other.upcoming.is_empty() {
            self.upcoming.extend_from_slice(&other.upcoming);
        }
        self.bag = other.bag;
        if self.holds != other.holds {
            self.holds.clone_from(&other.holds);
        }
    }
}
