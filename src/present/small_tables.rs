//! Small tables for people, and the one that has a row for each case.

use super::findings::cases::{Case, Cases};
use super::findings::exact::BesideExact;
use super::findings::measure::{Measure, share_of};
use super::words::naming;
use super::words::spelling::Spelled;
use crate::base::words::format_count;
use crate::engine::Method;
use crate::engine::stats::{Counts, Verdict};
use crate::table::Figures;
use crate::table::text::{SmallTable, TERMINAL_WIDTH, readable};

/// Picks the games of one outcome.
pub(super) type GamesOf = fn(&Counts) -> u64;

/// The outcomes in which nobody wins.
pub(super) const NOT_WON: [(Measure, GamesOf); 3] = [
    (Measure::Ties, |counts| counts.ties),
    (Measure::Endless, |counts| counts.endless),
    (Measure::CutShort, |counts| counts.unfinished),
];

/// Where a table is to be shown, which decides how many columns it can have.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Room {
    /// A terminal has 80 characters and no wrapping. Rules have the names of their flags there.
    Terminal,
    /// A page may be as narrow as a phone, but headings and labels can wrap.
    Page,
    /// A notebook has room for every column.
    Notebook,
}

impl Room {
    fn fits(self, small_table: &SmallTable) -> bool {
        const PHONE_CHARACTERS: usize = 46;
        const BETWEEN_COLUMNS: usize = 2;
        let width = |column: usize| {
            let cells = small_table
                .rows
                .iter()
                .chain([&small_table.headings])
                .map(|row| row[column].as_str());
            let unbroken =
                cells.flat_map(|cell| cell.split(|mark| self == Self::Page && mark == ' '));
            unbroken.map(|text| text.chars().count()).max().unwrap_or(0) + BETWEEN_COLUMNS
        };
        let total: usize = (0..small_table.headings.len()).map(width).sum();
        match self {
            Self::Terminal => total <= TERMINAL_WIDTH,
            Self::Page => total <= PHONE_CHARACTERS,
            Self::Notebook => true,
        }
    }
}

/// A heading and its cells. Sampled figures have their ranges in one more column beside them.
#[derive(Clone)]
pub(super) struct SmallColumn {
    heading: String,
    cells: Vec<String>,
    ranges: Option<Vec<String>>,
}

impl SmallColumn {
    pub fn new(heading: &str, cells: impl IntoIterator<Item = String>) -> Self {
        Self { heading: heading.into(), cells: cells.into_iter().collect(), ranges: None }
    }

    pub fn of_figures(heading: &str, cells: impl IntoIterator<Item = Spelled>) -> Self {
        Self { ranges: None, ..Self::with_ranges(heading, cells) }
    }

    pub fn with_ranges(heading: &str, cells: impl IntoIterator<Item = Spelled>) -> Self {
        let (cells, ranges): (Vec<_>, Vec<_>) =
            Spelled::alike(cells, &[]).into_iter().map(|cell| (cell.figure, cell.range)).unzip();
        let has_range = ranges.iter().any(Option::is_some);
        let ranges = has_range.then(|| ranges.into_iter().map(Option::unwrap_or_default).collect());
        Self { heading: heading.into(), cells, ranges }
    }
}

pub(super) fn from_columns(columns: impl IntoIterator<Item = SmallColumn>) -> SmallTable {
    let mut small_table = SmallTable::default();
    for SmallColumn { heading, cells, ranges } in columns {
        let ranges = ranges.map(|ranges| ("Range".to_owned(), ranges));
        for (heading, cells) in [(heading, cells)].into_iter().chain(ranges) {
            small_table.headings.push(heading);
            small_table.rows.resize(cells.len(), Vec::new());
            for (row, cell) in small_table.rows.iter_mut().zip(cells) {
                row.push(cell);
            }
        }
    }
    small_table
}

/// The games of some groups, or for a solved game each group's share of the `whole`.
pub(super) fn games_column<'a>(
    groups: impl Iterator<Item = &'a Counts>,
    whole: u64,
    figures: Figures<'_>,
) -> SmallColumn {
    if figures.method == Method::Solve {
        let shares = groups.map(|counts| share_of(figures, counts.games(), whole));
        return SmallColumn::of_figures("Share of games", shares);
    }
    SmallColumn::new("Games", groups.map(|counts| format_count(counts.games())))
}

/// A row for each labelled group of games, with the share of each outcome that occurs.
pub(super) fn outcomes_of_groups(
    heading: &str,
    groups: &[(String, Counts)],
    figures: Figures<'_>,
) -> SmallTable {
    let all = || groups.iter().map(|(_, counts)| counts);
    let shares =
        |part: GamesOf| all().map(move |counts| share_of(figures, part(counts), counts.games()));
    let mut columns = vec![
        SmallColumn::new(heading, groups.iter().map(|(label, _)| label.clone())),
        games_column(all(), all().map(Counts::games).sum(), figures),
        SmallColumn::with_ranges(Measure::Player1.heading(), shares(|counts| counts.p1_wins)),
    ];
    let losses: (Measure, GamesOf) = (Measure::Player2, |counts| counts.p2_wins);
    for (measure, part) in NOT_WON.into_iter().chain([losses]) {
        if all().any(|counts| part(counts) > 0) {
            columns.push(SmallColumn::of_figures(measure.heading(), shares(part)));
        }
    }
    from_columns(columns)
}

/// A column for each varied rule.
pub(super) fn rule_columns(all: &Cases<'_>, room: Room) -> Vec<SmallColumn> {
    let cases = || all.iter();
    let columns = all.variation.varied().map(|varied| match room {
        Room::Terminal => SmallColumn::new(
            varied.rule.name,
            cases().map(|case| readable(&case.setting_of(varied), 0)),
        ),
        _ => SmallColumn::new(varied.label, cases().map(|case| naming::label_in(case, varied))),
    });
    columns.collect()
}

/// The number of games that were cut short in each case, if any were.
pub(super) fn cut_short_column(all: &Cases<'_>) -> Option<SmallColumn> {
    let counts = all.iter().map(|case| format_count(case.counts().unfinished));
    all.has_cut_games().then(|| SmallColumn::new(Measure::CutShort.heading(), counts))
}

/// The measures that a row may have beside the answering one, the most wanted first.
fn other_measures(all: &Cases<'_>, answering: Measure) -> Vec<Measure> {
    use Measure::*;
    let mut measures = match answering {
        Comebacks => vec![Length, Endless, Overtakes],
        _ if all.seats_differ() => vec![Length, Player1, Player2, Endless, Ties, Leader],
        _ => vec![Length, Endless, Leader, Player1, Ties],
    };
    measures
        .retain(|&measure| measure != answering && all.iter().any(|case| measure.occurs_in(case)));
    measures
}

/// What varies, the answer with its verdict, the length and the games without one, and then as many
/// other figures as there is room for. The answer has the digits to show the `gaps` between rows.
pub(crate) fn row_for_each_case(
    all: &Cases<'_>,
    answering: Measure,
    gaps: &[[usize; 2]],
    room: Room,
) -> SmallTable {
    let cases = || all.iter();
    let answer = |case: &Case<'_>| match case.figures.summary().verdict {
        Verdict::Holds => "Yes".to_owned(),
        Verdict::Fails => "No".to_owned(),
        Verdict::Undecided => "Unclear".to_owned(),
    };
    let verdicts = || SmallColumn::new("Almost always?", cases().map(answer));
    let mut columns = rule_columns(all, room);
    columns.push(SmallColumn::with_ranges(
        answering.heading(),
        Spelled::alike(cases().map(|case| answering.spelled(case)), gaps),
    ));
    let exact = Vec::from_iter(cases().map(|case| BesideExact::of(case, answering)));
    let spell =
        |both: &BesideExact| Spelled::exact_beside(both.exact, both.sampled, answering.unit());
    let cells = exact.iter().map(|both| both.as_ref().map_or(Spelled::missing().figure, spell));
    columns.extend(exact.iter().any(Option::is_some).then(|| SmallColumn::new("Exactly", cells)));
    columns.extend((answering == Measure::Leader).then(verdicts));
    columns.extend(cut_short_column(all));

    let mut optional = Vec::new();
    for measure in other_measures(all, answering) {
        let figures = cases().map(|case| measure.spelled(case));
        let column = match room {
            Room::Notebook => SmallColumn::with_ranges(measure.heading(), figures),
            Room::Terminal => {
                SmallColumn::of_figures(&measure.heading().replace("Player ", "P"), figures)
            }
            Room::Page => SmallColumn::of_figures(measure.heading(), figures),
        };
        let is_needed = match measure {
            Measure::Length => room != Room::Page || answering == Measure::Comebacks,
            // A mean length or a course leaves those games out.
            Measure::Endless => matches!(answering, Measure::Length | Measure::Comebacks),
            Measure::Player1 | Measure::Player2 => {
                room == Room::Terminal && answering == Measure::Length && all.seats_differ()
            }
            _ => false,
        };
        if is_needed { &mut columns } else { &mut optional }.push(column);
        optional.extend((measure == Measure::Leader).then(verdicts));
    }
    if answering == Measure::Length && all.confidence().is_none() {
        for (place, heading) in ["Half end by", "90% by", "99% by"].into_iter().enumerate() {
            optional.push(SmallColumn::new(
                heading,
                cases().map(|case| readable(&case.figures.percentiles()[place].1, 0)),
            ));
        }
    }
    let games = Vec::from_iter(cases().map(|case| format_count(case.counts().games())));
    let shows_games =
        games.iter().any(|count| *count != games[0]) || all.single().is_some_and(Case::has_games);
    optional.extend(shows_games.then(|| SmallColumn::new("Games", games)));

    for column in optional {
        columns.push(column);
        if !room.fits(&from_columns(columns.clone())) {
            columns.pop();
            break;
        }
    }
    from_columns(columns)
}
