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
fn a_sweep_says_where_the_claim_holds_and_draws_every_size() {
    let (scratch, readme) = readme_of("coin enumerate --coins 3-8 --down 0-2");
    assert!(
        readme.contains("Yes with 3 or 4 coins a side, and 0 to 2 coins face down"),
        "{readme}"
    );
    assert!(titles(&readme)[0].starts_with("Coin War with 3 to 8 coins a side and 0 to 2 coins"));
    assert!(scratch.read("here/charts/coin-leader-by-coins.svg").matches("<circle").count() >= 18);
}

#[test]
fn a_line_is_solid_only_where_no_setting_is_skipped() {
    let is_dotted = |sizes| {
        let (scratch, _) = readme_of(&format!("coin enumerate --coins 3 --p2-coins {sizes}"));
        scratch.read("here/charts/coin-wins-by-p2-coins.svg").contains("stroke-dasharray")
    };
    assert!(is_dotted("3,8") && !is_dotted("3-8"));
}

#[test]
fn a_sweep_of_solutions_or_of_names_is_charted_against_what_was_swept() {
    for (run, first_title) in [
        ("dice solve --points 2-10", "Dice Wars with 2 to 10 points a side: Games average between"),
        ("dice solve --start 7 --sides 4-8", "a start of 7 points and 4 to 8-sided dice: Player 1"),
        ("coin enumerate --p1 H,T", "Player 1's army starting H or T: Player 1 wins"),
    ] {
        let readme = readme_of(run).1;
        assert!(titles(&readme)[0].contains(first_title), "{readme}");
    }
}

#[test]
fn noise_is_no_trend() {
    for run in [
        "dice sample --double-steals 1 --points 60,61 --games 400 --seed 1",
        "coin sample --coins 5-9 --games 3 --seed 1",
    ] {
        let readme = readme_of(run).1;
        assert!(titles(&readme)[0].contains("within the margin of error"), "{readme}");
    }
}

#[test]
fn ones_own_question_comes_first_and_unlike_runs_stay_apart() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out all/first").ok();
    scratch.run("coin enumerate --p1 HHT --out all/mine").ok();
    scratch.run("coin enumerate --coins 10 --threshold 0.5 --out all/ten").ok();
    scratch.run("report all").ok();
    let readme = scratch.read("all/README.md");
    let findings = Vec::from_iter(readme.split("\n### ").skip(1));
    assert!(findings[0].contains("starting HHT?") && findings[0].contains("65 of 128"), "{readme}");
    assert!(findings[1].contains("78.08%") && findings[1].contains("reaches the 50%"), "{readme}");
    assert!(findings[2].contains("90.16%") && findings[2].contains("short of the 95%"), "{readme}");
}
