//! Reads the brackets into the elements that an rs3 file would have.

use crate::formats::trees::rs3::{Element, Markup, SPAN, TreeError};

const TEXT_DELIMITER: &str = "_!";

pub fn opens_as_dis(text: &str) -> bool {
    let rest = text.strip_prefix('(').and_then(|rest| rest.trim_start().strip_prefix("Root"));
    rest.is_some_and(|rest| rest.trim_start().starts_with('('))
}

pub fn markup(source: &str) -> Result<Markup, TreeError> {
    let mut brackets = Brackets { rest: source, line: 1 };
    let mut markup = Markup::default();
    // Each open node, with whether it is a nucleus.
    let mut open: Vec<(usize, bool)> = Vec::new();
    while let Some(bracket) = brackets.next() {
        if bracket == ')' {
            open.pop().ok_or_else(|| brackets.mistake("this bracket closes nothing"))?;
            continue;
        }
        let word = brackets.word();
        match (word, open.as_slice()) {
            ("Root" | "Nucleus" | "Satellite", _) => {
                let number = markup.elements.len();
                markup.elements.push(Element {
                    line: brackets.line,
                    id: (number + 1).to_string(),
                    parent: open.last().map(|(own, _)| (own + 1).to_string()).unwrap_or_default(),
                    relation: String::new(),
                    multinuclear: false,
                    text: None,
                });
                open.push((number, word != "Satellite"));
            }
            ("span" | "leaf", [_, ..]) => drop(brackets.until(")")?),
            ("rel2par", [.., (parent, _), (own, is_nucleus)]) => {
                let name = brackets.until(")")?.trim();
                if *is_nucleus && name == SPAN {
                    markup.elements[*own].relation = SPAN.to_owned();
                } else {
                    markup.elements[*own].relation = markup.declare_apart(name, *is_nucleus);
                    markup.elements[*parent].multinuclear |= is_nucleus;
                }
            }
            ("text", [.., (own, _)]) => markup.elements[*own].text = Some(brackets.text()?),
            _ => return Err(brackets.mistake(&format!("`{word}` cannot stand here"))),
        }
    }
    if open.is_empty() {
        Ok(markup)
    } else {
        Err(brackets.mistake("the file ends before its brackets are closed"))
    }
}

struct Brackets<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Brackets<'a> {
    /// Some of the treebank's files have stray words between their brackets, which are passed over.
    fn next(&mut self) -> Option<char> {
        self.take(self.rest.find(['(', ')'])?);
        self.take(1).chars().next()
    }

    fn word(&mut self) -> &'a str {
        self.take(self.rest.len() - self.rest.trim_start().len());
        let end = self.rest.find(|letter: char| !letter.is_alphanumeric());
        self.take(end.unwrap_or(self.rest.len()))
    }

    fn text(&mut self) -> Result<String, TreeError> {
        self.until(TEXT_DELIMITER)?;
        let mut text = self.until(TEXT_DELIMITER)?.to_owned();
        // The format has no escape, so a delimiter counts only before the closing bracket.
        while !self.rest.trim_start().starts_with(')') {
            text = text + TEXT_DELIMITER + self.until(TEXT_DELIMITER)?;
        }
        self.until(")")?;
        Ok(text)
    }

    /// What stands before `end`, which is passed too.
    fn until(&mut self, end: &str) -> Result<&'a str, TreeError> {
        let at = self.rest.find(end).ok_or_else(|| self.mistake(&format!("`{end}` is missing")))?;
        let before = self.take(at);
        self.take(end.len());
        Ok(before)
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').count();
        taken
    }

    fn mistake(&self, reason: &str) -> TreeError {
        TreeError::Brackets { line: self.line, reason: reason.to_owned() }
    }
}
