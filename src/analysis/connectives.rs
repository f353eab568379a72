//! Finds connectives: the lexicon proposes them, one model decides, and another chooses the relation of each.

use smallvec::SmallVec;

use super::hits::{Finder, Hit, Value};
use super::marks::Marker;
use crate::engine::{Lexicon, LexiconEntry, LexiconHit, Rule, Scan};
use crate::error::{Error, Result};
use crate::model::{Model, Seams};
use crate::pack::Pack;
use crate::text::{Span, Tree, TreeNode};

/// The name under which every match of the lexicon is listed, in any pack.
pub const EVERY_MATCH: &str = "lexicon";

pub struct Connectives<'p> {
    pub lexicon: &'p Lexicon,
    /// With none, every match counts.
    pub marker: Option<Marker<'p>>,
    /// With none, a connective has its entry's first relation.
    pub senses: Option<Model<'p>>,
}

pub struct Connective<'p> {
    /// More than one for a paired connective.
    pub parts: SmallVec<[Span; 2]>,
    /// `None` for words that only a rule has made a connective.
    pub entry: Option<usize>,
    pub score: Option<f32>,
    pub rule: Option<&'p Rule>,
}

impl<'p> Connectives<'p> {
    /// With the model of this name, or the first. A pack with no task for its connectives has only [`EVERY_MATCH`].
    pub fn open(pack: &'p Pack, model: Option<&str>) -> Result<Self> {
        let mut connectives = Self::without_senses(pack, model)?;
        if let Some(task) = pack.senses_task()
            && model != Some(EVERY_MATCH)
        {
            connectives.senses = Some(Model::open(pack, task, None)?);
        }
        Ok(connectives)
    }

    /// The same, for those who ask only which matches are connectives.
    pub fn without_senses(pack: &'p Pack, model: Option<&str>) -> Result<Self> {
        let lexicon = Self::lexicon_of(pack)?;
        let marker = match (pack.connectives_task(), model) {
            (_, Some(EVERY_MATCH)) | (None, None | Some("default")) => None,
            (Some(task), _) => Some(Marker::open(pack, task, model)?),
            (None, Some(name)) => return Err(Error::unknown("model", name, [EVERY_MATCH])),
        };
        Ok(Self { lexicon, marker, senses: None })
    }

    /// The lexicon that the pack names as signalling its relations.
    pub fn lexicon_of(pack: &'p Pack) -> Result<&'p Lexicon> {
        let Some(name) = &pack.settings.relations.lexicon else {
            return Err(Error::Call(
                "the pack names no lexicon of connectives: set `relations.lexicon` in pack.yaml"
                    .into(),
            ));
        };
        Ok(&pack.program.lexicons[pack.lexicon_number(name)?])
    }

    pub fn choose_threshold(&mut self, name: Option<&str>, threshold: Option<f32>) -> Result<()> {
        match &mut self.marker {
            Some(marker) => marker.choose_threshold(name, threshold),
            None if name.is_none() && threshold.is_none() => Ok(()),
            None => Err(Error::Call(
                "every match of the lexicon is listed, so there is no threshold to set".into(),
            )),
        }
    }

    /// In text order.
    pub fn find(&self, scan: &Scan) -> Vec<Connective<'p>> {
        let Some(marker) = &self.marker else {
            let listed = |hit: LexiconHit| Connective {
                parts: hit.parts,
                entry: Some(hit.entry),
                score: None,
                rule: None,
            };
            return scan.hits(self.lexicon.number, scan.document.whole()).map(listed).collect();
        };
        let mut connectives = Vec::new();
        for mark in marker.marks(scan) {
            connectives.push(Connective {
                parts: marker.parts(scan, &mark),
                entry: marker.entry(scan, &mark),
                score: Some(mark.score),
                rule: mark.rule,
            });
        }
        connectives
    }

    /// For each node, the first match that opens one of its sides, has a signal that `fits` it, and works as a connective there.
    pub fn signals(
        &self,
        scan: &Scan,
        tree: &Tree,
        fits: impl Fn(&'p str, &TreeNode) -> bool,
    ) -> Vec<Option<LexiconHit>> {
        let seams = Seams::of(scan.document, tree, &scan.units);
        let mut found = Vec::from_iter(tree.nodes.iter().map(|_| None));
        for hit in scan.hits(self.lexicon.number, scan.document.whole()) {
            let signals = &self.lexicon.entries[hit.entry].signals;
            let is_signalled = |node: &usize| {
                found[*node].is_none()
                    && signals.iter().any(|signal| fits(&signal.text, &tree.nodes[*node]))
            };
            if let Some(node) = seams.nodes_opened_by(hit.parts[0]).find(is_signalled)
                && self.accepts(scan, &hit)
            {
                found[node] = Some(hit);
            }
        }
        found
    }

    /// Whether one match of the lexicon works as a connective where it stands.
    fn accepts(&self, scan: &Scan, hit: &LexiconHit) -> bool {
        let Some(marker) = &self.marker else { return true };
        marker.model.decide(scan, self.lexicon.phrase(hit.parts[0], Some(hit.entry))).class != 0
    }

    pub fn entry(&self, connective: &Connective) -> Option<&'p LexiconEntry> {
        Some(&self.lexicon.entries[connective.entry?])
    }

    /// The likeliest relation in this context, by the name that the entry has for it.
    pub fn relation(&self, scan: &Scan, connective: &Connective) -> Option<&str> {
        let signals = self.entry(connective).map_or(&[][..], |entry| &entry.signals);
        let first = signals.first().map(|signal| signal.text.as_str());
        let Some(model) = &self.senses else { return first };
        let decision =
            model.decide(scan, self.lexicon.phrase(connective.parts[0], connective.entry));
        if decision.rule.is_none() && model.trained().is_none() {
            return first;
        }
        let class = model.classes[decision.class].as_str();
        match signals.iter().find(|signal| model.spec.relation_class(&signal.text) == class) {
            Some(signal) => Some(&signal.text),
            // The model has learnt none of the entry's relations, so the entry knows better.
            None if decision.rule.is_none() && first.is_some() => first,
            None => Some(class),
        }
    }
}

impl Finder for Connectives<'_> {
    fn fields(&self) -> Vec<&str> {
        let mut fields = vec!["connective", "relation", "relations", "class", "side", "rank"];
        if self.marker.is_some() {
            fields.extend(["score", "rule"]);
        }
        fields
    }

    fn attribute(&self) -> [&str; 2] {
        ["Conn", "conn"]
    }

    fn places<'a>(&'a self, scan: &Scan) -> Vec<Hit<'a>> {
        let place = |own: Connective| Hit { parts: own.parts, label: None, values: Vec::new() };
        self.find(scan).into_iter().map(place).collect()
    }

    fn hits<'a>(&'a self, scan: &Scan) -> Vec<Hit<'a>> {
        let mut hits = Vec::new();
        for connective in self.find(scan) {
            let entry = self.entry(&connective);
            let headword = match entry {
                Some(entry) => entry.headword.text.as_str().into(),
                None => scan.document.normal_text(connective.parts[0]).into(),
            };
            let signals = entry.iter().flat_map(|entry| &entry.signals);
            let mut values = Vec::with_capacity(8);
            values.push(Value::Text(headword));
            values.push(self.relation(scan, &connective).into());
            values.push(Value::List(signals.map(|signal| signal.text.as_str()).collect()));
            let labels = entry.map_or([&None; 3], |entry| [&entry.class, &entry.side, &entry.rank]);
            values
                .extend(labels.map(|label| label.as_ref().map(|label| label.text.as_str()).into()));
            if let Some(score) = connective.score {
                values.push(Value::score(score));
                values.push(connective.rule.map(|rule| rule.name.text.as_str()).into());
            }
            hits.push(Hit { parts: connective.parts, label: None, values });
        }
        hits
    }
}
