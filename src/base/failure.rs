//! The error that the crate's own layers pass up to a front end.

use super::distinct::distinct_by;
use super::error::Error;
use super::message::Message;

/// Why there is no answer. A [`Message`] and an [`Error`] both turn into this, and lose nothing.
#[derive(Debug)]
pub enum Failure {
    /// Every mistake in what was asked. There is at least one.
    Mistakes(Vec<Message>),
    /// Something else went wrong.
    Error(Error),
}

impl Failure {
    /// Keeps the first of the mistakes that blame each thing.
    pub(crate) fn of_mistakes(mistakes: impl IntoIterator<Item = Message>) -> Self {
        Self::Mistakes(distinct_by(mistakes, |mistake| mistake.blames.clone()))
    }

    /// Fails if there are any mistakes.
    pub(crate) fn check(mistakes: impl IntoIterator<Item = Message>) -> Result<(), Self> {
        let mut mistakes = mistakes.into_iter().peekable();
        if mistakes.peek().is_none() { Ok(()) } else { Err(Self::of_mistakes(mistakes)) }
    }

    /// Gives what was read for both players, or the mistakes of both.
    pub(crate) fn check_both<T>(read: [Result<T, Message>; 2]) -> Result<[T; 2], Self> {
        match read {
            [Ok(first), Ok(second)] => Ok([first, second]),
            read => Err(Self::Mistakes(read.into_iter().filter_map(Result::err).collect())),
        }
    }

    /// All that the user should be told, which is at least one message.
    pub fn messages(&self) -> Vec<Message> {
        match self {
            Self::Mistakes(mistakes) => mistakes.clone(),
            Self::Error(error) => vec![error.message()],
        }
    }

    pub(crate) fn first_message(&self) -> Message {
        self.messages().swap_remove(0)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<Message> for Failure {
    fn from(mistake: Message) -> Self {
        Self::Mistakes(vec![mistake])
    }
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Message::from(cause).into()
    }
}

impl From<&str> for Failure {
    fn from(cause: &str) -> Self {
        Message::from(cause).into()
    }
}

/// The public API reports only the first of several mistakes.
impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Error(error) => error,
            mistakes => mistakes.first_message().into(),
        }
    }
}
