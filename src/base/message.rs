//! Errors and notices as data. They display in the command line's words.

use super::mention::Mention;
use std::{fmt, io};

/// A text of words, with mentions of settings and commands among them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Words(String),
    Mention(Mention),
}

/// Joins mentions, texts and strings. A literal is a format string.
macro_rules! text {
    (@ $words:literal) => { format!($words) };
    (@ $other:expr) => { $other };
    ($($piece:expr),* $(,)?) => {
        $crate::base::message::Text::default()$(.and($crate::base::message::text!(@ $piece)))*
    };
}
pub(crate) use text;

impl Text {
    pub(crate) fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// Spells the text out, with each mention as `name` names it.
    pub fn render(&self, name: &dyn Fn(&Mention) -> String) -> String {
        let word = |piece: &Piece| match piece {
            Piece::Words(words) => words.clone(),
            Piece::Mention(mention) => name(mention),
        };
        self.0.iter().map(word).collect()
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self(vec![Piece::Words(words)])
    }
}

impl From<Mention> for Text {
    fn from(mention: Mention) -> Self {
        Self(vec![Piece::Mention(mention)])
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.render(&Mention::to_string))
    }
}

/// What a message tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// How the work is going.
    Note,
    /// Something that may not be what was meant.
    Warning,
    /// Input that makes no sense or passes a limit.
    Mistake,
    /// A file or folder that was named is not what is needed.
    File(io::ErrorKind),
    /// The system refused something.
    System(io::ErrorKind),
    /// A fault in warodds.
    Bug,
    /// A front end stopped the work.
    Interrupted,
}

/// What the user should look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blame {
    /// A setting, named as its column is.
    Setting(&'static str),
    /// What the player in this seat, 0 or 1, was given to start with.
    Player(usize),
}

/// An error or a notice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "their types say it")]
pub struct Message {
    pub kind: Kind,
    pub blames: Vec<Blame>,
    pub cause: Text,
    pub remedy: Option<Text>,
}

impl Message {
    pub(crate) fn new(kind: Kind, cause: impl Into<Text>) -> Self {
        Self { kind, blames: Vec::new(), cause: cause.into(), remedy: None }
    }

    pub(crate) fn note(cause: impl Into<Text>) -> Self {
        Self::new(Kind::Note, cause)
    }

    pub(crate) fn warning(cause: impl Into<Text>) -> Self {
        Self::new(Kind::Warning, cause)
    }

    pub(crate) fn mistake(blame: Blame, cause: impl Into<Text>) -> Self {
        Self::new(Kind::Mistake, cause).blaming(blame)
    }

    pub(crate) fn blaming(mut self, blame: Blame) -> Self {
        self.blames.push(blame);
        self
    }

    /// Blames two starts that do not go together. Either could be mended, and the second is named first.
    pub(crate) fn blaming_both_players(self) -> Self {
        self.blaming(Blame::Player(1)).blaming(Blame::Player(0))
    }

    pub(crate) fn remedy(self, remedy: impl Into<Text>) -> Self {
        Self { remedy: Some(remedy.into()), ..self }
    }

    /// Puts a place, such as `line 3: `, in front of the cause.
    pub(crate) fn located_at(self, place: String) -> Self {
        Self { cause: text![place, self.cause], ..self }
    }

    /// The cause, and then the remedy.
    pub fn text(&self) -> Text {
        let remedy = self.remedy.clone().map(|remedy| text!["; ", remedy]);
        self.cause.clone().and(remedy.unwrap_or_default())
    }
}

/// Plain words are a mistake that has yet to be blamed on anything.
impl From<String> for Message {
    fn from(cause: String) -> Self {
        Self::new(Kind::Mistake, cause)
    }
}

impl From<&str> for Message {
    fn from(cause: &str) -> Self {
        cause.to_owned().into()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.kind == Kind::Warning { "warning: " } else { "" };
        write!(out, "{prefix}{}", self.text())
    }
}

/// Returns a mistake in plain words unless the condition holds.
macro_rules! require {
    ($condition:expr, $($cause:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::base::message::Message::from(format!($($cause)+)).into());
        }
    };
}
pub(crate) use require;

/// Like [`require`], but blames a setting. The cause, and any remedy after a `;`, are as for [`text`].
macro_rules! require_of {
    ($setting:expr, $condition:expr, $($cause:expr),+ $(; $($remedy:expr),+)?) => {
        let holds: bool = $condition;
        if !holds {
            use $crate::base::message::{Blame, Message, text};
            let mistake = Message::mistake(Blame::Setting($setting), text![$($cause),+]);
            return Err(mistake$(.remedy(text![$($remedy),+]))?.into());
        }
    };
}
pub(crate) use require_of;
