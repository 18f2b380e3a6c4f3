//! What decides Coin War, if heads do not. Each sentence is left out unless the runs have its figures.

use super::armies;
use crate::base::words::count_with_noun;
use crate::games::coin::Rules;
use crate::present::findings::cases::Cases;
use crate::present::findings::first_pass::{FirstPass, Leads};
use crate::present::findings::measure::Measure;
use crate::present::grids::{self, Column};
use crate::present::words::left_out;
use crate::present::words::naming::part_of;
use crate::present::words::sentence::{Sentence, say};
use crate::present::words::wording::Wording;
use crate::table::text::Grid;

fn name_coins(coins: u32) -> String {
    count_with_noun(coins.into(), "coin")
}

pub fn wording(cases: &Cases<'_>, found: &FirstPass<'_>) -> Wording {
    let [by_pass, by_heads] = [found.usual_by_pass, found.usual_by_heads].map(|case| {
        let [wins, games] = Measure::Leader.counts(&case).unwrap_or_default();
        part_of(wins, games, "game")
    });
    let coins = name_coins(Rules::default().coins);
    let answer = [
        Some(say!(
            "under the usual rules it is the first pass, which lasts until the starting armies have been played through"
        )),
        Some(say!(
            "with {coins} a side, whoever captures more coins in it wins {by_pass}, and whoever has more heads {by_heads}"
        )),
        left_out::cut_short(cases),
    ];
    let worse = found.worse_than_heads.map(|([own, other], both)| {
        let [by_pass, by_heads] = both.map(|case| Measure::Leader.figure(&case));
        say!("with {} against {other} the first pass predicts only {by_pass}, where heads predict {by_heads}", name_coins(own))
    });
    let details =
        [describe_failures(found), worse, found.armies.as_ref().and_then(armies::describe_order)];
    Wording::new(cases, say!("then what decides it"), answer, details)
}

/// Gives the smallest armies, and the fewest coins face down, with which the first pass is ever wrong.
fn describe_failures(found: &FirstPass<'_>) -> Option<Sentence> {
    let clause = |leads: Leads<'_>, coins: u32, words: &str| {
        format!(
            "{} of games with {} {words}",
            Measure::Leader.figure(&leads.by_pass),
            name_coins(coins)
        )
    };
    let clauses = [
        found.wrong_by_size.map(|leads| clause(leads, leads.rules.coins, "a side")),
        found.wrong_by_down.map(|leads| clause(leads, leads.rules.down, "face down")),
    ];
    let clauses = Vec::from_iter(clauses.into_iter().flatten());
    (!clauses.is_empty())
        .then(|| say!("that is no law: the first pass predicts {}", clauses.join(", and ")))
}

/// Both leads side by side, for each size of the armies and number of coins face down.
pub fn grid(found: &FirstPass<'_>) -> Grid {
    let all = || found.all.iter();
    let armies = all().map(|Leads { rules, .. }| match rules.p2_coins {
        Some(other) if other != rules.coins => format!("{} against {other}", rules.coins),
        _ => rules.coins.to_string(),
    });
    let by_heads =
        all().map(|leads| leads.by_heads.map_or("-".into(), |case| Measure::Leader.figure(&case)));
    grids::from_columns([
        Column::new("Coins a side", armies),
        Column::new("Coins face down", all().map(|leads| leads.rules.down.to_string())),
        Column::new("Leader in heads wins", by_heads),
        Column::new(
            "Leader in first-pass captures wins",
            all().map(|leads| Measure::Leader.figure(&leads.by_pass)),
        ),
    ])
}
