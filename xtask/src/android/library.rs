//! Builds the game as an Android library, with Rust's own linker and no NDK.

use crate::paths;
use crate::process::{Run, command};
use crate::setup;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// A processor architecture, with Android's name for it and Rust's target triple.
#[derive(Clone, Copy)]
pub struct Abi {
    pub name: &'static str,
    pub target: &'static str,
    /// The processor's `AbiAlias` in an App Bundle's `native.pb`.
    pub number_in_bundle: i32,
    /// The linker's name for the processor, for its `-m` option.
    emulation: &'static str,
    extra_flags: &'static [&'static [&'static str]],
}

/// These flags make a library 10% smaller. Unlike `-Copt-level=s`, they still inline small functions.
const LESS_INLINING: &[&str] = &[
    "-Cllvm-args=-inline-threshold=60",
    "-Cllvm-args=-inlinehint-threshold=150",
    "-Cllvm-args=-unroll-threshold=40",
    "-Cllvm-args=-unroll-runtime=false",
    "-Cno-vectorize-loops",
];

pub const ARM64: Abi = Abi {
    name: "arm64-v8a",
    target: "aarch64-linux-android",
    number_in_bundle: 3,
    emulation: "aarch64linux",
    // Many phones have Cortex-A53 cores, which execute one rare instruction sequence wrongly.
    extra_flags: &[&["-Clink-arg=--fix-cortex-a53-843419"], LESS_INLINING],
};
pub const ARM32: Abi = Abi {
    name: "armeabi-v7a",
    target: "armv7-linux-androideabi",
    number_in_bundle: 2,
    emulation: "armelf_linux_eabi",
    extra_flags: &[LESS_INLINING],
};
pub const X86_64: Abi = Abi {
    name: "x86_64",
    target: "x86_64-linux-android",
    number_in_bundle: 5,
    emulation: "elf_x86_64",
    // Only emulators and laptops use this library. Their processors are fast, so it is optimised for
    // size, which keeps the APK for three processors within its limit.
    extra_flags: &[&["-Copt-level=z"]],
};
pub const ABIS: [Abi; 3] = [ARM64, ARM32, X86_64];

impl Abi {
    pub fn path_in_apk(&self) -> String {
        format!("lib/{}/libtiltwing.so", self.name)
    }
}

/// Libraries that crates ask the linker for, but from which nothing is imported. The engine loads
/// OpenGL at run time.
const UNUSED_LIBRARIES: [&str; 2] = ["libEGL.so", "libGLESv2.so"];
/// The heading in `imports.txt` for the unwinder's functions, which the game's library must define
/// itself.
const UNWINDER: &str = "libunwind.so";
/// A linker script that leaves out the unwind tables, which would be 4% of a 64-bit library. A panic
/// logs its message and aborts, so nothing ever unwinds.
const NO_UNWIND_TABLES: &str = "SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;\n";

pub fn build(abi: &Abi) -> Result<PathBuf> {
    let stubs = write_stubs(abi)?;
    let script = stubs.join("no-unwind-tables.ld");
    fs::write(&script, NO_UNWIND_TABLES)?;
    let flags = [
        "-Clinker=rust-lld",
        "-Clinker-flavor=ld.lld",
        "-Clink-arg=-zmax-page-size=16384",
        "-Clink-arg=--no-undefined",
        "-Clink-arg=--strip-all",
        "-Clink-arg=--icf=all",
        // Fat LTO with one codegen unit makes each of the APK's three libraries about 6% smaller.
        "-Clto=fat",
        "-Ccodegen-units=1",
        "-Clink-arg=--no-eh-frame-hdr",
        &format!("-Clink-arg=--script={}", script.display()),
        &format!("-Clink-arg=-L{}", stubs.display()),
    ];
    let remap =
        |(folder, alias): (PathBuf, _)| format!("--remap-path-prefix={}={alias}", folder.display());
    let for_every_crate: Vec<_> = machine_folders()?.into_iter().map(remap).collect();
    setup::cargo_for(&[abi.target], "rustc --lib --crate-type cdylib")?
        .env("CARGO_ENCODED_RUSTFLAGS", for_every_crate.join("\x1f"))
        .arg("--")
        .args(flags)
        .args(abi.extra_flags.concat())
        .run()?;
    Ok(paths::target().join(abi.target).join("phone/libtiltwing.so"))
}

/// Returns this machine's source folders, each with the alias that replaces it in panic messages,
/// so that builds are reproducible. A nested folder comes after the folder that contains it.
pub fn machine_folders() -> Result<Vec<(PathBuf, String)>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let cargo_home = cargo_home.context("there is no home folder")?;
    let sysroot = PathBuf::from(command("rustc").args(["--print", "sysroot"]).read()?);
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

/// Writes stub versions of Android's system libraries. The stubs only tell the linker which symbols
/// a phone has.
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

/// Parses `imports.txt` into the symbol names under each `library:` heading.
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
