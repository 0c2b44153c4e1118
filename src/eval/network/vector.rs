//! The network's inner loops: simd128 in WebAssembly, AVX2 where the processor has it, and otherwise
//! the [`scalar`] reference, which the compiler vectorises as it can. All give the same numbers.

use super::{INPUT_SCALE, RelationRow, RelationRows, Row};

/// `after = before + added - removed`.
#[inline]
pub fn add_sub<const N: usize>(before: &Row, after: &mut Row, added: &Row, removed: [&Row; N]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::add_sub(before, after, added, removed) };
    }
    #[cfg(target_feature = "simd128")]
    simd128::add_sub(before, after, added, removed);
    #[cfg(not(target_feature = "simd128"))]
    scalar::add_sub(before, after, added, removed);
}

/// The sum of the chosen rows, which saturates at each step.
#[inline]
pub fn sum_rows(rows: &RelationRows, chosen: &[u16]) -> RelationRow {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::sum_rows(rows, chosen) };
    }
    #[cfg(target_feature = "simd128")]
    return simd128::sum_rows(rows, chosen);
    #[cfg(not(target_feature = "simd128"))]
    scalar::sum_rows(rows, chosen)
}

/// The dot product of the weights with the squared clipped ReLU of the accumulator. `N` is 16, or a multiple of 32.
#[inline]
pub fn screlu_dot<const N: usize>(accumulator: &[i16; N], weights: &[i16; N]) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::screlu_dot(accumulator, weights) };
    }
    #[cfg(target_feature = "simd128")]
    return simd128::screlu_dot(accumulator, weights);
    #[cfg(not(target_feature = "simd128"))]
    scalar::screlu_dot(accumulator, weights)
}

/// The reference that the vector code must equal.
pub mod scalar {
    use super::*;

    /// See [`super::add_sub`].
    #[inline(always)]
    pub fn add_sub<const N: usize>(before: &Row, after: &mut Row, added: &Row, removed: [&Row; N]) {
        for (index, sum) in after.0.iter_mut().enumerate() {
            let raised = before.0[index].wrapping_add(added.0[index]);
            *sum = removed.iter().fold(raised, |sum, row| sum.wrapping_sub(row.0[index]));
        }
    }

    /// See [`super::sum_rows`].
    #[inline(always)]
    pub fn sum_rows(rows: &RelationRows, chosen: &[u16]) -> RelationRow {
        let mut sums = RelationRow::ZERO;
        for &row in chosen {
            let weights = &rows[usize::from(row)].0;
            sums.0.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum = sum.saturating_add(weight));
        }
        sums
    }

    /// See [`super::screlu_dot`].
    #[inline]
    pub fn screlu_dot<const N: usize>(accumulator: &[i16; N], weights: &[i16; N]) -> i32 {
        let term =
            |(&sum, &weight): (&i16, &i16)| i32::from(sum).clamp(0, INPUT_SCALE).pow(2) * i32::from(weight);
        accumulator.iter().zip(weights).map(term).sum()
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::*;

    #[target_feature(enable = "avx2")]
    pub fn add_sub<const N: usize>(before: &Row, after: &mut Row, added: &Row, removed: [&Row; N]) {
        super::scalar::add_sub(before, after, added, removed);
    }

    #[target_feature(enable = "avx2")]
    pub fn sum_rows(rows: &RelationRows, chosen: &[u16]) -> RelationRow {
        super::scalar::sum_rows(rows, chosen)
    }

    #[target_feature(enable = "avx2")]
    pub fn screlu_dot<const N: usize>(accumulator: &[i16; N], weights: &[i16; N]) -> i32 {
        // SAFETY: the array has the 32 bytes that are read.
        let load = |lanes: &[i16; 16]| unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) };
        let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(INPUT_SCALE as i16));
        let mut total = zero;
        for (sums, weights) in accumulator.as_chunks().0.iter().zip(weights.as_chunks().0) {
            let active = _mm256_min_epi16(_mm256_max_epi16(load(sums), zero), one);
            total =
                _mm256_add_epi32(total, _mm256_madd_epi16(_mm256_mullo_epi16(active, load(weights)), active));
        }
        let four = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256::<1>(total));
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        _mm_cvtsi128_si32(two) + _mm_extract_epi32::<1>(two)
    }
}

#[cfg(target_feature = "simd128")]
mod simd128 {
    use std::{arch::wasm32::*, mem::transmute};

    use super::*;

    const _: () = assert!(
        size_of::<Row>() == 18 * 16 && size_of::<RelationRow>() == 2 * 16,
        "the chunks are counted below"
    );

    #[inline(always)]
    fn load(row: &[i16], chunk: usize) -> v128 {
        // SAFETY: the chunk has the 16 bytes that are read.
        unsafe { v128_load(row.as_chunks::<8>().0[chunk].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(row: &mut [i16], chunk: usize, lanes: v128) {
        // SAFETY: the chunk has the 16 bytes that are written.
        unsafe { v128_store(row.as_chunks_mut::<8>().0[chunk].as_mut_ptr().cast(), lanes) }
    }

    /// Written out in full, so that every address is a pointer and a constant.
    #[inline(always)]
    pub fn add_sub<const N: usize>(before: &Row, after: &mut Row, added: &Row, removed: [&Row; N]) {
        macro_rules! chunks {
            ($($chunk:literal)*) => {$(
                let raised = i16x8_add(load(&before.0, $chunk), load(&added.0, $chunk));
                let sums = removed.iter().fold(raised, |sums, row| i16x8_sub(sums, load(&row.0, $chunk)));
                store(&mut after.0, $chunk, sums);
            )*};
        }
        chunks!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17);
    }

    #[inline(always)]
    pub fn sum_rows(rows: &RelationRows, chosen: &[u16]) -> RelationRow {
        let add = |[own, other]: [v128; 2], &row: &u16| {
            // SAFETY: both types are any 32 bytes. The row is always in range, but a check would branch.
            let row: [v128; 2] = unsafe { transmute(rows[usize::from(row).min(rows.len() - 1)]) };
            [i8x16_add_sat(own, row[0]), i8x16_add_sat(other, row[1])]
        };
        // SAFETY: both types are any 32 bytes.
        unsafe { transmute(chosen.iter().fold([i8x16_splat(0); 2], add)) }
    }

    /// The loop must stay a loop: unrolled, V8 does all the loads first and spills them to the stack.
    #[inline(always)]
    pub fn screlu_dot<const N: usize>(accumulator: &[i16; N], weights: &[i16; N]) -> i32 {
        let (zero, one) = (i16x8_splat(0), i16x8_splat(INPUT_SCALE as i16));
        let term = |chunk: usize| {
            let active = i16x8_min(i16x8_max(load(accumulator, chunk), zero), one);
            i32x4_dot_i16x8(i16x8_mul(active, load(weights, chunk)), active)
        };
        let pair = |first: usize| i32x4_add(term(first), term(first + 1));
        let add_block =
            |total, block: usize| i32x4_add(total, i32x4_add(pair(4 * block), pair(4 * block + 2)));
        let total = match N / 32 {
            0 => pair(0),
            blocks => (0..std::hint::black_box(blocks).clamp(1, blocks)).fold(zero, add_block),
        };
        let two = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        i32x4_extract_lane::<0>(two) + i32x4_extract_lane::<1>(two)
    }
}
