//! 256-bit vectors, as on nearly every x86 CPU since 2015.

use super::alias::Bytes;
use super::orders::{COMPRESS_BYTE_PAIRS, compress_orders};
use super::{AliasTable, ByteOrder, DRAWS_IN_WORD, Lanes, Simd, entry_points, intrinsics};
use std::arch::x86_64::*;
use std::ops::{BitAnd, Not};

entry_points!(Avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");

pub(super) struct Avx2;

#[derive(Clone, Copy)]
pub(super) struct U32x8(__m256i);

#[derive(Clone, Copy)]
pub(super) struct U64x4(__m256i);

/// All ones in a true lane, all zeros in a false one.
#[derive(Clone, Copy)]
pub(super) struct Mask(__m256i);

impl BitAnd for Mask {
    type Output = Self;
    intrinsics! {
        fn bitand(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
    }
}

impl Not for Mask {
    type Output = Self;
    intrinsics! {
        fn not(self) -> Self { Self(_mm256_xor_si256(self.0, _mm256_set1_epi8(-1))) }
    }
}

static COMPRESS_WORDS: [[u8; 8]; 256] = compress_orders(8);

intrinsics! {
    fn count_ones_in_bytes(vector: __m256i) -> __m256i {
        let table = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
        let table = _mm256_broadcastsi128_si256(table);
        let nibble = _mm256_set1_epi8(15);
        let low = _mm256_and_si256(vector, nibble);
        let high = _mm256_and_si256(_mm256_srli_epi16::<4>(vector), nibble);
        _mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high))
    }
}

/// The methods that do not depend on the width of a lane.
macro_rules! any_width {
    () => {
        intrinsics! {
            fn load(from: &[Self::Word]) -> Self {
                Self(_mm256_loadu_si256(from[..Self::LEN].as_ptr().cast()))
            }
            fn store(self, to: &mut [Self::Word]) {
                _mm256_storeu_si256(to[..Self::LEN].as_mut_ptr().cast(), self.0)
            }
            fn compress(self, chosen: Mask) -> Self {
                let order = &COMPRESS_WORDS[U32x8::bits(chosen) as u8 as usize];
                let order = _mm256_cvtepu8_epi32(_mm_loadl_epi64(order.as_ptr().cast()));
                Self(_mm256_permutevar8x32_epi32(self.0, order))
            }
            fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
            fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
            fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
            fn smaller(self, other: Self) -> Self { Self(_mm256_min_epu32(self.0, other.0)) }
            // As a float, a power of two has its place in the exponent.
            fn count_up_to(self, highest: Self) -> Self {
                let exponent = _mm256_srli_epi32::<23>(_mm256_castps_si256(_mm256_cvtepi32_ps(highest.0)));
                Self(exponent).sub(Self::splat(126)).low(8)
            }
        }

        #[inline(always)]
        fn add_where(self, mask: Mask, other: Self) -> Self {
            self.add(other.and(Self(mask.0)))
        }
    };
}

impl Lanes for U32x8 {
    type Word = u32;
    type Mask = Mask;
    const LEN: usize = 8;

    any_width!();
    intrinsics! {
        fn splat(value: u64) -> Self { Self(_mm256_set1_epi32(value as i32)) }
        fn load_halves(from: &[u64]) -> [Self; 2] {
            let order = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7);
            let first = _mm256_permutevar8x32_epi32(U64x4::load(from).0, order);
            let second = _mm256_permutevar8x32_epi32(U64x4::load(&from[4..]).0, order);
            [
                Self(_mm256_permute2x128_si256::<0x20>(first, second)),
                Self(_mm256_permute2x128_si256::<0x31>(first, second)),
            ]
        }
        fn add(self, other: Self) -> Self { Self(_mm256_add_epi32(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm256_sub_epi32(self.0, other.0)) }
        fn mul32(self, other: Self) -> Self { Self(_mm256_mullo_epi32(self.0, other.0)) }
        fn shl(self, by: Self) -> Self { Self(_mm256_sllv_epi32(self.0, by.0)) }
        fn shr(self, by: Self) -> Self { Self(_mm256_srlv_epi32(self.0, by.0)) }
        fn count_ones(self) -> Self {
            let pairs = _mm256_maddubs_epi16(count_ones_in_bytes(self.0), _mm256_set1_epi8(1));
            Self(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
        }
        fn less(self, other: Self) -> Mask {
            !Mask(_mm256_cmpeq_epi32(_mm256_min_epu32(self.0, other.0), other.0))
        }
        fn overlaps(self, other: Self) -> Mask {
            !Mask(_mm256_cmpeq_epi32(self.and(other).0, _mm256_setzero_si256()))
        }
        fn select(mask: Mask, if_true: Self, if_false: Self) -> Self {
            let (if_true, if_false) = (_mm256_castsi256_ps(if_true.0), _mm256_castsi256_ps(if_false.0));
            Self(_mm256_castps_si256(_mm256_blendv_ps(if_false, if_true, _mm256_castsi256_ps(mask.0))))
        }
        fn bits(mask: Mask) -> u32 { _mm256_movemask_ps(_mm256_castsi256_ps(mask.0)) as u32 }
    }
}

impl Lanes for U64x4 {
    type Word = u64;
    type Mask = Mask;
    const LEN: usize = 4;

    #[inline(always)]
    fn load_halves(from: &[u64]) -> [Self; 2] {
        [Self::load(from).low(32), Self::load(from).shr_by(32)]
    }

    any_width!();
    intrinsics! {
        fn splat(value: u64) -> Self { Self(_mm256_set1_epi64x(value as i64)) }
        fn add(self, other: Self) -> Self { Self(_mm256_add_epi64(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm256_sub_epi64(self.0, other.0)) }
        fn mul32(self, other: Self) -> Self { Self(_mm256_mul_epu32(self.0, other.0)) }
        fn shl(self, by: Self) -> Self { Self(_mm256_sllv_epi64(self.0, by.0)) }
        fn shr(self, by: Self) -> Self { Self(_mm256_srlv_epi64(self.0, by.0)) }
        fn count_ones(self) -> Self {
            Self(_mm256_sad_epu8(count_ones_in_bytes(self.0), _mm256_setzero_si256()))
        }
        fn less(self, other: Self) -> Mask { Mask(_mm256_cmpgt_epi64(other.0, self.0)) }
        fn overlaps(self, other: Self) -> Mask {
            !Mask(_mm256_cmpeq_epi64(self.and(other).0, _mm256_setzero_si256()))
        }
        fn select(mask: Mask, if_true: Self, if_false: Self) -> Self {
            let (if_true, if_false) = (_mm256_castsi256_pd(if_true.0), _mm256_castsi256_pd(if_false.0));
            Self(_mm256_castpd_si256(_mm256_blendv_pd(if_false, if_true, _mm256_castsi256_pd(mask.0))))
        }
        fn bits(mask: Mask) -> u32 { _mm256_movemask_pd(_mm256_castsi256_pd(mask.0)) as u32 }
    }
}

impl Bytes for __m256i {
    intrinsics! {
        fn repeat(row: &[u8; 16]) -> Self { _mm256_broadcastsi128_si256(_mm_loadu_si128(row.as_ptr().cast())) }
        fn look_up(self, indices: Self) -> Self { _mm256_shuffle_epi8(self, indices) }
        fn low_nibbles([early, late]: [Self; 2]) -> Self {
            let nibble = _mm256_set1_epi16(15);
            _mm256_packus_epi16(_mm256_and_si256(early, nibble), _mm256_and_si256(late, nibble))
        }
        fn are_high_bits_below([early, late]: [Self; 2], limits: [Self; 2]) -> Self {
            let early = _mm256_cmpgt_epi16(limits[0], _mm256_srli_epi16::<4>(early));
            _mm256_packs_epi16(early, _mm256_cmpgt_epi16(limits[1], _mm256_srli_epi16::<4>(late)))
        }
        fn select(mask: Self, if_true: Self, if_false: Self) -> Self { _mm256_blendv_epi8(if_false, if_true, mask) }
        fn interleave_bytes(self, other: Self) -> [Self; 2] {
            [_mm256_unpacklo_epi8(self, other), _mm256_unpackhi_epi8(self, other)]
        }
        fn interleave_pairs(self, other: Self) -> [Self; 2] {
            [_mm256_unpacklo_epi16(self, other), _mm256_unpackhi_epi16(self, other)]
        }
    }
}

impl Simd for Avx2 {
    type U32 = U32x8;
    type U64 = U64x4;

    intrinsics! {
        fn draw(table: &AliasTable, words: &[u64]) -> [U32x8; DRAWS_IN_WORD] {
            let pairs: *const __m128i = words[..8].as_ptr().cast();
            let words = [_mm256_loadu2_m128i(pairs.add(2), pairs), _mm256_loadu2_m128i(pairs.add(3), pairs.add(1))];
            let [first, second, third, fourth] = table.draw_bytes(words);
            [U32x8(first), U32x8(second), U32x8(third), U32x8(fourth)]
        }

        fn compare_bytes(a: &[u8; 32], b: &[u8; 32]) -> ByteOrder {
            let a = _mm256_loadu_si256(a.as_ptr().cast());
            let b = _mm256_loadu_si256(b.as_ptr().cast());
            ByteOrder {
                equal: _mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b)) as u32,
                greater: _mm256_movemask_epi8(_mm256_cmpgt_epi8(a, b)) as u32,
            }
        }

        fn zip_bytes(a: &[u8; 32], b: &[u8; 32], swap: u32, keep: u32, to: &mut [u8; 64]) {
            let (a, b) = (_mm_loadu_si128(a.as_ptr().cast()), _mm_loadu_si128(b.as_ptr().cast()));
            let own_bit = _mm_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
            let own_byte = _mm_set_epi64x(0x0101_0101_0101_0101, 0);
            let turned = _mm_and_si128(_mm_shuffle_epi8(_mm_cvtsi32_si128(swap as i32), own_byte), own_bit);
            let change = _mm_and_si128(_mm_xor_si128(a, b), _mm_cmpeq_epi8(turned, own_bit));
            let (a, b) = (_mm_xor_si128(a, change), _mm_xor_si128(b, change));
            let mut written = 0;
            for (first, pairs) in [(0, _mm_unpacklo_epi8(a, b)), (8, _mm_unpackhi_epi8(a, b))] {
                let chosen = (keep >> first) as u8;
                let order = _mm_loadu_si128(COMPRESS_BYTE_PAIRS[usize::from(chosen)].as_ptr().cast());
                let kept = _mm_shuffle_epi8(pairs, order);
                _mm_storeu_si128(to[written..written + 16].as_mut_ptr().cast(), kept);
                written += 2 * chosen.count_ones() as usize;
            }
        }

        fn permute_bytes(bytes: [u8; 16], order: &[u8; 16]) -> [u8; 16] {
            let bytes = _mm_loadu_si128(bytes.as_ptr().cast());
            let permuted = _mm_shuffle_epi8(bytes, _mm_loadu_si128(order.as_ptr().cast()));
            let mut result = [0; 16];
            _mm_storeu_si128(result.as_mut_ptr().cast(), permuted);
            result
        }
    }
}
