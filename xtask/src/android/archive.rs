//! Reads and writes an APK or an App Bundle as a zip archive. The archive must be reproducible:
//! identical on every machine and at any time.

use anyhow::{Result, ensure};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

/// The highest level of ordinary Deflate compression.
const USUAL_COMPRESSION: i64 = 9;
/// The level that selects Zopfli with four passes, which saves another 1.8% but takes about a minute.
const ZOPFLI_COMPRESSION: i64 = 13;
/// An archive with this many native libraries is close to its size limit, so it uses Zopfli.
const ZOPFLI_LIBRARY_COUNT: usize = 3;

/// Writes the archive `packed`. The entries of the archive `base` come first and keep their
/// compression, followed by `files`.
pub fn pack(base: Option<&Path>, files: &[(String, Vec<u8>)], packed: &Path) -> Result<()> {
    let mut archive = ZipWriter::new(File::create(packed)?);
    if let Some(base) = base {
        let mut base = ZipArchive::new(File::open(base)?)?;
        for index in 0..base.len() {
            // Reset the timestamp, because the one from aapt2 depends on the time zone.
            archive.raw_copy_file_touch(base.by_index_raw(index)?, DateTime::DEFAULT, None)?;
        }
    }
    let libraries = files.iter().filter(|(name, _)| name.ends_with(".so")).count();
    let level =
        if libraries >= ZOPFLI_LIBRARY_COUNT { ZOPFLI_COMPRESSION } else { USUAL_COMPRESSION };
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::DEFAULT)
        .compression_level(Some(level));
    for (name, bytes) in files {
        archive.start_file(name, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish().map(drop)?)
}

/// Returns the name and the bytes of every entry in the archive.
pub fn read(archive: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut archive = ZipArchive::new(File::open(archive)?)?;
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes)?;
        entries.push((entry.name()?.to_string(), bytes));
    }
    Ok(entries)
}

pub fn extract(apk: &Path, name: &str, to: &Path) -> Result<()> {
    io::copy(&mut ZipArchive::new(File::open(apk)?)?.by_name(name)?, &mut File::create(to)?)?;
    Ok(())
}

/// Fails if an entry has a real timestamp, contains the path of one of `folders`, or has a symbol
/// table.
pub fn check(apk: impl Read + Seek, folders: &[PathBuf]) -> Result<()> {
    let mut archive = ZipArchive::new(apk)?;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes)?;
        let (name, text) = (entry.name()?, String::from_utf8_lossy(&bytes));
        ensure!(entry.last_modified() == Some(DateTime::DEFAULT), "{name} has a time of its own");
        ensure!(!text.contains("\0.symtab\0"), "{name} is not stripped");
        // Skip short paths such as `/src`, because they also appear inside every crate's source
        // paths.
        for folder in folders.iter().filter(|folder| folder.components().count() > 2) {
            let folder = folder.display().to_string();
            ensure!(!text.contains(&folder), "{name} holds the path {folder}");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(time: DateTime, contents: &str) -> String {
        let mut archive = ZipWriter::new(io::Cursor::new(Vec::new()));
        archive
            .start_file("lib.so", SimpleFileOptions::default().last_modified_time(time))
            .unwrap();
        archive.write_all(contents.as_bytes()).unwrap();
        let checked = check(archive.finish().unwrap(), &["/home/ann".into(), "/src".into()]);
        checked.map_or_else(|error| error.to_string(), |()| "passed".into())
    }

    #[test]
    fn times_paths_and_symbols_are_found() {
        let (fixed, later) = (DateTime::DEFAULT, DateTime::from_date_and_time(2026, 1, 2, 3, 4, 6));
        assert_eq!(verdict(fixed, "/crates/glam/src/lib.rs"), "passed");
        assert_eq!(verdict(later.unwrap(), ""), "lib.so has a time of its own");
        assert_eq!(verdict(fixed, "oops/home/ann/game.rs"), "lib.so holds the path /home/ann");
        assert_eq!(verdict(fixed, "\0.text\0.symtab\0"), "lib.so is not stripped");
    }
}
