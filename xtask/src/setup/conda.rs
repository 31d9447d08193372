//! Installs packages from conda-forge with micromamba.

use crate::paths;
use crate::process::{Run, command, find_on_path};
use anyhow::Result;
use std::fs;
use std::path::Path;

pub fn is_available() -> bool {
    find_on_path("micromamba").is_some()
}

/// Unpacks one conda-forge package into the folder `prefix`, replacing the folder's contents.
pub fn install(package: &str, prefix: &Path) -> Result<()> {
    fs::remove_dir(paths::emptied(prefix.to_owned())?)?;
    let mut create = command("micromamba");
    create.args("create --quiet --yes --no-deps --channel conda-forge --prefix".split(' '));
    create.arg(prefix).arg(package).read().map(drop)
}
