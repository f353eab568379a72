//! The paragraphs of a Markdown text.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::html::HtmlReader;
use super::markdown_lookalikes;
use super::paragraphs::{LineEnd, Paragraphs};
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::speech::layout::lines::split_lines;
use crate::text::{Block, Reason, Speech};

/// Markdown shows within this many bytes.
const SAMPLED_BYTES: usize = 32 << 10;
const LONGEST_HEADING_BYTES: usize = 300;

/// Any text is valid Markdown, so it takes one sign that plain text hardly has, or two that it
/// sometimes has.
pub(super) fn is_markdown(text: &str) -> bool {
    let sample = &text[..text.floor_char_boundary(SAMPLED_BYTES)];
    if front_matter(sample).is_some() {
        return true;
    }
    let (mut lines, mut headings, mut signs) = (0, 0, 0);
    for line in split_lines(sample).map(str::trim_ascii_end).filter(|line| !line.is_empty()) {
        let after_hashes = line.trim_start_matches('#');
        if (1..=6).contains(&(line.len() - after_hashes.len())) && after_hashes.starts_with(' ') {
            headings += 1;
            if line.len() <= LONGEST_HEADING_BYTES {
                signs += if lines == 0 { 2 } else { 1 };
            }
        } else if line.starts_with("```")
            || line
                .strip_prefix("**")
                .is_some_and(|rest| rest.starts_with(char::is_alphabetic) && rest.contains("**"))
        {
            signs += 1;
        } else if lines == 1 && line.len() > 2 && line.bytes().all(|mark| mark == b'=') {
            signs += 2;
        }
        lines += 1;
    }
    let is_link = |at: &usize| {
        ["http", "/", "#", "./"].iter().any(|start| sample[at + 2..].starts_with(start))
    };
    if memchr::memchr_iter(b']', sample.as_bytes())
        .any(|at| sample[at..].starts_with("](") && is_link(&at))
    {
        signs += 2;
    }
    // Some corpora open every paragraph with hashes.
    signs >= 2 && headings < lines
}

/// The lines of settings between two lines of `---` at the very start, and where the text after
/// them begins.
fn front_matter(text: &str) -> Option<(&str, usize)> {
    let mut lines = split_lines(text);
    let start = lines.next().filter(|line| line.trim_end() == "---")?.len();
    let (key, _) = text[start..].split_once(':')?;
    if !key.bytes().all(|letter| letter.is_ascii_lowercase() || b"_-".contains(&letter)) {
        return None;
    }
    let mut end = start;
    for line in lines {
        if line.trim_end() == "---" {
            return Some((&text[start..end], end + line.len()));
        }
        end += line.len();
    }
    None
}

pub(super) fn read(source: &str, settings: &LayoutSettings) -> Speech {
    let page = HtmlReader::new(Paragraphs::new(source, settings));
    let masked = markdown_lookalikes::masked(source);
    let mut reader = MarkdownReader {
        page,
        source,
        masked: &masked,
        dashes_are_dialogue: dashes_are_dialogue(source),
        items: Vec::new(),
        open_unspoken: 0,
    };
    let indent = source.len() - source.trim_start().len();
    let mut start = 0;
    if let Some((settings, end)) = front_matter(&source[indent..]) {
        reader.read_front_matter(settings);
        start = indent + end;
    }
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    for (event, bytes) in Parser::new_ext(&masked[start..], options).into_offset_iter() {
        reader.step(event, start + bytes.start..start + bytes.end);
    }
    reader.page.finish()
}

/// Whether the lines that open with a hyphen are replies and not a list: many ask, exclaim or pass
/// the word on.
fn dashes_are_dialogue(source: &str) -> bool {
    let (mut dashed, mut spoken) = (0, 0);
    for line in split_lines(source).filter_map(|line| line.strip_prefix("- ")) {
        dashed += 1;
        let passes_word_on = [", - ", "! - ", "? - "].iter().any(|dash| line.contains(dash));
        spoken += usize::from(line.trim_end().ends_with(['!', '?']) || passes_word_on);
    }
    spoken * 3 >= dashed && spoken > 0
}

struct MarkdownReader<'a> {
    page: HtmlReader<'a>,
    source: &'a str,
    /// What the parser reads in the source's place.
    masked: &'a str,
    dashes_are_dialogue: bool,
    /// What the paragraphs of each open list item are.
    items: Vec<Block>,
    /// How many elements are open, from the outermost that is not speech.
    open_unspoken: usize,
}

impl MarkdownReader<'_> {
    fn read_front_matter(&mut self, settings: &str) {
        for (key, value) in split_lines(settings).filter_map(|line| line.split_once(':')) {
            let value = value.trim().trim_matches(['"', '\'']);
            match key {
                "title" => self.page.header.add_title(value),
                "author" => self.page.header.add_author(value),
                "date" | "year" => self.page.header.add_date(value),
                _ => {}
            }
        }
    }

    fn step(&mut self, event: Event, bytes: Range<usize>) {
        if self.open_unspoken > 0 {
            self.open_unspoken += usize::from(matches!(event, Event::Start(_)));
            self.open_unspoken -= usize::from(matches!(event, Event::End(_)));
            return;
        }
        let is_heard = self.page.is_heard();
        let paragraphs = &mut self.page.paragraphs;
        let block = self.items.last().copied().unwrap_or_default();
        match event {
            Event::Start(Tag::Heading { level, .. }) => {
                paragraphs.begin(Block::Heading { level: level as u8 })
            }
            Event::Start(Tag::Item) => self.begin_item(bytes.start),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => {
                paragraphs.begin(block);
                self.leave_out(Reason::Code, bytes);
            }
            Event::Start(Tag::FootnoteDefinition(_) | Tag::Image { .. }) => {
                self.leave_out(Reason::Note, bytes)
            }
            Event::Start(Tag::HtmlBlock) => {
                paragraphs.begin(block);
                if self.source[bytes.clone()].contains('>') {
                    self.page.read(bytes);
                } else {
                    // A tag that never ends is no tag.
                    paragraphs.text(bytes);
                }
                self.end_paragraph();
            }
            Event::End(TagEnd::Item) => {
                self.items.pop();
                self.end_paragraph();
            }
            Event::End(
                TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::TableCell | TagEnd::CodeBlock,
            )
            | Event::Rule => {
                self.end_paragraph();
            }
            Event::InlineHtml(_) => self.page.read(bytes),
            Event::Text(_) | Event::Code(_) if !is_heard => {
                paragraphs.builder.leave_out(Reason::Navigation, bytes)
            }
            Event::Text(text) if *text == self.masked[bytes.clone()] => {
                paragraphs.text(bytes);
                // Only indented code has line ends in its text. It is kept, since paragraphs are
                // indented too.
                if text.ends_with(['\n', '\r']) {
                    paragraphs.end_line(LineEnd::Hard);
                }
            }
            Event::Text(text) => paragraphs.substitute(&text, bytes),
            Event::Code(_) => {
                let ticks = bytes.len() - self.source[bytes.clone()].trim_start_matches('`').len();
                paragraphs.text(bytes.start + ticks..bytes.end - ticks);
            }
            Event::SoftBreak => paragraphs.end_line(LineEnd::Soft),
            Event::HardBreak => paragraphs.end_line(LineEnd::Hard),
            _ => {}
        }
    }

    fn begin_item(&mut self, start: usize) {
        let is_reply = self.dashes_are_dialogue && self.source[start..].starts_with("- ");
        let outer = self.items.last().copied().unwrap_or_default();
        let block = if is_reply { Block::Paragraph } else { outer.item_inside(start + 1) };
        self.items.push(block);
        self.page.paragraphs.begin(block);
        if is_reply {
            self.page.paragraphs.text(start..start + "- ".len());
        }
    }

    fn end_paragraph(&mut self) {
        self.page.close_all();
        self.page.paragraphs.begin(self.items.last().copied().unwrap_or_default());
    }

    fn leave_out(&mut self, reason: Reason, bytes: Range<usize>) {
        self.open_unspoken = 1;
        self.page.paragraphs.builder.leave_out(reason, bytes);
    }
}
