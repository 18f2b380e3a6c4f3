//! The types that a setting can have.

use super::numbers;
use crate::base::choice::{Choice, parse};
use crate::engine::Shard;
use crate::engine::method::LARGEST_SEED;
use crate::table::Value;
use std::path::PathBuf;
use std::str::FromStr;

/// How a setting is typed.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
pub enum Syntax {
    /// A sweep takes lists and ranges of these.
    Number,
    /// One of these names. A sweep takes a list.
    Name(Vec<String>),
    /// A text that is no list.
    Text,
    /// A text of which a sweep takes a list.
    Item,
    /// A large number such as `1e7`, or a share such as `95%`.
    Amount,
    /// A switch, which is given or not.
    Switch,
    /// A folder.
    Path,
    /// A shard, like `3/8`.
    Shard,
}

pub(crate) trait Setting: Sized {
    fn syntax() -> Syntax;

    fn read(text: &str) -> Result<Self, String>;

    /// What a sweep keeps of a text. A setting whose meaning depends on other rules keeps it all.
    fn as_chosen(text: &str) -> Result<Value, String> {
        Ok(Self::read(text)?.value())
    }

    /// The setting as it was given. It displays as text that reads back the same.
    fn value(&self) -> Value;

    /// The setting as a table shows it. Settings that play alike have the same cell.
    fn cell(&self) -> Value {
        self.value()
    }
}

/// Implements [`Setting`] from a syntax, a reader and a way to a [`Value`].
macro_rules! setting {
    ($($type:ty: $syntax:ident, $read:expr, $value:expr;)+) => {$(
        impl Setting for $type {
            fn syntax() -> Syntax {
                Syntax::$syntax
            }

            fn read(text: &str) -> Result<Self, String> {
                $read(text)
            }

            fn value(&self) -> Value {
                ($value as fn(&Self) -> Value)(self)
            }
        }
    )+};
}

/// What decides all that is left to chance.
#[derive(Clone, Copy)]
pub(crate) struct Seed(pub u64);

fn read_seed(text: &str) -> Result<Seed, String> {
    let seed = text.trim().parse().ok().filter(|&seed| seed <= LARGEST_SEED);
    let is_several = super::numbers::parse_list(text).is_ok_and(|seeds| seeds.len() > 1);
    let cause = match is_several {
        true => "a run has one seed, and its table of batches cuts it into 100 samples",
        false => "a seed is a whole number, and the limit is 15 digits",
    };
    seed.map(Seed).ok_or_else(|| cause.to_owned())
}

pub(crate) fn parsed<T: FromStr<Err: ToString>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

setting! {
    u32: Number, numbers::parse_whole_number, |&number| number.into();
    u64: Amount, numbers::parse_count, |&count| count.into();
    f64: Amount, numbers::parse_share, |&share| Value::Rate(share);
    Seed: Number, read_seed, |seed| seed.0.into();
    bool: Switch, parsed, |_| Value::Empty;
    PathBuf: Path, parsed, |path| path.display().to_string().into();
    Shard: Shard, parsed, |shard| shard.to_string().into();
}

impl<T: Choice> Setting for T {
    fn syntax() -> Syntax {
        Syntax::Name(T::VARIANTS.iter().map(T::to_string).collect())
    }

    fn read(text: &str) -> Result<Self, String> {
        parse(text).map_err(|error| error.to_string())
    }

    fn value(&self) -> Value {
        self.to_string().into()
    }
}

impl<T: Setting> Setting for Option<T> {
    fn syntax() -> Syntax {
        T::syntax()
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
