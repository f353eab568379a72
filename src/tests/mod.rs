//! Tests that drive several of the library's modules together. Those that run the command are in
//! `tests/it`.

// Some of it serves only the tests that need the tools.
mod api;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
#[path = "../../tests/common/mod.rs"]
mod common;
mod cutting;
mod editors;
#[cfg(feature = "cli")]
mod examples;
mod fuzz;
mod importance;
mod language;
#[cfg(feature = "cli")]
mod learning;
#[cfg(feature = "cli")]
mod lists;
mod naive_matcher;
mod ports;
mod properties;
mod prose;
mod slips;
#[cfg(feature = "cli")]
mod snapshots;
mod spelling;
mod support;
mod vectors;
