//! A set of points that WebAssembly keeps in one vector register. A [`Bitboard`] takes two of the few integer
//! registers, and finding the relations needs a dozen sets at once.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use crate::board::{Bitboard, Square};

#[derive(Clone, Copy)]
pub struct Area(bits::Bits);

impl Area {
    pub const EMPTY: Self = Self::of(Bitboard::EMPTY);

    #[inline(always)]
    pub const fn of(set: Bitboard) -> Self {
        Self(bits::pack(set.0))
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(bits::and_not(self.0, other.0))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        !bits::any(self.0)
    }

    #[inline(always)]
    pub fn contains(self, square: Square) -> bool {
        !(self & Self::of(Bitboard::of(square))).is_empty()
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.points().count() as usize
    }

    #[inline(always)]
    pub fn points(self) -> Bitboard {
        Bitboard(bits::unpack(self.0))
    }
}

impl BitAnd for Area {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(bits::and(self.0, other.0))
    }
}

impl BitOr for Area {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(bits::or(self.0, other.0))
    }
}

impl BitOrAssign for Area {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

#[cfg(target_feature = "simd128")]
mod bits {
    pub use std::arch::wasm32::{
        v128 as Bits, v128_and as and, v128_andnot as and_not, v128_any_true as any, v128_or as or,
    };

    #[inline(always)]
    pub const fn pack(bits: u128) -> Bits {
        // SAFETY: both types are any 128 bits.
        unsafe { std::mem::transmute(bits) }
    }

    #[inline(always)]
    pub fn unpack(bits: Bits) -> u128 {
        // SAFETY: both types are any 128 bits.
        unsafe { std::mem::transmute(bits) }
    }
}

#[cfg(not(target_feature = "simd128"))]
mod bits {
    pub use std::convert::{identity as pack, identity as unpack};

    pub type Bits = u128;

    #[inline(always)]
    pub fn and(a: Bits, b: Bits) -> Bits {
        a & b
    }

    #[inline(always)]
    pub fn or(a: Bits, b: Bits) -> Bits {
        a | b
    }

    #[inline(always)]
    pub fn and_not(a: Bits, b: Bits) -> Bits {
        a & !b
    }

    #[inline(always)]
    pub fn any(bits: Bits) -> bool {
        bits != 0
    }
}
