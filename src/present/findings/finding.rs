//! What was asked of some combinations of rules, what varied among them, and their figures.

use crate::base::distinct::distinct_by;
use crate::engine::Method;
use crate::games::coin::{Bias, Ranking};
use crate::games::tables::batches::Batches;
use crate::games::{Rules, TableName, Terms};
use crate::run::{Run, Variation, follow_games};
use crate::table::{Figures, Row};

/// One combination of rules in one run.
#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub rules: &'a Rules,
    pub figures: Figures<'a>,
}

impl<'a> Case<'a> {
    /// The cases of a run. Of an unfinished run it gives only those that have games.
    pub fn all_of(run: &'a Run) -> impl Iterator<Item = Self> {
        let all = run.figures().map(|(rules, figures)| Self { rules, figures });
        let is_complete = run.is_complete();
        all.filter(move |case| is_complete || case.has_games())
    }

    pub fn has_games(&self) -> bool {
        !self.figures.tally.cells.is_empty()
    }

    pub fn is_sampled(&self) -> bool {
        self.figures.claim.confidence.is_some()
    }

    /// Whether the two may stand under one threshold, confidence and round limit.
    pub fn is_like(&self, other: &Self) -> bool {
        let (own, other) = (self.figures, other.figures);
        let confidences = own.claim.confidence.zip(other.claim.confidence);
        (own.claim.threshold, own.max_rounds) == (other.claim.threshold, other.max_rounds)
            && confidences.is_none_or(|(own, other)| own == other)
    }
}

/// The question that some rules put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asked {
    /// Does the leader almost always win? It is the question only if there is no other.
    Claim,
    /// How often does Player 1 win, who starts otherwise than Player 2?
    Advantage,
    /// How long does a game last?
    Length,
    /// What decides Coin War, if heads do not?
    Reason,
    /// When is a game decided, and how often is the player ahead overtaken?
    Course,
    /// What do the later cases change, against the first?
    Differences,
    /// How often do the intervals of small samples cover the true rate?
    Batches,
    /// Which of Player 1's armies do best?
    Armies,
    /// What if the coins are unfair?
    Bias,
}

impl Asked {
    /// The table on request that puts this question, unless it is the summary's.
    pub fn table(self) -> Option<TableName> {
        match self {
            Self::Claim | Self::Advantage | Self::Length | Self::Reason => None,
            Self::Course => Some(TableName::Course),
            Self::Differences => Some(TableName::Differences),
            Self::Batches => Some(TableName::Batches),
            Self::Armies => Some(TableName::ByArmy),
            Self::Bias => Some(TableName::ByBias),
        }
    }
}

/// What a finding of one case takes from the rows of a table, since the tally does not have it.
pub(crate) enum FromRows {
    Nothing,
    Batches(Batches),
    Armies(Ranking),
    Bias(Vec<Bias>),
}

/// A question, and the cases that answer it. They are of one game, and [alike](Case::is_like).
pub(crate) struct Finding<'a> {
    pub asked: Asked,
    /// The cases, of which there is at least one.
    pub cases: Vec<Case<'a>>,
    pub variation: Variation,
    pub from_rows: FromRows,
    /// The same question under other rules or in another game, which the answer ends by quoting.
    pub contrast: Option<Box<Self>>,
    /// A heading of its own, if it is one of the study's.
    pub heading: Option<&'static str>,
}

impl<'a> Finding<'a> {
    /// Makes the finding of some cases, if there are any. Of cases with the same rules it keeps the
    /// first.
    pub fn of(cases: impl IntoIterator<Item = Case<'a>>) -> Option<Self> {
        let cases = distinct_by(cases, |case| case.rules.to_string());
        cases.first()?;
        let variation = Variation::of(cases.iter().map(|case| case.rules));
        let asked = asked_by_rules(&cases, &variation);
        Some(Self {
            asked,
            cases,
            variation,
            from_rows: FromRows::Nothing,
            contrast: None,
            heading: None,
        })
    }

    /// The question that the rules alone would put.
    pub fn asked_by_rules(&self) -> Asked {
        asked_by_rules(&self.cases, &self.variation)
    }

    /// The findings of one table of a complete run, whose `rows` it may read. Most tables have none, and
    /// some have one for each combination, of which it makes at most `most`.
    pub fn of_table(
        run: &'a Run,
        name: TableName,
        rows: &mut dyn Iterator<Item = Row>,
        most: usize,
    ) -> Vec<Self> {
        let of_all = |asked| Vec::from_iter(Self::of_run(run).map(|all| Self { asked, ..all }));
        match name {
            TableName::Summary => return Vec::from_iter(Self::of_run(run)),
            TableName::Course => {
                follow_games(run);
                return of_all(Asked::Course);
            }
            TableName::Differences => return of_all(Asked::Differences),
            _ => {}
        }
        let of_each = run.figures().take(most).map_while(|(rules, figures)| {
            let (asked, from_rows) = match name {
                TableName::Batches => (Asked::Batches, FromRows::Batches(Batches::read(rows))),
                TableName::ByArmy => {
                    (Asked::Armies, FromRows::Armies(Ranking::read(rules.as_coin()?, rows)))
                }
                TableName::ByBias => {
                    (Asked::Bias, FromRows::Bias(Bias::all_of(&rules.as_coin()?, figures.tally)))
                }
                _ => return None,
            };
            Some(Self { asked, from_rows, ..Self::of([Case { rules, figures }])? })
        });
        of_each.collect()
    }

    pub fn of_run(run: &'a Run) -> Option<Self> {
        Self::of(Case::all_of(run))
    }

    /// Puts the same question to some of the cases.
    pub fn part(&self, cases: impl IntoIterator<Item = Case<'a>>) -> Option<Self> {
        Some(Self { asked: self.asked, ..Self::of(cases)? })
    }

    pub fn terms(&self) -> &'static Terms {
        self.cases[0].rules.game().terms()
    }

    pub fn single(&self) -> Option<&Case<'a>> {
        self.cases.first().filter(|_| self.cases.len() == 1)
    }

    /// What the claim counts: `heads`, or in a sweep `heads or first-pass captures`.
    pub fn lead_noun(&self) -> String {
        let all = self.cases.iter().map(|case| case.rules.game().lead_noun());
        distinct_by(all, |&counted| counted).join(" or ")
    }

    pub fn confidence(&self) -> Option<f64> {
        self.cases.iter().find_map(|case| case.figures.claim.confidence)
    }

    pub fn threshold(&self) -> f64 {
        self.cases[0].figures.claim.threshold
    }

    /// The cases in which some games were cut short.
    pub fn cases_cut_short(&self) -> Vec<Case<'a>> {
        self.cases
            .iter()
            .copied()
            .filter(|case| case.figures.tally.total().unfinished > 0)
            .collect()
    }

    pub fn seats_differ(&self) -> bool {
        self.cases
            .iter()
            .map(|case| case.rules.game())
            .any(|game| game.has_advantage() || game.favours_a_seat())
    }
}

fn asked_by_rules(cases: &[Case<'_>], variation: &Variation) -> Asked {
    let is_solved = cases[0].figures.method == Method::Solve;
    let is_of_length =
        cases.len() > 1 && variation.varied().all(|varied| varied.rule.notes.is_about_length);
    if cases.iter().any(|case| case.rules.game().has_advantage()) {
        Asked::Advantage
    } else if is_solved || is_of_length {
        Asked::Length
    } else {
        Asked::Claim
    }
}
