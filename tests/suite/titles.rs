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
    assert!(readme.contains("reached only with 3 or 4 coins a side."), "{readme}");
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
        ("dice solve --points 2-10", "Games are longer as the number of points goes up"),
        ("dice solve --start 7 --sides 4-8", "as the number of sides goes up"),
        ("coin enumerate --p1 H,T", "army changes how often Player 1 wins"),
    ] {
        let readme = readme_of(run).1;
        assert!(titles(&readme)[0].contains(first_title), "{readme}");
    }
}

#[test]
fn noise_is_no_trend() {
    for run in [
        "dice sample --double-steals 1 --points 20-22 --games 40 --seed 1",
        "coin sample --coins 5-9 --games 3 --seed 1",
    ] {
        let readme = readme_of(run).1;
        assert!(titles(&readme)[0].contains("no clear change"), "{readme}");
    }
}

#[test]
fn a_table_that_was_asked_for_gets_the_first_finding() {
    for (run, question, chart) in [
        ("coin enumerate --table by-bias", "What if the coins are unfair", "coin-by-bias"),
        ("coin enumerate --coins 6 --table by-army", "Which army does best", "coin-armies"),
        (
            "coin enumerate --down 1-3 --table differences",
            "Does the number of coins face down make a difference",
            "coin-differences-leader",
        ),
    ] {
        let readme = readme_of(run).1;
        let first = readme.split("\n### ").nth(1).unwrap();
        assert!(
            first.starts_with(question) && first.contains(&format!("charts/{chart}.svg")),
            "{readme}"
        );
    }
}

#[test]
fn runs_that_ask_the_same_are_told_apart_and_each_grid_suggests_its_own_armies() {
    let scratch = Scratch::new();
    for (folder, run) in [
        ("a", "dice sample --games 50 --seed 1"),
        ("b", "dice sample --games 50 --seed 2"),
        ("c", "coin enumerate --coins 2"),
        ("d", "coin enumerate --coins 3"),
    ] {
        scratch.run(&format!("{run} --out all/{folder}")).ok();
    }
    scratch.run("report all").ok();
    let page = scratch.read("all/report.html");
    assert!(page.contains("win? (seed 1)</h3>") && page.contains("win? (seed 2)</h3>"));
    for list in ["coin-positions-armies", "coin-positions-2-armies"] {
        assert_eq!(page.matches(&format!("\"{list}\"")).count(), 3, "{list}");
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
    assert!(findings[1].contains("78.08%") && findings[1].contains("would be 50%"), "{readme}");
    assert!(findings[2].contains("90.16%") && findings[2].contains("would be 95%"), "{readme}");
}
