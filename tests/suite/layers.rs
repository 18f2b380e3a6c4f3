//! Imports run one way: from a layer to those below it.

use crate::support::repository;
use std::fs;
use std::path::Path;

/// The layers from the bottom up, as in docs/architecture.md.
const LAYERS: [&str; 9] =
    ["base", "engine", "table", "games", "run", "present", "store", "app", "front"];

fn code_below(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_below(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_layer_names_one_above_it_and_present_never_looks_at_the_disk() {
    for (height, layer) in LAYERS.into_iter().enumerate() {
        let code = code_below(&repository("src").join(layer));
        for higher in &LAYERS[height + 1..] {
            assert!(!code.contains(&format!("crate::{higher}")), "{layer} uses {higher}");
        }
        assert!(layer != "present" || !code.contains("std::fs"));
    }
}
