//! Reads `android/imports.txt` and `ios/imports.txt`. Each file lists a system's libraries, and the
//! symbols that the game may import from each library.

use crate::paths;
use anyhow::{Context, Result};
use std::fs;

pub struct Library {
    /// The library's name. On iOS, this is `libNAME` or the name of a framework.
    pub name: String,
    /// The symbols' names in C, without Mach-O's leading underscore.
    pub symbols: Vec<String>,
}

/// Reads a list. `file` is relative to the root of the checkout.
pub fn read(file: &str) -> Result<Vec<Library>> {
    let context = || format!("cannot read {file}");
    let list = fs::read_to_string(paths::root().join(file)).with_context(context)?;
    parse(&list).with_context(context)
}

/// Parses a list, in which each `library:` heading is followed by that library's symbols.
pub fn parse(list: &str) -> Result<Vec<Library>> {
    let mut libraries = Vec::new();
    for word in list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
        match word.strip_suffix(':') {
            Some(name) => libraries.push(Library { name: name.into(), symbols: Vec::new() }),
            None => {
                let library = libraries.last_mut();
                let library = library.with_context(|| format!("{word} has no library"))?;
                library.symbols.push(word.into());
            }
        }
    }
    Ok(libraries)
}
