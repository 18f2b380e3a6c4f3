//! Each later combination's difference from the first, for each measure.

use super::common::{self, Labels};
use super::sweeps::MOST_BARS;
use crate::base::words::{capitalise, format_count};
use crate::present::findings::finding::Finding;
use crate::present::findings::measure::Measure;
use crate::present::plot::{Changes, Chart, Plot};
use crate::present::questions::{across, differences};
use crate::present::words::naming;

pub(super) fn charts(finding: &Finding<'_>) -> Vec<Option<Chart>> {
    differences::measures(finding).into_iter().map(|measure| chart(finding, measure)).collect()
}

fn chart(finding: &Finding<'_>, measure: Measure) -> Option<Chart> {
    let baseline = &finding.cases[0];
    let later = finding.cases[1..].iter().zip(differences::of_later_cases(finding, measure));
    let rows = later.filter_map(|(case, difference)| {
        Some((capitalise(&naming::settings_of(finding, &[*case])), difference?))
    });
    let mut rows = Vec::from_iter(rows);
    let mut claims = match (&finding.cases[..], &rows[..]) {
        (_, []) => return None,
        ([_, later], [(_, difference)]) if difference.direction().is_change() => {
            let change = across::change_clause(measure, *difference);
            vec![format!("with {}, {change}", naming::settings_of(finding, &[*later])), change]
        }
        _ => vec![differences::count_changes(finding, measure)],
    };
    claims.push(format!("how {} changes with the rules", measure.noun()));
    let omission = (rows.len() > MOST_BARS).then(|| {
        format!(" These are the first {MOST_BARS} of {} changes.", format_count(rows.len() as u64))
    });
    rows.truncate(MOST_BARS);

    let labels = Labels {
        name: match measure {
            Measure::Leader => "differences-leader",
            Measure::Length => "differences-length",
            Measure::Ties => "differences-ties",
            _ => "differences-wins",
        },
        topic: &format!("the change in {}", measure.noun()),
        claims,
        axes: [
            "Rules",
            &format!("{}: change in {}", measure.heading(), differences::unit(measure)),
        ],
    };
    let mut chart =
        common::new_chart(finding, labels, Plot::Changes(Changes { unit: measure.unit(), rows }));
    chart.key = format!(" Zero is the game with {}.", naming::settings_of(finding, &[*baseline]));
    chart.key +=
        if finding.confidence().is_some() { " A range that leaves out zero is blue." } else { "" };
    chart.key += &omission.unwrap_or_default();
    Some(chart)
}
