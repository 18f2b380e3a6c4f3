//! Reads the input that Coin War's handout defines: `random`, or `position` and two armies.

use super::{Army, Game, Rules};

/// Nothing for `random`.
pub(super) fn armies_in(text: &str, rules: Rules) -> Result<Option<[Army; 2]>, String> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim);
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
    let (mut last, keyword) = lines
        .next()
        .ok_or("line 1: nothing there; the input starts with `random` or `position`")?;
    let setup = if is_position(keyword).map_err(|problem| format!("line {last}: {problem}"))? {
        let mut armies = [None, None];
        while let Some(vacant) = armies.iter().position(Option::is_none) {
            let line;
            (last, line) = lines
                .next()
                .ok_or(format!("after line {last}: Player {}'s army is missing", vacant + 1))?;
            let (seat, army) =
                labelled_army(line, vacant).map_err(|problem| format!("line {last}: {problem}"))?;
            if armies[seat].replace(army).is_some() {
                return Err(format!("line {last}: a second army for Player {}", seat + 1));
            }
        }
        let armies = armies.map(|army| army.expect("no seat is vacant"));
        let [p1, p2] = &armies;
        Game::new(rules, p1, p2).map_err(|problem| format!("line {last}: {problem}"))?;
        Some(armies)
    } else {
        None
    };
    match lines.next() {
        Some((number, line)) => Err(format!(
            "line {number}: an extra line, {}; the input was complete at line {last}",
            quoted(line)
        )),
        None => Ok(setup),
    }
}

pub(crate) fn is_position(keyword: &str) -> Result<bool, String> {
    match keyword.trim().to_ascii_lowercase().as_str() {
        "position" => Ok(true),
        "random" => Ok(false),
        _ => Err(format!("expected `random` or `position`, but found {}", quoted(keyword))),
    }
}

/// An army and its seat, which is `unlabelled_seat` unless the line starts like `Player 2:`.
fn labelled_army(line: &str, unlabelled_seat: usize) -> Result<(usize, Army), String> {
    let (seat, coins) = match line.split_once(':') {
        Some((label, coins)) => {
            match label.split_whitespace().collect::<String>().to_ascii_lowercase().as_str() {
                "player1" => (0, coins),
                "player2" => (1, coins),
                _ => {
                    return Err(format!(
                        "expected `Player 1:` or `Player 2:`, but found the label {}",
                        quoted(label)
                    ));
                }
            }
        }
        None => (unlabelled_seat, line),
    };
    let army = coins.parse().map_err(|problem| format!("Player {}'s army: {problem}", seat + 1))?;
    Ok((seat, army))
}

fn quoted(line: &str) -> String {
    let start: String = line.chars().take(30).collect();
    format!("{start:?}{}", if start.len() < line.len() { "..." } else { "" })
}

/// An army that must belong to `seat`.
pub(crate) fn army_for(seat: usize, text: &str) -> Result<Army, String> {
    match labelled_army(text, seat)? {
        (labelled, army) if labelled == seat => Ok(army),
        _ => Err(format!("expected Player {}'s army, but found the other player's", seat + 1)),
    }
}
