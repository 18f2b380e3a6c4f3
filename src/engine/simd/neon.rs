//! 128-bit vectors, as on every 64-bit Arm CPU.

use super::alias::Bytes;
use super::orders::{COMPRESS_BYTE_PAIRS, compress_orders};
use super::{AliasTable, ByteOrder, DRAWS_IN_WORD, Lanes, Simd, intrinsics};
use std::arch::aarch64::*;
use std::ops::{BitAnd, Not};

pub(super) struct Neon;

#[derive(Clone, Copy)]
pub(super) struct U32x4(uint32x4_t);

#[derive(Clone, Copy)]
pub(super) struct U64x2(uint64x2_t);

/// All ones in a true lane, all zeros in a false one.
#[derive(Clone, Copy)]
pub(super) struct Mask(uint32x4_t);

static COMPRESS_WORDS: [[u8; 16]; 16] = compress_orders(4);
const OWN_BIT: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];

impl BitAnd for Mask {
    type Output = Self;
    intrinsics! {
        fn bitand(self, other: Self) -> Self { Self(vandq_u32(self.0, other.0)) }
    }
}

impl Not for Mask {
    type Output = Self;
    intrinsics! {
        fn not(self) -> Self { Self(vmvnq_u32(self.0)) }
    }
}

intrinsics! {
    fn wide(mask: Mask) -> uint64x2_t { vreinterpretq_u64_u32(mask.0) }
    fn of_wide(mask: uint64x2_t) -> Mask { Mask(vreinterpretq_u32_u64(mask)) }
    fn count_ones_in_words(bytes: uint8x16_t) -> uint32x4_t { vpaddlq_u16(vpaddlq_u8(vcntq_u8(bytes))) }
}

impl Lanes for U32x4 {
    type Word = u32;
    type Mask = Mask;
    const LEN: usize = 4;

    intrinsics! {
        fn splat(value: u64) -> Self { Self(vdupq_n_u32(value as u32)) }
        fn load(from: &[u32]) -> Self { Self(vld1q_u32(from[..4].as_ptr())) }
        fn load_halves(from: &[u64]) -> [Self; 2] {
            let uint32x4x2_t(low, high) = vld2q_u32(from[..4].as_ptr().cast());
            [Self(low), Self(high)]
        }
        fn store(self, to: &mut [u32]) { vst1q_u32(to[..4].as_mut_ptr(), self.0) }
        fn compress(self, chosen: Mask) -> Self {
            let order = vld1q_u8(COMPRESS_WORDS[Self::bits(chosen) as usize % 16].as_ptr());
            Self(vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(self.0), order)))
        }
        fn add(self, other: Self) -> Self { Self(vaddq_u32(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(vsubq_u32(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(vandq_u32(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(vorrq_u32(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(veorq_u32(self.0, other.0)) }
        fn mul32(self, other: Self) -> Self { Self(vmulq_u32(self.0, other.0)) }
        fn shl(self, by: Self) -> Self { Self(vshlq_u32(self.0, vreinterpretq_s32_u32(by.0))) }
        fn shr(self, by: Self) -> Self { Self(vshlq_u32(self.0, vnegq_s32(vreinterpretq_s32_u32(by.0)))) }
        fn count_ones(self) -> Self { Self(count_ones_in_words(vreinterpretq_u8_u32(self.0))) }
        fn count_low_ones(self) -> Self { Self::splat(32).sub(Self(vclzq_u32(self.0))) }
        fn smaller(self, other: Self) -> Self { Self(vminq_u32(self.0, other.0)) }
        fn less(self, other: Self) -> Mask { Mask(vcltq_u32(self.0, other.0)) }
        fn overlaps(self, other: Self) -> Mask { Mask(vtstq_u32(self.0, other.0)) }
        fn select(mask: Mask, if_true: Self, if_false: Self) -> Self {
            Self(vbslq_u32(mask.0, if_true.0, if_false.0))
        }
        fn bits(mask: Mask) -> u32 { vaddvq_u32(vandq_u32(mask.0, Self::load(&[1, 2, 4, 8]).0)) }
    }

    #[inline(always)]
    fn add_where(self, mask: Mask, other: Self) -> Self {
        self.add(other.and(Self(mask.0)))
    }
}

impl Lanes for U64x2 {
    type Word = u64;
    type Mask = Mask;
    const LEN: usize = 2;

    intrinsics! {
        fn splat(value: u64) -> Self { Self(vdupq_n_u64(value)) }
        fn load(from: &[u64]) -> Self { Self(vld1q_u64(from[..2].as_ptr())) }
        fn store(self, to: &mut [u64]) { vst1q_u64(to[..2].as_mut_ptr(), self.0) }
        fn compress(self, chosen: Mask) -> Self {
            Self::select(chosen, self, Self(vdupq_laneq_u64::<1>(self.0)))
        }
        fn add(self, other: Self) -> Self { Self(vaddq_u64(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(vsubq_u64(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(vandq_u64(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(vorrq_u64(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(veorq_u64(self.0, other.0)) }
        fn mul32(self, other: Self) -> Self { Self(vmull_u32(vmovn_u64(self.0), vmovn_u64(other.0))) }
        fn shl(self, by: Self) -> Self { Self(vshlq_u64(self.0, vreinterpretq_s64_u64(by.0))) }
        fn shr(self, by: Self) -> Self { Self(vshlq_u64(self.0, vnegq_s64(vreinterpretq_s64_u64(by.0)))) }
        fn count_ones(self) -> Self { Self(vpaddlq_u32(count_ones_in_words(vreinterpretq_u8_u64(self.0)))) }
        fn smaller(self, other: Self) -> Self {
            Self(vreinterpretq_u64_u32(vminq_u32(vreinterpretq_u32_u64(self.0), vreinterpretq_u32_u64(other.0))))
        }
        fn less(self, other: Self) -> Mask { of_wide(vcltq_u64(self.0, other.0)) }
        fn overlaps(self, other: Self) -> Mask { of_wide(vtstq_u64(self.0, other.0)) }
        fn select(mask: Mask, if_true: Self, if_false: Self) -> Self {
            Self(vbslq_u64(wide(mask), if_true.0, if_false.0))
        }
        fn bits(mask: Mask) -> u32 { vaddvq_u64(vandq_u64(wide(mask), Self::load(&[1, 2]).0)) as u32 }
    }

    #[inline(always)]
    fn load_halves(from: &[u64]) -> [Self; 2] {
        [Self::load(from).low(32), Self::load(from).shr_by(32)]
    }

    #[inline(always)]
    fn add_where(self, mask: Mask, other: Self) -> Self {
        self.add(other.and(Self(wide(mask))))
    }
}

impl Bytes for uint8x16_t {
    intrinsics! {
        fn repeat(row: &[u8; 16]) -> Self { vld1q_u8(row.as_ptr()) }
        fn look_up(self, indices: Self) -> Self { vqtbl1q_u8(self, indices) }
        fn low_nibbles([early, late]: [Self; 2]) -> Self { vandq_u8(vuzp1q_u8(early, late), vdupq_n_u8(15)) }
        fn are_high_bits_below([early, late]: [Self; 2], limits: [Self; 2]) -> Self {
            let early = vcltq_u16(vshrq_n_u16::<4>(vreinterpretq_u16_u8(early)), vreinterpretq_u16_u8(limits[0]));
            let late = vcltq_u16(vshrq_n_u16::<4>(vreinterpretq_u16_u8(late)), vreinterpretq_u16_u8(limits[1]));
            vuzp1q_u8(vreinterpretq_u8_u16(early), vreinterpretq_u8_u16(late))
        }
        fn select(mask: Self, if_true: Self, if_false: Self) -> Self { vbslq_u8(mask, if_true, if_false) }
        fn interleave_bytes(self, other: Self) -> [Self; 2] { [vzip1q_u8(self, other), vzip2q_u8(self, other)] }
        fn interleave_pairs(self, other: Self) -> [Self; 2] {
            let (own, other) = (vreinterpretq_u16_u8(self), vreinterpretq_u16_u8(other));
            [vreinterpretq_u8_u16(vzip1q_u16(own, other)), vreinterpretq_u8_u16(vzip2q_u16(own, other))]
        }
    }
}

impl Simd for Neon {
    type U32 = U32x4;
    type U64 = U64x2;

    intrinsics! {
    fn draw(table: &AliasTable, words: &[u64]) -> [U32x4; DRAWS_IN_WORD] {
        let uint8x16x2_t(early, late) = vld1q_u8_x2(words[..4].as_ptr().cast());
        table.draw_bytes([early, late]).map(|entries| U32x4(vreinterpretq_u32_u8(entries)))
    }

    fn compare_bytes(a: &[u8; 32], b: &[u8; 32]) -> ByteOrder {
        let a = vld1q_u8(a.as_ptr());
        let b = vld1q_u8(b.as_ptr());
        let own_bit = vld1q_u8(OWN_BIT.as_ptr());
        // Three additions of neighbours leave a byte for each eight comparisons.
        let sums = vpaddq_u8(vandq_u8(vceqq_u8(a, b), own_bit), vandq_u8(vcgtq_u8(a, b), own_bit));
        let sums = vpaddq_u8(sums, sums);
        let both = vgetq_lane_u32::<0>(vreinterpretq_u32_u8(vpaddq_u8(sums, sums)));
        ByteOrder { equal: both & 0xffff, greater: both >> 16 }
    }

    fn zip_bytes(a: &[u8; 32], b: &[u8; 32], swap: u32, keep: u32, to: &mut [u8; 64]) {
        let (a, b) = (vld1q_u8(a.as_ptr()), vld1q_u8(b.as_ptr()));
        let swap = vcombine_u8(vdup_n_u8(swap as u8), vdup_n_u8((swap >> 8) as u8));
        let turned = vtstq_u8(swap, vld1q_u8(OWN_BIT.as_ptr()));
        let (a, b) = (vbslq_u8(turned, b, a), vbslq_u8(turned, a, b));
        let mut written = 0;
        for (first, pairs) in [(0, vzip1q_u8(a, b)), (8, vzip2q_u8(a, b))] {
            let chosen = (keep >> first) as u8;
            let order = vld1q_u8(COMPRESS_BYTE_PAIRS[usize::from(chosen)].as_ptr());
            vst1q_u8(to[written..written + 16].as_mut_ptr(), vqtbl1q_u8(pairs, order));
            written += 2 * chosen.count_ones() as usize;
        }
    }

    fn permute_bytes(bytes: [u8; 16], order: &[u8; 16]) -> [u8; 16] {
        let mut result = [0; 16];
        vst1q_u8(result.as_mut_ptr(), vqtbl1q_u8(vld1q_u8(bytes.as_ptr()), vld1q_u8(order.as_ptr())));
        result
    }
    }
}
