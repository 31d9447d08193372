//! Finds the system library of each imported symbol, from the crates that declare the symbol.
//!
//! A symbol that is listed under the wrong library links without an error, but the app then crashes
//! at launch. The binding crates are generated from Apple's headers, so they are an independent
//! check.

use super::cargo::DEVICE_TARGET;
use super::executable::Import;
use super::libraries::install_name;
use crate::paths;
use crate::process::crate_folders;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The crates that declare C functions, as (crate, source paths that apply to iOS, system library).
/// These crates are read before the frameworks' crates, because a framework may have a method with
/// the same name as a C function.
const C_LIBRARIES: [(&str, &[&str], &str); 5] = [
    (
        "libc",
        &[
            "src/unix/mod.rs",
            "src/unix/bsd/mod.rs",
            "src/unix/bsd/apple",
            "src/new/apple",
            "src/new/common",
        ],
        "libSystem",
    ),
    // The `libm` crate has the same functions as C's maths library.
    ("libm", &["src/math"], "libSystem"),
    ("objc2", &["src/ffi"], "libobjc"),
    ("block2", &["src/ffi.rs"], "libSystem"),
    ("dispatch2", &["src/generated"], "libSystem"),
];

/// The symbols that no binding crate declares, as (library, symbols). A trailing `*` matches any
/// ending.
const UNDECLARED: [(&str, &str); 4] = [
    // The compiler and the linker generate calls to these symbols.
    ("libSystem", "_Unwind_* _tlv_* __exp10* __sincos* bzero dyld_stub_binder"),
    // C's `os_log` macro expands to these symbols, so the game declares them itself.
    ("libSystem", "_os_log_default _os_log_impl"),
    // The engine declares the next two symbols.
    ("Foundation", "NSLog"),
    ("Metal", "MTLCreateSystemDefaultDevice"),
];

/// A map from each symbol to its system library.
pub struct Declarations(BTreeMap<String, String>);

impl Declarations {
    pub fn read() -> Result<Self> {
        let crates = crate_folders(DEVICE_TARGET)?;
        let mut declarations = Self(BTreeMap::new());
        for (name, sources, library) in C_LIBRARIES {
            let folder = crates.get(name).with_context(|| format!("iOS does not use {name}"))?;
            for source in sources {
                declarations.add(&folder.join(source), library)?;
            }
        }
        for (_, folder) in crates.iter().filter(|(name, _)| name.starts_with("objc2-")) {
            let source = folder.join("src");
            let module = fs::read_to_string(source.join("generated/mod.rs")).unwrap_or_default();
            if let Some(framework) = quoted_after(&module, "link(name = ") {
                declarations.add(&source, framework)?;
            }
        }
        Ok(declarations)
    }

    fn add(&mut self, source: &Path, library: &str) -> Result<()> {
        let files = if source.is_dir() { paths::files(source, "rs")? } else { vec![source.into()] };
        for file in files {
            let text = fs::read_to_string(&file);
            let text = text.with_context(|| format!("cannot read {}", file.display()))?;
            for name in text.lines().filter_map(declared_name) {
                self.0.entry(name.into()).or_insert_with(|| library.into());
            }
        }
        Ok(())
    }

    fn library_of(&self, symbol: &str) -> Option<&str> {
        let matches = |pattern: &str| match pattern.strip_suffix('*') {
            Some(start) => symbol.starts_with(start),
            None => symbol == pattern,
        };
        let undeclared = UNDECLARED.iter().find(|(_, patterns)| patterns.split(' ').any(matches));
        self.0.get(symbol).map(String::as_str).or(undeclared.map(|(library, _)| *library))
    }

    /// Returns advice for each import that is bound to the wrong library, or to no library.
    pub fn faults<'a>(&self, imports: impl IntoIterator<Item = &'a Import>) -> Vec<String> {
        let fault = |Import { symbol, library }: &Import| {
            let Some(name) = self.library_of(symbol) else {
                return Some(format!(
                    "no binding crate declares {symbol}: find its library in Apple's documentation, \
                    and list it in {} too",
                    file!()
                ));
            };
            let home = install_name(name);
            match library {
                None => {
                    Some(format!("{symbol} is not listed: add it under {name}, if iOS 14 has it"))
                }
                Some(bound) if *bound != home => Some(format!("move {symbol} to {name}")),
                Some(_) => None,
            }
        };
        imports.into_iter().filter_map(fault).collect()
    }
}

/// Returns the name of the function or variable that a line of Rust declares.
fn declared_name(line: &str) -> Option<&str> {
    let mut words = line.split([' ', '(', ':']).filter(|word| !word.is_empty());
    let keyword = words.find(|word| !["pub", "safe", "unsafe"].contains(word))?;
    match keyword {
        "fn" | "static" => words.find(|word| *word != "mut"),
        _ => quoted_after(line, "link_name = "),
    }
}

fn quoted_after<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.split_once(key)?.1.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::imports::{self, Library};
    use crate::ios::libraries::IMPORTS;

    fn listed(libraries: &[Library]) -> Vec<Import> {
        let own = |library: &Library| {
            let import = |symbol: &String| Import {
                symbol: symbol.clone(),
                library: Some(install_name(&library.name)),
            };
            library.symbols.iter().map(import).collect::<Vec<_>>()
        };
        libraries.iter().flat_map(own).collect()
    }

    #[test]
    fn every_import_is_listed_under_the_library_that_its_crate_names() {
        let imports = listed(&imports::read(IMPORTS).unwrap());
        assert!(imports.len() > 100);
        assert_eq!(Declarations::read().unwrap().faults(&imports), [""; 0]);
    }

    #[test]
    fn a_misplaced_an_unknown_and_an_unlisted_name_are_each_explained() {
        let list = "Foundation: NSLog close UIApplicationMain objc_msgSend no_such_function";
        let mut imports = listed(&imports::parse(list).unwrap());
        imports.push(Import { symbol: "flock".into(), library: None });
        let faults = Declarations::read().unwrap().faults(&imports);
        let expected = [
            "move close to libSystem",
            "move UIApplicationMain to UIKit",
            "move objc_msgSend to libobjc",
            "no binding crate declares no_such_function",
            "flock is not listed: add it under libSystem",
        ];
        assert_eq!(faults.len(), expected.len(), "{faults:?}");
        for (fault, start) in faults.iter().zip(expected) {
            assert!(fault.starts_with(start), "{fault}");
        }
    }
}
