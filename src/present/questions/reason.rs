//! What decides Coin War, if heads do not. Each sentence is left out unless the runs have its figures.

use crate::base::words::{count_with_noun, format_count, join_with};
use crate::games::coin::{self, Leader};
use crate::present::finding::{Asked, Case, Finding};
use crate::present::measure::Measure;
use crate::present::phrases;
use crate::present::phrases::Wording;

/// The largest armies that are ranked. Ranking them means playing them all again.
const MOST_COINS_TO_RANK: u32 = 8;

fn with_rules<'a>(cases: &[Case<'a>], rules: coin::Rules) -> Option<Case<'a>> {
    cases.iter().copied().find(|case| case.rules.as_coin() == Some(rules))
}

fn by_heads<'a>(cases: &[Case<'a>], pass: &Case<'_>) -> Option<Case<'a>> {
    with_rules(cases, coin::Rules { leader: Leader::Heads, ..pass.rules.as_coin()? })
}

fn usual_pass() -> coin::Rules {
    coin::Rules { leader: Leader::FirstPass, ..Default::default() }
}

/// Makes the finding on the first pass from its exact runs, and from `others` that may count heads
/// under the same rules. There is none unless the first pass does better under the usual rules.
pub fn finding<'a>(own: &[Case<'a>], others: &[Case<'a>]) -> Option<Finding<'a>> {
    let pass = with_rules(own, usual_pass())?;
    let others: Vec<_> = others
        .iter()
        .copied()
        .filter(|other| other.is_like(&pass) && !other.is_sampled())
        .collect();
    let heads = by_heads(&others, &pass)?;
    if Measure::Leader.point(&pass)?.y <= Measure::Leader.point(&heads)?.y {
        return None;
    }
    let cases = own.iter().flat_map(|case| [by_heads(&others, case), Some(*case)]).flatten();
    Some(Finding { asked: Asked::Reason, ..Finding::of(cases)? })
}

fn record(case: &Case<'_>) -> String {
    let summary = case.figures.summary();
    format!("{} of {}", format_count(summary.leader_wins), format_count(summary.with_leader))
}

/// The cases of both leads under the usual rules, heads first.
pub fn usual<'a>(finding: &Finding<'a>) -> [Case<'a>; 2] {
    let leads = [Leader::Heads, Leader::FirstPass];
    leads.map(|leader| {
        with_rules(&finding.cases, coin::Rules { leader, ..usual_pass() })
            .expect("the finding rests on them")
    })
}

pub fn wording(finding: &Finding<'_>) -> Wording {
    let [heads, pass] = usual(finding);
    let usual = usual_pass();
    let passes = finding.cases.iter().filter_map(|case| Some((case.rules.as_coin()?, case)));
    let passes = passes.filter(|(rules, _)| rules.leader == Leader::FirstPass);
    let first_loss = |setting: fn(&coin::Rules) -> u32,
                      with: fn(u32, coin::Rules) -> coin::Rules,
                      words: &str| {
        let is_imperfect =
            |case: &Case<'_>| Measure::Leader.point(case).is_some_and(|rate| rate.y < 1.0);
        let failing = passes
            .clone()
            .filter(|(rules, case)| with(setting(rules), usual) == *rules && is_imperfect(case));
        let (rules, case) = failing.min_by_key(|(rules, _)| setting(rules))?;
        Some(format!(
            "{} with {} {words}",
            record(case),
            count_with_noun(setting(&rules).into(), "coin")
        ))
    };
    let losses = [
        first_loss(|rules| rules.coins, |coins, usual| coin::Rules { coins, ..usual }, "a side"),
        first_loss(|rules| rules.down, |down, usual| coin::Rules { down, ..usual }, "face down"),
    ];
    let losses: Vec<_> = losses.into_iter().flatten().collect();
    let worse = passes.clone().find_map(|(rules, pass)| {
        let heads = by_heads(&finding.cases, pass)?;
        let other = rules.p2_coins?;
        let [ours, theirs] = [pass, &heads].map(|case| Measure::Leader.cell(case));
        (Measure::Leader.point(pass)?.y < Measure::Leader.point(&heads)?.y).then(|| {
            format!(
                "With {} against {other} it does worse than heads: {ours} where they win {theirs}.",
                count_with_noun(rules.coins.into(), "coin")
            )
        })
    });
    let no_law = (!losses.is_empty())
        .then(|| format!("The first pass is no law: it wins {}.", losses.join(", and ")));
    let tried = finding.variation.varied().filter(|varied_rule| varied_rule.rule.name != "leader");
    let tried = join_with(tried.map(|varied_rule| varied_rule.in_words()), "and");
    Wording {
        question: "Then what decides it?".into(),
        answer: format!(
            "The first pass. With {} a side, whoever captures more coins on the way through the starting armies wins {} games, and whoever has more heads {}.",
            count_with_noun(usual.coins.into(), "coin"),
            record(&pass),
            record(&heads)
        ),
        details: [order(&heads).map(|order| order + "."), no_law, worse]
            .into_iter()
            .flatten()
            .collect(),
        basis: format!("Both leads were tried with {tried}. {}", phrases::describe_basis(finding)),
    }
}

/// The widest gap between two armies with equally many heads.
pub fn order(case: &Case<'_>) -> Option<String> {
    let is_small =
        |rules: &coin::Rules| rules.coins.max(rules.p2_coins.unwrap_or(0)) <= MOST_COINS_TO_RANK;
    let extremes =
        coin::extremes(coin::showings(case.rules.as_coin().filter(is_small)?, case.figures));
    let widest = extremes.into_iter().rev().max_by_key(|(_, [best, worst])| best.wins - worst.wins);
    let (heads, [best, worst]) = widest.filter(|(_, [best, worst])| best.wins > worst.wins)?;
    Some(format!(
        "Order matters: with {} each, {} beats {} of the {} armies and {} beats {}",
        count_with_noun(heads.into(), "head"),
        worst.armies[0],
        worst.wins,
        best.games,
        best.armies[0],
        best.wins
    ))
}
