//! What a pack says about the layout of texts in its language.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::names::words;
use crate::formats::files::decode::EncodingHint;
use crate::formats::tables::ColumnNames;

/// The words and marks that give a plain text its structure. By default there are marks but no
/// words.
#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LayoutSettings {
    /// Words that make a heading, with a number or one more word: the words for act and scene.
    pub(super) headings: WordList,
    /// Titles of the list of characters.
    pub(super) cast_titles: WordList,
    /// Lines that close an act or the play.
    pub(super) closing_words: WordList,
    /// Words that betray a stage direction printed without brackets.
    pub(super) direction_words: WordList,
    /// Words of a transcriber's remark in brackets: the words for laughs, sighs and inaudible.
    pub(super) remark_words: WordList,
    /// What a messenger exports in place of a message that is gone.
    pub(super) service_messages: WordList,
    /// Words that open the names of minor speakers: the words for both, voice and first.
    pub(super) speaker_words: WordList,
    /// Words whose full stop does not end a speaker's name.
    pub(super) name_abbreviations: WordList,
    /// Words that often open a line before a full stop or colon, and open no name.
    pub(crate) not_names: WordList,
    /// First parts of words that keep their hyphen at a line end, or such words whole.
    pub(super) hyphen_prefixes: WordList,
    /// Last parts of words that keep the hyphen before them.
    pub(super) hyphen_suffixes: WordList,
    /// Conjunctions before which a hyphen stands for an omitted part of a compound.
    pub(super) hyphen_conjunctions: WordList,
    /// The opening and closing brackets of stage directions.
    pub(super) direction_brackets: Vec<(char, char)>,
    /// Marks that end a speaker's name.
    pub(super) name_marks: Vec<char>,
    /// Marks that open a line of dialogue.
    pub(crate) dialogue_dashes: Vec<char>,
    /// The opening and closing quotation marks of direct speech.
    pub(super) speech_quotes: Vec<(char, char)>,
    /// Endings of the verbs in a narrator's remarks. They tell the dash before a remark from one
    /// inside speech.
    pub(super) narrator_endings: Vec<String>,
    /// Words of the first and second person, which show that a paragraph is speech and no stage
    /// direction.
    pub(super) speech_words: WordList,
    /// The marks around a transcriber's note in ELAN.
    pub(crate) note_marks: Vec<(char, char)>,
    /// Other names for a table's columns `text` and `speaker`.
    pub(crate) text_columns: ColumnNames,
    pub(crate) speaker_columns: ColumnNames,
    /// The one column that holds the text, if the user names it.
    #[serde(skip)]
    pub text_column: Option<String>,
    pub country_domain: EncodingHint,
}

impl Default for LayoutSettings {
    fn default() -> Self {
        Self {
            headings: WordList::default(),
            cast_titles: WordList::default(),
            closing_words: WordList::default(),
            direction_words: WordList::default(),
            remark_words: WordList::default(),
            service_messages: WordList::default(),
            speaker_words: WordList::default(),
            name_abbreviations: WordList::default(),
            not_names: WordList::default(),
            hyphen_prefixes: WordList::default(),
            hyphen_suffixes: WordList::default(),
            hyphen_conjunctions: WordList::default(),
            direction_brackets: vec![('(', ')'), ('[', ']')],
            name_marks: vec!['.', ':', '\t'],
            dialogue_dashes: vec!['—', '–', '―', '−', '-'],
            speech_quotes: vec![
                ('«', '»'),
                ('„', '“'),
                ('“', '”'),
                ('"', '"'),
                ('»', '«'),
                ('‘', '’'),
                ('‚', '‘'),
                ('\'', '\''),
            ],
            narrator_endings: Vec::new(),
            speech_words: WordList::default(),
            note_marks: Vec::new(),
            text_columns: ColumnNames::default(),
            speaker_columns: ColumnNames::default(),
            text_column: None,
            country_domain: EncodingHint::default(),
        }
    }
}

impl LayoutSettings {
    pub(crate) fn is_dash_led(&self, line: &str) -> bool {
        let rest = line.trim_start_matches(self.dialogue_dashes.as_slice());
        rest.len() < line.len() && !rest.starts_with(|next: char| next.is_ascii_digit())
    }

    /// Dialogue that was typed on one line, with a line break for the space before each turn:
    /// `— Q? — A!` is two.
    pub fn with_turns_on_lines(&self, text: &str) -> String {
        let opens_turn = |at: usize| {
            let (before, after) = (&text[..at], &text[at + 1..]);
            before.trim_end_matches(['"', '»', '”', '“', ')']).ends_with(['.', '!', '?', '…'])
                && self.is_dash_led(after)
                && !after
                    .chars()
                    .find(|letter| letter.is_alphanumeric())
                    .is_some_and(char::is_lowercase)
        };
        let is_dialogue = self.is_dash_led(text.trim_start());
        let mut out = String::with_capacity(text.len());
        for (at, mark) in text.char_indices() {
            let ends_turn = is_dialogue && mark == ' ' && opens_turn(at);
            out.push(if ends_turn { '\n' } else { mark });
        }
        out
    }

    /// Whether the text asks, exclaims or says "I" or "you", as no stage direction does.
    pub(super) fn sounds_spoken(&self, text: &str) -> bool {
        text.contains(['!', '?']) || words(text).any(|word| self.speech_words.contains(word))
    }

    /// Whether a word opens sentences and no names. It may have the full stop of an abbreviation.
    pub(super) fn opens_no_name(&self, word: &str) -> bool {
        self.not_names.contains(word.trim_end_matches('.'))
    }

    pub(crate) fn opens_direction(&self, mark: char) -> bool {
        self.direction_brackets.iter().any(|pair| pair.0 == mark)
    }

    /// The bracket that closes the direction with which `text` opens.
    pub(crate) fn closing_bracket(&self, text: &str) -> Option<char> {
        self.direction_brackets.iter().find(|pair| text.starts_with(pair.0)).map(|pair| pair.1)
    }
}

/// Words or phrases, stored in each case that a typist uses so that a look-up converts nothing.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub(crate) struct WordList(FxHashSet<String>);

impl WordList {
    pub fn contains(&self, typed: &str) -> bool {
        self.0.contains(typed)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<Vec<String>> for WordList {
    fn from(entries: Vec<String>) -> Self {
        let spellings = |entry: String| {
            let lower = entry.to_lowercase();
            let title = lower.split(' ').map(capitalise).collect::<Vec<_>>().join(" ");
            [entry.to_uppercase(), capitalise(&lower), title, lower, entry]
        };
        Self(entries.into_iter().flat_map(spellings).collect())
    }
}

fn capitalise(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}
