//! Documents: tokens, readings, units and true offsets.

mod speech;

pub(crate) use speech::SpeechBuilder;
pub use speech::{Speech, SpokenTurn};
