//! A report leads with what was asked, and its titles claim no more than its charts show.

use crate::support::{Scratch, titles};

/// The report's README, which has the page's sentences and titles.
fn readme_of(run: &str) -> (Scratch, String) {
    let scratch = Scratch::new();
    scratch.run(&format!("{run} --out here")).ok();
    scratch.run("report here").ok();
    let readme = scratch.read("here/README.md");
    (scratch, readme)
}

#[test]
fn a_sweep_comes_first_says_where_the_claim_holds_and_draws_every_size_in_order() {
    let (scratch, readme) = readme_of("coin enumerate --coins 3-8 --down 0-2");
    assert!(readme.contains("Yes for 6 of the 18 settings"));
    assert!(readme.contains("It holds with 3 or 4 coins a side, whatever"));
    assert!(titles(&readme)[0].ends_with("with 3 to 8 coins a side"));
    let chart = scratch.read("here/charts/coin-leader-by-down.svg");
    let places = (3..=8).map(|coins| chart.find(&format!(">{coins} coins a side<")).unwrap());
    assert!(places.is_sorted());
}

#[test]
fn a_sweep_of_solutions_or_of_names_is_charted_against_what_was_swept() {
    for (run, first_title) in [
        ("dice solve --points 2-10", "Dice Wars: The mean length rises from"),
        ("dice solve --start 7 --sides 4-8", "with 4 to 8-sided dice"),
        ("coin enumerate --p1 H,T", "with these 2 settings"),
    ] {
        let readme = readme_of(run).1;
        assert!(titles(&readme)[0].contains(first_title), "{readme}");
    }
}

#[test]
fn noise_is_no_trend_and_a_few_games_give_no_rate() {
    for (run, first_title) in [
        (
            "dice sample --double-steals 1 --points 60,61 --games 4000 --seed 1",
            "within the margin of error",
        ),
        ("coin sample --coins 3,4 --games 3 --seed 1", "too small"),
        ("cards sample --pickup shuffled,seat-order --games 3 --seed 1", "too small"),
    ] {
        let readme = readme_of(run).1;
        assert!(titles(&readme)[0].contains(first_title), "{readme}");
        assert!(
            titles(&readme).iter().all(|title| !title.contains("00.0") && !title.contains("falls")),
            "{readme}"
        );
    }
}
