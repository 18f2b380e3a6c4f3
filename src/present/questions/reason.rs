//! What decides Coin War, if heads do not. Each sentence is left out unless the runs have its figures.

use super::armies;
use crate::base::words::count_with_noun;
use crate::games::coin::{self, Leader, Ranking};
use crate::present::findings::finding::{Asked, Case, Finding};
use crate::present::findings::measure::Measure;
use crate::present::grids::{self, Column};
use crate::present::words::wording::{Wording, part_of};
use crate::table::text::Grid;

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
    if rate(&pass)? <= rate(&heads)? {
        return None;
    }
    let cases = own.iter().flat_map(|case| [by_heads(&others, case), Some(*case)]).flatten();
    Some(Finding { asked: Asked::Reason, ..Finding::of(cases)? })
}

fn rate(case: &Case<'_>) -> Option<f64> {
    Some(Measure::Leader.estimate(case)?.value)
}

/// The cases of both leads under the usual rules, heads first.
pub fn usual<'a>(finding: &Finding<'a>) -> [Case<'a>; 2] {
    let leads = [Leader::Heads, Leader::FirstPass];
    leads.map(|leader| {
        with_rules(&finding.cases, coin::Rules { leader, ..usual_pass() })
            .expect("the finding rests on them")
    })
}

/// The cases that count the first pass, each with its rules.
fn passes<'a>(finding: &Finding<'a>) -> Vec<(coin::Rules, Case<'a>)> {
    let all = finding.cases.iter().filter_map(|case| Some((case.rules.as_coin()?, *case)));
    all.filter(|(rules, _)| rules.leader == Leader::FirstPass).collect()
}

pub fn wording(finding: &Finding<'_>) -> Wording {
    let [heads, pass] = usual(finding);
    let [pass_record, heads_record] = [pass, heads].map(|case| {
        let [wins, games] = Measure::Leader.counts(&case).unwrap_or_default();
        part_of(wins, games, "game")
    });
    let coins = count_with_noun(usual_pass().coins.into(), "coin");
    let answer = [
        "the first pass, which lasts until the starting armies have been played through".to_owned(),
        format!(
            "with {coins} a side, whoever captures more coins in it wins {pass_record}, and whoever has more heads {heads_record}"
        ),
    ];
    let exceptions = [describe_first_losses(finding), describe_worse_than_heads(finding)];
    let no_law = exceptions.iter().any(Option::is_some).then(|| "that is no law".to_owned());
    let order = heads
        .rules
        .as_coin()
        .and_then(|rules| armies::describe_order(&Ranking::play(rules, heads.figures)));
    let details = [no_law].into_iter().chain(exceptions).chain([order]).flatten();
    Wording::new(finding, "Then what decides it", answer, details)
}

/// Gives the smallest armies, and the fewest coins face down, with which the first pass ever fails.
fn describe_first_losses(finding: &Finding<'_>) -> Option<String> {
    let mut failing = passes(finding);
    failing.retain(|(_, case)| rate(case).is_some_and(|rate| rate < 1.0));
    failing.sort_by_key(|(rules, _)| (rules.coins, rules.down));
    let by_size = failing
        .iter()
        .find(|(rules, _)| *rules == coin::Rules { coins: rules.coins, ..usual_pass() });
    let by_down = failing
        .iter()
        .find(|(rules, _)| *rules == coin::Rules { down: rules.down, ..usual_pass() });
    let clause = |case, coins: u32, words| {
        format!(
            "{} of games with {} {words}",
            Measure::Leader.figure(case),
            count_with_noun(coins.into(), "coin")
        )
    };
    let clauses = [
        by_size.map(|(rules, case)| clause(case, rules.coins, "a side")),
        by_down.map(|(rules, case)| clause(case, rules.down, "face down")),
    ];
    let clauses = Vec::from_iter(clauses.into_iter().flatten());
    (!clauses.is_empty()).then(|| format!("the first pass predicts {}", clauses.join(", and ")))
}

fn describe_worse_than_heads(finding: &Finding<'_>) -> Option<String> {
    passes(finding).into_iter().find_map(|(rules, pass)| {
        let heads = by_heads(&finding.cases, &pass)?;
        let coins = count_with_noun(rules.coins.into(), "coin");
        let other = rules.p2_coins?;
        let [pass_rate, heads_rate] = [pass, heads].map(|case| Measure::Leader.figure(&case));
        (rate(&pass)? < rate(&heads)?).then(|| {
            format!("with {coins} against {other} the first pass predicts only {pass_rate}, where heads predict {heads_rate}")
        })
    })
}

/// Both leads side by side, for each size of the armies and number of coins face down.
pub fn grid(finding: &Finding<'_>) -> Grid {
    let passes = passes(finding);
    let armies = passes.iter().map(|(rules, _)| match rules.p2_coins {
        Some(other) if other != rules.coins => format!("{} against {other}", rules.coins),
        _ => rules.coins.to_string(),
    });
    let heads = passes.iter().map(|(_, pass)| {
        by_heads(&finding.cases, pass).map_or("-".into(), |heads| Measure::Leader.figure(&heads))
    });
    grids::from_columns([
        Column::new("Coins a side", armies),
        Column::new("Coins face down", passes.iter().map(|(rules, _)| rules.down.to_string())),
        Column::new("Leader in heads wins", heads),
        Column::new(
            "Leader in first-pass captures wins",
            passes.iter().map(|(_, pass)| Measure::Leader.figure(pass)),
        ),
    ])
}
