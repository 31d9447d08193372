//! The last steps of building, which an APK and an App Bundle share.

use super::{archive, library};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::Path;

/// Fails if the package depends on the build machine or on the time of the build.
pub fn check_reproducible(package: &Path) -> Result<()> {
    let folders: Vec<_> = library::machine_folders()?.into_iter().map(|(path, _)| path).collect();
    archive::check(File::open(package)?, &folders).context("the build is not reproducible")
}

/// Prints that a package was built, and returns its size in bytes.
pub fn announce(package: &Path) -> Result<u64> {
    let bytes = fs::metadata(package)?.len();
    eprintln!("Built {} ({:.2} MB)", package.display(), bytes as f64 / 1e6);
    Ok(bytes)
}
