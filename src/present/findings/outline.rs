//! Gathers runs into findings, and puts those in order: a user's own questions, and then the study's.

use super::cases::{Case, Cases};
use super::claim::ClaimAnswer;
use super::finding::{Answer, Finding};
use super::first_pass::FirstPass;
use super::head_counts::HeadCounts;
use super::house_rules::HouseRules;
use crate::base::order::Order;
use crate::games::{TableName, coin};
use crate::present::study::plan::{self, Use};
use crate::run::{Run, tables};
use crate::table::Table;
use crate::table::saved::{SavedTable, read_back};

/// A table with a finding for each combination gets them for only the first so many.
pub(crate) const MOST_OF_ONE_TABLE: usize = 6;

/// Opens the file that a table was saved to, if its rows can be read back from there.
pub(crate) type OpenSaved = dyn Fn(TableName, &Table<'_>) -> Option<SavedTable> + Send + Sync;

/// A complete run, with the name of its folder.
#[derive(Clone, Copy)]
pub(crate) struct RunInFolder<'a> {
    pub name: &'a str,
    pub run: &'a Run,
    pub open_saved: &'a OpenSaved,
}

impl<'a> RunInFolder<'a> {
    /// A run with no files to read its tables back from.
    pub fn unsaved(name: &'a str, run: &'a Run) -> Self {
        Self { name, run, open_saved: &|_, _| None }
    }

    /// One of the run's tables, and whether reading it plays games again.
    pub fn table(self, name: TableName) -> (Table<'a>, bool) {
        let table = tables::make_unchecked(self.run, name);
        if !name.plays_games() {
            return (table, false);
        }
        let saved = (self.open_saved)(name, &table);
        let plays_again = saved.is_none();
        (read_back(table, saved), plays_again)
    }

    /// The findings of one table, if the run was asked for it.
    fn findings_on_request(self, name: TableName) -> Vec<Finding<'a>> {
        if !self.run.requested.contains(&name) {
            return Vec::new();
        }
        let (mut table, _) = self.table(name);
        Finding::of_table(self.run, name, &mut table.next_rows(), MOST_OF_ONE_TABLE)
    }
}

/// How a finding stands among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    /// The finding is of a run that is not the study's.
    Own,
    /// The finding is the study's answer for a game, or one that goes with it.
    Main,
    /// The finding is any other of the study's.
    Further,
}

/// Where a finding stands in a report, and what it rests on.
pub(crate) struct Placement {
    pub rank: Rank,
    /// The index of each run that the finding is made from.
    pub runs: Vec<usize>,
}

type Placed<'a> = (Finding<'a>, Placement);

/// Makes the findings of some runs, in reading order. Every run is in at least one.
pub(crate) fn findings_of<'a>(runs: &[RunInFolder<'a>]) -> Vec<Placed<'a>> {
    let study: Vec<usize> = (0..runs.len()).filter(|&index| is_of_study(runs[index])).collect();
    let mut of_study = Vec::new();
    for plan::Planned { heading, used, runs: names } in plan::FINDINGS {
        let find = |&name: &&str| study.iter().copied().find(|&index| runs[index].name == name);
        let sources: Vec<usize> = names.iter().filter_map(find).collect();
        // A heading of the plan is true only of the run that comes first there.
        let has_first = names.first().and_then(find).is_some();
        let mut findings = match used {
            Use::Course => Vec::from_iter(course_finding(runs, &sources)),
            _ => planned_findings(runs, used, sources, &study),
        };
        if let Some((first, _)) = findings.first_mut().filter(|_| has_first) {
            first.heading = heading;
        }
        of_study.extend(findings);
    }

    // Whatever the study's findings do not take in asks its own question.
    let mut own = Vec::new();
    let mut left_over = Vec::new();
    for (index, source) in runs.iter().enumerate() {
        let is_covered = |table: Option<TableName>| {
            of_study.iter().any(|(finding, placement)| {
                placement.runs.contains(&index) && finding.table() == table
            })
        };
        let is_planned = study.contains(&index);
        let mut findings = Vec::new();
        for table in source.run.experiment.table_names() {
            // The study has the armies in its finding on the first pass.
            let is_said = is_covered(Some(table)) || is_planned && table == TableName::ByArmy;
            findings.extend(if is_said { Vec::new() } else { source.findings_on_request(table) });
        }
        findings.extend(Finding::of_run(source.run).filter(|_| !is_covered(None)));
        let (rank, placed) =
            if is_planned { (Rank::Further, &mut left_over) } else { (Rank::Own, &mut own) };
        placed.extend(
            findings.into_iter().map(|finding| (finding, Placement { rank, runs: vec![index] })),
        );
    }
    sort_for_reading(&mut own);
    own.into_iter().chain(of_study).chain(left_over).collect()
}

/// Whether a run has the name and the rules of one of the study's, or of a run that extends those.
fn is_of_study(RunInFolder { name, run, .. }: RunInFolder<'_>) -> bool {
    let rules = &run.experiment.rules;
    let is_planned = plan::experiments(1, 0).iter().any(|(planned, experiment)| {
        let has_same_method = experiment.method.command() == run.experiment.method.command();
        // An earlier release's study may have tried fewer house rules.
        let is_within = rules.iter().all(|rules| experiment.rules.contains(rules));
        let is_same = experiment.rules == *rules || is_within && name.ends_with("house-rules");
        *planned == name && is_same && has_same_method
    });
    let is_longer = plan::LONGER.iter().any(|&(longer, leader)| {
        let varies_only_size = |rules: coin::Rules| {
            rules == coin::Rules { coins: rules.coins, leader, ..Default::default() }
        };
        longer == name && rules.iter().all(|rules| rules.as_coin().is_some_and(varies_only_size))
    });
    is_planned || is_longer
}

fn cases_of<'a>(runs: &[RunInFolder<'a>], indices: &[usize]) -> Vec<Case<'a>> {
    indices.iter().flat_map(|&index| Case::all_of(runs[index].run)).collect()
}

/// Makes one finding of the plan from its `sources`, or several if they are not all alike.
fn planned_findings<'a>(
    runs: &[RunInFolder<'a>],
    used: Use,
    mut sources: Vec<usize>,
    study: &[usize],
) -> Vec<Placed<'a>> {
    let mut findings = Vec::new();
    while let Some(&first_source) = sources.first() {
        let first = cases_of(runs, &[first_source])[0];
        let belongs = |&index: &usize| {
            let case = cases_of(runs, &[index])[0];
            index == first_source
                || case.is_like(&first) && (used != Use::FirstPass || !case.is_sampled())
        };
        let (alike, others): (Vec<usize>, Vec<usize>) =
            sources.iter().partition(|index| belongs(index));
        sources = others;
        let cases = cases_of(runs, &alike);
        let (finding, rank) = match used {
            Use::Answer => (Some(main_answer(first, &cases_of(runs, study))), Rank::Main),
            Use::FirstPass if !first.is_sampled() => {
                let found = FirstPass::new(&cases, &cases_of(runs, study));
                (
                    found
                        .map(|(found, cases)| Finding::new(cases, Answer::FirstPass(found.into()))),
                    Rank::Main,
                )
            }
            Use::HouseRules => (Cases::of(cases).map(house_rules_finding), Rank::Further),
            Use::HeadCounts => {
                let answer = HeadCounts::of(first).map(Answer::HeadCounts);
                (answer.map(|answer| Finding::new(Cases::one(first), answer)), Rank::Further)
            }
            Use::Sizes => (Cases::of(cases).map(Finding::of), Rank::Main),
            _ => (Cases::of(cases).map(Finding::of), Rank::Further),
        };
        findings.extend(finding.map(|finding| (finding, Placement { rank, runs: alike })));
    }
    findings
}

/// The study's answer for one game. Coin War's ends with the figure for the other tie-break.
fn main_answer<'a>(case: Case<'a>, others: &[Case<'a>]) -> Finding<'a> {
    let by_prisoners =
        case.rules.as_coin().map(|rules| coin::Rules { tiebreak: coin::Tiebreak::Coins, ..rules });
    let is_contrast =
        |other: &&Case<'a>| by_prisoners.is_some() && other.rules.as_coin() == by_prisoners;
    let contrast = others.iter().filter(is_contrast).find(|other| other.is_like(&case));
    Finding::new(Cases::one(case), Answer::Claim(ClaimAnswer::new(case, contrast.copied())))
}

fn house_rules_finding(cases: Cases<'_>) -> Finding<'_> {
    match HouseRules::new(&cases) {
        Some(found) => Finding::new(cases, Answer::HouseRules(found)),
        None => Finding::of(cases),
    }
}

/// The course of the first of some runs that was asked for it, in contrast to the second's.
fn course_finding<'a>(runs: &[RunInFolder<'a>], sources: &[usize]) -> Option<Placed<'a>> {
    let with_course = sources.iter().filter_map(|&index| {
        let finding = runs[index].findings_on_request(TableName::Course).pop()?;
        let Answer::Course(course) = finding.answer else { return None };
        Some((index, course))
    });
    let (sources, courses): (Vec<usize>, Vec<_>) = with_course.unzip();
    let mut courses = courses.into_iter();
    let mut course = courses.next()?;
    course.contrast = courses.next().map(Box::new);
    let finding = Finding::new(Cases::one(course.case), Answer::Course(course));
    Some((finding, Placement { rank: Rank::Further, runs: sources }))
}

/// Keeps a game's findings together. The claim under the usual rules is nobody's own question, so it goes last.
fn sort_for_reading(findings: &mut [Placed<'_>]) {
    findings.order_by_key(|(finding, _)| {
        matches!(finding.answer, Answer::Claim(_))
            && finding.cases.variation.fixed().all(|fixed| fixed.is_usual)
    });
    let games: Vec<_> = findings.iter().map(|(finding, _)| finding.cases.terms()).collect();
    findings
        .order_by_key(|(finding, _)| games.iter().position(|&game| game == finding.cases.terms()));
}
