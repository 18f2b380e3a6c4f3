//! Tells whether `play` was given both players' pieces, a file, a pipe, or nothing.

use super::prompt;
use super::watch::note;
use crate::app::answer;
use crate::app::question::Question;
use crate::base::failure::Failure;
use crate::base::message::{Blame, Message};
use crate::games::cards::Hand;
use crate::games::coin::Side;
use crate::games::{Rules, Start};
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

pub fn read(question: &Question, arguments: &[PathBuf]) -> Result<Start, Failure> {
    let text = |path: &PathBuf| path.to_string_lossy().into_owned();
    let file = match arguments {
        [p1, p2] => return Ok(Start { given: Some([p1, p2].map(text)), ..Start::default() }),
        _ => arguments.first().filter(|path| *path != Path::new("-")),
    };
    let missing = |noun, first| {
        let cause =
            format!("Player 2's {noun} is missing after {first}, and no file has that name");
        Err(Message::mistake(Blame::Player(1), cause).into())
    };
    match (question.first_rules(), file.filter(|path| !path.exists()).map(text)) {
        (Rules::Coin(_), Some(word)) if word == "random" => Ok(Start::default()),
        (Rules::Coin(_), Some(word)) if Side::read(0, &word).is_ok() => missing("army", word),
        (Rules::Cards(_), Some(word)) if word.parse::<Hand>().is_ok() => missing("hand", word),
        (Rules::Coin(rules), _) if file.is_none() && io::stdin().is_terminal() => {
            Failure::check(question.mistakes())?;
            Ok(Start { given: prompt::armies(rules)?, ..Start::default() })
        }
        (Rules::Dice(_), _) => Ok(Start::default()),
        (Rules::Cards(_), _) if arguments.is_empty() => {
            if is_redirected() {
                note!(
                    "This is a random deal. To read the hands from standard input, use `warodds cards play -`."
                );
            }
            Ok(Start::default())
        }
        _ => match file {
            Some(path) => answer::read_start(question, File::open(path), &text(path)),
            None => answer::read_start(question, Ok(io::stdin()), "standard input"),
        },
    }
}

/// Whether a file or a pipe is waiting on standard input. Nothing of it is read, as a script may need it.
fn is_redirected() -> bool {
    #[cfg(unix)]
    {
        use std::os::{fd::AsFd, unix::fs::FileTypeExt};
        let input =
            io::stdin().as_fd().try_clone_to_owned().and_then(|input| File::from(input).metadata());
        input.is_ok_and(|input| input.file_type().is_fifo() || input.is_file() && input.len() > 0)
    }
    #[cfg(windows)]
    {
        use winapi_util::file::{information, typ};
        let has_bytes = || information(io::stdin()).is_ok_and(|input| input.file_size() > 0);
        typ(io::stdin()).is_ok_and(|input| input.is_pipe() || input.is_disk() && has_bytes())
    }
    #[cfg(not(any(unix, windows)))]
    false
}
