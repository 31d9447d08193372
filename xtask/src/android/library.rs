//! Builds the game as an Android library, with Rust's own linker and no NDK.

use crate::paths;
use crate::process::{Run, command};
use crate::setup;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// A kind of processor, by Android's name and by Rust's.
#[derive(Clone, Copy)]
pub struct Abi {
    pub name: &'static str,
    pub target: &'static str,
    /// The linker's name for it.
    emulation: &'static str,
}

pub const ARM64: Abi =
    Abi { name: "arm64-v8a", target: "aarch64-linux-android", emulation: "aarch64linux" };
pub const ARM32: Abi =
    Abi { name: "armeabi-v7a", target: "armv7-linux-androideabi", emulation: "armelf_linux_eabi" };
pub const X86_64: Abi =
    Abi { name: "x86_64", target: "x86_64-linux-android", emulation: "elf_x86_64" };
pub const ABIS: [Abi; 3] = [ARM64, ARM32, X86_64];

/// Named by crates for linking, though nothing is imported from them: the engine loads GL itself.
const UNUSED_LIBRARIES: [&str; 2] = ["libEGL.so", "libGLESv2.so"];
/// The heading in `imports.txt` whose functions the library must bring itself.
const UNWINDER: &str = "libunwind.so";

pub fn build(abi: &Abi) -> Result<PathBuf> {
    let flags = [
        "-Clinker=rust-lld",
        "-Clinker-flavor=ld.lld",
        "-Clink-arg=-zmax-page-size=16384",
        "-Clink-arg=--no-undefined",
        &format!("-Clink-arg=-L{}", write_stubs(abi)?.display()),
    ];
    setup::cargo_for(&[abi.target], "rustc --lib --crate-type cdylib")?
        .arg("--")
        .args(flags)
        .run()?;
    Ok(paths::target().join(abi.target).join("phone/libtiltwing.so"))
}

/// Makes stand-ins for the system's libraries. They only tell the linker which names a phone has.
fn write_stubs(abi: &Abi) -> Result<PathBuf> {
    let folder = paths::emptied(paths::target().join("android/stubs").join(abi.name))?;
    let linker = linker()?;
    let list = fs::read_to_string(paths::root().join("android/imports.txt"))?;
    for (library, names) in imports(&list) {
        if library == UNWINDER {
            let alias = |name| format!("PROVIDE_HIDDEN({name} = tiltwing_no_unwinder);\n");
            fs::write(folder.join(library), names.iter().map(alias).collect::<String>())?;
            continue;
        }
        let script = folder.join(library).with_extension("ld");
        fs::write(&script, names.iter().map(|name| format!("{name} = 1;\n")).collect::<String>())?;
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

/// The names under each `library:` heading of `imports.txt`.
pub fn imports(list: &str) -> BTreeMap<&str, Vec<&str>> {
    let mut libraries = BTreeMap::<_, Vec<_>>::new();
    let mut library = "";
    for word in list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
        match word.strip_suffix(':') {
            Some(heading) => library = heading,
            None => libraries.entry(library).or_default().push(word),
        }
    }
    libraries
}
