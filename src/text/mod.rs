//! Documents: tokens, readings, units and true offsets.

mod abbreviations;
mod characters;
mod context;
mod describe;
mod document;
mod drawl;
mod excerpt;
mod exchange;
mod joining;
mod key;
mod language;
mod lemmas;
mod locator;
mod lookalikes;
mod marks;
mod morphology;
mod notes;
mod numbering;
mod old_forms;
mod printable;
mod quotes;
mod russian;
#[cfg(test)]
mod script_tests;
mod segmentation;
mod settings;
mod shape;
mod smileys;
pub mod spacing;
mod speech;
mod spelling;
mod stops;
mod tags;
mod tokenise;
mod tree;
mod units;
mod vectors;
mod vocabulary;
mod word;

pub use characters::lower_case;
pub use context::{Encoder, EncoderSettings};
pub use document::{Document, Token};
pub use excerpt::on_one_line;
pub use key::{key_of, mix};
pub use language::Language;
pub use locator::Locator;
pub use morphology::{AnalyserName, Morphology};
pub use printable::{printable, printable_name};
pub use segmentation::Segmentation;
pub use settings::TokenSettings;
pub use shape::TextPart;
pub use speech::{
    Block, Field, FieldValue, FoundLayout, Metadata, Reason, SourceFormat, SourceKind, Speech,
    SpokenTurn, Time, Timestamp, Voice,
};
pub(crate) use speech::{SpeechBuilder, without_stress};
pub use spelling::{Spelling, SpellingSettings};
pub use tags::{TagSet, Tags, bit_positions};
pub use tree::{Nuclearity, OtherSignal, Signal, Subtree, Tree, TreeLinks, TreeNode, TreeUnit};
pub use units::{Span, Unit};
pub use vectors::Vectors;
pub use word::{Reading, Traits};
