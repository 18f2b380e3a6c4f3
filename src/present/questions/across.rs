//! How one figure goes across the cases of a finding, in a sentence or two without their full stops.

use crate::engine::stats::{Direction, Estimate};
use crate::present::findings::finding::{Case, Finding};
use crate::present::findings::measure::Measure;
use crate::present::findings::trend::{self, Span, Trend};
use crate::present::words::naming;
use crate::present::words::spelling::{Spelled, Unit};

/// A sentence of more words is cut in two.
const MOST_WORDS: usize = 27;

/// Says the most telling thing that the figures show: a difference, a trend, or else their span.
pub fn describe(finding: &Finding<'_>, measure: Measure) -> Vec<String> {
    let cases = trend::cases_with_figure(measure, &finding.cases);
    match &cases[..] {
        [] => vec![describe_lack(measure).into()],
        [only] => vec![format!("with {}, {}", name_one(finding, only), measure.clause(only))],
        [baseline, later] if finding.cases.len() == 2 => {
            describe_pair(finding, measure, baseline, later)
        }
        _ => match line_with_trend(finding, measure) {
            Some((line, trend)) => vec![describe_trend(finding, measure, &line, &trend)],
            None => describe_span(finding, measure)
                .into_iter()
                .chain(describe_top(finding, measure))
                .collect(),
        },
    }
}

pub fn describe_lack(measure: Measure) -> &'static str {
    match measure {
        Measure::Leader => "no game had a leader",
        Measure::Comebacks => "no game had a winner",
        _ => "no game ended",
    }
}

fn name_one(finding: &Finding<'_>, case: &Case<'_>) -> String {
    naming::name_cases(finding, &[*case]).unwrap_or_else(|| "one set of rules".into())
}

/// Words a difference that is known to be one, like `the leader wins 1.2 points less often (0.3 to 2.1)`.
pub fn change_clause(measure: Measure, difference: Estimate) -> String {
    let size = Spelled::size_of(difference, measure.unit());
    let (subject, [more, less]) = match measure {
        Measure::Length => ("games last", [" rounds longer", " rounds less"]),
        Measure::Overtakes => (measure.words()[0], [" more times a game", " fewer times a game"]),
        Measure::Ties => ("games are tied", [" points more often", " points less often"]),
        _ => (measure.words()[0], [" points more often", " points less often"]),
    };
    format!("{subject} {}", size.followed_by(if difference.value > 0.0 { more } else { less }))
}

/// Sets a later case against a baseline. Both have the figure.
pub fn describe_pair(
    finding: &Finding<'_>,
    measure: Measure,
    baseline: &Case<'_>,
    later: &Case<'_>,
) -> Vec<String> {
    let name = naming::settings_of(finding, &[*later]);
    let other_name = naming::name_again(finding, baseline);
    let [figure, other_figure] = [later, baseline].map(|case| measure.figure(case));
    let [subject, unit] = measure.words_among(&[*baseline, *later]);
    let Some(difference) = measure.difference(baseline, later) else { return Vec::new() };
    match difference.direction() {
        Direction::Equal => vec![format!("with either setting {}", measure.clause(baseline))],
        Direction::Undecided => {
            let figures = format!(
                "{subject} {figure}{unit} with {name}, and {other_figure} with {other_name}"
            );
            let points =
                if measure.unit() == Unit::Rate { " points" } else { measure.unit_words() };
            let doubt = match Spelled::difference(difference, measure.unit()).range {
                Some(range) => {
                    format!("that gap could be chance: the true one may be {range}{points}")
                }
                None => "too few games ended to tell those apart".into(),
            };
            vec![figures, doubt]
        }
        _ => {
            let change = format!(
                "with {name}, {} than with {other_name}",
                change_clause(measure, difference)
            );
            let figures = format!("{figure} against {other_figure}");
            if naming::count_words(&change) + naming::count_words(&figures) <= MOST_WORDS {
                vec![format!("{change}: {figures}")]
            } else {
                vec![change, format!("that is {figures}")]
            }
        }
    }
}

/// The cases in the order of the one number that varies, if the figure has a trend along them.
pub fn line_with_trend<'a>(
    finding: &Finding<'a>,
    measure: Measure,
) -> Option<(Vec<Case<'a>>, Trend)> {
    let line = naming::lines(finding, naming::only_number(finding)?).pop()?;
    let line = trend::cases_with_figure(measure, &line.cases);
    let trend = trend::trend(measure, &line)?;
    Some((line, trend))
}

pub fn verb(trend: &Trend) -> &'static str {
    if trend.direction == Direction::Higher { "rises" } else { "falls" }
}

fn describe_trend(
    finding: &Finding<'_>,
    measure: Measure,
    line: &[Case<'_>],
    trend: &Trend,
) -> String {
    let noun = measure.noun();
    let verb = verb(trend);
    let unit = measure.unit_words();
    let named = |case: &Case<'_>| {
        format!("{}{unit} with {}", measure.figure(case), naming::settings_of(finding, &[*case]))
    };
    let again = |case: &Case<'_>| {
        format!("{} with {}", measure.figure(case), naming::name_again(finding, case))
    };
    let last = &line[line.len() - 1];
    match trend.steady_from {
        None => format!("{noun} {verb} from {} to {}", named(&line[0]), again(last)),
        Some(level) if level + 2 == line.len() => {
            format!(
                "{noun} is level up to {}, and then {verb} to {}",
                named(&line[level]),
                again(last)
            )
        }
        Some(level) => {
            let moving = if level == 0 { line } else { &line[level + 1..] };
            let inner = &moving[1..moving.len() - 1];
            // The last exact figure is worth more than a sampled one.
            let last_exact = inner.iter().rfind(|case| !case.is_sampled() && last.is_sampled());
            let middle = last_exact.or(inner.get(inner.len() / 2));
            let middle = middle.map(|case| format!(", {}", again(case))).unwrap_or_default();
            let (start, first) = match level {
                0 => (String::new(), named(&moving[0])),
                _ => {
                    let level = naming::settings_of(finding, &line[level..=level]);
                    let first = naming::name_again(finding, &moving[0]);
                    (
                        format!("beyond {level}, "),
                        format!("{}{unit} with {first}", measure.figure(&moving[0])),
                    )
                }
            };
            format!("{start}{noun} {verb} at every step: {first}{middle} and {}", again(last))
        }
    }
}

/// Says between which figures the cases lie, without naming any.
pub fn describe_span(finding: &Finding<'_>, measure: Measure) -> Option<String> {
    let Span { lowest, highest, has_gap, .. } = trend::span(measure, &finding.cases)?;
    let cases = trend::cases_with_figure(measure, &finding.cases);
    let [subject, unit] = measure.words_among(&cases);
    let [low, high] = [lowest, highest].map(|case| measure.figure(&case));
    let is_everywhere = cases.len() == finding.cases.len();
    Some(if trend::is_constant(measure, &cases) && is_everywhere {
        format!("in every row {}", measure.clause(&lowest))
    } else if low == high {
        format!(
            "{subject} {low}{unit} in every row{}",
            if is_everywhere { "" } else { " that has a figure" }
        )
    } else if has_gap {
        format!("{subject} from {low} to {high}{unit}, depending on {}", naming::topic(finding))
    } else {
        format!("{subject} from {low} to {high}{unit}, a spread that chance alone could give")
    })
}

/// The highest figure and the name of its cases, if they are shown to be the highest.
pub fn top(finding: &Finding<'_>, measure: Measure) -> Option<(Spelled, String)> {
    let span =
        trend::span(measure, &finding.cases).filter(|span| span.has_gap && !span.top.is_empty())?;
    Some((measure.spelled(&span.highest), naming::name_cases(finding, &span.top)?))
}

fn describe_top(finding: &Finding<'_>, measure: Measure) -> Option<String> {
    let (_, name) = top(finding, measure)?;
    Some(if measure == Measure::Length {
        format!("they are longest with {name}")
    } else {
        format!("that is highest with {name}")
    })
}
