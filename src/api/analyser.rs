//! The handle.

use std::path::Path;
use std::sync::Arc;

use super::error::{Error, Result};
use super::frequencies::Frequencies;
use super::hits::Hits;
use super::jobs::Jobs;
use super::request::{Options, Query};
use super::scores::TreeScores;
use super::text::{Text, Texts};
use super::tree::Tree;
use crate::analysis::table::Table;
use crate::analysis::treebank::nodes::NodeFilter;
use crate::formats::trees::is_tree_file;
use crate::pack::{Pack, PackFiles};

self_cell::self_cell! {
    /// Models borrow their pack, so the two are kept together.
    struct Loaded {
        owner: Pack,
        #[not_covariant]
        dependent: Jobs,
    }
}

/// One language's rules, lexicons and models, ready to run.
///
/// Opening it is the slow step, and so is the first use of each model. Do that once: a clone is
/// cheap, shares all that has been opened, and may go to another thread.
#[derive(Clone)]
pub struct Analyser(Arc<Loaded>);

impl Analyser {
    /// The built-in pack for `ru`, `de` or `en`. It needs the cargo feature `built-in`.
    pub fn built_in(language: &str) -> Result<Self> {
        Self::of(PackFiles::built_in(language).and_then(Pack::open))
    }

    /// The pack in a folder, as `ritor new` writes one. With no language, its only one, or else
    /// `ru`.
    pub fn open(folder: impl AsRef<Path>, language: Option<&str>) -> Result<Self> {
        Self::of(PackFiles::locate(Some(folder.as_ref()), language).and_then(Pack::open))
    }

    /// The same pack, opened again to read tables whose text is in the column `name`.
    pub fn with_text_column(&self, name: &str) -> Result<Self> {
        Self::of(Pack::open(self.pack().files.clone()).map(|mut pack| {
            pack.settings.layout.text_column = Some(name.to_owned());
            pack
        }))
    }

    fn of(pack: crate::error::Result<Pack>) -> Result<Self> {
        let loaded = pack.and_then(|pack| Loaded::try_new(pack, |pack| Jobs::new(pack)));
        Ok(Self(Arc::new(loaded.map_err(Error::of)?)))
    }

    fn pack(&self) -> &Pack {
        self.0.borrow_owner()
    }

    /// The code of its language.
    pub fn language(&self) -> &str {
        &self.pack().files.language
    }

    /// The texts of a file, or of every file in a folder, in any format and encoding that the
    /// command reads. A table or JSON Lines with no speakers give a text for each row.
    pub fn read(&self, path: impl AsRef<Path>) -> Texts {
        Texts::under(path.as_ref(), |_| true, Arc::new(self.pack().settings.layout.clone()))
    }

    /// As [`Self::read`], without one file, such as a table of metadata that lies among the texts.
    pub fn read_except(&self, path: impl AsRef<Path>, file: &Path) -> Texts {
        let own = file.canonicalize().ok();
        let is_wanted =
            |path: &Path| path.file_name() != file.file_name() || path.canonicalize().ok() != own;
        Texts::under(path.as_ref(), is_wanted, Arc::new(self.pack().settings.layout.clone()))
    }

    /// As [`Self::read`], with a text for each document of a CoNLL-U file, so that each gets its tree.
    pub fn read_documents(&self, path: impl AsRef<Path>) -> Texts {
        self.read(path).by_document(Arc::new(self.pack().settings.layout.clone()))
    }

    /// As [`Self::read`], without those files of a folder that are no trees.
    pub fn read_tree_files(&self, path: impl AsRef<Path>) -> Texts {
        let root = path.as_ref();
        let is_wanted = |path: &Path| path == root || is_tree_file(path);
        Texts::under(root, is_wanted, Arc::new(self.pack().settings.layout.clone()))
    }

    /// The discourse formulae of a dialogue.
    pub fn formulae(&self, text: impl Into<Text>) -> Result<Hits> {
        self.search(&Query::Formulae, text, &Options::default())
    }

    /// The connectives of a text.
    pub fn connectives(&self, text: impl Into<Text>) -> Result<Hits> {
        self.search(&Query::Connectives, text, &Options::default())
    }

    /// Every match of a pattern of the rule language.
    pub fn find(&self, pattern: &str, text: impl Into<Text>) -> Result<Hits> {
        self.search(&Query::Pattern(pattern.to_owned()), text, &Options::default())
    }

    /// Any search, with options.
    pub fn search(&self, query: &Query, text: impl Into<Text>, options: &Options) -> Result<Hits> {
        self.0.with_dependent(|_, jobs| jobs.search(query, text.into(), options)).map_err(Error::of)
    }

    /// The hits of a text, counted by the fields in `options.by`. Merge the results of many texts.
    pub fn count(
        &self,
        query: &Query,
        text: impl Into<Text>,
        options: &Options,
    ) -> Result<Frequencies> {
        self.0.with_dependent(|_, jobs| jobs.count(query, text.into(), options)).map_err(Error::of)
    }

    /// A row for each wanted node of a tree file, as `ritor trees list` gives it.
    pub fn nodes(
        &self,
        filter: &NodeFilter,
        tree: impl Into<Text>,
        options: &Options,
    ) -> Result<Table> {
        self.0.with_dependent(|_, jobs| jobs.nodes(filter, tree.into(), options)).map_err(Error::of)
    }

    /// The tree that a file holds, in rs3, rs4, dis or a line of our JSON.
    pub fn read_tree(&self, tree: impl Into<Text>) -> Result<Tree> {
        let opened = tree.into().open(&self.pack().settings.layout);
        opened.and_then(|(text, source)| Tree::read(text, &source.text)).map_err(Error::of)
    }

    /// Compares two folders or files of trees. Unless `raw` is set, relations go by the pack's classes.
    pub fn score_trees(
        &self,
        gold: impl AsRef<Path>,
        other: impl AsRef<Path>,
        raw: bool,
    ) -> Result<TreeScores> {
        TreeScores::of(self.pack(), gold.as_ref(), other.as_ref(), raw).map_err(Error::of)
    }

    /// The RST tree of a text.
    pub fn parse(&self, text: impl Into<Text>) -> Result<Tree> {
        self.parse_with(text, &Options::default())
    }

    /// The same, with options.
    pub fn parse_with(&self, text: impl Into<Text>, options: &Options) -> Result<Tree> {
        self.0.with_dependent(|_, jobs| jobs.parse(text.into(), options)).map_err(Error::of)
    }
}

impl std::fmt::Debug for Analyser {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_tuple("Analyser").field(&self.language()).finish()
    }
}
