//! Tests of the product as users meet it. They are one binary, which links once.

mod deciding;
mod editors;
mod examples;
mod explain;
mod formulae;
mod fuzz;
mod language;
mod lexicons;
mod limits;
mod models;
mod naive_matcher;
mod outputs;
mod parsing;
mod properties;
mod review;
mod scoreboard;
mod spelling;
mod new;
mod scoreboard;
mod slips;
mod snapshots;
mod support;
mod tiny;
mod tutorial;
