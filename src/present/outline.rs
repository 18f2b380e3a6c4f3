//! Gathers runs into findings, and puts those in order: a user's own questions, and then the study's.

use super::finding::{Asked, Case, Finding};
use super::phrases::Wording;
use super::plan::{self, Use};
use super::{course, reason};
use crate::games::{TableName, coin};
use crate::present::phrases;
use crate::present::sentences;
use crate::run::Run;

/// How a finding stands among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    /// Of a run that is not the study's.
    Own,
    /// A game's answer, or its reason.
    Main,
    Further,
}

/// A finding in its place.
pub(crate) struct Topic<'a> {
    pub finding: Finding<'a>,
    pub wording: Wording,
    /// Of another game, which the account ends by quoting.
    pub contrast: Option<Finding<'a>>,
    pub rank: Rank,
    /// The places of the runs that it rests on.
    pub runs: Vec<usize>,
}

impl<'a> Topic<'a> {
    fn new(finding: Finding<'a>, rank: Rank, runs: Vec<usize>) -> Self {
        Self { wording: sentences::word(&finding), finding, contrast: None, rank, runs }
    }

    /// Of the first of some runs to have been asked for its course, in contrast to the second.
    fn of_course(runs: &[(&str, &'a Run)], places: &[usize], rank: Rank) -> Option<Self> {
        let is_asked = |&place: &usize| runs[place].1.requested.contains(&TableName::Course);
        let places: Vec<_> = places.iter().copied().filter(is_asked).collect();
        let mut findings = places.iter().filter_map(|&place| Finding::of_course(runs[place].1));
        let finding = findings.next()?;
        let contrast = findings.next();
        let wording = contrast.as_ref().map_or_else(
            || sentences::word(&finding),
            |other| course::in_contrast(&finding, other),
        );
        Some(Self { finding, wording, contrast, rank, runs: places })
    }
}

fn is_of_study(name: &str, run: &Run) -> bool {
    let rules = &run.experiment.rules;
    let is_longer = |&(longer, leader): &(&str, coin::Leader)| {
        let is_plain = |rules: coin::Rules| {
            rules == coin::Rules { coins: rules.coins, leader, ..Default::default() }
        };
        longer == name && rules.iter().all(|rules| rules.as_coin().is_some_and(is_plain))
    };
    let method = run.experiment.method.command();
    let planned = plan::experiments(1, 0);
    planned.iter().any(|(planned, experiment)| {
        (*planned, &experiment.rules, experiment.method.command()) == (name, rules, method)
    }) || plan::LONGER.iter().any(is_longer)
}

/// The runs are complete, and come with their folders' names. Each is in some topic.
pub(crate) fn of<'a>(runs: &[(&str, &'a Run)]) -> Vec<Topic<'a>> {
    let cases = |places: &[usize]| {
        places.iter().flat_map(|&place| Case::all_of(runs[place].1)).collect::<Vec<_>>()
    };
    let study: Vec<_> =
        (0..runs.len()).filter(|&place| is_of_study(runs[place].0, runs[place].1)).collect();
    let mut topics = Vec::new();
    for (used, names) in plan::FINDINGS {
        let mut places: Vec<_> = names
            .iter()
            .filter_map(|&name| study.iter().copied().find(|&place| runs[place].0 == name))
            .collect();
        if used == Use::Course {
            topics.extend(Topic::of_course(runs, &places, Rank::Further));
            continue;
        }
        while let Some(&first) = cases(&places).first() {
            let is_alike = |&place: &usize| {
                let own = cases(&[place])[0];
                own.is_like(&first) && (used != Use::Reason || !own.is_sampled())
            };
            let alike: Vec<_>;
            (alike, places) =
                places.iter().partition(|&place| *place == places[0] || is_alike(place));
            let own = cases(&alike);
            let (finding, rank) = match used {
                Use::Answer => (Finding::of([first]), Rank::Main),
                Use::Reason if !first.is_sampled() => {
                    (reason::finding(&own, &cases(&study)), Rank::Main)
                }
                _ => (Finding::of(own), Rank::Further),
            };
            topics.extend(finding.map(|finding| Topic::new(finding, rank, alike)));
        }
    }
    // What the study's findings do not take in asks its own question.
    let alone = |place: usize| {
        let rank = if study.contains(&place) { Rank::Further } else { Rank::Own };
        let lacks = |is_course| {
            let mut own = topics.iter().filter(|topic| topic.runs.contains(&place));
            !own.any(|topic| (topic.finding.asked == Asked::Course) == is_course)
        };
        let course = lacks(true).then(|| Topic::of_course(runs, &[place], rank));
        let finding = lacks(false).then(|| Finding::of_run(runs[place].1)).flatten();
        course
            .flatten()
            .into_iter()
            .chain(finding.map(|finding| Topic::new(finding, rank, vec![place])))
    };
    let (own, left): (Vec<_>, Vec<_>) =
        (0..runs.len()).flat_map(alone).partition(|topic| topic.rank == Rank::Own);
    in_reading_order(own).into_iter().chain(topics).chain(left).collect()
}

/// A game's topics stay together, and the claim under the usual rules is nobody's own question.
fn in_reading_order(mut topics: Vec<Topic<'_>>) -> Vec<Topic<'_>> {
    topics.sort_by_key(|Topic { finding, .. }| {
        finding.asked == Asked::Claim && phrases::with_rules_in_words(finding).is_empty()
    });
    let games: Vec<_> = topics.iter().map(|topic| topic.finding.terms()).collect();
    topics.sort_by_key(|topic| games.iter().position(|&game| game == topic.finding.terms()));
    topics
}
