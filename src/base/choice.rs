//! Enums that users choose from by name.

use crate::base::error::{Error, Result};
use std::fmt;

pub(crate) trait Choice: strum::VariantArray + fmt::Display + Copy + Send + Sync {}

/// Reads one of a choice's names, in any letter case.
pub(crate) fn parse<T: Choice>(text: &str) -> Result<T> {
    let names: Vec<_> = T::VARIANTS.iter().map(T::to_string).collect();
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    let unknown = || Error::Invalid(format!("{text:?} is not one of {}", names.join(", ")));
    found.map(|index| T::VARIANTS[index]).ok_or_else(unknown)
}

/// Declares an enum whose variants are named in kebab case in flags, tables and files alike.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($variants:tt)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[derive(serde::Serialize, serde::Deserialize, strum::Display, strum::VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum $name { $($variants)+ }

        impl $crate::base::choice::Choice for $name {}

        impl std::str::FromStr for $name {
            type Err = $crate::base::error::Error;

            fn from_str(text: &str) -> $crate::base::error::Result<Self> {
                $crate::base::choice::parse(text)
            }
        }
    };
}
pub(crate) use choice;
