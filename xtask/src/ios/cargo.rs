//! The cargo command that builds the iOS executable, with Apple's linker or with Rust's.

use super::bundle::{EXECUTABLE, MINIMUM_OS};
use crate::{paths, setup};
use anyhow::Result;
use std::path::PathBuf;
use std::process::Command;

pub const DEVICE_TARGET: &str = "aarch64-apple-ios";
/// The linker flags that remove local symbols and debug information.
pub const STRIP: [&str; 2] = ["-x", "-S"];

/// Creates the build command, to which the caller adds rustc's arguments. The caller should pass
/// `STRIP` to the linker. Rust's own stripping is turned off, because `rust-objcopy` can misalign
/// the string table.
pub fn rustc(target: &str) -> Result<Command> {
    let mut cargo = setup::cargo_for(&[target], "rustc --bin tiltwing")?;
    cargo.env("IPHONEOS_DEPLOYMENT_TARGET", MINIMUM_OS).args(["--", "-Cstrip=none"]);
    Ok(cargo)
}

pub fn executable(target: &str) -> PathBuf {
    paths::target().join(target).join("phone").join(EXECUTABLE)
}
