//! The title page and the cast list of a play.

use rustc_hash::FxHashSet;

use super::lines::Line;
use super::names::{NameShape, words};
use super::roles::{LONGEST_CAST_LIST, LineRole, Script};

/// The most words in a line of a title page, and in one of a cast list. A longer line is a
/// paragraph of text.
const LONGEST_TITLE: usize = 8;
const LONGEST_CAST_ENTRY: usize = 25;
/// A title page has no more lines than this.
const LONGEST_TITLE_PAGE: usize = 20;

impl Script<'_> {
    pub fn drop_front_matter(&self, roles: &mut [LineRole]) {
        self.drop_title_page(roles);
        for at in 0..roles.len() {
            if roles[at] == LineRole::CastTitle {
                for entry in at + 1..self.cast_list_end(roles, at + 1) {
                    roles[entry] = self.unless_text(&self.lines[entry], LONGEST_CAST_ENTRY);
                }
            }
        }
    }

    /// The role of a line among the front matter: unspoken, unless it is long or sounds spoken.
    fn unless_text(&self, line: &Line, most_words: usize) -> LineRole {
        if words(line.text).nth(most_words).is_some() || self.settings.sounds_spoken(line.text) {
            LineRole::Text
        } else {
            LineRole::Unspoken
        }
    }

    /// Drops what looks like turns above the first recurring name, if a heading follows or it ends
    /// no sentence.
    fn drop_title_page(&self, roles: &mut [LineRole]) {
        let recurs = |role: &LineRole| match *role {
            LineRole::Turn { name, .. } => {
                self.names.all[name].turns > 1 || self.names.all[name].shape == NameShape::Empty
            }
            _ => false,
        };
        // A play may be named after a character, so the cast list outweighs one recurring name.
        let mut recurring =
            roles.iter().enumerate().filter(|(_, role)| recurs(role)).map(|(at, _)| at);
        let Some(first) = recurring.next() else { return };
        let second = recurring.next().unwrap_or(first);
        let cast = roles[..second].iter().position(|&role| role == LineRole::CastTitle);
        if let Some(title) =
            cast.or_else(|| roles[..first].iter().position(|&role| role == LineRole::Heading))
        {
            let has_dialogue = self.lines[..title].iter().zip(&*roles).any(|(line, role)| {
                matches!(role, LineRole::Turn { .. })
                    && line.text.contains(['!', '?'])
                    && line.text.contains('.')
            });
            // An excerpt may start in the middle of a scene.
            let is_sentence = |(line, role): &(&Line, &LineRole)| {
                matches!(role, LineRole::Turn { .. }) && line.ends_sentence()
            };
            let is_excerpt = cast.is_none()
                && self.lines[..title].iter().zip(&*roles).filter(is_sentence).count() > 1;
            if !has_dialogue && !is_excerpt {
                let most_words = if title <= LONGEST_TITLE_PAGE { LONGEST_TITLE } else { 0 };
                for (role, line) in roles[..title].iter_mut().zip(self.lines) {
                    *role = self.unless_text(line, most_words);
                }
            }
        }
        for (at, role) in roles[..first].iter_mut().enumerate() {
            if matches!(role, LineRole::Turn { .. })
                && !self.lines[at..at + 2].iter().any(Line::ends_sentence)
            {
                *role = self.unless_text(&self.lines[at], LONGEST_TITLE);
            }
        }
    }

    /// A cast list runs to the next heading, unless a name comes twice before that: then the play
    /// has begun.
    fn cast_list_end(&self, roles: &[LineRole], start: usize) -> usize {
        let mut seen = FxHashSet::default();
        let mut first_to_speak = None;
        for (at, role) in roles.iter().enumerate().skip(start) {
            match (*role, &self.names.labels[at]) {
                (LineRole::Heading | LineRole::CastTitle, _) => return at,
                (LineRole::Turn { name, .. }, Some((label, _))) => {
                    let exclaims = self
                        .lines
                        .get(at + 1)
                        .is_some_and(|next| next.text.contains(['!', '?', '…']));
                    let follows_direction =
                        self.settings.closing_bracket(self.lines[at - 1].text).is_some();
                    if exclaims
                        || follows_direction
                        || label.speech.starts_with(char::is_uppercase)
                        || label.has_direction
                    {
                        first_to_speak.get_or_insert(at);
                    }
                    if !seen.insert(name) {
                        return first_to_speak.unwrap_or(at);
                    }
                }
                _ => {}
            }
        }
        first_to_speak.unwrap_or(roles.len().min(start + LONGEST_CAST_LIST))
    }
}
