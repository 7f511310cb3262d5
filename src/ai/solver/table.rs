//! The transposition table, which remembers bounds on the scores of positions.
//!
//! A hash picks a bucket of three slots, and a new entry replaces the one that would cost least to
//! work out again. Slots hold whole keys, so a hit is never a coincidence. Threads share the table
//! without locks: a reader ignores a bucket that was written meanwhile. The table starts small and
//! grows with the search.

use super::bits::CellSet;
use std::marker::PhantomData;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, fence};

const FIRST_BYTES: usize = 64 << 10;
/// While it grows to this size the table also holds its old quarter, 320 MiB in all.
const MOST_BYTES: usize = 256 << 20;
const GROWTH: usize = 4;
const SLOTS: usize = 3;

/// All that matters of a position; `outlook::ReducedPosition` says what the bits mean.
pub type PositionKey<B> = [B; 2];

/// What is known of a score: it lies in `lower..=upper`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScoreBounds {
    pub lower: i32,
    pub upper: i32,
}

impl ScoreBounds {
    pub const UNKNOWN: ScoreBounds = ScoreBounds { lower: i8::MIN as i32, upper: i8::MAX as i32 };
}

/// A slot's contents beside its key. `log_work` is 0 in a slot never used.
#[derive(Clone, Copy)]
struct SlotData {
    bounds: ScoreBounds,
    /// The logarithm of the work that the bounds took.
    log_work: u8,
    age: u8,
}

impl SlotData {
    #[inline(always)]
    fn pack(self) -> u32 {
        let ScoreBounds { lower, upper } = self.bounds;
        u32::from_le_bytes([lower as u8, upper as u8, self.log_work, self.age])
    }

    #[inline(always)]
    fn unpack(packed: u32) -> SlotData {
        let [lower, upper, log_work, age] = packed.to_le_bytes();
        SlotData {
            bounds: ScoreBounds { lower: lower as i8 as i32, upper: upper as i8 as i32 },
            log_work,
            age,
        }
    }
}

/// One cache line of three slots. A 128-bit board takes two lines for a bucket, and the second
/// holds only the upper halves of the keys.
#[derive(Default)]
#[repr(C, align(64))]
struct CacheLine {
    /// Odd while a thread writes. A reader that sees it change has read nothing.
    version: AtomicU32,
    slots: [AtomicU32; SLOTS],
    keys: [[AtomicU64; 2]; SLOTS],
}

pub struct TranspositionTable<B> {
    lines: Vec<CacheLine>,
    /// Turns a hash into a bucket's number.
    shift: u32,
    age: u8,
    bits: PhantomData<B>,
}

/// The slots that one key may use.
#[derive(Clone, Copy)]
pub struct Bucket<'a, B> {
    lines: &'a [CacheLine],
    key: PositionKey<B>,
    age: u8,
}

#[inline(always)]
pub fn hash<B: CellSet>(key: PositionKey<B>) -> u64 {
    let fold = |cells: B| cells.widen() as u64 ^ ((cells.widen() >> 64) as u64).rotate_left(23);
    let mixed = fold(key[0]).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32) ^ fold(key[1]);
    mixed.wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

impl<B: CellSet> TranspositionTable<B> {
    pub fn new() -> Self {
        Self::of_bytes(FIRST_BYTES, 0).expect("room for the smallest table")
    }

    fn of_bytes(bytes: usize, age: u8) -> Option<Self> {
        let count = bytes / size_of::<CacheLine>();
        let mut lines = Vec::new();
        lines.try_reserve_exact(count).ok()?;
        ask_for_huge_pages(lines.spare_capacity_mut());
        lines.resize_with(count, CacheLine::default);
        Some(TranspositionTable {
            lines,
            shift: 64 - (count / B::WORDS).ilog2(),
            age,
            bits: PhantomData,
        })
    }

    /// How many positions it can hold.
    pub fn capacity(&self) -> u64 {
        (self.lines.len() / B::WORDS * SLOTS) as u64
    }

    /// Lets what earlier searches left give way to what the next one finds.
    pub fn advance_age(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub fn can_grow(&self) -> bool {
        size_of_val(&self.lines[..]) < MOST_BYTES
    }

    /// Moves into a larger table, if the system has the memory.
    pub fn grow(&mut self) -> bool {
        let bytes = size_of_val(&self.lines[..]) * GROWTH;
        let Some(larger) = Self::of_bytes(bytes, self.age) else { return false };
        for lines in self.lines.chunks_exact(B::WORDS) {
            for slot in 0..SLOTS {
                let data = SlotData::unpack(lines[0].slots[slot].load(Relaxed));
                if data.log_work > 0 {
                    let key = key_in(lines, slot);
                    larger.bucket(key, hash(key)).write(data);
                }
            }
        }
        *self = larger;
        true
    }

    #[inline(always)]
    pub fn bucket(&self, key: PositionKey<B>, hash: u64) -> Bucket<'_, B> {
        let first = (hash >> self.shift) as usize * B::WORDS;
        Bucket { lines: &self.lines[first..first + B::WORDS], key, age: self.age }
    }
}

#[inline(always)]
fn key_in<B: CellSet>(lines: &[CacheLine], slot: usize) -> PositionKey<B> {
    let side = |side: usize| {
        let word = |word: usize| u128::from(lines[word].keys[slot][side].load(Relaxed));
        B::narrow(if B::WORDS == 1 { word(0) } else { word(0) | word(1) << 64 })
    };
    [side(0), side(1)]
}

impl<B: CellSet> Bucket<'_, B> {
    #[inline(always)]
    fn holds(&self, slot: usize) -> bool {
        let held: PositionKey<B> = key_in(self.lines, slot);
        !(held[0] ^ self.key[0] | held[1] ^ self.key[1]).any()
    }

    /// Starts to fetch the bucket from memory.
    #[inline(always)]
    pub fn prefetch(&self) {
        #[cfg(target_arch = "x86_64")]
        for line in self.lines {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: every x86-64 processor has SSE.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(line).cast()) };
        }
    }

    #[inline(always)]
    pub fn read(&self) -> ScoreBounds {
        let head = &self.lines[0];
        let version = head.version.load(Acquire);
        let unknown = SlotData { bounds: ScoreBounds::UNKNOWN, log_work: 0, age: 0 }.pack();
        let mut found = unknown;
        for slot in 0..SLOTS {
            let data = head.slots[slot].load(Relaxed);
            found = std::hint::select_unpredictable(self.holds(slot), data, found);
        }
        fence(Acquire);
        let steady = head.version.load(Relaxed) == version & !1;
        SlotData::unpack(if steady { found } else { unknown }).bounds
    }

    /// Keeps bounds that took `work` nodes. `shared` says that other threads use the table.
    #[inline(always)]
    pub fn store(&self, bounds: ScoreBounds, work: u64, shared: bool) {
        let data = SlotData { bounds, log_work: (work | 1).ilog2() as u8 + 1, age: self.age };
        if !shared {
            return self.write(data);
        }
        let version = &self.lines[0].version;
        let before = version.fetch_or(1, Acquire);
        if before & 1 == 0 {
            fence(Release);
            self.write(data);
            version.store(before.wrapping_add(2), Release);
        }
    }

    /// Takes the key's own slot, or else the one that would cost least to work out again.
    #[inline(always)]
    fn write(&self, data: SlotData) {
        let head = &self.lines[0];
        let mut cheapest = usize::MAX;
        for slot in 0..SLOTS {
            let held = SlotData::unpack(head.slots[slot].load(Relaxed));
            let fresh = usize::from(held.age == self.age && held.log_work > 0);
            let cost = usize::from(held.log_work) + 1 + 8 * fresh;
            let cost = std::hint::select_unpredictable(self.holds(slot), 0, cost);
            cheapest = cheapest.min(cost << 2 | slot);
        }
        let slot = (cheapest & 3).min(SLOTS - 1);
        head.slots[slot].store(data.pack(), Relaxed);
        for (word, line) in self.lines.iter().enumerate() {
            for (side, cells) in line.keys[slot].iter().zip(self.key) {
                side.store((cells.widen() >> (64 * word)) as u64, Relaxed);
            }
        }
    }
}

/// Probes land all over the table, and with small pages most would miss the address cache too.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(bytes) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and the advice leaves its contents alone.
        unsafe { libc::madvise(start.add(skipped).cast(), bytes, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_: &mut [T]) {}
