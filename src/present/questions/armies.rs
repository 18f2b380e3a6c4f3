//! Which of Player 1's armies do best in Coin War.

use crate::base::words::{count_with_noun, format_count, format_rate};
use crate::engine::stats::ratio;
use crate::games::coin::{Ranking, Tied};
use crate::present::findings::finding::Finding;
use crate::present::grids::{self, Column, Room};
use crate::present::words::wording::{self, Wording};
use crate::table::text::Grid;

/// Longer armies would not fit a terminal in pairs.
const MOST_COINS_IN_PAIRS: usize = 8;

pub fn wording(finding: &Finding<'_>, ranking: &Ranking) -> Wording {
    let cut_short = wording::cut_short_among(ranking.total, finding.cases[0].figures.max_rounds());
    let answer = [describe_best(ranking), describe_order(ranking), cut_short];
    let endless = ranking.total.endless;
    let details = [
        Some("each army of Player 1 played every army of Player 2".to_owned()),
        (endless > 0).then(|| {
            let verb = if endless == 1 { "ends" } else { "end" };
            format!("{} never {verb}", wording::part_of(endless, ranking.total.games(), "game"))
        }),
        Some(
            "a + counts further armies that win as often, and the table as CSV has them all".into(),
        ),
    ];
    Wording::new(
        finding,
        "Which army does best",
        answer.into_iter().flatten(),
        details.into_iter().flatten(),
    )
}

fn name_beaten(wins: u64, ranking: &Ranking) -> String {
    match (wins, ranking.rivals) {
        (1, 1) => "Player 2's army".into(),
        (0, 1) => "nothing".into(),
        (wins, rivals) => format!("{} of the {} armies", format_count(wins), format_count(rivals)),
    }
}

pub fn describe_best(ranking: &Ranking) -> Option<String> {
    let bests = || ranking.extremes.values().map(|[best, _]| best);
    let most = bests().map(|best| best.wins).max()?;
    let as_good = || bests().filter(|best| best.wins == most);
    let name = &as_good().next()?.armies[0];
    let beaten = name_beaten(most, ranking);
    Some(match as_good().map(|best| best.count).sum() {
        _ if most == 0 => "no army of Player 1 wins a game".into(),
        1 => format!("{name} does best: it beats {beaten}"),
        count => {
            format!("{} armies do best, such as {name}: each beats {beaten}", format_count(count))
        }
    })
}

/// Gives the widest gap between two armies with equally many heads, if there is any.
pub fn describe_order(ranking: &Ranking) -> Option<String> {
    let widest =
        ranking.extremes.iter().rev().max_by_key(|(_, [best, worst])| best.wins - worst.wins);
    let (&heads, [best, worst]) = widest.filter(|(_, [best, worst])| best.wins > worst.wins)?;
    Some(format!(
        "order matters: with {} each, {} beats {} and {} beats {}",
        count_with_noun(heads.into(), "head"),
        best.armies[0],
        name_beaten(best.wins, ranking),
        worst.armies[0],
        format_count(worst.wins),
    ))
}

/// The best and the worst armies for each number of heads.
pub fn grid(ranking: &Ranking, room: Room) -> Grid {
    let names = |tied: &Tied| {
        let is_pair = room == Room::Terminal && tied.armies[0].len() <= MOST_COINS_IN_PAIRS;
        let mut names =
            Vec::from_iter(tied.armies.iter().take(if is_pair { 2 } else { 1 }).cloned());
        let more = tied.count - names.len() as u64;
        names.extend((more > 0).then(|| format!("+{}", format_count(more))));
        names.join(" ")
    };
    let mut columns = vec![Column::new("Heads", ranking.extremes.keys().map(u32::to_string))];
    for (end, heading) in ["Best army", "Worst army"].into_iter().enumerate() {
        let armies = || ranking.extremes.values().map(move |both| &both[end]);
        columns.push(Column::new(heading, armies().map(names)));
        columns.push(Column::new("Wins", armies().map(|tied| format_count(tied.wins))));
        if room != Room::Page {
            columns.push(Column::new(
                "Share",
                armies().map(|tied| format_rate(ratio(tied.wins, ranking.rivals))),
            ));
        }
    }
    grids::from_columns(columns)
}
