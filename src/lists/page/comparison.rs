//! A page with the scores of one set of trees against another, and the trees that differ.

use html_escape::encode_text as text;

use super::head;
use super::table::html_table;
use crate::analysis::treebank::comparison::{Comparison, Differences};
use crate::analysis::treebank::pairing::TreePair;
use crate::formats::figures::counted;
use crate::formats::trees::svg;

/// `pictures` is what [`differing_trees`] gives for each pair.
pub fn comparison_page(title: &str, comparison: &Comparison, pictures: &str) -> String {
    let mut page = head(title, "en", "Parseval and each relation's scores are in percent.");
    for (heading, table) in [
        ("Scores", comparison.totals()),
        ("Relations", comparison.relations()),
        ("The other side's relations, on the spans that both have", comparison.confusion()),
    ] {
        page += &format!(
            "<section class=\"wide\"><h2>{heading}</h2>{}</section>\n",
            html_table(&table, false)
        );
    }
    page += "<section><h2>Where the trees differ <small>What both have is pale</small></h2>\n";
    for failure in &comparison.failures {
        page += &format!("<p>{}</p>\n", text(failure));
    }
    page + pictures + "</section></body></html>\n"
}

/// Both trees of one text, or nothing if they are the same. `number` must differ for each pair.
pub fn differing_trees(number: usize, pair: &TreePair, differences: &Differences) -> String {
    let Differences { units, nodes } = differences;
    let Ok(other) = &pair.other else { return String::new() };
    if units.iter().chain(nodes).all(Vec::is_empty) {
        return String::new();
    }
    let mut out = format!(
        "<details><summary>{} <small>the other lacks {} of the gold's {}, and {}</small></summary>\n",
        text(&pair.name),
        nodes[0].len(),
        counted(pair.gold.nodes.len(), "node"),
        counted(units[0].len(), "unit")
    );
    for (side, (caption, tree)) in [("Gold", &pair.gold), ("Other", other)].into_iter().enumerate()
    {
        let id = format!("tree-{number}-{side}");
        let mut selectors = Vec::new();
        for (kind, own) in [("unit", &units[side]), ("node", &nodes[side])] {
            selectors.extend(own.iter().map(|at| format!("[data-{kind}=\"{at}\"]")));
        }
        out += &format!(
            "<figure class=\"compared wide\" id=\"{id}\"><figcaption>{caption}</figcaption>\
             <style>#{id} :is({}) {{ opacity: 1; font-weight: bold; }}</style>\n{}</figure>\n",
            selectors.join(","),
            svg(tree)
        );
    }
    out + "</details>\n"
}
