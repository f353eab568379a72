//! Text as typed, made fit for one line of a tree file.

use crate::text::spacing::{counted_chars, is_space};
use crate::text::{TreeNode, TreeUnit};

/// Makes each stretch of white space one space, and replaces what XML cannot hold.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        if !line.is_empty() {
            line.push(' ');
        }
        // XML cannot hold control characters, or U+FFFE and U+FFFF, whose first byte is EF.
        if word.bytes().any(|byte| byte < b' ' || byte == 0xef) {
            line.extend(word.chars().map(fit_for_xml));
        } else {
            line.push_str(word);
        }
    }
    line
}

pub fn fit_for_xml(character: char) -> char {
    if matches!(character, ..' ' | '\u{fffe}' | '\u{ffff}') {
        char::REPLACEMENT_CHARACTER
    } else {
        character
    }
}

/// A unit's text on one line. Readers drop a blank unit, so it gets a placeholder.
pub fn unit_line(unit: &TreeUnit) -> String {
    let mut line = one_line(&unit.text);
    if counted_chars(&line).next().is_none() {
        line.push(char::REPLACEMENT_CHARACTER);
    }
    line
}

/// A relation's name for the formats that keep `span` for nuclei.
pub fn relation_name(node: &TreeNode) -> String {
    let name = one_line(&node.relation);
    if name.eq_ignore_ascii_case("span") { name + "_" } else { name }
}
