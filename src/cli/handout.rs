//! Reads the input that Coin War's handout defines: `random`, or `position` and two armies.

use super::console::{Failure, note};
use super::input;
use crate::games::coin::{Army, Game, Rules};
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;

pub enum Setup {
    Random,
    Position([Army; 2]),
}

/// From a file or, given none or `-`, from standard input. At a terminal it asks for each line.
pub fn read(path: Option<&Path>, rules: Rules) -> Result<Setup, Failure> {
    if path.is_none_or(input::is_standard) && io::stdin().is_terminal() {
        return ask_for_setup(rules);
    }
    input::read(path, |text| parse(text, rules))
}

fn parse(text: &str, rules: Rules) -> Result<Setup, String> {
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
        Setup::Position(armies)
    } else {
        Setup::Random
    };
    match lines.next() {
        Some((number, line)) => Err(format!(
            "line {number}: an extra line, {}; the input was complete at line {last}",
            quoted(line)
        )),
        None => Ok(setup),
    }
}

fn is_position(keyword: &str) -> Result<bool, String> {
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
pub fn army_for(seat: usize, text: &str) -> Result<Army, String> {
    match labelled_army(text, seat)? {
        (labelled, army) if labelled == seat => Ok(army),
        _ => Err(format!("expected Player {}'s army, but found the other player's", seat + 1)),
    }
}

fn ask_for_setup(rules: Rules) -> Result<Setup, Failure> {
    if !ask("Type random or position: ", is_position)? {
        return Ok(Setup::Random);
    }
    let p1 = ask("Player 1's army (like THHTT): ", |line| army_for(0, line))?;
    let p2 = ask("Player 2's army: ", |line| {
        let p2 = army_for(1, line)?;
        Game::new(rules, &p1, &p2).map_err(|problem| problem.to_string())?;
        Ok(p2)
    })?;
    Ok(Setup::Position([p1, p2]))
}

/// Asks until the answer can be read.
fn ask<T>(prompt: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<T, Failure> {
    loop {
        let _ = write!(io::stderr(), "{prompt}");
        let mut line = String::new();
        match io::stdin().lock().read_line(&mut line) {
            Ok(0) => {
                return Err(Failure::Input("the input ended before the game was set up".into()));
            }
            Ok(_) => match read(line.trim()) {
                Ok(answer) => return Ok(answer),
                Err(problem) => note!("{problem}"),
            },
            Err(error) => {
                return Err(Failure::Input(format!("cannot read standard input: {error}")));
            }
        }
    }
}
