//! A range coder: a choice made with probability `p` costs `-log2(p)` bits.

use std::hint::select_unpredictable;

/// One direction of the coder. The format is written once against this, so the two cannot drift apart.
pub trait Coder {
    /// Writes `truth`, or ignores it and reads: which of `options` options was chosen, each as
    /// likely as its `weight`. The weights add up to `total`, which is not zero.
    fn code(&mut self, options: usize, weight: impl Fn(usize) -> u32, total: u32, truth: usize) -> usize;

    /// One bit, whose chance of being 0 is `chance` parts of [`CERTAIN`]. It needs no division.
    fn bit(&mut self, chance: u32, truth: bool) -> bool;

    /// A choice among options that are as likely as their `weights`.
    fn weighted(&mut self, weights: &[u32], truth: usize) -> usize {
        self.code(weights.len(), |option| weights[option], weights.iter().sum(), truth)
    }

    /// A number from `low` to `high`, all equally likely.
    fn between(&mut self, low: u32, high: u32, truth: u32) -> u32 {
        let options = high - low + 1;
        low + self.code(options as usize, |_| 1, options, truth.wrapping_sub(low) as usize) as u32
    }
}

/// A probability of 1, in the units of every chance here.
pub const CERTAIN: u32 = 1 << 12;
/// The range is widened a byte at a time whenever it falls below this.
const NARROW: u64 = 1 << 56;

pub struct Decoder {
    bytes: std::vec::IntoIter<u8>,
    /// How far the coded number lies above the bottom of the range.
    offset: u64,
    range: u64,
}

impl Decoder {
    pub fn new(bytes: Vec<u8>) -> Self {
        let mut decoder = Self { bytes: bytes.into_iter(), offset: 0, range: u64::MAX };
        (0..8).for_each(|_| decoder.shift_in());
        decoder
    }

    /// The bytes that are left. By its last choice a decoder has read all that the encoder wrote, and no more.
    pub fn unread(&self) -> usize {
        self.bytes.len()
    }

    /// Keeps the `width` of the range that begins at `start`.
    #[inline]
    fn narrow(&mut self, start: u64, width: u64) {
        (self.offset, self.range) = (self.offset - start, width);
        while self.range < NARROW {
            self.shift_in();
            self.range <<= 8;
        }
    }

    fn shift_in(&mut self) {
        self.offset = self.offset << 8 | u64::from(self.bytes.next().unwrap_or(0));
    }
}

impl Coder for Decoder {
    fn code(&mut self, options: usize, weight: impl Fn(usize) -> u32, total: u32, _: usize) -> usize {
        if options == 1 {
            return 0;
        }
        let unit = self.range / u64::from(total);
        let target = (self.offset / unit).min(u64::from(total - 1)) as u32;
        let (mut option, mut start) = (0, 0);
        while start + weight(option) <= target {
            start += weight(option);
            option += 1;
        }
        self.narrow(unit * u64::from(start), unit * u64::from(weight(option)));
        option
    }

    #[inline]
    fn bit(&mut self, chance: u32, _: bool) -> bool {
        let split = self.range / u64::from(CERTAIN) * u64::from(chance);
        let bit = self.offset >= split;
        let (start, width) = select_unpredictable(bit, (split, self.range - split), (0, split));
        self.narrow(start, width);
        bit
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub struct Encoder {
    bytes: Vec<u8>,
    low: u64,
    range: u64,
}

#[cfg(not(target_arch = "wasm32"))]
impl Encoder {
    pub fn new() -> Self {
        Self { bytes: Vec::new(), low: 0, range: u64::MAX }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.low.to_be_bytes());
        self.bytes
    }

    /// Keeps the `width` of the range that begins at `start`.
    fn narrow(&mut self, start: u64, width: u64) {
        let (low, overflowed) = self.low.overflowing_add(start);
        if overflowed {
            self.carry();
        }
        (self.low, self.range) = (low, width);
        while self.range < NARROW {
            self.bytes.push((self.low >> 56) as u8);
            self.low <<= 8;
            self.range <<= 8;
        }
    }

    fn carry(&mut self) {
        for byte in self.bytes.iter_mut().rev() {
            *byte = byte.wrapping_add(1);
            if *byte != 0 {
                break;
            }
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Coder for Encoder {
    fn code(&mut self, options: usize, weight: impl Fn(usize) -> u32, total: u32, truth: usize) -> usize {
        assert!(truth < options && weight(truth) > 0, "the model rules out what happened");
        if options == 1 {
            return 0;
        }
        let unit = self.range / u64::from(total);
        let start: u32 = (0..truth).map(&weight).sum();
        self.narrow(unit * u64::from(start), unit * u64::from(weight(truth)));
        truth
    }

    fn bit(&mut self, chance: u32, truth: bool) -> bool {
        let split = self.range / u64::from(CERTAIN) * u64::from(chance);
        let (start, width) = if truth { (split, self.range - split) } else { (0, split) };
        self.narrow(start, width);
        truth
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn choices_read_back_and_cost_their_entropy() {
        let weights = [1, 0, 1, 2, 4];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let choices: Vec<usize> =
            (0..80_000).map(|_| [0, 2, 3, 3, 4, 4, 4, 4][rng.random_range(0..8)]).collect();
        let mut encoder = Encoder::new();
        for &choice in &choices {
            encoder.weighted(&weights, choice);
        }
        let bytes = encoder.finish();
        // 1.75 bits a choice.
        assert!(bytes.len().abs_diff(17_500) < 100, "{} bytes", bytes.len());
        let mut decoder = Decoder::new(bytes);
        assert!(choices.iter().all(|&choice| decoder.weighted(&weights, 0) == choice));
    }
}
