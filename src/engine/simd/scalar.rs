//! Vectors of one lane, for any CPU. They also say what the wider ones must compute.

use super::{ByteOrder, Lanes, Simd, Word, inlined};
use std::hint::select_unpredictable;

pub(super) struct Scalar;

macro_rules! one_lane {
    ($word:ty, $vector:ident) => {
        impl Word for $word {
            type In<S: Simd> = S::$vector;
            const BITS: u32 = <$word>::BITS;

            inlined! {
                fn truncate(value: u64) -> Self { value as $word }
            }
        }

        impl Lanes for $word {
            type Word = $word;
            type Mask = bool;
            const LEN: usize = 1;

            inlined! {
                fn splat(value: u64) -> Self { value as $word }
                fn load(from: &[$word]) -> Self { from[0] }
                fn load_halves(from: &[u64]) -> [Self; 2] {
                    [from[0] as u32 as $word, (from[0] >> 32) as $word]
                }
                fn store(self, to: &mut [$word]) { to[0] = self }
                fn compress(self, _chosen: bool) -> Self { self }
                fn add(self, other: Self) -> Self { self.wrapping_add(other) }
                fn sub(self, other: Self) -> Self { self.wrapping_sub(other) }
                fn and(self, other: Self) -> Self { self & other }
                fn or(self, other: Self) -> Self { self | other }
                fn xor(self, other: Self) -> Self { self ^ other }
                fn mul32(self, other: Self) -> Self {
                    (self as u32 as $word).wrapping_mul(other as u32 as $word)
                }
                fn shl(self, by: Self) -> Self { self.wrapping_shl(by as u32) }
                fn shr(self, by: Self) -> Self { self.wrapping_shr(by as u32) }
                fn count_ones(self) -> Self { <$word>::count_ones(self) as $word }
                fn count_low_ones(self) -> Self { self.trailing_ones() as $word }
                fn smaller(self, other: Self) -> Self { Ord::min(self, other) }
                fn less(self, other: Self) -> bool { self < other }
                fn overlaps(self, other: Self) -> bool { self & other != 0 }
                fn select(mask: bool, if_true: Self, if_false: Self) -> Self {
                    select_unpredictable(mask, if_true, if_false)
                }
                fn bits(mask: bool) -> u32 { mask.into() }
            }
        }
    };
}

one_lane!(u32, U32);
one_lane!(u64, U64);

impl Simd for Scalar {
    type U32 = u32;
    type U64 = u64;

    inlined! {
        fn compare_bytes(a: &[u8; 32], b: &[u8; 32]) -> ByteOrder {
            const TOP_BITS: u64 = 0x8080_8080_8080_8080;
            /// Multiplying by this gathers the top bits of eight bytes into the highest byte.
            const GATHER: u64 = 0x0002_0408_1020_4081;
            let at_least = |x: u64, y: u64| {
                ((((x | TOP_BITS) - y) & TOP_BITS).wrapping_mul(GATHER) >> 56) as u32
            };
            let mut a_at_least = 0;
            let mut b_at_least = 0;
            let words = a.as_chunks().0.iter().zip(b.as_chunks().0);
            for (index, (&x, &y)) in words.enumerate().take(2) {
                let (x, y) = (u64::from_le_bytes(x), u64::from_le_bytes(y));
                a_at_least |= at_least(x, y) << (8 * index);
                b_at_least |= at_least(y, x) << (8 * index);
            }
            ByteOrder { equal: a_at_least & b_at_least, greater: !b_at_least }
        }

        fn zip_bytes(a: &[u8; 32], b: &[u8; 32], swap: u32, keep: u32, to: &mut [u8; 64]) {
            let mut left = keep;
            for pair in to.as_chunks_mut::<2>().0 {
                if left == 0 {
                    break;
                }
                let index = left.trailing_zeros() as usize;
                let in_order = u16::from_le_bytes([a[index], b[index]]);
                *pair = in_order.rotate_left(8 * (swap >> index & 1)).to_le_bytes();
                left &= left - 1;
            }
        }

        fn permute_bytes(bytes: [u8; 16], order: &[u8; 16]) -> [u8; 16] {
            let mut result = [0; 16];
            for place in 0..16 {
                result[place] = bytes[usize::from(order[place]) % 16];
            }
            result
        }
    }
}
