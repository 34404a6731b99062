//! Reads the paths that a module declares and mentions, leaving out its test code.

use std::collections::BTreeMap;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, Meta, UseTree, Visibility};

/// The names in a path, such as `["crate", "game", "Dice"]`.
pub type Path = Vec<String>;

/// What one source file says about other modules.
#[derive(Default)]
pub struct Module {
    /// The modules that it declares with `mod name;`.
    pub children: Vec<String>,
    /// The path behind each name that a `use` or a `pub use` brings in.
    pub aliases: BTreeMap<String, Path>,
    /// Every path in its code and its private `use` lines.
    pub mentions: Vec<Path>,
}

impl Module {
    /// Parses the text of a file.
    pub fn parse(source: &str) -> syn::Result<Self> {
        let mut module = Self::default();
        module.visit_file(&syn::parse_file(source)?);
        Ok(module)
    }

    /// Records each name in a `use` line. `prefix` is the part of the path before `tree`.
    fn add_use(&mut self, prefix: &[String], tree: &UseTree, visibility: &Visibility) {
        let (name, alias) = match tree {
            UseTree::Path(path) => {
                let prefix = [prefix, &[path.ident.to_string()]].concat();
                return self.add_use(&prefix, &path.tree, visibility);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(prefix, tree, visibility);
                }
                return;
            }
            // The names behind a glob cannot be followed, so it counts as an import even if public.
            UseTree::Glob(_) => return self.mentions.push([prefix, &["*".to_owned()]].concat()),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };

        let mut path = prefix.to_vec();
        if name != "self" {
            path.push(name.to_string());
        }
        if matches!(visibility, Visibility::Inherited) {
            self.mentions.push(path.clone());
        }
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.aliases.insert(alias, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        if is_for_tests(attributes_of(item)) {
            return;
        }
        match item {
            Item::Use(line) => self.add_use(&[], &line.tree, &line.vis),
            Item::Mod(child) if child.content.is_none() => {
                self.children.push(child.ident.to_string());
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|part| part.ident.to_string());
        self.mentions.push(names.collect());
        visit::visit_path(self, path);
    }

    /// Finds paths in a macro's arguments, which `syn` leaves unparsed, by searching their text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        for word in text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':') {
            if word.contains("::") {
                let names = word.split("::").map(str::to_owned);
                self.mentions.push(names.collect());
            }
        }
        visit::visit_macro(self, call);
    }
}

fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

/// Returns whether there is a `#[cfg(test)]` or a `#[cfg(all(test, ..))]` among the attributes.
fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        _ => false,
    })
}
