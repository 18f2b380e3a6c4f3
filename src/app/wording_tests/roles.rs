//! A figure must be that of the thing which its sentence gives it to. "Player 2 wins 40%" is checked
//! against `p2_win_rate`, and against no other column.

use crate::table::Row;

/// Words that may stand between a verb and its figure.
const FILLERS: [&str; 4] = ["only", "about", "between", "from"];

/// The figures that a verb may be followed by in one row of the summary: a count, and its rate.
fn figures_of_role(subject: &str, verb: &str, row: &Row) -> Option<[f64; 2]> {
    let figure = |column: &str| row.get(column)?.as_f64();
    let (count, among) = match (subject, verb) {
        ("1", "wins") => ("p1_wins", "games"),
        ("2", "wins") => ("p2_wins", "games"),
        (_, "wins") => ("leader_wins", "with_leader"),
        _ => ("leader_losses", "with_leader"),
    };
    // A solved game has a chance and no counts.
    match (figure(count), figure(among)) {
        (Some(count), Some(among)) if among > 0.0 => Some([count, 100.0 * count / among]),
        _ if subject == "1" => Some([f64::NAN, 100.0 * figure("p1_win_rate")?]),
        _ if subject == "2" => Some([f64::NAN, 100.0 * figure("p2_win_rate")?]),
        _ if verb == "wins" => Some([f64::NAN, 100.0 * figure("leader_win_rate")?]),
        _ => None,
    }
}

/// Whether a word such as `696` or `90.2%,` shows a count or a rate, to the digits that it has.
fn shows(word: &str, [count, percent]: [f64; 2]) -> bool {
    let digits = word.split(|mark: char| !mark.is_ascii_digit() && !",.".contains(mark)).next();
    let digits = digits.unwrap().trim_end_matches(['.', ',']).replace(',', "");
    let places = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let shown: f64 = digits.parse().unwrap();
    if word.contains('%') {
        (shown - percent).abs() <= 0.500_001 / 10f64.powi(places as i32)
    } else {
        shown == count
    }
}

/// Returns the first figure after "wins" or "loses" that no row of the summary has in that role.
pub fn miscast(text: &str, summary: &[Row]) -> Option<String> {
    let words = Vec::from_iter(text.split(' ').filter(|word| !FILLERS.contains(word)));
    let is_figure = |word: &str| word.starts_with(|mark: char| mark.is_ascii_digit());
    for (place, &verb) in words.iter().enumerate().skip(1) {
        let after = &words[place + 1..];
        // "wins 1.2 points less often" gives a difference.
        let is_change = after.get(1) == Some(&"points");
        if is_change
            || !["wins", "loses"].contains(&verb)
            || !after.first().is_some_and(|word| is_figure(word))
        {
            continue;
        }
        // A count may be restated as a rate: "696 of the 772 games, or 90.16%".
        let clause = after.split(|word| ["wins", "loses"].contains(word)).next().unwrap();
        let restated = clause.windows(2).find(|pair| pair[0] == "or" && pair[1].contains('%'));
        let restated = restated.filter(|_| !after[0].contains('%')).map(|pair| pair[1]);
        for word in [after[0]].into_iter().chain(restated) {
            let mut rows = summary.iter();
            let is_right = rows.any(|row| {
                figures_of_role(words[place - 1], verb, row).is_some_and(|role| shows(word, role))
            });
            if !is_right {
                return Some(format!("{verb} {word}"));
            }
        }
    }
    None
}

#[test]
fn a_sentence_that_swaps_two_figures_of_the_table_is_caught() {
    use crate::table::Value::Integer;
    let counts = [
        ("games", 1000),
        ("p1_wins", 600),
        ("p2_wins", 300),
        ("with_leader", 772),
        ("leader_wins", 696),
        ("leader_losses", 76),
    ];
    let summary = [Row::from_iter(counts.map(|(name, count)| (name, Integer(count))))];
    let miscast = |text| miscast(text, &summary);
    assert_eq!(miscast("That player wins 696 of 772 games, or 90.16%, and loses 9.8%."), None);
    assert_eq!(miscast("Player 1 wins 60%, and Player 2 wins 300."), None);
    for swapped in [
        "That player wins 76 of 772 games.",
        "That player wins 696 of 772 games, or 9.84%.",
        "That player loses 90.16%.",
        "Player 1 wins only 30.0%.",
        "Player 2 wins 600 games.",
    ] {
        assert!(miscast(swapped).is_some(), "{swapped}");
    }
}
