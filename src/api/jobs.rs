//! A pack with the models and patterns that have been asked for, each opened once.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::SystemTime;

use super::frequencies::Frequencies;
use super::hits::Hits;
use super::request::{Options, Query};
use super::text::{Opened, Text};
use super::tree::Tree;
use crate::analysis::catalogue::Catalogue;
use crate::analysis::concordance::Concordance;
use crate::analysis::connectives::Connectives;
use crate::analysis::familiar::Familiar;
use crate::analysis::frequencies::{Frequencies as Counts, Grouping};
use crate::analysis::hits::Finder;
use crate::analysis::marks::Marker;
use crate::analysis::parser::{Parser, read_for_parsing};
use crate::analysis::reading::notable_loss;
use crate::analysis::table::Table;
use crate::analysis::treebank::nodes::{NODE_COLUMNS, NODE_FIELDS, NodeFilter, NodeFinder, Nodes};
use crate::engine::Scan;
use crate::error::{Error, InFile, Result};
use crate::formats::speech::Source;
use crate::model::Reader;
use crate::pack::Pack;
use crate::text::Document;

/// How many finders or parsers are kept. A program may well try thousands of patterns.
const KEPT: usize = 32;

/// What has been opened, by the request that opened it, the latest last.
struct Kept<K, V: ?Sized>(Mutex<Vec<(K, Arc<V>)>>);

impl<K: PartialEq, V: ?Sized> Kept<K, V> {
    fn get_or_open(&self, key: K, open: impl FnOnce() -> Result<Arc<V>>) -> Result<Arc<V>> {
        // The lock is held while it opens, so that threads which start together open it once.
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = kept.iter().find(|(own, _)| *own == key) {
            return Ok(Arc::clone(known));
        }
        let opened = open()?;
        if kept.len() == KEPT {
            kept.remove(0);
        }
        kept.push((key, Arc::clone(&opened)));
        Ok(opened)
    }
}

pub(super) struct Jobs<'p> {
    reader: Reader<'p>,
    finders: Kept<(Query, Options), dyn Finder + 'p>,
    parsers: Kept<Option<String>, Parser<'p>>,
    node_finders: Kept<(NodeFilter, Option<String>), NodeFinder<'p>>,
    /// By path and time of change, since a table may be edited between two calls.
    catalogues: Kept<(PathBuf, Option<SystemTime>), Catalogue>,
    familiar: OnceLock<Familiar>,
}

impl<'p> Jobs<'p> {
    pub fn new(pack: &'p Pack) -> Result<Self> {
        Ok(Self {
            reader: Reader::new(pack)?,
            finders: Kept(Mutex::default()),
            parsers: Kept(Mutex::default()),
            node_finders: Kept(Mutex::default()),
            catalogues: Kept(Mutex::default()),
            familiar: OnceLock::new(),
        })
    }

    pub fn search(&self, query: &Query, text: Text, options: &Options) -> Result<Hits> {
        let finder = self.finder(query, options)?;
        let (text, document) = self.read(text, options)?;
        let found = finder.hits(&Scan::new(&self.reader.pack.program, &document));
        Ok(Hits::new(text, &document, &*finder, found))
    }

    pub fn count(&self, query: &Query, text: Text, options: &Options) -> Result<Frequencies> {
        let grouping =
            |fields: &[&str]| Grouping::new(&options.by, fields, options.unique).map(Arc::new);
        if let Query::Nodes(filter) = query {
            options.allow_only(&["model", "by", "unique", "metadata"])?;
            let grouping = grouping(&NODE_FIELDS)?;
            let (text, nodes) = self.find_nodes(filter, text, options)?;
            let counts = Counts::of_text(&grouping, &text.name, &nodes.document, &nodes.hits());
            return Ok(Frequencies { counts, notes: text.notes });
        }
        let finder =
            self.finder(query, &Options { by: Vec::new(), unique: false, ..options.clone() })?;
        let grouping = grouping(&finder.fields())?;
        let (text, document) = self.read(text, options)?;
        let found = finder.hits(&Scan::new(&self.reader.pack.program, &document));
        let counts = Counts::of_text(&grouping, &text.name, &document, &found);
        Ok(Frequencies { counts, notes: text.notes })
    }

    pub fn nodes(&self, filter: &NodeFilter, text: Text, options: &Options) -> Result<Table> {
        options.allow_only(&["model"])?;
        let (text, nodes) = self.find_nodes(filter, text, options)?;
        Ok(Table { rows: nodes.rows(&text.name), ..Table::new(NODE_COLUMNS) })
    }

    fn find_nodes(
        &self,
        filter: &NodeFilter,
        text: Text,
        options: &Options,
    ) -> Result<(Opened, Nodes)> {
        let open =
            || NodeFinder::new(self.reader.pack, filter, options.model.as_deref()).map(Arc::new);
        let finder =
            self.node_finders.get_or_open((filter.clone(), options.model.clone()), open)?;
        let (text, source) = self.open(text, options)?;
        let nodes = finder.find(&self.reader, &source).in_file(&text.name)?;
        Ok((text, nodes))
    }

    fn finder(&self, query: &Query, options: &Options) -> Result<Arc<dyn Finder + 'p>> {
        let options = Options { metadata: None, ..options.clone() };
        let open = || finder(self.reader.pack, query, &options);
        self.finders.get_or_open((query.clone(), options.clone()), open)
    }

    fn read(&self, text: Text, options: &Options) -> Result<(Opened, Document)> {
        let (mut text, source) = self.open(text, options)?;
        let document = self.reader.read_source(source, options.layout).in_file(&text.name)?;
        self.add_notes(&mut text, &document);
        Ok((text, document))
    }

    fn open(&self, text: Text, options: &Options) -> Result<(Opened, Source)> {
        let settings = &self.reader.pack.settings.layout;
        let (mut text, mut source) = text.open(settings)?;
        if let Some(path) = &options.metadata {
            let changed = path.metadata().and_then(|file| file.modified()).ok();
            let open = || Catalogue::read(path, &settings.country_domain).map(Arc::new);
            let catalogue = self.catalogues.get_or_open((path.clone(), changed), open)?;
            if !catalogue.describe(&text.name, &mut source) {
                text.notes.push(format!("the table of metadata has no row for {}", text.name));
            }
        }
        Ok((text, source))
    }

    pub fn parse(&self, text: Text, options: &Options) -> Result<Tree> {
        options.allow_only(&["model", "edus"])?;
        let pack = self.reader.pack;
        let open = || Parser::open(pack, options.model.as_deref()).map(Arc::new);
        let parser = self.parsers.get_or_open(options.model.clone(), open)?;
        let (mut text, source) = text.open(&pack.settings.layout)?;
        let (document, units) =
            read_for_parsing(&self.reader, source, options.edus).in_file(&text.name)?;
        Parser::admit(&document).in_file(&text.name)?;
        self.add_notes(&mut text, &document);
        let tree = parser.parse(&document, units).tree;
        Ok(Tree::new(text, &document, tree))
    }

    fn add_notes(&self, text: &mut Opened, document: &Document) {
        let (name, pack) = (&text.name, self.reader.pack);
        if document.whole().is_empty() && !document.source.trim().is_empty() {
            text.notes.push(format!("{name}: no speech was found in it"));
        } else if let Some(percent) = notable_loss(document) {
            text.notes.push(format!("{name}: {percent}% of the text is left out as not speech"));
        }
        let familiar = self.familiar.get_or_init(|| Familiar::of(pack));
        if let Some(doubt) = familiar.doubt(&document.speech.text) {
            text.notes.push(format!("{name} {doubt} of `{}`", pack.files.language));
        }
    }
}

fn finder<'p>(pack: &'p Pack, query: &Query, options: &Options) -> Result<Arc<dyn Finder + 'p>> {
    let task = match query {
        Query::Connectives => {
            options.allow_only(&["model", "prefer", "threshold", "layout"])?;
            let mut connectives = Connectives::open(pack, options.model.as_deref())?;
            connectives.choose_threshold(options.prefer.as_deref(), options.threshold)?;
            return Ok(Arc::new(connectives));
        }
        Query::Pattern(pattern) => {
            options.allow_only(&["layout"])?;
            return Ok(Arc::new(Concordance::new(pack, pattern)?));
        }
        Query::Nodes(_) => {
            return Err(Error::Call("nodes are no hits: list them with `nodes`".into()));
        }
        Query::Formulae => "formulae",
        Query::Task(task) => task,
    };
    options.allow_only(&["model", "prefer", "threshold", "layout"])?;
    let mut marker = Marker::open(pack, task, options.model.as_deref())?;
    marker.choose_threshold(options.prefer.as_deref(), options.threshold)?;
    Ok(Arc::new(marker))
}
