//! Checks the source against the layers and rules that `docs/architecture.md` describes.

mod source;

use source::{Crate, Module, is_within};
use std::collections::{BTreeMap, BTreeSet};

/// The top-level modules, highest first. A module may use only the modules on later lines.
const LAYERS: &[&[&str]] = &[
    &["fuzz"],
    &["cli"],
    &["app"],
    &["screens"],
    &["session"],
    &["hud"],
    &["ui", "view", "sound"],
    &["gpu"],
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
    &["slices"],
];

/// Paths of other crates, each with the only modules that may use that path.
const RESERVED: &[(&str, &[&str])] = &[
    ("std::fs", &["platform", "cli"]),
    ("std::thread", &["platform", "cli"]),
    ("std::time::Instant", &["platform", "cli"]),
    ("std::time::SystemTime::now", &["platform", "cli"]),
    ("macroquad", &["platform", "app::window", "gpu", "view::renderer", "ui::painter"]),
];

fn game() -> Crate {
    let game = Crate::read("src/lib.rs");
    assert!(game.modules.len() > 200);
    game
}

fn layer_of(path: &str) -> &str {
    path.split("::").next().unwrap()
}

fn depth(layer: &str) -> usize {
    let depth = LAYERS.iter().position(|line| line.contains(&layer));
    depth.unwrap_or_else(|| panic!("`{layer}` is not in `LAYERS`"))
}

/// Returns an error message for each forbidden dependency. A module must not use a higher layer, or
/// another layer at the same height as its own.
fn upward_imports(source: &Crate) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for module in source.modules.values().filter(|module| !module.name.is_empty()) {
        let own = layer_of(&module.name);
        for path in source.own_paths_used(module) {
            let used = layer_of(&path);
            if used != own && depth(used) <= depth(own) {
                faults.insert(format!("{} uses {used}", module.name));
            }
        }
    }
    faults
}

/// The files and folders directly inside `parent` that are part of a dependency cycle among
/// themselves.
fn children_on_cycles(source: &Crate, parent: &Module) -> Vec<String> {
    let mut uses = BTreeMap::<String, Vec<String>>::new();
    for child in parent.children.iter().map(|child| parent.child_name(child)) {
        let inside = source.modules.values().filter(|module| is_within(&module.name, &child));
        let paths = inside.flat_map(|module| source.own_paths_used(module)).collect();
        uses.insert(child, paths);
    }
    let depends = |from: &String, to: &String| {
        from != to && uses[from].iter().any(|path| is_within(path, to))
    };
    // Repeatedly remove each module that uses none of the others, or that none of the others uses.
    // Such a module cannot be part of a cycle.
    let mut left = Vec::from_iter(uses.keys());
    while let Some(index) = left.iter().position(|child| {
        !left.iter().any(|other| depends(child, other))
            || !left.iter().any(|other| depends(other, child))
    }) {
        left.remove(index);
    }
    left.into_iter().cloned().collect()
}

fn cycles(source: &Crate) -> Vec<Vec<String>> {
    let by_folder = source.modules.values().map(|parent| children_on_cycles(source, parent));
    by_folder.filter(|cycle| !cycle.is_empty()).collect()
}

/// Each `unsafe` and `target_os` in the lines of `text` that are not comments.
fn low_level_words(text: &str) -> impl Iterator<Item = &str> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words = code.flat_map(|line| line.split(|c: char| !(c.is_alphanumeric() || c == '_')));
    words.filter(|&word| word == "unsafe" || word == "target_os")
}

#[test]
fn no_module_uses_a_layer_above_it_or_beside_it() {
    let faults = upward_imports(&game());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for text in [
        "use crate::view::Lens;",
        "use crate::{math, view::{Lens as Eye}};",
        "use super::super::view::*;",
        "fn lens() -> crate::view::Lens {}",
        "fn check() { assert!(crate::view::is_ready()); }",
    ] {
        let source = Crate::of(&[
            ("", "mod math; mod sim; mod view;"),
            ("math", ""),
            ("view", ""),
            ("sim", "mod ship;"),
            ("sim::ship", text),
        ]);
        assert_eq!(Vec::from_iter(upward_imports(&source)), ["sim::ship uses view"], "{text}");
    }
}

#[test]
fn the_files_and_folders_in_one_folder_do_not_use_each_other_in_a_cycle() {
    let found = [cycles(&game()), cycles(&Crate::read("xtask/src/main.rs"))].concat();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_cycle_is_found_through_a_re_export() {
    let cycles_with = |ship: &str| {
        cycles(&Crate::of(&[
            ("", "mod sim;"),
            ("sim", "mod ship; mod state; pub use ship::Ship; pub use state::State as Renamed;"),
            ("sim::state", "use super::Ship; pub struct State(Ship);"),
            ("sim::ship", ship),
        ]))
    };
    assert!(cycles_with("pub struct Ship;").is_empty());
    for ship in [
        "use super::Renamed;",
        "use crate::sim::{self}; fn fly(state: &sim::Renamed) {}",
        "fn fly(state: &crate::sim::Renamed) {}",
        "use super::state::State;",
    ] {
        assert_eq!(cycles_with(ship), [["sim::ship", "sim::state"]], "{ship}");
    }
}

#[test]
fn the_widgets_and_the_gpu_layer_know_nothing_of_the_game() {
    let game = game();
    let allowed: [(&str, &[&str]); 2] =
        [("ui", &["ui", "gpu", "text", "math", "platform"]), ("gpu", &["gpu"])];
    for (layer, general) in allowed {
        for module in game.modules.values().filter(|module| layer_of(&module.name) == layer) {
            for used in game.own_paths_used(module) {
                assert!(general.contains(&layer_of(&used)), "{} uses {used}", module.name);
            }
        }
    }
}

/// The callers of `level` pass in the date and the bytes of files.
#[test]
fn levels_use_no_clock_and_no_file() {
    let game = game();
    for module in game.modules.values().filter(|module| layer_of(&module.name) == "level") {
        for used in game.own_paths_used(module) {
            assert!(!is_within(&used, "platform"), "{} uses {used}", module.name);
        }
    }
}

#[test]
fn unsafe_code_and_tests_of_the_target_system_stay_in_platform_and_gpu() {
    let mut faults = Vec::new();
    for (file, text) in source::files_under("src") {
        if !file.starts_with("src/platform") && !file.starts_with("src/gpu") {
            faults.extend(low_level_words(&text).map(|word| format!("{}: {word}", file.display())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn unsafe_code_and_tests_of_the_target_system_are_found_in_code_but_not_in_comments() {
    for text in [
        "fn read() { unsafe { peek() } }",
        "#[unsafe(no_mangle)] fn start() {}",
        "#[cfg(any(web, target_os = \"ios\"))] fn start() {}",
        "fn is_ios() -> bool { cfg!(target_os = \"ios\") }",
    ] {
        assert_eq!(low_level_words(text).count(), 1, "{text}");
    }
    assert_eq!(low_level_words("/// This is not unsafe.\nfn is_unsafe_zone() {}").count(), 0);
}

#[test]
fn files_threads_clocks_and_the_engine_stay_where_they_belong() {
    let game = game();
    for module in game.modules.values() {
        let paths = game.paths_used(module);
        for (reserved, users) in RESERVED {
            let is_used = paths.iter().any(|path| is_within(path, reserved));
            let may_use = users.iter().any(|user| is_within(&module.name, user));
            assert!(may_use || !is_used, "{} uses {reserved}", module.name);
        }
    }
}

#[test]
fn no_two_types_share_a_name() {
    // These modules are skipped. They define the same names on purpose, and only one variant is
    // compiled for each system.
    let per_system = ["platform::android", "platform::ios", "platform::desktop", "platform::audio"];
    let mut homes = BTreeMap::<String, Vec<String>>::new();
    for module in game().modules.into_values() {
        if per_system.iter().any(|system| is_within(&module.name, system)) {
            continue;
        }
        for name in module.types {
            homes.entry(name).or_default().push(module.name.clone());
        }
    }
    homes.retain(|_, homes| homes.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}
