//! A list of numbers in which a small one takes a single byte.

use serde::{Deserialize, Serialize};

/// Marks a byte after which its number goes on. The other seven bits are digits.
const GOES_ON: u8 = 0x80;

/// A list of signed numbers, seven bits to a byte, with the lowest bits first and the sign in the very
/// lowest. A saved course holds these bytes, so they must not change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PackedNumbers(pub Vec<u8>);

impl PackedNumbers {
    pub fn iter(&self) -> impl Iterator<Item = i64> {
        self.0.split_inclusive(|byte| byte & GOES_ON == 0).map(|bytes| {
            let digits = bytes.iter().rev().map(|byte| u64::from(byte & !GOES_ON));
            let folded = digits.fold(0, |higher, digit| higher << 7 | digit);
            let size = (folded >> 1) as i64;
            if folded & 1 == 1 { !size } else { size }
        })
    }
}

impl FromIterator<i64> for PackedNumbers {
    fn from_iter<I: IntoIterator<Item = i64>>(numbers: I) -> Self {
        let mut bytes = Vec::new();
        for number in numbers {
            // 0, -1, 1, -2 and so on are folded into 0, 1, 2, 3.
            let size = if number < 0 { !number } else { number };
            let mut folded = (size as u64) << 1 | u64::from(number < 0);
            while folded >= u64::from(GOES_ON) {
                bytes.push(folded as u8 | GOES_ON);
                folded >>= 7;
            }
            bytes.push(folded as u8);
        }
        Self(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_size_come_back_and_small_ones_take_a_byte() {
        let powers = (0..63).map(|bits| 1i64 << bits);
        let near_powers = powers.flat_map(|power| [power - 1, power, -power, -power - 1]);
        let numbers: Vec<i64> = near_powers.chain([i64::MIN, i64::MAX]).collect();
        let packed: PackedNumbers = numbers.iter().copied().collect();
        assert_eq!(packed.iter().collect::<Vec<_>>(), numbers);
        assert_eq!((-64..64).collect::<PackedNumbers>().0.len(), 128);
    }
}
