//! Which of Player 1's armies do best in Coin War.

use super::cases::Case;
use crate::engine::Method;
use crate::games::coin::Ranking;

/// The largest armies that are ranked without being asked for. It means playing them all again.
const MOST_COINS_UNASKED: u32 = 5;

pub(crate) struct Armies<'a> {
    pub case: Case<'a>,
    pub ranking: Ranking,
    pub best: Best,
    /// The widest gap between two armies with equally many heads, if there is any.
    pub order: Option<OrderGap>,
}

/// An army, and the number of Player 2's that it beats.
pub(crate) struct Score {
    pub army: String,
    pub wins: u64,
}

pub(crate) enum Best {
    /// So many armies do better than all others, and this is the first of them.
    Top { first: Score, count: u64 },
    /// Every army has so many wins.
    Equal { wins: u64 },
    /// The games that were cut short could change the order.
    NotShown,
}

pub(crate) struct OrderGap {
    pub heads: u32,
    pub best: Score,
    pub worst: Score,
}

impl<'a> Armies<'a> {
    pub(super) fn new(case: Case<'a>, ranking: Ranking) -> Self {
        if ranking.total.unfinished > 0 {
            return Self { case, ranking, best: Best::NotShown, order: None };
        }
        Self { case, best: best_of(&ranking), order: widest_gap(&ranking), ranking }
    }

    /// Ranks the armies of an enumeration, if they are small enough for that to take no time.
    pub fn of_small(case: Case<'a>) -> Option<Self> {
        let rules = case.rules.as_coin().filter(|rules| rules.coins <= MOST_COINS_UNASKED)?;
        let is_enumerated = case.figures.method == Method::Enumerate;
        is_enumerated.then(|| Self::new(case, Ranking::play(rules, case.figures)))
    }
}

fn best_of(ranking: &Ranking) -> Best {
    let extremes = || ranking.extremes.values();
    let most = extremes().map(|[best, _]| best.wins).max().unwrap_or(0);
    let as_good = || extremes().map(|[best, _]| best).filter(|best| best.wins == most);
    match as_good().next() {
        Some(best) if extremes().any(|[_, worst]| worst.wins < most) => Best::Top {
            first: Score { army: best.armies[0].clone(), wins: most },
            count: as_good().map(|best| best.count).sum(),
        },
        _ => Best::Equal { wins: most },
    }
}

fn widest_gap(ranking: &Ranking) -> Option<OrderGap> {
    let all = ranking.extremes.iter().rev();
    let (&heads, both) = all.max_by_key(|(_, [best, worst])| best.wins - worst.wins)?;
    let [best, worst] =
        both.each_ref().map(|tied| Score { army: tied.armies[0].clone(), wins: tied.wins });
    (best.wins > worst.wins).then_some(OrderGap { heads, best, worst })
}
