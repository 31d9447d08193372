//! `cargo xtask apk`: builds the APK, and installs it on a phone.

use super::abi::{ARM64, Abi};
use super::parts::{Parts, ResourceFormat};
use super::{archive, reproducible, signing, tools};
use crate::paths;
use crate::process::Run;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub const NAME: &str = "tiltwing.apk";
const LAUNCHER: &str = "org.tiltwing.game/.GameActivity";

pub struct Apk {
    pub file: PathBuf,
    /// The folder of Java class files from which the APK's dex file was made.
    pub classes: PathBuf,
    pub bytes: u64,
    /// The size of the ARM64-only APK, if that APK was also built.
    pub arm64_bytes: Option<u64>,
}

/// Builds and signs an APK for `abis`, and saves it as `name` in the build folder. If `abis` has
/// ARM64 and other processors, also builds a smaller ARM64-only APK, which suits nearly every
/// phone.
pub fn build(abis: &[Abi], name: &str) -> Result<Apk> {
    let parts = Parts::compile(abis, ResourceFormat::Binary, paths::target().join("android/apk"))?;
    let file = paths::target().join(name);
    let bytes = package(&parts, &parts.libraries, &file)?;
    let arm64 = parts.libraries.iter().find(|(abi, _)| abi.name == ARM64.name);
    let mut arm64_bytes = None;
    if let Some(arm64) = arm64
        && abis.len() > 1
    {
        let arm64_file = paths::target().join(name.replace(".apk", "-arm64.apk"));
        arm64_bytes = Some(package(&parts, std::slice::from_ref(arm64), &arm64_file)?);
    }
    Ok(Apk { file, classes: parts.classes, bytes, arm64_bytes })
}

/// Packs, signs and checks an APK with these libraries, and returns its size in bytes.
fn package(parts: &Parts, libraries: &[(Abi, PathBuf)], apk: &Path) -> Result<u64> {
    let mut files = vec![("classes.dex".to_owned(), fs::read(&parts.dex)?)];
    for (abi, library) in libraries {
        files.push((abi.path_in_apk(), fs::read(library)?));
    }
    let [packed, aligned] = ["packed.apk", "aligned.apk"].map(|name| parts.work.join(name));
    archive::pack(Some(&parts.resources), &files, &packed)?;
    parts.tools.command("zipalign").args(["-f", "4"]).args([&packed, &aligned]).run()?;
    signing::Key::find()?.sign_apk(&parts.tools, &aligned, apk)?;
    reproducible::check(apk)?;
    paths::announce(apk)
}

/// Installs the APK on the phone that is connected to adb, and starts the game there.
pub fn install(apk: &Apk) -> Result<()> {
    let installed = tools::adb()?.args(["install", "-r"]).arg(&apk.file).run();
    installed.context("connect one phone with USB debugging on, and accept its prompt")?;
    tools::adb()?.args(["shell", "am", "start", "-n", LAUNCHER]).run()
}
