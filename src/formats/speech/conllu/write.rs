//! Writes a document as CoNLL-U, with what was found in the last column, as DISRPT does.

use std::fmt::Write;

use rustc_hash::FxHashMap;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::read::Conllu;
use super::{BLANK, UNIT_START, universal_parts};
use crate::formats::ReadError;
use crate::formats::one_line::one_line;
use crate::text::{Document, Language, SourceKind, Span, Tags, Unit, bit_positions};

/// Room for a usual token's line.
const LINE_BYTES: usize = 80;
const NO_SPACE: &str = "SpaceAfter=No";

/// One kind of finding: `Key=B-label` on the first word of each, and `Key=I-label` on the others.
pub struct Layer<'a> {
    key: &'a str,
    /// For each token: its label, and whether it is the first of its span.
    tokens: Vec<Option<(&'a str, bool)>>,
    /// Whether only first words are marked.
    is_of_starts: bool,
}

impl<'a> Layer<'a> {
    pub fn of_spans(
        document: &Document,
        key: &'a str,
        spans: impl IntoIterator<Item = (Span, &'a str)>,
    ) -> Self {
        let mut tokens = vec![None; document.whole().len() as usize];
        for (span, label) in spans {
            for token in span.indices() {
                tokens[token as usize] = Some((label, token == span.start));
            }
        }
        Self { key, tokens, is_of_starts: false }
    }

    /// The first token of each discourse unit.
    pub fn of_units(document: &Document, starts: &[u32]) -> Self {
        let [key, label] = UNIT_START;
        let spans = starts.iter().map(|start| (Span::token(*start), label));
        Self { is_of_starts: true, ..Self::of_spans(document, key, spans) }
    }

    fn attribute(&self, token: usize, is_first_word: bool) -> Option<String> {
        if self.is_of_starts && !is_first_word {
            return None;
        }
        let (label, opens) = self.tokens[token]?;
        Some(format!("{}={}-{label}", self.key, if opens && is_first_word { 'B' } else { 'I' }))
    }
}

/// A document that came from CoNLL-U keeps every byte but the layers' own attributes.
pub fn write(
    language: &Language,
    document: &Document,
    name: &str,
    layers: &[Layer],
) -> Result<String, ReadError> {
    if document.speech.kind() == SourceKind::Columns {
        return Ok(annotate(&Conllu::parse(&document.source)?, layers));
    }
    let mut out = String::with_capacity(document.whole().len() as usize * LINE_BYTES);
    compose(language, document, &one_line(name), layers, &mut out)
        .expect("a String takes any text");
    Ok(out)
}

/// Appends a MISC cell. An earlier value of a layer is replaced in its place, by `O` if nothing was
/// found.
fn push_misc(out: &mut String, misc: &str, layers: &[Layer], token: usize, is_first_word: bool) {
    let is_plain = misc == BLANK || misc == NO_SPACE;
    if is_plain && layers.iter().all(|layer| layer.tokens[token].is_none()) {
        return out.push_str(misc);
    }
    let mut attributes: Vec<String> =
        misc.split('|').filter(|own| *own != BLANK).map(str::to_owned).collect();
    for layer in layers {
        let found = layer.attribute(token, is_first_word);
        match attributes.iter_mut().find(|own| own.split('=').next() == Some(layer.key)) {
            Some(earlier) => *earlier = found.unwrap_or_else(|| format!("{}=O", layer.key)),
            None => attributes.extend(found),
        }
    }
    out.push_str(or_blank(&attributes.join("|")));
}

fn or_blank(cell: &str) -> &str {
    if cell.is_empty() { BLANK } else { cell }
}

fn annotate(file: &Conllu, layers: &[Layer]) -> String {
    let (mut out, mut done) = (String::with_capacity(file.source.len() * 9 / 8), 0);
    for (index, token) in file.tokens.iter().enumerate() {
        for word in token.words.clone() {
            let misc = file.words[word].misc;
            let bytes = file.bytes_of(misc);
            out.push_str(&file.source[done..bytes.start]);
            push_misc(&mut out, misc, layers, index, word == token.words.start);
            done = bytes.end;
        }
    }
    out + &file.source[done..]
}

fn compose(
    language: &Language,
    document: &Document,
    name: &str,
    layers: &[Layer],
    out: &mut String,
) -> std::fmt::Result {
    let (parts, sentence_name) = (universal_parts(&language.tags), name.replace([' ', '/'], "_"));
    let mut cells_of_tags: FxHashMap<Tags, String> = FxHashMap::default();
    for (number, sentence) in (1..).zip(document.units(Unit::Sentence)) {
        let start = out.len();
        if number == 1 {
            writeln!(out, "# newdoc id = {name}")?;
        }
        if document.enclosing(Unit::Turn, sentence.start).start == sentence.start {
            out.push_str("# newpar\n");
        }
        writeln!(out, "# sent_id = {sentence_name}-{number}")?;
        if let Some(speaker) = document.speaker(sentence.start) {
            writeln!(out, "# speaker = {}", one_line(speaker))?;
        }
        writeln!(out, "# text = {}", one_line(&document.spoken(sentence)))?;
        compose_letters(out, start);
        for (id, index) in (1..).zip(sentence.indices()) {
            let (token, form) = (document.token(index), document.spoken(Span::token(index)));
            let (lemma, tags) = match language.readings(document.word(token)).first() {
                Some(best) => (&*best.lemma, best.tags),
                None => (&*form, 0),
            };
            let cells =
                cells_of_tags.entry(tags).or_insert_with(|| tag_cells(language, tags, parts));
            let start = out.len();
            write!(out, "{id}")?;
            for piece in ["\t", &form, "\t", or_blank(lemma), "\t", cells, "\t_\t_\t_\t"] {
                out.push_str(piece);
            }
            let is_joined =
                index + 1 < document.whole().end && document.token(index + 1).start == token.end;
            push_misc(out, if is_joined { NO_SPACE } else { BLANK }, layers, index as usize, true);
            out.push('\n');
            compose_letters(out, start);
        }
        out.push('\n');
    }
    Ok(())
}

/// The format demands composed letters. Tabs and line ends keep the cells from composing with each
/// other.
fn compose_letters(out: &mut String, start: usize) {
    // No character below U+0300, or from U+0400 to U+047F, has anything to compose.
    let is_doubtful = |byte: u8| byte >= 0xcc && !matches!(byte, 0xd0 | 0xd1);
    let has_doubtful = out[start..].bytes().fold(false, |has, byte| has | is_doubtful(byte));
    if has_doubtful && !is_nfc(&out[start..]) {
        let lines = out.split_off(start);
        out.extend(lines.nfc());
    }
}

/// UPOS, XPOS and FEATS. Tags that are neither a universal part of speech nor `Name=Value` go to
/// XPOS.
fn tag_cells(language: &Language, tags: Tags, parts: Tags) -> String {
    let names = |tags: Tags| bit_positions(tags).map(|bit| language.tags.names()[bit].as_str());
    let (mut features, own): (Vec<&str>, Vec<&str>) =
        names(tags & !parts).partition(|name| name.contains('='));
    features.sort_by_key(|feature| feature.to_lowercase());
    let pairs: Vec<(&str, &str)> =
        features.iter().filter_map(|feature| feature.split_once('=')).collect();
    let mut merged = Vec::new();
    for same_name in pairs.chunk_by(|one, other| one.0 == other.0) {
        let values: Vec<&str> = same_name.iter().map(|(_, value)| *value).collect();
        merged.push(format!("{}={}", same_name[0].0, values.join(",")));
    }
    let upos = names(tags & parts).next().unwrap_or_default();
    [upos, &own.join(","), &merged.join("|")].map(or_blank).join("\t")
}
