//! What each line of a play is: the start of a turn, a heading, or more of what came before.

use rustc_hash::FxHashMap;

use super::LayoutSettings;
use super::directions::Brackets;
use super::label::Label;
use super::lines::{Flow, Line};
use super::names::{LabelStyle, Name, NameShape, Names, words};

/// A cast list with no heading after it is taken to be no longer than this many lines.
pub(super) const LONGEST_CAST_LIST: usize = 80;
/// A line of more bytes than this is a paragraph, even if it opens as a heading does.
const LONGEST_HEADING_BYTES: usize = 300;
/// A report of an action with no more words than this needs no other evidence.
const SHORT_REPORT: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum LineRole {
    /// Opens a turn, which begins at byte `body` of the line. `name` is an index into the text's
    /// names.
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
    /// Opens a paragraph of a transcript that is no speaker's, such as its headline.
    Narration,
}

pub(super) struct Script<'a> {
    pub source: &'a str,
    pub lines: &'a [Line<'a>],
    pub names: &'a Names<'a>,
    pub style: LabelStyle,
    pub brackets: &'a Brackets<'a>,
    pub settings: &'a LayoutSettings,
}

impl<'a> Script<'a> {
    pub fn roles(&self) -> Vec<LineRole> {
        let speakers =
            self.names.speakers(self.lines, self.style, self.settings, || self.descriptions());
        let headings = self.headings();
        let mut roles = Vec::with_capacity(self.lines.len());
        let mut speech_is_due = false;
        for (line, labelled) in self.lines.iter().zip(&self.names.labels) {
            let mut role = labelled.map_or(LineRole::Text, |(label, id)| {
                self.role(line, &label, id, &speakers, speech_is_due)
            });
            if role == LineRole::Heading
                && labelled.is_some_and(|(label, id)| label.mark.is_some() && !headings[id])
            {
                role = LineRole::Text;
            }
            if roles.last() == Some(&LineRole::Heading) && self.may_set_scene(role, line) {
                role = LineRole::Text;
            }
            speech_is_due = matches!(role, LineRole::Turn { .. })
                && labelled
                    .is_some_and(|(label, _)| label.speech.is_empty() && !label.has_direction);
            roles.push(role);
        }
        self.keep_verse(&mut roles);
        self.find_closing_lines(&mut roles);
        self.drop_front_matter(&mut roles);
        self.drop_bare_directions(&mut roles);
        roles
    }

    /// Which names are surely headings. A word for a scene and one more word may also be a
    /// sentence, so they need a number, capitals, or another heading like them.
    fn headings(&self) -> Vec<bool> {
        let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
        for name in self.names.all.iter().filter(|name| name.shape == NameShape::Heading) {
            *uses.entry(name.first_word()).or_default() += 1;
        }
        let is_sure = |name: &Name| {
            let second = name.text.split_whitespace().nth(1).unwrap_or_default();
            !second.starts_with(char::is_lowercase)
                || !self.settings.headings.contains(name.first_word())
                || self.settings.speaker_words.contains(second)
                || uses[name.first_word()] > 1
        };
        self.names
            .all
            .iter()
            .map(|name| name.shape == NameShape::Heading && is_sure(name))
            .collect()
    }

    /// The passages that mention the characters: cast lists, the lines under headings, and
    /// directions.
    fn descriptions(&self) -> Vec<&'a str> {
        let mut passages = Vec::new();
        let mut lines_left = 0;
        for (line, labelled) in self.lines.iter().zip(&self.names.labels) {
            match labelled.map(|(label, id)| (label, &self.names.all[id])) {
                Some((_, name)) if name.shape == NameShape::CastTitle => {
                    lines_left = LONGEST_CAST_LIST
                }
                Some((_, name)) if name.shape == NameShape::Heading => lines_left = 2,
                Some((label, name))
                    if name.turns >= 4 && (lines_left <= 2 || !label.speech.is_empty()) =>
                {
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

    fn role(
        &self,
        line: &Line,
        label: &Label,
        id: usize,
        speakers: &[bool],
        speech_is_due: bool,
    ) -> LineRole {
        let name = &self.names.all[id];
        let is_bare = label.speech.is_empty();
        let stands_apart = line.flow != Flow::RunsOn && (line.after_blank || !speech_is_due);
        let is_capitals =
            || !name.text.contains(char::is_lowercase) && name.text.chars().count() > 3;
        let is_number = || name.text.chars().all(char::is_numeric);
        let opens_turn = match name.shape {
            NameShape::Heading if line.text.len() > LONGEST_HEADING_BYTES => return LineRole::Text,
            // A number may be an answer.
            NameShape::Heading
                if is_number() && (speech_is_due || !line.after_blank || !is_bare) =>
            {
                return LineRole::Text;
            }
            NameShape::Heading if is_capitals() || stands_apart && (is_bare || name.words > 1) => {
                return LineRole::Heading;
            }
            NameShape::Heading => {
                return if label.mark.is_none() && is_bare {
                    LineRole::Heading
                } else {
                    LineRole::Text
                };
            }
            NameShape::CastTitle if is_bare && stands_apart => return LineRole::CastTitle,
            NameShape::Closing if is_bare && stands_apart => return LineRole::Closing,
            NameShape::Empty => {
                !is_bare
                    && label.mark == Some('.')
                    && !label.speech.starts_with(". ")
                    && stands_apart
            }
            NameShape::Marked
                if name.turns <= 1 && self.settings.opens_no_name(name.first_word()) =>
            {
                false
            }
            NameShape::Marked if speakers[id] => {
                (line.flow != Flow::RunsOn || name.turns > 1 && !self.brackets.closes_earlier(line))
                    && (name.turns > 1 || !speech_is_due || line.after_blank)
            }
            NameShape::Plain if speakers[id] => {
                let in_style = label.mark == self.style.mark && is_bare == self.style.own_line;
                let is_regular = name.is_regular();
                (line.flow != Flow::RunsOn || in_style && is_regular && is_bare)
                    && (stands_apart || in_style && (is_regular || !is_bare))
                    && (label.mark == self.style.mark
                        || label.has_direction
                        || is_regular && line.after_blank)
            }
            _ => false,
        };
        if opens_turn {
            return LineRole::Turn { name: id, body: label.body };
        }
        self.name_before_direction(label)
            .map_or(LineRole::Text, |name| LineRole::Turn { name, body: label.body })
    }

    /// Whether a would-be turn under a heading is more likely the setting, as in `Garden. Evening.`
    fn may_set_scene(&self, role: LineRole, line: &Line) -> bool {
        let LineRole::Turn { name, .. } = role else { return false };
        let name = &self.names.all[name];
        name.shape == NameShape::Plain && name.turns <= 1 && !line.text.contains(['!', '?'])
    }

    /// The speaker in a label such as `NAME, laughing.`, whose direction has no brackets.
    fn name_before_direction(&self, label: &Label) -> Option<usize> {
        if self.style.shape != NameShape::Marked || label.speech.is_empty() && !self.style.own_line
        {
            return None;
        }
        let (capitals, _) = label.name.split_once(char::is_lowercase)?;
        let (name, _) = capitals.rsplit_once(' ')?;
        let &id = self.names.ids.get(name.trim_end_matches(','))?;
        let is_label = !label.speech.is_empty() || name.ends_with(',');
        if self.names.all[id].turns > 0 && is_label { Some(id) } else { None }
    }

    /// A rare name on its own line may be a line of verse. It is a name only if speech follows, and
    /// if it is set off by a blank line where the regular names are. One in capitals may be a
    /// shout, unless speech follows it as it follows the other names.
    fn keep_verse(&self, roles: &mut [LineRole]) {
        let name = |role: &LineRole| match *role {
            LineRole::Turn { name, .. } => Some(&self.names.all[name]),
            _ => None,
        };
        let regular = || {
            self.lines
                .iter()
                .zip(&*roles)
                .filter(|(_, role)| name(role).is_some_and(Name::is_regular))
        };
        let are_set_off =
            regular().filter(|(line, _)| line.after_blank).count() * 10 > regular().count() * 9;
        for at in 1..roles.len() {
            let is_doubtful = name(&roles[at])
                .is_some_and(|name| name.shape == NameShape::Plain && !name.is_regular());
            let is_bare = self.names.labels[at]
                .is_some_and(|(label, _)| label.speech.is_empty() && !label.has_direction);
            if is_doubtful
                && is_bare
                && !self.lines[at].after_blank
                && (are_set_off || roles.get(at + 1) != Some(&LineRole::Text))
            {
                roles[at] = LineRole::Text;
            }
            let is_lone = name(&roles[at])
                .is_some_and(|name| name.shape == NameShape::Marked && name.turns <= 1);
            let may_stand_alone = self.style.own_line || !self.lines[at].text.contains(' ');
            if is_lone
                && is_bare
                && !(may_stand_alone && roles.get(at + 1) == Some(&LineRole::Text))
            {
                roles[at] = LineRole::Text;
            }
        }
    }

    /// Finds lines such as `End of the first act`, which open with a closing word and stand last in
    /// an act.
    fn find_closing_lines(&self, roles: &mut [LineRole]) {
        for at in 1..roles.len() {
            let line = &self.lines[at];
            if matches!(roles.get(at + 1), None | Some(LineRole::Heading))
                && roles[at] == LineRole::Text
                && line.flow == Flow::Opens
                && !line.text.contains(['!', '?', ','])
                && words(line.text)
                    .next()
                    .is_some_and(|word| self.settings.closing_words.contains(word))
                && (3..=4).contains(&words(line.text).count())
            {
                roles[at] = LineRole::Closing;
            }
        }
    }

    /// Drops paragraphs that report an action, in a play that does not put such lines in brackets.
    fn drop_bare_directions(&self, roles: &mut [LineRole]) {
        let mut found = Vec::new();
        let mut bracketed = 0;
        for at in 1..roles.len() {
            let (before, line) = (&self.lines[at - 1], &self.lines[at]);
            if roles[at] != LineRole::Text || line.flow != Flow::Opens {
                continue;
            }
            let follows_name = matches!(roles[at - 1], LineRole::Turn { .. })
                && self.names.labels[at - 1].is_some_and(|(label, _)| label.speech.is_empty());
            if self.settings.closing_bracket(line.text).is_some() {
                bracketed += usize::from(
                    line.text.trim_end_matches('.').ends_with(|last: char| !last.is_alphanumeric()),
                );
            } else if !follows_name && before.ends_sentence() && self.reports_action(line.text) {
                let paragraph = at..self.paragraph_end(roles, at);
                if !self.lines[paragraph.clone()]
                    .iter()
                    .any(|line| self.settings.sounds_spoken(line.text))
                {
                    found.push(paragraph);
                }
            }
        }
        // A paragraph set off by a blank line is stronger evidence than a line that may be verse.
        let evidence: usize = found
            .iter()
            .map(|paragraph| if self.lines[paragraph.start].after_blank { 4 } else { 1 })
            .sum();
        if found.len() < 3 {
            // So few show no habit of the play's, and a speech may open with a verb of motion too.
            found.retain(|paragraph| {
                words(self.lines[paragraph.start].text).nth(SHORT_REPORT).is_none()
                    || self.names_speaker(self.lines[paragraph.start].text)
            });
        }
        if evidence > bracketed {
            for paragraph in found {
                roles[paragraph].fill(LineRole::Unspoken);
            }
        }
    }

    /// The index after the last line of the paragraph that line `start` opens.
    pub fn paragraph_end(&self, roles: &[LineRole], start: usize) -> usize {
        let runs_on =
            |&next: &usize| roles[next] == LineRole::Text && self.lines[next].flow != Flow::Opens;
        start + 1 + (start + 1..roles.len()).take_while(runs_on).count()
    }

    pub fn reports_action(&self, text: &str) -> bool {
        text.ends_with('.')
            && text.match_indices(' ').take(2).any(|(at, _)| self.speaks(&text[..at]))
            || words(text).take(5).any(|word| self.settings.direction_words.contains(word))
    }

    fn names_speaker(&self, text: &str) -> bool {
        words(text).any(|word| self.speaks(word))
    }

    fn speaks(&self, name: &str) -> bool {
        let recurs =
            |name: &str| self.names.ids.get(name).is_some_and(|&id| self.names.all[id].turns > 1);
        recurs(name) || recurs(&name.to_uppercase())
    }
}
