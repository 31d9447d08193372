//! Stub versions of Android's system libraries. The stubs only tell the linker which symbols a phone
//! has.

use super::abi::Abi;
use crate::imports::{self, Library};
use crate::paths;
use crate::process::{Run, command};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub const IMPORTS: &str = "android/imports.txt";
/// Libraries that crates ask the linker for, but from which nothing is imported. The engine loads
/// OpenGL at run time.
const UNUSED_LIBRARIES: [&str; 2] = ["libEGL.so", "libGLESv2.so"];
/// The heading in `imports.txt` for the unwinder's functions, which the game's library must define
/// itself.
const UNWINDER: &str = "libunwind.so";

/// Writes the stubs for one processor, and returns their folder.
pub fn write(abi: &Abi) -> Result<PathBuf> {
    let folder = paths::emptied(paths::target().join("android/stubs").join(abi.name))?;
    let linker = linker()?;
    for Library { name, symbols } in imports::read(IMPORTS)? {
        let library = name.as_str();
        if library == UNWINDER {
            let alias = |name| format!("PROVIDE_HIDDEN({name} = tiltwing_no_unwinder);\n");
            fs::write(folder.join(library), symbols.iter().map(alias).collect::<String>())?;
            continue;
        }
        let script = folder.join(library).with_extension("ld");
        fs::write(
            &script,
            symbols.iter().map(|name| format!("{name} = 1;\n")).collect::<String>(),
        )?;
        command(&linker)
            .args(["-flavor", "gnu", "-m", abi.emulation, "-shared", "-soname", library, "-o"])
            .args([folder.join(library), script])
            .run()?;
    }
    for library in UNUSED_LIBRARIES {
        fs::write(folder.join(library), "INPUT()\n")?;
    }
    Ok(folder)
}

fn linker() -> Result<PathBuf> {
    let host_libraries = command("rustc").args(["--print", "target-libdir"]).read()?;
    let host = Path::new(&host_libraries).parent().context("rustc named no library folder")?;
    Ok(host.join("bin/rust-lld"))
}
