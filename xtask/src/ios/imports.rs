//! `ios/imports.txt`: the system's libraries, and the names that the game may take from each.

use crate::paths;
use anyhow::{Context, Result};
use std::fs;

pub const FILE: &str = "ios/imports.txt";

pub struct Library {
    /// `libNAME`, or a framework's name.
    pub name: String,
    /// As C spells them, without Mach-O's leading underscore.
    pub symbols: Vec<String>,
}

impl Library {
    /// The path by which iOS finds it.
    pub fn install_name(&self) -> String {
        let framework = |name| format!("/System/Library/Frameworks/{name}.framework/{name}");
        match self.name.as_str() {
            "libSystem" | "libc" | "libm" => "/usr/lib/libSystem.B.dylib".into(),
            "libobjc" => "/usr/lib/libobjc.A.dylib".into(),
            "libiconv" => "/usr/lib/libiconv.2.dylib".into(),
            // It stands alone only from iOS 14.5, and AVFoundation still passes its names on.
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
