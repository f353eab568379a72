//! The speech in an ELAN file: its speakers' tiers, merged in the order of time.

use std::ops::Range;

use quick_xml::events::BytesStart;
use rustc_hash::FxHashMap;

use crate::formats::ReadError;
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::tables::fold;
use crate::formats::xml::{self, XmlStep};
use crate::text::{Block, Field, Metadata, Reason, Speech, SpeechBuilder, Time, Timestamp};

#[derive(Default)]
struct Tier {
    id: String,
    kind: String,
    participant: String,
    parent: Option<String>,
    annotations: Vec<Annotation>,
}

struct Annotation {
    time: Option<Time>,
    /// Bytes of the file, which may hold references.
    value: Range<usize>,
}

/// Each annotation of a tier of speech is a turn.
pub(super) fn read(source: &str, settings: &LayoutSettings) -> Result<Speech, ReadError> {
    let tiers = read_tiers(source)?;
    let is_spoken = choose_tiers(source, &tiers, settings)?;
    let mut builder = SpeechBuilder::new(source);
    let mut turns = Vec::new();
    for (tier, is_spoken) in tiers.iter().zip(is_spoken) {
        let metadata = Metadata::new([Field::text("tier", &tier.id)]);
        let speaker =
            if tier.participant.trim().is_empty() { &tier.id } else { tier.participant.trim() };
        // An annotation that is not aligned stays after the one before it.
        let mut start = Timestamp::default();
        for annotation in &tier.annotations {
            start = annotation.time.map_or(start, |time| time.start);
            if is_spoken {
                turns.push((start, annotation, speaker, metadata.clone()));
            } else {
                builder.leave_out(Reason::Tier, annotation.value.clone());
            }
        }
    }
    turns.sort_by_key(|(start, ..)| *start);
    for (_, annotation, speaker, metadata) in turns {
        builder.set_time(annotation.time);
        copy_value(source, annotation.value.clone(), settings, &mut builder);
        builder.end_described_turn(Some(speaker), Block::Paragraph, &metadata);
    }
    Ok(builder.finish())
}

/// Which tiers hold speech: those that the user names, or else those that depend on no other.
fn choose_tiers(
    source: &str,
    tiers: &[Tier],
    settings: &LayoutSettings,
) -> Result<Vec<bool>, ReadError> {
    if let Some(wanted) = &settings.text_column {
        let chosen: Vec<bool> = tiers.iter().map(|tier| tier.is_called(wanted)).collect();
        if !chosen.contains(&true) {
            let names: Vec<&str> = tiers.iter().map(|tier| tier.id.as_str()).collect();
            return Err(ReadError::NoTier { wanted: wanted.clone(), found: names.join(", ") });
        }
        return Ok(chosen);
    }
    // Fieldwork tools keep only numbers on top, and the speech in the first tier below.
    let mut numbering: FxHashMap<&str, usize> = FxHashMap::default();
    for (index, tier) in tiers.iter().enumerate() {
        if tier.parent.is_none() && tier.only_numbers(source) {
            numbering.insert(&tier.id, index);
        }
    }
    let mut chosen: Vec<bool> = tiers.iter().map(|tier| tier.parent.is_none()).collect();
    for (index, tier) in tiers.iter().enumerate().filter(|(_, tier)| !tier.annotations.is_empty()) {
        if let Some(parent) = numbering.remove(tier.parent.as_deref().unwrap_or_default()) {
            (chosen[parent], chosen[index]) = (false, true);
        }
    }
    Ok(chosen)
}

impl Tier {
    /// A tier such as `tx@Ann` also goes by `tx`, and by its type.
    fn is_called(&self, wanted: &str) -> bool {
        let short = self.id.split('@').next().unwrap_or_default();
        [&self.id, short, &self.kind].iter().any(|name| fold(name) == fold(wanted))
    }

    fn only_numbers(&self, source: &str) -> bool {
        self.annotations.iter().all(|annotation| {
            let value = source[annotation.value.clone()].trim();
            value.is_empty() || value.ends_with(char::is_numeric) && !value.contains(' ')
        })
    }
}

fn read_tiers(source: &str) -> Result<Vec<Tier>, ReadError> {
    let mut file = ElanReader::default();
    xml::walk(source, |step| {
        match step {
            XmlStep::Open(element) => file.enter(&element),
            XmlStep::Close => file.is_in_value = false,
            XmlStep::Text(bytes) | XmlStep::Entity(_, bytes) if file.is_in_value => {
                if let Some(annotation) =
                    file.tiers.last_mut().and_then(|tier| tier.annotations.last_mut())
                {
                    let start = if annotation.value.is_empty() {
                        bytes.start
                    } else {
                        annotation.value.start
                    };
                    annotation.value = start..bytes.end;
                }
            }
            XmlStep::Unknown(error) if file.is_in_value => return Err(error),
            _ => {}
        }
        Ok(())
    })?;
    file.time_references();
    Ok(file.tiers)
}

#[derive(Default)]
struct ElanReader {
    slots: FxHashMap<String, Timestamp>,
    tiers: Vec<Tier>,
    /// The tier and the place there of each annotation, by its id.
    places: FxHashMap<String, (usize, usize)>,
    /// The annotations that take their time from another, and that one's id.
    references: Vec<((usize, usize), String)>,
    is_in_value: bool,
}

impl ElanReader {
    fn enter(&mut self, element: &BytesStart) {
        let attribute = |name| xml::attribute(element, name).unwrap_or_default();
        match element.local_name().into_inner() {
            "TIME_SLOT" => {
                if let Ok(milliseconds) = attribute("TIME_VALUE").parse() {
                    self.slots.insert(attribute("TIME_SLOT_ID"), Timestamp { milliseconds });
                }
            }
            "TIER" => self.tiers.push(Tier {
                id: attribute("TIER_ID"),
                kind: attribute("LINGUISTIC_TYPE_REF"),
                participant: attribute("PARTICIPANT"),
                parent: xml::attribute(element, "PARENT_REF"),
                annotations: Vec::new(),
            }),
            name @ ("ALIGNABLE_ANNOTATION" | "REF_ANNOTATION") if !self.tiers.is_empty() => {
                let tier = self.tiers.len() - 1;
                let place = (tier, self.tiers[tier].annotations.len());
                let mut time = None;
                if name == "REF_ANNOTATION" {
                    self.references.push((place, attribute("ANNOTATION_REF")));
                } else if let Some(&start) = self.slots.get(&attribute("TIME_SLOT_REF1")) {
                    let end =
                        self.slots.get(&attribute("TIME_SLOT_REF2")).copied().unwrap_or(start);
                    time = Some(Time { start, end });
                }
                self.places.insert(attribute("ANNOTATION_ID"), place);
                self.tiers[tier].annotations.push(Annotation { time, value: 0..0 });
            }
            "ANNOTATION_VALUE" => self.is_in_value = true,
            _ => {}
        }
    }

    fn time_references(&mut self) {
        for ((tier, index), id) in &self.references {
            if let Some(&(parent, parent_index)) = self.places.get(id) {
                self.tiers[*tier].annotations[*index].time =
                    self.tiers[parent].annotations[parent_index].time;
            }
        }
    }
}

/// Copies an annotation, with its references resolved and without the transcriber's notes.
fn copy_value(
    source: &str,
    value: Range<usize>,
    settings: &LayoutSettings,
    builder: &mut SpeechBuilder,
) {
    let mut copied = value.start;
    let mut has_notes = !settings.note_marks.is_empty();
    for (offset, mark) in source[value.clone()].char_indices() {
        let at = value.start + offset;
        if at < copied {
            continue;
        }
        if mark == '&'
            && let Some((text, length)) = xml::leading_reference(&source[at..value.end])
        {
            builder.copy_lines(copied..at);
            copied = at + length;
            builder.entity(&text, at..copied);
        } else if has_notes
            && let Some(&(_, closing)) = settings.note_marks.iter().find(|pair| pair.0 == mark)
        {
            let inside = at + mark.len_utf8();
            let Some(length) = source[inside..value.end].find(closing) else {
                // Searching again at every such mark would be slow.
                has_notes = false;
                continue;
            };
            builder.copy_lines(copied..at);
            copied = inside + length + closing.len_utf8();
            builder.leave_out(Reason::Sound, at..copied);
            builder.omit();
        }
    }
    builder.copy_lines(copied..value.end);
}
