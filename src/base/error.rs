//! The errors of the public API.

use super::mention::{Mention, using};
use super::message::{Blame, Kind, Message, text};
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done. The message names the cause and, where there is one, a remedy.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// Rules, armies, rolls, hands or settings that make no sense or pass a limit.
    Invalid(String),
    /// A folder holds the wrong thing: another run, or a damaged, newer or unfinished one.
    #[non_exhaustive]
    Unusable {
        /// The folder or file.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
        #[doc(hidden)]
        message: Box<Message>,
    },
    /// Another process is writing to this folder.
    Busy(PathBuf),
    /// The operating system refused something.
    #[non_exhaustive]
    Io {
        /// What was being done, as in `write results/summary.csv`.
        action: String,
        /// The system's reason.
        source: io::Error,
    },
    /// A thread panicked or a check of the results failed, which is a bug in warodds.
    Internal(String),
    /// A front end stopped the work. No public function returns this.
    #[doc(hidden)]
    Interrupted,
}

impl Error {
    pub(crate) fn unusable(path: &Path, problem: impl Into<Message>) -> Self {
        let message = Box::new(problem.into());
        Self::Unusable { path: path.to_owned(), problem: message.to_string(), message }
    }

    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Invalid(cause) => cause.clone().into(),
            Self::Unusable { path, message, .. } => {
                let kind =
                    if path.exists() { io::ErrorKind::Other } else { io::ErrorKind::NotFound };
                Message { kind: Kind::File(kind), ..*message.clone() }
                    .located_at(format!("{}: ", path.display()))
            }
            Self::Busy(path) => {
                let cause = format!("{}: another warodds is writing here", path.display());
                Message::new(Kind::System(io::ErrorKind::ResourceBusy), cause)
                    .remedy(text!["wait for it or choose another ", Mention::Setting("out")])
            }
            Self::Io { action, source } => {
                Message::new(Kind::System(source.kind()), text!["cannot {action}: {source}"])
            }
            Self::Internal(cause) => {
                Message::new(Kind::Bug, text!["{cause}. That is a bug in warodds"])
                    .remedy(text!["to get round it, ", using("kernel", "plain")])
            }
            Self::Interrupted => Message::new(Kind::Interrupted, text!["Interrupted."]),
        }
    }

    /// Adds a sentence to what the system said.
    pub(crate) fn with_advice(self, sentence: &str) -> Self {
        let Self::Io { action, source } = self else { return self };
        Self::Io { action, source: io::Error::new(source.kind(), format!("{source}. {sentence}")) }
    }

    /// Makes a function for `map_err` that says what was being done to `path`.
    pub(crate) fn io(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { action: format!("{verb} {}", path.display()), source }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Self::Io { source, .. } = self { Some(source) } else { None }
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        error.message()
    }
}

/// A mistake becomes [`Error::Invalid`].
impl From<Message> for Error {
    fn from(mistake: Message) -> Self {
        Self::Invalid(mistake.to_string())
    }
}

/// A setting that makes no sense or passes a limit. It displays as the command would say it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SettingError {
    /// The name of the setting, like its column or field: `double_steals`, `games`, `method`.
    pub setting: &'static str,
    pub(crate) message: String,
}

impl fmt::Display for SettingError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(out)
    }
}

impl std::error::Error for SettingError {}

impl From<Message> for SettingError {
    fn from(mistake: Message) -> Self {
        let setting =
            if let [Blame::Setting(name), ..] = mistake.blames[..] { name } else { "rules" };
        Self { setting, message: mistake.to_string() }
    }
}

/// Functions that return [`Error`] have always given [`Error::Invalid`] for a bad setting.
impl From<SettingError> for Error {
    fn from(error: SettingError) -> Self {
        Self::Invalid(error.message)
    }
}
