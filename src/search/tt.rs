//! The transposition table.

use std::hint::select_unpredictable;

use super::{
    SharedEntry,
    score::{MATE_BOUND, depends_on_path, is_decisive},
};
use crate::board::{Move, Position, Square};

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Bound {
    /// Only the move and the static value are known.
    None,
    Upper,
    Lower,
    Exact,
}

impl Bound {
    /// Whether a stored `value` settles how the true one compares with `threshold`.
    #[inline]
    pub fn settles(self, value: i32, threshold: i32) -> bool {
        self as u8 & if value >= threshold { Self::Lower } else { Self::Upper } as u8 != 0
    }
}

/// What is known of a position.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct TtEntry {
    /// [`Move::NONE`] if there is none.
    pub mv: Move,
    pub value: i32,
    pub eval: i32,
    pub depth: i32,
    pub bound: Bound,
    /// The position has been on a principal variation.
    pub was_pv: bool,
}

impl TtEntry {
    /// A static value, or the stored one where that is known to be nearer the truth.
    #[inline]
    pub fn refine(self, eval: i32) -> i32 {
        if self.bound.settles(self.value, eval) && !is_decisive(self.value) { self.value } else { eval }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct PackedEntry {
    check: u16,
    from: u8,
    to: u8,
    value: i16,
    eval: i16,
    /// One more than the depth; 0 marks an empty entry.
    depth: u8,
    /// The bound in two bits, `was_pv` in one, and the age above them.
    flags: u8,
}

const AGE_STEP: u8 = 8;
const AGE_MASK: u8 = !(AGE_STEP - 1);

#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Bucket([PackedEntry; 3]);

/// Results of this depth and less are cheap to find again, and stay out of the large store.
const SHALLOW: i32 = 2;
const RECENT_BYTES: usize = 1 << 18;

/// Two stores: a small one for every recent result, and a large one for the deeper results. Most nodes are
/// shallow and touch only the small one, which stays in the processor's cache; WebAssembly has no prefetch
/// to hide a trip to main memory.
#[derive(Default)]
pub struct TranspositionTable {
    recent: Store,
    deep: Store,
    /// While threads search together, the deeper entries that the others have yet to be given.
    pub outbox: Option<Vec<SharedEntry>>,
}

impl TranspositionTable {
    /// Sets the size, emptying the large store if that changes it.
    pub fn resize(&mut self, megabytes: usize) {
        self.recent.resize(RECENT_BYTES);
        self.deep.resize((megabytes.max(1) << 20) - RECENT_BYTES);
    }

    /// The size that there was memory for.
    pub fn megabytes(&self) -> usize {
        ((self.recent.buckets.len() + self.deep.buckets.len()) * size_of::<Bucket>()) >> 20
    }

    pub fn clear(&mut self) {
        self.recent.clear();
        self.deep.clear();
    }

    /// Marks what is stored so far as older than what follows.
    pub fn begin_search(&mut self) {
        for store in [&mut self.recent, &mut self.deep] {
            store.age = store.age.wrapping_add(AGE_STEP);
        }
    }

    /// Thousandths of the large store that this search has written.
    pub fn fullness(&self) -> u32 {
        let sample = self.deep.buckets.iter().flat_map(|bucket| &bucket.0).take(1000);
        sample.filter(|packed| packed.depth > 0 && packed.flags & AGE_MASK == self.deep.age).count() as u32
    }

    /// The entry under `key` for a node of this depth, with mates counted from the root and the move
    /// checked against `position`.
    #[inline(always)]
    pub fn probe(&self, key: u64, position: &Position, depth: i32, ply: usize) -> Option<TtEntry> {
        let deep = if depth > SHALLOW { self.deep.find(key) } else { None };
        deep.or_else(|| self.recent.find(key))?.unpack(position, ply)
    }

    #[inline]
    pub fn store(&mut self, key: u64, entry: TtEntry, ply: usize) {
        self.recent.store(key, entry, ply);
        if entry.depth > SHALLOW {
            self.deep.store(key, entry, ply);
            if let Some(outbox) = &mut self.outbox {
                let value = shift_mate(entry.value, ply as i32);
                outbox.push(SharedEntry { key, entry: TtEntry { value, ..entry } });
            }
        }
    }

    /// Stores another thread's entry, unless this one has since searched the position deeper.
    pub fn absorb(&mut self, SharedEntry { key, entry }: SharedEntry) {
        if self.deep.find(key).is_none_or(|own| i32::from(own.depth) - 1 <= entry.depth) {
            self.deep.store(key, entry, 0);
        }
    }
}

/// A fixed amount of memory that keeps the deepest and newest results.
#[derive(Default)]
struct Store {
    /// The size asked for, which may be more than there was memory for.
    bytes: usize,
    buckets: Vec<Bucket>,
    age: u8,
}

impl PackedEntry {
    #[inline(always)]
    fn unpack(&self, position: &Position, ply: usize) -> Option<TtEntry> {
        let (from, to) = (Square::from_index(self.from.into()), Square::from_index(self.to.into()));
        Some(TtEntry {
            // A move that does not fit shows that the entry is another position's.
            mv: if from == to { Move::NONE } else { position.find_move(from, to)? },
            value: shift_mate(self.value.into(), -(ply as i32)),
            eval: self.eval.into(),
            depth: i32::from(self.depth) - 1,
            bound: match self.flags & 3 {
                0 => Bound::None,
                1 => Bound::Upper,
                2 => Bound::Lower,
                _ => Bound::Exact,
            },
            was_pv: self.flags & 4 != 0,
        })
    }
}

impl Store {
    /// Where memory is short it takes what it can.
    fn resize(&mut self, bytes: usize) {
        if bytes != self.bytes {
            let mut wanted = bytes / size_of::<Bucket>();
            (self.bytes, self.buckets) = (bytes, Vec::new());
            while wanted > 1 && self.buckets.try_reserve_exact(wanted).is_err() {
                wanted /= 2;
            }
            self.buckets.resize(wanted, Bucket::default());
        }
    }

    fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
        self.age = 0;
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline]
    fn find(&self, key: u64) -> Option<&PackedEntry> {
        self.buckets[self.index(key)].0.iter().find(|packed| packed.check == key as u16 && packed.depth > 0)
    }

    /// Stores an entry, unless a much deeper one for the same position is there. A verdict of the
    /// repetition rules holds only for one path, so of that just the move is kept.
    #[inline]
    fn store(&mut self, key: u64, entry: TtEntry, ply: usize) {
        let (age, index, check) = (self.age, self.index(key), key as u16);
        let entries = &mut self.buckets[index].0;
        // Each slot's worth above its index, so that the least is found without a branch.
        let rank = |at: usize| {
            let packed = &entries[at];
            let worth =
                256 + 2 * usize::from(packed.depth) - usize::from(age.wrapping_sub(packed.flags & AGE_MASK));
            select_unpredictable(packed.check == check, 0, worth) << 2 | at
        };
        let packed = &mut entries[(rank(0).min(rank(1)).min(rank(2)) & 3).min(2)];
        let same = packed.check == check;
        if entry.mv != Move::NONE || !same {
            (packed.from, packed.to) = (entry.mv.from().index() as u8, entry.mv.to().index() as u8);
        }
        let bound = if depends_on_path(entry.value) { Bound::None } else { entry.bound };
        let deep_enough = entry.depth + 5 + 2 * i32::from(entry.was_pv) > i32::from(packed.depth);
        if !same || deep_enough || bound == Bound::Exact || packed.flags & AGE_MASK != age {
            packed.check = check;
            packed.value = shift_mate(entry.value, ply as i32) as i16;
            packed.eval = entry.eval as i16;
            packed.depth = entry.depth as u8 + 1;
            packed.flags = age | u8::from(entry.was_pv) << 2 | bound as u8;
        }
    }
}

/// Brings a mate `plies` nearer.
#[inline]
fn shift_mate(value: i32, plies: i32) -> i32 {
    if value.abs() >= MATE_BOUND { value + value.signum() * plies } else { value }
}
