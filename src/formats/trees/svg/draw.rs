//! Draws a layout.

use std::fmt::{self, Write};

use html_escape::encode_text;

use super::UnitText;
use super::layout::{Bar, COLUMN, INSET, MARGIN, PlacedSpan, TreeLayout};
use crate::formats::one_line::one_line;
use crate::formats::trees::walk::Numbers;
use crate::text::{Nuclearity, Subtree, Tree, TreeLinks, TreeNode};

pub const INK: &str = "#1f2933";
pub const GREY: &str = "#687482";
pub const ARC: &str = "#1d5fb8";
pub const FAN: &str = "#17795a";
pub const SIGNAL_TAGS: [&str; 2] =
    [r##"<tspan fill="#b93c0a" font-weight="bold" text-decoration="underline">"##, "</tspan>"];

pub const LINE_HEIGHT: usize = 16;
const TEXT_WIDTH: usize = COLUMN - 2 * INSET;
/// The room under a bar for the span's numbers.
const CAPTION: usize = 17;
const ARC_RISE: usize = 24;
const EXCERPT_LINES: usize = 5;

/// What every picture of one tree shares.
pub struct TreeRenderer<'a> {
    pub tree: &'a Tree,
    pub links: TreeLinks,
    pub texts: Vec<UnitText>,
    /// Whether most units read from right to left, so that the columns do too.
    pub mirrored: bool,
}

impl<'a> TreeRenderer<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let texts = UnitText::of_units(tree);
        let reading = |direction| {
            texts.iter().filter(|text| text.is_right_to_left() == Some(direction)).count()
        };
        Self { tree, links: tree.links(), mirrored: reading(true) > reading(false), texts }
    }

    /// Draws `roots` side by side. A node below them for which `figure_of` gives a number is folded
    /// into one column, which links to `#figure-NUMBER`.
    pub fn draw(
        &self,
        roots: &[Subtree],
        figure_of: &dyn Fn(usize) -> Option<usize>,
        out: &mut String,
    ) -> fmt::Result {
        let is_folded = |node| figure_of(node).is_some();
        let TreeLayout { spans, width } =
            TreeLayout::new(self.tree, &self.links, roots, is_folded, self.mirrored);
        let (mut body, mut bottom) = (String::new(), 0);
        for span in &spans {
            match (span.subtree, span.children) {
                (Subtree::Node(node), Some(children)) => {
                    self.node(node, span, children, &mut body)?
                }
                (Subtree::Node(node), None) => {
                    let figure = figure_of(node).unwrap_or_default();
                    bottom = bottom.max(self.folded(span, figure, &mut body)?);
                }
                (Subtree::Unit(unit), _) => {
                    write!(body, r#"<g data-unit="{unit}">"#)?;
                    self.bar(span, &mut body)?;
                    let baseline =
                        self.column(&self.texts[unit], span.bar, usize::MAX, &mut body)?;
                    bottom = bottom.max(baseline);
                    body.push_str("</g>\n");
                }
            }
        }
        frame(width, bottom + MARGIN, "middle", &body, out)
    }

    fn bar(&self, span: &PlacedSpan, out: &mut String) -> fmt::Result {
        let Bar { left, right, anchor, y } = span.bar;
        write!(out, r#"<path d="M{left} {y}H{right}" stroke="{GREY}" stroke-width="2"/>"#)?;
        let numbers = Numbers(self.tree.span(span.subtree));
        write!(
            out,
            r#"<text x="{anchor}" y="{}" font-size="10" fill="{GREY}">{numbers}</text>"#,
            y + 13
        )
    }

    fn node(
        &self,
        index: usize,
        span: &PlacedSpan,
        children: [Bar; 2],
        out: &mut String,
    ) -> fmt::Result {
        let node = &self.tree.nodes[index];
        write!(
            out,
            r#"<g data-node="{index}"><title>{}</title>"#,
            encode_text(&one_line(&tooltip(node)))
        )?;
        self.bar(span, out)?;
        let (x, top, y) = (span.bar.anchor, span.bar.y + CAPTION, children[0].y);
        let [head, dependent] = node.nuclearity.head_first(children).map(|bar| bar.anchor);
        let (colour, label_x, label_y) = if node.nuclearity == Nuclearity::NN {
            let path = format_args!("M{head} {y}L{x} {top}L{dependent} {y}");
            write!(out, r#"<path d="{path}" fill="none" stroke="{FAN}" stroke-width="1.3"/>"#)?;
            (FAN, x, y - 7)
        } else {
            write!(out, r#"<path d="M{x} {top}V{y}" stroke="{GREY}" stroke-width="1.3"/>"#)?;
            (ARC, arc(dependent, head, y, out)?, y - ARC_RISE - 1)
        };
        let relation = one_line(&node.relation);
        writeln!(
            out,
            r#"<text x="{label_x}" y="{label_y}" fill="{colour}">{}</text></g>"#,
            encode_text(&relation)
        )
    }

    /// The first characters of a span.
    pub fn excerpt(&self, subtree: Subtree, length: usize) -> UnitText {
        let (first, last) = self.tree.span(subtree);
        let words = self.texts[first..=last].iter().flat_map(|unit| unit.text.chars().chain([' ']));
        UnitText::new(&words.take(length).collect::<String>(), Vec::new())
    }

    /// Draws a span as a card with its first words, and returns the card's bottom.
    fn folded(
        &self,
        span: &PlacedSpan,
        figure: usize,
        out: &mut String,
    ) -> Result<usize, fmt::Error> {
        let excerpt = self.excerpt(span.subtree, TEXT_WIDTH);
        let mut lines = String::new();
        let bottom = self.column(&excerpt, span.bar, EXCERPT_LINES, &mut lines)? + LINE_HEIGHT + 10;
        let Bar { left, right, anchor, y } = span.bar;
        let (x, width, height) = (left - 2, right - left + 4, bottom - y);
        write!(out, r##"<a href="#figure-{figure}">"##)?;
        write!(
            out,
            r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4" fill="#edf2fa"/>"##
        )?;
        self.bar(span, out)?;
        writeln!(
            out,
            r#"{lines}<text x="{anchor}" y="{}" fill="{ARC}">… figure {figure} ↓</text></a>"#,
            bottom - 8
        )?;
        Ok(bottom)
    }

    /// Writes text under a bar, and returns its last baseline.
    fn column(
        &self,
        text: &UnitText,
        bar: Bar,
        max_lines: usize,
        out: &mut String,
    ) -> Result<usize, fmt::Error> {
        let right_to_left = text.is_right_to_left().unwrap_or(self.mirrored);
        let direction = if right_to_left { r#" direction="rtl" unicode-bidi="embed""# } else { "" };
        let mut y = bar.y + CAPTION - 3;
        for line in text.lines(TEXT_WIDTH).take(max_lines) {
            y += LINE_HEIGHT;
            write!(out, r#"<text x="{}" y="{y}"{direction}>"#, bar.anchor)?;
            text.write(line, SIGNAL_TAGS, out);
            out.push_str("</text>");
        }
        Ok(y)
    }
}

/// Writes the `<svg>` element around a picture whose text is anchored so.
pub fn frame(
    width: usize,
    height: usize,
    anchor: &str,
    body: &str,
    out: &mut String,
) -> fmt::Result {
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Arial, Helvetica, sans-serif\" \
         font-size=\"12\" text-anchor=\"{anchor}\" direction=\"ltr\" fill=\"{INK}\">"
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
    out.push_str(body);
    out.write_str("</svg>\n")
}

/// Draws an arrow from a satellite to its nucleus, and returns where its label goes: near the
/// satellite, since the middle of a long arc may be far from both ends.
fn arc(satellite: usize, nucleus: usize, y: usize, out: &mut String) -> Result<usize, fmt::Error> {
    let back = |x: usize, by: usize| if satellite < nucleus { x - by } else { x + by };
    let ahead = |x: usize, by: usize| if satellite < nucleus { x + by } else { x - by };
    let (tip, top) = (back(nucleus, 4), y - ARC_RISE + 4);
    let (rise_control, rise_end) = (ahead(satellite, 18), ahead(satellite, 62));
    let (fall_start, fall_control, end) = (back(tip, 62), back(tip, 22), back(tip, 5));
    let path = format_args!(
        "M{satellite} {y}Q{rise_control} {top} {rise_end} {top}H{fall_start}Q{fall_control} {top} \
         {end} {}",
        y - 6
    );
    write!(out, r#"<path d="{path}" fill="none" stroke="{ARC}" stroke-width="1.3"/>"#)?;
    write!(
        out,
        r#"<path d="M{tip} {}L{} {}L{} {}z" fill="{ARC}"/>"#,
        y - 1,
        back(tip, 9),
        y - 5,
        back(tip, 4),
        y - 10
    )?;
    Ok(ahead(satellite, (satellite.abs_diff(nucleus) / 2).min(COLUMN)))
}

pub fn tooltip(node: &TreeNode) -> String {
    let mut facts = vec![format!(
        "{} {} ({})",
        Numbers((node.first, node.last)),
        node.relation,
        node.nuclearity
    )];
    if let Some(score) = node.score {
        facts.push(format!("score {score:.2}"));
    }
    facts.extend(node.rule.iter().map(|rule| format!("rule {rule}")));
    facts.extend(node.signals.iter().map(|signal| format!("“{}”", signal.entry)));
    facts.join(" · ")
}
