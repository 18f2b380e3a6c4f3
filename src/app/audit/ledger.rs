//! Holds each conclusion of a finding to the truth, and counts those that are false.

use super::truth::Truths;
use crate::engine::stats::{Conclusion, Counts, Verdict, ratio};
use crate::games::coin::Bias;
use crate::present::findings::batches::Coverage;
use crate::present::findings::bias::Biases;
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::claim::{ClaimAnswer, Standing};
use crate::present::findings::course::{Ahead, CourseAnswer};
use crate::present::findings::differences::{Differences, Overall};
use crate::present::findings::exact::BesideExact;
use crate::present::findings::finding::{Answer, Finding};
use crate::present::findings::head_counts::HeadCounts;
use crate::present::findings::measure::Measure;
use crate::present::findings::sweep::SweepPart;
use crate::present::findings::tendency::{Gap, Tendency, Verdicts};
use std::collections::BTreeMap;

/// True figures that are closer than this are equal but for rounding.
const ROUNDING: f64 = 1e-9;

/// A true difference of so many standard errors is large, if each side has [`ENOUGH_GAMES`].
const LARGE: f64 = 10.0;
const ENOUGH_GAMES: u64 = 100;

/// A kind of conclusion. It displays as the manual's table has it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
pub enum Kind {
    #[strum(to_string = "The claim holds, or fails")]
    Verdict,
    #[strum(to_string = "This is the exact figure, and the range misses it")]
    Exact,
    #[strum(to_string = "It holds with just these settings")]
    Verdicts,
    #[strum(to_string = "One row of `differences` is higher or lower")]
    Row,
    #[strum(to_string = "Yes, the rules make these differences")]
    Yes,
    #[strum(to_string = "A figure is higher with one setting than with another")]
    Gap,
    #[strum(to_string = "It rises or falls at every step")]
    Trend,
    #[strum(to_string = "It is highest with these settings")]
    Highest,
    #[strum(to_string = "It is the same with all")]
    Equal,
    #[strum(to_string = "A lead, or being ahead, always wins")]
    Always,
    #[strum(to_string = "So many games go on after a round, or are won from ahead")]
    Course,
    #[strum(to_string = "About so many batches cover, give or take their own 95% range")]
    Batches,
    #[strum(to_string = "No difference is shown, where there is a large one")]
    Missed,
}

#[derive(Clone, Debug, Default)]
pub struct Count {
    /// The times that such a conclusion could have been drawn, and those that it was, and wrongly.
    pub chances: u32,
    pub drawn: u32,
    pub wrong: u32,
    pub wrong_though_exact: u32,
}

#[derive(Default)]
pub struct Ledger {
    pub counts: BTreeMap<Kind, Count>,
    /// Whether the finding at hand is of an exact run.
    is_exact: bool,
}

fn truly(baseline: Option<f64>, later: Option<f64>) -> Conclusion {
    match later.zip(baseline).map(|(later, baseline)| later - baseline) {
        None => Conclusion::NotShown,
        Some(change) if change.abs() < ROUNDING => Conclusion::Equal,
        Some(change) if change > 0.0 => Conclusion::Higher,
        Some(_) => Conclusion::Lower,
    }
}

fn is_true(Gap { higher, lower }: Gap, figures: &[Option<f64>]) -> bool {
    truly(figures[lower], figures[higher]) == Conclusion::Higher
}

fn true_figures(cases: &Cases<'_>, measure: Measure, truths: &Truths) -> Vec<Option<f64>> {
    cases.iter().map(|case| truths.of(case.rules).figure(measure)).collect()
}

/// Whether two cases truly differ by so much that their games should show it.
fn differ_largely(both: [&Case<'_>; 2], measure: Measure, truths: &Truths) -> bool {
    let sides = both.map(|case| {
        let truth = truths.of(case.rules);
        let figure = truth.figure(measure)?;
        let games = measure.counts(case).map_or(case.counts().ended(), |[_, games]| games);
        // A rate's spread is taken at its widest.
        let spread = if measure == Measure::Length { truth.sd_rounds } else { 0.5 };
        let variance = if case.is_sampled() { spread * spread / games as f64 } else { 0.0 };
        let has_enough = !case.is_sampled() || games >= ENOUGH_GAMES;
        (has_enough && !case.has_cut_games()).then_some((figure, variance))
    });
    let [Some((one, own_variance)), Some((other, variance))] = sides else { return false };
    (one - other).abs() > ROUNDING + LARGE * (own_variance + variance).sqrt()
}

impl Ledger {
    /// Notes a chance to draw a conclusion, and if one was drawn whether it is true.
    fn note(&mut self, kind: Kind, is_true: Option<bool>) {
        let count = self.counts.entry(kind).or_default();
        count.chances += 1;
        count.drawn += u32::from(is_true.is_some());
        count.wrong += u32::from(is_true == Some(false));
        count.wrong_though_exact += u32::from(is_true == Some(false) && self.is_exact);
    }

    pub fn check(&mut self, Finding { cases, answer, .. }: &Finding<'_>, truths: &Truths) {
        self.is_exact = cases.confidence().is_none();
        match answer {
            Answer::Claim(found) => self.check_claim(found, truths),
            Answer::Sweep(found) => {
                for part in found.parts() {
                    self.check_part(part, found.measure, truths);
                }
                if let Some(verdicts) = &found.verdicts {
                    let rates = true_figures(cases, Measure::Leader, truths);
                    self.check_verdicts(verdicts, &rates, cases.threshold());
                }
            }
            Answer::Differences(found) => self.check_differences(cases, found, truths),
            Answer::Course(found) => self.check_course(found, truths),
            Answer::Batches(found) => self.check_batches(found),
            Answer::Bias(found) => self.check_bias(found, truths),
            Answer::Advantage(case) => self.check_exact(case, Measure::Player1, truths),
            Answer::Armies(_) => unreachable!("none is asked"),
        }
    }

    fn check_claim(&mut self, found: &ClaimAnswer<'_>, truths: &Truths) {
        let truth = truths.of(found.case.rules);
        let holds = truth.figure(Measure::Leader) >= Some(found.case.figures.claim.threshold);
        let is_true = match found.standing {
            Standing::Holds => Some(holds),
            Standing::Fails => Some(!holds),
            Standing::NoLeader | Standing::CutShort | Standing::TooFewGames => None,
        };
        self.note(Kind::Verdict, is_true);
        self.check_exact(&found.case, Measure::Leader, truths);
        let always_wins = found.safe_lead.as_ref().map(|safe| {
            let leads = truth.tally.for_leader();
            leads.range(safe.size..).all(|(_, counts)| counts.p1_wins == counts.games())
        });
        self.note(Kind::Always, always_wins);
        if let Some(by_heads) = HeadCounts::of(found.case) {
            self.check_head_counts(&by_heads, truths);
        }
    }

    /// With games cut short, an exact figure is of the games within the limit, of which the truth says nothing.
    fn check_exact(&mut self, case: &Case<'_>, answering: Measure, truths: &Truths) {
        if case.figures.max_rounds != case.rules.game().terms().max_rounds {
            return;
        }
        for measure in [answering, Measure::Length] {
            let Some(both) = BesideExact::of(case, measure) else { continue };
            let truth = truths.of(case.rules).figure(measure);
            let [low, high] = both.sampled.ends();
            let is_outside = truth.is_some_and(|truth| truth < low || truth > high);
            let is_same = truly(truth, Some(both.exact)) == Conclusion::Equal;
            self.note(Kind::Exact, Some(is_same && (is_outside || !both.is_missed)));
        }
    }

    fn check_head_counts(&mut self, found: &HeadCounts<'_>, truths: &Truths) {
        let exact = truths.of(found.case.rules).tally.by_p1_holding();
        let rates = found.groups.iter().map(|group| {
            let all = || exact.range(group.heads.clone()).map(|(_, counts)| counts);
            ratio(all().map(|counts| counts.p1_wins).sum(), all().map(Counts::games).sum())
        });
        self.check_tendency(&found.wins, &Vec::from_iter(rates));
    }

    fn check_part(
        &mut self,
        SweepPart { cases, tendency }: &SweepPart<'_>,
        measure: Measure,
        truths: &Truths,
    ) {
        self.check_tendency(tendency, &true_figures(cases, measure, truths));
        let mut pairs = cases.iter().flat_map(|one| cases.iter().map(move |other| [one, other]));
        if pairs.any(|both| differ_largely(both, measure, truths)) {
            self.note(Kind::Missed, (*tendency == Tendency::NotShown).then_some(false));
        }
    }

    fn check_tendency(&mut self, tendency: &Tendency, figures: &[Option<f64>]) {
        let steps = Vec::from_iter(figures.windows(2).map(|pair| truly(pair[0], pair[1])));
        let are_all = |steps: &[Conclusion], way| steps.iter().all(|&step| step == way);
        let drawn = match tendency {
            Tendency::Equal => Some((Kind::Equal, are_all(&steps, Conclusion::Equal))),
            &Tendency::Trend { start, is_rising } => {
                let way = if is_rising { Conclusion::Higher } else { Conclusion::Lower };
                Some((
                    Kind::Trend,
                    are_all(&steps[..start], Conclusion::Equal) && are_all(&steps[start..], way),
                ))
            }
            Tendency::Highest { top, gap } => {
                let stands_right = |place: usize| {
                    let way =
                        if top.contains(&place) { Conclusion::Equal } else { Conclusion::Higher };
                    truly(figures[place], figures[top[0]]) == way
                };
                Some((
                    Kind::Highest,
                    (0..figures.len()).all(stands_right) && is_true(*gap, figures),
                ))
            }
            &Tendency::Gap(gap) => Some((Kind::Gap, is_true(gap, figures))),
            Tendency::NotShown => None,
        };
        for kind in [Kind::Equal, Kind::Trend, Kind::Highest, Kind::Gap] {
            self.note(kind, drawn.filter(|&(own, _)| own == kind).map(|(_, is_true)| is_true));
        }
    }

    fn check_verdicts(&mut self, verdicts: &Verdicts, rates: &[Option<f64>], threshold: f64) {
        let holding =
            Vec::from_iter((0..rates.len()).filter(|&place| rates[place] >= Some(threshold)));
        let is_true = match verdicts {
            Verdicts::All(Verdict::Holds) => Some(holding.len() == rates.len()),
            Verdicts::All(Verdict::Fails) => Some(holding.is_empty()),
            Verdicts::OnlyAt(places) => Some(*places == holding),
            &Verdicts::Mixed { holding: passing, failing, .. } if self.is_exact => {
                Some(passing <= holding.len() && failing <= rates.len() - holding.len())
            }
            Verdicts::All(Verdict::Undecided) | Verdicts::Mixed { .. } => None,
        };
        self.note(Kind::Verdicts, is_true);
    }

    fn check_differences(&mut self, cases: &Cases<'_>, found: &Differences, truths: &Truths) {
        let mut gaps_are_true = Vec::new();
        for changes in &found.measures {
            let measure = changes.measure;
            let figures = true_figures(cases, measure, truths);
            for (later, row) in (1..).zip(&changes.rows) {
                let is_true = row.alone == truly(figures[0], figures[later]);
                self.note(Kind::Row, (row.alone != Conclusion::NotShown).then_some(is_true));
            }
            gaps_are_true.extend(changes.gap().map(|gap| is_true(gap, &figures)));
            let are_equal =
                figures.iter().all(|&figure| truly(figures[0], figure) == Conclusion::Equal);
            self.note(Kind::Equal, (changes.overall == Overall::Equal).then_some(are_equal));
            if cases.iter().any(|later| differ_largely([&cases[0], later], measure, truths)) {
                self.note(Kind::Missed, changes.gap().is_none().then_some(false));
            }
        }
        self.note(Kind::Yes, (!gaps_are_true.is_empty()).then(|| !gaps_are_true.contains(&false)));
    }

    fn check_course(&mut self, found: &CourseAnswer<'_>, truths: &Truths) {
        let truth = truths.of(found.case.rules);
        let always_wins = match found.ahead {
            Ahead::AlwaysWins(round) => {
                let later = &truth.rounds[round.number as usize..];
                Some(later.iter().all(|counts| counts.ahead_wins == counts.with_ahead))
            }
            Ahead::MayWin(_) | Ahead::Nobody => None,
        };
        self.note(Kind::Always, always_wins);

        // With games cut short, the words keep to those that ended, of which the truth says nothing.
        let Some(round) = found.named_round().filter(|_| !found.case.has_cut_games()) else {
            return;
        };
        let claim = found.case.figures.claim;
        let exact = truth.rounds[round.number as usize];
        let going_on = claim.rate(round.counts.games, found.case.counts().ended());
        for (said, share) in [
            (going_on, ratio(exact.games, truth.tally.total().ended())),
            (
                claim.rate(round.counts.ahead_wins, round.counts.with_ahead),
                ratio(exact.ahead_wins, exact.with_ahead),
            ),
        ] {
            let [low, high] = said.unwrap().ends();
            self.note(Kind::Course, Some((low..=high).contains(&share.unwrap())));
        }
    }

    fn check_batches(&mut self, found: &Coverage<'_>) {
        let all = found.batches.len() as f64;
        let expected = found.expected;
        let covering = all - found.misses().count() as f64;
        // Half a batch allows for a count's being a whole number.
        let reach = 1.96 * (expected * (1.0 - expected / all)).max(0.0).sqrt() + 0.5;
        self.note(Kind::Batches, Some((covering - expected).abs() <= reach));
    }

    fn check_bias(&mut self, found: &Biases<'_>, truths: &Truths) {
        let rules = found.case.rules;
        let exact = Bias::all_of(&rules.as_coin().unwrap(), &truths.of(rules).tally);
        let rate = |bias: &Bias| match found.verdicts {
            Some(_) => bias.leader_win_rate,
            None => Some(bias.p1_win_rate),
        };
        let rates = Vec::from_iter(exact.iter().map(rate));
        self.check_tendency(&found.tendency, &rates);
        if let Some(verdicts) = &found.verdicts {
            self.check_verdicts(verdicts, &rates, found.case.figures.claim.threshold);
        }
    }
}
