//! The text of a file, or of standard input.

use super::console::Failure;
use crate::store;
use std::fs::File;
use std::io;
use std::path::Path;

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// From a file or, given none or `-`, from standard input. `parse` names the place of a problem.
pub fn read<T>(
    path: Option<&Path>,
    parse: impl FnOnce(&str) -> Result<T, crate::base::message::Message>,
) -> Result<T, Failure> {
    let read = match path.filter(|path| !is_standard(path)) {
        Some(path) => store::read_input(File::open(path), &path.display().to_string(), parse),
        None => store::read_input(Ok(io::stdin()), "standard input", parse),
    };
    read.map_err(|error| Failure::Input(error.to_string()))
}

/// Whether a file or a pipe is waiting on standard input. Nothing of it is read, as a script may need it.
pub fn is_redirected() -> bool {
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;
        use std::os::unix::fs::FileTypeExt;
        let input =
            io::stdin().as_fd().try_clone_to_owned().and_then(|input| File::from(input).metadata());
        input.is_ok_and(|input| input.file_type().is_fifo() || input.is_file() && input.len() > 0)
    }
    #[cfg(not(unix))]
    !io::IsTerminal::is_terminal(&io::stdin())
}
