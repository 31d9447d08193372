//! Sets the `cfg` flag for the kind of platform, and packs the language catalogues into the
//! program.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const LOCALES: &str = "assets/locales";
/// The id prefixes of messages that are used only by the web page and the store listings.
const UNUSED_BY_GAME: [&str; 2] = ["page-", "store-"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    name_platform();
    pack_languages()
}

/// Sets one of `cfg(phone)`, `cfg(web)` and `cfg(desktop)`, according to the build target.
fn name_platform() {
    let target = |part| env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    let kind = match (target("OS").as_str(), target("ARCH").as_str()) {
        ("android" | "ios", _) => "phone",
        (_, "wasm32") => "web",
        _ => "desktop",
    };
    println!("cargo::rustc-check-cfg=cfg(phone, web, desktop)");
    println!("cargo::rustc-cfg={kind}");
}

/// Writes a Rust table of every catalogue in the folder, English first. The message ids are stored
/// once for all languages, which makes the languages a quarter smaller to download.
fn pack_languages() -> Result<(), Box<dyn Error>> {
    let mut catalogues = Vec::new();
    for entry in fs::read_dir(LOCALES)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        let Some(tag) = file.strip_suffix(".ftl") else { continue };
        let text = fs::read_to_string(format!("{LOCALES}/{file}"))?;
        let messages = messages(&text).map_err(|error| format!("{LOCALES}/{file}: {error}"))?;
        catalogues.push((tag.to_owned(), messages));
    }
    catalogues.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    let ids = BTreeSet::from_iter(catalogues.iter().flat_map(|(_, messages)| messages.keys()));
    let mut rows = String::new();
    for (tag, messages) in &catalogues {
        let name = messages.get("language-name");
        let name = name.ok_or(format!("{LOCALES}/{tag}.ftl has no language-name"))?.trim();
        let bodies = ids.iter().map(|id| messages.get(*id).map_or("", String::as_str));
        let bodies = Vec::from_iter(bodies).join("\0");
        rows +=
            &format!("PackedLanguage {{ tag: {tag:?}, name: {name:?}, bodies: {bodies:?} }},\n");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("ids.txt"), String::from_iter(ids.iter().map(|id| format!("{id}\n"))))?;
    Ok(fs::write(out.join("languages.rs"), format!("[{rows}]"))?)
}

/// Parses a catalogue into a map from each message's id to the text after its `=`. Messages that
/// the game never shows are left out.
fn messages(text: &str) -> Result<BTreeMap<String, String>, String> {
    let mut messages = Vec::<(String, String)>::new();
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        if line.is_empty() || line.starts_with([' ', '}']) {
            // The line continues the previous message.
            if let Some((_, body)) = messages.last_mut() {
                body.extend(["\n", line]);
            }
        } else if !line.starts_with('#') {
            let (id, body) = line.split_once('=').ok_or(format!("line {number} has no `=`"))?;
            messages.push((id.trim().into(), body.into()));
        }
    }
    messages.retain(|(id, _)| !UNUSED_BY_GAME.iter().any(|prefix| id.starts_with(prefix)));
    Ok(BTreeMap::from_iter(messages))
}
