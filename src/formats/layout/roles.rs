//! What each line of a play is: the start of a turn, a heading, or more of what came before.

use rustc_hash::FxHashSet;

use super::LayoutSettings;
use super::directions::Brackets;
use super::label::Label;
use super::lines::{Flow, Line};
use super::names::{Name, Names, Shape, Style, words};

/// A cast list with no heading after it is taken to be no longer than this many lines.
const LONGEST_CAST_LIST: usize = 80;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Opens a turn, which begins at byte `body` of the line. `name` is an index into the text's names.
    Turn {
        name: usize,
        body: usize,
    },
    Text,
    Heading,
    CastTitle,
    Closing,
    /// Front matter, or a direction without brackets.
    Unspoken,
}

pub(super) struct Script<'a> {
    pub source: &'a str,
    pub lines: &'a [Line<'a>],
    pub names: &'a Names<'a>,
    pub style: Style,
    pub brackets: &'a Brackets,
    pub settings: &'a LayoutSettings,
}

impl<'a> Script<'a> {
    pub fn roles(&self) -> Vec<Role> {
        let speakers = self.names.speakers(self.lines, self.style, self.settings, || self.descriptions());
        let mut roles = Vec::with_capacity(self.lines.len());
        let mut speech_is_due = false;
        for (line, labelled) in self.lines.iter().zip(&self.names.labels) {
            let mut role =
                labelled.map_or(Role::Text, |(label, id)| self.role(line, &label, id, &speakers, speech_is_due));
            if roles.last() == Some(&Role::Heading) && self.may_set_scene(role, line) {
                role = Role::Text;
            }
            speech_is_due = matches!(role, Role::Turn { .. })
                && labelled.is_some_and(|(label, _)| label.speech.is_empty() && !label.has_direction);
            roles.push(role);
        }
        self.keep_verse(&mut roles);
        self.find_closing_lines(&mut roles);
        self.drop_title_page(&mut roles);
        for at in 0..roles.len() {
            if roles[at] == Role::CastTitle {
                let end = self.cast_list_end(&roles, at + 1);
                roles[at + 1..end].fill(Role::Unspoken);
            }
        }
        self.drop_bare_directions(&mut roles);
        roles
    }

    /// The passages that mention the characters: cast lists, the lines under headings, and directions.
    fn descriptions(&self) -> Vec<&'a str> {
        let mut passages = Vec::new();
        let mut lines_left = 0;
        for (line, labelled) in self.lines.iter().zip(&self.names.labels) {
            match labelled.map(|(label, id)| (label, &self.names.all[id])) {
                Some((_, name)) if name.shape == Shape::CastTitle => lines_left = LONGEST_CAST_LIST,
                Some((_, name)) if name.shape == Shape::Heading => lines_left = 2,
                Some((label, name)) if name.turns >= 4 && (lines_left <= 2 || !label.speech.is_empty()) => {
                    lines_left = 0
                }
                _ if lines_left > 0 => {
                    passages.push(line.text);
                    lines_left -= 1;
                }
                _ => {}
            }
        }
        let directions = self.brackets.directions(self.source, 0..self.source.len());
        passages.extend(directions.into_iter().map(|bytes| &self.source[bytes]));
        passages
    }

    fn role(&self, line: &Line, label: &Label, id: usize, speakers: &[bool], speech_is_due: bool) -> Role {
        let name = &self.names.all[id];
        let is_bare = label.speech.is_empty();
        let stands_apart = line.flow != Flow::RunsOn && (line.after_blank || !speech_is_due);
        let is_capitals = || !name.text.contains(char::is_lowercase) && name.text.chars().count() > 3;
        let opens_turn = match name.shape {
            Shape::Heading if is_capitals() || stands_apart && (is_bare || name.words > 1) => return Role::Heading,
            Shape::Heading => return if label.mark.is_none() && is_bare { Role::Heading } else { Role::Text },
            Shape::CastTitle if is_bare && stands_apart => return Role::CastTitle,
            Shape::Closing if is_bare && stands_apart => return Role::Closing,
            Shape::Empty => !is_bare && label.mark == Some('.') && !label.speech.starts_with(". ") && stands_apart,
            Shape::Marked if speakers[id] => {
                (line.flow != Flow::RunsOn || name.turns > 1 && !self.brackets.closes_earlier(line))
                    && (name.turns > 1 || !speech_is_due || line.after_blank)
            }
            Shape::Plain if speakers[id] => {
                let in_style = label.mark == self.style.mark && is_bare == self.style.own_line;
                let is_regular = name.is_regular();
                (line.flow != Flow::RunsOn || in_style && is_regular && is_bare)
                    && (stands_apart || in_style && (is_regular || !is_bare))
                    && (label.mark == self.style.mark || label.has_direction || is_regular && line.after_blank)
            }
            _ => false,
        };
        if opens_turn {
            return Role::Turn { name: id, body: label.body };
        }
        self.name_before_direction(label).map_or(Role::Text, |name| Role::Turn { name, body: label.body })
    }

    /// Whether a would-be turn under a heading is more likely the setting, as in `Garden. Evening.`
    fn may_set_scene(&self, role: Role, line: &Line) -> bool {
        let Role::Turn { name, .. } = role else { return false };
        let name = &self.names.all[name];
        name.shape == Shape::Plain && name.turns <= 1 && !line.text.contains(['!', '?'])
    }

    /// The speaker in a label such as `NAME, laughing.`, whose direction has no brackets.
    fn name_before_direction(&self, label: &Label) -> Option<usize> {
        if self.style.shape != Shape::Marked || label.speech.is_empty() && !self.style.own_line {
            return None;
        }
        let (capitals, _) = label.name.split_once(char::is_lowercase)?;
        let (name, _) = capitals.rsplit_once(' ')?;
        let &id = self.names.ids.get(name.trim_end_matches(','))?;
        (self.names.all[id].turns > 0 && (!label.speech.is_empty() || name.ends_with(','))).then_some(id)
    }

    /// A rare name on its own line may be a line of verse. It is a name only if speech follows, and if it is set
    /// off by a blank line where the regular names are.
    fn keep_verse(&self, roles: &mut [Role]) {
        let name = |role: &Role| match *role {
            Role::Turn { name, .. } => Some(&self.names.all[name]),
            _ => None,
        };
        let regular = || self.lines.iter().zip(&*roles).filter(|(_, role)| name(role).is_some_and(Name::is_regular));
        let are_set_off = regular().filter(|(line, _)| line.after_blank).count() * 10 > regular().count() * 9;
        for at in 1..roles.len() {
            let is_doubtful = name(&roles[at]).is_some_and(|name| name.shape == Shape::Plain && !name.is_regular());
            let is_bare =
                self.names.labels[at].is_some_and(|(label, _)| label.speech.is_empty() && !label.has_direction);
            if is_doubtful
                && is_bare
                && !self.lines[at].after_blank
                && (are_set_off || roles.get(at + 1) != Some(&Role::Text))
            {
                roles[at] = Role::Text;
            }
        }
    }

    /// Finds lines such as `End of the first act`, which open with a closing word and stand last in an act.
    fn find_closing_lines(&self, roles: &mut [Role]) {
        for at in 1..roles.len() {
            let line = &self.lines[at];
            if matches!(roles.get(at + 1), None | Some(Role::Heading))
                && roles[at] == Role::Text
                && line.flow == Flow::Opens
                && !line.text.contains(['!', '?', ','])
                && words(line.text).next().is_some_and(|word| self.settings.closing_words.contains(word))
                && (3..=4).contains(&words(line.text).count())
            {
                roles[at] = Role::Closing;
            }
        }
    }

    /// Drops what looks like turns above the first recurring name, if a heading follows or it ends no sentence.
    fn drop_title_page(&self, roles: &mut [Role]) {
        let recurs = |role: &Role| match *role {
            Role::Turn { name, .. } => self.names.all[name].turns > 1 || self.names.all[name].shape == Shape::Empty,
            _ => false,
        };
        // A play may be named after a character, so the cast list outweighs one recurring name.
        let mut recurring = roles.iter().enumerate().filter(|(_, role)| recurs(role)).map(|(at, _)| at);
        let Some(first) = recurring.next() else { return };
        let second = recurring.next().unwrap_or(first);
        let cast = roles[..second].iter().position(|&role| role == Role::CastTitle);
        if let Some(title) = cast.or_else(|| roles[..first].iter().position(|&role| role == Role::Heading)) {
            let has_dialogue = self.lines[..title].iter().zip(&*roles).any(|(line, role)| {
                matches!(role, Role::Turn { .. }) && line.text.contains(['!', '?']) && line.text.contains('.')
            });
            if !has_dialogue {
                roles[..title].fill(Role::Unspoken);
            }
        }
        for (at, role) in roles[..first].iter_mut().enumerate() {
            if matches!(role, Role::Turn { .. }) && !self.lines[at..at + 2].iter().any(Line::ends_sentence) {
                *role = Role::Unspoken;
            }
        }
    }

    /// A cast list runs to the next heading, unless a name comes twice before that: then the play has begun.
    fn cast_list_end(&self, roles: &[Role], start: usize) -> usize {
        let mut seen = FxHashSet::default();
        let mut first_to_speak = None;
        for (at, role) in roles.iter().enumerate().skip(start) {
            match (*role, &self.names.labels[at]) {
                (Role::Heading | Role::CastTitle, _) => return at,
                (Role::Turn { name, .. }, Some((label, _))) => {
                    let exclaims = self.lines.get(at + 1).is_some_and(|next| next.text.contains(['!', '?', '…']));
                    let follows_direction = self.settings.closing_bracket(self.lines[at - 1].text).is_some();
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
        first_to_speak.unwrap_or(roles.len())
    }

    /// Drops paragraphs that report an action, in a play that does not put such lines in brackets.
    fn drop_bare_directions(&self, roles: &mut [Role]) {
        let mut found = Vec::new();
        let mut bracketed = 0;
        for at in 1..roles.len() {
            let (before, line) = (&self.lines[at - 1], &self.lines[at]);
            if roles[at] != Role::Text || line.flow != Flow::Opens {
                continue;
            }
            let follows_name = matches!(roles[at - 1], Role::Turn { .. })
                && self.names.labels[at - 1].is_some_and(|(label, _)| label.speech.is_empty());
            if self.settings.closing_bracket(line.text).is_some() {
                bracketed +=
                    usize::from(line.text.trim_end_matches('.').ends_with(|last: char| !last.is_alphanumeric()));
            } else if !follows_name && before.ends_sentence() && self.reports_action(line.text) {
                let runs_on = |&next: &usize| roles[next] == Role::Text && self.lines[next].flow != Flow::Opens;
                let paragraph = at..at + 1 + (at + 1..roles.len()).take_while(runs_on).count();
                if !self.lines[paragraph.clone()].iter().any(|line| line.text.contains(['!', '?'])) {
                    found.push(paragraph);
                }
            }
        }
        // A paragraph set off by a blank line is stronger evidence than a line that may be verse.
        let evidence: usize =
            found.iter().map(|paragraph| if self.lines[paragraph.start].after_blank { 4 } else { 1 }).sum();
        if evidence > bracketed {
            found.into_iter().for_each(|paragraph| roles[paragraph].fill(Role::Unspoken));
        }
    }

    fn reports_action(&self, text: &str) -> bool {
        let speaks = |name: &str| self.names.ids.get(name).is_some_and(|&id| self.names.all[id].turns > 1);
        let is_speaker = |(at, _)| speaks(&text[..at]) || speaks(&text[..at].to_uppercase());
        if words(text).any(|word| self.settings.speech_words.contains(word)) {
            return false;
        }
        text.ends_with('.') && text.match_indices(' ').take(2).any(is_speaker)
            || words(text).take(5).any(|word| self.settings.direction_words.contains(word))
    }
}
