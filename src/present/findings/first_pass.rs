//! What decides Coin War, if heads do not.

use super::armies::Armies;
use super::cases::{Case, Cases};
use super::measure::Measure;
use crate::engine::stats::{Conclusion, Judge, Verdict};
use crate::games::coin::{Leader, Rules};

/// One combination with its lead counted in first-pass captures, and in heads if some run has that.
#[derive(Clone, Copy)]
pub(crate) struct Leads<'a> {
    pub rules: Rules,
    pub by_pass: Case<'a>,
    pub by_heads: Option<Case<'a>>,
}

/// The first pass predicts the winner better than heads do, under the usual rules.
pub(crate) struct FirstPass<'a> {
    pub usual_by_pass: Case<'a>,
    pub usual_by_heads: Case<'a>,
    pub all: Vec<Leads<'a>>,
    /// The smallest armies, and the fewest coins face down, with which the first pass is ever wrong.
    pub wrong_by_size: Option<Leads<'a>>,
    pub wrong_by_down: Option<Leads<'a>>,
    /// Unequal armies with which heads predict better: their sizes, and the cases by pass and by heads.
    pub worse_than_heads: Option<([u32; 2], [Case<'a>; 2])>,
    pub armies: Option<Armies<'a>>,
}

impl<'a> FirstPass<'a> {
    /// Finds it from the exact runs of the first pass, and from `others` that may count heads under the
    /// same rules. It also returns all the cases that it rests on.
    pub(super) fn new(own: &[Case<'a>], others: &[Case<'a>]) -> Option<(Self, Cases<'a>)> {
        let leads = |&by_pass: &Case<'a>| {
            let rules = by_pass.rules.as_coin()?;
            let counts_heads = |other: &&Case<'a>| {
                other.rules.as_coin() == Some(Rules { leader: Leader::Heads, ..rules })
                    && other.is_like(&by_pass)
                    && !other.is_sampled()
            };
            let by_heads = others.iter().find(counts_heads).copied();
            (rules.leader == Leader::FirstPass).then_some(Leads { rules, by_pass, by_heads })
        };
        let all = Vec::from_iter(Cases::of(own.iter().copied())?.iter().filter_map(leads));
        let judge = Judge::of_one(None);
        let pass_against_heads = |leads: &Leads<'a>| {
            Some(Measure::Leader.conclude([&leads.by_heads?, &leads.by_pass], judge))
        };

        let usual_rules = Rules { leader: Leader::FirstPass, ..Rules::default() };
        let usual = all.iter().find(|leads| leads.rules == usual_rules)?;
        if pass_against_heads(usual)? != Conclusion::Higher {
            return None;
        }
        let is_ever_wrong = |leads: &&Leads<'a>| {
            judge.verdict(Measure::Leader.evidence(&leads.by_pass), 1.0) == Verdict::Fails
        };
        let wrong = || all.iter().filter(is_ever_wrong).copied();
        let of_other_size = wrong()
            .filter(|leads| Rules { coins: usual_rules.coins, ..leads.rules } == usual_rules);
        let of_other_down =
            wrong().filter(|leads| Rules { down: usual_rules.down, ..leads.rules } == usual_rules);
        let mut worse =
            all.iter().filter(|leads| pass_against_heads(leads) == Some(Conclusion::Lower));
        let cases = Cases::of(
            all.iter().flat_map(|leads| leads.by_heads.into_iter().chain([leads.by_pass])),
        )?;
        let found = Self {
            usual_by_pass: usual.by_pass,
            usual_by_heads: usual.by_heads?,
            wrong_by_size: of_other_size.min_by_key(|leads| leads.rules.coins),
            wrong_by_down: of_other_down.min_by_key(|leads| leads.rules.down),
            worse_than_heads: worse.find_map(|&Leads { rules, by_pass, by_heads }| {
                Some(([rules.coins, rules.p2_coins?], [by_pass, by_heads?]))
            }),
            armies: Armies::of_small(usual.by_heads?),
            all,
        };
        Some((found, cases))
    }
}
