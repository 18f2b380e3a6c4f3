//! Asks at a terminal for the lines of Coin War's input.

use super::watch::note;
use crate::base::message::Message;
use crate::games::coin::{Rules, Side, game_between, is_position};
use std::io::{self, BufRead, Write};

/// Asks for both armies, and returns nothing if the answer is `random`.
pub fn armies(rules: Rules) -> Result<Option<[String; 2]>, Message> {
    if !ask("Type random or position: ", |line| Ok(is_position(line)?))? {
        return Ok(None);
    }
    let p1 =
        ask("Player 1's army (like THHTT): ", |line| Side::read(0, line).map(|_| line.to_owned()))?;
    let p2 = ask("Player 2's army: ", |line| {
        game_between(rules, [&p1, line])
            .map(|_| line.to_owned())
            .map_err(|error| error.first_message())
    })?;
    Ok(Some([p1, p2]))
}

/// Asks until the answer can be read.
fn ask<T>(prompt: &str, read: impl Fn(&str) -> Result<T, Message>) -> Result<T, Message> {
    loop {
        let _ = write!(io::stderr(), "{prompt}");
        let mut line = String::new();
        match io::stdin().lock().read_line(&mut line) {
            Ok(0) => {
                return Err("the input ended before the game was set up".into());
            }
            Ok(_) => match read(line.trim()) {
                Ok(answer) => return Ok(answer),
                Err(problem) => note!("{problem}"),
            },
            Err(error) => {
                return Err(format!("cannot read standard input: {error}").into());
            }
        }
    }
}
