//! Checks the enumeration against the rule book.

use super::super::trick::Tricks;
use super::*;
use crate::engine::simd::Level;
use crate::engine::stats::Course;
use crate::games::coin::{Game, Tiebreak};
use crate::games::referee;

fn by_classes(rules: Rules, max_rounds: u64, kernel: Implementation) -> Tally {
    let job = Enumeration::new(&rules, max_rounds);
    let mut tally = Tally::default();
    for block in 0..job.blocks() {
        job.play(&[block], kernel, &mut tally, None);
    }
    tally
}

fn position_by_position(rules: Rules, max_rounds: u64) -> Tally {
    let mut tally = Tally::default();
    let mechanics = rules.mechanics();
    let armies = |seat: usize| {
        let [tossed, heads] = rules.masks()[seat];
        (0..1u64 << mechanics.coins[seat]).filter(move |army| army & !tossed == heads)
    };
    for start in armies(0).flat_map(|first| armies(1).map(move |second| [first, second])) {
        record(rules, start, max_rounds, &mut tally);
    }
    tally
}

fn record(rules: Rules, [first, second]: [u64; 2], max_rounds: u64, tally: &mut Tally) {
    let mechanics = rules.mechanics();
    let armies = [&[first][..], &[second]];
    let ending = referee::settle(&mut Game::from_bits(mechanics, armies), 0, max_rounds);
    tally.record(lead::holding(rules.leader, mechanics, armies), ending);
}

fn assert_classes_match_positions(rules: Rules, max_rounds: u64) {
    let expected = position_by_position(rules, max_rounds);
    let plain = by_classes(rules, max_rounds, Implementation::Plain);
    assert_eq!(Tally { examples: Default::default(), ..plain.clone() }, expected, "{rules:?}");
    for level in Level::all() {
        assert_eq!(
            by_classes(rules, max_rounds, Implementation::Tuned(level)),
            plain,
            "{rules:?}, {level:?}"
        );
    }
    for &kind in ExampleKind::VARIANTS {
        let replayed = plain.examples.get(&kind).and_then(|example| {
            let mut one = Tally::default();
            record(rules, example.start, max_rounds, &mut one);
            one.record_size(kind)
        });
        assert_eq!(replayed, expected.record_size(kind), "{kind} under {rules:?}");
    }
}

#[test]
fn classes_give_the_tally_of_all_positions_up_to_ten_coins() {
    use rayon::prelude::*;
    (1..=10).into_par_iter().for_each(|coins| {
        [0, 1, 2, 3, 4, 9, 25].into_par_iter().for_each(|down| {
            for &tiebreak in Tiebreak::VARIANTS {
                assert_classes_match_positions(Rules::new(coins, tiebreak, down), 1_000_000);
            }
        });
    });
}

#[test]
fn known_coins_unequal_armies_and_the_first_pass_give_the_tally_of_their_positions() {
    let pattern = |text: &str| text.parse().ok();
    let sizes = (1..=8).flat_map(|own| (1..=8).map(move |other| (own, other, "", "")));
    let known = [
        (5, 5, "HHT", ""),
        (6, 7, "?H?T", "T"),
        (9, 4, "", "THTH"),
        (2, 2, "HT", "TT"),
        (16, 2, "TH", ""),
    ];
    for (coins, p2_coins, p1, p2) in sizes.chain(known) {
        for (down, tiebreak) in [
            (0, Tiebreak::Heads),
            (1, Tiebreak::Heads),
            (2, Tiebreak::Coins),
            (30, Tiebreak::Heads),
        ] {
            for &leader in Leader::VARIANTS {
                let p1 = pattern(p1);
                let p2 = pattern(p2);
                let p2_coins = Some(p2_coins);
                let rules = Rules { coins, tiebreak, down, p1, p2, p2_coins, leader };
                assert_classes_match_positions(rules, if down == 2 { 5 } else { 1_000_000 });
            }
        }
    }
}

#[test]
fn a_round_limit_stops_every_kernel_at_the_same_games() {
    for max_rounds in (1..=20).chain([80, 90, 100, 110, 130]) {
        for down in [0, 1, 2] {
            assert_classes_match_positions(Rules::new(6, Tiebreak::Heads, down), max_rounds);
        }
    }
}

#[test]
fn the_vectors_match_the_rule_book_in_the_largest_enumerations() {
    for (coins, down) in [(16, 1), (17, 1), (20, 1), (24, 0), (24, 1), (24, 5)] {
        let job = Enumeration::new(&Rules::new(coins, Tiebreak::Heads, down), 1_000_000);
        for part in 0..40 {
            let first = (job.classes - 700) / 39 * part;
            let plain = job.play_classes(first..first + 700, Implementation::Plain);
            for level in Level::all() {
                assert_eq!(
                    job.play_classes(first..first + 700, Implementation::Tuned(level)),
                    plain
                );
            }
        }
    }
}

/// Only a range this long leaves enough coins undecided to crowd the stack, or to outlast a long game.
#[test]
fn whole_blocks_of_undecided_coins_match_their_classes_played_one_by_one() {
    let known = Rules { p1: "H".parse().ok(), ..Rules::new(12, Tiebreak::Heads, 1) };
    for rules in [known, Rules::new(22, Tiebreak::Heads, 1), Rules::new(19, Tiebreak::Heads, 2)] {
        let job = Enumeration::new(&rules, 1_000_000);
        let tricks = Tricks::new(rules.mechanics());
        let family = &job.families[job.family_index(job.classes / 3)];
        let first = family.classes.start + 12_345;
        let classes = first..family.classes.end.min(first + CLASSES_PER_BLOCK);
        let mut expected = Tally::default();
        for start @ [first, second] in family.starts(classes.clone()) {
            let holding = lead::holding(rules.leader, rules.mechanics(), [&[first], &[second]]);
            expected.record(holding, tricks.settle_start(start, 1_000_000));
        }
        assert!(expected.total().games() > CLASSES_PER_BLOCK / 2);
        for level in Level::all() {
            assert_eq!(
                job.play_within(family, classes.clone(), Implementation::Tuned(level), None),
                expected
            );
        }
    }
}

/// Games with undecided coins outlast their lanes' standings, or end in a tie-break, only in large armies.
#[test]
fn the_course_of_undecided_coins_matches_that_of_the_rule_book() {
    let unequal = Rules { p2_coins: Some(19), ..Rules::new(13, Tiebreak::Coins, 1) };
    let equal =
        [(16, 1), (16, 3), (23, 1)].map(|(coins, down)| Rules::new(coins, Tiebreak::Heads, down));
    for rules in equal.into_iter().chain([unequal]) {
        let job = Enumeration::new(&rules, 100_000);
        let follow = |kernel| {
            let mut counter = CourseCounter::new(kernel);
            let firsts = (0..8).map(|part| job.classes / 8 * part + 100);
            let play =
                |first| job.play_families(first..first + 4000, kernel, Some(&mut counter)).tally;
            (Vec::from_iter(firsts.map(play)), Course::counted_by(counter).changes)
        };
        let plain = follow(Implementation::Plain);
        for level in Level::all() {
            assert!(follow(Implementation::Tuned(level)) == plain, "{rules:?}, {level:?}");
        }
    }
}

#[test]
fn the_scattered_order_visits_every_block() {
    for blocks in 1..300 {
        let stride = golden_stride(blocks);
        let visited: std::collections::BTreeSet<_> =
            (0..blocks).map(|block| block * stride % blocks).collect();
        assert_eq!(visited.len() as u64, blocks);
    }
}
