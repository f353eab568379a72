//! The `tags` and `readings` statements, which shape how text is read.

use crate::syntax::{Diagnostics, Name, Statements};
use crate::text::{
    AnalyserName, Language, Morphology, Reading, Spelling, SpellingSettings, TagSet, Tags, TokenSettings,
};

pub(super) fn language(
    spelling: SpellingSettings,
    tokens: TokenSettings,
    analyser: Option<AnalyserName>,
    statements: &Statements,
    diagnostics: &mut Diagnostics,
) -> Language {
    let spelling = Spelling::new(spelling);
    let mut tags = TagSet::default();
    for (category, names) in &statements.tags {
        for name in names.iter().filter(|name| !tags.declare(&category.text, &name.text)) {
            diagnostics.error(
                name.at,
                format!("a pack may declare {} tags, and this is one more", Tags::BITS),
                "leave out the tags that no rule needs",
            );
        }
    }
    let mut morphology = Morphology::new(analyser, &tags);
    let normal = |text: &str| spelling.spell(text).normal;
    for reading in &statements.readings {
        let mut tags_of = |names: &Vec<Name>| {
            let unknown = names.iter().filter(|name| tags.tag(&name.text).is_none());
            unknown.for_each(|name| diagnostics.unknown("tag", name, tags.names()));
            tags.known_among(names.iter().map(|name| name.text.as_str()))
        };
        let all: Vec<Tags> = reading.tags.iter().map(&mut tags_of).collect();
        let (form, lemma) = (&reading.form.text, reading.lemma.as_ref().unwrap_or(&reading.form));
        if let Some(ending) = form.strip_prefix('*') {
            match lemma.text.strip_prefix('*') {
                Some(lemma_ending) => morphology.add_suffix(normal(ending), normal(lemma_ending), all),
                None => diagnostics.error(
                    lemma.at,
                    "the lemma of a suffix rule keeps the word's stem",
                    format!("write `*{}`", lemma.text),
                ),
            }
            continue;
        }
        let spelt = spelling.spell(form);
        let key = if spelt.kept_apart { spelt.clean.to_lowercase() } else { spelt.normal };
        all.into_iter().for_each(|tags| morphology.add_word(key.clone(), Reading::new(normal(&lemma.text), tags)));
    }
    Language::new(spelling, tokens, tags, morphology)
}
