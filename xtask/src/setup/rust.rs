//! Installs Rust's own tools, and Rust's standard library for other targets.

use super::conda;
use crate::paths;
use crate::process::{Run, cargo, command};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The name of a file that xtask leaves in the standard library's source folder, when it installs
/// that source because rustup could not download a target. Later runs see the file and do not try
/// rustup again.
const SOURCE_MARKER: &str = "installed-by-tiltwing";

pub fn sysroot() -> Result<PathBuf> {
    Ok(command("rustc").args(["--print", "sysroot"]).read()?.into())
}

/// Locks the toolchain until the returned file is dropped. Steps of the check run in parallel, and
/// two runs of rustup at once can damage the toolchain.
fn lock_toolchain() -> Result<File> {
    paths::lock(&paths::cache()?.join("toolchain.lock"))
}

/// Makes sure that `cargo SUBCOMMAND` works, by adding rustup's `component` if necessary.
pub fn rust_tool(subcommand: &str, component: &str) -> Result<()> {
    let _lock = lock_toolchain()?;
    if cargo(subcommand).arg("--version").succeeds() {
        return Ok(());
    }
    eprintln!("Installing {component}: to check the Rust code");
    let added = command("rustup").args(["component", "add", component]).run();
    added.with_context(|| format!("please install {component} for this Rust toolchain"))
}

/// Creates the command `cargo WORDS`, set up to cross-compile for `targets` with the cargo profile
/// `phone`. First installs a standard library for each target.
pub fn cargo_for(targets: &[&str], words: &str) -> Result<Command> {
    cargo_in_profile("phone", targets, words)
}

pub fn cargo_in_profile(profile: &str, targets: &[&str], words: &str) -> Result<Command> {
    let _lock = lock_toolchain()?;
    let mut cargo = cargo(words);
    cargo.args(["--locked", "--package", "tiltwing", "--profile", profile]);
    cargo.args(targets.iter().map(|target| format!("--target={target}")));
    let libraries = sysroot()?.join("lib/rustlib");
    if !targets.iter().all(|target| add_prebuilt_library(target, &libraries)) {
        add_library_source(&libraries)
            .with_context(|| format!("please run: rustup target add {}", targets.join(" ")))?;
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort");
    }
    Ok(cargo)
}

fn add_prebuilt_library(target: &str, libraries: &Path) -> bool {
    if libraries.join(target).join("lib").exists() {
        return true;
    }
    if libraries.join("src/rust").join(SOURCE_MARKER).exists() {
        return false;
    }
    eprintln!("Installing Rust's standard library for {target}: to compile for that system");
    command("rustup").args(["target", "add", target]).run().is_ok()
}

fn add_library_source(libraries: &Path) -> Result<()> {
    let source = libraries.join("src/rust");
    if source.join("library/std").exists() {
        return Ok(());
    }
    ensure!(
        conda::is_available(),
        "rustup cannot fetch the standard library, and there is no micromamba to fetch its source"
    );
    let rustc = command("rustc").arg("--version").read()?;
    let version = rustc.split(' ').nth(1).context("rustc gave no version")?;
    eprintln!("Installing rust-src {version} into {}: to build it instead", source.display());
    // Unpack next to the final folder and then rename, so that an interrupted run leaves no partial
    // source.
    let prefix = libraries.join("rust-src.partial");
    conda::install(&format!("rust-src={version}"), &prefix)?;
    let unpacked = prefix.join("lib/rustlib/src/rust");
    fs::write(unpacked.join(SOURCE_MARKER), "Delete this folder to try rustup again.\n")?;
    fs::create_dir_all(libraries.join("src"))?;
    fs::rename(unpacked, source)?;
    Ok(fs::remove_dir_all(prefix)?)
}
