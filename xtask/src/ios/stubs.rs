//! Links the game with Rust's own linker and no Apple SDK. Text stubs (`.tbd` files) tell the
//! linker which symbols iOS has.

use super::bundle::MINIMUM_OS;
use super::cargo::{self, DEVICE_TARGET};
use super::declarations::Declarations;
use super::executable;
use super::libraries::{IMPORTS, install_name};
use crate::imports::{self, Library};
use crate::paths;
use crate::process::Run;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// The SDK version that the binding crates were generated from. UIKit gives the app the behaviour
/// of this version.
const SDK_VERSION: &str = "26.0";

/// Builds the executable, checks it, and returns its path.
pub fn link() -> Result<PathBuf> {
    let libraries = imports::read(IMPORTS)?;
    let sdk = write_sdk(&libraries)?;
    let arguments = [
        &format!("-platform_version ios {MINIMUM_OS} {SDK_VERSION}"),
        &cargo::STRIP.join(" "),
        // A sideloading tool needs spare space in the header to sign the app again.
        "-adhoc_codesign -headerpad 0x1000 -no_exported_symbols",
        // Let undefined symbols link, because the check below reports them with better advice than
        // the linker does.
        "-undefined dynamic_lookup",
    ];
    cargo::rustc(DEVICE_TARGET)?
        .env("SDKROOT", &sdk)
        .arg("-Clinker=rust-lld")
        .args(arguments.map(|words| format!("-Clink-args={words}")))
        .arg(format!("-Lnative={}", sdk.join("usr/lib").display()))
        .run()
        .with_context(|| format!("a library that the linker misses belongs in {IMPORTS}"))?;

    let binary = cargo::executable(DEVICE_TARGET);
    let imported = executable::check(&fs::read(&binary)?)
        .with_context(|| format!("iOS would not start {}", binary.display()))?;
    let faults = Declarations::read()?.faults(&imported);
    ensure!(faults.is_empty(), "please correct {IMPORTS}:\n  {}", faults.join("\n  "));
    eprintln!("Linked a signed, two-level arm64 executable with {} imports", imported.len());
    Ok(binary)
}

/// Writes the stubs and returns their folder. The folder's name is a hash of the stubs, so that
/// cargo links again when they change.
fn write_sdk(libraries: &[Library]) -> Result<PathBuf> {
    let stubs: Vec<_> = libraries.iter().map(|library| (path(library), stub(library))).collect();
    let mut hasher = DefaultHasher::new();
    stubs.hash(&mut hasher);
    let sdk = paths::emptied(paths::target().join("ios/stubs"))?;
    let sdk = sdk.join(format!("{:016x}", hasher.finish()));
    for (path, text) in stubs {
        paths::write(&sdk.join(path), &text)?;
    }
    Ok(sdk)
}

/// Returns the path inside an SDK at which the linker looks for the library's stub.
fn path(Library { name, .. }: &Library) -> PathBuf {
    if name.starts_with("lib") {
        Path::new("usr/lib").join(format!("{name}.tbd"))
    } else {
        Path::new("System/Library/Frameworks").join(format!("{name}.framework/{name}.tbd"))
    }
}

fn stub(library: &Library) -> String {
    let symbols: Vec<_> = library.symbols.iter().map(|it| executable::mangled(it)).collect();
    format!(
        "--- !tapi-tbd
tbd-version: 4
targets: [ arm64-ios ]
install-name: '{}'
exports:
  - targets: [ arm64-ios ]
    symbols: [ {} ]
...
",
        install_name(&library.name),
        symbols.join(", ")
    )
}
