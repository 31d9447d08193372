//! Keeps the build machine's paths and clock out of an APK or an App Bundle.

use super::archive;
use crate::process::{Run, command};
use crate::{paths, setup};
use anyhow::{Context, Result};
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// Fails if the package depends on the build machine or on the time of the build.
pub fn check(package: &Path) -> Result<()> {
    let folders: Vec<_> = machine_folders()?.into_iter().map(|(path, _)| path).collect();
    archive::check(File::open(package)?, &folders).context("the build is not reproducible")
}

/// Returns this machine's source folders, each with the alias that replaces it in panic messages,
/// so that builds are reproducible. A nested folder comes after the folder that contains it.
pub fn machine_folders() -> Result<Vec<(PathBuf, String)>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let cargo_home = cargo_home.context("there is no home folder")?;
    let sysroot = setup::sysroot()?;
    let version = command("rustc").arg("-vV").read()?;
    let commit = version.lines().find_map(|line| line.strip_prefix("commit-hash: "));
    let mut folders = vec![
        (paths::root().to_owned(), "/tiltwing".into()),
        (paths::target(), "/target".into()),
        (cargo_home.clone(), "/cargo".into()),
        // rustc uses this path for the standard library when its source is not installed.
        (sysroot.join("lib/rustlib/src/rust"), format!("/rustc/{}", commit.unwrap_or_default())),
    ];
    // A registry folder's name depends on the mirror that the crates came from.
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    folders.extend(registries.map(|registry| (registry.path(), "/crates".into())));
    Ok(folders)
}
