//! A run, and its tables.

use crate::cells;
use crate::names::exception;
use crate::watch::watched;
use pyo3::prelude::*;
use std::path::PathBuf;
use warodds::Method;
use warodds::python::{self, Column, ColumnType, Command, Question};

/// A run, and the question whose threads play its tables again.
#[pyclass(frozen, module = "warodds._native")]
pub struct Run(pub warodds::Run, pub Question);

/// For a run that was not asked for here. It takes the settings of printing.
fn unasked() -> Question {
    Question::new(None, Command::Merge).expect("it needs no game")
}

impl Run {
    fn supervise<T: Send>(
        &self,
        listener: &Bound<'_, PyAny>,
        work: impl FnOnce() -> PyResult<T> + Send,
    ) -> PyResult<T> {
        watched(listener, &self.1, |watch| Ok(watch.supervise(work)?))?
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
            watched(listener, &unasked(), |watch| Ok(watch.supervise(|| python::load(&folder))??))?;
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

    /// Each column's name, type and cells. Those are a list, or if `packs_numbers` may be floats.
    fn columns<'py>(
        &self,
        name: String,
        packs_numbers: bool,
        listener: &Bound<'py, PyAny>,
    ) -> PyResult<Vec<(&'static str, &'static str, Bound<'py, PyAny>)>> {
        let columns =
            self.supervise(listener, || python::columns(&self.0, &name).map_err(exception))?;
        let (py, columns) = (listener.py(), columns.into_iter());
        let convert = |column: Column| {
            py.check_signals()?;
            let cells = match column.holds {
                ColumnType::Integer | ColumnType::Real if packs_numbers => {
                    cells::floats(py, &column)?.into_any()
                }
                _ => cells::list(py, &column)?.into_any(),
            };
            Ok((column.name, column.holds.into(), cells))
        };
        columns.map(convert).collect()
    }

    fn printed(
        &self,
        settings: Vec<(String, String)>,
        listener: &Bound<'_, PyAny>,
    ) -> PyResult<String> {
        let mut question = unasked();
        settings.iter().for_each(|(name, text)| question.set(name, text.as_ref()));
        self.supervise(listener, || python::printed(&question, &self.0).map_err(exception))
    }

    fn charts(&self, listener: &Bound<'_, PyAny>) -> PyResult<Vec<(String, String, String)>> {
        self.supervise(listener, || python::charts(&self.0).map_err(exception))
    }

    fn overview(&self, listener: &Bound<'_, PyAny>) -> PyResult<python::Overview> {
        self.supervise(listener, || Ok(python::overview(&self.0)))
    }
}
