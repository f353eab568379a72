//! From a file's text to a document, tagged if the pack has a tagger.

use super::decide::Model;
use crate::engine::Scan;
use crate::error::Result;
use crate::formats::speech::conllu::Conllu;
use crate::formats::speech::layout::{Layout, read_plain};
use crate::formats::speech::{Source, detect, read_speech};
use crate::formats::trees::read_gold_tree;
use crate::pack::Pack;
use crate::text::{Document, Segmentation, SourceFormat, Speech, Tree};

pub struct Reader<'p> {
    pub pack: &'p Pack,
    tagger: Option<Model<'p>>,
}

impl<'p> Reader<'p> {
    pub fn new(pack: &'p Pack) -> Result<Self> {
        let tagger = pack.tagger_task().map(|task| Model::open(pack, task, None)).transpose()?;
        Ok(Self { pack, tagger })
    }

    /// For the tagger's own training data.
    pub fn without_tagger(pack: &'p Pack) -> Self {
        Self { pack, tagger: None }
    }

    /// Reads a decoded text of any format, which its content shows.
    pub fn read(&self, source: String, layout: Layout) -> Result<Document> {
        self.read_source(source.into(), layout)
    }

    /// As [`Self::read`], and keeps what a packed file or a table's row says about the text.
    pub fn read_source(&self, source: Source, layout: Layout) -> Result<Document> {
        let settings = &self.pack.settings.layout;
        let format = detect(&source.text, settings)?;
        if format == SourceFormat::Conllu {
            let mut document = Conllu::parse(&source.text)?.document(&self.pack.program.language);
            source.describe(&mut document.speech);
            return Ok(self.tagged(document));
        }
        if format == SourceFormat::Tree {
            let (mut document, _) = self.read_tree(&read_gold_tree(&source.text)?.tree);
            source.describe(&mut document.speech);
            return Ok(document);
        }
        let mut speech = read_speech(&source.text, format, settings, layout)?;
        source.describe(&mut speech);
        Ok(self.read_speech(source.text, speech))
    }

    /// The text of a tree's units, and where they lie in it.
    pub fn read_tree(&self, tree: &Tree) -> (Document, Segmentation) {
        let (text, units) = tree.plain_text();
        let mut document = self.read_plain(text, Layout::Prose);
        document.speech.format = SourceFormat::Tree;
        let starts = units.into_iter().map(|bytes| document.span_of_source(bytes).start).collect();
        let units = Segmentation::new(starts, &document);
        (document, units)
    }

    /// Reads a text that is known to have no markup, whatever it looks like.
    pub fn read_plain(&self, source: String, layout: Layout) -> Document {
        let speech = read_plain(&source, &self.pack.settings.layout, layout);
        self.read_speech(source, speech)
    }

    pub fn read_speech(&self, source: String, speech: Speech) -> Document {
        self.tagged(Document::new(&self.pack.program.language, source, speech))
    }

    /// Gives each word the tagger's tags, with the lemma of the reading that fits them best.
    pub fn tagged(&self, mut document: Document) -> Document {
        let Some(tagger) = &self.tagger else { return document };
        if document.is_tagged {
            return document;
        }
        let tag_set = &self.pack.program.language.tags;
        let tags: Vec<_> =
            tagger.classes.iter().map(|class| tag_set.known_among(class.labels())).collect();
        let scan = Scan::new(&self.pack.program, &document);
        let chosen: Vec<_> =
            tagger.tag(&scan).iter().map(|decision| tags[decision.class]).collect();
        drop(scan);
        document.settle_tags(&self.pack.program.language, chosen);
        document
    }
}
