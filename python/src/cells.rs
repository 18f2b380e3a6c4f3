//! Cells as Python's own values.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use warodds::{Row, Value};

pub fn object<'py>(py: Python<'py>, cell: &Value) -> PyResult<Bound<'py, PyAny>> {
    match cell {
        Value::Empty => Ok(py.None().into_bound(py)),
        Value::Integer(number) => number.into_bound_py_any(py),
        // To the digits that the program writes, so that the two never differ.
        Value::Rate(_) | Value::Real(_) => cell.to_string().parse::<f64>()?.into_bound_py_any(py),
        Value::Fraction(text) => py.import("fractions")?.call_method1("Fraction", (text,)),
        Value::Text(text) => text.into_bound_py_any(py),
        _ => cell.to_string().into_bound_py_any(py),
    }
}

pub fn dict(py: Python<'_>, row: Row) -> PyResult<Bound<'_, PyDict>> {
    let dict = PyDict::new(py);
    row.into_iter().try_for_each(|(name, cell)| dict.set_item(name, object(py, &cell)?))?;
    Ok(dict)
}

/// Adds rows to a list for each column. A cell like the one above it shares its object.
pub fn extend(py: Python<'_>, columns: &[Py<PyList>], rows: &[&[Value]]) -> PyResult<()> {
    for (place, column) in columns.iter().enumerate() {
        for alike in rows.chunk_by(|above, below| above[place] == below[place]) {
            let cell = object(py, &alike[0][place])?;
            alike.iter().try_for_each(|_| column.bind(py).append(&cell))?;
        }
    }
    Ok(())
}
