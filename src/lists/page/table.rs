//! A page with a sortable table, and above it a chart if the table has rates.

use html_escape::encode_text as text;
use indexmap::IndexMap;
use serde_json::Value;

use super::head;
use crate::analysis::table::Table;
use crate::formats::figures::counted;
use crate::formats::tables::Cell;

const MOST_PANELS: usize = 24;
const MOST_BARS: usize = 40;
/// For each group.
const MOST_HEADWORDS: usize = 8;

pub fn table_page(title: &str, table: &Table) -> String {
    let mut page = head(title, "en", &counted(table.rows.len(), "row"));
    page += &chart(table).unwrap_or_default();
    page += "<section id=\"list\"><h2>Table</h2>\
             <input type=\"search\" placeholder=\"Filter\" aria-label=\"Filter\"><div>";
    page += &html_table(table, true);
    page + &format!(
        "</div></section>\n<script>\n{}</script></body></html>\n",
        include_str!("page.js")
    )
}

pub(super) fn html_table(table: &Table, is_sortable: bool) -> String {
    let class = |column: usize| {
        let is_numeric =
            table.rows.iter().all(|row| row[column].is_number() || row[column].is_null());
        if is_numeric { " class=\"number\"" } else { "" }
    };
    let classes = Vec::from_iter((0..table.columns.len()).map(class));
    let mut out = String::from("<table class=\"plain\"><thead><tr>");
    for (name, class) in table.columns.iter().zip(&classes) {
        let name = if is_sortable {
            format!("<button>{}</button>", text(name))
        } else {
            text(name).into()
        };
        out += &format!("<th{class}>{name}</th>");
    }
    out += "</tr></thead><tbody>\n";
    for row in &table.rows {
        out += "<tr>";
        for (value, class) in row.iter().zip(&classes) {
            out += &format!("<td{class}>{}</td>", text(&Cell::of_json(value).shown()));
        }
        out += "</tr>\n";
    }
    out + "</tbody></table>"
}

struct Bar {
    label: String,
    value: f64,
    interval: Option<[f64; 2]>,
    /// Where not all bars have room, those that rest on the most are drawn.
    weight: f64,
}

/// The last field of a group labels its bar, and those before it the panel.
fn chart(table: &Table) -> Option<String> {
    let column = |name: &str| table.columns.iter().position(|own| own == name);
    let (keys, keyness) = (column("texts")?, column("log_likelihood"));
    let [count, rate, low, high] =
        ["count", "per_1000", "per_1000_low", "per_1000_high"].map(column);
    let mut panels: IndexMap<String, Vec<Bar>> = IndexMap::new();
    for row in &table.rows {
        let number = |column: Option<usize>| row[column?].as_f64();
        let label = label_of(&row[keys - 1..keys]);
        let bar = match number(keyness) {
            Some(value) if value <= 0.0 => continue,
            Some(value) => Bar { label, value, interval: None, weight: value },
            None => {
                let Some(value) = number(rate) else { continue };
                let interval = Some([number(low)?, number(high)?]);
                Bar { label, value, interval, weight: number(count)? }
            }
        };
        panels.entry(label_of(&row[..keys - 1])).or_default().push(bar);
    }
    let mut panels = Vec::from_iter(panels);
    let mut is_cut = keep_heaviest(&mut panels, MOST_PANELS, |(_, bars)| {
        bars.iter().map(|bar| bar.weight).sum()
    });
    for (_, bars) in &mut panels {
        is_cut |= keep_heaviest(
            bars,
            if keyness.is_some() { MOST_HEADWORDS } else { MOST_BARS },
            |bar| bar.weight,
        );
    }
    // One scale serves all panels. A small group's interval may run off it.
    let longest = panels.iter().flat_map(|(_, bars)| bars).map(|bar| bar.value).reduce(f64::max)?;
    let percent = |value: f64| (100.0 * value / (1.25 * longest).max(1e-9)).min(100.0);
    let heading = match keyness {
        Some(_) => "Most characteristic, by log-likelihood",
        None => "For each 1,000 words, with 95% intervals",
    };
    let cut = if is_cut { " <small>The table has more</small>" } else { "" };
    let mut out = format!("<section><h2>{heading}{cut}</h2><div class=\"panels\">\n");
    for (name, bars) in panels {
        out += &format!("<figure><figcaption>{}</figcaption>\n", text(&name));
        for Bar { label, value, interval, .. } in bars {
            out += &format!(
                "<p><span>{}</span><span><i style=\"width:{:.1}%\"></i>",
                text(&label),
                percent(value)
            );
            if let Some([low, high]) = interval.map(|ends| ends.map(percent)) {
                out += &format!("<u style=\"left:{low:.1}%;width:{:.1}%\"></u>", high - low);
            }
            out += &format!("</span><span>{value:.2}</span></p>\n");
        }
        out += "</figure>\n";
    }
    Some(out + "</div></section>\n")
}

fn label_of(values: &[Value]) -> String {
    let shown = |value: &Value| {
        if value.is_null() { "—".into() } else { Cell::of_json(value).shown().into_owned() }
    };
    values.iter().map(shown).collect::<Vec<String>>().join(", ")
}

/// Keeps their order, and says whether any was dropped.
fn keep_heaviest<T>(items: &mut Vec<T>, most: usize, weight: impl Fn(&T) -> f64) -> bool {
    let count = items.len();
    let mut numbered =
        Vec::from_iter(items.drain(..).enumerate().map(|(at, item)| (weight(&item), at, item)));
    numbered.sort_by(|one, other| other.0.total_cmp(&one.0));
    numbered.truncate(most);
    numbered.sort_by_key(|(_, at, _)| *at);
    items.extend(numbered.into_iter().map(|(.., item)| item));
    count > most
}
