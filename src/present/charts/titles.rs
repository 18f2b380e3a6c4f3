//! What a chart of one figure across some cases may claim, from the fullest words to the shortest.

use crate::engine::stats::Direction;
use crate::present::findings::finding::Finding;
use crate::present::findings::measure::Measure;
use crate::present::findings::trend;
use crate::present::questions::across;
use crate::present::words::naming;

pub(super) fn across_cases(finding: &Finding<'_>, measure: Measure) -> Vec<String> {
    let cases = trend::cases_with_figure(measure, &finding.cases);
    if cases.is_empty() {
        return vec![across::describe_lack(measure).into()];
    }
    if let Some(case) = finding.single() {
        return vec![measure.clause(case)];
    }
    let mut claims = of_trend(finding, measure);
    if let [first, second] = &finding.cases[..]
        && trend::direction(measure, first, second).is_change()
    {
        let [subject, unit] = measure.words_among(&cases);
        let [one, other] = [first, second].map(|case| measure.figure(case));
        let name = naming::settings_of(finding, &[*first]);
        let other_name = naming::name_again(finding, second);
        claims.push(format!("{subject} {one}{unit} with {name}, and {other} with {other_name}"));
    }
    claims.extend(across::describe_span(finding, measure));
    // The span alone, without what it depends on.
    claims.extend(claims.last().and_then(|span| Some(span.rsplit_once(", ")?.0.to_owned())));
    claims
}

/// Words the trend of the first line, if it has one.
fn of_trend(finding: &Finding<'_>, measure: Measure) -> Vec<String> {
    let Some(axis) = naming::axis(finding) else { return Vec::new() };
    let lines = naming::lines(finding, axis);
    let trend_of = |line: &naming::Line<'_>| {
        trend::trend(measure, &trend::cases_with_figure(measure, &line.cases))
    };
    let Some(trend) = trend_of(&lines[0]) else { return Vec::new() };
    let first = trend::cases_with_figure(measure, &lines[0].cases);
    let [from, to] = [&first[0], &first[first.len() - 1]].map(|case| measure.figure(case));
    let moves = format!("{} {}", measure.noun(), across::verb(&trend));
    let span = format!("from {from} to {to}{}", measure.unit_words());
    let cause = format!("as {} goes up", axis.topic);
    let direction = |line| trend_of(line).map_or(Direction::Undecided, |trend| trend.direction);
    match &lines[..] {
        [_] => vec![format!("{moves} {span} {cause}"), format!("{moves} {cause}")],
        _ if lines.iter().all(|line| direction(line) == trend.direction) => {
            vec![format!("on every line, {moves} {cause}")]
        }
        _ => [format!("{moves} {span} {cause}"), format!("{moves} {span}")]
            .map(|claim| format!("with {}, {claim}", lines[0].name))
            .into(),
    }
}
