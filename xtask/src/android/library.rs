//! Builds the game as an Android library, with Rust's own linker and no NDK.

use super::abi::Abi;
use super::reproducible::machine_folders;
use super::stubs;
use crate::paths;
use crate::process::Run;
use crate::setup;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

/// A linker script that leaves out the unwind tables, which would be 4% of a 64-bit library. A panic
/// logs its message and aborts, so nothing ever unwinds.
const NO_UNWIND_TABLES: &str = "SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;\n";

pub fn build(abi: &Abi) -> Result<PathBuf> {
    let stubs = stubs::write(abi)?;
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
