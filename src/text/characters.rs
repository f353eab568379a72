//! Character classes, tabled for the common scripts because Unicode lookups dominate tokenising.

use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use super::spelling::is_invisible;

/// Every character that UTF-8 writes in one or two bytes.
const TABLED: usize = 0x800;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum CharClass {
    /// A letter or digit.
    Letter,
    /// A letter of a script that puts no spaces between words. Each is a token, so a phrase matches
    /// a run of them.
    Unspaced,
    /// Continues a word but cannot start one: combining marks, joiners, soft hyphens.
    Attached,
    Space,
    Other,
}

/// The zero-width non-joiner and joiner.
pub(super) const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Thai and Lao, Myanmar, Khmer, kana and Han.
pub(super) fn is_unspaced(character: char) -> bool {
    matches!(
        u32::from(character),
        0xe00..=0xeff
            | 0x1000..=0x109f
            | 0x1780..=0x17ff
            | 0x3005..=0x3007
            | 0x3040..=0x30ff
            | 0x3400..=0x9fff
            | 0xf900..=0xfaff
            | 0xff66..=0xff9f
            | 0x20000..=0x323af
    ) && character.is_alphabetic()
}

/// Unicode counts Georgian letters as lower case, though no sentence starts with a capital.
pub(super) fn is_small_letter(character: char) -> bool {
    character.is_lowercase() && !matches!(character, '\u{10d0}'..='\u{10ff}')
}

/// Two of these are a flag.
pub(super) fn is_regional_indicator(character: char) -> bool {
    matches!(character, '\u{1f1e6}'..='\u{1f1ff}')
}

/// Skin tones and variation selectors, which change only how an emoji looks.
pub(super) fn is_emoji_style(character: char) -> bool {
    matches!(character, '\u{1f3fb}'..='\u{1f3ff}' | '\u{fe0e}' | '\u{fe0f}')
}

/// A raised digit, which is no part of the word before it.
pub(super) fn is_superscript(character: char) -> bool {
    matches!(character, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹')
}

pub(super) fn is_one_letter(word: &str) -> bool {
    let mut characters = word.chars();
    matches!((characters.next(), characters.next()), (Some(letter), None) if letter.is_alphabetic())
}

/// Up to 89, and all in one case. Larger numerals look like too many words.
pub(super) fn is_roman_numeral(word: &str) -> bool {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    const TENS: [&str; 9] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX"];
    let is_made_of = |digits: &str| word.chars().all(|letter| digits.contains(letter));
    if word.is_empty() || !(is_made_of("IVXL") || is_made_of("ivxl")) {
        return false;
    }
    let capitals = word.to_ascii_uppercase();
    TENS.iter().filter_map(|tens| capitals.strip_prefix(tens)).any(|units| UNITS.contains(&units))
}

fn classify(character: char) -> CharClass {
    let is_emoji_part = is_emoji_style(character) || matches!(character, '\u{e0020}'..='\u{e007f}');
    if is_combining_mark(character)
        || is_invisible(character)
        || JOINERS.contains(&character)
        || is_emoji_part
    {
        CharClass::Attached
    } else if is_unspaced(character) {
        CharClass::Unspaced
    } else if character.is_alphanumeric() && !is_superscript(character) {
        CharClass::Letter
    } else if character.is_whitespace() || character.is_control() {
        CharClass::Space
    } else {
        CharClass::Other
    }
}

fn tabled<T>(entry: impl Fn(char) -> T) -> [T; TABLED] {
    std::array::from_fn(|code| entry(char::from_u32(code as u32).unwrap_or_default()))
}

static CLASSES: LazyLock<[CharClass; TABLED]> = LazyLock::new(|| tabled(classify));

/// `None` where the lower case is longer than a character, or depends on the place in the word.
static LOWER: LazyLock<[Option<char>; TABLED]> = LazyLock::new(|| {
    tabled(|letter| {
        const CAPITAL_SIGMA: char = '\u{3a3}';
        let mut lower = letter.to_lowercase();
        if lower.len() == 1 && letter != CAPITAL_SIGMA { lower.next() } else { None }
    })
});

#[derive(Clone, Copy)]
pub(super) struct CharClassTable(&'static [CharClass; TABLED]);

impl CharClassTable {
    pub fn new() -> Self {
        Self(&CLASSES)
    }

    /// Where the run of tabled letters ends that starts at `at`. Nearly all of a text passes
    /// through this loop.
    #[inline(always)]
    pub fn skip_letters(self, text: &[u8], mut at: usize) -> usize {
        loop {
            // UTF-8 is decoded by hand: a code point of one or two bytes is the table's index.
            let (code, length) = match text.get(at..) {
                Some(&[ascii @ 0..0x80, ..]) => (usize::from(ascii), 1),
                Some(&[lead @ 0xc0..0xe0, tail, ..]) => {
                    (usize::from(lead & 0x1f) << 6 | usize::from(tail & 0x3f), 2)
                }
                _ => return at,
            };
            if self.0[code] != CharClass::Letter {
                return at;
            }
            at += length;
        }
    }

    /// The class and byte length of the character at `at`. The end of the text is a space.
    #[inline(always)]
    pub fn at(self, text: &str, at: usize) -> (CharClass, usize) {
        match text.as_bytes().get(at..) {
            Some(&[lead @ 0xc0..0xe0, tail, ..]) => {
                (self.0[usize::from(lead & 0x1f) << 6 | usize::from(tail & 0x3f)], 2)
            }
            Some(&[ascii @ 0..0x80, ..]) => (self.0[usize::from(ascii)], 1),
            _ => match text[at..].chars().next() {
                Some(wide) => (classify(wide), wide.len_utf8()),
                None => (CharClass::Space, 0),
            },
        }
    }
}

pub fn lower_case(text: &str) -> String {
    let table = &*LOWER;
    let mut lower = String::with_capacity(text.len());
    for letter in text.chars() {
        match table.get(letter as usize) {
            Some(Some(small)) => lower.push(*small),
            _ => return text.to_lowercase(),
        }
    }
    lower
}

pub(super) struct CharSet {
    narrow: Vec<bool>,
    wide: Vec<char>,
}

impl CharSet {
    #[inline]
    pub fn contains(&self, character: char) -> bool {
        match self.narrow.get(character as usize) {
            Some(&is_member) => is_member,
            None => self.wide.contains(&character),
        }
    }
}

impl FromIterator<char> for CharSet {
    fn from_iter<I: IntoIterator<Item = char>>(characters: I) -> Self {
        let mut set = Self { narrow: vec![false; TABLED], wide: Vec::new() };
        for character in characters {
            match set.narrow.get_mut(character as usize) {
                Some(member) => *member = true,
                None => set.wide.push(character),
            }
        }
        set
    }
}
