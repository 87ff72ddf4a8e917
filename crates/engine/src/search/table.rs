//! The hash table that threads share. An entry is one atomic word, so it is never torn.

use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use luzhanqi_rules::{Move, Station};

use crate::score::PROVEN;

/// What a stored score says of the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// It may be illegal, should two positions share a slot and a signature.
    pub mv: Option<Move>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true score is known to lie on the far side of `guess`, or at the stored score.
    #[inline(always)]
    pub fn improves_on(&self, guess: i32) -> bool {
        self.bound != if self.score >= guess { Bound::AtMost } else { Bound::AtLeast }
    }
}

/// Where a value sits in an entry's word.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

const SIGNATURE: Field = Field { shift: 0, bits: 24 };
const FROM: Field = Field { shift: 24, bits: 6 };
const TO: Field = Field { shift: 30, bits: 6 };
const BOUND: Field = Field { shift: 36, bits: 2 };
const AGE: Field = Field { shift: 38, bits: 3 };
const DEPTH: Field = Field { shift: 41, bits: 7 };
const SCORE: Field = Field { shift: 48, bits: 16 };

impl Field {
    #[inline(always)]
    fn read(self, word: u64) -> u64 {
        word >> self.shift & ((1 << self.bits) - 1)
    }

    #[inline(always)]
    fn holding(self, value: u64) -> u64 {
        (value & ((1 << self.bits) - 1)) << self.shift
    }
}

const BUCKET_WORDS: usize = 4;
type Bucket = [AtomicU64; BUCKET_WORDS];

/// What the table keeps from one search to the next.
pub struct TableMemory {
    /// Buckets, and the few words more that it takes to align them by hand. glibc often cannot reuse a freed block
    /// for an over-aligned type, so each move's table would add to the app's memory.
    words: Vec<AtomicU64>,
    age: u64,
}

impl TableMemory {
    pub fn new(bytes: usize) -> Self {
        let length = (bytes / size_of::<Bucket>()).max(1) * BUCKET_WORDS + BUCKET_WORDS - 1;
        // Hidden from the optimiser, whose lazily zeroed pages would each fault twice during the first search.
        let mut words = black_box(Vec::with_capacity(length));
        words.resize_with(length, AtomicU64::default);
        Self { words, age: 0 }
    }

    pub fn clear(&mut self) {
        self.words.fill_with(AtomicU64::default);
        self.age = 0;
    }

    /// Ages every entry. No bucket of the table straddles a cache line.
    pub fn for_next_search(&mut self) -> HashTable<'_> {
        self.age += 1;
        let first = self.words.as_ptr().align_offset(size_of::<Bucket>());
        HashTable { buckets: self.words[first..].as_chunks().0, age: self.age }
    }
}

#[derive(Clone, Copy)]
pub struct HashTable<'a> {
    buckets: &'a [Bucket],
    age: u64,
}

impl HashTable<'_> {
    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    /// Starts fetching a position's entry from memory.
    #[inline(always)]
    #[cfg_attr(target_arch = "x86_64", allow(unsafe_code))]
    pub fn prefetch(&self, key: u64) {
        let _address = std::ptr::from_ref(self.bucket(key));
        // SAFETY: a prefetch changes nothing that a program can see, and every x86-64 processor has it.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
        }
    }

    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut word = 0;
        for slot in self.bucket(key) {
            let stored = slot.load(Relaxed);
            word = if SIGNATURE.read(stored ^ key) == 0 { stored } else { word };
        }
        let bound = match BOUND.read(word) {
            0 => return None,
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            _ => Bound::Exact,
        };
        let stations = Station::new(FROM.read(word) as usize).zip(Station::new(TO.read(word) as usize));
        Some(Entry {
            mv: stations.map(|(from, to)| Move { from, to }),
            score: hasten(i32::from(SCORE.read(word) as i16), -(ply as i32)),
            depth: DEPTH.read(word) as i32,
            bound,
        })
    }

    /// Overwrites the position's own entry, or else the shallowest and oldest.
    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let slots = self.bucket(key);
        let mut cheapest = u64::MAX;
        for (index, slot) in slots.iter().enumerate() {
            let word = slot.load(Relaxed);
            let freshness = AGE.read(word.wrapping_sub(AGE.holding(self.age + 1)));
            let worth = if SIGNATURE.read(word ^ key) == 0 { 0 } else { 1 + DEPTH.read(word) + 4 * freshness };
            cheapest = cheapest.min(worth << 2 | index as u64);
        }
        let slot = &slots[cheapest as usize & 3];
        let (old, is_same_position) = (slot.load(Relaxed), cheapest >> 2 == 0);
        let is_far_deeper = DEPTH.read(old) as i32 > entry.depth + 3 && AGE.read(old ^ AGE.holding(self.age)) == 0;
        if is_same_position && is_far_deeper && entry.bound != Bound::Exact {
            return;
        }
        let mv = match entry.mv {
            Some(mv) => FROM.holding(mv.from.index() as u64) | TO.holding(mv.to.index() as u64),
            None if is_same_position => old & (FROM.holding(u64::MAX) | TO.holding(u64::MAX)),
            None => FROM.holding(u64::MAX),
        };
        let finding = SCORE.holding(hasten(entry.score, ply as i32) as u64) | BOUND.holding(entry.bound as u64);
        let effort = DEPTH.holding(entry.depth as u64) | AGE.holding(self.age);
        slot.store(SIGNATURE.holding(key) | mv | finding | effort, Relaxed);
    }
}

/// The search counts a proven end from the root, the table from the position itself.
#[inline(always)]
fn hasten(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVEN { score + score.signum() * plies } else { score }
}
