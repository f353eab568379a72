//! An open pack, and the texts that it reads from files.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use ritor::Analyser;

use crate::convert::exception;
use crate::results::Listed;

#[pyclass(frozen, module = "ritor._native")]
pub struct Pack(pub Analyser);

#[pymethods]
impl Pack {
    #[staticmethod]
    fn built_in(py: Python, language: &str) -> PyResult<Self> {
        py.detach(|| Analyser::built_in(language)).map(Self).map_err(|error| exception(py, error))
    }

    #[staticmethod]
    fn open(py: Python, folder: PathBuf, language: Option<&str>) -> PyResult<Self> {
        py.detach(|| Analyser::open(folder, language))
            .map(Self)
            .map_err(|error| exception(py, error))
    }

    fn with_text_column(&self, py: Python, name: &str) -> PyResult<Self> {
        py.detach(|| self.0.with_text_column(name)).map(Self).map_err(|error| exception(py, error))
    }

    #[getter]
    fn language(&self) -> &str {
        self.0.language()
    }

    /// The totals, the relations, the confusion matrix and the notes.
    fn score_trees(
        &self,
        py: Python,
        gold: PathBuf,
        other: PathBuf,
        raw: bool,
    ) -> PyResult<([Listed; 3], Vec<String>)> {
        let scores = py
            .detach(|| self.0.score_trees(gold, other, raw))
            .map_err(|error| exception(py, error))?;
        Ok(([scores.totals, scores.relations, scores.confusion].map(Listed), scores.notes))
    }
}

#[pyclass(frozen, module = "ritor._native")]
pub struct Texts(pub Mutex<ritor::Texts>);

#[pymethods]
impl Texts {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python) -> Option<Text> {
        let text = py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).next())?;
        Some(Text(Mutex::new(Some(text))))
    }
}

/// A text, or why it could not be read. The error waits for its turn among the results.
#[pyclass(frozen, module = "ritor._native")]
pub struct Text(Mutex<Option<ritor::Result<ritor::Text>>>);

#[pymethods]
impl Text {
    #[new]
    fn new(name: String, text: String) -> Self {
        Self(Mutex::new(Some(Ok(ritor::Text::named(name, text)))))
    }
}

impl Text {
    pub fn take(&self) -> PyResult<ritor::Result<ritor::Text>> {
        let text = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        text.ok_or_else(|| PyValueError::new_err("this text has been used"))
    }
}
