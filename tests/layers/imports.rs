//! Follows each path in a crate to the file that defines the item.

use std::collections::{BTreeMap, BTreeSet};

use crate::parse::{Module, Path};

/// A set of names for each source file. Files are named from `src`, such as `game/dice.rs`.
pub type ByFile = BTreeMap<String, BTreeSet<String>>;

/// Returns the text of a source file, if there is such a file.
type ReadFile<'a> = &'a dyn Fn(&str) -> Option<String>;

/// What each file of a crate uses.
#[derive(Default)]
pub struct Imports {
    /// The other files whose items it uses.
    pub files: ByFile,
    /// The paths that lead out of the crate, such as `std::fs::read`.
    pub external: ByFile,
}

impl Imports {
    /// Reads `lib.rs` and every module under it.
    pub fn read(read_file: ReadFile) -> Self {
        let mut tree = ModuleTree::default();
        tree.load(Vec::new(), read_file);

        let mut imports = Self::default();
        for (module_path, module) in &tree.modules {
            let file = &tree.files[module_path];
            for mention in &module.mentions {
                match tree.resolve(module_path, mention) {
                    Target::ItemIn(other) if other != *file => {
                        imports.files.entry(file.clone()).or_default().insert(other);
                    }
                    Target::External(path) => {
                        let paths = imports.external.entry(file.clone()).or_default();
                        paths.insert(path);
                    }
                    Target::ItemIn(_) | Target::Module => {}
                }
            }
        }
        imports
    }
}

/// What a path leads to.
enum Target {
    /// An item that this file defines.
    ItemIn(String),
    /// A module. Naming one is not an import; using one of its items is.
    Module,
    /// Anything else: another crate, the prelude or a local name.
    External(String),
}

/// Every module of a crate and its file, by the module's path from the root.
#[derive(Default)]
struct ModuleTree {
    modules: BTreeMap<Path, Module>,
    files: BTreeMap<Path, String>,
}

impl ModuleTree {
    /// Loads a module and all that it declares.
    fn load(&mut self, path: Path, read_file: ReadFile) {
        let mut file = format!("{}.rs", path.join("/"));
        if path.is_empty() {
            file = "lib.rs".to_owned();
        } else if read_file(&file).is_none() {
            file = format!("{}/mod.rs", path.join("/"));
        }
        let source = read_file(&file).unwrap_or_else(|| panic!("{file} cannot be read"));
        let module = Module::parse(&source).unwrap_or_else(|error| panic!("{file}: {error}"));

        for child in &module.children {
            self.load(child_path(&path, child), read_file);
        }
        self.files.insert(path.clone(), file);
        self.modules.insert(path, module);
    }

    /// Resolves a path as it is written in the module at `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> Target {
        let module = &self.modules[from];
        let first = &path[0];
        let is_keyword = matches!(first.as_str(), "crate" | "super" | "self");
        // `use serde_json::{self}` makes an alias that stands for itself.
        let is_alias = module
            .aliases
            .get(first)
            .is_some_and(|full| full[0] != *first);
        if is_keyword || is_alias || module.children.contains(first) {
            self.follow(from, path)
        } else {
            Target::External(path.join("::"))
        }
    }

    /// Follows a path whose first name belongs to the module at `from`.
    fn follow(&self, from: &[String], path: &[String]) -> Target {
        let Some((first, rest)) = path.split_first() else {
            return Target::Module;
        };
        match first.as_str() {
            "crate" => return self.follow(&[], rest),
            "super" => return self.follow(&from[..from.len().saturating_sub(1)], rest),
            "self" => return self.follow(from, rest),
            _ => {}
        }

        let module = &self.modules[from];
        let alias = module.aliases.get(first);
        // A function may share its module's name. At the end of a path, the function is meant.
        let is_function = rest.is_empty() && alias.is_some();
        if module.children.contains(first) && !is_function {
            return self.follow(&child_path(from, first), rest);
        }
        match alias {
            Some(full) => self.resolve(from, &[full, rest].concat()),
            None => Target::ItemIn(self.files[from].clone()),
        }
    }
}

fn child_path(parent: &[String], child: &str) -> Path {
    [parent, &[child.to_owned()]].concat()
}
