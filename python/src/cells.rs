//! Cells as Python's own values.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict, PyList};
use warodds::python::{ColumnType, Series};
use warodds::{Outcome, Row, Value};

pub fn object<'py>(py: Python<'py>, cell: &Value) -> PyResult<Bound<'py, PyAny>> {
    match cell {
        Value::Empty => Ok(py.None().into_bound(py)),
        Value::Integer(number) => number.into_bound_py_any(py),
        // To the digits that the program writes, so that the two never differ.
        Value::Rate(_) | Value::Real(_) => cell.to_string().parse::<f64>()?.into_bound_py_any(py),
        _ => cell.to_string().into_bound_py_any(py),
    }
}

/// The winner as the handout numbers it: 1, 2, or 0 for a tie. A game that did not end has none.
pub fn winner(outcome: Outcome) -> Option<u8> {
    match outcome {
        Outcome::Player1 => Some(1),
        Outcome::Player2 => Some(2),
        Outcome::Tie => Some(0),
        Outcome::Endless | Outcome::Unfinished => None,
    }
}

pub fn dict(py: Python<'_>, row: Row) -> PyResult<Bound<'_, PyDict>> {
    let dict = PyDict::new(py);
    row.into_iter().try_for_each(|(name, cell)| dict.set_item(name, object(py, &cell)?))?;
    Ok(dict)
}

/// A column's name, type and cells. The cells are a list, or if `packs_numbers` is set may be packed
/// floats.
pub fn column<'py>(
    py: Python<'py>,
    series: &Series,
    packs_numbers: bool,
) -> PyResult<(&'static str, &'static str, Bound<'py, PyAny>)> {
    let cells = match series.column.holds {
        ColumnType::Text | ColumnType::Fraction => list(py, series)?.into_any(),
        _ if packs_numbers => floats(py, series)?.into_any(),
        _ => list(py, series)?.into_any(),
    };
    Ok((series.column.name, series.column.holds.into(), cells))
}

/// A column's cells as a list, with `None` where one is empty. A text like the one above it shares its
/// object.
fn list<'py>(py: Python<'py>, series: &Series) -> PyResult<Bound<'py, PyList>> {
    let numbers =
        series.numbers.iter().map(|&number| Some(number).filter(|number| !number.is_nan()));
    match series.column.holds {
        ColumnType::Integer | ColumnType::OptionalInteger => {
            PyList::new(py, numbers.map(|number| number.map(|whole| whole as i64)))
        }
        ColumnType::Rate | ColumnType::Real => PyList::new(py, numbers),
        ColumnType::Text | ColumnType::Fraction => {
            let mut above = (None, py.None().into_bound(py));
            let objects = series.texts().map(|text| {
                if text != above.0 {
                    let Ok(object) = text.into_pyobject(py);
                    above = (text, object);
                }
                above.1.clone()
            });
            PyList::new(py, objects)
        }
    }
}

/// A column of numbers as NumPy holds its floats.
fn floats<'py>(py: Python<'py>, series: &Series) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, size_of_val(&series.numbers[..]), |bytes| {
        let places = bytes.as_chunks_mut().0.iter_mut().zip(&series.numbers);
        for (place, number) in places {
            *place = number.to_ne_bytes();
        }
        Ok(())
    })
}
