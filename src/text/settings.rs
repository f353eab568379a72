//! The `tokens` section of a pack: how text is cut into tokens, clauses and sentences.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::smileys::SmileySettings;

#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TokenSettings {
    /// Marks that end a sentence, and so a clause.
    pub sentence_marks: String,
    /// Further marks that end a clause.
    pub clause_marks: String,
    /// The marks of a transcript, and what each ends.
    pub pauses: BTreeMap<String, Pause>,
    pub smileys: SmileySettings,
    /// Every quotation mark. Rules see each as `«` or `»`.
    pub quotes: String,
    /// Quotation marks that are also apostrophes.
    pub single_quotes: String,
    /// Marks that belong to what follows them.
    pub opening_marks: String,
    /// Marks that a word may have inside it.
    pub inner_marks: String,
    /// Marks that stay inside a word before one of `marked_endings`.
    pub ending_marks: Vec<String>,
    /// One with a `*` at its end may go on with any letters.
    pub marked_endings: Vec<String>,
    /// Marks and the mark that rules see in their place.
    pub same_marks: BTreeMap<char, char>,
    /// Endings that are tokens of their own, with their hyphen or apostrophe.
    pub clitics: Vec<String>,
    /// Words that keep an ending which looks like a clitic.
    pub keep_whole: Vec<String>,
    /// Abbreviations that end no sentence. `"e.g. = for example"` also tells rules what one stands
    /// for.
    pub abbreviations: Vec<String>,
    /// Abbreviations that end a sentence when a capital follows.
    pub final_abbreviations: Vec<String>,
    /// Abbreviations that end a sentence when one of `sentence_openers` follows.
    pub doubtful_abbreviations: Vec<String>,
    /// Words that are no names, so that with a capital they start a sentence.
    pub sentence_openers: Vec<String>,
    /// Whether a short word that the analyser lacks is an abbreviation before a number or a name.
    pub guess_abbreviations: bool,
    /// Words that are abbreviations only where a number follows.
    pub abbreviations_before_numbers: Vec<String>,
    /// Words that are no abbreviations at the start of a turn.
    pub words_at_start: Vec<String>,
    /// Capital letters that are words, not initials, before a full stop.
    pub not_initials: String,
    /// Whether a short number and a full stop are an ordinal.
    pub ordinal_dot: bool,
    /// Words that an ordinal follows, and words that follow one. With either list, a number needs
    /// such a cue.
    pub ordinals_after: Vec<String>,
    pub ordinals_before: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pause {
    Clause,
    /// Even before a small letter.
    Sentence,
}

/// Marks of several scripts, by the one that does their work in rules.
const SAME_MARKS: [(char, &str); 9] = [
    ('—', "-–‒―−"),
    ('.', "।॥۔。｡．։።။។"),
    ('?', "؟？፧"),
    ('!', "！"),
    (',', "،、，፣"),
    (';', "؛；፤"),
    (':', "："),
    ('(', "（"),
    (')', "）"),
];

impl Default for TokenSettings {
    fn default() -> Self {
        Self {
            sentence_marks: ".!?…".into(),
            clause_marks: ",;:—()[]«»".into(),
            pauses: BTreeMap::new(),
            smileys: SmileySettings::default(),
            quotes: "\"«»„“”‹›「」『』".into(),
            single_quotes: "'‘’‚".into(),
            opening_marks: "([{¿¡".into(),
            inner_marks: "-‐‑'’_׳״٫٬".into(),
            ending_marks: Vec::new(),
            marked_endings: Vec::new(),
            same_marks: SAME_MARKS
                .iter()
                .flat_map(|(same, marks)| marks.chars().map(|mark| (mark, *same)))
                .collect(),
            clitics: Vec::new(),
            keep_whole: Vec::new(),
            abbreviations: Vec::new(),
            final_abbreviations: Vec::new(),
            doubtful_abbreviations: Vec::new(),
            sentence_openers: Vec::new(),
            guess_abbreviations: false,
            abbreviations_before_numbers: Vec::new(),
            words_at_start: Vec::new(),
            not_initials: String::new(),
            ordinal_dot: false,
            ordinals_after: Vec::new(),
            ordinals_before: Vec::new(),
        }
    }
}
