//! How one figure goes across several settings, in words.
//!
//! A conclusion comes in several ways, from the fullest to the shortest. An answer and a chart's title
//! each take the first that they have room for.

use crate::base::words::{count_with_noun, format_count, format_level, join_with};
use crate::engine::stats::Verdict;
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::measure::Measure;
use crate::present::findings::pattern::{Gap, Pattern, Verdicts};
use crate::present::words::naming::{self, count_settings};
use crate::present::words::sentence::{Sentence, say};
use crate::present::words::wording::name_threshold;

/// The settings that a conclusion is about, each known by its place.
pub trait Settings {
    fn count(&self) -> usize;

    /// What varies, as the subject of a sentence.
    fn topic(&self) -> &'static str;

    /// One setting, as it reads after "with".
    fn name(&self, place: usize) -> String;

    /// The same, after another has been named.
    fn name_again(&self, place: usize) -> String;

    /// Just these settings, if they have a short name.
    fn name_all(&self, places: &[usize]) -> Option<String>;

    fn figure(&self, measure: Measure, place: usize) -> String;

    /// Whether the figure is only a floor, since games were cut short.
    fn is_floor(&self, place: usize) -> bool;
}

impl Settings for Cases<'_> {
    fn count(&self) -> usize {
        self.len()
    }

    fn topic(&self) -> &'static str {
        naming::topic(self)
    }

    fn name(&self, place: usize) -> String {
        naming::settings_of(self, &self[place])
    }

    fn name_again(&self, place: usize) -> String {
        naming::name_again(self, &self[place])
    }

    fn name_all(&self, places: &[usize]) -> Option<String> {
        naming::name_cases(self, &self.at(places))
    }

    fn figure(&self, measure: Measure, place: usize) -> String {
        measure.figure(&self[place])
    }

    fn is_floor(&self, place: usize) -> bool {
        Case::has_cut_games(&self[place])
    }
}

pub fn describe_pattern(
    settings: &dyn Settings,
    measure: Measure,
    pattern: &Pattern,
) -> Vec<Sentence> {
    match *pattern {
        Pattern::Equal => vec![describe_equal(settings, &[measure])],
        Pattern::Trend { start, is_rising } => describe_trend(settings, measure, start, is_rising),
        Pattern::Highest { ref top, gap } => {
            let highest = settings
                .name_all(top)
                .map(|name| describe_highest(settings, measure, top[0], &name));
            highest.into_iter().flatten().chain(describe_gap(settings, measure, gap)).collect()
        }
        Pattern::Gap(gap) => describe_gap(settings, measure, gap),
        Pattern::NotShown => vec![describe_not_shown(&[measure])],
    }
}

fn list(measures: &[Measure], conjunction: &str) -> String {
    join_with(measures.iter().map(|measure| measure.noun().to_owned()), conjunction)
}

/// The one way of saying that the games do not tell.
pub fn describe_not_shown(measures: &[Measure]) -> Sentence {
    say!("no difference is shown in {}", list(measures, "or"))
}

pub fn describe_equal(settings: &dyn Settings, measures: &[Measure]) -> Sentence {
    let verb = if measures.len() == 1 { "is" } else { "are" };
    let all = count_settings(settings.count(), settings.count());
    say!("{} {verb} the same with {all}", list(measures, "and"))
}

/// A figure with its unit, as one that is shown to be high may be quoted.
fn quote_high(settings: &dyn Settings, measure: Measure, place: usize) -> String {
    let at_least = if settings.is_floor(place) { "at least " } else { "" };
    format!("{at_least}{}{}", settings.figure(measure, place), measure.unit_words())
}

pub fn describe_gap(
    settings: &dyn Settings,
    measure: Measure,
    Gap { higher, lower }: Gap,
) -> Vec<Sentence> {
    let noun = measure.noun();
    let high = settings.name(higher);
    let low = settings.name_again(lower);
    let high_figure = quote_high(settings, measure, higher);
    let low_figure = settings.figure(measure, lower);
    // A floor would overstate the gap, and figures that are rounded alike would seem to deny it.
    let can_quote = !settings.is_floor(lower) && low_figure != settings.figure(measure, higher);
    let topic = settings.topic();
    let ways = [
        can_quote.then(|| {
            say!("{noun} is higher with {high} than with {low}: {high_figure} against {low_figure}")
        }),
        Some(say!("{noun} is higher with {high} than with {low}")),
        can_quote.then(|| say!("{noun} depends on {topic}: {high_figure} against {low_figure}")),
        Some(say!("{noun} depends on {topic}")),
    ];
    ways.into_iter().flatten().collect()
}

fn describe_highest(
    settings: &dyn Settings,
    measure: Measure,
    place: usize,
    name: &str,
) -> [Sentence; 2] {
    let noun = measure.noun();
    let figure = quote_high(settings, measure, place);
    [
        say!("{noun} is higher with {name} than with any other setting tried: {figure}"),
        say!("{noun} is highest with {name}"),
    ]
}

fn describe_trend(
    settings: &dyn Settings,
    measure: Measure,
    start: usize,
    is_rising: bool,
) -> Vec<Sentence> {
    let noun = measure.noun();
    let verb = if is_rising { "rises" } else { "falls" };
    let last = settings.count() - 1;
    let unit = measure.unit_words();
    let figure = |place| settings.figure(measure, place);
    let again = |place| format!("{} with {}", figure(place), settings.name_again(place));
    let [from, to] = [start, last].map(figure);
    let middle = again(usize::midpoint(start, last));
    let topic = settings.topic();
    let first_name = settings.name(start);
    let last_name = settings.name_again(last);

    let mut ways = Vec::new();
    if !(start..=last).any(|place| settings.is_floor(place)) {
        ways.push(if start == 0 {
            say!("{noun} {verb} at every step: {from}{unit} with {first_name}, {middle} and {to} with {last_name}")
        } else {
            say!("{noun} is {from}{unit} up to {first_name}, and then {verb} at every step, to {to} with {last_name}")
        });
        ways.push(say!("{noun} {verb} from {from} to {to}{unit} as {topic} goes up"));
    }
    ways.push(say!("{noun} {verb} as {topic} goes up"));
    ways
}

/// Says with which settings the leader almost always wins.
pub fn describe_verdicts(
    settings: &dyn Settings,
    verdicts: &Verdicts,
    threshold: f64,
) -> Vec<Sentence> {
    let bar = name_threshold(threshold);
    let all = count_settings(settings.count(), settings.count());
    match *verdicts {
        Verdicts::All(Verdict::Holds) => vec![say!("the leader reaches {bar} with {all}")],
        Verdicts::All(Verdict::Fails) => vec![say!("the leader falls short of {bar} with {all}")],
        Verdicts::All(Verdict::Undecided) => {
            vec![say!("with {all}, it is undecided whether the leader reaches {bar}")]
        }
        Verdicts::OnlyAt(ref places) => {
            let named = settings.name_all(places);
            let named = named.map(|name| {
                say!("the leader reaches {bar} with {name}, and with no other setting tried")
            });
            let some = count_settings(places.len(), settings.count());
            named.into_iter().chain([say!("the leader reaches {bar} with {some}")]).collect()
        }
        Verdicts::Mixed { holding, failing, undecided } => {
            let counts =
                [("passes", holding), ("falls short", failing), ("is undecided", undecided)];
            let occurring = counts.into_iter().filter(|&(_, count)| count > 0);
            let clauses = occurring.enumerate().map(|(place, (verb, count))| match place {
                0 => format!("{verb} with {}", count_with_noun(count as u64, "setting")),
                _ => format!("{verb} with {}", format_count(count as u64)),
            });
            let counted = join_with(clauses, "and");
            vec![
                say!("judged one by one against {bar}, the leader {counted}"),
                say!("judged one by one against {}, the leader {counted}", format_level(threshold)),
            ]
        }
    }
}
