//! One request, to be put to any number of texts.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use ritor::{Analyser, Hits, Options, Query, Tree};

use crate::convert::exception;
use crate::pack::{Pack, Text};
use crate::results::{Found, Parsed};

#[pyclass(frozen, module = "ritor._native")]
#[derive(Clone)]
pub struct Job {
    analyser: Analyser,
    /// `None` to parse.
    query: Option<Query>,
    options: Options,
}

/// The keyword arguments that every job takes.
#[derive(FromPyObject)]
struct Choices(Option<String>, Option<String>, Option<f32>, String, bool);

pub enum Output {
    Hits(Hits),
    Tree(Tree),
}

#[pymethods]
impl Job {
    /// `name` is `parse`, `formulae`, `connectives`, `find` with its pattern, or a task.
    #[new]
    fn new(
        py: Python,
        pack: &Pack,
        name: &str,
        pattern: Option<String>,
        choices: Choices,
    ) -> PyResult<Self> {
        let query = match (name, pattern) {
            (_, Some(pattern)) => Some(Query::Pattern(pattern)),
            ("parse", _) => None,
            ("formulae", _) => Some(Query::Formulae),
            ("connectives", _) => Some(Query::Connectives),
            (task, _) => Some(Query::Task(task.to_owned())),
        };
        let Choices(model, prefer, threshold, layout, edus) = choices;
        let mut options = Options::default();
        options.model = model;
        options.prefer = prefer;
        options.threshold = threshold;
        options.layout = layout.parse().map_err(|error| exception(py, error))?;
        options.edus = edus;
        Ok(Self { analyser: pack.0.clone(), query, options })
    }

    #[getter]
    fn parses(&self) -> bool {
        self.query.is_none()
    }

    /// Runs on the calling thread, which Ctrl-C cannot reach meanwhile.
    fn run(&self, py: Python, text: &Text) -> PyResult<Py<PyAny>> {
        let text = text.take()?;
        into_python(py, py.detach(|| self.output(text)))
    }
}

impl Job {
    pub fn output(&self, text: ritor::Result<ritor::Text>) -> ritor::Result<Output> {
        match &self.query {
            Some(query) => self.analyser.search(query, text?, &self.options).map(Output::Hits),
            None => self.analyser.parse_with(text?, &self.options).map(Output::Tree),
        }
    }
}

pub fn into_python(py: Python, output: ritor::Result<Output>) -> PyResult<Py<PyAny>> {
    match output {
        Ok(Output::Hits(hits)) => Found(hits).into_py_any(py),
        Ok(Output::Tree(tree)) => Parsed(tree).into_py_any(py),
        Err(error) => Err(exception(py, error)),
    }
}
