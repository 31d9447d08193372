//! `cargo xtask apk`: builds the Android package, without Gradle or the NDK.

pub mod archive;
pub mod bundle;
pub mod library;
mod parts;
pub mod rig;
pub mod signing;
mod tools;

use crate::paths;
use crate::process::Run;
use anyhow::{Context, Result};
use library::{ARM64, Abi};
use parts::{Parts, ResourceFormat};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// The oldest supported API level. The game needs AAudio, which arrived with Android 8.
pub const MIN_SDK: u32 = 26;
pub const TARGET_SDK: u32 = 36;
pub const APK_NAME: &str = "tiltwing.apk";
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
    let alone = paths::target().join(name.replace(".apk", "-arm64.apk"));
    let arm64_bytes = arm64
        .filter(|_| abis.len() > 1)
        .map(|arm64| package(&parts, std::slice::from_ref(arm64), &alone))
        .transpose()?;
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
    check_reproducible(apk)?;
    announce(apk)
}

fn check_reproducible(package: &Path) -> Result<()> {
    let folders: Vec<_> = library::machine_folders()?.into_iter().map(|(path, _)| path).collect();
    archive::check(File::open(package)?, &folders).context("another build would give another file")
}

/// Prints that a package was built, and returns its size in bytes.
fn announce(package: &Path) -> Result<u64> {
    let bytes = fs::metadata(package)?.len();
    eprintln!("Built {} ({:.2} MB)", package.display(), bytes as f64 / 1e6);
    Ok(bytes)
}

/// Installs the APK on the phone that is connected to adb, and starts the game there.
pub fn install(apk: &Apk) -> Result<()> {
    let installed = tools::adb()?.args(["install", "-r"]).arg(&apk.file).run();
    installed.context("connect one phone with USB debugging on, and accept its prompt")?;
    tools::adb()?.args(["shell", "am", "start", "-n", LAUNCHER]).run()
}
