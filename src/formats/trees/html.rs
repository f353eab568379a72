//! A tree as a page that needs no other file and no script. A long tree is cut into linked figures
//! that fit a screen.

use std::fmt::{self, Write};

use html_escape::encode_text;

use super::svg::{MAX_COLUMNS, TreeRenderer};
use super::walk::{Numbers, walk};
use crate::formats::one_line::one_line;
use crate::text::{Subtree, Tree, TreeLinks};

struct Figure {
    roots: Vec<Subtree>,
    /// The number of the figure in which this one is folded.
    parent: Option<usize>,
}

/// Figures are numbered from 1 in reading order.
struct Figures {
    list: Vec<Figure>,
    /// For each node that is folded, the figure that opens it.
    of_node: Vec<Option<usize>>,
    of_unit: Vec<usize>,
}

impl Figures {
    fn new(tree: &Tree, links: &TreeLinks) -> Self {
        let columns = NodeWidths::new(links);
        let (of_node, of_unit) = (vec![None; tree.nodes.len()], vec![0; tree.units.len()]);
        let mut figures = Self { list: Vec::new(), of_node, of_unit };
        let mut drawn_in = vec![0; tree.nodes.len()];
        let (mut top_figure, mut room) = (0, 0);
        for visit in walk(tree, links, &links.roots, |_, _| true) {
            let parent = visit.attachment.map(|attachment| drawn_in[attachment.node]);
            let figure = match (visit.subtree, parent) {
                (Subtree::Node(node), Some(_)) if columns.folded[node] => {
                    figures.list.push(Figure { roots: vec![visit.subtree], parent });
                    let number = figures.list.len();
                    figures.of_node[node] = Some(number);
                    number
                }
                (_, Some(parent)) => parent,
                // The small trees of a forest share a figure.
                (root, None) => {
                    if columns.of(root) > room {
                        figures.list.push(Figure { roots: Vec::new(), parent });
                        (top_figure, room) = (figures.list.len(), MAX_COLUMNS);
                    }
                    room -= columns.of(root);
                    figures.list[top_figure - 1].roots.push(root);
                    top_figure
                }
            };
            match visit.subtree {
                Subtree::Node(node) => drawn_in[node] = figure,
                Subtree::Unit(unit) => figures.of_unit[unit] = figure,
            }
        }
        figures
    }
}

/// How wide each node is drawn, once the wider child of any that is too wide is folded.
struct NodeWidths {
    widths: Vec<usize>,
    folded: Vec<bool>,
}

impl NodeWidths {
    fn new(links: &TreeLinks) -> Self {
        let mut columns = Self { widths: Vec::new(), folded: vec![false; links.children.len()] };
        for mut children in links.children.iter().copied() {
            children.sort_by_key(|&child| std::cmp::Reverse(columns.of(child)));
            let mut width = columns.of(children[0]) + columns.of(children[1]);
            for child in children {
                if let Subtree::Node(node) = child
                    && width > MAX_COLUMNS
                {
                    columns.folded[node] = true;
                    width -= columns.widths[node] - 1;
                }
            }
            columns.widths.push(width);
        }
        columns
    }

    fn of(&self, subtree: Subtree) -> usize {
        if let Subtree::Node(node) = subtree { self.widths[node] } else { 1 }
    }
}

pub fn write(tree: &Tree, name: &str, out: &mut String) -> fmt::Result {
    let renderer = TreeRenderer::new(tree);
    let figures = Figures::new(tree, &renderer.links);
    write_header(tree, name, figures.list.len(), out)?;
    for (number, Figure { roots, parent }) in (1..).zip(&figures.list) {
        let units = Numbers((tree.span(roots[0]).0, tree.span(roots[roots.len() - 1]).1));
        write!(
            out,
            r#"<figure id="figure-{number}"><figcaption><b>Figure {number}</b> · units {units}"#
        )?;
        if let Some(parent) = parent {
            write!(out, r##" · <a href="#figure-{parent}">part of figure {parent} ↑</a>"##)?;
        }
        out.push_str("</figcaption>\n");
        renderer.draw(roots, &|node| figures.of_node[node], out)?;
        out.push_str("</figure>\n");
    }

    out.push_str(r#"<section id="text"><h2>Text</h2>"#);
    for (index, (unit, shown)) in tree.units.iter().zip(&renderer.texts).enumerate() {
        if index == 0 || unit.opens_paragraph {
            out.push_str("\n<p dir=\"auto\">");
        }
        write!(out, r##"<a href="#figure-{}">{}</a>"##, figures.of_unit[index], index + 1)?;
        shown.write(0..shown.text.len(), ["<mark>", "</mark>"], out);
        out.push('\n');
    }
    out.write_str("</section>\n</body>\n</html>\n")
}

fn write_header(tree: &Tree, name: &str, figures: usize, out: &mut String) -> fmt::Result {
    let name = one_line(name);
    let (name, style) = (encode_text(&name), include_str!("html.css"));
    let (units, relations) = (tree.units.len(), tree.nodes.len());
    writeln!(
        out,
        r##"<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{name}</title>
<style>
{style}</style>
</head>
<body>
<header><h1 dir="auto">{name}</h1>
<p>Units: {units} · Relations: {relations} · Figures: {figures} · <a href="#text">Text ↓</a><br>"##
    )?;
    out.write_str(
        "An arrow leads from a satellite to its nucleus, and a fan joins two nuclei. \
         <mark>Connectives</mark> that signal a\n\
         relation are marked. A shaded span opens in a figure of its own.</p></header>\n",
    )
}
