//! A command: its settings are given one by one, and then it is carried out.

use crate::cells;
use crate::run::{Run, format_of, style_of};
use crate::watch::{exception, watched};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::path::PathBuf;
use warodds::Options;
use warodds::embed::{self, Field, Form, Question, Start};

#[pyclass(module = "warodds._native")]
pub struct Errand {
    question: Question,
    how: embed::Errand,
    format: String,
}

/// A rule's name, help, default, whether it is a number, its names, and whether it can be swept.
type Declared<'py> = (&'static str, &'static str, Bound<'py, PyAny>, bool, Vec<String>, bool);

#[pymethods]
impl Errand {
    #[new]
    fn new(game: String, command: String) -> PyResult<Self> {
        let question = Question::new(&game, &command)
            .ok_or_else(|| PyValueError::new_err("there is no such command"))?;
        Ok(Self { question, how: embed::Errand::default(), format: "text".into() })
    }

    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Vec<Declared<'py>>> {
        let declared = |Field { name, help, usual, form, takes_list, .. }| {
            let names = if let Form::Name(names) = &form { names.clone() } else { Vec::new() };
            Ok((name, help, cells::object(py, &usual)?, form == Form::Number, names, takes_list))
        };
        self.question.fields().into_iter().map(declared).collect()
    }

    fn set(&mut self, name: String, texts: Vec<String>) -> PyResult<()> {
        let (text, Options { threads, kernel, .. }) = (texts.concat(), self.how.options);
        let set = match name.as_str() {
            "force" => {
                self.how.force = text == "True";
                return Ok(());
            }
            "decimal_comma" => {
                self.how.style = style_of(text == "True");
                return Ok(());
            }
            "format" => return format_of(&text, self.how.style).map(|_| self.format = text),
            "threads" => Options::new(Some(text.parse().unwrap_or(0)), kernel),
            "kernel" => text.parse().and_then(|kernel| Options::new(threads, kernel)),
            _ => {
                let set = self.question.set(&name, &texts);
                return set.map_err(|error| PyValueError::new_err(format!("{name}: {error}")));
            }
        };
        let blame = |error: warodds::Error| {
            format!("{name}: {}", error.to_string().trim_start_matches("--threads: "))
        };
        self.how.options = set.map_err(|error| PyValueError::new_err(blame(error)))?;
        Ok(())
    }

    /// The facts, the trace, the printed text and the notices.
    #[allow(clippy::type_complexity, reason = "it is a tuple for Python")]
    fn play<'py>(
        &self,
        given: Option<[String; 2]>,
        file: Option<PathBuf>,
        trace: bool,
        listener: &Bound<'py, PyAny>,
    ) -> PyResult<(Bound<'py, PyDict>, Vec<Bound<'py, PyDict>>, String, Vec<String>)> {
        let (py, format) = (listener.py(), format_of(&self.format, self.how.style)?);
        let start = file.map_or(Ok(Start { given, notice: None }), |file| {
            embed::start_in_file(&self.question, &file)
        });
        let start = start.map_err(exception)?;
        let told = watched(listener, Some(1), |watch| {
            embed::Errand::tell(&self.question, &start, trace, format, watch)
        })?;
        let rounds = told
            .trace
            .into_iter()
            .map(|round| py.check_signals().and_then(|()| cells::dict(py, round)));
        Ok((
            cells::dict(py, told.facts)?,
            rounds.collect::<PyResult<_>>()?,
            told.printed,
            told.notices.iter().map(|notice| notice.text().to_string()).collect(),
        ))
    }

    fn run(&self, out: Option<PathBuf>, listener: &Bound<'_, PyAny>) -> PyResult<Run> {
        watched(listener, self.how.options.threads, |watch| {
            self.how.run(&self.question, out.as_deref(), watch)
        })
        .map(|run| Run(run, self.how.options.threads))
    }

    fn merge(
        &self,
        shards: Vec<PathBuf>,
        out: PathBuf,
        listener: &Bound<'_, PyAny>,
    ) -> PyResult<Run> {
        watched(listener, self.how.options.threads, |watch| {
            self.how.merge(&self.question, &shards, &out, watch)
        })
        .map(|run| Run(run, self.how.options.threads))
    }

    fn report(&self, folder: PathBuf, listener: &Bound<'_, PyAny>) -> PyResult<PathBuf> {
        watched(listener, self.how.options.threads, |watch| self.how.report(&folder, watch))
    }

    fn study(&self, out: PathBuf, listener: &Bound<'_, PyAny>) -> PyResult<(String, PathBuf)> {
        watched(listener, self.how.options.threads, |watch| {
            self.how.study(&self.question, &out, watch)
        })
    }
}
