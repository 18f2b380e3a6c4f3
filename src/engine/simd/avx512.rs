//! 512-bit vectors, in two levels.
//!
//! Every AVX-512 CPU has the base level, Intel's Skylake and Cascade Lake servers among them. Ice Lake,
//! Zen 4 and later add instructions that count bits and compress 16-bit lanes. Only code under
//! `if EXTENDED` may use those.

use super::avx2::Avx2;
use super::{ByteOrder, Lanes, Simd, intrinsics};
use std::arch::x86_64::*;

pub(super) mod base {
    crate::engine::simd::entry_points!(super::Avx512<false>: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt",
        "avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl");
}

pub(super) mod extended {
    crate::engine::simd::entry_points!(super::Avx512<true>: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt",
        "avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl", "avx512vbmi", "avx512vbmi2",
        "avx512vpopcntdq");
}

struct Avx512<const EXTENDED: bool>;

#[derive(Clone, Copy)]
struct U32x16<const EXTENDED: bool>(__m512i);

#[derive(Clone, Copy)]
struct U64x8<const EXTENDED: bool>(__m512i);

intrinsics! {
    fn count_ones_in_bytes(vector: __m512i) -> __m512i {
        let table = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
        let table = _mm512_broadcast_i32x4(table);
        let nibble = _mm512_set1_epi8(15);
        let low = _mm512_and_si512(vector, nibble);
        let high = _mm512_and_si512(_mm512_srli_epi16::<4>(vector), nibble);
        _mm512_add_epi8(_mm512_shuffle_epi8(table, low), _mm512_shuffle_epi8(table, high))
    }
}

/// Defines a shift by a vector of counts. Given the intrinsic, the compiler spells out what a count
/// past the lane width does and then keeps those tests, a sixth of Coin War's inner loop.
macro_rules! variable_shifts {
    ($($name:ident = $instruction:literal),+) => {$(
        #[inline]
        #[target_feature(enable = "avx512f")]
        fn $name(value: __m512i, by: __m512i) -> __m512i {
            let shifted;
            // SAFETY: one AVX-512F instruction that touches nothing but these registers.
            unsafe {
                std::arch::asm!(
                    concat!($instruction, " {}, {}, {}"),
                    lateout(zmm_reg) shifted, in(zmm_reg) value, in(zmm_reg) by,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
            shifted
        }
    )+};
}

variable_shifts!(shl32 = "vpsllvd", shr32 = "vpsrlvd", shl64 = "vpsllvq", shr64 = "vpsrlvq");

/// The methods that do not depend on the width of a lane.
macro_rules! any_width {
    () => {
        intrinsics! {
            fn load(from: &[Self::Word]) -> Self {
                Self(_mm512_loadu_si512(from[..Self::LEN].as_ptr().cast()))
            }
            fn store(self, to: &mut [Self::Word]) {
                _mm512_storeu_si512(to[..Self::LEN].as_mut_ptr().cast(), self.0)
            }
            fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
            fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
            fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
        }

        #[inline(always)]
        fn bits(mask: Self::Mask) -> u32 {
            mask.into()
        }
    };
}

impl<const EXTENDED: bool> Lanes for U32x16<EXTENDED> {
    type Word = u32;
    type Mask = __mmask16;
    const LEN: usize = 16;

    any_width!();
    intrinsics! {
        fn splat(value: u64) -> Self { Self(_mm512_set1_epi32(value as i32)) }
        fn load_halves(from: &[u64]) -> [Self; 2] {
            let first = U64x8::<EXTENDED>::load(from).0;
            let second = U64x8::<EXTENDED>::load(&from[8..]).0;
            let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));
            [
                Self(_mm512_permutex2var_epi32(first, even, second)),
                Self(_mm512_permutex2var_epi32(first, odd, second)),
            ]
        }
        // Merging into the source avoids a false dependency of the zeroing form on Zen 4 and 5.
        fn compress(self, chosen: u16) -> Self {
            Self(_mm512_mask_compress_epi32(self.0, chosen, self.0))
        }
        fn add(self, other: Self) -> Self { Self(_mm512_add_epi32(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm512_sub_epi32(self.0, other.0)) }
        fn mul32(self, other: Self) -> Self { Self(_mm512_mullo_epi32(self.0, other.0)) }
        fn shl(self, by: Self) -> Self { Self(shl32(self.0, by.0)) }
        fn shl_by(self, bits: u32) -> Self { Self(_mm512_sllv_epi32(self.0, Self::splat(bits.into()).0)) }
        fn shr(self, by: Self) -> Self { Self(shr32(self.0, by.0)) }
        fn shr_by(self, bits: u32) -> Self { Self(_mm512_srlv_epi32(self.0, Self::splat(bits.into()).0)) }
        fn count_ones(self) -> Self {
            if EXTENDED {
                return Self(_mm512_popcnt_epi32(self.0));
            }
            let pairs = _mm512_maddubs_epi16(count_ones_in_bytes(self.0), _mm512_set1_epi8(1));
            Self(_mm512_madd_epi16(pairs, _mm512_set1_epi16(1)))
        }
        fn count_low_ones(self) -> Self {
            if EXTENDED { self.count_ones() } else { Self::splat(32).sub(Self(_mm512_lzcnt_epi32(self.0))) }
        }
        fn smaller(self, other: Self) -> Self { Self(_mm512_min_epu32(self.0, other.0)) }
        fn less(self, other: Self) -> u16 { _mm512_cmplt_epu32_mask(self.0, other.0) }
        fn overlaps(self, other: Self) -> u16 { _mm512_test_epi32_mask(self.0, other.0) }
        fn select(mask: u16, if_true: Self, if_false: Self) -> Self {
            Self(_mm512_mask_blend_epi32(mask, if_false.0, if_true.0))
        }
    }
}

impl<const EXTENDED: bool> Lanes for U64x8<EXTENDED> {
    type Word = u64;
    type Mask = __mmask8;
    const LEN: usize = 8;

    #[inline(always)]
    fn load_halves(from: &[u64]) -> [Self; 2] {
        [Self::load(from).low(32), Self::load(from).shr_by(32)]
    }

    any_width!();
    intrinsics! {
        fn splat(value: u64) -> Self { Self(_mm512_set1_epi64(value as i64)) }
        fn compress(self, chosen: u8) -> Self {
            Self(_mm512_mask_compress_epi64(self.0, chosen, self.0))
        }
        fn add(self, other: Self) -> Self { Self(_mm512_add_epi64(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm512_sub_epi64(self.0, other.0)) }
        fn mul32(self, other: Self) -> Self { Self(_mm512_mul_epu32(self.0, other.0)) }
        fn shl(self, by: Self) -> Self { Self(shl64(self.0, by.0)) }
        fn shl_by(self, bits: u32) -> Self { Self(_mm512_sllv_epi64(self.0, Self::splat(bits.into()).0)) }
        fn shr(self, by: Self) -> Self { Self(shr64(self.0, by.0)) }
        fn shr_by(self, bits: u32) -> Self { Self(_mm512_srlv_epi64(self.0, Self::splat(bits.into()).0)) }
        fn count_ones(self) -> Self {
            if EXTENDED {
                return Self(_mm512_popcnt_epi64(self.0));
            }
            Self(_mm512_sad_epu8(count_ones_in_bytes(self.0), _mm512_setzero_si512()))
        }
        fn count_low_ones(self) -> Self {
            if EXTENDED { self.count_ones() } else { Self::splat(64).sub(Self(_mm512_lzcnt_epi64(self.0))) }
        }
        fn smaller(self, other: Self) -> Self { Self(_mm512_min_epu64(self.0, other.0)) }
        fn less(self, other: Self) -> u8 { _mm512_cmplt_epu64_mask(self.0, other.0) }
        fn overlaps(self, other: Self) -> u8 { _mm512_test_epi64_mask(self.0, other.0) }
        fn select(mask: u8, if_true: Self, if_false: Self) -> Self {
            Self(_mm512_mask_blend_epi64(mask, if_false.0, if_true.0))
        }
    }
}

impl<const EXTENDED: bool> Simd for Avx512<EXTENDED> {
    type U32 = U32x16<EXTENDED>;
    type U64 = U64x8<EXTENDED>;
    const ROW_BYTES: u32 = if EXTENDED { 31 } else { Avx2::ROW_BYTES };

    #[inline(always)]
    fn permute_bytes(bytes: [u8; 16], order: &[u8; 16]) -> [u8; 16] {
        Avx2::permute_bytes(bytes, order)
    }

    #[inline(always)]
    fn compare_bytes(a: &[u8; 32], b: &[u8; 32]) -> ByteOrder {
        Avx2::compare_bytes(a, b)
    }

    intrinsics! {
        fn lookup(table: &[u32; 16], index: Self::U32) -> Self::U32 {
            U32x16(_mm512_permutexvar_epi32(index.0, Self::U32::load(table).0))
        }
        fn mul64(a: Self::U64, b: Self::U64) -> Self::U64 { U64x8(_mm512_mullo_epi64(a.0, b.0)) }
        fn zip_bytes(a: &[u8; 32], b: &[u8; 32], swap: u32, keep: u32, to: &mut [u8; 64]) {
            if !EXTENDED {
                return Avx2::zip_bytes(a, b, swap, keep, to);
            }
            let a = _mm512_cvtepu8_epi16(_mm256_loadu_si256(a.as_ptr().cast()));
            let b = _mm512_cvtepu8_epi16(_mm256_loadu_si256(b.as_ptr().cast()));
            let pairs = _mm512_or_si512(a, _mm512_slli_epi16::<8>(b));
            let pairs = _mm512_mask_shldi_epi16::<8>(pairs, swap, pairs, pairs);
            _mm512_storeu_si512(to.as_mut_ptr().cast(), _mm512_mask_compress_epi16(pairs, keep, pairs))
        }
    }
}
