//! The types that a rule's setting can have.

use super::numbers;
use crate::base::choice::{Choice, parse};
use crate::table::Value;

/// How a setting is typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A sweep takes lists and ranges of these.
    Number,
    /// One of these names. A sweep takes a list.
    Name(Vec<String>),
    /// Any other text. A sweep takes a list only if it `is_listed`.
    #[allow(missing_docs, reason = "the line above says it")]
    Text { placeholder: &'static str, is_listed: bool },
}

pub(crate) trait Setting: Sized {
    fn form() -> Form;

    fn read(text: &str) -> Result<Self, String>;

    /// What a sweep keeps of a text. A setting whose meaning depends on other rules keeps it all.
    fn as_chosen(text: &str) -> Result<Value, String> {
        Ok(Self::read(text)?.value())
    }

    /// As it was given. It displays as text that reads back the same.
    fn value(&self) -> Value;

    /// As a table shows it. Settings that play alike have the same cell.
    fn cell(&self) -> Value {
        self.value()
    }
}

impl Setting for u32 {
    fn form() -> Form {
        Form::Number
    }

    fn read(text: &str) -> Result<Self, String> {
        numbers::whole(text)
    }

    fn value(&self) -> Value {
        (*self).into()
    }
}

impl<T: Choice> Setting for T {
    fn form() -> Form {
        Form::Name(T::VARIANTS.iter().map(T::to_string).collect())
    }

    fn read(text: &str) -> Result<Self, String> {
        parse(text).map_err(|error| error.to_string())
    }

    fn value(&self) -> Value {
        self.to_string().into()
    }
}

impl<T: Setting> Setting for Option<T> {
    fn form() -> Form {
        T::form()
    }

    fn read(text: &str) -> Result<Self, String> {
        T::read(text).map(Some)
    }

    fn as_chosen(text: &str) -> Result<Value, String> {
        T::as_chosen(text)
    }

    fn value(&self) -> Value {
        self.as_ref().map(T::value).into()
    }

    fn cell(&self) -> Value {
        self.as_ref().map(T::cell).into()
    }
}
