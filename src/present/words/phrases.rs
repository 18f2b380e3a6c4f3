//! The words in which a sentence speaks of a measure.

use crate::present::findings::cases::Case;
use crate::present::findings::measure::Measure;

pub(crate) struct Phrases {
    /// `Player 1 wins`, or `games are`.
    pub clause: String,
    /// What follows the clause in a comparison, like `more often`, `less often` and `most often`.
    pub degrees: [&'static str; 3],
    /// What stands before a figure, like `games average`.
    pub before: String,
    /// What stands after one, like ` rounds`.
    pub unit: &'static str,
    /// `how often Player 1 wins`.
    pub how: String,
    /// `how often does Player 1 win`.
    pub question: String,
}

impl Phrases {
    pub fn of(measure: Measure, cases: &[Case<'_>]) -> Self {
        let wins = |who: &str| Self::of_rate(format!("{who} wins"), &format!("does {who} win"));
        match measure {
            Measure::Leader => wins(&name_leader(cases)),
            Measure::Player1 => wins("Player 1"),
            Measure::Ties => Self::of_rate("games are tied".into(), "are games tied"),
            Measure::Comebacks => {
                Self::of_rate("winners come from behind".into(), "do winners come from behind")
            }
            Measure::Length => Self {
                clause: "games are".into(),
                degrees: ["longer", "shorter", "longest"],
                before: if do_all_end(cases) { "games average" } else { "games that end average" }
                    .into(),
                unit: " rounds",
                how: "how long games last".into(),
                question: "how long do games last".into(),
            },
            Measure::Player2 | Measure::Endless | Measure::CutShort | Measure::Overtakes => {
                unreachable!("no finding asks about {measure:?}")
            }
        }
    }

    fn of_rate(clause: String, asked: &str) -> Self {
        Self {
            degrees: ["more often", "less often", "most often"],
            before: clause.clone(),
            unit: " of the time",
            how: format!("how often {clause}"),
            question: format!("how often {asked}"),
            clause,
        }
    }
}

pub(crate) fn name_leader(cases: &[Case<'_>]) -> String {
    let more = cases[0].rules.game().lead_noun();
    if cases.iter().all(|case| case.rules.game().lead_noun() == more) {
        format!("the player with more {more}")
    } else {
        "the player in the lead".into()
    }
}

pub(crate) fn do_all_end(cases: &[Case<'_>]) -> bool {
    cases.iter().map(Case::counts).all(|counts| counts.ended() == counts.games())
}
