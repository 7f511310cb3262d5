//! The kinds that a cell can be, such as a colour or a number.

pub const MAX_KINDS: usize = 64;

/// A kind, as its place among the ruleset's kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KindId(pub u8);

impl KindId {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub name: String,
    /// The letter that stands for it wherever cells are written as text.
    pub mark: Option<char>,
    /// Whether `collapse` leaves it where it is.
    pub is_fixed: bool,
    pub matching: Matching,
}

/// How lines count a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matching {
    /// As this kind, which is usually itself.
    As(KindId),
    Wild,
    Never,
}

/// The kind that has this mark.
pub fn kind_marked(kinds: &[Kind], mark: char) -> Option<KindId> {
    kinds.iter().position(|kind| kind.mark == Some(mark)).map(|index| KindId(index as u8))
}
