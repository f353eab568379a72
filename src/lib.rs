//! Discourse analysis by rules and learnt models.
//!
//! A [`Pack`] holds one language's rules, lexicons and models. Its [`Reader`] turns text into a
//! [`Document`], in which a [`Marker`] finds formulae, [`Connectives`] finds connectives, and over
//! which a [`Parser`] builds a [`Tree`].
//!
//! ```
//! use ritor::{Connectives, Layout, Marker, Pack, Parser, Reader};
//!
//! let pack = Pack::built_in("ru")?;
//! let reader = Reader::new(&pack)?;
//!
//! let scene = reader.read("Анна. Ты поедешь с нами?\nПётр. Ещё бы! Я давно собрал вещи.".into(), Layout::Play)?;
//! let marks = Marker::open(&pack, "formulae", None)?.find(&scene);
//! assert_eq!(scene.spoken(marks[0].span), "Ещё бы");
//!
//! let article = reader.read("Если пойдёт дождь, мы останемся дома.".into(), Layout::Prose)?;
//! assert_eq!(Connectives::open(&pack)?.find(&article).len(), 1);
//!
//! let tree = Parser::open(&pack, None)?.parse(&article);
//! assert_eq!(tree.units.len(), 2);
//! assert_eq!(tree.nodes[0].relation, "condition");
//! # Ok::<(), ritor::Error>(())
//! ```
//!
//! Opening a pack or a model is the slow step. Do it once, and share the result between threads.
//! [`Pack::open`] with [`PackFiles::locate`] reads a pack from a folder.
//! [`formats::decode::read_text`] reads a file in any common encoding, [`tasks::hits::records`]
//! gives hits their lines and offsets, and [`formats::trees::write_tree`] writes a tree in any
//! format.
//!
//! The exports below are the API. The modules are public for the command line's sake, and change
//! more freely.

pub mod analysis;
#[cfg(feature = "cli")]
pub mod authoring;
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "download")]
pub mod corpora;
#[cfg(feature = "download")]
pub mod download;
pub mod engine;
pub mod error;
#[cfg(feature = "cli")]
pub mod evaluate;
pub mod formats;
pub mod learn;
pub mod limits;
#[cfg(feature = "cli")]
pub mod lists;
pub mod model;
pub mod pack;
pub mod syntax;
#[cfg(all(test, feature = "built-in"))]
mod tests;
pub mod text;
#[cfg(feature = "workbench")]
pub mod workbench;

pub use analysis::connectives::Connectives;
pub use analysis::marks::{Mark, Marker};
pub use analysis::parser::Parser;
pub use error::{Error, Result};
pub use formats::speech::layout::Layout;
pub use model::Reader;
pub use pack::{Pack, PackFiles};
pub use text::{Document, Span, Tree};
