//! WebAssembly's 128-bit vectors, as in every browser since Safari 16.4.
//!
//! They cannot shift each lane by a count of its own, so the 32-bit lanes are multiplied instead. Two
//! 64-bit lanes gain next to nothing on one word at a time, so those words are left as scalars.

use super::alias::Bytes;
use super::orders::{COMPRESS_BYTE_PAIRS, compress_orders};
use super::{AliasTable, ByteOrder, DRAWS_IN_WORD, Lanes, Simd, inlined, intrinsics};
use std::arch::wasm32::*;
use std::ops::{BitAnd, Not};

pub(super) struct Wasm;

#[derive(Clone, Copy)]
pub(super) struct U32x4(v128);

/// All ones in a true lane, all zeros in a false one.
#[derive(Clone, Copy)]
pub(super) struct Mask(v128);

static COMPRESS_WORDS: [[u8; 16]; 16] = compress_orders(4);

impl BitAnd for Mask {
    type Output = Self;
    inlined! {
        fn bitand(self, other: Self) -> Self { Self(v128_and(self.0, other.0)) }
    }
}

impl Not for Mask {
    type Output = Self;
    inlined! {
        fn not(self) -> Self { Self(v128_not(self.0)) }
    }
}

intrinsics! {
    fn load_bytes(from: &[u8]) -> v128 { v128_load(from[..16].as_ptr().cast()) }
    fn load_words(from: &[u32]) -> v128 { v128_load(from[..4].as_ptr().cast()) }
    fn load_wide_words(from: &[u64]) -> v128 { v128_load(from[..2].as_ptr().cast()) }
    fn store_bytes(vector: v128, to: &mut [u8]) { v128_store(to[..16].as_mut_ptr().cast(), vector) }
    fn store_words(vector: v128, to: &mut [u32]) { v128_store(to[..4].as_mut_ptr().cast(), vector) }
}

/// Two to the power of each lane, which is 0 from 32 to 255.
#[inline(always)]
fn power_of_two(exponent: U32x4) -> v128 {
    // Each byte looks up the exponent less its own first bit. An index past the table gives 0.
    let in_each_byte = exponent.mul32(U32x4::splat(0x0101_0101));
    let within_byte = u8x16_sub(in_each_byte.0, u32x4_splat(0x1810_0800));
    u8x16_swizzle(u64x2(0x8040_2010_0804_0201, 0), within_byte)
}

/// Two to the power of each lane, up to 22, in fewer steps.
#[inline(always)]
fn small_power_of_two(exponent: U32x4) -> v128 {
    // Floats from 2^23 on count in ones, so the bits of a sum with that are the integer.
    let whole = f32x4_splat(8_388_608.0);
    let power = exponent.shl_by(23).add(U32x4(f32x4_splat(1.0)));
    v128_xor(f32x4_add(power.0, whole), whole)
}

impl Bytes for v128 {
    inlined! {
        fn repeat(row: &[u8; 16]) -> Self { load_bytes(row) }
        fn look_up(self, indices: Self) -> Self { u8x16_swizzle(self, indices) }
        fn low_nibbles([early, late]: [Self; 2]) -> Self {
            u8x16_narrow_i16x8(v128_and(early, u16x8_splat(15)), v128_and(late, u16x8_splat(15)))
        }
        fn are_high_bits_below([early, late]: [Self; 2], limits: [Self; 2]) -> Self {
            i8x16_narrow_i16x8(i16x8_lt(u16x8_shr(early, 4), limits[0]), i16x8_lt(u16x8_shr(late, 4), limits[1]))
        }
        fn select(mask: Self, if_true: Self, if_false: Self) -> Self { v128_bitselect(if_true, if_false, mask) }
        fn interleave_bytes(self, other: Self) -> [Self; 2] {
            [
                u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(self, other),
                u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(self, other),
            ]
        }
        fn interleave_pairs(self, other: Self) -> [Self; 2] {
            [
                u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(self, other),
                u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(self, other),
            ]
        }
    }
}

impl Lanes for U32x4 {
    type Word = u32;
    type Mask = Mask;
    const LEN: usize = 4;

    inlined! {
        fn splat(value: u64) -> Self { Self(u32x4_splat(value as u32)) }
        fn load(from: &[u32]) -> Self { Self(load_words(from)) }
        fn load_halves(from: &[u64]) -> [Self; 2] {
            let first = load_wide_words(from);
            let second = load_wide_words(&from[2..]);
            [
                Self(u32x4_shuffle::<0, 2, 4, 6>(first, second)),
                Self(u32x4_shuffle::<1, 3, 5, 7>(first, second)),
            ]
        }
        fn store(self, to: &mut [u32]) { store_words(self.0, to) }
        fn compress(self, chosen: Mask) -> Self {
            Self(u8x16_swizzle(self.0, load_bytes(&COMPRESS_WORDS[Self::bits(chosen) as usize % 16])))
        }
        fn add(self, other: Self) -> Self { Self(u32x4_add(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(u32x4_sub(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(v128_and(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(v128_or(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(v128_xor(self.0, other.0)) }
        fn mul32(self, other: Self) -> Self { Self(u32x4_mul(self.0, other.0)) }
        fn shl(self, by: Self) -> Self { self.mul32(Self(power_of_two(by))) }
        fn shl_past(self, highest: Self, _count: Self) -> Self { self.mul32(highest.add(highest)) }
        // Each half is shifted left by what `by` lacks of 16, and right by 16, in the order that loses no bit.
        fn shr(self, by: Self) -> Self {
            let factor = Self(small_power_of_two(Self::splat(16).sub(by)));
            self.mul32(factor).shr_by(16).or(self.shr_by(16).mul32(factor))
        }
        fn shl_by(self, bits: u32) -> Self { Self(u32x4_shl(self.0, bits)) }
        fn shr_by(self, bits: u32) -> Self { Self(u32x4_shr(self.0, bits)) }
        fn count_ones(self) -> Self {
            Self(u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.0))))
        }
        // As a float, a power of two has its place in the exponent.
        fn count_up_to(self, highest: Self) -> Self {
            Self(f32x4_convert_i32x4(highest.0)).shr_by(23).sub(Self::splat(126)).low(8)
        }
        fn smaller(self, other: Self) -> Self { Self(u32x4_min(self.0, other.0)) }
        fn less(self, other: Self) -> Mask { Mask(u32x4_lt(self.0, other.0)) }
        fn overlaps(self, other: Self) -> Mask { Mask(u32x4_ne(self.and(other).0, u32x4_splat(0))) }
        fn select(mask: Mask, if_true: Self, if_false: Self) -> Self {
            Self(v128_bitselect(if_true.0, if_false.0, mask.0))
        }
        fn bits(mask: Mask) -> u32 { u32x4_bitmask(mask.0).into() }
        fn add_where(self, mask: Mask, other: Self) -> Self { self.add(other.and(Self(mask.0))) }
    }
}

impl Simd for Wasm {
    type U32 = U32x4;
    type U64 = u64;

    inlined! {
        fn draw(table: &AliasTable, words: &[u64]) -> [U32x4; DRAWS_IN_WORD] {
            table.draw_bytes([load_wide_words(words), load_wide_words(&words[2..])]).map(U32x4)
        }

        fn mul64(a: u64, b: u64) -> u64 { a.wrapping_mul(b) }

        fn compare_bytes(a: &[u8; 32], b: &[u8; 32]) -> ByteOrder {
            let a = load_bytes(a);
            let b = load_bytes(b);
            ByteOrder {
                equal: u8x16_bitmask(u8x16_eq(a, b)).into(),
                greater: u8x16_bitmask(i8x16_gt(a, b)).into(),
            }
        }

        fn zip_bytes(a: &[u8; 32], b: &[u8; 32], swap: u32, keep: u32, to: &mut [u8; 64]) {
            let a = load_bytes(a);
            let b = load_bytes(b);
            let own_bit = u64x2_splat(0x8040_2010_0804_0201);
            let swap = u64x2_shuffle::<0, 2>(u8x16_splat(swap as u8), u8x16_splat((swap >> 8) as u8));
            let change = v128_and(v128_xor(a, b), u8x16_eq(v128_and(swap, own_bit), own_bit));
            let [early, late] = v128_xor(a, change).interleave_bytes(v128_xor(b, change));
            let mut written = 0;
            for (first, pairs) in [(0, early), (8, late)] {
                let chosen = (keep >> first) as u8;
                let order = load_bytes(&COMPRESS_BYTE_PAIRS[usize::from(chosen)]);
                store_bytes(u8x16_swizzle(pairs, order), &mut to[written..]);
                written += 2 * chosen.count_ones() as usize;
            }
        }

        fn permute_bytes(bytes: [u8; 16], order: &[u8; 16]) -> [u8; 16] {
            let mut result = [0; 16];
            store_bytes(u8x16_swizzle(load_bytes(&bytes), load_bytes(order)), &mut result);
            result
        }
    }
}
