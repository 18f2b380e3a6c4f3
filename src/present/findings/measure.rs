//! The figures that a finding may quote. A sentence, a table and a chart all spell one in the same way.

use super::cases::{Asked, Case};
use crate::engine::stats::{Conclusion, Estimate, Evidence, SignificanceTest};
use crate::games::tables::differences::{Compared, play_alike};
use crate::present::words::spelling::{Spelled, Unit};
use crate::table::Figures;

#[derive(Clone, Copy, Debug, PartialEq)]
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

impl From<Compared> for Measure {
    fn from(compared: Compared) -> Self {
        match compared {
            Compared::LeaderWinRate => Self::Leader,
            Compared::P1WinRate => Self::Player1,
            Compared::TieRate => Self::Ties,
            Compared::MeanRounds => Self::Length,
        }
    }
}

impl Measure {
    /// The measure that answers a question.
    pub fn answering(asked: Asked) -> Self {
        match asked {
            Asked::Claim => Self::Leader,
            Asked::Advantage => Self::Player1,
            Asked::Length => Self::Length,
        }
    }

    pub fn unit(self) -> Unit {
        if matches!(self, Self::Length | Self::Overtakes) { Unit::Mean } else { Unit::Rate }
    }

    /// The measure over a column or an axis, and in a chart's name.
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Leader => ["Leader wins", "leader"],
            Self::Player1 => ["Player 1 wins", "wins"],
            Self::Player2 => ["Player 2 wins", "losses"],
            Self::Ties => ["Ties", "ties"],
            Self::Endless => ["Never end", "endless"],
            Self::CutShort => ["Cut short", "cut-short"],
            Self::Length => ["Mean rounds", "length"],
            Self::Comebacks => ["Winners from behind", "comebacks"],
            Self::Overtakes => ["Overtakes a game", "overtakes"],
        }
    }

    pub fn heading(self) -> &'static str {
        self.names()[0]
    }

    pub fn word_in_file_name(self) -> &'static str {
        self.names()[1]
    }

    /// The games that count for a rate, and all that it is a share of. A mean has none.
    pub fn counts(self, case: &Case<'_>) -> Option<[u64; 2]> {
        let all = case.counts();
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
            Self::Player1 => solved.p1_win_rate,
            Self::Player2 => solved.p2_win_rate,
            Self::Leader => solved.leader_win_rate?,
            Self::Length => solved.mean_rounds?,
            _ => return None,
        }))
    }

    /// What one case shows of the measure. Those that no finding compares have no evidence.
    pub fn evidence(self, case: &Case<'_>) -> Evidence {
        if !case.has_games() {
            return self
                .solved(case)
                .map_or(Evidence::Lacking, |exact| Evidence::exactly(exact.value));
        }
        if let (Self::Comebacks, Some([comebacks, wins @ (1..)])) = (self, self.counts(case)) {
            // A game that was cut short may yet be won, from behind or not.
            let cut_short = case.counts().unfinished;
            return case.figures.claim.rate_evidence(comebacks, cut_short, wins + cut_short);
        }
        let compared = Compared::ALL.into_iter().find(|&compared| self == compared.into());
        compared.map_or(Evidence::Lacking, |compared| compared.evidence(case.figures))
    }

    /// Says how the measure in the second case stands to that in the first.
    pub fn conclude(self, both: [&Case<'_>; 2], test: SignificanceTest) -> Conclusion {
        let [baseline, later] = both.map(|case| self.evidence(case));
        let games = both.map(|case| (case.rules.game(), case.figures));
        test.compare_unless_equal(baseline, later, self != Self::Leader && play_alike(games))
    }

    /// Spells the measure in one case. The leader's rate is never rounded across the threshold, nor
    /// a range across the exact figure.
    pub fn spelled(self, case: &Case<'_>) -> Spelled {
        let threshold = (self == Self::Leader).then_some(case.figures.claim.threshold);
        let exact = self.solved(case).filter(|_| case.has_games()).map(|exact| exact.value);
        let spell =
            |estimate| Spelled::beside(estimate, self.unit(), threshold.into_iter().chain(exact));
        self.estimate(case).map_or_else(Spelled::missing, spell)
    }

    /// The measure in one case, without its range.
    pub fn figure(self, case: &Case<'_>) -> String {
        self.spelled(case).figure
    }

    pub fn occurs_in(self, case: &Case<'_>) -> bool {
        self.estimate(case).is_some_and(|estimate| estimate.value > 0.0)
    }
}
