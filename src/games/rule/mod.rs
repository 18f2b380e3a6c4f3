//! A rule or any other setting, declared once. Flags, keywords, forms, sweeps, columns and saved runs
//! are all made from that.

mod numbers;
mod setting;
mod sweep;
pub(crate) mod words;

pub(crate) use numbers::MOST_COMBINATIONS;
pub use setting::Syntax;
pub(crate) use setting::{Seed, Setting, parsed};
pub(crate) use sweep::Sweep;

use crate::base::error::Result;
use crate::base::mention::{self, Command};
use crate::base::message::{Message, require_of};
use crate::table::{Column, Row, Value};

/// The commands that play many games.
pub(crate) const RUNS: &[Command] = &[Command::Enumerate, Command::Sample, Command::Solve];

/// All that is known of one rule of a game.
pub(crate) struct Rule {
    /// The name of the rule's field and of its column.
    pub name: &'static str,
    doc: &'static str,
    pub usual: fn() -> Value,
    pub syntax: fn() -> Syntax,
    pub read: fn(&str) -> Result<Value, String>,
    pub notes: Notes,
}

/// What a declaration may add to a rule.
pub(crate) struct Notes {
    /// The least, the most, and what they count.
    pub limit: Option<(u32, u32, &'static str)>,
    /// Ends the help of a sweep.
    pub in_sweep: &'static str,
    /// The rule's help text in those commands where that differs.
    pub help_in: &'static [(Command, &'static str)],
    /// Stands for its value in the help.
    pub placeholder: &'static str,
    /// The help lists it under this heading, if not with the rules.
    pub group: Option<&'static str>,
    /// The commands that take the rule though it means nothing to them, and so leave it out of their
    /// help.
    pub hidden_in: &'static [Command],
    /// The default in words, where the other rules decide it.
    pub implied: Option<&'static str>,
    /// The rule's name over a column, an axis or a form's field.
    pub label: &'static str,
    /// What a pupil reads under its box on the playing page, in whole sentences.
    pub hint: &'static str,
    /// The rule as the subject of a sentence, like "the size of the armies".
    pub topic: &'static str,
    /// A setting as it reads after "with". `{}` stands for the setting, and `{s}` for a plural.
    pub words: &'static str,
    /// What each name of a choice is called.
    pub named: &'static [Named],
    /// Another rule's name, and the label, topic and words that this rule has while that one is set.
    pub label_beside: Option<[&'static str; 4]>,
    /// Whether a sweep of this rule asks how long games last, rather than whether the leader wins.
    pub is_about_length: bool,
    /// Whether a sweep varies this rule fastest. Otherwise it nests the rules in the order of their
    /// columns.
    pub varies_fastest: bool,
    /// Whether the rule was added after the first release. Only a run that uses it has its column, and
    /// needs format 2.
    pub is_since_format_2: bool,
    /// The commands that take the rule.
    pub commands: &'static [Command],
    /// What the players are given to start with takes its place.
    pub is_replaced_by_start: bool,
}

/// One setting of a choice.
pub(crate) struct Named {
    /// The setting as flags, files and CSV have it.
    pub name: &'static str,
    /// The setting in a cell below the rule's label. It uses the very nouns of `words`.
    pub label: &'static str,
    /// The setting as it reads after "with".
    pub words: &'static str,
    /// The setting as a whole sentence, for a pupil to choose on the playing page.
    pub sentence: &'static str,
}

impl Notes {
    pub fn find_named(&self, name: &str) -> Option<&'static Named> {
        self.named.iter().find(|named| named.name == name)
    }

    pub const NONE: Self = Self {
        limit: None,
        in_sweep: "",
        help_in: &[],
        placeholder: "N",
        group: None,
        hidden_in: &[],
        implied: None,
        label: "",
        hint: "",
        topic: "",
        words: "",
        named: &[],
        label_beside: None,
        is_about_length: false,
        varies_fastest: false,
        is_since_format_2: false,
        commands: &[Command::Play, Command::Enumerate, Command::Sample, Command::Solve],
        is_replaced_by_start: false,
    };
}

impl Rule {
    pub const fn new<T: Setting>(
        name: &'static str,
        doc: &'static str,
        usual: fn() -> Value,
        notes: Notes,
    ) -> Self {
        Self { name, doc, usual, syntax: T::syntax, read: T::as_chosen, notes }
    }

    /// The column in which tables show a rule of a game.
    pub fn column(&self) -> Column {
        match (self.syntax)() {
            Syntax::Number => Column::integer(self.name),
            _ => Column::text(self.name),
        }
    }

    /// Help text for the rule in one command, with no full stop.
    pub fn help(&self, command: Command) -> &'static str {
        let own = self.notes.help_in.iter().find(|(other, _)| *other == command);
        own.map_or(self.doc.trim().trim_end_matches('.'), |(_, help)| help)
    }

    /// The settings that a sweep's text stands for.
    pub fn read_list(&self, text: &str) -> Result<Vec<Value>, String> {
        match (self.syntax)() {
            Syntax::Number => Ok(numbers::parse_list(text)?.into_iter().map(Value::from).collect()),
            Syntax::Name(_) | Syntax::Item => text.split(',').map(self.read).collect(),
            _ => Ok(vec![(self.read)(text)?]),
        }
    }

    fn check(&self, value: &Value) -> Result<(), Message> {
        if let (Some((least, most, unit)), &Value::Integer(number)) = (self.notes.limit, value) {
            let limit =
                if least == 0 { most.to_string() } else { format!("{least} to {most} {unit}") };
            let is_within = (least.into()..=most.into()).contains(&number);
            require_of!(
                self.name,
                is_within,
                mention::value(self.name, number),
                ": the limit is {limit}"
            );
        }
        Ok(())
    }
}

/// One setting of each of a game's rules. [`rules!`] implements it.
pub(crate) trait Declared {
    fn rules(&self) -> &'static [Rule];

    /// Each rule's [`Setting::value`].
    fn values(&self) -> Row;

    /// Each rule's [`Setting::cell`].
    fn cells(&self) -> Row;

    fn set(&mut self, name: &str, text: &str) -> Result<(), String>;

    fn limit_mistakes(&self) -> Vec<Message> {
        self.rules()
            .iter()
            .zip(self.values())
            .filter_map(|(rule, (_, value))| rule.check(&value).err())
            .collect()
    }

    fn check_each_limit(&self) -> Result<(), Message> {
        self.limit_mistakes().into_iter().next().map_or(Ok(()), Err)
    }
}

/// Declares a struct of settings. Each is its help as one line of documentation, then
/// `name: type = default`, and then any [`Notes`] in braces.
macro_rules! settings {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $struct:ident {$(
            #[doc = $doc:literal]
            $name:ident: $type:ty = $usual:expr, $({ $($note:ident: $noted:expr),+ $(,)? })?
        )+}
    ) => {
        $(#[$attribute])*
        $visibility struct $struct {
            $(#[doc = $doc] pub $name: $type,)+
        }

        impl Default for $struct {
            fn default() -> Self {
                Self { $($name: $usual),+ }
            }
        }

        impl $crate::games::rule::Declared for $struct {
            fn rules(&self) -> &'static [$crate::games::rule::Rule] {
                use $crate::games::rule::{Notes, Rule, Setting};
                static RULES: &[Rule] = &[$(Rule::new::<$type>(
                    stringify!($name),
                    $doc,
                    || $struct::default().$name.value(),
                    Notes { $($($note: $noted,)+)? ..Notes::NONE },
                )),+];
                RULES
            }

            fn values(&self) -> $crate::table::Row {
                [$((stringify!($name), $crate::games::rule::Setting::value(&self.$name))),+].into()
            }

            fn cells(&self) -> $crate::table::Row {
                [$((stringify!($name), $crate::games::rule::Setting::cell(&self.$name))),+].into()
            }

            fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
                match name {
                    $(stringify!($name) => self.$name = $crate::games::rule::Setting::read(text)?,)+
                    _ => return Err(format!("there is no setting `{name}`")),
                }
                Ok(())
            }
        }
    };
}
pub(crate) use settings;

/// Declares a game's `Rules` as [`settings!`] does, and lets programs store them.
macro_rules! rules {
    (
        $(#[$attribute:meta])*
        pub struct Rules {$(
            #[doc = $doc:literal]
            $name:ident: $type:ty = $usual:expr, $({ $($notes:tt)+ })?
        )+}
    ) => {
        $crate::games::rule::settings! {
            $(#[$attribute])*
            #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
            #[serde(default, deny_unknown_fields)]
            #[non_exhaustive]
            pub struct Rules { $(#[doc = $doc] $name: $type = $usual, $({ $($notes)+ })?)+ }
        }
    };
}
pub(crate) use rules;
