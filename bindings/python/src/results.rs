//! The results of one text.

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use ritor::{Frequencies, Hits, Table, Tree, TreeFormat};
use serde_json::Value;

use crate::convert::{Records, exception};

#[pyclass(frozen, module = "ritor._native")]
pub struct Found(pub Hits);

#[pymethods]
impl Found {
    /// Each hit as a `class`, with the fields of its JSON.
    fn records<'py>(&self, class: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let (py, mut records) = (class.py(), Records::new(class));
        let mut all = Vec::with_capacity(self.0.len());
        let file = self.0.first().map(|hit| PyString::new(py, &hit.file));
        for hit in &self.0 {
            let record = records.empty()?;
            record.set_item(intern!(py, "file"), &file)?;
            record.set_item(intern!(py, "line"), hit.line)?;
            record.set_item(intern!(py, "start"), hit.start)?;
            record.set_item(intern!(py, "end"), hit.end)?;
            record.set_item(intern!(py, "speaker"), &hit.speaker)?;
            record.set_item(intern!(py, "left_context"), &hit.left_context)?;
            record.set_item(intern!(py, "text"), &hit.text)?;
            record.set_item(intern!(py, "right_context"), &hit.right_context)?;
            for (key, value) in &hit.fields {
                records.set(&record, key, value)?;
            }
            all.push(record);
        }
        Ok(all)
    }

    fn html(&self) -> String {
        self.0.to_html()
    }

    #[getter]
    fn notes(&self) -> &[String] {
        self.0.notes()
    }
}

#[pyclass(frozen, module = "ritor._native")]
pub struct Parsed(pub Tree);

#[pymethods]
impl Parsed {
    /// The tree's JSON, with each object as a `class`.
    fn record<'py>(&self, class: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        // By way of its text, so that a score has the digits that the command prints.
        let value: Value = serde_json::from_str(&self.0.to(TreeFormat::Jsonl))
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        Records::new(class).value(&value)
    }

    fn to(&self, py: Python, format: &str) -> PyResult<String> {
        let format = format.parse().map_err(|error| exception(py, error))?;
        Ok(py.detach(|| self.0.to(format)))
    }

    fn losses(&self, py: Python, format: &str) -> PyResult<Vec<(&'static str, usize)>> {
        Ok(self.0.losses(format.parse().map_err(|error| exception(py, error))?))
    }

    #[getter]
    fn notes(&self) -> &[String] {
        self.0.notes()
    }
}

#[pyclass(module = "ritor._native")]
pub struct Counted(pub Frequencies);

#[pymethods]
impl Counted {
    fn merge(&mut self, py: Python, other: &Self) -> PyResult<()> {
        self.0.merge(other.0.clone()).map_err(|error| exception(py, error))
    }

    fn table(&self, py: Python) -> PyResult<Listed> {
        self.0.table().map(Listed).map_err(|error| exception(py, error))
    }

    #[getter]
    fn notes(&self) -> &[String] {
        self.0.notes()
    }
}

#[pyclass(frozen, module = "ritor._native")]
pub struct Listed(pub Table);

#[pymethods]
impl Listed {
    #[getter]
    fn columns(&self) -> &[String] {
        &self.0.columns
    }

    /// Each row as a `class`.
    fn records<'py>(&self, class: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let (mut records, mut all) = (Records::new(class), Vec::new());
        for row in &self.0.rows {
            let record = records.empty()?;
            for (column, value) in self.0.columns.iter().zip(row) {
                records.set(&record, column, value)?;
            }
            all.push(record);
        }
        Ok(all)
    }
}
