//! The folder that a class's marks go to.

use crate::names::{exception, words};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::path::PathBuf;
use warodds::python;

/// It holds the folder until it is closed.
#[pyclass(module = "warodds._native")]
pub struct MarksFolder(Option<python::MarksFolder>);

#[pymethods]
impl MarksFolder {
    #[new]
    fn open(path: PathBuf) -> PyResult<Self> {
        Ok(Self(Some(python::MarksFolder::open(&path).map_err(exception)?)))
    }

    /// Writes the table and the feedback, and returns what the teacher must be told.
    fn write(&mut self, table: &[u8], feedback: Vec<(String, Vec<u8>)>) -> PyResult<Vec<String>> {
        let folder =
            self.0.as_mut().ok_or_else(|| PyValueError::new_err("the folder is closed"))?;
        Ok(folder.write(table, &feedback).iter().map(words).collect())
    }

    fn close(&mut self) {
        self.0 = None;
    }
}
