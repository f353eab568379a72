//! Tests of the command as users run it. They are one binary, which links once, and they use
//! nothing of the library.

#[path = "../common/mod.rs"]
mod common;
mod conllu;
mod connectives;
mod data;
mod deciding;
mod disrpt;
mod downloads;
mod encoder;
mod examples;
mod explain;
mod formulae;
mod frequencies;
mod install;
mod language;
mod lexicons;
mod limits;
mod models;
mod new;
mod options;
mod outputs;
mod overwriting;
mod own_tasks;
mod parsing;
mod places;
mod ports;
mod prose;
mod ranking;
mod readers;
mod released;
mod review;
mod scoreboard;
mod shape;
mod slips;
mod snapshots;
mod spelling;
mod support;
mod training;
mod treebanks;
mod tutorial;
mod words;
mod workbench;
