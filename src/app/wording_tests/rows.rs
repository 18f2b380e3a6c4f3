//! A figure must be that of the row which its sentence names. In "95.70% with 4 coins a side" it is
//! checked against the row for 4 coins, and against no other.

use super::figures::{Shown, numbers};
use super::runs::run_of;
use crate::games::TableName;
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::measure::Measure;
use crate::present::words::naming;
use crate::run::{Run, tables};
use crate::table::{Row, outcomes_in};

/// Stands in a sentence where the name of some rows stood.
const NAME: char = '§';

/// The places of some rows in the summary.
type Places = Vec<usize>;

/// The summary of a sweep, and every name that a sentence may give to some of its rows.
pub struct NamedRows {
    summary: Vec<Row>,
    comebacks: Vec<Option<f64>>,
    /// The names within the whole sweep, and then within each line, after the name of that scope.
    scopes: Vec<(String, Vec<(String, Places)>)>,
}

impl NamedRows {
    pub fn new(run: &Run) -> Self {
        let all = Cases::of(Case::all_of(run)).unwrap();
        let mut scopes = vec![(String::new(), names_within(&all, &all))];
        for (axis, line) in all
            .axis()
            .iter()
            .flat_map(|axis| all.lines(axis).into_iter().map(move |line| (axis, line)))
        {
            let opening = format!("With {}, ", naming::name_line(&all, &line, axis));
            scopes.push((opening, names_within(&all, &line)));
        }
        let comebacks = all.iter().map(|case| Some(Measure::Comebacks.estimate(case)?.value));
        let summary = tables::make(run, TableName::Summary).unwrap().rows().collect();
        Self { summary, comebacks: comebacks.collect(), scopes }
    }

    /// Returns the first figure of a sentence that the rows which it is given to do not have.
    pub fn misplaced(&self, sentence: &str) -> Option<String> {
        let (text, named) = self.mark_names(sentence);
        if let Some((counted, _)) = text.split_once(" cut short at") {
            let total = |column| -> f64 {
                named[0].iter().filter_map(|&place| self.summary[place].cell(column).as_f64()).sum()
            };
            let is_total =
                |number: &Shown| number.is(total("unfinished")) || number.is(total("games"));
            let is_right = !counted.contains(NAME) || numbers(counted).iter().all(is_total);
            return (!is_right).then(|| counted.to_owned());
        }
        // A figure that is said of all the rows must be that of each.
        let (text, named) =
            match sentence.rsplit_once(" with ").filter(|_| sentence.ends_with(" alike")) {
                Some((said, _)) if !said.starts_with("With ") => {
                    (format!("{said} {NAME}"), vec![Vec::from_iter(0..self.summary.len())])
                }
                Some(_) => return None,
                None => (text, named),
            };
        let text = text.replace(" of the time", "");
        let words = Vec::from_iter(text.split(' ').filter(|word| !word.starts_with("rounds")));
        let is_figure = |word: &str| word.starts_with(|mark: char| mark.is_ascii_digit());
        let figures = (0..words.len()).filter(|&at| is_figure(words[at]) && is_quoted(&words, at));
        for at in figures {
            let names_before = words[..at].iter().filter(|word| word.contains(NAME)).count();
            let places = match words.get(at + 1) {
                Some(next) if next.contains(NAME) => &named[names_before],
                _ if names_before == 1 => &named[0],
                _ => continue,
            };
            let shown = numbers(words[at]).remove(0);
            let has_it = |&place: &usize| {
                self.figure(&text, place).is_some_and(|figure| {
                    shown.is(figure) || words[at - 1] == "about" && shown.is_roughly(figure)
                })
            };
            if !places.iter().all(has_it) {
                return Some(words[at].to_owned());
            }
        }
        None
    }

    /// Puts [`NAME`] for each name in a sentence, and returns the rows that they stood for.
    fn mark_names(&self, sentence: &str) -> (String, Vec<Places>) {
        let names_a_line = |(opening, _): &&(String, _)| {
            let of_all = ["never end", "are ties", "cut short"];
            let is_of_line = !of_all.iter().any(|words| sentence.contains(words));
            is_of_line && sentence.starts_with(opening.as_str())
        };
        let (opening, names) =
            self.scopes[1..].iter().find(names_a_line).unwrap_or(&self.scopes[0]);
        let mut rest =
            sentence[opening.len()..].replacen("With ", "with ", 1).replace("up to ", "with ");
        let mut text = String::new();
        let mut named = Vec::new();
        while let Some((before, after)) = rest.split_once("with ") {
            let is_there = |(name, _): &&(String, Places)| {
                after
                    .strip_prefix(name.as_str())
                    .is_some_and(|next| !next.starts_with(|mark: char| mark.is_alphanumeric()))
            };
            let found = names.iter().filter(is_there).max_by_key(|(name, _)| name.len());
            let found = found.filter(|(name, _)| !after[name.len()..].starts_with(" of the "));
            text += before;
            text += &found.map_or("with ".into(), |_| NAME.to_string());
            named.extend(found.map(|(_, places)| places.clone()));
            rest = after[found.map_or(0, |(name, _)| name.len())..].to_owned();
        }
        (text + &rest, named)
    }

    /// One row's figure in the column that a sentence is about.
    fn figure(&self, sentence: &str, place: usize) -> Option<f64> {
        let row = &self.summary[place];
        let percent = |column| Some(100.0 * row.cell(column).as_f64()?);
        match sentence.to_lowercase() {
            text if text.contains("the player") => percent("leader_win_rate"),
            text if text.contains("player 1 wins") => percent("p1_win_rate"),
            text if text.contains("are tie") => percent("tie_rate"),
            text if text.contains("average") || text.contains("longest") => {
                row.cell("mean_rounds").as_f64()
            }
            text if text.contains("from behind") => Some(100.0 * self.comebacks[place]?),
            text if text.contains("never end") => {
                Some(percent("endless")? / outcomes_in(row).games() as f64)
            }
            text => panic!("no column is known for: {text}"),
        }
    }
}

/// Whether a number is a row's figure, and not a player, an end of a range, the threshold or a count.
fn is_quoted(words: &[&str], at: usize) -> bool {
    let before = at.checked_sub(1).map_or("", |before| words[before]);
    let is_about_claim = words.contains(&"always”");
    let is_count = ["Player", "with", "all", "the", "within"].contains(&before);
    !is_about_claim && !is_count && !words[at].contains(')')
}

/// The names of each case of `scope`, and of the groups of them that a sentence may speak of.
fn names_within(all: &Cases<'_>, scope: &Cases<'_>) -> Vec<(String, Places)> {
    let place_of =
        |case: &Case<'_>| all.iter().position(|other| other.rules == case.rules).unwrap();
    let mut names = Vec::new();
    for case in scope.iter() {
        let recalled = naming::settings_of(&scope.once_compared(), case);
        let own = [naming::settings_of(scope, case), naming::name_again(scope, case), recalled];
        names.extend(own.map(|name| (name, vec![place_of(case)])));
    }
    let those =
        |is_in: &dyn Fn(&Case<'_>) -> bool| Vec::from_iter(scope.iter().copied().filter(is_in));
    let mut groups = vec![those(&|case| case.has_cut_games())];
    groups.extend(
        [Measure::Endless, Measure::Ties].map(|measure| those(&|case| measure.occurs_in(case))),
    );
    for measure in [Measure::Leader, Measure::Player1, Measure::Length, Measure::Comebacks] {
        let alike =
            |one: &Case<'_>| those(&|other| measure.estimate(other) == measure.estimate(one));
        groups.extend(scope.iter().map(alike));
    }
    for group in groups.iter().filter(|group| !group.is_empty()) {
        names.extend(
            naming::name_cases(scope, group)
                .map(|name| (name, group.iter().map(place_of).collect())),
        );
    }
    names.retain(|(name, _)| !name.is_empty());
    names
}

#[test]
fn a_sentence_that_gives_one_rows_figure_to_another_is_caught() {
    let rows = NamedRows::new(&run_of("coin enumerate --coins 4-6 --max-rounds 14"));
    for (sentence, is_right) in [
        (
            "The player with more heads wins 95.70% of the time with 4 coins a side, but 90.16% with 5",
            true,
        ),
        (
            "The player with more heads wins 90.16% of the time with 4 coins a side, but 95.70% with 5",
            false,
        ),
        ("Games average 4.03 rounds with 5 coins a side, but 3.19 with 4", true),
        ("Games average 4.03 rounds with 4 coins a side, but 3.19 with 5", false),
        ("Games average 4.03 rounds with 4 to 6 coins a side alike", false),
        ("Player 1 wins most often with 5 coins a side: 46.29% of the time", true),
        ("Player 1 wins most often with 4 coins a side: 46.29% of the time", false),
        ("With 6 coins a side, at least 0.29% of games never end", true),
        ("With 5 coins a side, at least 0.29% of games never end", false),
        ("With 6 coins a side, all 4,096 games were cut short at the limit", true),
        ("With 5 coins a side, all 4,096 games were cut short at the limit", false),
    ] {
        assert_eq!(rows.misplaced(sentence).is_none(), is_right, "{sentence}");
    }
}
