//! Whether a house rule of Coin War saves the claim, and at what price.

use super::cases::{Case, Cases};
use super::measure::Measure;
use super::pattern::Verdicts;
use super::sweep::verdicts_of;
use crate::engine::stats::{Conclusion, Judge};
use crate::games::coin::Rules;

/// The claim fails under the usual rules and holds under some others, each of which makes games shorter.
pub(crate) struct HouseRules<'a> {
    pub usual: Case<'a>,
    pub saving: Vec<Case<'a>>,
}

impl<'a> HouseRules<'a> {
    /// Finds that in the cases of an enumeration, if it is so.
    pub(super) fn new(cases: &Cases<'a>) -> Option<Self> {
        let usual = *cases.iter().find(|case| case.rules.as_coin() == Some(Rules::default()))?;
        let Verdicts::OnlyAt(places) = verdicts_of(cases) else { return None };
        let saving = cases.at(&places);
        let judge = Judge::of_many(cases.confidence(), saving.len());
        let is_shorter =
            |case| Measure::Length.conclude([&usual, case], judge) == Conclusion::Lower;
        saving.iter().all(is_shorter).then_some(Self { usual, saving })
    }
}
