//! The paragraphs of an HTML page, which need not be well formed.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::header::Header;
use super::html_tags::{Tag, is_block, is_void};
use super::paragraphs::{LineEnd, Paragraphs};
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::speech::layout::lines::split_lines;
use crate::limits::MAX_XML_DEPTH;
use crate::text::{Block, Reason, Speech, key_of};

pub(super) fn read(source: &str, settings: &LayoutSettings) -> Speech {
    let mut page = HtmlReader::new(Paragraphs::new(source, settings));
    page.read(0..source.len());
    page.finish()
}

/// What becomes of the text in an element.
#[derive(Clone, Copy, Default, PartialEq)]
enum TextKind {
    #[default]
    Speech,
    /// Speech whose line ends count.
    Preformatted,
    Title,
    LeftOut(Reason),
    /// Not text at all, as a script is not.
    Ignored,
}

#[derive(Clone, Copy, Default)]
struct HtmlElement {
    /// The key of the element's name.
    name: u64,
    content: TextKind,
    block: Block,
    is_block: bool,
}

/// Reads a page in as many pieces as it comes in. Markdown hands it the HTML that it holds.
pub(super) struct HtmlReader<'a> {
    pub paragraphs: Paragraphs<'a>,
    pub header: Header,
    open: Vec<HtmlElement>,
    tag: Tag,
    /// How many list items have begun.
    items: usize,
}

impl<'a> HtmlReader<'a> {
    pub fn new(paragraphs: Paragraphs<'a>) -> Self {
        Self {
            paragraphs,
            header: Header::default(),
            open: Vec::new(),
            tag: Tag::default(),
            items: 0,
        }
    }

    pub fn finish(self) -> Speech {
        self.paragraphs.finish(self.header.metadata())
    }

    pub fn read(&mut self, mut bytes: Range<usize>) {
        while let Some(resume) = self.read_until_stuck(bytes.clone()) {
            bytes.start = resume;
        }
    }

    /// After XHTML's `<script/>`, the tokeniser would take all the rest for a script. Then this
    /// stops, and says where.
    fn read_until_stuck(&mut self, bytes: Range<usize>) -> Option<usize> {
        let source = self.paragraphs.source;
        let mut emitter = CallbackEmitter::new(|event: CallbackEvent, span: Span<usize>| {
            let place =
                |offset: usize| source.floor_char_boundary(bytes.end.min(bytes.start + offset));
            match event {
                CallbackEvent::OpenStartTag { name } => self.tag.reset(name),
                CallbackEvent::AttributeName { name } => self.tag.add_attribute(name),
                CallbackEvent::AttributeValue { value } => {
                    self.tag.add_value(&String::from_utf8_lossy(value))
                }
                CallbackEvent::CloseStartTag { self_closing } => {
                    self.enter(self_closing);
                    if self_closing
                        && html5gum::naive_next_state(self.tag.name.as_bytes()).is_some()
                    {
                        return Some(place(span.end));
                    }
                }
                CallbackEvent::EndTag { name } => self.leave(&String::from_utf8_lossy(name)),
                CallbackEvent::String { value } if self.here().content == TextKind::Title => {
                    self.header.add_title(&String::from_utf8_lossy(value));
                }
                CallbackEvent::String { .. } => {
                    self.text(place(span.start)..place(span.end.max(span.start)))
                }
                _ => {}
            }
            None
        });
        emitter.naively_switch_states(true);
        Tokenizer::new_with_emitter(&source[bytes.clone()], emitter).flatten().next()
    }

    fn here(&self) -> HtmlElement {
        self.open.last().copied().unwrap_or_default()
    }

    /// Some elements need no end tag: a start tag closes them, with whatever is left open inside
    /// them.
    fn close_implied(&mut self) {
        if is_block(&self.tag.name) {
            self.close_nearest(&["p"], &["table", "button", "object"]);
        }
        match self.tag.name.as_str() {
            "li" => self.close_nearest(&["li"], &["ul", "ol", "menu", "nav", "table"]),
            "dt" | "dd" => self.close_nearest(&["dt", "dd"], &["dl", "table"]),
            "td" | "th" => self.close_nearest(&["td", "th"], &["table"]),
            "tr" => self.close_nearest(&["tr"], &["table"]),
            "option" => self.close_nearest(&["option"], &["select"]),
            _ => {}
        }
    }

    /// Closes the innermost element that has one of the `names`, unless one of the `bounds` is open
    /// inside it.
    fn close_nearest(&mut self, names: &[&str], bounds: &[&str]) {
        let names: Vec<u64> = names.iter().map(|name| key_of(name)).collect();
        let bounds: Vec<u64> = bounds.iter().map(|name| key_of(name)).collect();
        for at in (0..self.open.len()).rev().take(MAX_XML_DEPTH) {
            let open = self.open[at];
            if open.content == TextKind::Ignored || bounds.contains(&open.name) {
                return;
            }
            if names.contains(&open.name) {
                self.open.truncate(at);
                return;
            }
        }
    }

    fn enter(&mut self, self_closing: bool) {
        self.close_implied();
        let name = self.tag.name.as_str();
        let key = key_of(name);
        let outer = self.here();
        let is_heard = matches!(outer.content, TextKind::Speech | TextKind::Preformatted);
        let mut open = HtmlElement { name: key, is_block: is_heard && is_block(name), ..outer };
        match name {
            "br" if is_heard => self.paragraphs.end_line(LineEnd::Hard),
            "meta" => match self.tag.meta_name.to_ascii_lowercase().as_str() {
                "dc.title" => self.header.add_title(&self.tag.meta_content),
                "author" | "dc.creator" => self.header.add_author(&self.tag.meta_content),
                "date" | "dc.date" | "article:published_time" => {
                    self.header.add_date(&self.tag.meta_content)
                }
                _ => {}
            },
            "script" | "style" | "template" | "noscript" | "iframe" | "svg" | "math" => {
                open.content = TextKind::Ignored
            }
            _ if !is_heard => {}
            "title" => open.content = TextKind::Title,
            "nav" | "select" | "button" | "textarea" => {
                open.content = TextKind::LeftOut(Reason::Navigation)
            }
            "rt" | "rp" => open.content = TextKind::LeftOut(Reason::Note),
            "code" if outer.content == TextKind::Preformatted => {
                open.content = TextKind::LeftOut(Reason::Code)
            }
            "pre" => open.content = TextKind::Preformatted,
            "li" => {
                self.items += 1;
                open.block = outer.block.item_inside(self.items);
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                open.block = Block::Heading { level: name.as_bytes()[1] - b'0' }
            }
            _ => {}
        }
        // A page may hide its whole body until a script has run.
        if let (Some(reason), TextKind::Speech) = (self.tag.left_out, open.content)
            && !matches!(name, "html" | "body")
        {
            open.content = TextKind::LeftOut(reason);
        }
        if open.is_block {
            self.paragraphs.begin(open.block);
        }
        // Past the depth limit, an element still counts if it changes what is speech.
        let must_be_kept = open.content != outer.content;
        if !self_closing && !is_void(name) && (self.open.len() < MAX_XML_DEPTH || must_be_kept) {
            self.open.push(open);
        }
    }

    /// Closes the element, and those left open inside it.
    fn leave(&mut self, name: &str) {
        let key = key_of(name);
        let mut was_block = is_block(name);
        if let Some(at) = self.open.iter().rposition(|open| open.name == key) {
            was_block = self.open.drain(at..).any(|open| open.is_block);
        }
        if was_block {
            self.paragraphs.begin(self.here().block);
        }
    }

    /// Whether text that comes now is speech.
    pub fn is_heard(&self) -> bool {
        matches!(self.here().content, TextKind::Speech | TextKind::Preformatted)
    }

    /// Forgets the elements that are still open.
    pub fn close_all(&mut self) {
        self.open.clear();
    }

    fn text(&mut self, bytes: Range<usize>) {
        match self.here().content {
            TextKind::Speech => self.paragraphs.text_with_references(bytes),
            TextKind::Preformatted => self.preformatted(bytes),
            TextKind::LeftOut(reason) => self.paragraphs.builder.leave_out(reason, bytes),
            TextKind::Title | TextKind::Ignored => {}
        }
    }

    /// Old libraries put whole wrapped books in `pre`, where a blank or indented line starts a
    /// paragraph.
    fn preformatted(&mut self, bytes: Range<usize>) {
        let mut start = bytes.start;
        for line in split_lines(&self.paragraphs.source[bytes.clone()]) {
            if start > bytes.start && line.starts_with(char::is_whitespace) {
                self.paragraphs.begin(self.here().block);
            }
            self.paragraphs.text_with_references(start..start + line.len());
            if line.ends_with(['\n', '\r']) {
                self.paragraphs.end_line(LineEnd::Soft);
            }
            start += line.len();
        }
    }
}
