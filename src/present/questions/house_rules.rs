//! Whether a house rule of Coin War saves the claim, and at what price.

use crate::base::order::Order;
use crate::base::words::join_with;
use crate::present::findings::cases::Cases;
use crate::present::findings::house_rules::HouseRules;
use crate::present::findings::measure::Measure;
use crate::present::words::sentence::{Sentence, say};
use crate::present::words::wording::{self, Wording, name_threshold};
use crate::present::words::{left_out, naming};

pub fn wording(cases: &Cases<'_>, found: &HouseRules<'_>) -> Wording {
    let [wins, length, ties] =
        [Measure::Leader, Measure::Length, Measure::Ties].map(|measure| quote_span(found, measure));
    let usual_length = Measure::Length.figure(&found.usual);
    let answer = [
        say!("yes, by making the game short"),
        say!("with {}, the leader wins {wins}", naming::name_or_count(cases, &found.saving)),
        say!(
            "but games then average {length} rounds, against the usual {usual_length}, and {ties} are ties"
        ),
    ];
    let others = say!(
        "with every other setting tried, the leader falls short of {}",
        name_threshold(cases.threshold())
    );
    let details = [left_out::cut_short(cases), Some(others)];
    Wording::new(cases, say!("can a house rule save the claim"), answer.map(Some), details)
        .with_notes([Some(wording::define_leader(cases))])
}

pub fn describe_saving(cases: &Cases<'_>, found: &HouseRules<'_>) -> Sentence {
    say!("the claim holds with {}", naming::name_or_count(cases, &found.saving))
}

/// The least and the greatest figure under the rules that save the claim, or one if they read alike.
fn quote_span(found: &HouseRules<'_>, measure: Measure) -> String {
    let mut cases = found.saving.clone();
    let value = |case: &_| measure.estimate(case).map_or(0.0, |estimate| estimate.value);
    cases.order_by(|one, other| value(one).total_cmp(&value(other)));
    let mut ends = Vec::from_iter(
        cases.first().into_iter().chain(cases.last()).map(|case| measure.figure(case)),
    );
    ends.dedup();
    join_with(ends, "to")
}
