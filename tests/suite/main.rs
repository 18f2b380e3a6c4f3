//! Tests through the public library and the command, as users meet them.

mod conformance;
mod course;
mod decks;
mod folders;
mod growing;
mod hands;
mod held_files;
mod interruption;
mod layers;
mod library;
mod locks;
mod merging;
mod play;
mod processes;
mod questions;
mod reference;
mod report;
mod run_json;
mod runs;
mod samples;
mod seeds;
mod slurm_script;
mod statistics;
mod support;
mod titles;
mod wording;
