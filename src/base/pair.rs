//! Pairs of values, most often one for each player.
//!
//! An array's own `map` takes some 500 instructions of the compiler's for each closure, and is not always
//! inlined. The games and their kernels use these, which shortens the build and the tests.

/// A value for each seat, Player 1's first.
#[inline(always)]
pub(crate) fn by_seat<T>(mut value: impl FnMut(usize) -> T) -> [T; 2] {
    [value(0), value(1)]
}

pub(crate) trait Pair<T> {
    /// Does what an array's `map` does.
    fn map_both<U>(self, change: impl FnMut(T) -> U) -> [U; 2];
}

impl<T> Pair<T> for [T; 2] {
    #[inline(always)]
    fn map_both<U>(self, mut change: impl FnMut(T) -> U) -> [U; 2] {
        let [first, second] = self;
        [change(first), change(second)]
    }
}
