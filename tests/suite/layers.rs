//! Imports run one way: from a layer to those below it, and never in a circle of files.

use crate::support::repository;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the bottom up, as in docs/architecture.md.
const LAYERS: [&str; 9] =
    ["base", "engine", "table", "games", "run", "present", "store", "app", "front"];

type Module = Vec<String>;

/// Adds the code of each file below `path`, without comments or tests.
fn read(path: &Path, module: Module, all: &mut BTreeMap<Module, String>) {
    let Ok(entries) = fs::read_dir(path) else {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
        let code = lines.filter(|line| !line.trim_start().starts_with("//"));
        all.insert(module, Vec::from_iter(code).join("\n"));
        return;
    };
    for path in entries.map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        read(&path, module.iter().cloned().chain((name != "mod").then_some(name)).collect(), all);
    }
}

/// Every path in some code, with `a::{b, c}` spelled out.
fn paths(code: &str) -> Vec<Module> {
    let code = code.replace("::{", "::(").replace(" as ", " ");
    let is_in_path = |mark: char| mark.is_alphanumeric() || "_:".contains(mark);
    let in_braces =
        code.split("use ").skip(1).filter_map(|rest| rest.split_once(';')?.0.split_once('('));
    let spelled = in_braces.flat_map(|(start, names)| {
        names.split(|mark| !is_in_path(mark)).map(move |name| format!("{start}{name}"))
    });
    let all = code.split(|mark| !is_in_path(mark)).map(str::to_owned).chain(spelled);
    all.filter(|path| path.contains("::") && !path.ends_with(':'))
        .map(|path| path.split("::").map(str::to_owned).collect())
        .collect()
}

fn is_export(statement: &&str) -> bool {
    statement.contains("pub use ") || statement.contains(") use ")
}

/// The file that defines what `path` names in `module`, if it is one of ours.
fn resolve(all: &BTreeMap<Module, String>, module: &[String], path: &[String]) -> Option<Module> {
    let full = match path[0].as_str() {
        "crate" => path[1..].to_vec(),
        "super" => [&module[..module.len() - 1], &path[1..]].concat(),
        _ => {
            Some([module, path].concat()).filter(|full| all.contains_key(&full[..=module.len()]))?
        }
    };
    let depth = (1..=full.len()).rev().find(|&depth| all.contains_key(&full[..depth]));
    let (home, rest) =
        full.split_at(depth.unwrap_or_else(|| panic!("{module:?} uses the root's {full:?}")));
    let exports = String::from_iter(all[home].split_inclusive(';').filter(is_export));
    let mut exports = paths(&exports).into_iter().filter(|export| export.last() == rest.first());
    exports.find_map(|export| resolve(all, home, &export)).or(Some(home.to_vec()))
}

/// What each file uses. To pass a name on is not to use it.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut all = BTreeMap::new();
    read(&repository("src"), Vec::new(), &mut all);
    all.retain(|module, _| !["lib", "main"].contains(&module[0].as_str()));
    let of_file = |(module, code): (&Module, &String)| {
        let statements = code.split_inclusive(';').filter(|code| !is_export(code));
        let used = paths(&String::from_iter(statements))
            .into_iter()
            .filter_map(|path| resolve(&all, module, &path));
        (module.clone(), used.filter(|used| used != module).collect())
    };
    all.iter().map(of_file).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let height = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]).unwrap();
    let imports = imports();
    assert!(imports.values().flatten().count() > 500);
    for (module, used) in imports {
        used.iter()
            .for_each(|used| assert!(height(used) <= height(&module), "{module:?} uses {used:?}"));
    }
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let mut left = imports();
    while let Some(last) =
        left.keys().find(|file| left[*file].iter().all(|used| !left.contains_key(used))).cloned()
    {
        left.remove(&last);
    }
    let next = |file: &&Module| left[*file].iter().find(|used| left.contains_key(*used));
    let walk = std::iter::successors(left.keys().next(), next).take(12);
    assert!(left.is_empty(), "{:?}", Vec::from_iter(walk.map(|file| file.join("::"))));
}
