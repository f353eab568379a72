//! The `tags`, `readings` and `lemmas` statements, which shape how text is read.

use crate::syntax::{Diagnostics, Name, Statements};
use crate::text::{
    AnalyserName, Language, Morphology, Reading, Spelling, SpellingSettings, TagSet, Tags,
    TokenSettings,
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
        let all: Vec<Tags> =
            reading.tags.iter().map(|names| tags_of(names, &tags, diagnostics)).collect();
        let (form, lemma) = (&reading.form.text, reading.lemma.as_ref().unwrap_or(&reading.form));
        if let Some(ending) = form.strip_prefix('*') {
            match lemma.text.strip_prefix('*') {
                Some(lemma_ending) => {
                    morphology.add_suffix(normal(ending), normal(lemma_ending), all)
                }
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
        for tags in all {
            morphology.add_word(key.clone(), Reading::new(normal(&lemma.text), tags));
        }
    }
    for lists in &statements.twin_readings {
        morphology.add_twin(
            tags_of(&lists[0], &tags, diagnostics),
            tags_of(&lists[1], &tags, diagnostics),
        );
    }
    for line in &statements.lemmas {
        let lemma = line.lemma.as_ref().unwrap_or(&line.form);
        for names in &line.tags {
            let wanted = tags_of(names, &tags, diagnostics);
            if let Err(error) =
                morphology.lemmas.add(&normal(&line.form.text), &normal(&lemma.text), wanted)
            {
                diagnostics.error(
                    line.form.at,
                    error.to_string(),
                    "write `WORD -> LEMMA`, `*END -> *END`, `START* -> START*` or `*INSIDE* -> \
                     *INSIDE*`",
                );
                break;
            }
        }
    }
    Language::new(spelling, tokens, tags, morphology)
}

fn tags_of(names: &[Name], tags: &TagSet, diagnostics: &mut Diagnostics) -> Tags {
    for name in names.iter().filter(|name| tags.tag(&name.text).is_none()) {
        diagnostics.unknown("tag", name, tags.names());
    }
    tags.known_among(names.iter().map(|name| name.text.as_str()))
}
