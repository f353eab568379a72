//! The adapter for rumorph, which carries the OpenCorpora dictionary.

use std::sync::{LazyLock, OnceLock};

use rumorph::Dictionary;

use super::morphology::Analyser;
use super::tags::{TagSet, Tags};

static DICTIONARY: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::bundled().expect("the dictionary is part of the binary"));

pub(super) struct RussianDictionary {
    declared: TagSet,
    /// By the dictionary's tag number.
    tags: OnceLock<Vec<OnceLock<Tags>>>,
}

impl RussianDictionary {
    pub fn new(declared: TagSet) -> Self {
        Self { declared, tags: OnceLock::new() }
    }

    fn tags_of(&self, number: u16) -> Tags {
        let all = self.tags.get_or_init(|| vec![OnceLock::new(); DICTIONARY.tags().len()]);
        let parse = || self.declared.known_among(DICTIONARY.tag(number).unwrap_or_default().split([',', ' ']));
        all.get(usize::from(number)).map_or(0, |tags| *tags.get_or_init(parse))
    }
}

impl Analyser for RussianDictionary {
    fn analyse(&self, word: &str) -> Vec<(String, Tags)> {
        let analyses = DICTIONARY.analyze(word).into_iter();
        analyses.filter_map(|analysis| Some((analysis.lemma, self.tags_of(analysis.tag?)))).collect()
    }

    fn knows(&self, word: &str) -> bool {
        DICTIONARY.is_known(word)
    }
}
