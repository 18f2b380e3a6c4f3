//! Imports run one way: no module of the library is in a circle with another.

use crate::support::repository;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// From the bottom up, as in docs/architecture.md. A module may use only those before it.
const LAYERS: &str = "error task words choice outcome simd random stats method engine tables \
    output rule games experiment run digest question view store drive report study embed cli";

/// The code in a file, or in all the files below a folder, without its comments.
fn code(path: &Path) -> String {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

#[test]
fn each_module_uses_only_those_below_it_and_never_the_roots_exports() {
    let layers: Vec<_> = LAYERS.split(' ').collect();
    let mut found = BTreeSet::new();
    for entry in fs::read_dir(repository("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if module == "lib" || module == "main" {
            continue;
        }
        let height = layers.iter().position(|layer| *layer == module);
        let allowed = &layers[..=height.unwrap_or_else(|| panic!("{module} is in no layer"))];
        let code = code(&path);
        for used in code.split("crate::").skip(1) {
            let (used, _) = used.split_once([':', ';', ')']).unwrap();
            assert!(allowed.contains(&used), "{module} uses crate::{used}");
        }
        assert!(!code.contains("super::super"), "{module} climbs out by `super`");
        let top = code_at_top(&path);
        assert!(!top.contains("\nuse super::"), "{module} reaches the root by `super`");
        found.insert(module);
    }
    assert_eq!(found.len(), layers.len(), "a layer has no module");
}

fn code_at_top(module: &Path) -> String {
    code(&if module.is_dir() { module.join("mod.rs") } else { module.to_owned() })
}
