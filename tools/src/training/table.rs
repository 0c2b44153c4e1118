//! Rows of weights for inputs that share some of them.
//!
//! An input's row in the network is its own plus a few that it shares with like inputs. Rare inputs thereby learn
//! from common ones.

use std::ops::{Deref, DerefMut};

/// The numbers in the widest vector.
const LANES: usize = 16;

/// Numbers aligned for the widest vectors.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Vector<const N: usize>(pub [f32; N]);

impl<const N: usize> Vector<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(never)]
    pub fn add(&mut self, other: &Self) {
        self.iter_mut().zip(other.iter()).for_each(|(sum, number)| *sum += number);
    }

    #[inline(never)]
    pub fn add_times(&mut self, other: &Self, factor: f32) {
        self.iter_mut().zip(other.iter()).for_each(|(sum, number)| *sum += factor * number);
    }

    /// Becomes the sum of `first` and the chosen rows.
    #[inline(never)]
    pub fn gather(&mut self, first: &Self, rows: &[Self], chosen: impl Iterator<Item = usize>) {
        let mut sums = first.0;
        for row in chosen {
            let row = &rows[row].0;
            for at in 0..N {
                sums[at] += row[at];
            }
        }
        self.0 = sums;
    }

    /// Adds itself to the chosen rows.
    #[inline(never)]
    pub fn scatter(&self, rows: &mut [Self], chosen: impl Iterator<Item = usize>) {
        for row in chosen {
            for (sum, number) in rows[row].iter_mut().zip(&self.0) {
                *sum += number;
            }
        }
    }

    /// From whole numbers, of which `scale` make 1.0.
    pub fn of(stored: [i16; N], scale: i32) -> Self {
        Self(stored.map(|number| f32::from(number) / scale as f32))
    }

    /// The inverse of [`Self::of`].
    pub fn quantise(&self, scale: i32) -> [i16; N] {
        self.map(|number| (number * scale as f32).round() as i16)
    }

    /// Moves each number to the nearest multiple of `unit`.
    #[inline(always)]
    pub fn round(&mut self, unit: f32) {
        self.iter_mut().for_each(|number| *number = (*number * unit.recip()).round_ties_even() * unit);
    }
}

#[inline(never)]
pub fn add(sums: &mut [f32], numbers: &[f32]) {
    let pairs = sums.as_chunks_mut::<LANES>().0.iter_mut().zip(numbers.as_chunks::<LANES>().0);
    pairs.for_each(|(sums, numbers)| (0..LANES).for_each(|lane| sums[lane] += numbers[lane]));
}

/// The sum of a whole number of [`LANES`].
#[inline(never)]
pub fn total(numbers: &[f32]) -> f32 {
    let mut lanes = [0.0; LANES];
    numbers
        .as_chunks::<LANES>()
        .0
        .iter()
        .for_each(|chunk| (0..LANES).for_each(|lane| lanes[lane] += chunk[lane]));
    lanes.as_chunks::<4>().0.iter().map(|[a, b, c, d]| (a + b) + (c + d)).sum()
}

impl<const N: usize> Deref for Vector<N> {
    type Target = [f32; N];

    #[inline(always)]
    fn deref(&self) -> &[f32; N] {
        &self.0
    }
}

impl<const N: usize> DerefMut for Vector<N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32; N] {
        &mut self.0
    }
}

/// For each input, the shared rows that it has a part in.
pub type Sharing = [Vec<usize>];

#[derive(Clone)]
pub struct Table<const N: usize> {
    /// By input.
    pub own: Vec<Vector<N>>,
    pub shared: Vec<Vector<N>>,
    sharing: &'static Sharing,
}

impl<const N: usize> Table<N> {
    pub fn zero(sharing: &'static Sharing) -> Self {
        let shared = sharing.iter().flatten().max().map_or(0, |last| last + 1);
        Self { own: vec![Vector::ZERO; sharing.len()], shared: vec![Vector::ZERO; shared], sharing }
    }

    /// Takes finished rows, and moves what inputs have in common into the shared rows, out of reach of the weight decay.
    pub fn fill(&mut self, rows: impl Iterator<Item = Vector<N>>) {
        self.own.iter_mut().zip(rows).for_each(|(own, row)| *own = row);
        for (number, common) in self.shared.iter_mut().enumerate() {
            let sharers: Vec<_> =
                (0..self.own.len()).filter(|&at| self.sharing[at].contains(&number)).collect();
            sharers.iter().for_each(|&at| common.add_times(&self.own[at], 1.0 / sharers.len() as f32));
            sharers.iter().for_each(|&at| self.own[at].add_times(common, -1.0));
        }
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.own.iter_mut().chain(&mut self.shared).map(|row| &mut row[..])
    }

    /// Each input's whole row.
    pub fn folded(&self) -> Vec<Vector<N>> {
        let mut rows = self.own.clone();
        for (row, shares) in rows.iter_mut().zip(self.sharing) {
            shares.iter().for_each(|&at| row.add(&self.shared[at]));
        }
        rows
    }

    /// Completes a gradient of the folded rows, by passing each input's on to the rows that it shares. First it takes
    /// out the `common` part, which only says to shift every position's sums alike.
    pub fn unfold(&mut self, common: &Vector<N>, frequencies: &[f32]) {
        for ((row, shares), frequency) in self.own.iter_mut().zip(self.sharing).zip(frequencies) {
            row.add_times(common, -frequency);
            shares.iter().for_each(|&at| self.shared[at].add(row));
        }
    }

    /// The sum of an average position's rows, given how often each input is present.
    pub fn mean(&self, frequencies: &[f32]) -> Vector<N> {
        let (mut sums, mut shared) = (Vector::ZERO, vec![0.0; self.shared.len()]);
        for ((row, shares), &frequency) in self.own.iter().zip(self.sharing).zip(frequencies) {
            sums.add_times(row, frequency);
            shares.iter().for_each(|&at| shared[at] += frequency);
        }
        self.shared.iter().zip(shared).for_each(|(row, frequency)| sums.add_times(row, frequency));
        sums
    }

    /// Shrinks each input's own row by this share.
    pub fn decay(&mut self, share: f32) {
        self.own.iter_mut().flat_map(|row| row.iter_mut()).for_each(|weight| *weight *= 1.0 - share);
    }
}
