//! The folders that the tasks use, and helpers for files.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The root of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the checkout")
}

/// Cargo's build folder.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The folder for downloads, which all checkouts share. The folder can be deleted at any time.
pub fn cache() -> Result<PathBuf> {
    user_folder("XDG_CACHE_HOME", ".cache")
}

/// The folder for files that cannot be regenerated, such as the signing key.
pub fn config() -> Result<PathBuf> {
    user_folder("XDG_CONFIG_HOME", ".config")
}

fn user_folder(variable: &str, in_home: &str) -> Result<PathBuf> {
    let base = match env::var_os(variable).filter(|value| !value.is_empty()) {
        Some(base) => PathBuf::from(base),
        None => env::home_dir().context("there is no home folder")?.join(in_home),
    };
    let folder = base.join("tiltwing-build");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

/// Creates `folder`, deleting any earlier contents, and returns its path.
pub fn emptied(folder: PathBuf) -> Result<PathBuf> {
    let context = || format!("cannot empty {}", folder.display());
    if folder.exists() {
        fs::remove_dir_all(&folder).with_context(context)?;
    }
    fs::create_dir_all(&folder).with_context(context)?;
    Ok(folder)
}

/// Copies a file, and creates the parent folders of `to` if they are missing.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let copied = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::copy(from, to));
    copied.map(drop).with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

/// Writes a text file, and creates its parent folders if they are missing.
pub fn write(file: &Path, text: &str) -> Result<()> {
    let written =
        file.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(file, text));
    written.with_context(|| format!("cannot write {}", file.display()))
}

/// Waits for an exclusive lock on `file`, and holds the lock until the returned value is dropped.
pub fn lock(file: &Path) -> Result<fs::File> {
    let lock = fs::File::create(file)?;
    lock.lock()?;
    Ok(lock)
}

/// Prints that a package was built, and returns its size in bytes.
pub fn announce(package: &Path) -> Result<u64> {
    let bytes = fs::metadata(package)?.len();
    eprintln!("Built {} ({:.2} MB)", package.display(), bytes as f64 / 1e6);
    Ok(bytes)
}

/// Returns every file under `folder` whose name ends in `.extension`, sorted by path.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files(&path, extension)?);
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}
