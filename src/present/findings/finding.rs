//! A question, the cases that answer it, and what they show.

use super::armies::Armies;
use super::batches::Coverage;
use super::bias::Biases;
use super::cases::{Asked, Case, Cases};
use super::claim::ClaimAnswer;
use super::course::CourseAnswer;
use super::differences::Differences;
use super::measure::Measure;
use super::sweep::Sweep;
use crate::games::TableName;
use crate::games::coin::Ranking;
use crate::games::tables::batches::Batches;
use crate::run::{Run, follow_games};
use crate::table::Row;

pub(crate) struct Finding<'a> {
    pub cases: Cases<'a>,
    pub answer: Answer<'a>,
    /// If only a sweep's first combinations get such a finding: their number, and that of all.
    pub first_of: Option<[usize; 2]>,
}

/// Each question, with all that may be said in answer to it.
pub(crate) enum Answer<'a> {
    /// Does the leader almost always win?
    Claim(ClaimAnswer<'a>),
    /// How often does Player 1 win, who starts otherwise than Player 2?
    Advantage(Case<'a>),
    /// How do the rules change one figure?
    Sweep(Sweep<'a>),
    /// When is a game decided?
    Course(CourseAnswer<'a>),
    /// What do the later cases change, against the first?
    Differences(Differences),
    /// How often do the intervals of small samples cover the true rate?
    Batches(Coverage<'a>),
    /// Which of Player 1's armies do best?
    Armies(Armies<'a>),
    /// What if the coins are unfair?
    Bias(Biases<'a>),
}

impl<'a> Finding<'a> {
    fn new(cases: Cases<'a>, answer: Answer<'a>) -> Self {
        Self { cases, answer, first_of: None }
    }

    /// Answers the question that the rules of some cases put.
    pub fn of(cases: Cases<'a>) -> Self {
        let answer = match (cases.single(), cases.asked()) {
            (Some(&case), Asked::Claim) => Answer::Claim(ClaimAnswer::new(case)),
            (Some(&case), Asked::Advantage) => Answer::Advantage(case),
            (_, asked) => Answer::Sweep(Sweep::new(&cases, Measure::answering(asked))),
        };
        Self::new(cases, answer)
    }

    pub fn of_run(run: &'a Run) -> Option<Self> {
        Cases::of(Case::all_of(run)).map(Self::of)
    }

    /// The findings of one table of a complete run, whose `rows` it may read. Most tables have none, and
    /// some have one for each combination, of which it makes at most `most`.
    pub fn of_table(
        run: &'a Run,
        name: TableName,
        rows: &mut dyn Iterator<Item = Row>,
        most: usize,
    ) -> Vec<Self> {
        let of_all = |answer: &dyn Fn(&Cases<'a>) -> Answer<'a>| {
            let cases = Cases::of(Case::all_of(run));
            Vec::from_iter(cases.map(|cases| {
                let answer = answer(&cases);
                Self::new(cases, answer)
            }))
        };
        let of_each = |answer: &mut dyn FnMut(Case<'a>) -> Option<Answer<'a>>| {
            // `by-army` plays its own games, so the run may have none.
            let cases = run.figures().take(most).map(|(rules, figures)| Case { rules, figures });
            let all = run.experiment.rules.len();
            let first_of = (most < all).then_some([most, all]);
            let finding =
                |case| Some(Self { first_of, ..Self::new(Cases::one(case), answer(case)?) });
            cases.filter_map(finding).collect()
        };
        match name {
            TableName::Summary => Vec::from_iter(Self::of_run(run)),
            TableName::Course => {
                follow_games(run);
                of_all(&|cases| match cases.single() {
                    Some(&case) => Answer::Course(CourseAnswer::new(case)),
                    None => Answer::Sweep(Sweep::new(cases, Measure::Comebacks)),
                })
            }
            TableName::Differences => of_all(&|cases| Answer::Differences(Differences::new(cases))),
            TableName::Batches => {
                of_each(&mut |case| Coverage::new(case, &Batches::read(rows)).map(Answer::Batches))
            }
            TableName::ByArmy => of_each(&mut |case| {
                Some(Answer::Armies(Armies::new(case, Ranking::read(case.rules.as_coin()?, rows))))
            }),
            TableName::ByBias => of_each(&mut |case| Biases::new(case).map(Answer::Bias)),
            TableName::ByLead
            | TableName::ByHeads
            | TableName::ByHeadCount
            | TableName::Lengths
            | TableName::Examples
            | TableName::Positions
            | TableName::Games
            | TableName::Convergence => Vec::new(),
        }
    }

    /// The table that puts this question, unless it is the summary's.
    pub fn table(&self) -> Option<TableName> {
        match &self.answer {
            Answer::Claim(_) | Answer::Advantage(_) => None,
            Answer::Sweep(sweep) => {
                (sweep.measure == Measure::Comebacks).then_some(TableName::Course)
            }
            Answer::Course(_) => Some(TableName::Course),
            Answer::Differences(_) => Some(TableName::Differences),
            Answer::Batches(_) => Some(TableName::Batches),
            Answer::Armies(_) => Some(TableName::ByArmy),
            Answer::Bias(_) => Some(TableName::ByBias),
        }
    }
}
