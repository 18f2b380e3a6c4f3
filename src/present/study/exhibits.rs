//! The article's charts, each with its figures and the runs that give them.

use super::evidence::{Evidence, setting};
use super::facts::has_convergence;
use super::plan::{Planned, StudyRuns};
use crate::base::words::{count_with_noun, format_count};
use crate::engine::stats::{Counts, Estimate, ratio};
use crate::games::TableName;
use crate::present::charts::common::{Labels, new_chart};
use crate::present::charts::{self, ConvergenceChart};
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::measure::{Measure, share_of};
use crate::present::plot::{
    BLUE, Bar, Bars, Chart, GREY, Key, Lines, Marks, ORANGE, Plot, Point, Series,
};
use crate::present::small_tables::{self, Room, SmallColumn};
use crate::present::words::sentence::{Paragraph, Sentence};
use crate::present::words::spelling::{Spelled, Unit};
use crate::run::QUICK_EFFORT;
use crate::table::text::SmallTable;

/// The names of the charts that an article may have.
pub(crate) const CHART_NAMES: &str = "coin-positions coin-by-head-count coin-by-lead coin-leader-by-coins \
    coin-first-pass coin-leader-by-down dice-convergence dice-by-lead dice-wins-by-start cards-by-lead";

/// The dice's leads are drawn this far, by when they have levelled off.
const MOST_DOUBLES: i64 = 10;

const MORE_HEADS: &str = "More heads wins";

pub(crate) struct Exhibit {
    pub chart: Chart,
    pub tables: Vec<(&'static str, SmallTable)>,
    /// Each run that it rests on, the table that has its figures, and what that gives.
    pub sources: Vec<(Planned, TableName, &'static str)>,
}

pub(super) fn all_of(runs: &StudyRuns<'_>, evidence: &Evidence<'_>) -> Vec<Exhibit> {
    let mut all = vec![
        positions(&evidence.usual),
        head_counts(&evidence.usual),
        leads(&evidence.usual),
        sizes(evidence),
        first_pass(runs, evidence),
        house_rules(evidence),
        doubles(&evidence.dice),
        head_starts(&evidence.head_starts),
        aces(evidence),
    ];
    all.extend(convergence(&evidence.dice));
    all.sort_unstable_by_key(|exhibit| CHART_NAMES.find(&exhibit.chart.name));
    all
}

/// Makes a chart whose `rules` stand under its `title`.
fn chart(
    case: &Case<'_>,
    name: &str,
    [title, rules]: [&str; 2],
    axes: [&str; 2],
    plot: Plot,
) -> Chart {
    let labels = Labels { name, topic: title, claims: vec![Sentence::written(title)], axes };
    Chart {
        small_print: Paragraph(vec![Sentence::written(rules)]),
        ..new_chart(&Cases::one(*case), labels, plot)
    }
}

fn every_start(usual: &Case<'_>) -> String {
    format!("every start with {} coins a side, under the usual rules", setting(usual, "coins"))
}

fn settings(heading: &str, cases: &[Case<'_>], rule: &str) -> SmallColumn {
    SmallColumn::new(heading, cases.iter().map(|case| format_count(setting(case, rule))))
}

fn figures(heading: &str, cases: &[Case<'_>], measure: Measure) -> SmallColumn {
    SmallColumn::with_ranges(heading, cases.iter().map(|case| measure.spelled(case)))
}

/// The leader's win rate against one rule.
fn line(name: &str, colour: &str, cases: &[Case<'_>], rule: &str) -> Series {
    let point = |case: &Case<'_>| {
        Some(Point { x: setting(case, rule) as f64, y: Measure::Leader.estimate(case)? })
    };
    Series {
        key: Key::new(name, colour),
        marks: Marks::LineAndDots,
        points: cases.iter().filter_map(point).collect(),
    }
}

fn beside_threshold(series: Vec<Series>, case: &Case<'_>) -> Lines {
    Lines { threshold: Some(case.figures.claim.threshold), ..Lines::of_rates(series) }
}

/// A bar and a row for each group of games, as the player who has so many of something sees them.
fn outcomes(heading: &str, groups: &[(String, Counts)], case: &Case<'_>) -> (Plot, SmallTable) {
    let layers = [("You win", BLUE), ("Tie", GREY), ("You lose", ORANGE)];
    let parts = |counts: &Counts| [counts.p1_wins, counts.ties, counts.p2_wins];
    let bars = groups.iter().map(|(label, counts)| Bar {
        label: label.clone(),
        rates: parts(counts).into_iter().filter_map(|part| ratio(part, counts.games())).collect(),
        interval: case.figures.claim.interval(counts.p1_wins, counts.games()),
    });
    let plot = Bars::new(layers.map(|(name, colour)| Key::new(name, colour)), bars.collect());
    let shares = |layer: usize| {
        groups
            .iter()
            .map(move |(_, counts)| share_of(case.figures, parts(counts)[layer], counts.games()))
    };
    let mut columns = vec![
        SmallColumn::new(heading, groups.iter().map(|(label, _)| label.clone())),
        SmallColumn::new("Games", groups.iter().map(|(_, counts)| format_count(counts.games()))),
        SmallColumn::with_ranges(layers[0].0, shares(0)),
    ];
    let occurring =
        (1..3).filter(|&layer| groups.iter().any(|(_, counts)| parts(counts)[layer] > 0));
    columns.extend(occurring.map(|layer| SmallColumn::of_figures(layers[layer].0, shares(layer))));
    (Plot::Bars(plot), small_tables::from_columns(columns))
}

fn positions(usual: &Case<'_>) -> Exhibit {
    let grid = charts::positions(&Cases::one(*usual)).expect("the usual armies are small");
    let summary = usual.figures.summary();
    let level = summary.counts.games() - summary.with_leader;
    let table = small_tables::from_columns([
        SmallColumn::new(
            "Result",
            [MORE_HEADS, "More heads loses", "Neither has more"].map(str::to_owned),
        ),
        SmallColumn::new(
            "Starts",
            [summary.leader_wins, summary.leader_losses, level].map(format_count),
        ),
    ]);
    let texts = ["each square is one game", &every_start(usual)];
    Exhibit {
        chart: chart(usual, "positions", texts, [&grid.x_label, &grid.y_label], grid.plot),
        tables: vec![("How the starts end", table)],
        sources: vec![(Planned::CoinWar, TableName::Positions, "the result of every start")],
    }
}

fn head_counts(usual: &Case<'_>) -> Exhibit {
    let groups = usual.figures.tally.by_p1_holding().into_iter();
    let groups = Vec::from_iter(groups.map(|(heads, counts)| (heads.to_string(), counts)));
    let (plot, table) = outcomes("Your heads", &groups, usual);
    let texts = ["wins, ties and losses by the heads in your army", &every_start(usual)];
    Exhibit {
        chart: chart(usual, "by-head-count", texts, ["Your heads", "Share of games"], plot),
        tables: vec![("Results by your number of heads", table)],
        sources: vec![(
            Planned::CoinWar,
            TableName::ByHeadCount,
            "wins and ties by Player 1's heads",
        )],
    }
}

fn leads(usual: &Case<'_>) -> Exhibit {
    let groups = usual.figures.tally.for_leader().into_iter();
    let groups = Vec::from_iter(groups.map(|(lead, counts)| (lead.to_string(), counts)));
    let (plot, table) = outcomes("Your lead", &groups, usual);
    let texts = ["how often a lead in heads wins", &every_start(usual)];
    Exhibit {
        chart: chart(usual, "by-lead", texts, ["Your lead", "Share of games"], plot),
        tables: vec![("Results by your lead in heads", table)],
        sources: vec![(Planned::CoinWar, TableName::ByLead, "wins by Player 1's lead")],
    }
}

fn sizes(Evidence { usual, by_heads, large, .. }: &Evidence<'_>) -> Exhibit {
    let all = [&by_heads[..], large].concat();
    let lines = beside_threshold(vec![line("More heads", BLUE, &all, "coins")], usual);
    let plot = Plot::Lines(Lines { is_logarithmic: !large.is_empty(), ..lines });
    let rules = match large.first() {
        None => "every start, under the usual rules".to_owned(),
        Some(case) => format!(
            "the usual rules. Solid dots count every start, and hollow ones {} each",
            count_with_noun(case.counts().games(), "random game")
        ),
    };
    let table = small_tables::from_columns([
        settings("Coins a side", &all, "coins"),
        figures(MORE_HEADS, &all, Measure::Leader),
        SmallColumn::new("Never end", all.iter().map(|case| Measure::Endless.figure(case))),
    ]);
    let texts = ["how often the player with more heads wins", &rules];
    Exhibit {
        chart: chart(usual, "leader-by-coins", texts, ["Coins a side", "Share of games won"], plot),
        tables: vec![("Results by the size of the armies", table)],
        sources: vec![
            (Planned::CoinWarSizes, TableName::Summary, "the small armies, under both tie-breaks"),
            (Planned::CoinWarExact, TableName::Summary, "every size that was counted"),
            (Planned::CoinWarLarge, TableName::Summary, "the largest armies"),
        ],
    }
}

fn first_pass(runs: &StudyRuns<'_>, evidence: &Evidence<'_>) -> Exhibit {
    let largest = evidence.largest_with_both_leads();
    let (by_pass, by_heads) = (&evidence.by_first_pass[..largest], &evidence.by_heads[..largest]);
    let series =
        vec![line("First pass", ORANGE, by_pass, "coins"), line("Heads", BLUE, by_heads, "coins")];
    let plot = Plot::Lines(beside_threshold(series, &evidence.usual));
    let both = |first: SmallColumn, by_pass: &[Case<'_>], by_heads: &[Case<'_>]| {
        small_tables::from_columns([
            first,
            figures("First pass", by_pass, Measure::Leader),
            figures("Heads", by_heads, Measure::Leader),
        ])
    };
    let by_down = runs.cases(Planned::CoinWarFirstPassHouseRules);
    let unequal = runs.cases(Planned::CoinWarUnequal);
    let [own, other] = ["coins", "p2_coins"].map(|rule| setting(&unequal[0], rule));
    let armies = SmallColumn::new("Armies", [format!("{own} coins against {other}")]);
    let texts = [
        "how often each guide picks the winner",
        "every start in which the guide favours one player, under the usual rules",
    ];
    Exhibit {
        chart: chart(
            &evidence.usual,
            "first-pass",
            texts,
            ["Coins a side", "Share of games"],
            plot,
        ),
        tables: vec![
            (
                "Right picks by the size of the armies",
                both(settings("Coins a side", by_pass, "coins"), by_pass, by_heads),
            ),
            (
                "Right picks with other numbers of coins face down",
                both(settings("Face down", &by_down, "down"), &by_down, &evidence.by_down),
            ),
            ("Right picks with unequal armies", both(armies, &unequal[1..], &unequal[..1])),
        ],
        sources: vec![
            (Planned::CoinWar, TableName::ByArmy, "the wins of each army"),
            (
                Planned::CoinWar,
                TableName::Course,
                "how often the player who is ahead after each round wins",
            ),
            (Planned::CoinWarFirstPass, TableName::Summary, "the first pass for small armies"),
            (
                Planned::CoinWarExactFirstPass,
                TableName::Summary,
                "the first pass for every size that was counted",
            ),
            (
                Planned::CoinWarFirstPassHouseRules,
                TableName::Summary,
                "the first pass with other numbers of coins face down",
            ),
            (Planned::CoinWarUnequal, TableName::Summary, "both guides for unequal armies"),
        ],
    }
}

fn house_rules(Evidence { usual, by_down, by_down_and_prisoners, .. }: &Evidence<'_>) -> Exhibit {
    let series = vec![
        line("Our tie-break", BLUE, by_down, "down"),
        line("The other tie-break", ORANGE, by_down_and_prisoners, "down"),
    ];
    let table = |cases: &[Case<'_>]| {
        small_tables::from_columns([
            settings("Face down", cases, "down"),
            figures(MORE_HEADS, cases, Measure::Leader),
            figures("Ties, of all games", cases, Measure::Ties),
        ])
    };
    let rules = format!("every start with {} coins a side", setting(usual, "coins"));
    let texts = ["how often more heads wins when the rules are changed", &rules];
    let axes = ["Coins laid face down after a match", "Share of games won"];
    Exhibit {
        chart: chart(
            usual,
            "leader-by-down",
            texts,
            axes,
            Plot::Lines(beside_threshold(series, usual)),
        ),
        tables: vec![
            ("If more heads among the prisoners wins the tie-break", table(by_down)),
            ("If more prisoners wins the tie-break", table(by_down_and_prisoners)),
        ],
        sources: vec![(
            Planned::CoinWarHouseRules,
            TableName::Summary,
            "every number of coins face down, under both tie-breaks",
        )],
    }
}

fn convergence(dice: &Case<'_>) -> Option<Exhibit> {
    let cases = Cases::one(*dice);
    let drawn = has_convergence(dice)
        .then(|| ConvergenceChart::new(&cases, QUICK_EFFORT / 2.0))?
        .chart(&cases)?;
    let rules = "the usual rules. The line through each dot is the range that the true figure is likely to be in";
    let texts = ["the more games we play, the narrower the range", rules];
    let mut table = drawn.table;
    table.headings[1] = "More doubles wins".into();
    Some(Exhibit {
        chart: chart(dice, "convergence", texts, [&drawn.x_label, "More doubles wins"], drawn.plot),
        tables: vec![("The figure after so many games", table)],
        sources: vec![(
            Planned::DiceWars,
            TableName::Convergence,
            "the figure after more and more games",
        )],
    })
}

fn doubles(dice: &Case<'_>) -> Exhibit {
    let mut shares =
        dice.rules.game().solver().map(|solver| solver.lead_shares()).unwrap_or_default();
    shares.retain(|each| (0..=MOST_DOUBLES).contains(&each.lead));
    let points = Vec::from_iter(shares.iter().map(|each| Point {
        x: each.lead as f64,
        y: Estimate::exact(each.p1_wins / each.share()),
    }));
    let table = small_tables::from_columns([
        SmallColumn::new("Your lead", shares.iter().map(|each| each.lead.to_string())),
        SmallColumn::with_ranges(
            "You win",
            points.iter().map(|point| Spelled::new(point.y, Unit::Rate)),
        ),
    ]);
    let series = Series { key: Key::new("You win", BLUE), marks: Marks::LineAndDots, points };
    let texts = ["how often a lead in doubles wins", "worked out exactly, for the usual rules"];
    let axes = ["Your lead in doubles, at the end of the game", "Share of games won"];
    Exhibit {
        chart: chart(
            dice,
            "by-lead",
            texts,
            axes,
            Plot::Lines(beside_threshold(vec![series], dice)),
        ),
        tables: vec![("Wins by your lead in doubles", table)],
        sources: vec![(Planned::DiceWars, TableName::ByLead, "the same from random games")],
    }
}

fn head_starts(cases: &[Case<'_>]) -> Exhibit {
    let exact = || {
        cases
            .iter()
            .filter_map(|case| Some((setting(case, "start"), Measure::Player1.solved(case)?)))
    };
    let bars = exact().map(|(start, wins)| Bar {
        label: start.to_string(),
        rates: vec![wins.value, 1.0 - wins.value],
        interval: None,
    });
    let layers = [Key::new("You win", BLUE), Key::new("You lose", ORANGE)];
    let table = small_tables::from_columns([
        settings("Your points", cases, "start"),
        SmallColumn::with_ranges(
            "Exactly",
            exact().map(|(_, wins)| Spelled::new(wins, Unit::Rate)),
        ),
        figures("In random games", cases, Measure::Player1),
    ]);
    let texts = [
        "how often you win, by the points that you start with",
        "worked out exactly, with the other player holding the rest of the points",
    ];
    let plot = Plot::Bars(Bars::new(layers, bars.collect()));
    Exhibit {
        chart: chart(&cases[0], "wins-by-start", texts, ["Your points", "Share of games"], plot),
        tables: vec![("Your wins by your starting points", table)],
        sources: vec![(
            Planned::DiceWarsHeadStart,
            TableName::Summary,
            "each head start, exactly and from random games",
        )],
    }
}

fn aces(Evidence { pickups, decks, .. }: &Evidence<'_>) -> Exhibit {
    let usual = &pickups[0];
    // What one player is not dealt the other is, so each lead is a number of aces.
    let suits = setting(usual, "suits") as i64;
    let groups = usual.figures.tally.by_lead().into_iter();
    let groups =
        Vec::from_iter(groups.map(|(lead, counts)| (((suits + lead) / 2).to_string(), counts)));
    let (plot, table) = outcomes("Your aces", &groups, usual);
    let lengths = |cases: &[Case<'_>]| {
        Cases::of(cases.iter().copied())
            .map(|cases| small_tables::row_for_each_case(&cases, Measure::Length, &[], Room::Page))
            .unwrap_or_default()
    };
    let rules = format!(
        "{} with a full deck, under the usual rules",
        count_with_noun(usual.counts().games(), "random game")
    );
    let texts = ["how often you win, by the aces that you are dealt", &rules];
    Exhibit {
        chart: chart(usual, "by-lead", texts, ["Your aces", "Share of games"], plot),
        tables: vec![
            ("Results by your number of aces", table),
            ("The length of a game, by how cards are picked up", lengths(pickups)),
            ("The length of a game, by the size of the deck", lengths(decks)),
        ],
        sources: vec![
            (Planned::CardWar, TableName::Summary, "each way of picking up the cards"),
            (Planned::CardWarDecks, TableName::Summary, "each size of deck"),
        ],
    }
}
