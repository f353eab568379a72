//! The speech in a TEI file: a play, a transcript or prose.

use std::ops::Range;

use quick_xml::events::BytesStart;

use super::tei_header::TeiHeader;
use super::tei_roles::{TeiRole, is_apparatus, role_of};
use crate::formats::ReadError;
use crate::formats::speech::layout::hyphens::{BREAK_MARKS, Hyphens};
use crate::formats::speech::layout::{Layout, LayoutSettings, with_voices};
use crate::formats::xml::{self, XmlStep};
use crate::text::{Block, FoundLayout, Metadata, Reason, Speech, SpeechBuilder, on_one_line};

/// One turn for each `sp` or `u`, and one for each paragraph outside them.
pub(super) fn read(
    source: &str,
    settings: &LayoutSettings,
    layout: Layout,
) -> Result<Speech, ReadError> {
    // The headings and prefaces of a play are not speech, and those of prose are part of its text.
    let may_be_play = ["<sp>", "<sp ", ":sp>", "<u ", "<u>"].iter().any(|tag| source.contains(tag));
    let mut reader = TeiReader::new(source, settings, !may_be_play).run()?;
    if may_be_play && reader.prose_bytes * 2 > reader.builder.length() {
        reader = TeiReader::new(source, settings, true).run()?;
    }
    let TeiReader { builder, metadata, header, prose_bytes, is_prose, unnamed, .. } = reader;
    let mut speech = builder.finish();
    speech.metadata = metadata.unwrap_or_else(|| header.header.metadata());
    if is_prose {
        speech.layout =
            if layout == Layout::Prose { FoundLayout::Prose } else { FoundLayout::Dialogue };
    }
    if prose_bytes == 0 || layout == Layout::Prose {
        return Ok(speech);
    }
    // A turn with a speaker is left whole, and an `sp` with none should be too. So it has an empty
    // name meanwhile.
    for turn in &mut speech.turns {
        if unnamed.binary_search(&turn.bytes.end).is_ok() {
            turn.speaker = Some(String::new());
        }
    }
    let mut speech = with_voices(speech, settings);
    for turn in &mut speech.turns {
        turn.speaker.take_if(|name| name.is_empty());
    }
    Ok(speech)
}

/// An element that is a turn, and whose end has not been read yet.
#[derive(Default)]
struct OpenTurn {
    is_speech: bool,
    label: String,
    who: String,
    block: Block,
}

struct TeiReader<'a> {
    source: &'a str,
    is_prose: bool,
    builder: SpeechBuilder<'a>,
    hyphens: Hyphens<'a>,
    open: Vec<TeiRole>,
    turns: Vec<OpenTurn>,
    /// Why the text that comes now is not speech, if it is not.
    unspoken: Option<Reason>,
    in_speaker: bool,
    /// Whether a line or a page has ended since the last word.
    after_break: bool,
    header: TeiHeader,
    /// That of the first header. In a corpus, each text's own goes on its turns.
    metadata: Option<Metadata>,
    own_metadata: Metadata,
    /// The `who` of the element that a transcript puts around each utterance.
    outer_who: String,
    /// How much of the speech is outside any `sp` or `u`.
    prose_bytes: usize,
    /// Where in the speech each `sp` with no speaker ends.
    unnamed: Vec<usize>,
}

impl<'a> TeiReader<'a> {
    fn new(source: &'a str, settings: &'a LayoutSettings, is_prose: bool) -> Self {
        Self {
            source,
            is_prose,
            builder: SpeechBuilder::new(source),
            hyphens: Hyphens::new(source, settings),
            open: Vec::new(),
            turns: Vec::new(),
            unspoken: None,
            in_speaker: false,
            after_break: false,
            header: TeiHeader::default(),
            metadata: None,
            own_metadata: Metadata::default(),
            outer_who: String::new(),
            prose_bytes: 0,
            unnamed: Vec::new(),
        }
    }

    fn run(mut self) -> Result<Self, ReadError> {
        let source = self.source;
        xml::walk(source, |step| {
            match (step, self.header.is_open()) {
                (XmlStep::Open(element), true) => self.header.enter(&element),
                (XmlStep::Close, true) => self.header.leave(),
                (XmlStep::Text(bytes), true) => self.header.text(&source[bytes]),
                (XmlStep::Entity(text, _), true) => self.header.text(&text),
                (XmlStep::Open(element), false) => self.enter(&element),
                (XmlStep::Close, false) => self.leave(),
                (XmlStep::Text(bytes), false) => self.text(bytes),
                (XmlStep::Entity(text, bytes), false) if self.is_heard() => {
                    self.entity(&text, bytes)
                }
                (XmlStep::Unknown(error), false) if self.is_heard() => return Err(error),
                _ => {}
            }
            Ok(())
        })?;
        Ok(self)
    }

    fn enter(&mut self, element: &BytesStart) {
        let name = element.local_name().into_inner();
        match name {
            "teiHeader" | "standOff" => return self.enter_header(name, element),
            "annotationBlock" => {
                self.outer_who = xml::attribute(element, "who").unwrap_or_default()
            }
            "text" if self.metadata.is_some() => self.own_metadata = self.header.header.metadata(),
            _ => {}
        }
        let role = self.role(name, element);
        match role {
            TeiRole::Speech => {
                let who = xml::attribute(element, "who").unwrap_or_else(|| self.outer_who.clone());
                self.begin_turn(OpenTurn { is_speech: true, who, ..OpenTurn::default() });
            }
            TeiRole::Paragraph(block) => self.begin_turn(OpenTurn { block, ..OpenTurn::default() }),
            TeiRole::Speaker => {
                self.in_speaker = true;
                self.space();
            }
            TeiRole::Spaced => self.space(),
            TeiRole::Break => {
                self.after_break = true;
                if xml::attribute(element, "break").as_deref() == Some("no") {
                    self.builder.join();
                } else if name == "lb" {
                    self.space();
                }
            }
            TeiRole::Aside(reason) | TeiRole::Hidden(reason) => self.unspoken = Some(reason),
            _ => {}
        }
        self.open.push(role);
    }

    fn enter_header(&mut self, name: &str, element: &BytesStart) {
        let is_inner = self.open.len() > 1;
        if name == "teiHeader" && is_inner {
            let finished = std::mem::take(&mut self.header.header);
            self.metadata.get_or_insert_with(|| finished.metadata());
        }
        self.header.enter(element);
    }

    /// What an element is in the place where it stands.
    fn role(&mut self, name: &str, element: &BytesStart) -> TeiRole {
        if self.unspoken.is_some() {
            return TeiRole::Inline;
        }
        if let Some(TeiRole::Choice { taken }) = self.open.last_mut()
            && std::mem::replace(taken, true)
        {
            return TeiRole::Hidden(Reason::Variant);
        }
        let in_speech = self.turns.iter().any(|turn| turn.is_speech);
        let in_matter = || self.open.contains(&TeiRole::Matter);
        let has_apparatus_type =
            || xml::attribute(element, "type").is_some_and(|kind| is_apparatus(&kind));
        match role_of(name) {
            TeiRole::Surround if !self.is_prose => TeiRole::Matter,
            TeiRole::Division if self.open.contains(&TeiRole::Surround) && has_apparatus_type() => {
                TeiRole::Matter
            }
            TeiRole::Heading if self.is_prose && !in_speech && !in_matter() => {
                let depth = self.open.iter().filter(|role| **role == TeiRole::Division).count();
                TeiRole::Paragraph(Block::Heading { level: depth.clamp(1, 255) as u8 })
            }
            TeiRole::Heading => TeiRole::Aside(Reason::Heading),
            // The paragraphs of a speech and the lines of a stanza are one turn.
            TeiRole::Paragraph(_) if in_speech || in_matter() => TeiRole::Spaced,
            TeiRole::Paragraph(Block::Paragraph) if !self.turns.is_empty() => TeiRole::Spaced,
            role => role,
        }
    }

    fn leave(&mut self) {
        match self.open.pop() {
            Some(TeiRole::Speech | TeiRole::Paragraph(_)) => {
                self.end_turn();
                self.turns.pop();
            }
            Some(TeiRole::Speaker) => self.in_speaker = false,
            Some(TeiRole::Spaced) => self.space(),
            Some(TeiRole::Aside(_)) => {
                self.unspoken = None;
                self.builder.omit();
            }
            Some(TeiRole::Hidden(_)) => self.unspoken = None,
            _ => {}
        }
    }

    fn is_heard(&self) -> bool {
        !self.turns.is_empty() && self.unspoken.is_none()
    }

    /// The speaker's label, while that is being read.
    fn label(&mut self) -> Option<&mut String> {
        if self.in_speaker { self.turns.last_mut().map(|turn| &mut turn.label) } else { None }
    }

    fn space(&mut self) {
        match self.label() {
            Some(label) => label.push(' '),
            None => self.builder.space(),
        }
    }

    fn text(&mut self, bytes: Range<usize>) {
        let text = &self.source[bytes.clone()];
        if text.trim_ascii_start().is_empty() {
            if self.is_heard()
                && !matches!(self.open.last(), Some(TeiRole::Choice { .. } | TeiRole::Group))
            {
                self.space();
            }
        } else if !self.is_heard() {
            let is_matter =
                self.open.iter().any(|role| matches!(role, TeiRole::Matter | TeiRole::Surround));
            let outside = if is_matter { Reason::FrontMatter } else { Reason::Note };
            self.builder.leave_out(self.unspoken.unwrap_or(outside), bytes);
        } else if let Some(label) = self.label() {
            label.push_str(text);
            self.builder.leave_out(Reason::Name, bytes);
        } else {
            self.mend_broken_word(text);
            self.builder.copy_lines(bytes);
        }
    }

    fn entity(&mut self, text: &str, bytes: Range<usize>) {
        if let Some(label) = self.label() {
            label.push_str(text);
        } else {
            self.mend_broken_word(text);
            self.builder.entity(text, bytes);
        }
    }

    /// Rejoins a word that was hyphenated at the end of a printed line, if `next` is its second
    /// part.
    fn mend_broken_word(&mut self, next: &str) {
        if !std::mem::take(&mut self.after_break) {
            return;
        }
        let said = self.builder.current_turn();
        let Some(before) = said.strip_suffix(BREAK_MARKS) else { return };
        let first = &before[before.trim_end_matches(char::is_alphanumeric).len()..];
        let second = next
            .trim_start()
            .split(|letter: char| !letter.is_alphabetic())
            .next()
            .unwrap_or_default();
        if self.hyphens.are_one_word(first, second) {
            if !(said.ends_with(['-', '‐']) && self.hyphens.keeps_hyphen(first, second)) {
                self.builder.drop_last_character();
            }
            self.builder.join();
        }
    }

    /// A turn inside another cuts that in two.
    fn begin_turn(&mut self, turn: OpenTurn) {
        self.end_turn();
        self.turns.push(turn);
    }

    fn end_turn(&mut self) {
        let length = self.builder.current_turn().len();
        if length == 0 {
            return;
        }
        let Some(turn) = self.turns.last() else { return };
        let ids: Vec<&str> =
            turn.who.split_whitespace().map(|id| id.trim_start_matches('#')).collect();
        let label = turn.label.trim().trim_end_matches(['.', ':', ',']).trim_end();
        let name = if label.is_empty() { ids.join(", ").into() } else { on_one_line(label) };
        if !turn.is_speech {
            self.prose_bytes += length;
        } else if name.is_empty() {
            self.unnamed.push(self.builder.length());
        }
        // Several speakers at once have only what they share.
        let mut persons = ids.iter().map(|id| self.header.persons.get(*id));
        let metadata = match persons.next().flatten() {
            Some(person) if persons.all(|other| other == Some(person)) => {
                person.or(&self.own_metadata)
            }
            _ => self.own_metadata.clone(),
        };
        let speaker = if name.is_empty() { None } else { Some(&*name) };
        self.builder.end_described_turn(speaker, turn.block, &metadata);
    }
}
