//! Builds and serves `target/web`, a static site that works from any folder of any host.

use crate::process::{Run, command, crate_folders, variable};
use crate::setup::{self, needs};
use crate::{icon, locales, paths};
use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub const TARGET: &str = "wasm32-unknown-unknown";
const DOWNLOAD_LIMIT_BYTES: usize = 3_000_000;
const WORKER: &str = "service-worker.js";
/// The picture that chat apps show for a link to the site.
const PREVIEW: &str = "preview.jpg";

pub fn build() -> Result<PathBuf> {
    setup::cargo_for(&[TARGET], "rustc --lib --crate-type cdylib")?
        .args(["--", "-Clto=fat", "-Ccodegen-units=1", "-Copt-level=s"])
        // The linker otherwise pads every function index and address to five bytes.
        .args(["-Clink-arg=--compress-relocations", "-Clink-arg=--strip-debug"])
        // Less inlining keeps the download within its limit.
        .arg("-Cllvm-args=-inlinehint-threshold=110")
        .run()?;
    let site = paths::emptied(paths::target().join("web"))?;
    let game = site.join("tiltwing.wasm");
    paths::copy(&paths::target().join(TARGET).join("phone/tiltwing.wasm"), &game)?;
    paths::copy(&engine_script()?, &site.join("gl.js"))?;
    for file in files_in(&paths::root().join("web/page"))? {
        paths::copy(&paths::root().join("web/page").join(&file), &site.join(file))?;
    }
    for side in [192, 512] {
        icon::write_png(&site.join(format!("icon-{side}.png")), side)?;
    }
    fill(&site.join("index.html"), "game-bytes", &fs::metadata(game)?.len().to_string())?;
    let words = serde_json::to_string(&locales::messages("page-")?)?;
    fill(&site.join("index.html"), "words", &words.replace('<', "\\u003c"))?;
    // Most chat apps need the picture's full address.
    let address = variable("TILTWING_SITE")
        .map(|it| format!("{}/", it.to_string_lossy().trim_end_matches('/')));
    fill(&site.join("index.html"), "preview", &(address.unwrap_or_default() + PREVIEW))?;

    let mut files = files_in(&site)?;
    let mut version = Sha256::new();
    let mut download = GzEncoder::new(Vec::new(), Compression::default());
    for file in &files {
        let bytes = fs::read(site.join(file))?;
        version.update(&bytes);
        download.write_all(&bytes)?;
    }
    files.retain(|file| file != WORKER);
    fill(&site.join(WORKER), "version", &format!("{:.16x}", version.finalize()))?;
    fill(&site.join(WORKER), "files", &files.join(" "))?;
    // The preview is added last, because no player downloads it.
    paths::copy(&paths::root().join("docs/gallery/atoll.jpg"), &site.join(PREVIEW))?;

    let bytes = download.finish()?.len();
    println!("{}: {bytes} bytes with gzip", site.display());
    ensure!(bytes <= DOWNLOAD_LIMIT_BYTES, "the download is over {DOWNLOAD_LIMIT_BYTES} bytes");
    Ok(site)
}

/// Builds the site, and serves it on localhost until the user stops the task.
pub fn serve() -> Result<()> {
    setup::require(&[needs::NODE])?;
    let site = build()?;
    command("node").arg("web/server/main.js").arg(site).run()
}

/// Returns the path of miniquad's `gl.js`, from the version of miniquad that the game is built
/// with.
fn engine_script() -> Result<PathBuf> {
    let engine = crate_folders(TARGET)?.remove("miniquad").context("cargo knows no miniquad")?;
    Ok(engine.join("js/gl.js"))
}

fn files_in(folder: &Path) -> Result<Vec<String>> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into());
    let mut names = fs::read_dir(folder)?.map(name).collect::<Result<Vec<String>>>()?;
    names.sort();
    Ok(names)
}

/// Replaces the placeholder `{{name}}` in `file` with `value`.
fn fill(file: &Path, name: &str, value: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    let slot = format!("{{{{{name}}}}}");
    ensure!(text.contains(&slot), "{} has no {slot}", file.display());
    Ok(fs::write(file, text.replace(&slot, value))?)
}
