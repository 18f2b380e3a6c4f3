//! Words which of Player 1's armies do best in Coin War.

use crate::base::words::{count_with_noun, format_count, format_rate};
use crate::engine::stats::ratio;
use crate::games::coin::Tied;
use crate::present::findings::armies::{Armies, Best, OrderGap};
use crate::present::findings::cases::Cases;
use crate::present::small_tables::{self, Room, SmallColumn};
use crate::present::words::left_out;
use crate::present::words::sentence::{Sentence, say};
use crate::present::words::wording::Wording;
use crate::table::text::SmallTable;

/// Longer armies would not fit a terminal in pairs.
const MOST_COINS_IN_PAIRS: usize = 8;

pub fn wording(cases: &Cases<'_>, found: &Armies<'_>) -> Wording {
    let cut_short =
        left_out::cut_short_among(found.ranking.total, found.case.figures.max_rounds(), true);
    let answer = [Some(describe_best(found)), describe_order(found), cut_short];
    let note = say!("a number after + is how many more armies win as often");
    Wording::new(cases, say!("which army does best"), answer, []).with_notes([Some(note)])
}

fn name_beaten(wins: u64, found: &Armies<'_>) -> String {
    match found.ranking.rivals {
        1 => "Player 2's army".into(),
        rivals if wins == rivals => format!("all {} armies", format_count(rivals)),
        rivals => format!("{} of the {} armies", format_count(wins), format_count(rivals)),
    }
}

pub fn describe_best(found: &Armies<'_>) -> Sentence {
    match &found.best {
        Best::Top { first, count: 1 } => {
            say!("{} does best: it beats {}", first.army, name_beaten(first.wins, found))
        }
        Best::Top { first, count } => {
            let beaten = name_beaten(first.wins, found);
            say!(
                "{} armies do best, such as {}: each beats {beaten}",
                format_count(*count),
                first.army
            )
        }
        Best::Equal { wins: 0 } => say!("no army that Player 1 may have here wins a game"),
        Best::Equal { wins } => {
            say!("every army that Player 1 may have here beats {}", name_beaten(*wins, found))
        }
        Best::NotShown => say!("these games do not tell which army does best"),
    }
}

pub fn describe_order(found: &Armies<'_>) -> Option<Sentence> {
    let OrderGap { heads, best, worst } = found.order.as_ref()?;
    let heads = count_with_noun((*heads).into(), "head");
    let opening =
        format!("with {heads} each, {} beats {}", best.army, name_beaten(best.wins, found));
    let fewer = match (found.ranking.rivals, worst.wins) {
        (1, _) => "does not".into(),
        (_, 0) => "beats none".into(),
        (_, wins) => format!("beats only {}", format_count(wins)),
    };
    Some(say!("order matters: {opening} and {} {fewer}", worst.army))
}

/// The best and the worst armies for each number of heads.
pub fn small_table(Armies { ranking, .. }: &Armies<'_>, room: Room) -> SmallTable {
    let headings = if ranking.total.unfinished > 0 {
        ["Most so far", "Fewest so far"]
    } else {
        ["Best army", "Worst army"]
    };
    let names = |tied: &Tied| {
        let is_pair = room == Room::Terminal && tied.armies[0].len() <= MOST_COINS_IN_PAIRS;
        let mut names =
            Vec::from_iter(tied.armies.iter().take(if is_pair { 2 } else { 1 }).cloned());
        let more = tied.count - names.len() as u64;
        names.extend((more > 0).then(|| format!("+{}", format_count(more))));
        names.join(" ")
    };
    let mut columns = vec![SmallColumn::new("Heads", ranking.extremes.keys().map(u32::to_string))];
    for (end, heading) in headings.into_iter().enumerate() {
        let armies = || ranking.extremes.values().map(move |both| &both[end]);
        columns.push(SmallColumn::new(heading, armies().map(names)));
        columns.push(SmallColumn::new("Wins", armies().map(|tied| format_count(tied.wins))));
        if room != Room::Page {
            columns.push(SmallColumn::new(
                "Share",
                armies().map(|tied| format_rate(ratio(tied.wins, ranking.rivals))),
            ));
        }
    }
    small_tables::from_columns(columns)
}
