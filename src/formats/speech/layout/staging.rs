//! Whether a text with speakers is staged. An interview has names too, but its brackets and
//! paragraphs are its text.

use super::directions::names_action;
use super::lines::Flow;
use super::names::words;
use super::roles::{LineRole, Script};

/// Where a colon ends the names and there is no heading, a play has this many directions, and one
/// to this many turns.
const FEWEST_DIRECTIONS: usize = 3;
const TURNS_PER_DIRECTION: usize = 5;

impl Script<'_> {
    pub fn is_staged(&self, roles: &[LineRole]) -> bool {
        if roles.contains(&LineRole::CastTitle) {
            return true;
        }
        let has_heading = roles.contains(&LineRole::Heading);
        let mut signs = (0..roles.len()).filter(|&at| self.shows_stage(roles[at], at));
        // Interviews and chats have a colon after each name, so any other style needs little more
        // evidence.
        if self.style.mark != Some(':') {
            return has_heading || signs.next().is_some() || self.has_direction_between_sentences();
        }
        if has_heading {
            return signs.next().is_some();
        }
        let turns = roles.iter().filter(|role| matches!(role, LineRole::Turn { .. })).count();
        signs.count() >= FEWEST_DIRECTIONS.max(turns / TURNS_PER_DIRECTION)
    }

    /// Whether the line closes an act, reports an action, or has a direction after its name or in
    /// place of one.
    fn shows_stage(&self, role: LineRole, at: usize) -> bool {
        let line = &self.lines[at];
        let rest = match role {
            LineRole::Closing => return true,
            LineRole::Unspoken if names_action(line.text, self.settings) => line.text,
            LineRole::Turn { body, .. } if self.opens_with_direction(&line.text[body..]) => {
                &line.text[body..]
            }
            _ if line.flow == Flow::Opens && self.opens_with_direction(line.text) => line.text,
            _ => return false,
        };
        // A transcriber notes laughter and pauses too.
        self.style.mark != Some(':')
            || !words(rest).take(2).any(|word| self.settings.remark_words.contains(word))
    }

    fn opens_with_direction(&self, text: &str) -> bool {
        let text = text.trim_start();
        let inside =
            self.settings.closing_bracket(text).and_then(|closing| text.split_once(closing));
        inside.is_some_and(|(inside, _)| {
            inside.contains(char::is_lowercase) && !self.settings.sounds_spoken(inside)
        })
    }

    fn has_direction_between_sentences(&self) -> bool {
        self.brackets.directions(self.source, 0..self.source.len()).into_iter().any(|direction| {
            self.source[..direction.start].trim_end().ends_with(['.', '!', '?', '…'])
                && self.opens_with_direction(&self.source[direction])
        })
    }

    /// Gives back, to a text that is not staged, the lines that only a play would leave out.
    pub fn keep_unspoken(&self, roles: &mut [LineRole]) {
        for (role, line) in roles.iter_mut().zip(self.lines) {
            *role = match *role {
                LineRole::Unspoken if names_action(line.text, self.settings) => LineRole::Unspoken,
                LineRole::Unspoken | LineRole::Heading if line.flow == Flow::Opens => {
                    LineRole::Narration
                }
                LineRole::Unspoken | LineRole::Heading | LineRole::Closing => LineRole::Text,
                role => role,
            };
        }
    }
}
