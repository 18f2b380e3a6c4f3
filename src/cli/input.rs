//! The text of a file, or of standard input.

use super::console::Failure;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MOST_BYTES: u64 = 1 << 20;

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// From a file or, given none or `-`, from standard input. `parse` names the place of a problem.
pub fn read<T>(
    path: Option<&Path>,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, Failure> {
    let mut bytes = Vec::new();
    let mut take = |source: &mut dyn Read| source.take(MOST_BYTES + 1).read_to_end(&mut bytes);
    let (name, read) = match path.filter(|path| !is_standard(path)) {
        Some(path) => {
            (path.display().to_string(), File::open(path).and_then(|mut file| take(&mut file)))
        }
        None => ("standard input".to_owned(), take(&mut io::stdin())),
    };
    if read.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))? as u64
        > MOST_BYTES
    {
        return Err(Failure::Input(format!("{name} is longer than the limit of 1 MB")));
    }
    parse(&encoding_rs::UTF_8.decode(&bytes).0)
        .map_err(|problem| Failure::Input(format!("{name}, {problem}")))
}

/// Whether a file or a pipe is waiting on standard input. Nothing of it is read, as a script may need it.
pub fn is_redirected() -> bool {
    #[cfg(unix)]
    {
        use std::os::{fd::AsFd, unix::fs::FileTypeExt};
        let input =
            io::stdin().as_fd().try_clone_to_owned().and_then(|input| File::from(input).metadata());
        input.is_ok_and(|input| input.file_type().is_fifo() || input.is_file() && input.len() > 0)
    }
    #[cfg(not(unix))]
    !io::IsTerminal::is_terminal(&io::stdin())
}
