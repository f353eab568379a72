//! A text's speech as HTML, with stretches of it marked.

use std::ops::Range;

use html_escape::{encode_double_quoted_attribute, encode_text};

use super::hits::Hit;
use crate::text::{Document, Unit};

/// Keeps no more of a document than drawing it takes. Ranges are bytes of the speech.
#[derive(Debug, Clone)]
pub struct MarkedSpeech {
    speech: String,
    /// With their speakers.
    turns: Vec<(Range<usize>, Option<String>)>,
    /// With the numbers of their hits, in text order.
    marks: Vec<(Range<usize>, usize)>,
}

/// What a mark says about its hit.
pub struct Caption {
    pub headword: String,
    /// Such as its function and score.
    pub facts: Vec<String>,
}

impl MarkedSpeech {
    pub fn new(document: &Document, hits: &[Hit]) -> Self {
        let mut turns = Vec::new();
        for turn in document.units(Unit::Turn) {
            turns.push((
                document.speech_bytes(turn),
                document.speaker(turn.start).map(str::to_owned),
            ));
        }
        let mut marks = Vec::new();
        for (number, hit) in hits.iter().enumerate() {
            marks.extend(hit.parts.iter().map(|part| (document.speech_bytes(*part), number)));
        }
        marks.sort_by_key(|(bytes, _)| bytes.start);
        Self { speech: document.speech.text.clone(), turns, marks }
    }

    /// A paragraph for each turn. `caption` is given the number of a hit.
    pub fn to_html(&self, caption: impl Fn(usize) -> Caption) -> String {
        let mut html = String::new();
        let mut marks = self.marks.iter().peekable();
        for (turn, speaker) in &self.turns {
            html += "<p>";
            if let Some(speaker) = speaker {
                html.extend(["<b>", &encode_text(speaker), "</b> "]);
            }
            let mut written_to = turn.start;
            while let Some((bytes, hit)) = marks.next_if(|(bytes, _)| bytes.start < turn.end) {
                // It lies inside the mark before it.
                if bytes.start < written_to {
                    continue;
                }
                html += &encode_text(&self.speech[written_to..bytes.start]);
                written_to = bytes.end.min(turn.end);
                html += &caption(*hit).opening_tag();
                html.extend([&encode_text(&self.speech[bytes.start..written_to]), "</mark>"]);
            }
            html.extend([&encode_text(&self.speech[written_to..turn.end]), "</p>\n"]);
        }
        html
    }
}

impl Caption {
    fn opening_tag(&self) -> String {
        let mut title = self.headword.clone();
        for fact in self.facts.iter().filter(|fact| !fact.is_empty()) {
            title.extend([" · ", fact]);
        }
        let [headword, title] = [&self.headword, &title].map(encode_double_quoted_attribute);
        format!("<mark data-headword=\"{headword}\" title=\"{title}\">")
    }
}
