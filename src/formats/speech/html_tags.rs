//! What an HTML tag's name and attributes say about its element.

use crate::text::Reason;

/// A start tag, with the attributes that matter.
#[derive(Default)]
pub(super) struct Tag {
    pub name: String,
    /// The attribute whose value comes next.
    attribute: String,
    pub left_out: Option<Reason>,
    pub meta_name: String,
    pub meta_content: String,
}

impl Tag {
    pub fn reset(&mut self, name: &[u8]) {
        self.name.replace_range(.., &String::from_utf8_lossy(name));
        self.left_out = None;
        self.meta_name.clear();
        self.meta_content.clear();
    }

    pub fn add_attribute(&mut self, name: &[u8]) {
        self.attribute.replace_range(.., &String::from_utf8_lossy(name));
        if self.attribute == "hidden" {
            self.left_out = Some(Reason::Navigation);
        }
    }

    pub fn add_value(&mut self, value: &str) {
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

pub(super) fn is_block(name: &str) -> bool {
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
pub(super) fn is_void(name: &str) -> bool {
    [
        "br", "hr", "img", "meta", "link", "input", "wbr", "area", "base", "col", "embed",
        "source", "track",
    ]
    .contains(&name)
}
