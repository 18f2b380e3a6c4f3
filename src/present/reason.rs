//! What decides Coin War, if heads do not. Each sentence is left out unless the runs have its figures.

use super::account::Account;
use super::finding::{Asked, Entry, Finding};
use super::measure::Measure;
use crate::base::words::{counted, grouped, listed};
use crate::games::coin::{self, Leader};

/// Ranking the armies means playing them all again.
const MOST_COINS_TO_RANK: u32 = 8;

fn with_rules<'a>(entries: &[Entry<'a>], rules: coin::Rules) -> Option<Entry<'a>> {
    entries.iter().copied().find(|entry| entry.rules.as_coin() == Some(rules))
}

fn by_heads<'a>(entries: &[Entry<'a>], pass: &Entry<'_>) -> Option<Entry<'a>> {
    with_rules(entries, coin::Rules { leader: Leader::Heads, ..pass.rules.as_coin()? })
}

fn usual_pass() -> coin::Rules {
    coin::Rules { leader: Leader::FirstPass, ..Default::default() }
}

/// From the exact runs on the first pass, and `others` that may count heads under the same rules.
/// Nothing unless under the usual rules the first pass does better.
pub(super) fn finding<'a>(own: &[Entry<'a>], others: &[Entry<'a>]) -> Option<Finding<'a>> {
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
    let entries = own.iter().flat_map(|entry| [by_heads(&others, entry), Some(*entry)]).flatten();
    Some(Finding { asked: Asked::Reason, ..Finding::of(entries)? })
}

fn record(entry: &Entry<'_>) -> String {
    let summary = entry.figures.summary();
    format!("{} of {}", grouped(summary.leader_wins), grouped(summary.with_leader))
}

/// Both leads under the usual rules, heads first.
pub(super) fn usual<'a>(finding: &Finding<'a>) -> [Entry<'a>; 2] {
    let leads = [Leader::Heads, Leader::FirstPass];
    leads.map(|leader| {
        with_rules(&finding.entries, coin::Rules { leader, ..usual_pass() })
            .expect("the finding rests on them")
    })
}

pub(super) fn account(finding: &Finding<'_>) -> Account {
    let [heads, pass] = usual(finding);
    let usual = usual_pass();
    let passes = finding.entries.iter().filter_map(|entry| Some((entry.rules.as_coin()?, entry)));
    let passes = passes.filter(|(rules, _)| rules.leader == Leader::FirstPass);
    let first_loss = |setting: fn(&coin::Rules) -> u32,
                      with: fn(u32, coin::Rules) -> coin::Rules,
                      words: &str| {
        let is_imperfect =
            |entry: &Entry<'_>| Measure::Leader.point(entry).is_some_and(|rate| rate.y < 1.0);
        let failing = passes
            .clone()
            .filter(|(rules, entry)| with(setting(rules), usual) == *rules && is_imperfect(entry));
        let (rules, entry) = failing.min_by_key(|(rules, _)| setting(rules))?;
        Some(format!("{} with {} {words}", record(entry), counted(setting(&rules).into(), "coin")))
    };
    let losses = [
        first_loss(|rules| rules.coins, |coins, usual| coin::Rules { coins, ..usual }, "a side"),
        first_loss(|rules| rules.down, |down, usual| coin::Rules { down, ..usual }, "face down"),
    ];
    let losses: Vec<_> = losses.into_iter().flatten().collect();
    let worse = passes.clone().find_map(|(rules, pass)| {
        let heads = by_heads(&finding.entries, pass)?;
        let other = rules.p2_coins?;
        let [ours, theirs] = [pass, &heads].map(|entry| Measure::Leader.cell(entry));
        (Measure::Leader.point(pass)?.y < Measure::Leader.point(&heads)?.y).then(|| {
            format!(
                "With {} against {other} it does worse than heads: {ours} where they win {theirs}.",
                counted(rules.coins.into(), "coin")
            )
        })
    });
    let no_law = (!losses.is_empty())
        .then(|| format!("The first pass is no law: it wins {}.", losses.join(", and ")));
    let tried = finding.variation.varied().filter(|spread| spread.rule.name != "leader");
    let tried = listed(tried.map(|spread| spread.in_words()), "and");
    Account {
        question: "Then what decides it?".into(),
        answer: format!(
            "The first pass. With {} a side, whoever captures more coins on the way through the starting armies wins {} games, and whoever has more heads {}.",
            counted(usual.coins.into(), "coin"),
            record(&pass),
            record(&heads)
        ),
        details: [order(&heads).map(|order| order + "."), no_law, worse]
            .into_iter()
            .flatten()
            .collect(),
        basis: format!("Both leads were tried with {tried}. {}", finding.basis()),
    }
}

/// The widest gap between two armies with equally many heads.
pub(super) fn order(entry: &Entry<'_>) -> Option<String> {
    let is_small =
        |rules: &coin::Rules| rules.coins.max(rules.p2_coins.unwrap_or(0)) <= MOST_COINS_TO_RANK;
    let extremes = coin::extremes(entry.rules.as_coin().filter(is_small)?.showings(entry.figures));
    let widest = extremes.into_iter().rev().max_by_key(|(_, [best, worst])| best.wins - worst.wins);
    let (heads, [best, worst]) = widest.filter(|(_, [best, worst])| best.wins > worst.wins)?;
    Some(format!(
        "Order matters: with {} each, {} beats {} of the {} armies and {} beats {}",
        counted(heads.into(), "head"),
        worst.armies[0],
        worst.wins,
        best.games,
        best.armies[0],
        best.wins
    ))
}
