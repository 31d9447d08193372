//! `cargo xtask apk`: the Android package, made without Gradle or the NDK.

mod archive;
pub mod library;
pub mod rig;
mod signing;
mod tools;

use crate::paths;
use crate::process::{Run, command};
use crate::version::Version;
use anyhow::{Context, Result};
pub use archive::Compression;
use library::{ARM64, Abi};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tools::Tools;

/// AAudio arrived with Android 8.
const MIN_SDK: u32 = 26;
const TARGET_SDK: u32 = 36;
pub const APK_NAME: &str = "tiltwing.apk";
const LAUNCHER: &str = "org.tiltwing.game/.GameActivity";

pub struct Apk {
    pub file: PathBuf,
    /// The class files that its dex was made from.
    pub classes: PathBuf,
    pub bytes: u64,
    /// Of the APK for ARM64 alone, if one was made beside it.
    pub arm64_bytes: Option<u64>,
}

/// Builds and signs an APK for `abis`, as `name` in the build folder. Beside one for several
/// processors goes a smaller one for ARM64 alone, which is what nearly every phone has.
pub fn build(abis: &[Abi], name: &str, compression: Compression) -> Result<Apk> {
    let tools = Tools::find()?;
    let work = paths::emptied(paths::target().join("android/apk"))?;
    let (classes, resources) = (work.join("classes"), work.join("resources.apk"));
    compile_java(&tools, &classes)?;
    tools.dex(&classes, &work, MIN_SDK)?;
    link_resources(&tools, &work, &resources)?;

    let dex = ("classes.dex".to_owned(), work.join("classes.dex"));
    let mut files = vec![dex.clone()];
    for abi in abis {
        files.push((abi.path_in_apk(), library::build(abi)?));
    }
    let file = paths::target().join(name);
    let bytes = package(&tools, &resources, &files, compression, &file)?;
    let arm64 = files.iter().find(|(name, _)| *name == ARM64.path_in_apk());
    let alone = paths::target().join(name.replace(".apk", "-arm64.apk"));
    let arm64_bytes = arm64
        .filter(|_| abis.len() > 1)
        .map(|arm64| package(&tools, &resources, &[dex, arm64.clone()], compression, &alone))
        .transpose()?;
    Ok(Apk { file, classes, bytes, arm64_bytes })
}

/// Packs, signs and checks an APK, and gives its size.
fn package(
    tools: &Tools,
    resources: &Path,
    files: &[(String, PathBuf)],
    compression: Compression,
    apk: &Path,
) -> Result<u64> {
    let [packed, aligned] =
        ["packed.apk", "aligned.apk"].map(|name| resources.with_file_name(name));
    archive::pack(resources, files, compression, &packed)?;
    tools.command("zipalign").args(["-f", "4"]).args([&packed, &aligned]).run()?;
    signing::sign(tools, &aligned, apk)?;

    let folders: Vec<_> = library::machine_folders()?.into_iter().map(|(path, _)| path).collect();
    archive::check(File::open(apk)?, &folders).context("another build would give another APK")?;
    let bytes = fs::metadata(apk)?.len();
    eprintln!("Built {} ({:.2} MB)", apk.display(), bytes as f64 / 1e6);
    Ok(bytes)
}

/// Installs the APK on the phone that adb sees, and starts the game there.
pub fn install(apk: &Apk) -> Result<()> {
    let installed = tools::adb()?.args(["install", "-r"]).arg(&apk.file).run();
    installed.context("connect one phone with USB debugging on, and accept its prompt")?;
    tools::adb()?.args(["shell", "am", "start", "-n", LAUNCHER]).run()
}

fn compile_java(tools: &Tools, classes: &Path) -> Result<()> {
    // Android runs Java 8's class files, which newer compilers write only with a complaint. The
    // activity uses calls that newer SDKs deprecate, because they work on every version.
    command("javac")
        .args(["--release", "8", "-Xlint:all,-options,-deprecation,-classfile", "-Werror", "-cp"])
        .arg(&tools.classes)
        .arg("-d")
        .arg(classes)
        .args(paths::files(&paths::root().join("android/java"), "java")?)
        .run()
}

fn link_resources(tools: &Tools, work: &Path, apk: &Path) -> Result<()> {
    let (version, compiled) = (Version::of_the_game()?, work.join("resources.zip"));
    tools.command("aapt2").args(["compile", "--dir", "android/res", "-o"]).arg(&compiled).run()?;
    tools
        .command("aapt2")
        .args(["link", "--manifest", "android/AndroidManifest.xml"])
        .args(["--min-sdk-version", &MIN_SDK.to_string()])
        .args(["--target-sdk-version", &TARGET_SDK.to_string()])
        .args(["--version-name", &version.name, "--version-code", &version.code.to_string()])
        .arg("-I")
        .arg(&tools.resources)
        .arg("-o")
        .args([apk, &compiled])
        .run()
}
