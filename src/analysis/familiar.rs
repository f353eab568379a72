//! Whether a text can be in a pack's language, going by the letters and the words of its lexicons.

use rustc_hash::FxHashSet;

use crate::pack::Pack;

/// How much of a text is looked at.
const SAMPLE_CHARS: usize = 5_000;
/// Nearly every text is in the right language, which its start is enough to show.
const GLANCE_CHARS: usize = 400;
/// Lexicons with fewer words than this, such as a starter's, say nothing of their language.
const FEWEST_WORDS: usize = 300;
const FEWEST_LETTERS: usize = 10;

pub struct Familiar {
    letters: FxHashSet<char>,
    words: FxHashSet<String>,
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

impl Familiar {
    pub fn of(pack: &Pack) -> Self {
        let mut words = FxHashSet::default();
        for entry in pack.program.lexicons.iter().flat_map(|lexicon| &lexicon.entries) {
            words.extend(
                entry
                    .spellings
                    .iter()
                    .flat_map(|spelling| words_of(spelling))
                    .map(str::to_lowercase),
            );
        }
        if words.len() < FEWEST_WORDS {
            words.clear();
        }
        let mut letters: FxHashSet<char> = pack.settings.spelling.alphabet.chars().collect();
        if letters.is_empty() {
            letters.extend(words.iter().flat_map(|word| word.chars()));
        }
        Self { letters, words }
    }

    /// Why a text does not look like the language, if it does not. `of LANGUAGE` may follow.
    pub fn doubt(&self, text: &str) -> Option<&'static str> {
        if self.knows_start_of(text) {
            None
        } else if self.lacks_letters_of(text) {
            Some("is not in the alphabet")
        } else if self.lacks_words_of(text) {
            Some("has hardly any common words")
        } else {
            None
        }
    }

    /// Whether the start of a text has so many of the lexicons' words that the rest need not be
    /// looked at.
    fn knows_start_of(&self, text: &str) -> bool {
        let start = &text[..text.floor_char_boundary(2 * GLANCE_CHARS)];
        let (mut all, mut known) = (0, FxHashSet::default());
        for word in start.split_ascii_whitespace() {
            all += 1;
            if self.words.contains(word) {
                known.insert(word);
            }
        }
        known.len() * 6 > all
    }

    /// Whether the text is plainly in another alphabet.
    fn lacks_letters_of(&self, text: &str) -> bool {
        let (mut all, mut known) = (0, 0);
        for letter in text.chars().take(SAMPLE_CHARS).filter(|character| character.is_alphabetic())
        {
            all += 1;
            known += usize::from(letter.to_lowercase().any(|lower| self.letters.contains(&lower)));
        }
        !self.letters.is_empty() && all >= FEWEST_LETTERS && known * 5 < all
    }

    /// Whether the text is plainly in another language. Lexicons hold the commonest words, which
    /// are a good part of any text's vocabulary in their language, and under a tenth of it in a
    /// kindred one.
    fn lacks_words_of(&self, text: &str) -> bool {
        let sample = text.chars().take(SAMPLE_CHARS).collect::<String>().to_lowercase();
        let used: FxHashSet<&str> = words_of(&sample).collect();
        let known = used.iter().filter(|word| self.words.contains(**word)).count();
        // The two words to spare keep a short text from being judged by chance.
        !self.words.is_empty() && (known + 2) * 10 < used.len()
    }
}
