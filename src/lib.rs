//! Discourse analysis by rules and learnt models: discourse formulae, connectives and RST trees.
//!
//! An [`Analyser`] holds one language's rules, lexicons and models. Its results own their data,
//! serialise with serde, and count offsets in characters.
//!
//! ```
//! use ritor::{Analyser, TreeFormat};
//!
//! let russian = Analyser::built_in("ru")?;
//!
//! let hits = russian.formulae("— Ты поедешь с нами?\n— Ещё бы! Я давно собрал вещи.")?;
//! assert_eq!((hits[0].text.as_str(), hits[0].start), ("Ещё бы", 23));
//!
//! let article = "Если пойдёт дождь, мы останемся дома.";
//! assert_eq!(russian.connectives(article)?[0].text, "Если");
//!
//! let tree = russian.parse(article)?;
//! assert_eq!(tree.units.len(), 2);
//! assert_eq!(tree.nodes[0].relation, "condition");
//! assert!(tree.to(TreeFormat::Rs3).contains("<rst>"));
//! # Ok::<(), ritor::Error>(())
//! ```
//!
//! # Cargo features
//!
//! All are on by default. A library needs none, or only the first.
//!
//! - `built-in`: the Russian, German and English packs with their models.
//! - `cli`: the `ritor` command, with the tools for editing, training and scoring a pack.
//! - `download`: `ritor data`, which brings the public corpora.
//! - `encoder`: the models that read a pretrained encoder, such as `accurate`. Without `download`, it must be on the disk already.
//! - `workbench`: `ritor serve`.

#![deny(missing_docs)]
// The core has parts that only the command's tools call, such as training.
#![cfg_attr(
    not(all(feature = "download", feature = "workbench")),
    allow(dead_code, unused_imports)
)]

mod analysis;
mod api;
#[cfg(feature = "cli")]
mod authoring;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "download")]
mod corpora;
#[cfg(feature = "download")]
mod download;
#[cfg(feature = "encoder")]
mod encoder;
mod engine;
mod error;
#[cfg(feature = "cli")]
mod evaluate;
mod formats;
mod learn;
mod limits;
#[cfg(feature = "cli")]
mod lists;
mod model;
mod pack;
mod syntax;
#[cfg(all(test, feature = "built-in"))]
mod tests;
mod text;
#[cfg(feature = "workbench")]
mod workbench;

pub use analysis::table::Table;
pub use analysis::treebank::nodes::{NodeFilter, NodePart};
pub use api::{
    Analyser, Diagnostic, Error, ErrorKind, Frequencies, Hit, Hits, Options, Query, Result, Text,
    Texts, Tree, TreeScores,
};
#[cfg(feature = "cli")]
pub use cli::run_command;
pub use formats::speech::layout::Layout;
pub use formats::trees::TreeFormat;
pub use formats::trees::jsonl::{Node, OtherSignal, Signal, SignalPart, Unit};
pub use text::Nuclearity;
