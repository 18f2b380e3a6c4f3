//! Words the summary or the course of several combinations of rules.

use super::across;
use crate::present::findings::cases::Cases;
use crate::present::findings::measure::Measure;
use crate::present::findings::sweep::{Sweep, SweepPart};
use crate::present::findings::tendency::Tendency;
use crate::present::words::phrases::Phrases;
use crate::present::words::sentence::{Sentence, say};
use crate::present::words::wording::{self, Wording};
use crate::present::words::{left_out, naming};

pub fn wording(cases: &Cases<'_>, found: &Sweep<'_>) -> Wording {
    let measure = found.measure;
    let tendencies = found
        .parts()
        .map(|part| across::choose_opening(cases, describe_tendency(cases, part, measure)));
    let is_gap = matches!(found.main.tendency, Tendency::Gap(_));
    let later = &if is_gap { cases.once_compared() } else { cases.clone() };
    let verdicts = found.verdicts.as_ref();
    let verdicts =
        verdicts.map(|verdicts| across::describe_verdicts(later, verdicts, cases.threshold()));
    let cut_short =
        left_out::cut_short_with_advice(later, found.main.tendency == Tendency::NotShown);
    let ties =
        left_out::without_winner(later, Measure::Ties).filter(|_| measure == Measure::Player1);
    let endless = left_out::without_winner(later, Measure::Endless);
    let answer = tendencies.chain([verdicts, cut_short, endless, ties]);
    let across = match cases.variation.varied().count() {
        1 => format!("as {} changes", naming::topic(cases)),
        _ => "as the rules change".into(),
    };
    let question = say!("{} {across}", Phrases::of(measure, cases).question);
    Wording::new(cases, question, answer, []).with_notes([
        (measure == Measure::Leader).then(|| wording::define_leader(cases)),
        (measure == Measure::Comebacks).then(|| wording::define_ahead(cases)),
        wording::define_length(cases),
    ])
}

/// Words what one part of a sweep shows, from the fullest way to the shortest. A line is named.
pub fn describe_tendency(all: &Cases<'_>, part: &SweepPart<'_>, measure: Measure) -> Vec<Sentence> {
    let ways = across::describe_tendency(&part.cases, measure, &part.tendency);
    let Some(axis) = all.axis().filter(|_| part.cases.len() < all.len()) else { return ways };
    let opening = format!("with {}, ", naming::name_line(all, &part.cases, axis));
    ways.into_iter().map(|way| way.after(&opening)).collect()
}
