//! `warodds._native`. It takes every setting as text, and the package around it has the keywords.

mod cells;
mod marks;
mod names;
mod question;
mod run;
mod watch;

use names::exception;
use pyo3::prelude::*;
use warodds::python::{self, Mention};

#[pyfunction]
fn dice_wars(p1: String, p2: String) -> PyResult<(u32, u32)> {
    warodds::dice_wars(&p1, &p2).map_err(exception)
}

#[pyfunction]
fn coin_war(p1: String, p2: String) -> PyResult<Option<u8>> {
    // This function has no keywords.
    let name = |mention: &Mention| match mention {
        Mention::Use(_) => format!("call `coin.play` and {}", names::name(mention)),
        _ => names::name(mention),
    };
    let outcome =
        python::coin_war([&p1, &p2]).map_err(|failure| names::exception_naming(failure, &name))?;
    Ok(cells::winner(outcome))
}

#[pyfunction]
fn dice_exercises() -> Vec<(String, String, (u32, u32))> {
    python::dice_exercises().into_iter().map(|([p1, p2], scores)| (p1, p2, scores)).collect()
}

/// Carries out a command line, and returns the exit status.
#[pyfunction]
fn main(py: Python<'_>, arguments: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| warodds::cli::run(arguments))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("MOST_COMBINATIONS", warodds::Experiment::MOST_COMBINATIONS)?;
    module.add_function(wrap_pyfunction!(dice_wars, module)?)?;
    module.add_function(wrap_pyfunction!(coin_war, module)?)?;
    module.add_function(wrap_pyfunction!(dice_exercises, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)?;
    module.add_class::<marks::MarksFolder>()?;
    module.add_class::<question::Question>()?;
    module.add_class::<run::Run>()
}
