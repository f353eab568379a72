//! Tests of the product as users meet it. They are one binary, which links once.

mod explain;
mod formulae;
mod scoreboard;
mod support;
