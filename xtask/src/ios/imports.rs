//! Reads `ios/imports.txt`, which lists the system libraries and the symbols that the game may
//! import from each library.

use crate::paths;
use anyhow::{Context, Result};
use std::fs;

pub const FILE: &str = "ios/imports.txt";

pub struct Library {
    /// The library's name: `libNAME`, or the name of a framework.
    pub name: String,
    /// The symbols' names in C, without Mach-O's leading underscore.
    pub symbols: Vec<String>,
}

impl Library {
    /// Returns the path from which iOS loads the library.
    pub fn install_name(&self) -> String {
        let framework = |name| format!("/System/Library/Frameworks/{name}.framework/{name}");
        match self.name.as_str() {
            "libSystem" | "libc" | "libm" => "/usr/lib/libSystem.B.dylib".into(),
            "libobjc" => "/usr/lib/libobjc.A.dylib".into(),
            "libiconv" => "/usr/lib/libiconv.2.dylib".into(),
            // AVFAudio is a separate framework only from iOS 14.5, and AVFoundation still
            // re-exports its symbols.
            "AVFAudio" => framework("AVFoundation"),
            name => framework(name),
        }
    }
}

pub fn read() -> Result<Vec<Library>> {
    let list = fs::read_to_string(paths::root().join(FILE));
    parse(&list.with_context(|| format!("cannot read {FILE}"))?)
}

pub fn parse(list: &str) -> Result<Vec<Library>> {
    let mut libraries = Vec::new();
    for word in list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
        match word.strip_suffix(':') {
            Some(name) => libraries.push(Library { name: name.into(), symbols: Vec::new() }),
            None => {
                let library = libraries.last_mut();
                let library = library.with_context(|| format!("{FILE}: {word} has no library"))?;
                library.symbols.push(word.into());
            }
        }
    }
    Ok(libraries)
}
