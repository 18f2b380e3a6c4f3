//! How one figure goes across several settings, in words.
//!
//! A conclusion comes in several ways, from the fullest to the shortest. An answer and a chart's title
//! each take the first that they have room for.

use crate::base::words::{format_count, join_with};
use crate::engine::stats::Verdict;
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::measure::Measure;
use crate::present::findings::tendency::{Gap, Tendency, Verdicts};
use crate::present::words::left_out::within_limit;
use crate::present::words::naming;
use crate::present::words::phrases::Phrases;
use crate::present::words::sentence::{Sentence, first_short, say};
use crate::present::words::spelling::Spelled;
use crate::present::words::wording::name_threshold;

/// The settings that a conclusion is about, each known by its place.
pub trait Settings {
    fn count(&self) -> usize;

    /// The games that the figures come from.
    fn cases(&self) -> &[Case<'_>];

    /// What varies, as the subject of a sentence.
    fn topic(&self) -> &'static str;

    /// One setting, as it reads after "with".
    fn name(&self, place: usize) -> String;

    /// The same, after another has been named.
    fn name_again(&self, place: usize) -> String;

    /// Just these settings, if they have a short name.
    fn name_all(&self, places: &[usize]) -> Option<String>;

    /// All the settings together.
    fn name_every(&self) -> String;

    fn figure(&self, measure: Measure, place: usize) -> Spelled;

    /// Whether the figure is only a floor, since games were cut short.
    fn is_floor(&self, place: usize) -> bool;
}

impl Settings for Cases<'_> {
    fn count(&self) -> usize {
        self.len()
    }

    fn cases(&self) -> &[Case<'_>] {
        self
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

    fn name_every(&self) -> String {
        match Vec::from_iter(self.variation.varied())[..] {
            [only] => format!("{} alike", only.in_words()),
            _ => "each of these sets of rules".into(),
        }
    }

    fn figure(&self, measure: Measure, place: usize) -> Spelled {
        measure.spelled(&self[place])
    }

    fn is_floor(&self, place: usize) -> bool {
        Case::has_cut_games(&self[place])
    }
}

pub fn describe_tendency(
    settings: &dyn Settings,
    measure: Measure,
    tendency: &Tendency,
) -> Vec<Sentence> {
    let Phrases { clause, degrees: [more, less, most], before, unit, how, .. } =
        Phrases::of(measure, settings.cases());
    let topic = settings.topic();
    let at_least = |place| if settings.is_floor(place) { "at least " } else { "" };
    let apart = |pair: [usize; 2]| {
        let both = Spelled::alike(pair.map(|place| settings.figure(measure, place)), &[[0, 1]]);
        [0, 1].map(|side| both[side].figure.clone())
    };
    let mut ways = Vec::new();
    match *tendency {
        Tendency::Equal => {
            ways = describe_equal(settings, measure, &format!("with {}", settings.name_every()));
        }
        Tendency::Trend { start, is_rising } => {
            let last = settings.count() - 1;
            if !(start..=last).any(|place| settings.is_floor(place)) {
                let [from, to] = apart([start, last]);
                let up_to = if start == 0 { "with" } else { "up to" };
                let verb = if is_rising { "rises" } else { "falls" };
                let [first, last] = [settings.name(start), settings.name_again(last)];
                ways.push(say!(
                    "{before} {from}{unit} {up_to} {first}, and that {verb} at every step, to {to} with {last}"
                ));
            }
            ways.push(say!("{clause} {} as {topic} goes up", if is_rising { more } else { less }));
        }
        Tendency::Highest { ref top, gap } => {
            if let Some(name) = settings.name_all(top) {
                let best = say!("{clause} {most} with {name}");
                let figure = settings.figure(measure, top[0]).figure;
                let quote = format!(": {}{figure}{unit}", at_least(top[0]));
                ways.extend([best.clone().followed_by(&quote), best]);
            }
            ways.extend(describe_tendency(settings, measure, &Tendency::Gap(gap)));
        }
        Tendency::Gap(Gap { higher, lower }) => {
            // They are named in the order of the table, so that "the first" can only mean one.
            let pair = [higher.min(lower), higher.max(lower)];
            let [first, second] = [settings.name(pair[0]), settings.name_again(pair[1])];
            let [one, other] = apart(pair);
            // A floor would overstate the gap, and rough figures that are alike would seem to deny it.
            if !settings.is_floor(lower) && one != other {
                let [one, other] =
                    [at_least(pair[0]).to_owned() + &one, at_least(pair[1]).to_owned() + &other];
                ways.push(say!("{before} {one}{unit} with {first}, but {other} with {second}"));
            }
            let degree = if higher < lower { more } else { less };
            ways.push(say!("{clause} {degree} with {first} than with {second}"));
            ways.push(say!("{topic} changes {how}"));
        }
        Tendency::NotShown => ways = describe_not_shown(settings.cases(), &[measure]),
    }
    ways
}

/// Picks the sentence that opens an answer. Of just two settings it names both, however long that takes.
pub fn choose_opening(settings: &dyn Settings, ways: Vec<Sentence>) -> Option<Sentence> {
    if settings.count() == 2 { ways.into_iter().next() } else { first_short(ways) }
}

/// Gives a figure that is the same with every setting. `everywhere` says so.
pub fn describe_equal(
    settings: &dyn Settings,
    measure: Measure,
    everywhere: &str,
) -> Vec<Sentence> {
    let Phrases { before, unit, how, .. } = Phrases::of(measure, settings.cases());
    let figure = settings.figure(measure, 0).figure;
    let within = within_limit(settings.cases());
    let is_known = figure != Spelled::missing().figure;
    let quoted = is_known.then(|| say!("{before} {figure}{unit}{within} {everywhere}"));
    quoted.into_iter().chain([say!("{how} does not change here")]).collect()
}

/// The one way of saying that the games do not tell.
pub fn describe_not_shown(cases: &[Case<'_>], measures: &[Measure]) -> Vec<Sentence> {
    let each = measures.iter().map(|&measure| Phrases::of(measure, cases).how);
    let named = [join_with(each, "or"), "the figures".into()];
    named.map(|what| say!("these games show no clear change in {what}")).into()
}

/// Says with which settings the leader almost always wins.
pub fn describe_verdicts(settings: &dyn Settings, verdicts: &Verdicts, threshold: f64) -> Sentence {
    let count = |count: usize, [one, several]: [&str; 2]| {
        format!("{} {}", format_count(count as u64), if count == 1 { one } else { several })
    };
    let reach = ["reaches it", "reach it"];
    let [all, none] = if settings.count() == 2 { ["both", "neither"] } else { ["all", "none"] };
    let outcome = match *verdicts {
        Verdicts::All(Verdict::Holds) => format!("{all} of these reach it"),
        Verdicts::All(Verdict::Fails) => format!("{none} of these reaches it"),
        Verdicts::All(Verdict::Undecided) => "these games do not tell if it is reached".into(),
        Verdicts::OnlyAt(ref places) => match settings.name_all(places) {
            Some(name) => format!("here that is reached only with {name}"),
            None => format!(
                "of the {} tried, {}",
                format_count(settings.count() as u64),
                count(places.len(), reach)
            ),
        },
        Verdicts::Mixed { holding, failing, undecided } => {
            let counts = [
                (holding, reach),
                (failing, ["falls short", "fall short"]),
                (undecided, ["is undecided", "are undecided"]),
            ];
            let occurring = counts.into_iter().filter(|&(some, _)| some > 0);
            let clauses = occurring.map(|(some, verb)| count(some, verb));
            format!("taking these one by one, {}", join_with(clauses, "and"))
        }
    };
    name_threshold(threshold).followed_by(&format!(", and {outcome}"))
}
