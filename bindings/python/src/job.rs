//! One request, to be put to any number of texts.

use std::path::PathBuf;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use ritor::{Analyser, Frequencies, Hits, NodeFilter, Options, Query, Table, Tree};

use crate::convert::exception;
use crate::pack::{Pack, Text};
use crate::results::{Counted, Found, Listed, Parsed};

#[pyclass(frozen, module = "ritor._native")]
#[derive(Clone)]
pub struct Job {
    analyser: Analyser,
    work: Work,
    options: Options,
}

#[derive(Clone)]
enum Work {
    Search(Query),
    Count(Query),
    ListNodes(NodeFilter),
    Parse,
    ReadTree,
}

/// A dict with every keyword argument that some job takes.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Choices {
    model: Option<String>,
    prefer: Option<String>,
    threshold: Option<f32>,
    layout: String,
    edus: bool,
    metadata: Option<PathBuf>,
    by: Vec<String>,
    unique: bool,
    pattern: Option<String>,
    relation: Vec<String>,
    signal: Vec<String>,
    within: String,
}

pub enum Output {
    Hits(Hits),
    Tree(Box<Tree>),
    Frequencies(Frequencies),
    Nodes(Table),
}

#[pymethods]
impl Job {
    /// `name` is `parse`, `trees`, `nodes`, `formulae`, `connectives`, `find` or a task. With `by`,
    /// what it finds is counted.
    #[new]
    fn new(py: Python, pack: &Pack, name: &str, choices: Choices) -> PyResult<Self> {
        let query = match (name, choices.pattern) {
            ("nodes", pattern) => {
                let mut filter = NodeFilter::default();
                filter.relations = choices.relation;
                filter.signals = choices.signal;
                filter.pattern = pattern;
                filter.within = choices.within.parse().map_err(|error| exception(py, error))?;
                Query::Nodes(filter)
            }
            (_, Some(pattern)) => Query::Pattern(pattern),
            ("formulae", _) => Query::Formulae,
            ("connectives", _) => Query::Connectives,
            (task, _) => Query::Task(task.to_owned()),
        };
        let work = match (name, query) {
            ("parse", _) => Work::Parse,
            ("trees", _) => Work::ReadTree,
            (_, query) if !choices.by.is_empty() => Work::Count(query),
            (_, Query::Nodes(filter)) => Work::ListNodes(filter),
            (_, query) => Work::Search(query),
        };
        let mut options = Options::default();
        options.model = choices.model;
        options.prefer = choices.prefer;
        options.threshold = choices.threshold;
        options.layout = choices.layout.parse().map_err(|error| exception(py, error))?;
        options.edus = choices.edus;
        options.metadata = choices.metadata;
        options.by = choices.by;
        options.unique = choices.unique;
        Ok(Self { analyser: pack.0.clone(), work, options })
    }

    /// The texts of a file or folder, as this job takes them.
    fn read(&self, py: Python, path: PathBuf) -> crate::pack::Texts {
        let read = || match self.work {
            Work::Parse => self.analyser.read_documents(path),
            Work::ReadTree | Work::ListNodes(_) | Work::Count(Query::Nodes(_)) => {
                self.analyser.read_tree_files(path)
            }
            _ => match &self.options.metadata {
                Some(table) => self.analyser.read_except(path, table),
                None => self.analyser.read(path),
            },
        };
        crate::pack::Texts(py.detach(read).into())
    }

    /// Runs on the calling thread, which Ctrl-C cannot reach meanwhile.
    fn run(&self, py: Python, text: &Text) -> PyResult<Py<PyAny>> {
        let text = text.take()?;
        into_python(py, py.detach(|| self.output(text)))
    }
}

impl Job {
    pub fn output(&self, text: ritor::Result<ritor::Text>) -> ritor::Result<Output> {
        let (Self { analyser, options, .. }, text) = (self, text?);
        Ok(match &self.work {
            Work::Search(query) => Output::Hits(analyser.search(query, text, options)?),
            Work::Count(query) => Output::Frequencies(analyser.count(query, text, options)?),
            Work::ListNodes(filter) => Output::Nodes(analyser.nodes(filter, text, options)?),
            Work::Parse => Output::Tree(analyser.parse_with(text, options)?.into()),
            Work::ReadTree => Output::Tree(analyser.read_tree(text)?.into()),
        })
    }
}

pub fn into_python(py: Python, output: ritor::Result<Output>) -> PyResult<Py<PyAny>> {
    match output.map_err(|error| exception(py, error))? {
        Output::Hits(hits) => Found(hits).into_py_any(py),
        Output::Tree(tree) => Parsed(*tree).into_py_any(py),
        Output::Frequencies(frequencies) => Counted(frequencies).into_py_any(py),
        Output::Nodes(table) => Listed(table).into_py_any(py),
    }
}
