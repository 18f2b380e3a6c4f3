//! Vector instructions behind safe traits. This is the only module that may use `unsafe`.
//!
//! A kernel is written once, generic over [`Simd`], and [`Level::run`] compiles it for each
//! instruction set. NEON and WebAssembly's vectors are compiled only for targets that always have
//! them. The x86 wrappers are sound because of two facts:
//!
//! - a [`Level`] for an instruction set is made only after the CPU has reported every feature of it;
//! - the types that wrap those instructions cannot be named outside this module, so the only code
//!   that meets them is a [`Task`] started by such a `Level`.
//!
//! Whatever a task calls on vectors must be `#[inline(always)]`: code that is not inlined into the
//! task is compiled without the instruction set, and is then correct but many times slower.
#![allow(unsafe_code)]

mod alias;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod level;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    target_feature = "simd128"
))]
mod orders;
mod scalar;
#[cfg(test)]
mod tests;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

pub(crate) use alias::{AliasColumn, AliasTable, COLUMNS, DRAWS_IN_WORD};
pub(crate) use level::Level;

use std::ops::{BitAnd, Not};

/// The unsigned integer in each lane of a vector.
pub(crate) trait Word: Copy + Default + Into<u64> {
    /// An instruction set's vector of these.
    type In<S: Simd>: Lanes<Word = Self>;
    const BITS: u32;

    /// The low bits of `value`.
    fn truncate(value: u64) -> Self;
}

/// A vector of unsigned integers. Arithmetic wraps.
pub(crate) trait Lanes: Copy {
    type Word: Word;
    /// One truth value for each lane.
    type Mask: Copy + BitAnd<Output = Self::Mask> + Not<Output = Self::Mask>;
    const LEN: usize;

    fn splat(value: u64) -> Self;
    /// Reads the first `LEN` words.
    fn load(from: &[Self::Word]) -> Self;
    /// Reads the low and the high 32 bits of the first `LEN` words.
    fn load_halves(from: &[u64]) -> [Self; 2];
    /// Writes the first `LEN` words.
    fn store(self, to: &mut [Self::Word]);
    /// Moves the chosen lanes to the front, in order. The others hold anything.
    fn compress(self, chosen: Self::Mask) -> Self;

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// The product of the low 32 bits of each operand.
    fn mul32(self, other: Self) -> Self;
    /// A shift by the lane width or more gives a value that differs by CPU.
    fn shl(self, by: Self) -> Self;
    /// A shift by more than half the lane width gives a value that differs by CPU.
    fn shr(self, by: Self) -> Self;
    fn count_ones(self) -> Self;
    /// Both operands must be below 2^32.
    fn smaller(self, other: Self) -> Self;

    /// Both operands must be below 2^32.
    fn less(self, other: Self) -> Self::Mask;
    /// Whether the operands share a set bit.
    fn overlaps(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, if_true: Self, if_false: Self) -> Self;
    /// Bit `i` is set if lane `i` is true.
    fn bits(mask: Self::Mask) -> u32;

    #[inline(always)]
    fn shl_by(self, bits: u32) -> Self {
        self.shl(Self::splat(bits.into()))
    }

    #[inline(always)]
    fn shr_by(self, bits: u32) -> Self {
        self.shr(Self::splat(bits.into()))
    }

    /// [`Lanes::count_ones`] for lanes whose ones are all below their zeros.
    #[inline(always)]
    fn count_low_ones(self) -> Self {
        self.count_ones()
    }

    /// [`Lanes::count_low_ones`], given the highest of them. Where that is not among the low 32 bits,
    /// it gives the lane's width or any number from 33 to 255.
    #[inline(always)]
    fn count_up_to(self, _highest: Self) -> Self {
        self.count_low_ones()
    }

    /// [`Lanes::shl`] by a count from [`Lanes::count_up_to`], given the same `highest` bit.
    #[inline(always)]
    fn shl_past(self, _highest: Self, count: Self) -> Self {
        self.shl(count)
    }

    /// Keeps only the low `bits` bits, fewer than 64, of each lane.
    #[inline(always)]
    fn low(self, bits: u32) -> Self {
        self.and(Self::splat((1 << bits) - 1))
    }

    /// Adds `other` in the lanes where `mask` is true.
    #[inline(always)]
    fn add_where(self, mask: Self::Mask, other: Self) -> Self {
        Self::select(mask, self.add(other), self)
    }

    #[inline(always)]
    fn count(mask: Self::Mask) -> usize {
        Self::bits(mask).count_ones() as usize
    }
}

/// How two rows of bytes compare: bit `i` speaks of the bytes at index `i`.
pub(crate) struct ByteOrder {
    pub equal: u32,
    pub greater: u32,
}

/// One instruction set.
pub(crate) trait Simd {
    type U32: Lanes<Word = u32>;
    type U64: Lanes<Word = u64>;

    /// How many bytes of a row the operations on rows take in. Few stretches of War need more.
    const ROW_BYTES: u32 = 16;

    /// The entries of `table` named by the low four bits of each lane.
    #[inline(always)]
    fn lookup(table: &[u32; 16], index: Self::U32) -> Self::U32 {
        let mut lanes = [0; 16];
        index.store(&mut lanes);
        for lane in &mut lanes[..Self::U32::LEN] {
            *lane = table[*lane as usize % 16];
        }
        Self::U32::load(&lanes)
    }

    /// The entries that some random words draw: a lane for each word, and a vector for each of its draws.
    #[inline(always)]
    fn draw(table: &AliasTable, words: &[u64]) -> [Self::U32; DRAWS_IN_WORD] {
        table.draw_words::<Self>(words)
    }

    /// The low 64 bits of the product.
    #[inline(always)]
    fn mul64(a: Self::U64, b: Self::U64) -> Self::U64 {
        let cross = a.shr_by(32).mul32(b).add(b.shr_by(32).mul32(a));
        a.mul32(b).add(cross.shl_by(32))
    }

    /// Compares bytes below 128. Only the first [`Simd::ROW_BYTES`] bits of the answer mean anything.
    fn compare_bytes(a: &[u8; 32], b: &[u8; 32]) -> ByteOrder;

    /// Writes the pair `a[i], b[i]` for each bit `i` of `keep`, turned round if `swap` has that bit.
    /// No bit of `keep` is beyond [`Simd::ROW_BYTES`]. The rest of `to` is left holding anything.
    fn zip_bytes(a: &[u8; 32], b: &[u8; 32], swap: u32, keep: u32, to: &mut [u8; 64]);

    /// `bytes[order[i]]` for each `i`. Every index must be below 16.
    fn permute_bytes(bytes: [u8; 16], order: &[u8; 16]) -> [u8; 16];
}

/// Work that can run on any instruction set. Mark `run` as `#[inline(always)]`.
pub(crate) trait Task {
    type Output;
    fn run<S: Simd>(self) -> Self::Output;
}

/// Starts on a cache line, so that no whole vector within it straddles two.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Aligned<T>(pub T);

/// Defines `detected` and `run` from one list, so that they cannot disagree.
#[cfg(target_arch = "x86_64")]
macro_rules! entry_points {
    ($simd:ty: $($feature:tt),+) => {
        pub(in crate::engine::simd) fn detected() -> bool {
            $(std::arch::is_x86_feature_detected!($feature))&&+
        }

        $(#[target_feature(enable = $feature)])+
        pub(in crate::engine::simd) fn run<T: crate::engine::simd::Task>(task: T) -> T::Output {
            // Only a function with an aligned local gets an aligned stack. Without one, vectors that
            // do not fit in the registers straddle cache lines, which slows a kernel by a third.
            std::hint::black_box(&mut crate::engine::simd::Aligned(0u8));
            task.run::<$simd>()
        }
    };
}

/// Defines inlined methods.
macro_rules! inlined {
    ($(fn $name:ident $parameters:tt $(-> $output:ty)? $body:block)+) => {
        $(#[inline(always)] fn $name $parameters $(-> $output)? $body)+
    };
}

/// Defines inlined methods whose bodies call intrinsics.
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    target_feature = "simd128"
))]
macro_rules! intrinsics {
    ($(fn $name:ident $parameters:tt $(-> $output:ty)? $body:block)+) => {$(
        #[inline(always)]
        fn $name $parameters $(-> $output)? {
            // SAFETY: the CPU has these instructions (see the module's documentation). Each load
            // and store goes through a slice or array that covers it, and needs no alignment.
            unsafe { $body }
        }
    )+};
}

#[cfg(target_arch = "x86_64")]
use entry_points;
use inlined;
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    target_feature = "simd128"
))]
use intrinsics;
