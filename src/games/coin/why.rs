//! What decides Coin War, if heads do not. Each sentence is left out unless the runs have its figures.

use super::{Leader, Rules};
use crate::base::words::{counted, grouped, share};
use crate::engine::stats::Summary;
use crate::table::Figures;

/// Ranking the armies means playing them all again.
const MOST_COINS_TO_RANK: u32 = 8;

/// From exact figures, those nearest the usual rules first. Also gives the rules that the first
/// sentence is about. Nothing unless some rules were run with both leads.
pub(crate) fn why(exact: &[(Rules, Figures<'_>)]) -> Option<(Rules, Vec<String>)> {
    let by_heads = |rules: Rules| {
        let twin = Rules { leader: Leader::Heads, ..rules };
        exact.iter().find(|(other, _)| *other == twin).map(|(_, figures)| figures.summary())
    };
    let passes = exact.iter().filter(|(rules, _)| rules.leader == Leader::FirstPass);
    let passes: Vec<_> =
        passes.map(|&(rules, figures)| (rules, figures, figures.summary())).collect();
    let paired = || passes.iter().filter_map(|pass| Some((pass, by_heads(pass.0)?)));
    let (&(main, figures, ref summary), heads) = paired().next()?;
    let mut sentences = vec![format!(
        "Whoever captures more coins in the first pass through the starting armies wins {} games, and whoever has more heads {}.",
        record(summary),
        record(&heads)
    )];
    sentences.extend(order(main, figures));

    let first_exception = |varied: fn(&Rules) -> u32, is_alike: &dyn Fn(Rules) -> bool| {
        let failing = passes.iter().filter(|(rules, _, summary)| {
            is_alike(*rules) && summary.leader_wins < summary.with_leader
        });
        let (rules, _, summary) = failing.min_by_key(|(rules, ..)| varied(rules))?;
        Some((varied(rules), record(summary))).filter(|&(value, _)| value != varied(&main))
    };
    let by_size =
        first_exception(|rules| rules.coins, &|rules| Rules { coins: main.coins, ..rules } == main);
    let by_down =
        first_exception(|rules| rules.down, &|rules| Rules { down: main.down, ..rules } == main);
    let exceptions = [
        by_size.map(|(coins, record)| {
            format!("{record} with {} a side", counted(coins.into(), "coin"))
        }),
        by_down.map(|(down, record)| {
            format!("{record} with {} face down", counted(down.into(), "coin"))
        }),
    ];
    let exceptions: Vec<_> = exceptions.into_iter().flatten().collect();
    if !exceptions.is_empty() {
        sentences.push(format!("The first pass is no law: it wins {}.", exceptions.join(", and ")));
    }
    let worse = paired().find(|((rules, _, summary), heads)| {
        rules.p2_coins.is_some_and(|coins| coins != rules.coins)
            && summary.leader_win_rate() < heads.leader_win_rate()
    });
    sentences.extend(worse.map(|((rules, _, summary), heads)| {
        let [own, other] = rules.mechanics().coins;
        format!(
            "With {} against {other} it does worse than heads: {} where they win {}.",
            counted(own.into(), "coin"),
            share(summary.leader_win_rate()),
            share(heads.leader_win_rate())
        )
    }));
    Some((Rules { leader: Leader::Heads, ..main }, sentences))
}

fn record(summary: &Summary) -> String {
    format!("{} of {}", grouped(summary.leader_wins), grouped(summary.with_leader))
}

/// The widest gap between two armies with equally many heads.
pub(crate) fn order(rules: Rules, figures: Figures<'_>) -> Option<String> {
    let extremes =
        (rules.mechanics().longer() <= MOST_COINS_TO_RANK).then(|| rules.extremes(figures))?;
    let widest = extremes.into_iter().rev().max_by_key(|(_, [best, worst])| best.wins - worst.wins);
    let (heads, [best, worst]) = widest.filter(|(_, [best, worst])| best.wins > worst.wins)?;
    Some(format!(
        "Order matters: with {} each, {} beats {} of the {} armies and {} beats {}.",
        counted(heads.into(), "head"),
        worst.armies[0],
        worst.wins,
        1 << rules.tossed_coins()[1],
        best.armies[0],
        best.wins
    ))
}
