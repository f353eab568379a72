//! Tests of the product as users meet it. They are one binary, which links once.

mod conllu;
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
mod new;
mod outputs;
mod own_tasks;
mod parsing;
mod ports;
mod properties;
mod review;
mod scoreboard;
mod slips;
mod snapshots;
mod spelling;
mod support;
mod tiny;
mod tutorial;
