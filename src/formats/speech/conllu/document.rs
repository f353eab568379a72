//! From a CoNLL-U file to a document, with the file's own tokens, sentences and readings.

use super::read::{Conllu, Word, mistake};
use super::{BLANK, universal_parts};
use crate::formats::ReadError;
use crate::text::{Document, Language, Reading, SpeechBuilder, TagSet, Tags};

impl Word<'_> {
    /// Its part of speech and features, as far as the pack declares them. `Case=Acc,Nom` is two
    /// tags.
    fn tags(&self, declared: &TagSet) -> Tags {
        let mut tags = declared.tag(self.upos).unwrap_or(0);
        for feature in self.features.split('|') {
            match feature.split_once('=') {
                Some((name, values)) if values.contains(',') => {
                    for value in values.split(',') {
                        tags |= declared.tag(&format!("{name}={value}")).unwrap_or(0);
                    }
                }
                _ => tags |= declared.tag(feature).unwrap_or(0),
            }
        }
        tags
    }
}

impl Conllu<'_> {
    /// Each token's first word, which gives it its reading.
    fn first_words(&self) -> impl Iterator<Item = &Word<'_>> {
        self.tokens.iter().map(|token| &self.words[token.words.start])
    }

    fn is_tagged(&self) -> bool {
        self.words.iter().any(|word| word.upos != BLANK)
    }

    /// The document with one token for each of the file's, and the pack's own readings.
    pub fn untagged_document(&self, language: &Language) -> Document {
        let mut builder = SpeechBuilder::for_columns(self.source);
        let (mut sentences, mut speaker) = (Vec::with_capacity(self.sentences.len()), None);
        for sentence in &self.sentences {
            if sentence.opens_paragraph || sentence.speaker.is_some_and(|own| Some(own) != speaker)
            {
                builder.end_turn(speaker);
                // A speaker holds until the next is named, but not into another document.
                if sentence.speaker.is_some() || sentence.opens_document {
                    speaker = sentence.speaker;
                }
            }
            // No sentence runs over two paragraphs, so one that a paragraph starts in is cut there.
            for tokens in
                self.tokens[sentence.tokens.clone()].chunk_by(|_, next| !next.opens_paragraph)
            {
                if tokens[0].opens_paragraph {
                    builder.end_turn(speaker);
                }
                let mut places = Vec::with_capacity(tokens.len());
                for token in tokens {
                    builder.substitute(token.form, self.bytes_of(token.form));
                    if token.space_after {
                        builder.space();
                    }
                    places.push(builder.length() - token.form.len()..builder.length());
                }
                sentences.push(places);
            }
        }
        builder.end_turn(speaker);
        // DISRPT's .tok files give tokens alone, and number them through a whole document.
        let are_sentences =
            self.is_tagged() || !self.sentences.iter().all(|sentence| sentence.opens_document);
        Document::of_tokens(
            language,
            self.source.to_owned(),
            builder.finish(),
            &sentences,
            are_sentences,
        )
    }

    /// The document with the file's readings, if it has any.
    pub fn document(&self, language: &Language) -> Document {
        let mut document = self.untagged_document(language);
        if !self.is_tagged() {
            return document;
        }
        let is_universal = universal_parts(&language.tags) != 0;
        let reading = |(token, word): (_, &Word)| {
            let own = language.readings(document.word(token));
            let best = own.first()?;
            let lemma = (word.lemma != BLANK).then(|| language.spelling.spell(word.lemma).normal);
            if is_universal && word.upos != BLANK {
                let tags = word.tags(&language.tags);
                return match lemma {
                    Some(lemma) => Some(Reading::new(lemma, tags)),
                    None if language.morphology.lemmas.is_empty() => {
                        Some(Reading { tags, ..best.clone() })
                    }
                    None => language.readings_as(document.word(token), tags).into_iter().next(),
                };
            }
            // The file's tags mean nothing to this pack, but its lemma still chooses among the
            // pack's readings.
            let lemma = lemma.filter(|lemma| **lemma != *best.lemma)?;
            let listed = own.iter().find(|reading| *reading.lemma == *lemma).cloned();
            listed.or_else(|| (best.tags == 0).then(|| Reading::new(lemma.as_str(), 0)))
        };
        let readings: Vec<_> =
            document.tokens(document.whole()).iter().zip(self.first_words()).map(reading).collect();
        document.settle_readings(readings);
        document
    }

    /// Each token's declared tags, for a tagger to learn.
    pub fn tags(&self, declared: &TagSet) -> Result<Vec<Tags>, ReadError> {
        let tags = |word: &Word| match word.upos {
            BLANK => Err(mistake(
                word.line,
                "a tagger learns from the fourth column, UPOS, and it is empty",
            )),
            _ => Ok(word.tags(declared)),
        };
        self.first_words().map(tags).collect()
    }

    /// The first token, and those that the file marks as starting a discourse unit. `None` if it
    /// marks none.
    pub fn unit_starts(&self) -> Option<Vec<u32>> {
        let mut starts: Vec<u32> = Vec::new();
        for (token, word) in (0..).zip(self.first_words()) {
            if word.starts_unit() {
                starts.push(token);
            }
        }
        if *starts.first()? != 0 {
            starts.insert(0, 0);
        }
        Some(starts)
    }
}
