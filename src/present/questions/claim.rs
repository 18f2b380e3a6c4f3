//! Whether the player with more of something almost always wins. No sentence here has its full stop.

use crate::base::words::{format_count, format_level};
use crate::engine::stats::Verdict;
use crate::present::findings::finding::{Case, Finding};
use crate::present::findings::measure::{Measure, share_of};
use crate::present::words::naming;
use crate::present::words::wording::part_of;

pub fn question(finding: &Finding<'_>) -> String {
    format!("Does the player with more {} almost always win", finding.lead_noun())
}

fn verdict_of(case: &Case<'_>) -> Verdict {
    case.figures.summary().verdict
}

fn name_threshold(finding: &Finding<'_>) -> String {
    format!("the {} taken as “almost always”", format_level(finding.threshold()))
}

/// The answer of one case: a word, and then the figure that it rests on.
pub fn verdict(finding: &Finding<'_>, case: &Case<'_>) -> Vec<String> {
    let more = finding.lead_noun();
    let led = case.figures.tally.with_leader();
    if led.games() == 0 {
        return vec!["undecided".into(), format!("in no game did one player have more {more}")];
    }
    let verdict = verdict_of(case);
    let without_cut_games = case.figures.claim.verdict(led.p1_wins, 0, led.games());
    let (word, standing) = match verdict {
        Verdict::Holds => ("yes", "which reaches"),
        Verdict::Fails => ("no", "short of"),
        _ if without_cut_games != verdict => ("undecided", "and might yet reach"),
        _ => ("undecided", "which these games cannot tell from"),
    };
    let wins = part_of(led.p1_wins, led.games(), "game");
    let rate = Measure::Leader.spelled(case).in_full();
    let bar = name_threshold(finding);
    vec![
        word.into(),
        format!(
            "when one player has more {more}, that player wins {wins}, or {rate}, {standing} {bar}"
        ),
    ]
}

/// Says what becomes of the games that the leader does not win, if some of them never end.
pub fn describe_endless_leads(case: &Case<'_>) -> Option<String> {
    let led = case.figures.tally.with_leader();
    let share = |games| share_of(case.figures, games, led.games()).figure;
    let endless = share(led.endless);
    match (led.endless, led.p2_wins) {
        (0, _) => None,
        (_, 0) => Some(format!("that player loses none of them, but {endless} never end")),
        (_, losses) => {
            Some(format!("that player loses {} of them, and {endless} never end", share(losses)))
        }
    }
}

/// The study's figure for the other way of breaking ties.
pub fn contrast(finding: &Finding<'_>) -> Option<String> {
    let other = finding.contrast.as_ref()?.single()?;
    let [wins, games] = Measure::Leader.counts(other)?.map(format_count);
    let rate = Measure::Leader.spelled(other).in_full();
    Some(format!(
        "if ties are broken by prisoners, as one copy of the game's handout has it, that is {wins} of {games}, or {rate}"
    ))
}

fn cases_with<'a>(finding: &Finding<'a>, verdict: Verdict) -> Vec<Case<'a>> {
    finding.cases.iter().copied().filter(|case| verdict_of(case) == verdict).collect()
}

/// Some of a finding's cases as they read after "with": by name if that is short, and else by number.
fn name_or_count(finding: &Finding<'_>, cases: &[Case<'_>]) -> String {
    naming::name_cases(finding, cases).unwrap_or_else(|| {
        format!("{} of {}", format_count(cases.len() as u64), naming::all_cases(finding))
    })
}

/// Says where in a sweep the claim holds.
pub fn verdicts(finding: &Finding<'_>) -> String {
    let [holding, undecided, failing] = [Verdict::Holds, Verdict::Undecided, Verdict::Fails]
        .map(|verdict| cases_with(finding, verdict));
    let count = finding.cases.len();
    let all = if count == 2 {
        "both settings".into()
    } else {
        format!("all {}", naming::count_cases(finding))
    };
    let bar = name_threshold(finding);
    let name = |cases| name_or_count(finding, cases);
    match (holding.len(), undecided.len(), failing.len()) {
        (_, 0, 0) => format!("the leader reaches {bar} with {all}"),
        (0, 0, _) if count == 2 => format!("neither setting reaches {bar}"),
        (0, 0, _) => format!("none of {} reaches {bar}", naming::all_cases(finding)),
        (0, _, 0) => format!("with {all}, it is undecided whether the leader reaches {bar}"),
        (_, 0, _) => format!("the leader reaches {bar} only with {}", name(&holding)),
        (0, ..) => format!(
            "the leader falls short of {bar}, though that is undecided with {}",
            name(&undecided)
        ),
        (_, open, _) => {
            let verb = if open == 1 { "is" } else { "are" };
            format!(
                "the leader reaches {bar} with {}, and {open} more {verb} undecided",
                name(&holding)
            )
        }
    }
}

/// The word that answers for a whole sweep, if all its cases agree.
pub fn common_verdict(finding: &Finding<'_>) -> Option<Verdict> {
    let first = verdict_of(&finding.cases[0]);
    finding.cases.iter().all(|case| verdict_of(case) == first).then_some(first)
}

/// One sentence on the claim where it was not the question, unless the leader is simply one of the players.
pub fn mention(finding: &Finding<'_>) -> Option<String> {
    let has_either_lead = |case: &Case<'_>| {
        let leads: Vec<_> = case.figures.tally.by_lead().into_keys().map(i64::signum).collect();
        leads.first() != leads.last()
    };
    if !finding.cases.iter().any(has_either_lead) {
        return None;
    }
    let more = finding.lead_noun();
    Some(match finding.single() {
        Some(case) => {
            let rate = Measure::Leader.spelled(case).in_full();
            format!("when one player has more {more}, that player wins {rate}")
        }
        None => format!("for the player with more {more}, {}", verdicts(finding)),
    })
}
