//! A long tree, down the page: one unit a row, and the nodes as brackets in the margin.
//!
//! Each gap between two rows is the seam of one node, whose descendants lie wholly above or below it.
//! So the node's label has that gap to itself.

use std::fmt::{self, Write};

use html_escape::encode_text;

use super::draw::{ARC, FAN, GREY, LINE_HEIGHT, SIGNAL_TAGS, TreeRenderer, frame, tooltip};
use super::layout::MARGIN;
use crate::formats::one_line::one_line;
use crate::formats::trees::walk::{Numbers, Visit, walk};
use crate::text::{Nuclearity, Subtree};

/// Between two rows.
const SEAM: usize = 18;
/// Between the brackets of a node and of its child, where there is room.
const STEP: usize = 16;
const NUMBERS_WIDTH: usize = 34;
const WIDTHS: [usize; 2] = [320, 4000];
const EXCERPT_CHARACTERS: usize = 400;

/// Where a subtree has been drawn.
#[derive(Clone, Copy)]
struct Placed {
    /// The steps from the rows to its bracket.
    level: usize,
    /// Where its parent's line meets it: at its nucleus, or between its nuclei.
    y: usize,
    bottom: usize,
}

struct Page<'a> {
    renderer: &'a TreeRenderer<'a>,
    width: usize,
    /// The room that the brackets have, and the levels that share it.
    margin: usize,
    levels: usize,
    body: String,
}

pub fn draw(
    renderer: &TreeRenderer,
    width: usize,
    folded: &[usize],
    out: &mut String,
) -> fmt::Result {
    let (tree, links) = (renderer.tree, &renderer.links);
    let mut is_open = vec![true; tree.nodes.len()];
    for node in folded.iter().filter(|node| **node < tree.nodes.len()) {
        is_open[*node] = false;
    }
    let visits: Vec<Visit> = walk(tree, links, &links.roots, |node, _| is_open[node]).collect();
    let opened = |visit: &Visit| match visit.subtree {
        Subtree::Node(node) if is_open[node] => Some(node),
        _ => None,
    };
    let width = width.clamp(WIDTHS[0], WIDTHS[1]);
    let levels = visits.iter().map(|visit| visit.depth).max().unwrap_or(0).max(1);
    let margin = (levels * STEP).min(width * 2 / 5);
    let mut page = Page { renderer, width, margin, levels, body: String::new() };

    let (mut rows, mut top) = (Vec::new(), MARGIN);
    for visit in visits.iter().filter(|visit| opened(visit).is_none()) {
        let bottom = page.row(visit.subtree, top)?;
        rows.push(Placed { level: 0, y: top + LINE_HEIGHT / 2, bottom });
        top = bottom + SEAM;
    }
    // Backwards, children come before their parent, and the upper one is on top of this stack.
    let mut orphans: Vec<Placed> = Vec::new();
    for visit in visits.iter().rev() {
        let placed = match opened(visit) {
            Some(node) => match (orphans.pop(), orphans.pop()) {
                (Some(upper), Some(lower)) => Some(page.node(node, upper, lower)?),
                _ => None,
            },
            None => rows.pop(),
        };
        orphans.extend(placed);
    }
    let anchor = if renderer.mirrored { "end" } else { "start" };
    frame(width, top + MARGIN - SEAM.min(top), anchor, &page.body, out)
}

impl Page<'_> {
    /// The place that is this far in from the edge at which reading starts.
    fn x(&self, from_edge: usize) -> usize {
        if self.renderer.mirrored { self.width - from_edge } else { from_edge }
    }

    /// Where levels are many, the lowest keep the most room, since most nodes are there.
    fn inset(&self, level: usize) -> usize {
        let squeezed = (self.margin * self.margin * level / self.levels).isqrt();
        MARGIN + self.margin - squeezed.min(level * STEP)
    }

    /// Draws a unit, or the first words of a folded node, and returns its bottom.
    fn row(&mut self, subtree: Subtree, top: usize) -> Result<usize, fmt::Error> {
        let renderer = self.renderer;
        let (numbers_at, mut text_at) = (self.inset(0) + 4, self.inset(0) + NUMBERS_WIDTH);
        let excerpt;
        let (text, most_lines) = match subtree {
            Subtree::Unit(unit) => {
                write!(self.body, r#"<g data-unit="{unit}">"#)?;
                (&renderer.texts[unit], usize::MAX)
            }
            Subtree::Node(node) => {
                write!(self.body, r#"<g data-node="{node}" data-folded="" font-style="italic">"#)?;
                excerpt = renderer.excerpt(subtree, EXCERPT_CHARACTERS);
                text_at += NUMBERS_WIDTH;
                (&excerpt, 1)
            }
        };
        let (numbers, x, y) = (Numbers(renderer.tree.span(subtree)), self.x(numbers_at), top + 12);
        write!(
            self.body,
            r#"<text x="{x}" y="{y}" font-size="10" fill="{GREY}">{numbers}</text>"#
        )?;
        // Text that runs from right to left starts at its right end.
        let direction = match (text.is_right_to_left(), renderer.mirrored) {
            (Some(true), true) => r#" direction="rtl" unicode-bidi="embed" text-anchor="start""#,
            (Some(true), false) => r#" direction="rtl" unicode-bidi="embed" text-anchor="end""#,
            _ => "",
        };
        let (x, mut bottom) = (self.x(text_at), top);
        for line in text.lines(self.width - text_at - MARGIN).take(most_lines) {
            write!(self.body, r#"<text x="{x}" y="{}"{direction}>"#, bottom + 12)?;
            text.write(line, SIGNAL_TAGS, &mut self.body);
            self.body.push_str(if most_lines == 1 { " …</text>" } else { "</text>" });
            bottom += LINE_HEIGHT;
        }
        self.body.push_str("</g>\n");
        Ok(bottom.max(top + LINE_HEIGHT))
    }

    /// Draws a bracket around two nuclei, or an arrow from a satellite to the line of its nucleus.
    fn node(&mut self, index: usize, upper: Placed, lower: Placed) -> Result<Placed, fmt::Error> {
        let node = &self.renderer.tree.nodes[index];
        let (level, seam) = (upper.level.max(lower.level) + 1, upper.bottom + SEAM / 2);
        let [head, other] = node.nuclearity.head_first([upper, lower]);
        let [x, head_x, other_x] =
            [level, head.level, other.level].map(|own| self.x(self.inset(own)));
        let label_x = self.x(self.inset(level) + 5);
        let (head_y, other_y, out) = (head.y, other.y, &mut self.body);
        write!(
            out,
            r#"<g data-node="{index}"><title>{}</title>"#,
            encode_text(&one_line(&tooltip(node)))
        )?;
        let (colour, y) = if node.nuclearity == Nuclearity::NN {
            let path = format_args!("M{head_x} {head_y}H{x}V{other_y}H{other_x}");
            write!(out, r#"<path d="{path}" fill="none" stroke="{FAN}" stroke-width="1.3"/>"#)?;
            (FAN, seam)
        } else {
            let base = if other_y < head_y { head_y - 7 } else { head_y + 7 };
            write!(
                out,
                r#"<path d="M{x} {head_y}H{head_x}" stroke="{GREY}" stroke-width="1.3"/>"#
            )?;
            let path = format_args!("M{other_x} {other_y}H{x}V{base}");
            write!(out, r#"<path d="{path}" fill="none" stroke="{ARC}" stroke-width="1.3"/>"#)?;
            write!(out, r#"<path d="M{x} {head_y}L{} {base}h6z" fill="{ARC}"/>"#, x - 3)?;
            (ARC, head_y)
        };
        writeln!(
            out,
            r#"<text x="{label_x}" y="{}" font-size="11" fill="{colour}">{}</text></g>"#,
            seam + 4,
            encode_text(&one_line(&node.relation))
        )?;
        Ok(Placed { level, y, bottom: lower.bottom })
    }
}
