//! A run, and its tables.

use crate::cells;
use crate::names::exception;
use crate::watch::watched;
use pyo3::prelude::*;
use std::ops::ControlFlow;
use std::path::PathBuf;
use warodds::Method;
use warodds::python::{self, Command, Failure, Question, Series};

/// A run, and the question whose threads play its tables again.
#[pyclass(frozen, module = "warodds._native")]
pub struct Run(pub warodds::Run, pub Question);

/// A question for a run that was not asked for here, which takes only the settings of printing.
fn unasked() -> Question {
    Question::new(None, Command::Merge).expect("it needs no game")
}

impl Run {
    fn supervise<T: Send>(
        &self,
        listener: &Bound<'_, PyAny>,
        work: impl FnOnce() -> Result<T, Failure> + Send,
    ) -> PyResult<T> {
        watched(listener, &self.1, |watch| watch.supervise(work))
    }
}

#[pymethods]
impl Run {
    #[new]
    fn unpack(text: String) -> PyResult<Self> {
        python::unpack(&text).map(|run| Self(run, unasked())).map_err(exception)
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        Ok((python::pack(&self.0).map_err(exception)?,))
    }

    #[staticmethod]
    fn load(folder: PathBuf, listener: &Bound<'_, PyAny>) -> PyResult<Self> {
        let run =
            watched(listener, &unasked(), |watch| Ok(watch.supervise(|| python::load(&folder))?))?;
        Ok(Self(run, unasked()))
    }

    #[getter]
    fn seed(&self) -> Option<u64> {
        if let Method::Sample { seed, .. } = self.0.experiment().method { Some(seed) } else { None }
    }

    #[getter]
    fn is_complete(&self) -> bool {
        self.0.is_complete()
    }

    /// What `make` gives for each batch of a table's rows.
    fn batches(
        &self,
        name: String,
        packs_numbers: bool,
        make: Py<PyAny>,
        listener: &Bound<'_, PyAny>,
    ) -> PyResult<Vec<Py<PyAny>>> {
        let mut made = Vec::new();
        let mut raised = None;
        let take = |batch: &[Series]| {
            let called = Python::attach(|py| {
                let columns = batch.iter().map(|series| cells::column(py, series, packs_numbers));
                make.call1(py, (columns.collect::<PyResult<Vec<_>>>()?,))
            });
            match called {
                Ok(object) => made.push(object),
                Err(error) => raised = Some(error),
            }
            if raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let done = self.supervise(listener, || python::columns(&self.0, &name, take));
        match raised {
            Some(error) => Err(error),
            None => done.map(|()| made),
        }
    }

    fn printed(
        &self,
        settings: Vec<(String, String)>,
        listener: &Bound<'_, PyAny>,
    ) -> PyResult<String> {
        let mut question = unasked();
        for (name, text) in settings.iter() {
            question.set(name, text.as_ref());
        }
        self.supervise(listener, || Ok(python::printed(&question, &self.0)?))
    }

    fn charts(&self, listener: &Bound<'_, PyAny>) -> PyResult<Vec<(String, String, String)>> {
        self.supervise(listener, || Ok(python::charts(&self.0)?))
    }

    fn overviews(
        &self,
        table: &str,
        listener: &Bound<'_, PyAny>,
    ) -> PyResult<Vec<python::Overview>> {
        self.supervise(listener, || python::overviews(&self.0, table))
    }

    fn title(&self, listener: &Bound<'_, PyAny>) -> PyResult<String> {
        self.supervise(listener, || Ok(python::title(&self.0)))
    }
}
