//! The layering that `docs/architecture.md` describes, checked against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// From the top down. A module may use only those on later lines.
const LAYERS: &[&[&str]] = &[
    &["fuzz"],
    &["cli"],
    &["app"],
    &["screens"],
    &["session"],
    &["hud"],
    &["ui"],
    &["view", "sound"],
    &["storage"],
    &["run"],
    &["pilot", "camera"],
    &["settings"],
    &["level"],
    &["input"],
    &["sim"],
    &["content"],
    &["text", "percentile", "math"],
    &["platform"],
];

/// Paths that only some files may name.
const RESERVED: &[(&str, &[&str])] = &[
    ("std::fs", &["platform", "cli"]),
    ("std::thread", &["platform", "cli"]),
    ("std::time::Instant", &["platform", "cli"]),
    ("std::time::SystemTime::now", &["platform", "cli"]),
    ("macroquad", &["platform", "app::window", "view::gpu", "ui::painter"]),
];

/// What one source file defines and names, outside its tests.
#[derive(Default)]
struct Module {
    /// Such as `sim::ai::motion`.
    name: String,
    /// Absolute: those in this crate begin with `crate`.
    paths: BTreeSet<String>,
    types: Vec<String>,
    children: Vec<String>,
}

impl Module {
    fn parse(name: &str, source: &str) -> Self {
        let mut module = Self { name: name.into(), ..Self::default() };
        module.visit_file(&syn::parse_file(source).unwrap());
        module
    }

    fn add_path(&mut self, segments: &[String]) {
        let mut base: Vec<&str> = std::iter::once("crate").chain(self.name.split("::")).collect();
        let mut rest = segments;
        match segments[0].as_str() {
            "self" => rest = &rest[1..],
            "super" => {
                while rest.first().is_some_and(|segment| segment == "super") {
                    base.pop();
                    rest = &rest[1..];
                }
            }
            _ => base.clear(),
        }
        base.extend(rest.iter().map(String::as_str));
        self.paths.insert(base.join("::"));
    }

    fn add_use(&mut self, tree: &UseTree, before: &[String]) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_use(&path.tree, &with(&path.ident)),
            UseTree::Name(leaf) => self.add_path(&with(&leaf.ident)),
            UseTree::Rename(leaf) => self.add_path(&with(&leaf.ident)),
            UseTree::Glob(_) => self.add_path(before),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_use(tree, before)),
        }
    }

    /// The top-level modules of this crate that it uses.
    fn layers_used(&self) -> impl Iterator<Item = &str> {
        self.paths.iter().filter_map(|path| path.strip_prefix("crate::")).map(top)
    }

    fn upward_imports(&self) -> Vec<String> {
        let own = top(&self.name);
        let upward = self.layers_used().filter(|used| *used != own && depth(used) <= depth(own));
        upward.map(|used| format!("{} uses {used}", self.name)).collect()
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions
        .filter_map(|cfg| cfg.meta.require_list().ok())
        .any(|cfg| cfg.tokens.to_string() == "test")
}

/// A module's own name, or that of each system's file if it has several.
fn files_of(module: &syn::ItemMod) -> Vec<String> {
    let lists = module.attrs.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    let file = |list: &syn::MetaList| {
        let text = list.tokens.to_string();
        let path = text.split_once("path = \"")?.1.split_once(".rs")?.0.trim_end_matches("/mod");
        // A file in another system's folder stands in for the usual one, which is the one to read.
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
            Item::Use(item) => self.add_use(&item.tree, &[]),
            Item::Struct(item) => self.types.push(item.ident.to_string()),
            Item::Enum(item) => self.types.push(item.ident.to_string()),
            Item::Trait(item) => self.types.push(item.ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = Vec::from_iter(path.segments.iter().map(|part| part.ident.to_string()));
        if segments.len() > 1 {
            self.add_path(&segments);
        }
        visit::visit_path(self, path);
    }
}

fn top(path: &str) -> &str {
    path.split("::").next().unwrap()
}

fn depth(module: &str) -> usize {
    let depth = LAYERS.iter().position(|layer| layer.contains(&module));
    depth.unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

fn is_within(path: &str, parent: &str) -> bool {
    path.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// Every module that `lib.rs` leads to.
fn modules() -> Vec<Module> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| std::fs::read_to_string(path);
    let mut pending = Module::parse("", &read(source.join("lib.rs")).unwrap()).children;
    let mut modules = Vec::new();
    while let Some(name) = pending.pop() {
        let path = source.join(name.replace("::", "/"));
        let text = read(path.with_extension("rs")).or_else(|_| read(path.join("mod.rs")));
        let module = Module::parse(&name, &text.unwrap_or_else(|_| panic!("no file for {name}")));
        pending.extend(module.children.iter().map(|child| format!("{name}::{child}")));
        modules.push(module);
    }
    assert!(modules.len() > 200);
    modules
}

#[test]
fn no_module_uses_one_above_it_or_beside_it() {
    let faults = Vec::from_iter(modules().iter().flat_map(Module::upward_imports));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for source in [
        "use crate::view::Lens;",
        "use crate::{math, view::{Lens as Eye}};",
        "use super::super::view::*;",
        "fn lens() -> crate::view::Lens {}",
    ] {
        assert_eq!(Module::parse("sim::ship", source).upward_imports(), ["sim::ship uses view"]);
    }
}

#[test]
fn the_widgets_know_nothing_of_the_game() {
    for module in modules().iter().filter(|module| top(&module.name) == "ui") {
        for used in module.paths.iter().filter_map(|path| path.strip_prefix("crate::")) {
            let is_general = ["ui", "text", "math", "platform", "view::gpu"]
                .iter()
                .any(|it| is_within(used, it));
            assert!(is_general, "{} uses {used}", module.name);
        }
    }
}

#[test]
fn files_threads_clocks_and_the_engine_stay_where_they_belong() {
    for module in modules() {
        for (reserved, users) in RESERVED {
            let is_used = module.paths.iter().any(|path| is_within(path, reserved));
            let may_use = users.iter().any(|user| is_within(&module.name, user));
            assert!(may_use || !is_used, "{} uses {reserved}", module.name);
        }
    }
}

#[test]
fn files_in_one_folder_do_not_use_each_other_in_a_cycle() {
    let modules = modules();
    for parent in &modules {
        let child_path = |child: &String| format!("{}::{child}", parent.name);
        let uses = |from: &String, to: &String| {
            let (from, to) = (child_path(from), format!("crate::{}", child_path(to)));
            let inside = modules.iter().filter(|module| is_within(&module.name, &from));
            inside.flat_map(|module| &module.paths).any(|path| is_within(path, &to))
        };
        // Taking away each that uses none of the rest leaves only cycles, and what uses them.
        let mut left = Vec::from_iter(&parent.children);
        while let Some(leaf) =
            left.iter().position(|from| left.iter().all(|to| to == from || !uses(from, to)))
        {
            left.remove(leaf);
        }
        assert!(left.is_empty(), "a cycle in {}, among {left:?}", parent.name);
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::<String, Vec<String>>::new();
    // Each system's shim is compiled alone, and fills the same names.
    let shims = ["platform::android", "platform::ios", "platform::desktop", "platform::audio"];
    let is_shim = |module: &Module| shims.iter().any(|shim| is_within(&module.name, shim));
    for module in modules().into_iter().filter(|module| !is_shim(module)) {
        for name in module.types {
            homes.entry(name).or_default().push(module.name.clone());
        }
    }
    homes.retain(|_, homes| homes.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}
