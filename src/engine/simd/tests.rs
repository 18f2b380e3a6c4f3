//! Every operation at every level that the CPU has, against plain arithmetic.

use super::{AliasColumn, AliasTable, Lanes, Level, Simd, Task, Word};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Dxsm;

/// A third of the words have few bits, so that equal, zero and disjoint operands occur.
fn word(random: &mut Pcg64Dxsm) -> u64 {
    match random.next_u64() % 6 {
        0 | 1 => random.next_u64() % 4,
        2 => u64::MAX - random.next_u64() % 2,
        _ => random.next_u64(),
    }
}

fn unpack<V: Lanes>(vector: V) -> Vec<u64> {
    let mut words = vec![V::Word::default(); V::LEN];
    vector.store(&mut words);
    words.into_iter().map(Into::into).collect()
}

fn pack<V: Lanes>(words: &[u64]) -> V {
    V::load(&words.iter().map(|&word| V::Word::truncate(word)).collect::<Vec<_>>())
}

fn check_lanes<V: Lanes>(x: &[u64], y: &[u64]) {
    let a = pack::<V>(x);
    let b = pack::<V>(y);
    let bits = 8 * size_of::<V::Word>() as u64;
    let check = |name: &str, found: V, lane: &dyn Fn(u64, u64) -> u64| {
        let expected = unpack(a).into_iter().zip(unpack(b)).map(|(a, b)| lane(a, b));
        assert_eq!(unpack(found), unpack(pack::<V>(&expected.collect::<Vec<_>>())), "{name}");
    };
    let shift = b.and(V::splat(bits - 1));
    let low = |word: u64| word & 0xffff_ffff;
    let is_less = a.low(32).less(b.low(32));
    let overlaps = a.overlaps(b);
    check("add", a.add(b), &u64::wrapping_add);
    check("sub", a.sub(b), &u64::wrapping_sub);
    check("and, or, xor", a.and(b).xor(a.or(b).shl_by(1)), &|a, b| a & b ^ (a | b) << 1);
    check("mul32", a.mul32(b), &|a, b| low(a) * low(b));
    check("shl", a.shl(shift), &|a, b| a << (b % bits));
    let up_to_half = shift.smaller(V::splat(bits / 2));
    check("shr", a.shr(up_to_half), &|a, b| a >> (b % bits).min(bits / 2));
    check("shr_by", a.shr_by(bits as u32 - 3), &|a, _| a >> (bits - 3));
    let highest = V::splat(1).shl(shift.smaller(V::splat(30)));
    let count = highest.add(highest).sub(V::splat(1)).count_up_to(highest);
    check("count_up_to", count, &|_, b| (b % bits).min(30) + 1);
    check("shl_past", a.shl_past(highest, count), &|a, b| a << ((b % bits).min(30) + 1));
    check("count_ones", a.count_ones(), &|a, _| a.count_ones().into());
    let low_ones = V::splat(2).shl(shift).sub(V::splat(1));
    check("count_low_ones", low_ones.count_low_ones(), &|_, b| b % bits + 1);
    check("smaller", a.low(32).smaller(b.low(32)), &|a, b| low(a).min(low(b)));
    check("select", V::select(is_less, a, b), &|a, b| if low(a) < low(b) { a } else { b });
    let is_added = |a: u64, b: u64| a & b != 0 && low(a) >= low(b);
    check("add_where", a.add_where(overlaps & !is_less, b), &|a, b| {
        a.wrapping_add(b * u64::from(is_added(a, b)))
    });

    let chosen: Vec<_> = (0..V::LEN).filter(|&lane| low(x[lane]) < low(y[lane])).collect();
    assert_eq!(V::bits(is_less), chosen.iter().map(|lane| 1 << lane).sum::<u32>());
    let kept: Vec<_> = chosen.iter().map(|&lane| unpack(a)[lane]).collect();
    assert_eq!(unpack(a.compress(is_less))[..V::count(is_less)], kept);
    let halves =
        [0, 32].map(|shift| x[..V::LEN].iter().map(|word| low(word >> shift)).collect::<Vec<_>>());
    assert_eq!(V::load_halves(x).map(unpack), halves);
}

fn check_draws<S: Simd>(words: &[u64; 32], shapes: &[u64; 32], entries: [u32; 16]) {
    let columns = std::array::from_fn(|index| AliasColumn {
        split: shapes[index] as u16 % 4096,
        lower: shapes[16 + index] as usize % 16,
        upper: (shapes[16 + index] >> 4) as usize % 16,
    });
    for (turn, drawn) in S::draw(&AliasTable::new(columns, entries), words).into_iter().enumerate()
    {
        let expected = words[..S::U32::LEN].iter().map(|word| {
            let draw = (word >> (16 * turn)) as u16;
            let AliasColumn { split, lower, upper } = columns[usize::from(draw % 16)];
            u64::from(entries[if draw / 16 < split { lower } else { upper }])
        });
        assert!(expected.eq(unpack(drawn)), "draw {turn}");
    }
}

fn check_the_rest<S: Simd>(x: &[u64; 32], y: &[u64; 32]) {
    let products = (0..S::U64::LEN).map(|lane| x[lane].wrapping_mul(y[lane]));
    assert!(products.eq(unpack(S::mul64(pack(x), pack(y)))));
    let table = std::array::from_fn(|index| y[index] as u32);
    let entries = (0..S::U32::LEN).map(|lane| u64::from(table[x[lane] as usize % 16]));
    assert!(entries.eq(unpack(S::lookup(&table, pack(x)))));
    check_draws::<S>(x, y, table);

    let [a, b] = [x, y].map(|words| words.map(|word| word as u8 % 128));
    let swap = (x[1] >> 8) as u32;
    let keep = (y[1] >> 8) as u32 % (1 << S::ROW_BYTES);
    let order = S::compare_bytes(&a, &b);
    for at in 0..S::ROW_BYTES as usize {
        let found = [order.equal, order.greater].map(|bits| bits >> at & 1 == 1);
        assert_eq!(found, [a[at] == b[at], a[at] > b[at]]);
    }
    let pair = |at: usize| if swap >> at & 1 == 1 { [b[at], a[at]] } else { [a[at], b[at]] };
    let pairs = (0..32).filter(|at| keep >> at & 1 == 1).flat_map(pair);
    let mut zipped = [0; 64];
    S::zip_bytes(&a, &b, swap, keep, &mut zipped);
    assert!(zipped.starts_with(&pairs.collect::<Vec<_>>()));
    let bytes = table.map(|word| word as u8);
    let order = std::array::from_fn(|at| a[at] % 16);
    assert_eq!(S::permute_bytes(bytes, &order), order.map(|at| bytes[usize::from(at)]));
}

struct Checks;

impl Task for Checks {
    type Output = ();

    fn run<S: Simd>(self) {
        let mut random = Pcg64Dxsm::seed_from_u64(1);
        for _ in 0..2000 {
            let [x, y] = [(); 2].map(|()| [(); 32].map(|()| word(&mut random)));
            check_lanes::<S::U32>(&x, &y);
            check_lanes::<S::U64>(&x, &y);
            check_the_rest::<S>(&x, &y);
        }
    }
}

#[test]
fn every_level_computes_what_its_traits_promise() {
    assert!(Level::all().any(|level| level == Level::PORTABLE));
    for level in Level::all() {
        level.run(Checks);
    }
}
