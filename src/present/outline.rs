//! Gathers runs into findings, and puts those in order: a user's own questions, and then the study's.

use super::finding::{Asked, Case, Finding};
use super::phrases;
use super::plan::{self, Use};
use super::questions::reason;
use crate::games::{TableName, coin};
use crate::run::Run;

/// A complete run, with the name of its folder.
pub(crate) type RunInFolder<'a> = (&'a str, &'a Run);

/// How a finding stands among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    /// The finding is of a run that is not the study's.
    Own,
    /// The finding is the study's answer for a game, or the reason for that.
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
    for (used, names) in plan::FINDINGS {
        let find = |&name: &&str| study.iter().copied().find(|&index| runs[index].0 == name);
        let sources: Vec<usize> = names.iter().filter_map(find).collect();
        if used == Use::Course {
            of_study.extend(course_finding(runs, &sources, Rank::Further));
        } else {
            of_study.extend(planned_findings(runs, used, sources, &study));
        }
    }

    // Whatever the study's findings do not take in asks its own question.
    let mut own = Vec::new();
    let mut left_over = Vec::new();
    for (index, &(_, run)) in runs.iter().enumerate() {
        let is_covered = |is_course: bool| {
            of_study.iter().any(|(finding, placement)| {
                placement.runs.contains(&index) && (finding.asked == Asked::Course) == is_course
            })
        };
        let (rank, findings) = if study.contains(&index) {
            (Rank::Further, &mut left_over)
        } else {
            (Rank::Own, &mut own)
        };
        if !is_covered(true) {
            findings.extend(course_finding(runs, &[index], rank));
        }
        if !is_covered(false) {
            let placement = Placement { rank, runs: vec![index] };
            findings.extend(Finding::of_run(run).map(|finding| (finding, placement)));
        }
    }
    sort_for_reading(&mut own);
    own.into_iter().chain(of_study).chain(left_over).collect()
}

/// Whether a run has the name and the rules of one of the study's, or of a run that extends those.
fn is_of_study((name, run): RunInFolder<'_>) -> bool {
    let rules = &run.experiment.rules;
    let is_planned = plan::experiments(1, 0).iter().any(|(planned, experiment)| {
        let has_same_method = experiment.method.command() == run.experiment.method.command();
        *planned == name && experiment.rules == *rules && has_same_method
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
    indices.iter().flat_map(|&index| Case::all_of(runs[index].1)).collect()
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
                || case.is_like(&first) && (used != Use::Reason || !case.is_sampled())
        };
        let (alike, others): (Vec<usize>, Vec<usize>) =
            sources.iter().partition(|index| belongs(index));
        sources = others;
        let cases = cases_of(runs, &alike);
        let (finding, rank) = match used {
            Use::Answer => (Finding::of([first]), Rank::Main),
            Use::Reason if !first.is_sampled() => {
                (reason::finding(&cases, &cases_of(runs, study)), Rank::Main)
            }
            _ => (Finding::of(cases), Rank::Further),
        };
        findings.extend(finding.map(|finding| (finding, Placement { rank, runs: alike })));
    }
    findings
}

/// The course of the first of some runs that was asked for it, in contrast to the second's.
fn course_finding<'a>(
    runs: &[RunInFolder<'a>],
    sources: &[usize],
    rank: Rank,
) -> Option<Placed<'a>> {
    let was_asked = |&index: &usize| runs[index].1.requested.contains(&TableName::Course);
    let sources: Vec<usize> = sources.iter().copied().filter(was_asked).collect();
    let mut findings = sources.iter().filter_map(|&index| Finding::of_course(runs[index].1));
    let mut finding = findings.next()?;
    finding.contrast = findings.next().map(Box::new);
    Some((finding, Placement { rank, runs: sources }))
}

/// Keeps a game's findings together. The claim under the usual rules is nobody's own question, so it goes last.
fn sort_for_reading(findings: &mut [Placed<'_>]) {
    findings.sort_by_key(|(finding, _)| {
        finding.asked == Asked::Claim && phrases::with_rules_in_words(finding).is_empty()
    });
    let games: Vec<_> = findings.iter().map(|(finding, _)| finding.terms()).collect();
    findings.sort_by_key(|(finding, _)| games.iter().position(|&game| game == finding.terms()));
}
