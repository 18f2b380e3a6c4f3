//! Whether the leader almost always wins, under one combination of rules.

use super::cases::Case;
use crate::engine::stats::{Counts, Verdict};

pub(crate) struct ClaimAnswer<'a> {
    pub case: Case<'a>,
    pub standing: Standing,
    pub safe_lead: Option<SafeLead>,
}

/// The verdict, and if it is undecided the reason.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    Holds,
    Fails,
    NoLeader,
    /// The games that were cut short could tip it.
    CutShort,
    /// The sample's interval includes the threshold.
    TooFewGames,
}

/// A size of lead from which on the leader wins every game, though not with the smallest lead.
pub(crate) struct SafeLead {
    pub size: u64,
    pub smallest: u64,
    /// The games with the smallest lead, with the leader seated as Player 1.
    pub with_smallest: Counts,
}

impl<'a> ClaimAnswer<'a> {
    pub(super) fn new(case: Case<'a>) -> Self {
        Self { case, standing: standing_of(&case), safe_lead: safe_lead_of(&case) }
    }
}

fn standing_of(case: &Case<'_>) -> Standing {
    let led = case.figures.tally.with_leader();
    let if_lost = case.figures.claim.verdict(led.p1_wins, 0, led.games());
    match case.figures.summary().verdict {
        Verdict::Holds => Standing::Holds,
        Verdict::Fails => Standing::Fails,
        Verdict::Undecided if led.games() == 0 => Standing::NoLeader,
        Verdict::Undecided if if_lost == Verdict::Fails => Standing::CutShort,
        Verdict::Undecided => Standing::TooFewGames,
    }
}

/// A sample cannot show that a lead always wins, and nor can games of which some were cut short.
fn safe_lead_of(case: &Case<'_>) -> Option<SafeLead> {
    if case.is_sampled() || case.has_cut_games() {
        return None;
    }
    let size = case.figures.tally.safe_lead()?;
    let (smallest, with_smallest) = case.figures.tally.for_leader().pop_first()?;
    let is_unsafe = with_smallest.p1_wins < with_smallest.games();
    is_unsafe.then_some(SafeLead { size, smallest, with_smallest })
}
