//! A command: its settings are given one by one, and then it is answered.

use crate::cells;
use crate::names::exception;
use crate::run::Run;
use crate::watch::watched;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;
use warodds::python::{self, Field, Found, Kind, Message, Syntax};

#[pyclass(module = "warodds._native")]
pub struct Question(pub python::Question);

/// A setting's name, help, default, syntax, the names that it takes, and whether it can be swept.
type Declared<'py> =
    (&'static str, &'static str, Bound<'py, PyAny>, &'static str, Vec<String>, bool);

#[pymethods]
impl Question {
    #[new]
    pub fn new(game: Option<String>, command: String) -> PyResult<Self> {
        let question = command
            .parse()
            .ok()
            .and_then(|command| python::Question::new(game.as_deref(), command));
        let mut question =
            question.ok_or_else(|| PyValueError::new_err("there is no such command"))?;
        question.needs_every_table = true;
        Ok(Self(question))
    }

    fn fields<'py>(&self, py: Python<'py>) -> PyResult<Vec<Declared<'py>>> {
        let declared = |Field { name, help, usual, syntax, takes_list, .. }| {
            let names = if let Syntax::Name(names) = &syntax { names.clone() } else { Vec::new() };
            Ok((name, help, cells::object(py, &usual)?, syntax.into(), names, takes_list))
        };
        python::fields_of(&self.0).into_iter().map(declared).collect()
    }

    fn set(&mut self, name: String, text: OsString) {
        self.0.set(&name, &text);
    }

    fn set_start(&mut self, given: [String; 2]) {
        self.0.start.given = Some(given);
    }

    fn read_start(&mut self, file: PathBuf) -> PyResult<()> {
        let start = python::read_start(&self.0, File::open(&file), &file.display().to_string());
        start.map(|start| self.0.start = start).map_err(exception)
    }

    fn set_folders(&mut self, folders: Vec<PathBuf>) {
        self.0.folders = folders;
    }

    /// The armies and the winner of each game that a check tries.
    fn exercises(
        &self,
        listener: &Bound<'_, PyAny>,
    ) -> PyResult<Vec<(String, String, Option<u8>)>> {
        let games = watched(listener, &self.0, |watch| {
            watch.supervise(|| python::coin_exercises(&self.0))
        })?;
        Ok(games.into_iter().map(|([p1, p2], outcome)| (p1, p2, cells::winner(outcome))).collect())
    }

    /// A run; or a report's page and findings; or a game's facts, trace and printed text.
    fn answer<'py>(&self, listener: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = listener.py();
        let question = &self.0;
        let answer = watched(listener, question, |watch| python::answer(question, watch))?;
        match answer.found {
            Found::Run(run, _) | Found::Part(run) => {
                let run = Run(run, question.clone()).into_bound_py_any(py)?;
                let is_failure = |closing: &Message| matches!(closing.kind, Kind::System(_));
                let Some(failure) = answer.closing.filter(is_failure) else { return Ok(run) };
                let error = exception(failure);
                error.value(py).setattr("run", run)?;
                Err(error)
            }
            Found::Report(page, findings) => (page, findings).into_bound_py_any(py),
            Found::Game(story) => {
                let (facts, trace, printed) = watched(listener, question, |watch| {
                    Ok(watch.supervise(|| python::played(question, story))?)
                })?;
                let rounds = trace
                    .into_iter()
                    .map(|round| py.check_signals().and_then(|()| cells::dict(py, round)));
                (cells::dict(py, facts)?, rounds.collect::<PyResult<Vec<_>>>()?, printed)
                    .into_bound_py_any(py)
            }
        }
    }
}
