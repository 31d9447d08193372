//! Generates `assets/notices.txt`, which lists the game's libraries and their licences.

use crate::paths;
use crate::process::{Run, cargo};
use anyhow::{Context, Result};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const FILE: &str = "assets/notices.txt";
const TARGETS: [&str; 6] = [
    crate::web::site::TARGET,
    "aarch64-linux-android",
    "aarch64-apple-ios",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
];

struct Licence {
    /// The licence's SPDX name. A crate that offers several licences is listed under the first
    /// match in `LICENCES`.
    id: &'static str,
    /// The first words of the terms in a licence file, after the copyright lines.
    opening: &'static str,
}

const LICENCES: [Licence; 8] = [
    Licence { id: "OFL-1.1", opening: "SIL OPEN FONT LICENSE" },
    Licence { id: "MIT", opening: "Permission is hereby granted, free of charge, to any" },
    Licence { id: "Apache-2.0", opening: "Apache License" },
    Licence { id: "ISC", opening: "Permission to use, copy, modify" },
    Licence { id: "Zlib", opening: "This software is provided 'as-is'" },
    Licence { id: "MPL-2.0", opening: "Mozilla Public License Version 2.0" },
    Licence { id: "Unicode-3.0", opening: "UNICODE LICENSE V3" },
    Licence { id: "BSD-3-Clause", opening: "Redistribution and use in source and binary forms" },
];

#[derive(Default)]
struct Section {
    crates: BTreeSet<String>,
    copyrights: BTreeSet<String>,
    terms: Option<String>,
}

pub fn write() -> Result<()> {
    let metadata: Value = serde_json::from_str(&cargo("metadata --format-version 1").read()?)?;
    let shipped = shipped()?;
    let mut sections = BTreeMap::<usize, Section>::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        if !shipped.contains(field("name")) {
            continue;
        }
        let files = licence_files(&Path::new(field("manifest_path")).with_file_name(""))?;
        // With "A AND B", both licences apply, so the crate is listed under both.
        for choices in field("license").split(" AND ") {
            // If a crate's manifest names no licence, recognise the licence from the crate's files.
            let applies = |licence: &Licence| match choices {
                "" => files.iter().any(|text| text.contains(licence.opening)),
                named => named.contains(licence.id),
            };
            let index = LICENCES.iter().position(applies).with_context(|| {
                format!("{} has a licence that is not known here: {choices}", field("name"))
            })?;
            sections.entry(index).or_default().add(field("name"), &files, &LICENCES[index]);
        }
    }

    let mut text = "Tiltwing is built from the Rust standard library (MIT) and these crates, \
        unchanged. Cargo fetches the source of each by its name.\n"
        .to_owned();
    for (index, Section { crates, copyrights, terms }) in sections {
        let id = LICENCES[index].id;
        let crates = Vec::from_iter(crates).join(", ");
        let terms = terms.with_context(|| format!("no crate carries the text of {id}"))?;
        let copyrights = Vec::from_iter(copyrights).join("\n");
        text += &format!("\n# {id}\n\n{crates}\n\n{copyrights}\n\n{terms}\n")
            .replace("\n\n\n\n", "\n\n");
    }
    Ok(fs::write(paths::root().join(FILE), text)?)
}

impl Section {
    fn add(&mut self, name: &str, files: &[String], licence: &Licence) {
        self.crates.insert(name.to_owned());
        for (head, terms) in files.iter().filter_map(|text| text.split_once(licence.opening)) {
            let lines = head.lines().map(str::trim);
            self.copyrights.extend(lines.filter(|it| it.starts_with("Copyright")).map(Into::into));
            // Keep the shortest copy of the terms, because longer copies have other text appended.
            let terms = unwrapped(&format!("{}{terms}", licence.opening));
            if self.terms.as_ref().is_none_or(|kept| terms.len() < kept.len()) {
                self.terms = Some(terms);
            }
        }
    }
}

/// Joins each paragraph into one line, so that the game can wrap it to the screen. Also removes
/// decorative lines and borders.
fn unwrapped(text: &str) -> String {
    let paragraphs = text.split("\n\n").map(|paragraph| {
        let words = paragraph.split_whitespace();
        words.filter(|word| !word.chars().all(|c| "*=-".contains(c))).collect::<Vec<_>>().join(" ")
    });
    paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Returns the names of the crates that are compiled into the game on any platform.
fn shipped() -> Result<BTreeSet<String>> {
    let tree = cargo("tree --package tiltwing --edges normal,no-proc-macro --prefix none")
        .args(TARGETS.map(|target| format!("--target={target}")))
        .read()?;
    let names = tree.lines().filter_map(|line| line.split_once(' ')).map(|(name, _)| name);
    Ok(names.filter(|&name| name != "tiltwing").map(Into::into).collect())
}

fn licence_files(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().to_uppercase().starts_with("LICEN") {
            texts.extend(fs::read_to_string(entry.path()).map(|text| text.replace('\r', "")));
        }
    }
    texts.sort();
    Ok(texts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_crate_is_in_the_notices() {
        let notices = fs::read_to_string(paths::root().join(FILE)).unwrap();
        let listed: BTreeSet<_> = notices.split([',', ' ', '\r', '\n']).collect();
        let shipped = shipped().unwrap();
        assert!(shipped.contains("macroquad"));
        for name in shipped {
            assert!(listed.contains(name.as_str()), "{name} is missing: run `cargo xtask notices`");
        }
    }
}
