//! The transposition table.

use super::score::{MATE_BOUND, depends_on_path, is_decisive};
use crate::board::{Move, Position, Square};

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy)]
pub struct Record {
    /// [`Move::NONE`] if there is none.
    pub mv: Move,
    pub value: i32,
    pub eval: i32,
    pub depth: i32,
    pub bound: Bound,
    /// The position has been on a principal variation.
    pub was_pv: bool,
}

impl Record {
    /// A static value, or the stored one where that is known to be nearer the truth.
    #[inline]
    pub fn refine(self, eval: i32) -> i32 {
        if self.bound.settles(self.value, eval) && !is_decisive(self.value) { self.value } else { eval }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Entry {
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
struct Bucket([Entry; 3]);

/// A fixed amount of memory that keeps the deepest and newest results.
#[derive(Default)]
pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// Sets the size, emptying the table if that changes it. Where memory is short it takes what it can.
    pub fn resize(&mut self, megabytes: usize) {
        let mut wanted = megabytes.max(1) * ((1 << 20) / size_of::<Bucket>());
        if wanted != self.buckets.len() {
            self.buckets = Vec::new();
            while wanted > 1 && self.buckets.try_reserve_exact(wanted).is_err() {
                wanted /= 2;
            }
            self.buckets.resize(wanted, Bucket::default());
        }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
        self.age = 0;
    }

    /// Marks what is stored so far as older than what follows.
    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(AGE_STEP);
    }

    /// Thousandths of the table that this search has written.
    pub fn fullness(&self) -> u32 {
        let sample = self.buckets.iter().flat_map(|bucket| &bucket.0).take(1000);
        sample.filter(|entry| entry.depth > 0 && entry.flags & AGE_MASK == self.age).count() as u32
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    /// Starts fetching a key's bucket from memory.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        let bucket = &self.buckets[self.index(key)];
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch of a valid address has no effect on the program.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(bucket).cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        // SAFETY: it reads through a reference. WebAssembly has no prefetch, but an unused load acts as one.
        unsafe {
            std::ptr::read_volatile(&bucket.0[0].check);
        }
    }

    /// The record under `key`, with mates counted from the root and the move checked against `position`.
    #[inline]
    pub fn probe(&self, key: u64, position: &Position, ply: usize) -> Option<Record> {
        let bucket = &self.buckets[self.index(key)];
        let entry = bucket.0.iter().find(|entry| entry.check == key as u16 && entry.depth > 0)?;
        let square = |index| Square::from_index(usize::from(index));
        // A move that does not fit shows that the entry is another position's.
        let mv = if entry.from == entry.to {
            Move::NONE
        } else {
            position.find_move(square(entry.from), square(entry.to))?
        };
        Some(Record {
            mv,
            value: shift_mate(entry.value.into(), -(ply as i32)),
            eval: entry.eval.into(),
            depth: i32::from(entry.depth) - 1,
            bound: [Bound::None, Bound::Upper, Bound::Lower, Bound::Exact][usize::from(entry.flags & 3)],
            was_pv: entry.flags & 4 != 0,
        })
    }

    /// Stores a record, unless a much deeper one for the same position is there. A verdict of the
    /// repetition rules holds only for one path, so of that just the move is kept.
    #[inline]
    pub fn store(&mut self, key: u64, record: Record, ply: usize) {
        let (age, index, check) = (self.age, self.index(key), key as u16);
        let entries = &mut self.buckets[index].0;
        let worth = |entry: &Entry| match entry.check == check {
            true => i32::MIN,
            false => 2 * i32::from(entry.depth) - i32::from(age.wrapping_sub(entry.flags & AGE_MASK)),
        };
        let slot =
            (1..3).fold(0, |least, at| if worth(&entries[at]) < worth(&entries[least]) { at } else { least });
        let entry = &mut entries[slot];
        let same = entry.check == check;
        if record.mv != Move::NONE || !same {
            (entry.from, entry.to) = (record.mv.from().index() as u8, record.mv.to().index() as u8);
        }
        let bound = if depends_on_path(record.value) { Bound::None } else { record.bound };
        let deep_enough = record.depth + 5 + 2 * i32::from(record.was_pv) > i32::from(entry.depth);
        if !same || deep_enough || bound == Bound::Exact || entry.flags & AGE_MASK != age {
            entry.check = check;
            entry.value = shift_mate(record.value, ply as i32) as i16;
            entry.eval = record.eval as i16;
            entry.depth = record.depth as u8 + 1;
            entry.flags = age | u8::from(record.was_pv) << 2 | bound as u8;
        }
    }
}

/// Brings a mate `plies` nearer.
#[inline]
fn shift_mate(value: i32, plies: i32) -> i32 {
    if value.abs() >= MATE_BOUND { value + value.signum() * plies } else { value }
}
