//! A run, and its tables.

use crate::cells;
use crate::watch::{exception, watched};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyList;
use std::path::PathBuf;
use warodds::{CsvStyle, Format, Method, embed};

/// A run, and the threads for the tables that play again.
#[pyclass(frozen, module = "warodds._native")]
pub struct Run(pub warodds::Run, pub Option<usize>);

pub fn format_of(name: &str, style: CsvStyle) -> PyResult<Format> {
    match name.trim().to_ascii_lowercase().as_str() {
        "text" => Ok(Format::Text),
        "csv" => Ok(Format::Csv(style)),
        "json" => Ok(Format::Json),
        _ => Err(PyValueError::new_err(format!("format: {name:?} is not one of text, csv, json"))),
    }
}

pub fn style_of(decimal_comma: bool) -> CsvStyle {
    if decimal_comma { CsvStyle::DecimalComma } else { CsvStyle::DecimalPoint }
}

#[pymethods]
impl Run {
    #[new]
    fn unpack(text: String) -> PyResult<Self> {
        embed::unpack(&text).map(|run| Self(run, None)).map_err(exception)
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        Ok((embed::pack(&self.0).map_err(exception)?,))
    }

    #[staticmethod]
    fn load(folder: PathBuf, listener: &Bound<'_, PyAny>) -> PyResult<Self> {
        watched(listener, Some(1), |watch| watch.supervise(|| warodds::Run::load(folder))?)
            .map(|run| Self(run, None))
    }

    #[getter]
    fn seed(&self) -> Option<u64> {
        if let Method::Sample { seed, .. } = self.0.experiment().method { Some(seed) } else { None }
    }

    #[getter]
    fn is_complete(&self) -> bool {
        self.0.is_complete()
    }

    fn table(
        &self,
        name: String,
        listener: &Bound<'_, PyAny>,
    ) -> PyResult<Vec<(&'static str, Py<PyList>)>> {
        let gather = || {
            let table = name.parse().and_then(|name| self.0.table(name)).map_err(exception)?;
            let names = table.columns().to_vec();
            let columns: Vec<_> =
                Python::attach(|py| names.iter().map(|_| PyList::empty(py).unbind()).collect());
            embed::for_each_batch(table, |rows| {
                Python::attach(|py| cells::extend(py, &columns, rows))
            })?;
            Ok(names.into_iter().zip(columns).collect())
        };
        watched(listener, self.1, |watch| watch.supervise(gather))?
    }

    fn printed(
        &self,
        table: String,
        format: String,
        decimal_comma: bool,
        listener: &Bound<'_, PyAny>,
    ) -> PyResult<String> {
        let format = format_of(&format, style_of(decimal_comma))?;
        watched(listener, self.1, |watch| {
            watch.supervise(|| embed::printed(&self.0, table.parse()?, format))?
        })
    }

    fn overview(&self, listener: &Bound<'_, PyAny>) -> PyResult<(String, Vec<Vec<String>>)> {
        watched(listener, self.1, |watch| watch.supervise(|| embed::overview(&self.0)))
    }
}
