//! Words what becomes of Coin War with unfair coins.

use super::across::{self, Settings};
use crate::base::words::{format_level, format_percent, join_with};
use crate::engine::stats::Estimate;
use crate::games::coin::Bias;
use crate::games::tables::differences::Compared;
use crate::present::findings::bias::Biases;
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::measure::Measure;
use crate::present::findings::tendency::Tendency;
use crate::present::small_tables::{self, SmallColumn};
use crate::present::words::left_out::{self, within_limit};
use crate::present::words::phrases::Phrases;
use crate::present::words::sentence::{Sentence, first_short, say};
use crate::present::words::spelling::Spelled;
use crate::present::words::wording::{self, Wording};
use crate::table::text::SmallTable;

/// More chances than this are counted, and not named.
const MOST_NAMED: usize = 4;

impl Settings for Biases<'_> {
    fn count(&self) -> usize {
        self.rows.len()
    }

    fn cases(&self) -> &[Case<'_>] {
        std::slice::from_ref(&self.case)
    }

    fn topic(&self) -> &'static str {
        "the chance of heads"
    }

    fn name(&self, place: usize) -> String {
        format!("a chance of heads of {}", format_level(self.rows[place].heads_chance))
    }

    fn name_again(&self, place: usize) -> String {
        format!("a chance of {}", format_level(self.rows[place].heads_chance))
    }

    fn name_all(&self, places: &[usize]) -> Option<String> {
        let chances = places.iter().map(|&place| format_level(self.rows[place].heads_chance));
        (places.len() <= MOST_NAMED)
            .then(|| format!("a chance of heads of {}", join_with(chances, "or")))
    }

    fn name_every(&self) -> String {
        "each of these chances of heads".into()
    }

    fn figure(&self, _: Measure, place: usize) -> Spelled {
        spell(self, self.rate, &self.rows[place])
    }

    fn is_floor(&self, _: usize) -> bool {
        self.case.has_cut_games()
    }
}

fn spell(found: &Biases<'_>, compared: Compared, bias: &Bias) -> Spelled {
    let measure = Measure::from(compared);
    let bar = (measure == Measure::Leader).then_some(found.case.figures.claim.threshold);
    let spell = |figure| Spelled::beside(Estimate::exact(figure), measure.unit(), bar);
    found.figure(compared, bias).map_or_else(Spelled::missing, spell)
}

/// Words how the rate goes with the chance of heads, from the fullest way to the shortest.
pub fn describe_tendency(found: &Biases<'_>) -> Vec<Sentence> {
    across::describe_tendency(found, found.rate.into(), &found.tendency)
}

pub fn wording(cases: &Cases<'_>, found: &Biases<'_>) -> Wording {
    let measure = Measure::from(found.rate);
    let verdicts = found.verdicts.as_ref();
    let verdicts =
        verdicts.map(|verdicts| across::describe_verdicts(found, verdicts, cases.threshold()));
    let cut_short = left_out::cut_short_with_advice(cases, found.tendency == Tendency::NotShown);
    let cut_short = cut_short.map(|said| said.after("with fair coins, "));
    let Phrases { before, unit, .. } = Phrases::of(measure, cases);
    let fair = measure.estimate(&found.case).map(|_| {
        say!(
            "with fair coins, {before} {}{unit}{}",
            measure.figure(&found.case),
            within_limit(cases)
        )
    });
    let answer = [first_short(describe_tendency(found)), verdicts, cut_short, fair];
    let [least, most] =
        [0, found.count() - 1].map(|place| format_level(found.rows[place].heads_chance));
    Wording::new(cases, say!("what if the coins are unfair"), answer, []).with_notes([
        Some(say!("every tossed coin has the same chance of heads, from {least} to {most}")),
        Some(wording::define_leader(cases)),
        wording::define_length(cases),
    ])
}

pub fn small_table(found: &Biases<'_>) -> SmallTable {
    let rows = || found.rows.iter();
    let mut all =
        [Compared::LeaderWinRate, Compared::P1WinRate, Compared::TieRate, Compared::MeanRounds];
    all.sort_by_cached_key(|&other| other != found.rate);
    let mut columns = vec![SmallColumn::new(
        "Chance of heads",
        rows().map(|bias| format_level(bias.heads_chance)),
    )];
    for compared in all {
        let cells = rows().map(|bias| spell(found, compared, bias));
        columns.push(SmallColumn::of_figures(Measure::from(compared).heading(), cells));
    }
    if found.case.has_cut_games() {
        let shares = rows().map(|bias| format_percent(bias.cut_short_rate.min(1.0), 2));
        columns.push(SmallColumn::new(Measure::CutShort.heading(), shares));
    }
    small_tables::from_columns(columns)
}
