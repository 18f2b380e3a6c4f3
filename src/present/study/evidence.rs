//! The study's cases, sorted by what the article asks of them.

use super::plan::{Planned, StudyRuns};
use crate::games::coin::Tiebreak;
use crate::present::findings::cases::Case;
use crate::run::follow_games;

pub(super) struct Evidence<'a> {
    pub usual: Case<'a>,
    /// Armies of 1 coin, 2 coins and so on, as far as they were counted, with the lead in heads and in
    /// the first pass.
    pub by_heads: Vec<Case<'a>>,
    pub by_first_pass: Vec<Case<'a>>,
    /// Larger armies, which were sampled. There may be none.
    pub large: Vec<Case<'a>>,
    /// No coins face down, 1 coin and so on, under the usual tie-break and under the other.
    pub by_down: Vec<Case<'a>>,
    pub by_down_and_prisoners: Vec<Case<'a>>,
    pub dice: Case<'a>,
    /// A start of 1 point, 2 points and so on.
    pub head_starts: Vec<Case<'a>>,
    /// War with each pick-up, the usual one first, and with each deck, the smallest first.
    pub pickups: Vec<Case<'a>>,
    pub decks: Vec<Case<'a>>,
}

impl<'a> Evidence<'a> {
    pub fn of(runs: &StudyRuns<'a>) -> Self {
        // A folder may have lost its course, which for so few games takes no time.
        runs.all()
            .filter(|&(planned, ..)| planned == Planned::CoinWar)
            .for_each(|(.., run)| follow_games(run));
        let is_usual_tiebreak = |case: &Case<'_>| {
            case.rules.as_coin().is_some_and(|rules| rules.tiebreak == Tiebreak::Heads)
        };
        let longest = |long, short| {
            let mut cases = runs.cases(if runs.place_of(long).is_some() { long } else { short });
            cases.retain(is_usual_tiebreak);
            cases
        };
        let (by_down, by_down_and_prisoners) =
            runs.cases(Planned::CoinWarHouseRules).into_iter().partition(is_usual_tiebreak);
        Self {
            usual: runs.cases(Planned::CoinWar)[0],
            by_heads: longest(Planned::CoinWarExact, Planned::CoinWarSizes),
            by_first_pass: longest(Planned::CoinWarExactFirstPass, Planned::CoinWarFirstPass),
            large: runs.cases(Planned::CoinWarLarge),
            by_down,
            by_down_and_prisoners,
            dice: runs.cases(Planned::DiceWars)[0],
            head_starts: runs.cases(Planned::DiceWarsHeadStart),
            pickups: runs.cases(Planned::CardWar),
            decks: runs.cases(Planned::CardWarDecks),
        }
    }

    /// The largest armies that have both kinds of lead.
    pub fn largest_with_both_leads(&self) -> usize {
        self.by_heads.len().min(self.by_first_pass.len())
    }
}

/// A case's setting of a rule that is a number.
pub(super) fn setting(case: &Case<'_>, rule: &str) -> u64 {
    case.rules.game().settings().cell(rule).as_f64().unwrap_or_default() as u64
}
