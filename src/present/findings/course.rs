//! When one combination's games are decided. All of it is of the games that end.

use super::cases::Case;
use crate::engine::stats::Course;
use crate::engine::stats::course::RoundCounts;

/// A round, and the games that go on after it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Round {
    pub number: u64,
    pub counts: RoundCounts,
}

/// What it is worth to be ahead.
#[derive(Clone, Copy)]
pub(crate) enum Ahead {
    /// After this round and every later one, whoever is ahead wins without fail.
    AlwaysWins(Round),
    /// Nothing is sure, and this is the last round that at least half of the games outlast, or else the
    /// first with someone ahead.
    MayWin(Round),
    /// Nobody is ahead in any of the common rounds.
    Nobody,
}

pub(crate) struct CourseAnswer<'a> {
    pub case: Case<'a>,
    /// The rounds that at least one game in a hundred outlasts. Later ones are too rare to speak of.
    pub common_rounds: Vec<Round>,
    pub ahead: Ahead,
}

impl<'a> CourseAnswer<'a> {
    pub fn new(case: Case<'a>) -> Self {
        let ended = case.counts().ended();
        let is_common = |round: &Round| 100 * round.counts.games >= ended;
        let common_rounds = Vec::from_iter(rounds_of(&case).take_while(is_common));
        let led = || common_rounds.iter().copied().filter(|round| round.counts.with_ahead > 0);
        let deciding =
            first_sure_round(&case).and_then(|sure| led().find(|round| round.number >= sure));
        let middle = led().rfind(|round| 2 * round.counts.games >= ended).or(led().next());
        let ahead = deciding.map(Ahead::AlwaysWins).or(middle.map(Ahead::MayWin));
        Self { case, common_rounds, ahead: ahead.unwrap_or(Ahead::Nobody) }
    }

    /// The round that the answer speaks of.
    pub fn named_round(&self) -> Option<Round> {
        match self.ahead {
            Ahead::AlwaysWins(round) | Ahead::MayWin(round) => Some(round),
            Ahead::Nobody => None,
        }
    }
}

fn rounds_of<'a>(case: &Case<'a>) -> impl Iterator<Item = Round> + use<'a> {
    let all = case.figures.course.into_iter().flat_map(Course::rounds);
    (0..).zip(all).map(|(number, counts)| Round { number, counts })
}

/// The round after the last one in which a player is ahead and does not win. A sample cannot show that,
/// and nor can games of which some were cut short.
fn first_sure_round(case: &Case<'_>) -> Option<u64> {
    if case.is_sampled() || case.has_cut_games() {
        return None;
    }
    let upsets = rounds_of(case).filter(|round| round.counts.ahead_wins < round.counts.with_ahead);
    Some(upsets.last().map_or(0, |round| round.number + 1))
}
