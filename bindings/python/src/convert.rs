//! Values and errors as Python's own.

use std::collections::HashMap;
use std::io;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use ritor::ErrorKind;
use serde_json::Value;

/// Makes records of one Python class, a subclass of `dict`.
pub struct Records<'a, 'py> {
    class: &'a Bound<'py, PyAny>,
    /// Every record has the same few keys, and making a string costs more than finding it.
    keys: HashMap<&'a str, Bound<'py, PyString>>,
}

impl<'a, 'py> Records<'a, 'py> {
    pub fn new(class: &'a Bound<'py, PyAny>) -> Self {
        Self { class, keys: HashMap::new() }
    }

    pub fn empty(&self) -> PyResult<Bound<'py, PyDict>> {
        Ok(self.class.call0()?.cast_into()?)
    }

    pub fn set(
        &mut self,
        record: &Bound<'py, PyDict>,
        key: &'a str,
        value: &'a Value,
    ) -> PyResult<()> {
        let value = self.value(value)?;
        let py = self.class.py();
        record.set_item(&*self.keys.entry(key).or_insert_with(|| PyString::intern(py, key)), value)
    }

    pub fn value(&mut self, value: &'a Value) -> PyResult<Bound<'py, PyAny>> {
        let py = self.class.py();
        match value {
            Value::Null => Ok(py.None().into_bound(py)),
            Value::Bool(truth) => truth.into_bound_py_any(py),
            Value::String(text) => text.into_bound_py_any(py),
            Value::Number(number) if number.is_f64() => number.as_f64().into_bound_py_any(py),
            Value::Number(number) => number.as_i128().into_bound_py_any(py),
            Value::Array(items) => {
                let list = PyList::empty(py);
                for item in items {
                    list.append(self.value(item)?)?;
                }
                Ok(list.into_any())
            }
            Value::Object(fields) => {
                let record = self.empty()?;
                for (key, value) in fields {
                    self.set(&record, key, value)?;
                }
                Ok(record.into_any())
            }
        }
    }
}

/// The exception of `ritor._errors` that stands for an error.
pub fn exception(py: Python, error: ritor::Error) -> PyErr {
    let class = match error.kind() {
        ErrorKind::Request => "RequestError",
        ErrorKind::Mistakes => "PackError",
        ErrorKind::Model => "ModelError",
        ErrorKind::Io(io::ErrorKind::NotFound) => "MissingFileError",
        _ => "InputError",
    };
    let make = || {
        let errors = py.import("ritor._errors")?;
        let mut diagnostics = Vec::new();
        for each in error.diagnostics() {
            let fields = (&each.file, each.line, each.column, &each.message, &each.hint);
            diagnostics.push(errors.call_method1("Diagnostic", fields)?);
        }
        errors.call_method1(class, (error.to_string(), diagnostics))
    };
    match make() {
        Ok(exception) => PyErr::from_value(exception),
        Err(other) => other,
    }
}
