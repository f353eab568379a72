//! A TEI play as plain text: one `SPEAKER (direction). Speech` turn a line.

use quick_xml::Reader;
use quick_xml::events::Event;

use crate::formats::read_error::line_at;
use crate::formats::{ReadError, xml};
use crate::limits::MAX_XML_DEPTH;

/// An element whose end has not been read yet.
#[derive(Default)]
struct PlayElement {
    name: String,
    text: String,
    /// For a turn: its speaker, with the direction that follows the name.
    label: String,
}

/// The headings, directions and turns of the play's body, without footnotes.
pub fn play_as_text(source: &str) -> Result<String, ReadError> {
    let source = source.trim_start_matches('\u{feff}');
    let (mut reader, mut open, mut play) =
        (Reader::from_str(source), Vec::<PlayElement>::new(), String::new());
    reader.config_mut().expand_empty_elements = true;
    loop {
        let start = reader.buffer_position() as usize;
        let line = || line_at(source.as_bytes(), start);
        let malformed = |cause| ReadError::Xml { line: line(), cause };
        let text = match reader.read_event().map_err(|error| malformed(error.to_string()))? {
            Event::Start(_) if open.len() == MAX_XML_DEPTH => {
                return Err(ReadError::TooDeep { line: line() });
            }
            Event::Start(element) => {
                open.push(PlayElement {
                    name: element.local_name().into_inner().to_owned(),
                    ..PlayElement::default()
                });
                continue;
            }
            Event::End(_) => close(&mut open, &mut play),
            Event::Text(_) => source[start..reader.buffer_position() as usize].to_owned(),
            Event::GeneralRef(name) => xml::resolve_reference(&name).map_err(malformed)?,
            Event::Eof if open.is_empty() => return Ok(play),
            Event::Eof => return Err(malformed("the file ends before its closing tags".into())),
            _ => continue,
        };
        if let Some(parent) = open.last_mut() {
            parent.text += &text;
        }
    }
}

/// Ends an element, and returns what it adds to its parent's text.
fn close(open: &mut Vec<PlayElement>, play: &mut String) -> String {
    let PlayElement { name, text, label } = open.pop().unwrap_or_default();
    let is_inside = |names: &[&str]| open.iter().any(|outer| names.contains(&outer.name.as_str()));
    let is_a_line = is_inside(&["body"]) && !is_inside(&["sp", "stage", "head", "note"]);
    let is_nested = is_inside(&["stage"]);
    let turn = open.last_mut().filter(|parent| parent.name == "sp");
    match (name.as_str(), turn) {
        ("sp", _) if is_a_line => *play += &(tidy(&format!("{label}. {text}")) + "\n"),
        ("head", _) if is_a_line => *play += &(tidy(&text) + "\n"),
        ("stage", _) if is_a_line => *play += &(in_brackets(&text) + "\n"),
        ("speaker", Some(turn)) => turn.label += &tidy(&text).trim_end_matches('.').to_uppercase(),
        ("stage", Some(turn)) if turn.text.trim_end().is_empty() && !turn.label.ends_with(')') => {
            turn.label += &format!(" {}", in_brackets(&text).trim_end_matches(['.', ',']));
        }
        ("stage", _) if !is_nested => return format!(" {} ", in_brackets(&text)),
        ("p" | "l" | "lg" | "stage", _) => return format!(" {text} "),
        ("note", _) => {}
        _ => return text,
    }
    String::new()
}

fn in_brackets(direction: &str) -> String {
    if direction.trim_start().starts_with('(') && direction.contains(')') {
        return tidy(direction);
    }
    format!("({})", tidy(&direction.replace(['(', ')'], "")))
}

/// Single spaces, and none between a direction and the mark after it.
fn tidy(text: &str) -> String {
    let mut line = String::new();
    for word in text.split_whitespace() {
        let follows_direction =
            line.ends_with(')') && word.starts_with([',', '.', ';', ':', '?', '!']);
        if !line.is_empty() && !follows_direction {
            line.push(' ');
        }
        line += word;
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_and_directions_get_a_line_each() {
        let tei = "<TEI><teiHeader><head>Title</head></teiHeader><body><head>Act I</head>\
            <stage>A room (dark).</stage>
            <sp><speaker>Ann.</speaker> <stage>(sits).</stage><p>Tea<note>Black.</note> &amp;
            cake <stage>nods</stage>, please.</p></sp>\
            <sp><speaker>Bob</speaker><l>No,</l><l>never.</l></sp></body></TEI>";
        let lines =
            "Act I\n(A room dark.)\nANN (sits). Tea & cake (nods), please.\nBOB. No, never.\n";
        assert_eq!(play_as_text(tei).unwrap(), lines);
        assert!(play_as_text(&tei[..90]).is_err());
    }
}
