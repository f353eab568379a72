//! The paragraphs of an HTML page, which need not be well formed.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::header::Header;
use super::paragraphs::{LineEnd, Paragraphs};
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::speech::layout::lines::split_lines;
use crate::limits::MAX_XML_DEPTH;
use crate::text::{Block, Reason, Speech, key_of};

pub(super) fn read(source: &str, settings: &LayoutSettings) -> Speech {
    let mut page = Page::new(Paragraphs::new(source, settings));
    page.read(0..source.len());
    page.finish()
}

/// What becomes of the text in an element.
#[derive(Clone, Copy, Default, PartialEq)]
enum Content {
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
struct Open {
    /// The key of the element's name.
    name: u64,
    content: Content,
    block: Block,
    is_block: bool,
}

/// A start tag, with the attributes that matter.
#[derive(Default)]
struct Tag {
    name: String,
    /// The attribute whose value comes next.
    attribute: String,
    left_out: Option<Reason>,
    meta_name: String,
    meta_content: String,
}

/// A page at work. Markdown hands it the HTML that it holds.
pub(super) struct Page<'a> {
    pub paragraphs: Paragraphs<'a>,
    pub header: Header,
    open: Vec<Open>,
    tag: Tag,
}

impl<'a> Page<'a> {
    pub fn new(paragraphs: Paragraphs<'a>) -> Self {
        Self { paragraphs, header: Header::default(), open: Vec::new(), tag: Tag::default() }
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
                CallbackEvent::String { value } if self.here().content == Content::Title => {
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

    fn here(&self) -> Open {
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
            if open.content == Content::Ignored || bounds.contains(&open.name) {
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
        let is_heard = matches!(outer.content, Content::Speech | Content::Preformatted);
        let mut open = Open { name: key, is_block: is_heard && is_block(name), ..outer };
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
                open.content = Content::Ignored
            }
            _ if !is_heard => {}
            "title" => open.content = Content::Title,
            "nav" | "select" | "button" | "textarea" => {
                open.content = Content::LeftOut(Reason::Navigation)
            }
            "rt" | "rp" => open.content = Content::LeftOut(Reason::Note),
            "code" if outer.content == Content::Preformatted => {
                open.content = Content::LeftOut(Reason::Code)
            }
            "pre" => open.content = Content::Preformatted,
            "li" => open.block = Block::ListItem,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                open.block = Block::Heading { level: name.as_bytes()[1] - b'0' }
            }
            _ => {}
        }
        // A page may hide its whole body until a script has run.
        if let (Some(reason), Content::Speech) = (self.tag.left_out, open.content)
            && !matches!(name, "html" | "body")
        {
            open.content = Content::LeftOut(reason);
        }
        if open.is_block {
            self.paragraphs.begin(open.block);
        }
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
        matches!(self.here().content, Content::Speech | Content::Preformatted)
    }

    /// Forgets the elements that are still open.
    pub fn close_all(&mut self) {
        self.open.clear();
    }

    fn text(&mut self, bytes: Range<usize>) {
        match self.here().content {
            Content::Speech => self.paragraphs.text_with_references(bytes),
            Content::Preformatted => self.preformatted(bytes),
            Content::LeftOut(reason) => self.paragraphs.builder.leave_out(reason, bytes),
            Content::Title | Content::Ignored => {}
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

impl Tag {
    fn reset(&mut self, name: &[u8]) {
        self.name.replace_range(.., &String::from_utf8_lossy(name));
        self.left_out = None;
        self.meta_name.clear();
        self.meta_content.clear();
    }

    fn add_attribute(&mut self, name: &[u8]) {
        self.attribute.replace_range(.., &String::from_utf8_lossy(name));
        if self.attribute == "hidden" {
            self.left_out = Some(Reason::Navigation);
        }
    }

    fn add_value(&mut self, value: &str) {
        match self.attribute.as_str() {
            "name" | "property" if self.name == "meta" => self.meta_name += value,
            "content" if self.name == "meta" => self.meta_content += value,
            "class" | "role" | "epub:type" => {
                for word in value.split_ascii_whitespace() {
                    match word.trim_start_matches("doc-") {
                        "pagenum" | "pagebreak" => self.left_out = Some(Reason::PageNumber),
                        "noteref" | "fnanchor" => self.left_out = Some(Reason::Note),
                        "footnote" | "endnote" if self.attribute != "class" => {
                            self.left_out = Some(Reason::Note)
                        }
                        "navigation" if self.attribute == "role" => {
                            self.left_out = Some(Reason::Navigation)
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
}

fn is_block(name: &str) -> bool {
    const BLOCKS: [&str; 38] = [
        "p",
        "div",
        "li",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "td",
        "th",
        "tr",
        "table",
        "caption",
        "ul",
        "ol",
        "dl",
        "dt",
        "dd",
        "blockquote",
        "pre",
        "hr",
        "section",
        "article",
        "aside",
        "header",
        "footer",
        "main",
        "nav",
        "figure",
        "figcaption",
        "address",
        "center",
        "form",
        "fieldset",
        "details",
        "summary",
        "body",
    ];
    BLOCKS.contains(&name)
}

/// Whether an element never has an end tag.
fn is_void(name: &str) -> bool {
    [
        "br", "hr", "img", "meta", "link", "input", "wbr", "area", "base", "col", "embed",
        "source", "track",
    ]
    .contains(&name)
}
