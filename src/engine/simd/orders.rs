//! Tables that move chosen elements to the front, for instruction sets that have only a permutation.

/// Lists the indices of the chosen units, for each choice among `elements` elements that share `N`
/// units.
pub(super) const fn compress_orders<const N: usize, const CHOICES: usize>(
    elements: usize,
) -> [[u8; N]; CHOICES] {
    let mut orders = [[0; N]; CHOICES];
    let mut chosen = 0;
    while chosen < CHOICES {
        let mut unit = 0;
        let mut kept = 0;
        while unit < N {
            if chosen >> (unit / (N / elements)) & 1 == 1 {
                orders[chosen][kept] = unit as u8;
                kept += 1;
            }
            unit += 1;
        }
        chosen += 1;
    }
    orders
}

pub(super) static COMPRESS_BYTE_PAIRS: [[u8; 16]; 256] = compress_orders(8);
