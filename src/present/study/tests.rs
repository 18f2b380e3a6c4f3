//! What the article says in words of the exact runs, and that it can be written for any sample.

use super::evidence::{Evidence, setting};
use super::*;
use crate::engine::Kernel;
use crate::engine::stats::Verdict;
use crate::present::findings::cases::Case;
use crate::present::findings::course::{Ahead, CourseAnswer};
use crate::present::findings::measure::Measure;
use std::ops::ControlFlow;

fn played(games: u64, seed: u64) -> Study {
    let mut study = Study::new(games, seed, 0.95, 0.95).unwrap();
    for (_, run) in study.runs() {
        run.step(Kernel::Auto, |_| ControlFlow::Continue(())).unwrap();
    }
    study
}

fn rate(case: &Case<'_>) -> f64 {
    Measure::Leader.estimate(case).unwrap().value
}

fn paragraphs(runs: &[&Run]) -> Vec<String> {
    let article = Article::new(&StudyRuns::among(runs).unwrap(), false);
    let shown = article.blocks.iter().filter_map(|block| match block {
        Block::Figure(name) => Some(&article.exhibit(name).chart.name),
        _ => None,
    });
    assert!(shown.eq(article.exhibits.iter().map(|exhibit| &exhibit.chart.name)));
    let texts = article.blocks.iter().filter_map(|block| match block {
        Block::Paragraph(prose) => Some(prose.to_plain()),
        _ => None,
    });
    texts.collect()
}

/// `tests/results.rs` holds the longer runs to the same claims.
#[test]
fn its_words_are_true_of_the_exact_runs() {
    let study = played(10, 1);
    let runs = Vec::from_iter(study.0.iter().map(|(_, run)| run));
    let evidence = Evidence::of(&StudyRuns::among(&runs).unwrap());
    let Evidence { usual, by_heads, by_first_pass, by_down, by_down_and_prisoners, .. } = &evidence;
    let tally = usual.figures.tally;

    assert_eq!(usual.figures.summary().verdict, Verdict::Fails, "No.");
    assert_eq!(setting(usual, "down"), 1, "one more face down");
    let head_counts = tally.by_p1_holding();
    assert_eq!(head_counts[&0].p1_wins, 0, "With no heads you never win");
    assert_eq!(head_counts[&5].p2_wins, 0, "with five you never lose");
    assert_eq!(tally.by_lead()[&0].ties, tally.total().ties, "the same number of heads");
    assert!(
        head_counts.values().is_sorted_by_key(|counts| 1000 * counts.p1_wins / counts.games()),
        "More heads do help"
    );

    let falls = |pair: &[Case<'_>]| rate(&pair[1]) < rate(&pair[0]) || rate(&pair[1]) == 1.0;
    assert!(by_heads.windows(2).all(falls), "The bigger the armies, the less heads matter");
    assert!(
        by_heads[..5].iter().all(|case| case.counts().endless == 0),
        "Bigger armies bring a surprise"
    );

    assert_eq!(rate(&by_first_pass[4]), 1.0, "that player always wins");
    assert!(matches!(CourseAnswer::new(*usual).ahead, Ahead::AlwaysWins(_)), "So does anyone");
    let mut bigger = by_first_pass.iter().zip(by_heads).skip(5);
    assert!(
        bigger.all(|(pass, heads)| rate(heads) < rate(pass) && rate(pass) < 1.0),
        "a better guide"
    );

    assert_eq!(rate(&by_down[5]), 1.0, "Now the player with more heads always wins");
    assert!(by_down[5].counts().ties > usual.counts().ties, "ties, which rise");
    assert!(by_down_and_prisoners.iter().all(|case| rate(case) < 0.95), "only with our tie-break");
    assert!(rate(&by_down_and_prisoners[5]) < rate(&by_down_and_prisoners[1]), "brings it down");

    let leads = evidence.dice.rules.game().solver().unwrap().lead_shares();
    let best = leads.iter().map(|each| each.p1_wins / each.share()).fold(0.0, f64::max);
    let last = leads.last().unwrap();
    assert!(best - last.p1_wins / last.share() < 1e-9, "Even a huge lead");
    let head_start = Measure::Player1.solved(&evidence.head_starts[6]).unwrap().value;
    assert!(head_start > best, "A head start is worth more");

    let text = paragraphs(&runs).join(" ");
    assert!(text.contains("10 random games. That is too few to check anything."), "{text}");
    assert!(text.contains("With 12 coins a side, more heads wins 75% of games. Bigger"), "{text}");
}

#[test]
fn a_sample_of_dice_is_said_to_agree_only_if_it_does() {
    let mut study = played(1, 5);
    let mut seen = [0; 3];
    for games in (1..4).chain((100..4000).step_by(97)) {
        // At 50% confidence, half of the ranges miss.
        let confidence = if games < 100 { 0.95 } else { 0.5 };
        let plan = Plan { dice_games: games, seed: 5, threshold: 0.95, confidence };
        for (planned, run) in &mut study.0 {
            let experiment = plan.experiment(*planned);
            if experiment.method == run.experiment.method {
                run.experiment = experiment;
            } else {
                *run = Run::new(experiment, Shard::WHOLE).unwrap();
                run.step(Kernel::Auto, |_| ControlFlow::Continue(())).unwrap();
            }
        }
        let runs = Vec::from_iter(study.0.iter().map(|(_, run)| run));
        let paragraphs = paragraphs(&runs);
        assert!(paragraphs.iter().all(|text| text.matches(". ").count() < 3), "{paragraphs:?}");
        let range = runs[6].summaries().unwrap()[0].leader_win_interval;
        let kind = match range {
            Some(range) if !(range.low..=range.high).contains(&0.625281697204) => 0,
            Some(range) if range.low >= 0.5 => 1,
            _ => 2,
        };
        let words = ["by bad luck", "The check agrees", "too few to check"][kind];
        assert!(paragraphs.join(" ").contains(words), "{games}: {paragraphs:?}");
        seen[kind] += 1;
    }
    assert!(!seen.contains(&0), "{seen:?}");
}
