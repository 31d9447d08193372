//! Compiles the contents of an APK or an App Bundle: the dex file, the resources and the native
//! libraries.

use super::abi::Abi;
use super::api_levels::{MIN_SDK, TARGET_SDK};
use super::library;
use super::tools::Tools;
use crate::paths;
use crate::process::{Run, command};
use crate::version::Version;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// How the manifest and the resources are encoded.
#[derive(Clone, Copy, PartialEq)]
pub enum ResourceFormat {
    /// Android's binary XML, which an APK uses.
    Binary,
    /// Protocol Buffers, which an App Bundle uses.
    Protobuf,
}

pub struct Parts {
    pub tools: Tools,
    /// The working folder for the compiled parts and the unsigned packages.
    pub work: PathBuf,
    /// The folder of Java class files from which the dex file was made.
    pub classes: PathBuf,
    pub dex: PathBuf,
    /// A zip archive of the manifest and the resources.
    pub resources: PathBuf,
    pub libraries: Vec<(Abi, PathBuf)>,
}

impl Parts {
    pub fn compile(abis: &[Abi], format: ResourceFormat, work: PathBuf) -> Result<Self> {
        let tools = Tools::find()?;
        let work = paths::emptied(work)?;
        let classes = work.join("classes");
        compile_java(&tools, &classes)?;
        let dex = tools.dex(&classes, &work, MIN_SDK)?;
        let resources = link_resources(&tools, &work, format)?;
        let libraries =
            abis.iter().map(|abi| Ok((*abi, library::build(abi)?))).collect::<Result<_>>()?;
        Ok(Self { tools, work, classes, dex, resources, libraries })
    }
}

fn compile_java(tools: &Tools, classes: &Path) -> Result<()> {
    // Android needs Java 8 class files, for which newer compilers print a warning (`-options`). The
    // activity uses calls that newer SDKs deprecate, because those calls work on every Android
    // version (`-deprecation`).
    command("javac")
        .args(["--release", "8", "-Xlint:all,-options,-deprecation,-classfile", "-Werror", "-cp"])
        .arg(&tools.classes)
        .arg("-d")
        .arg(classes)
        .args(paths::files(&paths::root().join("android/java"), "java")?)
        .run()
}

fn link_resources(tools: &Tools, work: &Path, format: ResourceFormat) -> Result<PathBuf> {
    let version = Version::of_the_game()?;
    let compiled = work.join("compiled.zip");
    let linked = work.join("resources.zip");
    tools.command("aapt2").args(["compile", "--dir", "android/res", "-o"]).arg(&compiled).run()?;
    let mut link = tools.command("aapt2");
    link.args(["link", "--manifest", "android/AndroidManifest.xml"])
        .args(["--min-sdk-version", &MIN_SDK.to_string()])
        .args(["--target-sdk-version", &TARGET_SDK.to_string()])
        .args(["--version-name", &version.name, "--version-code", &version.code.to_string()]);
    if format == ResourceFormat::Protobuf {
        link.arg("--proto-format");
    }
    link.arg("-I").arg(&tools.resources).arg("-o").args([&linked, &compiled]).run()?;
    Ok(linked)
}
