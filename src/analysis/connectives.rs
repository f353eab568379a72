//! Finds a lexicon's entries in text, with what they signal.

use super::hits::{Finder, Hit, Value};
use crate::engine::{LexiconEntry, LexiconHit, Scan};
use crate::error::{Error, Result};
use crate::pack::Pack;
use crate::text::Document;

pub struct Connectives<'p> {
    pack: &'p Pack,
    pub lexicon: usize,
}

impl<'p> Connectives<'p> {
    /// Over the lexicon that the pack names as signalling its relations.
    pub fn open(pack: &'p Pack) -> Result<Self> {
        let unnamed = || {
            Error::Call(
                "the pack names no lexicon of connectives: set `relations.lexicon` in pack.yaml"
                    .into(),
            )
        };
        Ok(Self {
            pack,
            lexicon: pack
                .lexicon_number(pack.settings.relations.lexicon.as_ref().ok_or_else(unnamed)?)?,
        })
    }

    pub fn entry(&self, hit: &LexiconHit) -> &'p LexiconEntry {
        &self.pack.program.lexicons[self.lexicon].entries[hit.entry]
    }

    /// The connectives of a document, in text order.
    pub fn find(&self, document: &Document) -> Vec<LexiconHit> {
        Scan::new(&self.pack.program, document).hits(self.lexicon, document.whole()).collect()
    }
}

impl Finder for Connectives<'_> {
    fn fields(&self) -> Vec<&str> {
        vec!["connective", "relations", "side", "rank"]
    }

    fn attribute(&self) -> [&str; 2] {
        ["Conn", "conn"]
    }

    fn hits<'a>(&'a self, scan: &Scan) -> Vec<Hit<'a>> {
        let hit = |hit: LexiconHit| {
            let entry = self.entry(&hit);
            let relations =
                Value::List(entry.signals.iter().map(|signal| signal.text.as_str()).collect());
            let [headword, side, rank] =
                [Some(&entry.headword), entry.side.as_ref(), entry.rank.as_ref()]
                    .map(|label| label.map(|label| label.text.as_str()).into());
            Hit { parts: hit.parts, label: None, values: vec![headword, relations, side, rank] }
        };
        scan.hits(self.lexicon, scan.document.whole()).map(hit).collect()
    }
}
