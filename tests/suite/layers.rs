//! Imports run one way: from a layer to those below it, and never in a circle of files.
//!
//! A file can reach another by a path or by calling a method. Paths are followed here. Methods
//! need not be, because each must stand in the file that defines its type.

use crate::support::repository;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The layers from the bottom up, as in docs/architecture.md.
const LAYERS: [&str; 9] =
    ["base", "engine", "table", "games", "run", "present", "store", "app", "front"];

/// This file adds the released methods that span layers. The crate itself may not call them.
const LIBRARY: [&str; 2] = ["front", "library"];

/// The segments of a path, such as `["games", "coin"]`.
type Segments = Vec<String>;

/// The code of each file, by the path of its module.
struct Sources(BTreeMap<Segments, String>);

fn segments(path: &str) -> Segments {
    path.split("::").map(str::to_owned).collect()
}

fn is_in_path(mark: char) -> bool {
    mark.is_alphanumeric() || "_:".contains(mark)
}

fn is_export(statement: &&str) -> bool {
    statement.contains("pub use ") || statement.contains(") use ")
}

/// Lists the paths that the `use` statements of some code name, with `a::{b, c}` spelled out.
fn imported_paths(code: &str) -> Vec<Segments> {
    let mut paths = Vec::new();
    for after_use in code.split("use ").skip(1) {
        let statement = after_use.split(';').next().unwrap();
        let (start, names) = statement.split_once('{').unwrap_or(("", statement));
        for name in names.split(|mark| !is_in_path(mark)).filter(|name| !name.is_empty()) {
            paths.push(segments(format!("{start}{name}").trim_end_matches("::self")));
        }
    }
    paths.retain(|path| path.len() > 1);
    paths
}

/// Lists every path in some code. One that starts with an imported name is given in full.
fn all_paths(code: &str) -> Vec<Segments> {
    let imported = imported_paths(code);
    let words = code.split(|mark| !is_in_path(mark));
    let written = words.filter(|word| word.contains("::") && !word.ends_with(':')).map(segments);
    let in_full = |path: Segments| match imported.iter().find(|from| from.last() == path.first()) {
        Some(from) => [from, &path[1..]].concat(),
        None => path,
    };
    written.map(in_full).chain(imported.iter().cloned()).collect()
}

/// Returns the name of the type that a line such as `impl<T> Name<T> {` gives methods to.
fn implemented_type(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("impl").filter(|rest| !rest.contains(" for "))?;
    let mut depth = 0;
    let name_start = rest.find(|mark| {
        depth += i32::from(mark == '<') - i32::from(mark == '>');
        mark == ' ' && depth == 0
    })?;
    let name = rest[name_start..].trim_start().trim_start_matches("dyn ");
    name.split(|mark| !is_in_path(mark)).next()
}

impl Sources {
    fn of_the_crate() -> Self {
        let mut sources = Sources(BTreeMap::new());
        sources.read(&repository("src"), Vec::new());
        sources.0.retain(|module, _| !["lib", "main"].contains(&module[0].as_str()));
        sources
    }

    fn from_files(files: &[(&str, &str)]) -> Self {
        Sources(files.iter().map(|(module, code)| (segments(module), code.to_string())).collect())
    }

    /// Adds the code of each file below `path`, without comments or tests.
    fn read(&mut self, path: &Path, module: Segments) {
        if path.is_file() {
            let text = fs::read_to_string(path).unwrap();
            let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            self.0.insert(module, Vec::from_iter(code).join("\n"));
            return;
        }
        for entry in fs::read_dir(path).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let mut inner = module.clone();
            inner.extend((name != "mod").then_some(name));
            self.read(&path, inner);
        }
    }

    /// Finds the file that defines what `path` names in `module`, if it is one of ours.
    fn resolve(&self, module: &[String], path: &[String]) -> Option<Segments> {
        let full = match path[0].as_str() {
            "crate" => path[1..].to_vec(),
            "super" => [&module[..module.len() - 1], &path[1..]].concat(),
            _ if self.0.contains_key(&[module, &path[..1]].concat()) => [module, path].concat(),
            _ => return None,
        };
        let depth = (1..=full.len()).rev().find(|&depth| self.0.contains_key(&full[..depth]));
        let depth = depth.unwrap_or_else(|| panic!("{module:?} uses the root's {full:?}"));
        let (home, item) = full.split_at(depth);
        let exports = String::from_iter(self.0[home].split_inclusive(';').filter(is_export));
        let exports = imported_paths(&exports);
        let export = exports.iter().find(|export| export.last() == item.first());
        export.and_then(|export| self.resolve(home, export)).or(Some(home.to_vec()))
    }

    /// Says which files each file uses. To pass a name on is not to use it.
    fn uses(&self) -> BTreeMap<Segments, BTreeSet<Segments>> {
        let mut uses = BTreeMap::new();
        for (module, code) in &self.0 {
            let statements = code.split_inclusive(';').filter(|code| !is_export(code));
            let paths = all_paths(&String::from_iter(statements));
            let used = paths.iter().filter_map(|path| self.resolve(module, path));
            uses.insert(module.clone(), used.filter(|used| used != module).collect());
        }
        uses
    }

    /// Returns the files of one circle, or none if there is no circle.
    fn find_circle(&self) -> Vec<String> {
        let mut left = self.uses();
        // Once the files that use no other are taken away, every way on leads into a circle.
        loop {
            let before = left.clone();
            left.retain(|_, used| used.iter().any(|file| before.contains_key(file)));
            if left.len() == before.len() {
                break;
            }
        }
        let mut walk = Vec::from_iter(left.keys().next());
        while let Some(last) = walk.last() {
            let next = left[*last].iter().find(|used| left.contains_key(*used)).unwrap();
            if let Some(start) = walk.iter().position(|file| *file == next) {
                return walk[start..].iter().map(|file| file.join("::")).collect();
            }
            walk.push(next);
        }
        Vec::new()
    }

    /// Lists the `impl` blocks that stand in another file than their type.
    fn stray_methods(&self) -> Vec<String> {
        let mut strays = Vec::new();
        for (module, code) in self.0.iter().filter(|(module, _)| **module != LIBRARY) {
            let words = Vec::from_iter(code.split(|mark| !is_in_path(mark)));
            for name in code.lines().filter_map(implemented_type) {
                let is_defined = |kind: &&str| words.windows(2).any(|pair| pair == [*kind, name]);
                // The macro `choice!` declares an enum by its name alone.
                let is_choice = code.contains(&format!("\n    {name} {{"));
                if !is_choice && !["struct", "enum", "trait"].iter().any(is_defined) {
                    strays.push(format!("{name} in {}", module.join("::")));
                }
            }
        }
        strays
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let height = |module: &Segments| LAYERS.iter().position(|layer| *layer == module[0]).unwrap();
    let uses = Sources::of_the_crate().uses();
    assert!(uses.values().flatten().count() > 500);
    for (module, all_used) in uses {
        for used in all_used {
            assert!(height(&used) <= height(&module), "{module:?} uses {used:?}");
        }
    }
}

#[test]
fn present_never_looks_at_the_disk() {
    let signs = ["fs::", "File::", "SavedTable::open", ".exists()", ".is_file()", ".is_dir()"];
    let sources = Sources::of_the_crate();
    let signs_in = |layer: &str| {
        let files = sources.0.iter().filter(|(module, _)| module[0] == layer);
        let code = String::from_iter(files.map(|(_, code)| code.as_str()));
        Vec::from_iter(signs.into_iter().filter(|sign| code.contains(sign)))
    };
    assert_eq!(signs_in("store"), signs);
    assert_eq!(signs_in("present"), [""; 0]);
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    assert_eq!(Sources::of_the_crate().find_circle(), [""; 0]);
}

#[test]
fn methods_stand_beside_their_type() {
    assert_eq!(Sources::of_the_crate().stray_methods(), [""; 0]);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let circle = |first: &str| {
        let parent = ("a", "mod b; mod c; pub use c::Thing;");
        Sources::from_files(&[parent, ("a::b", first), ("a::c", "use super::b::f;")]).find_circle()
    };
    assert_eq!(circle("use std::fs;"), [""; 0]);
    for first in [
        "use super::c::Thing;",
        "use super::{Other, Thing};",
        "fn f() { crate::a::c::g() }",
        "use crate::a; fn f(thing: a::Thing) {}",
    ] {
        assert_eq!(circle(first), ["a::b", "a::c"], "{first}");
    }
}

#[test]
fn a_method_away_from_its_type_is_found() {
    let home = ("a", "struct Thing<T>(T);\nimpl<T> Thing<T> {}");
    let away = ("b", "impl Clone for Thing<u8> {}\nimpl<T: Into<u8>> Thing<T> {}");
    assert_eq!(Sources::from_files(&[home, away]).stray_methods(), ["Thing in b"]);
}
