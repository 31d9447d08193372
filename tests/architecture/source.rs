//! Reads a crate's source, and finds the modules that each module depends on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// What one source file defines and uses, outside its tests.
#[derive(Default)]
pub struct Module {
    /// The path from the crate's root, such as `sim::ai::motion`. The root's name is empty.
    pub name: String,
    pub types: Vec<String>,
    pub children: Vec<String>,
    /// For each name that a `use` brings in, the path as it is written.
    imports: BTreeMap<String, Vec<String>>,
    /// The paths in the code and in private `use` items, as they are written. A `pub use` is not
    /// here, because a re-export alone is not a dependency.
    mentions: BTreeSet<Vec<String>>,
}

impl Module {
    fn parse(name: &str, text: &str) -> Self {
        let file = syn::parse_file(text).unwrap();
        let mut module = Self { name: name.into(), ..Self::default() };
        module.visit_file(&file);
        module
    }

    pub fn child_name(&self, child: &str) -> String {
        if self.name.is_empty() { child.into() } else { format!("{}::{child}", self.name) }
    }

    fn add_use(&mut self, tree: &UseTree, prefix: &[String], is_private: bool) {
        let extended = |name: &syn::Ident| {
            let mut path = prefix.to_vec();
            if name != "self" || path.is_empty() {
                path.push(name.to_string());
            }
            path
        };
        let (path, alias) = match tree {
            UseTree::Path(path) => {
                return self.add_use(&path.tree, &extended(&path.ident), is_private);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(tree, prefix, is_private);
                }
                return;
            }
            UseTree::Glob(_) => {
                // `platform` re-exports all of one system's module. No other layer may do that,
                // because a name could then not be followed to its definition.
                let is_allowed = is_private || is_within(&self.name, "platform");
                assert!(is_allowed, "{}: a `pub use` with `*` hides what it exports", self.name);
                (prefix.to_vec(), None)
            }
            UseTree::Name(leaf) => (extended(&leaf.ident), extended(&leaf.ident).pop()),
            UseTree::Rename(leaf) => (extended(&leaf.ident), Some(leaf.rename.to_string())),
        };
        if let Some(alias) = alias {
            self.imports.insert(alias, path.clone());
        }
        if is_private {
            self.mentions.insert(path);
        }
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions
        .filter_map(|cfg| cfg.meta.require_list().ok())
        .any(|cfg| cfg.tokens.to_string() == "test")
}

/// The name of a module's file, or one name for each system if `path` attributes choose the file.
fn files_of(module: &syn::ItemMod) -> Vec<String> {
    let lists = module.attrs.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    let file = |list: &syn::MetaList| {
        let text = list.tokens.to_string();
        let path = text.split_once("path = \"")?.1.split_once(".rs")?.0.trim_end_matches("/mod");
        // Skip a `path` that points into another folder. Such a path replaces the module's usual
        // file on one system, and only the usual file is checked.
        (!path.contains('/')).then(|| path.to_owned())
    };
    let files = Vec::from_iter(lists.filter_map(file));
    if files.is_empty() { vec![module.ident.to_string()] } else { files }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(item) if is_for_tests(&item.attrs) => return,
            Item::Use(item) if is_for_tests(&item.attrs) => return,
            Item::Impl(item) if is_for_tests(&item.attrs) => return,
            Item::Mod(item) if item.content.is_none() => self.children.extend(files_of(item)),
            Item::Use(item) => {
                self.add_use(&item.tree, &[], matches!(item.vis, Visibility::Inherited));
            }
            Item::Struct(item) => self.types.push(item.ident.to_string()),
            Item::Enum(item) => self.types.push(item.ident.to_string()),
            Item::Trait(item) => self.types.push(item.ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = Vec::from_iter(path.segments.iter().map(|part| part.ident.to_string()));
        // A single lower-case word is usually a variable, even if a module has the same name.
        if segments.len() > 1 || segments[0].starts_with(char::is_uppercase) {
            self.mentions.insert(segments);
        }
        visit::visit_path(self, path);
    }

    /// `syn` does not parse a macro's arguments, so their paths are taken from the text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|c: char| !(c.is_alphanumeric() || c == '_' || c == ':'));
        for path in words.filter(|word| word.contains("::")) {
            self.mentions.insert(path.split("::").map(String::from).collect());
        }
        visit::visit_macro(self, call);
    }
}

pub struct Crate {
    pub modules: BTreeMap<String, Module>,
}

impl Crate {
    /// Reads the crate whose root is `root_file`, a path from the repository's root.
    pub fn read(root_file: &str) -> Self {
        let root_file = Path::new(env!("CARGO_MANIFEST_DIR")).join(root_file);
        Self::from_files(|name| {
            let path = root_file.with_file_name(name.replace("::", "/"));
            let candidates = match name {
                "" => vec![root_file.clone()],
                _ => vec![path.with_extension("rs"), path.join("mod.rs")],
            };
            candidates.iter().find_map(|file| std::fs::read_to_string(file).ok())
        })
    }

    /// Builds a small crate for a test, from pairs of a module's name and its source.
    pub fn of(files: &[(&str, &str)]) -> Self {
        Self::from_files(|name| Some(files.iter().find(|file| file.0 == name)?.1.to_owned()))
    }

    fn from_files(text_of: impl Fn(&str) -> Option<String>) -> Self {
        let mut modules = BTreeMap::new();
        let mut pending = vec![String::new()];
        while let Some(name) = pending.pop() {
            let text = text_of(&name).unwrap_or_else(|| panic!("no file for `{name}`"));
            let module = Module::parse(&name, &text);
            pending.extend(module.children.iter().map(|child| module.child_name(child)));
            modules.insert(name, module);
        }
        Self { modules }
    }

    /// Everything that `module` uses. Re-exports are followed, so an item of this crate is named
    /// by the place where it is defined, such as `crate::sim::state::ship::Ship`.
    pub fn paths_used(&self, module: &Module) -> BTreeSet<String> {
        module.mentions.iter().map(|path| self.resolve(module, path, true)).collect()
    }

    /// The paths of `paths_used` that are in this crate, without `crate::`.
    pub fn own_paths_used(&self, module: &Module) -> Vec<String> {
        let paths = self.paths_used(module);
        paths.iter().filter_map(|path| path.strip_prefix("crate::")).map(String::from).collect()
    }

    /// Follows `path` from `module`. Only the first segment of a path can name another crate.
    fn resolve(&self, module: &Module, path: &[String], is_first_segment: bool) -> String {
        let Some((first, rest)) = path.split_first() else {
            return format!("crate::{}", module.name);
        };
        let next_module = match first.as_str() {
            "crate" => Some(String::new()),
            "self" => Some(module.name.clone()),
            "super" => Some(module.name.rsplit_once("::").map_or("", |(parent, _)| parent).into()),
            child if module.children.iter().any(|it| it == child) => Some(module.child_name(child)),
            _ => None,
        };
        if let Some(next) = next_module {
            return self.resolve(&self.modules[&next], rest, false);
        }
        match module.imports.get(first) {
            Some(import) if import[0] != *first => {
                self.resolve(module, &[import, rest].concat(), true)
            }
            _ if is_first_segment => path.join("::"),
            _ => format!("crate::{}", module.child_name(&path.join("::"))),
        }
    }
}

/// The path and the text of every Rust file under `folder`, including tests. Paths start at the
/// repository's root.
pub fn files_under(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    let absolute = Path::new(env!("CARGO_MANIFEST_DIR")).join(&folder);
    for entry in std::fs::read_dir(absolute).unwrap().map(Result::unwrap) {
        let path = folder.as_ref().join(entry.file_name());
        if entry.path().is_dir() {
            files.extend(files_under(path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push((path, std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
    files
}

/// Whether `path` is `parent` or something inside `parent`.
pub fn is_within(path: &str, parent: &str) -> bool {
    path.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}
