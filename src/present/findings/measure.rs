//! The figures that a finding may quote. A sentence, a table and a chart all spell one in the same way.

use super::finding::{Asked, Case};
use crate::engine::stats::Estimate;
use crate::games::tables::differences::Compared;
use crate::present::words::spelling::{Spelled, Unit};
use crate::table::Figures;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    Leader,
    Player1,
    Player2,
    Ties,
    Endless,
    CutShort,
    Length,
    Comebacks,
    Overtakes,
}

/// Spells a share of some games, which may be none.
pub(crate) fn share_of(figures: Figures<'_>, part: u64, games: u64) -> Spelled {
    let rate = figures.claim.rate(part, games);
    rate.map_or_else(Spelled::missing, |rate| Spelled::new(rate, Unit::Rate))
}

impl Measure {
    /// The measure that answers a question.
    pub fn answering(asked: Asked) -> Self {
        match asked {
            Asked::Advantage | Asked::Armies => Self::Player1,
            Asked::Length => Self::Length,
            Asked::Course => Self::Comebacks,
            _ => Self::Leader,
        }
    }

    pub fn unit(self) -> Unit {
        if matches!(self, Self::Length | Self::Overtakes) { Unit::Mean } else { Unit::Rate }
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::Leader => "Leader wins",
            Self::Player1 => "Player 1 wins",
            Self::Player2 => "Player 2 wins",
            Self::Ties => "Ties",
            Self::Endless => "Never end",
            Self::CutShort => "Cut short",
            Self::Length => "Mean rounds",
            Self::Comebacks => "Winners from behind",
            Self::Overtakes => "Overtakes a game",
        }
    }

    /// The measure as the subject of a sentence.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Leader => "the leader's win rate",
            Self::Player1 => "Player 1's win rate",
            Self::Player2 => "Player 2's win rate",
            Self::Ties => "the share of ties",
            Self::Endless => "the share of games that never end",
            Self::CutShort => "the share of games that were cut short",
            Self::Length => "the mean length",
            Self::Comebacks => "the share of winners who come from behind",
            Self::Overtakes => "the number of overtakes in a game",
        }
    }

    /// The words before a figure in a clause, and those after it.
    pub fn words(self) -> [&'static str; 2] {
        match self {
            Self::Leader => ["the leader wins", ""],
            Self::Player1 | Self::Player2 => [self.heading(), ""],
            Self::Ties => ["ties are", " of games"],
            Self::Endless => ["games that never end are", " of all"],
            Self::CutShort => ["games that were cut short are", " of all"],
            Self::Length => ["games average", " rounds"],
            Self::Comebacks => ["winners come from behind", " of the time"],
            Self::Overtakes => ["the player ahead is overtaken", " times a game"],
        }
    }

    /// What follows a figure that stands after the [noun](Self::noun).
    pub fn unit_words(self) -> &'static str {
        if self == Self::Length { " rounds" } else { "" }
    }

    /// The row of `differences` that has this measure, if there is one.
    fn compared(self) -> Option<Compared> {
        match self {
            Self::Leader => Some(Compared::LeaderWinRate),
            Self::Player1 => Some(Compared::P1WinRate),
            Self::Ties => Some(Compared::TieRate),
            Self::Length => Some(Compared::MeanRounds),
            _ => None,
        }
    }

    /// The games that count for a rate, and all that it is a share of. A mean has none.
    pub fn counts(self, case: &Case<'_>) -> Option<[u64; 2]> {
        let all = case.figures.tally.total();
        Some(match self {
            Self::Leader => {
                let led = case.figures.tally.with_leader();
                [led.p1_wins, led.games()]
            }
            Self::Player1 => [all.p1_wins, all.games()],
            Self::Player2 => [all.p2_wins, all.games()],
            Self::Ties => [all.ties, all.games()],
            Self::Endless => [all.endless, all.games()],
            Self::CutShort => [all.unfinished, all.games()],
            Self::Comebacks => [case.figures.course?.comebacks, all.p1_wins + all.p2_wins],
            Self::Length | Self::Overtakes => return None,
        })
    }

    /// The measure's value in one case, from the games or, if none were played, from the solution.
    pub fn estimate(self, case: &Case<'_>) -> Option<Estimate> {
        let Figures { tally, claim, course, .. } = case.figures;
        match self {
            _ if !case.has_games() => self.solved(case),
            Self::Length => claim.mean_rounds(tally),
            Self::Overtakes => claim.mean_overtakes(course?, tally.total().ended()),
            _ => self.counts(case).and_then(|[part, whole]| claim.rate(part, whole)),
        }
    }

    pub fn solved(self, case: &Case<'_>) -> Option<Estimate> {
        let solved = case.figures.solved()?;
        Some(Estimate::exact(match self {
            Self::Player1 => solved.p1_win.nearest,
            Self::Player2 => 1.0 - solved.p1_win.nearest,
            Self::Length => solved.mean_rounds.nearest,
            _ => return None,
        }))
    }

    /// The measure in `later` minus that in `baseline`, as the table `differences` has it.
    pub fn difference(self, baseline: &Case<'_>, later: &Case<'_>) -> Option<Estimate> {
        let difference = self.estimate(later)?.minus(self.estimate(baseline)?);
        let both = [baseline, later].map(|case| (case.rules.game(), case.figures));
        let must_agree = self.compared().is_some_and(|compared| compared.is_bound_to_agree(both));
        Some(if must_agree { Estimate::exact(0.0) } else { difference })
    }

    /// Spells the measure in one case. The leader's rate is never rounded across the threshold.
    pub fn spelled(self, case: &Case<'_>) -> Spelled {
        let bar = (self == Self::Leader).then_some(case.figures.claim.threshold);
        let estimate = self.estimate(case);
        estimate
            .map_or_else(Spelled::missing, |estimate| Spelled::beside(estimate, self.unit(), bar))
    }

    /// The measure in one case, without its range.
    pub fn figure(self, case: &Case<'_>) -> String {
        self.spelled(case).figure
    }

    /// A clause on the measure in one case, like `games average 4.03 rounds`.
    pub fn clause(self, case: &Case<'_>) -> String {
        let [subject, unit] = self.words_among(&[*case]);
        format!("{subject} {}", self.spelled(case).followed_by(unit))
    }

    /// Does what [`Measure::words`] does, and says so if a mean leaves out some games of these cases.
    pub fn words_among(self, cases: &[Case<'_>]) -> [&'static str; 2] {
        let all_end = |case: &Case<'_>| {
            let counts = case.figures.tally.total();
            counts.ended() == counts.games()
        };
        match self {
            Self::Length if !cases.iter().all(all_end) => ["games that end average", " rounds"],
            _ => self.words(),
        }
    }

    pub fn occurs_in(self, case: &Case<'_>) -> bool {
        self.estimate(case).is_some_and(|estimate| estimate.value > 0.0)
    }
}
