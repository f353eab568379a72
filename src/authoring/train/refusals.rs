//! What stops training before it can spoil a model.

use crate::error::{Error, Result};
use crate::formats::figures::counted;
use crate::model::{Gold, PARTIAL, Spec};
use crate::pack::BACKGROUND;
use crate::text::{Span, Unit};

pub(super) fn refuse_built_in(spec: &Spec) -> Result<()> {
    if spec.pack.files.root.is_none() {
        return Err(Error::Call(
            "the built-in pack cannot change. Make a copy with `ritor new FOLDER`, and train there"
                .into(),
        ));
    }
    Ok(())
}

/// Whatever is not marked is learnt as a counter-example, so a text that nobody has marked would
/// spoil the model.
pub(super) fn refuse_unmarked(golds: &[Gold]) -> Result<()> {
    /// Texts with no mark are taken for unmarked if, at the rate of the others, they would have
    /// this many.
    const EXPECTED_MARKS: u64 = 20;
    let words = |gold: &&Gold| u64::from(gold.document.word_count(gold.document.whole()));
    let (marked, bare): (Vec<&Gold>, Vec<&Gold>) = golds.iter().partition(|gold| gold.is_marked);
    let marks: u64 = marked.iter().map(|gold| gold.marks.len() as u64).sum();
    let marked_words: u64 = marked.iter().map(words).sum();
    let unmarked: Vec<&Gold> = bare
        .into_iter()
        .filter(|gold| marks > 0 && words(gold) * marks >= EXPECTED_MARKS * marked_words)
        .collect();
    let Some(first) = unmarked.first() else { return Ok(()) };
    let others = if unmarked.len() > 1 {
        format!(", and so do {} more files", unmarked.len() - 1)
    } else {
        String::new()
    };
    Err(Error::Input(format!(
        "it has no mark, and looks unmarked{others}. Training would take all of it for \
         counter-examples, so the model is left as it was. Move such files away; if one truly has \
         nothing to mark, put `{{{{…|{BACKGROUND}}}}}` around any word of it"
    ))
    .in_file(&first.path))
}

/// A text in which nearly all the listed phrases that are sentences of their own are unmarked has
/// not been gone through.
pub(super) fn refuse_half_marked(spec: &Spec, golds: &[Gold]) -> Result<()> {
    const FEWEST_PHRASES: usize = 20;
    const PHRASES_PER_MARK: usize = 5;
    let Some(lexicon) = spec.lexicon() else { return Ok(()) };
    for gold in golds.iter().filter(|gold| gold.judged.is_none()) {
        let document = &gold.document;
        let is_listed =
            |sentence: &Span| lexicon.entry_of(document, document.core(*sentence)).is_some();
        let spoken = document
            .units(Unit::Sentence)
            .filter(|sentence| !document.voice(sentence.start).is_narrated());
        let listed = spoken.filter(is_listed).count();
        if listed >= FEWEST_PHRASES && listed > PHRASES_PER_MARK * gold.marks.len() {
            return Err(Error::Input(format!(
                "it has {}, though {listed} of its sentences are entries of the lexicon, so it \
                 looks partly marked. Training would take the rest for counter-examples, so the \
                 model is left as it was. To learn from its marks alone, put `{{{{|{PARTIAL}}}}}` \
                 at its start",
                counted(gold.marks.len(), "mark")
            ))
            .in_file(&gold.path));
        }
    }
    Ok(())
}
