//! Faces, unmatched brackets and emoji, which chat uses in place of punctuation.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::characters::CharSet;

/// A longer run is several smileys, so that no bracket looks far ahead.
const FACE_BYTES: usize = 64;
/// Unicode also counts digits, arrows and signs such as © as emoji. Those all lie before U+2600.
const FIRST_EMOJI: char = '\u{2600}';
static EMOJI: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\p{Emoji}").expect("the pattern is valid"));

/// The `tokens.smileys` section of a pack.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SmileySettings {
    /// The last character of each may be repeated.
    pub faces: Vec<String>,
    /// Whether a round bracket without its partner is a smiley.
    pub brackets: bool,
    pub emoji: bool,
}

pub(super) struct Smileys {
    /// Longest first.
    faces: Vec<String>,
    /// What the faces start with. Most words and marks are dismissed by these.
    first_characters: CharSet,
    second_characters: CharSet,
    has_short_face: bool,
    pub brackets: bool,
    emoji: bool,
}

impl Smileys {
    pub fn new(settings: &SmileySettings) -> Self {
        let mut faces = settings.faces.clone();
        faces.retain(|face| !face.is_empty());
        if settings.brackets {
            faces.extend(["))".to_owned(), "((".to_owned()]);
        }
        faces.sort_by_key(|face| std::cmp::Reverse(face.len()));
        Self {
            first_characters: faces.iter().filter_map(|face| face.chars().next()).collect(),
            second_characters: faces.iter().filter_map(|face| face.chars().nth(1)).collect(),
            has_short_face: faces.iter().any(|face| face.chars().count() == 1),
            faces,
            brackets: settings.brackets,
            emoji: settings.emoji,
        }
    }

    /// The face that `text` starts with, and the bytes that it takes with its repeats.
    pub fn face_at(&self, text: &str) -> Option<(&str, usize)> {
        let mut characters = text.chars();
        let may_be_face = self.first_characters.contains(characters.next()?)
            && (self.has_short_face || self.second_characters.contains(characters.next()?));
        if !may_be_face {
            return None;
        }
        let text = &text[..text.floor_char_boundary(FACE_BYTES)];
        let face = self.faces.iter().find(|face| text.starts_with(*face))?;
        let rest = text[face.len()..].trim_start_matches(face.chars().next_back()?);
        Some((face, text.len() - rest.len()))
    }

    /// The face that is the whole of `typed`, without its repeats.
    pub fn whole_face(&self, typed: &str) -> Option<&str> {
        let (face, length) = self.face_at(typed)?;
        if length == typed.len() { Some(face) } else { None }
    }

    pub fn is_emoji(&self, mark: &str) -> bool {
        self.emoji && mark.starts_with(|first| first >= FIRST_EMOJI) && EMOJI.is_match(mark)
    }
}

/// The next round bracket. Stopping at either kind keeps a text full of brackets linear.
pub(super) fn next_bracket(text: &str) -> Option<char> {
    memchr::memchr2(b'(', b')', text.as_bytes()).map(|at| char::from(text.as_bytes()[at]))
}
