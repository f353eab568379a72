//! The native part of the Python package. It moves texts, results and errors between the two
//! languages, and decides nothing.

mod convert;
mod job;
mod pack;
mod results;
mod workers;

use std::ffi::OsString;

use pyo3::prelude::*;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pyfunction]
fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| ritor::run_command(arguments))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<job::Job>()?;
    module.add_class::<pack::Pack>()?;
    module.add_class::<pack::Text>()?;
    module.add_class::<results::Counted>()?;
    module.add_class::<results::Found>()?;
    module.add_class::<results::Listed>()?;
    module.add_class::<results::Parsed>()?;
    module.add_class::<workers::Workers>()?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}
