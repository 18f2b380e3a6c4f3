//! The library's messages as Python's own: with keywords and functions, and as its exceptions.

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use std::io;
use warodds::python::{Call, Failure, Kind, Mention, Message};

pub fn name(mention: &Mention) -> String {
    let keywords = |settings: &[Mention]| settings.iter().map(name).collect::<Vec<_>>();
    match mention {
        Mention::Setting(name) => name.to_string(),
        Mention::Switch(name) => format!("{name}=True"),
        // A hand of digits is no number.
        Mention::Value(name, value) if value.parse::<f64>().is_ok() && *name != "hand" => {
            format!("{name}={value}")
        }
        Mention::Value(name, value) => format!("{name}={value:?}"),
        Mention::Use(settings) => format!("use {}", keywords(settings).join(", ")),
        Mention::Command(game, command) => format!("`{}.{command}`", game.unwrap_or("warodds")),
        Mention::Call(Call { game, command, arguments, settings }) => {
            let all = arguments.iter().map(|text| format!("{text:?}")).chain(keywords(settings));
            format!("warodds.{game}.{command}({})", Vec::from_iter(all).join(", "))
        }
    }
}

pub fn words(message: &Message) -> String {
    message.text().render(&name)
}

pub fn exception(failure: impl Into<Failure>) -> PyErr {
    exception_naming(failure.into(), &name)
}

pub fn exception_naming(failure: Failure, name: &dyn Fn(&Mention) -> String) -> PyErr {
    let messages = failure.messages();
    let words =
        messages.iter().map(|message| message.text().render(name)).collect::<Vec<_>>().join("\n");
    match messages[0].kind {
        Kind::Mistake => PyValueError::new_err(words),
        Kind::File(kind) | Kind::System(kind) => io::Error::new(kind, words).into(),
        _ => PyRuntimeError::new_err(words),
    }
}
