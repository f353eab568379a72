//! The speech in a TEI file, such as a play from DraCor.

use std::collections::HashMap;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::read_error::line_at;
use super::{ReadError, xml};
use crate::limits::MAX_XML_DEPTH;
use crate::text::{Speech, SpeechBuilder};

/// One turn for each `sp`, or for each paragraph if there is no `sp`.
pub(super) fn read(source: &str) -> Result<Speech, ReadError> {
    let play = Walk::new(source, false).run()?;
    Ok(if play.saw_turn { play } else { Walk::new(source, true).run()? }.builder.finish())
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Turn,
    Speaker,
    /// Set off by spaces.
    Block,
    Inline,
    /// Holds alternatives, of which the first is read.
    Choice {
        taken: bool,
    },
    /// Not speech, and parts the words around it.
    Aside,
    /// Not speech, and may stand inside a word.
    Hidden,
}

struct Walk<'a> {
    source: &'a str,
    by_paragraph: bool,
    builder: SpeechBuilder<'a>,
    open: Vec<Role>,
    open_turns: usize,
    open_unspoken: usize,
    in_speaker: bool,
    saw_turn: bool,
    label: String,
    /// The start tag of the current turn, for its `who`.
    turn_tag: Option<BytesStart<'a>>,
}

impl<'a> Walk<'a> {
    fn new(source: &'a str, by_paragraph: bool) -> Self {
        Self {
            source,
            by_paragraph,
            builder: SpeechBuilder::for_markup(source),
            open: Vec::new(),
            open_turns: 0,
            open_unspoken: 0,
            in_speaker: false,
            saw_turn: false,
            label: String::new(),
            turn_tag: None,
        }
    }

    fn run(mut self) -> Result<Self, ReadError> {
        let source = self.source;
        let line = |offset| line_at(source.as_bytes(), offset);
        let malformed = |offset, cause| ReadError::Xml { line: line(offset), cause };
        // The reader would skip a byte order mark without counting it.
        let body = source.trim_start_matches('\u{FEFF}');
        let skipped = source.len() - body.len();
        let (mut reader, mut entities) = (Reader::from_str(body), HashMap::new());
        loop {
            let start = skipped + reader.buffer_position() as usize;
            let event = reader.read_event();
            let end = skipped + reader.buffer_position() as usize;
            match event.map_err(|error| malformed(skipped + reader.error_position() as usize, error.to_string()))? {
                Event::Start(_) if self.open.len() == MAX_XML_DEPTH => {
                    return Err(ReadError::TooDeep { line: line(start) });
                }
                Event::Start(element) => self.enter(element),
                Event::Empty(element) => {
                    self.enter(element);
                    self.leave();
                }
                Event::End(_) => self.leave(),
                Event::Text(_) => self.text(start..end),
                Event::CData(_) => self.text(start + "<![CDATA[".len()..end - "]]>".len()),
                Event::DocType(_) => entities = xml::declared_entities(&source[start..end]),
                Event::GeneralRef(name) if self.is_heard() => {
                    let text = entities.get(&name[..]).cloned().map_or_else(|| xml::resolve_reference(&name), Ok);
                    self.entity(&text.map_err(|cause| malformed(start, cause))?, start..end);
                }
                Event::Eof if self.open.is_empty() => return Ok(self),
                Event::Eof => return Err(malformed(start, "the file ends before its closing tags".into())),
                _ => {}
            }
        }
    }

    fn role(&mut self, name: &str) -> Role {
        if let Some(Role::Choice { taken }) = self.open.last_mut()
            && std::mem::replace(taken, true)
        {
            return Role::Hidden;
        }
        match name {
            _ if self.open_unspoken > 0 => Role::Inline,
            "sp" => Role::Turn,
            "speaker" => Role::Speaker,
            "p" | "ab" | "lg" | "l" | "item" if self.by_paragraph && self.open_turns == 0 => Role::Turn,
            "p" | "ab" | "lg" | "l" | "item" | "lb" | "cell" | "gap" | "space" => Role::Block,
            "stage" | "note" | "head" | "castList" | "teiHeader" | "standOff" | "figure" | "trailer" | "label"
            | "desc" => Role::Aside,
            "front" | "back" if self.by_paragraph => Role::Aside,
            "fw" | "del" => Role::Hidden,
            "choice" | "app" => Role::Choice { taken: false },
            _ => Role::Inline,
        }
    }

    fn enter(&mut self, element: BytesStart<'a>) {
        let name = element.local_name().into_inner();
        let mut role = self.role(name);
        if matches!(name, "lb" | "pb") && xml::attribute(&element, "break").as_deref() == Some("no") {
            self.builder.join();
            role = Role::Inline;
        }
        match role {
            Role::Turn => {
                self.end_turn();
                self.label.clear();
                self.turn_tag = Some(element);
                self.open_turns += 1;
                self.saw_turn = true;
            }
            Role::Speaker => {
                self.in_speaker = true;
                self.label.push(' ');
            }
            Role::Block if self.in_speaker => self.label.push(' '),
            Role::Block => self.builder.space(),
            Role::Aside | Role::Hidden => self.open_unspoken += 1,
            Role::Inline | Role::Choice { .. } => {}
        }
        self.open.push(role);
    }

    fn leave(&mut self) {
        match self.open.pop() {
            Some(Role::Turn) => {
                self.end_turn();
                self.open_turns -= 1;
            }
            Some(Role::Speaker) => self.in_speaker = false,
            Some(Role::Block) => self.builder.space(),
            Some(Role::Aside) => {
                self.open_unspoken -= 1;
                self.builder.omit();
            }
            Some(Role::Hidden) => self.open_unspoken -= 1,
            _ => {}
        }
    }

    fn is_heard(&self) -> bool {
        self.open_turns > 0 && self.open_unspoken == 0
    }

    fn text(&mut self, bytes: Range<usize>) {
        if !self.is_heard() || matches!(self.open.last(), Some(Role::Choice { .. })) {
            return;
        }
        let text = &self.source[bytes.clone()];
        if self.in_speaker {
            self.label.push_str(text);
        } else if text.trim_ascii_start().is_empty() {
            self.builder.space();
        } else {
            self.builder.copy_lines(bytes);
        }
    }

    fn entity(&mut self, text: &str, bytes: Range<usize>) {
        if self.in_speaker {
            self.label.push_str(text);
        } else if text.trim().is_empty() {
            self.builder.space();
        } else {
            self.builder.substitute(text, bytes);
        }
    }

    fn end_turn(&mut self) {
        let tag = self.turn_tag.take();
        let label = self.label.trim().trim_end_matches(['.', ':', ',']).trim_end();
        if label.is_empty() {
            let who = tag.and_then(|tag| xml::attribute(&tag, "who")).unwrap_or_default();
            let ids: Vec<&str> = who.split_whitespace().map(|id| id.trim_start_matches('#')).collect();
            self.builder.end_turn((!ids.is_empty()).then(|| ids.join(", ")).as_deref());
        } else if label.contains(['\n', '\r']) {
            self.builder.end_turn(Some(&label.split_whitespace().collect::<Vec<_>>().join(" ")));
        } else {
            self.builder.end_turn(Some(label));
        }
        self.label.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tei(body: &str) -> String {
        format!("<TEI><teiHeader><p>Шапка</p></teiHeader>\n<text><body>{body}</body></text></TEI>")
    }

    #[test]
    fn only_speech_is_read() {
        for (turn, spoken) in [
            ("<p>Вот так</p><stage>(машет)</stage><p>и живём.</p>", "Вот так и живём."),
            ("<p>Merci<note><p>Спасибо.</p></note>, друг.</p>", "Merci, друг."),
            ("<lg><l>Вот так</l><l>и\n   живём.</l></lg>", "Вот так и живём."),
            ("<p>По<pb n='2'/>ми<emph>луй</emph>\n<lb break='no'/>\nте<lb/>же</p>", "Помилуйте же"),
            ("<p>Да! <stage>(встаёт)</stage>. A &amp; B&#33; <![CDATA[<и>]]></p>", "Да! A & B! <и>"),
            ("<p><choice> <sic>Ищо</sic> <corr>Ещё</corr> </choice> бы</p>", "Ищо бы"),
        ] {
            assert_eq!(read(&tei(&format!("<head>I</head><p>Сад.</p><sp>{turn}</sp>"))).unwrap().text, spoken);
        }
    }

    #[test]
    fn the_speaker_is_the_label_or_else_who() {
        let body = "<sp who='#e'><speaker>Егор.</speaker><p>Да</p></sp><sp who='#a #b'><p>Нет</p></sp>\
            <sp><speaker>Вера</speaker></sp><sp><p>Ну</p></sp>";
        let speakers: Vec<_> = read(&tei(body)).unwrap().turns.into_iter().map(|turn| turn.speaker).collect();
        assert_eq!(speakers, [Some("Егор".into()), Some("a, b".into()), None]);
    }

    #[test]
    fn an_entity_maps_to_its_reference() {
        let source = tei("<sp><p>A&amp;B</p></sp>");
        let speech = read(&source).unwrap();
        assert!(speech.is_markup());
        assert_eq!(&source[speech.source_range(1..3)], "&amp;B");
    }

    #[test]
    fn declared_entities_are_read() {
        let doctype = "<!DOCTYPE TEI [<!ENTITY sure 'Ещё&#32;бы'><!ENTITY loop \"&loop;\">]>";
        assert_eq!(read(&(doctype.to_owned() + &tei("<sp>&sure;!</sp>"))).unwrap().text, "Ещё бы!");
        assert!(read(&(doctype.to_owned() + &tei("<sp>&loop;</sp>"))).is_err());
    }

    #[test]
    fn paragraphs_stand_in_for_turns() {
        assert_eq!(read(&tei("<head>I</head><p>Раз.</p><lg><l>Два</l><l>три</l></lg>")).unwrap().text, "Раз.\nДва три");
    }

    #[test]
    fn faults_have_a_line() {
        for source in [tei("<sp><p>Да</sp>"), tei("<sp>&what;</sp>"), tei(&"<p>".repeat(300)), "<TEI>\n<sp>Да".into()]
        {
            let message = read(&source).unwrap_err().to_string();
            assert!(message.starts_with("line 2: "), "{message}");
        }
    }
}
