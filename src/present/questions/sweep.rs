//! The summary or the course of several combinations of rules.

use super::across;
use crate::present::findings::cases::Cases;
use crate::present::findings::measure::Measure;
use crate::present::findings::pattern::Pattern;
use crate::present::findings::sweep::{Part, Sweep};
use crate::present::words::sentence::{Sentence, first_short, say};
use crate::present::words::wording::{self, Wording};
use crate::present::words::{left_out, naming};

pub fn wording(cases: &Cases<'_>, Sweep { measure, main, second_line }: &Sweep<'_>) -> Wording {
    let measure = *measure;
    let pattern = |part| first_short(describe_pattern(cases, part, measure));
    let verdicts = |part: &Part<'_>| {
        let ways =
            across::describe_verdicts(&part.cases, part.verdicts.as_ref()?, cases.threshold());
        first_short(keep_to_part(cases, part, ways))
    };
    let cut_short = match main.pattern {
        Pattern::NotShown => left_out::cut_short_with_advice(cases),
        _ => left_out::cut_short(cases),
    };
    let endless = left_out::endless(cases);
    let second_pattern = second_line.as_ref().and_then(pattern);
    let second_verdicts = second_line.as_ref().and_then(verdicts);
    let (answer, details) = if measure == Measure::Leader {
        ([pattern(main), verdicts(main), cut_short], [second_pattern, second_verdicts, endless])
    } else {
        let beside_the_point = verdicts(main).filter(|_| second_line.is_none());
        ([pattern(main), cut_short, endless], [second_pattern, beside_the_point, None])
    };
    let question = say!("how does {} change {}", naming::topic(cases), measure.noun());
    Wording::new(cases, question, answer, details).with_notes([
        main.verdicts.as_ref().map(|_| wording::define_leader(cases)),
        (measure == Measure::Comebacks).then(|| wording::define_ahead(cases)),
        wording::define_length(cases),
    ])
}

/// Words what one part of a sweep shows, from the fullest way to the shortest.
pub fn describe_pattern(all: &Cases<'_>, part: &Part<'_>, measure: Measure) -> Vec<Sentence> {
    keep_to_part(all, part, across::describe_pattern(&part.cases, measure, &part.pattern))
}

/// Opens each sentence with the name of its line, unless the part is the whole sweep.
fn keep_to_part(all: &Cases<'_>, part: &Part<'_>, ways: Vec<Sentence>) -> Vec<Sentence> {
    let Some(axis) = all.axis().filter(|_| part.cases.len() < all.len()) else { return ways };
    let opening = format!("with {}, ", naming::name_line(all, &part.cases, axis));
    ways.into_iter().map(|way| way.after(&opening)).collect()
}
