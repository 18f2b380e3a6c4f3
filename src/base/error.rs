//! What can go wrong.

use std::io;
use std::path::{Path, PathBuf};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done. The message names the cause and, where there is one, a remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Rules, armies, rolls, hands or settings that make no sense or pass a limit.
    #[error("{0}")]
    Invalid(String),
    /// A folder holds the wrong thing: another run, or a damaged, newer or unfinished one.
    #[error("{}: {problem}", path.display())]
    #[non_exhaustive]
    Unusable {
        /// The folder or file.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },
    /// Another process is writing to this folder.
    #[error("{}: another warodds is writing here; wait for it or choose another --out", .0.display())]
    Busy(PathBuf),
    /// The operating system refused something.
    #[error("cannot {action}: {source}")]
    #[non_exhaustive]
    Io {
        /// What was being done, as in `write results/summary.csv`.
        action: String,
        /// The system's reason.
        source: io::Error,
    },
    /// A thread panicked, which is a bug in warodds.
    #[error("a thread failed ({0}). That is a bug in warodds; --kernel plain may get round it")]
    Internal(String),
    /// A front end stopped the work. No public function returns this.
    #[doc(hidden)]
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    pub(crate) fn unusable(path: &Path, problem: impl ToString) -> Self {
        Self::Unusable { path: path.to_owned(), problem: problem.to_string() }
    }

    /// Adds a sentence to what the system said.
    pub(crate) fn followed_by(self, sentence: &str) -> Self {
        let Self::Io { action, source } = self else { return self };
        Self::Io { action, source: io::Error::new(source.kind(), format!("{source}. {sentence}")) }
    }

    /// For `map_err`: says what was being done to `path`.
    pub(crate) fn io(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { action: format!("{verb} {}", path.display()), source }
    }
}

/// Returns [`Error::Invalid`] with a formatted message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::base::error::Error::Invalid(format!($($message)+)));
        }
    };
}
pub(crate) use require;

/// A setting that makes no sense or passes a limit. It displays as the command would say it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct SettingError {
    /// Named like its column or field: `double_steals`, `games`, `method`.
    pub setting: &'static str,
    pub(crate) message: String,
}

/// Functions that return [`Error`] have always given [`Error::Invalid`] for a bad setting.
impl From<SettingError> for Error {
    fn from(error: SettingError) -> Self {
        Self::Invalid(error.message)
    }
}

/// Like [`require`], but blames a setting.
macro_rules! require_of {
    ($setting:expr, $condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            let message = format!($($message)+);
            return Err($crate::base::error::SettingError { setting: $setting, message }.into());
        }
    };
}
pub(crate) use require_of;
