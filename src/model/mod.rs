//! Models: rules and a trained classifier over a recipe's features. Every task's shape goes through
//! the same code.

mod corpus;
mod decide;
mod decision;
mod disrpt;
mod examples;
mod extractor;
mod gold;
mod gold_files;
mod held_out;

mod network;
mod open;
mod phrases;
mod positions;
mod reader;
mod rules;
mod seams;
mod shapes;
mod spec;
mod tagging;
mod threshold;
mod train;
mod trained;

pub use decide::Model;
pub use decision::{Decider, Decision};
pub use extractor::NamedValue;
pub use gold::{Gold, GoldMark, GoldTree, MarkLabels, PARTIAL};
pub use gold_files::load_gold;
pub use held_out::HeldOutScore;
pub use network::{FeatureEffect, Network};
pub use reader::Reader;
pub use seams::Seams;
pub use shapes::{instances, unknown_relations};
pub use spec::Spec;
pub use tagging::{bilou_in, bilou_of_class, sequences, spans_of_tags};
pub use threshold::fit_numbers;
pub use train::{Admits, Progress, Trainer, document_numbers};
pub use trained::{NODE_EVIDENCE, Trained};
