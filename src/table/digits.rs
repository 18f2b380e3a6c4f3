//! Numbers as CSV and JSON have them. A table may have billions, so they go straight into bytes.

#[inline(always)]
pub(super) fn push_integer(text: &mut Vec<u8>, number: i64) {
    // A lead's sign cannot be predicted, so it is written and then perhaps taken back.
    text.push(b'-');
    text.truncate(text.len() - usize::from(number >= 0));
    push_count(text, number.unsigned_abs());
}

#[inline(always)]
pub(super) fn push_count(text: &mut Vec<u8>, count: u64) {
    match count {
        0..10 => text.push(b'0' + count as u8),
        _ => text.extend_from_slice(itoa::Buffer::new().format(count).as_bytes()),
    }
}

/// A number rounded to a fixed number of places. It has the digits of `format!("{number:.places$}")`,
/// which takes ten times as long to find them.
#[derive(Clone, Copy)]
pub(super) struct Decimal {
    is_negative: bool,
    /// The number's size, in units of its last place.
    units: u64,
    places: u32,
}

impl Decimal {
    /// Rounds a number that then has at most 19 digits. `places` is from 1 to 12.
    pub fn new(number: f64, places: u32) -> Self {
        const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
        debug_assert!(number.abs() * 10f64.powi(places as i32) < 1e19);
        let bits = number.abs().to_bits();
        let mantissa = bits & ((1 << FRACTION_BITS) - 1) | 1 << FRACTION_BITS;
        // The number is its mantissa over two to this power. Past 127 it rounds to 0 all the same.
        let shift = 1075u64.saturating_sub(bits >> FRACTION_BITS).clamp(1, 127);
        let scaled = u128::from(mantissa) * u128::from(10u64.pow(places));
        // An exact half goes to the even neighbour.
        let nearly_half = (1 << (shift - 1)) - 1 + (scaled >> shift & 1);
        let units = ((scaled + nearly_half) >> shift) as u64;
        Self { is_negative: number.is_sign_negative(), units, places }
    }

    /// The number that its digits read back as. Up to 15 digits, both operands are exact.
    pub fn to_f64(self) -> f64 {
        let size = self.units as f64 / 10u64.pow(self.places) as f64;
        if self.is_negative { -size } else { size }
    }

    pub fn push_to(self, text: &mut Vec<u8>, point: u8) {
        let one = 10u64.pow(self.places);
        text.extend(self.is_negative.then_some(b'-'));
        push_count(text, self.units / one);
        // A leading 1 keeps the zeros after it, and the point then takes its place.
        let place_of_point = text.len();
        push_count(text, one + self.units % one);
        text[place_of_point] = point;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn a_decimal_has_the_digits_that_the_standard_library_gives() {
        let mut generator = rand_pcg::Pcg64Dxsm::seed_from_u64(1);
        let shares = (0..3000).map(|_| generator.next_u64() as f64 / u64::MAX as f64);
        let shares = Vec::from_iter(shares);
        // Some multiples of a power of two lie exactly between two roundings.
        let halves = (0..3000).map(|count| f64::from(count) / 8192.0);
        let edges = [1.0, -0.0, 1.0 - f64::EPSILON, 5e-13, 1e-300, f64::MIN_POSITIVE / 4.0];
        for share in shares.into_iter().chain(halves).chain(edges) {
            for (scale, places) in [(1.0, 12), (-1e-9, 12), (-8.0, 9), (1e6, 9), (1e10, 5)] {
                let number = scale * share;
                let expected = format!("{number:.0$}", places as usize);
                let decimal = Decimal::new(number, places);
                let mut text = Vec::new();
                decimal.push_to(&mut text, b'.');
                assert_eq!(text, expected.as_bytes(), "{expected}");
                assert_eq!(Ok(decimal.to_f64()), expected.parse());
            }
        }
    }
}
