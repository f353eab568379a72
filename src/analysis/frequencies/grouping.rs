//! The fields by which hits are counted, and their values.

use std::cmp::Ordering;

use serde_json::json;

use crate::analysis::hits::Value;
use crate::error::{Error, Result};
use crate::formats::tables::Cell;
use crate::text::{Document, Field, FieldValue, SpokenTurn};

/// The fields that every text has.
pub(super) const OF_EVERY_TEXT: [&str; 3] = ["file", "folder", "speaker"];
const MOST_FIELDS: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct Grouping {
    pub(super) fields: Vec<GroupField>,
    /// Which of a hit's values is its headword, if each headword is counted by itself.
    pub(super) headword: Option<usize>,
    pub(super) hit_fields: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct GroupField {
    pub name: String,
    /// The width of the bins that numbers fall into.
    pub bin: Option<f64>,
    /// Which of a hit's values it is. Any other field is of the turn or the text, and divides their words too.
    pub of_hit: Option<usize>,
}

/// `None` where a text or a hit has no such field.
pub(super) type GroupValue = Option<FieldValue>;

impl Grouping {
    /// Each of `by` is a field's name, which `:WIDTH` may follow. `hit_fields` names a hit's values.
    pub fn new(by: &[String], hit_fields: &[&str], unique: bool) -> Result<Self> {
        let position =
            |name: &str| hit_fields.iter().position(|own| own.eq_ignore_ascii_case(name));
        // The first value is the normal form, under a name that the task chooses.
        let headword = position("headword").unwrap_or(0);
        let mut fields: Vec<GroupField> = Vec::new();
        for written in by {
            let (name, bin) = name_and_bin(written.trim())?;
            let of_hit = position(name).or(position(&format!("{name}s")));
            let of_hit = of_hit.or(name.eq_ignore_ascii_case("headword").then_some(headword));
            if fields.iter().any(|field| field.name == name) || unique && of_hit == Some(headword) {
                return Err(Error::Call(format!("the hits are counted by `{name}` twice")));
            }
            fields.push(GroupField { name: name.to_owned(), bin, of_hit });
        }
        if !(1..=MOST_FIELDS).contains(&fields.len()) {
            return Err(Error::Call(format!("hits are counted by 1 to {MOST_FIELDS} fields")));
        }
        let hit_fields = hit_fields.iter().map(|name| (*name).to_owned()).collect();
        Ok(Self { fields, headword: unique.then_some(headword), hit_fields })
    }

    pub(super) fn of_text(&self) -> impl Iterator<Item = &GroupField> {
        self.fields.iter().filter(|field| field.of_hit.is_none())
    }
}

fn name_and_bin(written: &str) -> Result<(&str, Option<f64>)> {
    let binned = written.rsplit_once(':').and_then(|(name, bin)| Some((name, bin.parse().ok()?)));
    match binned {
        Some((name, bin)) if (1e-6..1e15).contains(&bin) => Ok((name.trim(), Some(bin))),
        Some(_) => Err(Error::Call(format!("in `{written}`, the width of a bin must be above 0"))),
        None => Ok((written, None)),
    }
}

impl GroupField {
    pub fn in_turn(&self, file: &str, document: &Document, turn: &SpokenTurn) -> GroupValue {
        let is_called = |name: &str| {
            name == self.name
                || name
                    .chars()
                    .flat_map(char::to_lowercase)
                    .eq(self.name.chars().flat_map(char::to_lowercase))
        };
        let text = |text: &str| Some(FieldValue::Text(text.to_owned()));
        let value = if is_called("file") {
            text(file)
        } else if is_called("speaker") && turn.speaker.is_some() {
            text(turn.speaker.as_deref()?)
        } else {
            // As in a hit, `source_` names the metadata where the hit has a field of that name.
            let bare = self.name.strip_prefix("source_");
            let mut all = turn.metadata.fields().iter().chain(document.speech.metadata.fields());
            match all.find(|field| is_called(&field.name) || Some(field.name.as_str()) == bare) {
                Some(field) => Some(field.value.clone()),
                None if is_called("folder") => text(file.rsplit_once(std::path::is_separator)?.0),
                None => None,
            }
        };
        value.map(|value| self.binned(value))
    }

    pub fn in_hit(&self, value: &Value) -> Vec<GroupValue> {
        values_of(value).into_iter().map(|own| own.map(|own| self.binned(own))).collect()
    }

    /// A bin goes by its lowest number. A date counts as its year, and other text stays as it is.
    fn binned(&self, value: FieldValue) -> FieldValue {
        let Some(bin) = self.bin else { return one_form(value) };
        let number = match &value {
            FieldValue::Number(number) => number.as_f64(),
            FieldValue::Text(text) => number_in(text).or_else(|| year_in(text)),
        };
        let Some(number) = number.filter(|number| number.abs() < 1e15) else { return value };
        // 0.3 / 0.1 comes out just under 3.
        let lowest = ((number / bin + 1e-9).floor() * bin * 1e6).round() / 1e6;
        let whole = (lowest.fract() == 0.0).then(|| (lowest as i64).into());
        whole.or_else(|| serde_json::Number::from_f64(lowest)).map_or(value, FieldValue::Number)
    }
}

/// `1834`, `1834.0` and `"1834"` are one group.
fn one_form(value: FieldValue) -> FieldValue {
    let value = match value {
        FieldValue::Text(text) => Field::guessed("", &text).value,
        number => number,
    };
    let FieldValue::Number(number) = &value else { return value };
    match number.as_f64() {
        Some(whole) if number.is_f64() && whole.fract() == 0.0 && whole.abs() < 1e15 => {
            FieldValue::Number((whole as i64).into())
        }
        _ => value,
    }
}

/// A comma may be a decimal one. Before three digits it may as well part thousands, so `1,200` is no
/// number, and stays a group of its own.
fn number_in(text: &str) -> Option<f64> {
    match text.split_once(',') {
        Some((whole, rest)) if rest.len() == 3 && whole != "0" => None,
        _ => text.replace(',', ".").parse().ok(),
    }
}

/// Of `2020-03-01` or `01.03.2020`.
fn year_in(date: &str) -> Option<f64> {
    date.split(|mark: char| !mark.is_ascii_digit()).find(|digits| digits.len() == 4)?.parse().ok()
}

/// A list counts under each of its members.
pub(super) fn values_of(value: &Value) -> Vec<GroupValue> {
    match value {
        Value::List(members) if members.len() > 1 => {
            members.iter().map(|member| Some(FieldValue::Text((*member).to_owned()))).collect()
        }
        _ => vec![value_of(value)],
    }
}

fn value_of(value: &Value) -> GroupValue {
    match value.clone().into_cell() {
        Cell::Text(text) if !text.is_empty() => Some(FieldValue::Text(text.into_owned())),
        Cell::Integer(number) => Some(FieldValue::Number(number.into())),
        Cell::Number(number) => serde_json::Number::from_f64(number).map(FieldValue::Number),
        _ => None,
    }
}

/// Numbers come first, then text, and a missing value last.
pub(super) fn order(one: &[GroupValue], other: &[GroupValue]) -> Ordering {
    let compare = |(one, other): (&GroupValue, &GroupValue)| match (one, other) {
        (Some(FieldValue::Number(one)), Some(FieldValue::Number(other))) => {
            let by_size = one.as_f64().unwrap_or(0.0).total_cmp(&other.as_f64().unwrap_or(0.0));
            by_size.then_with(|| one.to_string().cmp(&other.to_string()))
        }
        (Some(FieldValue::Text(one)), Some(FieldValue::Text(other))) => one.cmp(other),
        (None, None) => Ordering::Equal,
        (Some(FieldValue::Number(_)), _) | (_, None) => Ordering::Less,
        _ => Ordering::Greater,
    };
    one.iter().zip(other).map(compare).find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
}

pub(super) fn to_json(value: &GroupValue) -> serde_json::Value {
    json!(value)
}
