//! `cargo xtask apk`: the Android package, made without Gradle or the NDK.

pub mod library;
pub mod rig;
mod signing;
mod tools;

use crate::paths;
use crate::process::{Run, command};
use crate::version::Version;
use anyhow::{Context, Result};
use library::Abi;
use std::fs;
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
}

/// Builds and signs an APK for `abis`, as `name` in the build folder.
pub fn build(abis: &[Abi], name: &str) -> Result<Apk> {
    let tools = Tools::find()?;
    let work = paths::emptied(paths::target().join("android/apk"))?;
    let (classes, contents) = (work.join("classes"), paths::emptied(work.join("contents"))?);

    compile_java(&tools, &classes)?;
    tools.dex(&classes, &contents, MIN_SDK)?;
    for abi in abis {
        let in_apk = contents.join("lib").join(abi.name).join("libtiltwing.so");
        paths::copy(&library::build(abi)?, &in_apk)?;
    }

    let (packed, aligned) = (work.join("packed.apk"), work.join("aligned.apk"));
    link_resources(&tools, &work, &packed)?;
    let mut add = command("jar");
    add.current_dir(&contents).args(["--update", "--no-manifest", "--file"]).arg(&packed);
    add.arg("classes.dex");
    add.args(abis.iter().map(|abi| format!("lib/{}/libtiltwing.so", abi.name))).run()?;
    tools.command("zipalign").arg("4").args([&packed, &aligned]).run()?;
    let file = paths::target().join(name);
    signing::sign(&tools, &aligned, &file)?;

    let bytes = fs::metadata(&file)?.len();
    eprintln!("Built {} ({:.2} MB)", file.display(), bytes as f64 / 1e6);
    Ok(Apk { file, classes, bytes })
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
