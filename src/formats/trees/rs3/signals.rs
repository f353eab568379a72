//! The signals of rs4, which number the white-space tokens of the whole text from 1.

use std::ops::Range;

use super::Spacing;
use super::elements::{Element, SignalElement};
use crate::text::spacing::{counted_chars, word_ranges};
use crate::text::{OtherSignal, Signal, TreeNode, TreeUnit};

/// The type and subtype of a connective's signal.
pub const DISCOURSE_MARKER: &str = "dm";

pub struct SignalReader<'a> {
    units: &'a [TreeUnit],
    /// Where each token of the file stands once its unit is tidied; `None` for a paragraph mark.
    tokens: Vec<Option<(usize, Range<usize>)>>,
}

impl<'a> SignalReader<'a> {
    pub fn new(
        elements: &[Element],
        unit_of: &[Option<usize>],
        units: &'a [TreeUnit],
        spacing: Spacing,
    ) -> Self {
        let mut tokens = Vec::new();
        for (element, &unit) in elements.iter().zip(unit_of) {
            let Some(written) = &element.text else { continue };
            let tidied = unit.map_or("", |unit| &units[unit].text);
            if let (Some(unit), Spacing::AsWritten) = (unit, spacing) {
                tokens.extend(word_ranges(tidied).map(|bytes| Some((unit, bytes))));
                continue;
            }
            let mut rest = tidied.char_indices().filter(|&(_, character)| character != ' ');
            for word in word_ranges(written) {
                let characters = rest.by_ref().take(counted_chars(&written[word]).count());
                let bytes = characters
                    .map(|(at, each)| at..at + each.len_utf8())
                    .reduce(|a, b| a.start..b.end);
                tokens.push(unit.zip(bytes));
            }
        }
        Self { units, tokens }
    }

    /// Gives a node its signal, or says why that is skipped.
    pub fn attach(&self, element: &SignalElement, node: &mut TreeNode) -> Result<(), &'static str> {
        let mut parts = self.parts(element)?;
        if element.kind != DISCOURSE_MARKER {
            let (kind, subtype) = (element.kind.clone(), element.subtype.clone());
            node.other_signals.push(OtherSignal { kind, subtype, parts });
            return Ok(());
        }
        let words: Vec<&str> =
            parts.iter_mut().map(|(unit, bytes)| trim(&self.units[*unit].text, bytes)).collect();
        if words.is_empty() {
            return Err("names no word");
        }
        node.signals.push(Signal { entry: words.join(" ... ").to_lowercase(), parts });
        Ok(())
    }

    fn parts(&self, element: &SignalElement) -> Result<Vec<(usize, Range<usize>)>, &'static str> {
        if element.tokens.trim().is_empty() {
            return Ok(Vec::new());
        }
        let number = |written: &str| {
            written.trim().parse().ok().filter(|each| (1..=self.tokens.len()).contains(each))
        };
        let numbers: Option<Vec<usize>> = element.tokens.split(',').map(number).collect();
        let mut numbers = numbers.ok_or("names a token that does not exist")?;
        numbers.sort_unstable();
        numbers.dedup();

        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        let mut previous = 0;
        for number in numbers {
            let Some((unit, bytes)) = self.tokens[number - 1].clone() else { continue };
            match parts.last_mut() {
                Some(part) if part.0 == unit && previous + 1 == number => part.1.end = bytes.end,
                _ => parts.push((unit, bytes)),
            }
            previous = number;
        }
        Ok(parts)
    }
}

/// Narrows `bytes` to leave out the punctuation that clings to a token.
fn trim<'t>(text: &'t str, bytes: &mut Range<usize>) -> &'t str {
    let is_punctuation = |each: char| each.is_ascii_punctuation() || "«»„“”‘’…—– ".contains(each);
    let tail = text[bytes.clone()].trim_start_matches(is_punctuation);
    if !tail.is_empty() {
        bytes.start = bytes.end - tail.len();
        bytes.end = bytes.start + tail.trim_end_matches(is_punctuation).len();
    }
    &text[bytes.clone()]
}

/// Finds the tokens that signals touch.
pub struct TokenNumbers {
    tokens: Vec<Range<usize>>,
    /// Where each unit's tokens start, and where the last one's end.
    starts: Vec<usize>,
}

impl TokenNumbers {
    pub fn new(units: &[TreeUnit]) -> Self {
        let (mut tokens, mut starts) = (Vec::new(), vec![0]);
        for unit in units {
            let start = tokens.len();
            tokens.extend(word_ranges(&unit.text));
            if tokens.len() == start {
                // The writer gives a blank unit one placeholder token.
                tokens.push(0..0);
            }
            starts.push(tokens.len());
        }
        Self { tokens, starts }
    }

    pub fn of(&self, parts: &[(usize, Range<usize>)]) -> Vec<usize> {
        let mut numbers = Vec::new();
        for (unit, bytes) in parts {
            let Some(&[start, end]) = self.starts.get(*unit..unit + 2) else { continue };
            let tokens = &self.tokens[start..end];
            let first = tokens.partition_point(|token| token.end <= bytes.start);
            let past = tokens.partition_point(|token| token.start < bytes.end);
            numbers.extend(start + first + 1..=start + past);
        }
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }
}
