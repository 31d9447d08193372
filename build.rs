//! Names the kind of platform, and packs the languages.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const LOCALES: &str = "assets/locales";
/// The messages that the game itself never shows.
const OUTSIDE: [&str; 2] = ["page-", "store-"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    name_platform();
    pack_languages()
}

/// As `cfg(phone)`, `cfg(web)` or `cfg(desktop)`.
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

/// Writes a table of every catalogue in the folder, English first. Each is deflated, so that only
/// the one in use takes room in memory.
fn pack_languages() -> Result<(), Box<dyn Error>> {
    let (out, mut rows) = (PathBuf::from(env::var("OUT_DIR")?), Vec::new());
    for entry in fs::read_dir(LOCALES)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        let Some(tag) = file.strip_suffix(".ftl") else { continue };
        let text = fs::read_to_string(format!("{LOCALES}/{file}"))?;
        let mut is_shown = false;
        let lines = text.trim_start_matches('\u{feff}').lines().filter(|line| {
            if !line.is_empty() && !line.starts_with([' ', '}']) {
                is_shown = !line.starts_with('#') && !OUTSIDE.iter().any(|it| line.starts_with(it));
            }
            is_shown
        });
        let lines = Vec::from_iter(lines);
        let name =
            lines.iter().find_map(|line| line.strip_prefix("language-name")?.split_once('='));
        let name = name.ok_or(format!("{LOCALES}/{file} has no language-name"))?.1.trim();
        fs::write(
            out.join(tag),
            miniz_oxide::deflate::compress_to_vec(lines.join("\n").as_bytes(), 10),
        )?;
        let row = format!(
            "PackedLanguage {{ tag: {tag:?}, name: {name:?}, messages: include_bytes!({tag:?}) }}"
        );
        rows.push((tag != "en", row));
    }
    rows.sort();
    let rows = Vec::from_iter(rows.into_iter().map(|(_, row)| row));
    Ok(fs::write(out.join("languages.rs"), format!("[{}]", rows.join(",\n")))?)
}
